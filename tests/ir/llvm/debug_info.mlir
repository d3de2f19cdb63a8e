#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_composite_type = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
#di_file = #llvm.di_file<"list.f90" in "/src">
#di_null_type = #llvm.di_null_type
#di_subprogram = #llvm.di_subprogram<name = "noted", subprogramFlags = Pure, annotations = #llvm.di_annotation<name = "tag", value = "hot">>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[1]<>, isRecSelf = true>
#di_compile_unit = #llvm.di_compile_unit<id = distinct[2]<>, sourceLanguage = DW_LANG_Fortran08, file = #di_file, producer = "a compiler", isOptimized = true, emissionKind = Full, nameTableKind = GNU, splitDebugFilename = "list.dwo">
#di_composite_type1 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, flags = Vector, dataLocation = <[DW_OP_push_object_address, DW_OP_deref]>, rank = <[DW_OP_lit2]>, allocated = <[DW_OP_lit1]>, associated = <>, elements = #llvm.di_subrange<count = 4 : i64, lowerBound = 1 : i64>, #llvm.di_generic_subrange<lowerBound = #llvm.di_expression<[DW_OP_lit1]>, upperBound = 9 : i64, stride = 4 : i64>>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "next", baseType = #di_composite_type, sizeInBits = 64, alignInBits = 64, offsetInBits = 64, dwarfAddressSpace = 0, extraData = #di_basic_type>
#di_global_variable = #llvm.di_global_variable<file = #di_file, line = 0, type = #di_basic_type>
#di_common_block = #llvm.di_common_block<scope = #di_subprogram, decl = #di_global_variable, name = "shared", file = #di_file, line = 2>
#di_composite_type2 = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, name = "node", file = #di_file, line = 3, scope = #di_compile_unit, flags = "Public|TypePassByValue", sizeInBits = 128, alignInBits = 64, elements = #di_basic_type, #di_derived_type>
#di_module = #llvm.di_module<file = #di_file, scope = #di_compile_unit, name = "lists", configMacros = "-DA", includePath = "/inc", apinotes = "notes", line = 1, isDecl = true>
#di_namespace = #llvm.di_namespace<name = "inner", scope = #di_module, exportSymbols = false>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type2>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_subprogram1, entity = #di_module, file = #di_file, line = 8, name = "l", elements = #di_basic_type, #di_namespace>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[3]<>, compileUnit = #di_compile_unit, scope = #di_namespace, name = "walk", linkageName = "walk_", file = #di_file, line = 7, scopeLine = 8, subprogramFlags = "Definition|Optimized", type = #di_subroutine_type, retainedNodes = #di_imported_entity>
#di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram2, file = #di_file, line = 9, column = 2>
#di_label = #llvm.di_label<scope = #di_lexical_block, name = "again", file = #di_file, line = 10>
#di_lexical_block_file = #llvm.di_lexical_block_file<scope = #di_lexical_block, file = #di_file, discriminator = 0>
#di_local_variable = #llvm.di_local_variable<scope = #di_lexical_block_file, name = "n", file = #di_file, line = 7, arg = 1, alignInBits = 32, type = #di_composite_type1, flags = Public>
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", sizeInBits = 8, alignInBits = 8, stringLength = #di_local_variable, stringLengthExp = <[DW_OP_plus_uconst(8)]>, stringLocationExp = <[DW_OP_deref]>, encoding = DW_ATE_ASCII>
#di_global_variable1 = #llvm.di_global_variable<scope = #di_common_block, name = "title", linkageName = "title_", file = #di_file, line = 2, type = #di_string_type, isLocalToUnit = true, isDefined = true, alignInBits = 8>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable1, expr = <>>
module {
  llvm.mlir.global external @title() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : i8
  llvm.func @walk(%arg0: !llvm.ptr, %arg1: i32) {
    llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr
    llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_constu(18446744073709551615), DW_OP_LLVM_convert(16, DW_ATE_unsigned), DW_OP_LLVM_fragment(0, 8)]> = %arg1 : i32
    llvm.intr.dbg.label #di_label
    llvm.return
  }
}

