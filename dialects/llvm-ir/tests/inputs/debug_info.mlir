#file = #llvm.di_file<"a \22list\22.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C11, file = #file, producer = "test", isOptimized = true, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#row = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, elements = #llvm.di_subrange<count = 2 : i64, lowerBound = -1 : i64>>
#to_list = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>, sizeInBits = 64>
#list = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "list", file = #file, line = 1, flags = TypePassByValue, sizeInBits = 128,
  elements = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #to_list>,
             #llvm.di_derived_type<tag = DW_TAG_member, name = "row", baseType = #row, offsetInBits = 64>>
#signature = #llvm.di_subroutine_type<types = #llvm.di_null_type, #int>
#outer = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "outer", file = #file, line = 5, scopeLine = 5, subprogramFlags = "Definition|Optimized", type = #signature>
#inner = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "inner", file = #file, line = 2, subprogramFlags = Definition, type = #signature>
#block = #llvm.di_lexical_block<scope = #outer, file = #file, line = 6, column = 3>
#count = #llvm.di_local_variable<scope = #outer, name = "count", file = #file, line = 5, arg = 1, type = #int>
#head = #llvm.di_global_variable<scope = #unit, name = "head", file = #file, line = 4, type = #list, isDefined = true>

llvm.mlir.global @head(#llvm.zero) {dbg_exprs = [#llvm.di_global_variable_expression<var = #head, expr = <>>]} : !llvm.struct<(ptr, array<2 x i32>)>

llvm.func @outer(%n: i32) {
  llvm.intr.dbg.value #count #llvm.di_expression<[DW_OP_LLVM_fragment(4, 8), DW_OP_LLVM_fragment(16, 16)]> = %n : i32 loc("a":5:12)
  llvm.intr.dbg.value #count = %n : i32 loc(unknown)
  llvm.intr.dbg.label #llvm.di_label<scope = #outer, name = "start", file = #file, line = 6> loc("a":6:1)
  %0 = llvm.add %n, %n : i32 loc(callsite(fused<#inner>["a":3:9] at fused<#block>["a":7:5]))
  %1 = llvm.mul %0, %n : i32 loc(fused[fused<#block>["a":8:5], "a":8:9])
  %2 = llvm.sub %1, %n : i32 loc(callsite("library.c":1:1 at "name"("a":9:70000)))
  llvm.br ^end(%2 : i32) loc(unknown)
^end(%3: i32 loc("a":10:2)):
  llvm.return loc("a":11:1)
} loc(fused<#outer>["a":5:1])
