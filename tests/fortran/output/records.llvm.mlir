#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real", sizeInBits = 32, encoding = DW_ATE_float>
#di_file = #llvm.di_file<"records.f90" in "/source____________">
#di_null_type = #llvm.di_null_type
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "", sizeInBits = 64, encoding = DW_ATE_ASCII>
#loc2 = loc("/source____________/records.f90":6:3)
#loc5 = loc("/source____________/records.f90":10:5)
#loc10 = loc("/source____________/records.f90":15:3)
#loc16 = loc("/source____________/records.f90":25:3)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "Debian flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_member, name = "label", baseType = #di_string_type, sizeInBits = 64, alignInBits = 8>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_member, name = "side", baseType = #di_basic_type2, sizeInBits = 32, alignInBits = 32>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type>
#di_composite_type = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true, tag = DW_TAG_structure_type, name = "", file = #di_file, scope = #di_compile_unit>
#di_composite_type1 = #llvm.di_composite_type<recId = distinct[2]<>, tag = DW_TAG_structure_type, name = "figure", file = #di_file, line = 8, scope = #di_compile_unit>
#di_module = #llvm.di_module<file = #di_file, scope = #di_compile_unit, name = "records", line = 5>
#di_derived_type4 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_composite_type, sizeInBits = 64>
#di_derived_type5 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_composite_type1, sizeInBits = 64>
#di_derived_type6 = #llvm.di_derived_type<tag = DW_TAG_member, name = "figure", baseType = #di_composite_type1, alignInBits = 8>
#di_subprogram = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_module, name = "grade", linkageName = "_QMrecordsPgrade", file = #di_file, line = 25, scopeLine = 25, subprogramFlags = Definition, type = #di_subroutine_type>
#di_derived_type7 = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #di_derived_type4, sizeInBits = 320, alignInBits = 64, offsetInBits = 64>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "grade", file = #di_file, line = 25, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "score", file = #di_file, line = 26, arg = 1, type = #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_derived_type5>
#di_composite_type2 = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", file = #di_file, line = 3, scope = #di_compile_unit, sizeInBits = 384, elements = #di_derived_type, #di_derived_type7>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_module, name = "area", linkageName = "_QMrecordsParea", file = #di_file, line = 15, scopeLine = 15, subprogramFlags = Definition, type = #di_subroutine_type4>
#di_composite_type3 = #llvm.di_composite_type<recId = distinct[7]<>, tag = DW_TAG_structure_type, name = "square", file = #di_file, line = 10, scope = #di_subprogram3, sizeInBits = 32, elements = #di_derived_type6, #di_derived_type1>
#di_derived_type8 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_composite_type2, sizeInBits = 64>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram3, name = "area", file = #di_file, line = 15, type = #di_basic_type2>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram3, name = "shape", file = #di_file, line = 16, arg = 1, type = #di_derived_type5>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram3, name = "shape", file = #di_file, line = 16, type = #di_derived_type5>
#di_derived_type9 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_composite_type3, sizeInBits = 64>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type8, #di_basic_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram3, name = "shape", file = #di_file, line = 16, type = #di_derived_type9>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_module, name = "push", linkageName = "_QMrecordsPpush", file = #di_file, line = 6, scopeLine = 6, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_local_variable6 = #llvm.di_local_variable<scope = #di_subprogram4, name = "fresh", file = #di_file, line = 7, type = #di_derived_type8>
#di_local_variable7 = #llvm.di_local_variable<scope = #di_subprogram4, name = "head", file = #di_file, line = 7, arg = 1, type = #di_derived_type8>
#di_local_variable8 = #llvm.di_local_variable<scope = #di_subprogram4, name = "._QMrecordsFpushElabel1", file = #di_file, type = #di_basic_type1, flags = Artificial>
#loc27 = loc(fused<#di_subprogram4>[#loc2])
#di_string_type1 = #llvm.di_string_type<tag = DW_TAG_string_type, name = "", stringLength = #di_local_variable8, encoding = DW_ATE_ASCII>
#di_local_variable9 = #llvm.di_local_variable<scope = #di_subprogram4, name = "label", file = #di_file, line = 8, arg = 2, type = #di_string_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @free(!llvm.ptr) loc(#loc1)
  llvm.func @_QMrecordsPpush(%arg0: !llvm.ptr {fir.bindc_name = "head"} loc("/source____________/records.f90":6:3), %arg1: !llvm.ptr {fir.bindc_name = "label", llvm.noalias} loc(fused<#di_subprogram4>[#loc2]), %arg2: i64 loc(fused<#di_subprogram4>[#loc2])) {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %5 = llvm.alloca %4 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %7 = llvm.alloca %6 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc5)
    %8 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %9 = llvm.alloca %8 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc5)
    %10 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %11 = llvm.alloca %10 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc5)
    %12 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %13 = llvm.alloca %12 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc5)
    %14 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %15 = llvm.alloca %14 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc6)
    %16 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    %17 = llvm.alloca %16 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> {bindc_name = "fresh"} : (i64) -> !llvm.ptr loc(#loc6)
    %18 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %19 = llvm.alloca %18 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> : (i64) -> !llvm.ptr loc(#loc5)
    %20 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc27)
    %21 = llvm.insertvalue %arg1, %20[0] : !llvm.struct<(ptr, i64)>  loc(#loc27)
    %22 = llvm.insertvalue %arg2, %21[1] : !llvm.struct<(ptr, i64)>  loc(#loc27)
    %23 = llvm.mlir.constant(32 : i8) : i8 loc(#loc5)
    %24 = llvm.mlir.constant(10 : i32) : i32 loc(#loc5)
    %25 = llvm.mlir.constant(0 : index) : i64 loc(#loc1)
    %26 = llvm.mlir.constant(false) : i1 loc(#loc5)
    %27 = llvm.mlir.constant(9 : i32) : i32 loc(#loc7)
    %28 = llvm.mlir.constant(1 : index) : i64 loc(#loc1)
    %29 = llvm.mlir.constant(8 : index) : i64 loc(#loc1)
    %30 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %31 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    %32 = llvm.mlir.zero : !llvm.ptr loc(#loc6)
    %33 = llvm.mlir.constant(42 : i32) : i32 loc(#loc6)
    %34 = llvm.mlir.constant(48 : i64) : i64 loc(#loc6)
    %35 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> loc(#loc6)
    %36 = llvm.insertvalue %34, %35[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>  loc(#loc6)
    %37 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc6)
    %38 = llvm.insertvalue %37, %36[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>  loc(#loc6)
    %39 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
    %40 = llvm.trunc %39 : i32 to i8 loc(#loc6)
    %41 = llvm.insertvalue %40, %38[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>  loc(#loc6)
    %42 = llvm.trunc %33 : i32 to i8 loc(#loc6)
    %43 = llvm.insertvalue %42, %41[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>  loc(#loc6)
    %44 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %45 = llvm.trunc %44 : i32 to i8 loc(#loc6)
    %46 = llvm.insertvalue %45, %43[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>  loc(#loc6)
    %47 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %48 = llvm.trunc %47 : i32 to i8 loc(#loc6)
    %49 = llvm.insertvalue %48, %46[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>  loc(#loc6)
    %50 = llvm.mlir.addressof @_QMrecord_typesEXdtXnode : !llvm.ptr loc(#loc6)
    %51 = llvm.insertvalue %50, %49[7] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>  loc(#loc6)
    %52 = llvm.mlir.constant(0 : i64) : i64 loc(#loc6)
    %53 = llvm.insertvalue %52, %51[8, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>  loc(#loc6)
    %54 = llvm.insertvalue %32, %53[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>  loc(#loc6)
    llvm.store %54, %15 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>, !llvm.ptr loc(#loc6)
    %55 = llvm.mlir.constant(40 : i32) : i32 loc(#loc6)
    "llvm.intr.memcpy"(%17, %15, %55) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc6)
    llvm.intr.dbg.declare #di_local_variable6 = %17 : !llvm.ptr loc(#loc6)
    llvm.intr.dbg.declare #di_local_variable7 = %arg0 : !llvm.ptr loc(#loc2)
    %56 = llvm.extractvalue %22[0] : !llvm.struct<(ptr, i64)>  loc(#loc8)
    %57 = llvm.extractvalue %22[1] : !llvm.struct<(ptr, i64)>  loc(#loc8)
    llvm.intr.dbg.value #di_local_variable8 = %57 : i64 loc(#loc8)
    llvm.intr.dbg.declare #di_local_variable9 = %56 : !llvm.ptr loc(#loc8)
    %58 = llvm.mlir.zero : !llvm.ptr loc(#loc7)
    %59 = llvm.mlir.addressof @_QQclX2F736F757263655F5F5F5F5F5F5F5F5F5F5F5F2F7265636F7264732E66393000 : !llvm.ptr loc(#loc7)
    %60 = llvm.mlir.constant(40 : i32) : i32 loc(#loc7)
    "llvm.intr.memcpy"(%17, %15, %60) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc7)
    %61 = llvm.inttoptr %26 : i1 to !llvm.ptr loc(#loc7)
    %62 = llvm.call @_FortranAPointerAllocate(%17, %26, %58, %59, %27, %61) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i1, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> i32 loc(#loc7)
    %63 = llvm.mlir.constant(40 : i32) : i32 loc(#loc5)
    %64 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %65 = llvm.mul %64, %57 : i64 loc(#loc5)
    %66 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc5)
    %67 = llvm.insertvalue %65, %66[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %68 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc5)
    %69 = llvm.insertvalue %68, %67[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %70 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %71 = llvm.trunc %70 : i32 to i8 loc(#loc5)
    %72 = llvm.insertvalue %71, %69[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %73 = llvm.trunc %63 : i32 to i8 loc(#loc5)
    %74 = llvm.insertvalue %73, %72[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %75 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %76 = llvm.trunc %75 : i32 to i8 loc(#loc5)
    %77 = llvm.insertvalue %76, %74[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %78 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %79 = llvm.trunc %78 : i32 to i8 loc(#loc5)
    %80 = llvm.insertvalue %79, %77[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %81 = llvm.insertvalue %56, %80[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    llvm.store %81, %13 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc5)
    %82 = llvm.mlir.zero : !llvm.ptr loc(#loc5)
    %83 = llvm.mlir.constant(40 : i32) : i32 loc(#loc5)
    %84 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %85 = llvm.mul %84, %25 : i64 loc(#loc5)
    %86 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc5)
    %87 = llvm.insertvalue %85, %86[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %88 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc5)
    %89 = llvm.insertvalue %88, %87[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %90 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %91 = llvm.trunc %90 : i32 to i8 loc(#loc5)
    %92 = llvm.insertvalue %91, %89[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %93 = llvm.trunc %83 : i32 to i8 loc(#loc5)
    %94 = llvm.insertvalue %93, %92[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %95 = llvm.mlir.constant(2 : i32) : i32 loc(#loc5)
    %96 = llvm.trunc %95 : i32 to i8 loc(#loc5)
    %97 = llvm.insertvalue %96, %94[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %98 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %99 = llvm.trunc %98 : i32 to i8 loc(#loc5)
    %100 = llvm.insertvalue %99, %97[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %101 = llvm.insertvalue %82, %100[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    llvm.store %101, %11 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc5)
    %102 = llvm.mlir.constant(24 : i32) : i32 loc(#loc5)
    "llvm.intr.memcpy"(%19, %11, %102) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc5)
    llvm.call @_FortranATrim(%19, %13, %59, %24) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc5)
    %103 = llvm.mlir.constant(24 : i32) : i32 loc(#loc5)
    "llvm.intr.memcpy"(%9, %19, %103) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc5)
    %104 = llvm.getelementptr %9[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc5)
    %105 = llvm.load %104 : !llvm.ptr -> i64 loc(#loc5)
    %106 = llvm.getelementptr %9[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc5)
    %107 = llvm.load %106 : !llvm.ptr -> !llvm.ptr loc(#loc5)
    %108 = llvm.mlir.addressof @_QQclX21 : !llvm.ptr loc(#loc5)
    %109 = llvm.add %105, %28 : i64 loc(#loc5)
    %110 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %111 = llvm.alloca %109 x i8 {bindc_name = ".chrtmp"} : (i64) -> !llvm.ptr loc(#loc5)
    "llvm.intr.memmove"(%111, %107, %105) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> () loc(#loc5)
    llvm.br ^bb1(%105, %28 : i64, i64) loc(#loc5)
  ^bb1(%112: i64 loc("/source____________/records.f90":10:5), %113: i64 loc("/source____________/records.f90":10:5)):  // 2 preds: ^bb0, ^bb2
    %114 = llvm.icmp "sgt" %113, %25 : i64 loc(#loc5)
    llvm.cond_br %114, ^bb2, ^bb3 loc(#loc5)
  ^bb2:  // pred: ^bb1
    %115 = llvm.sub %112, %105 : i64 loc(#loc5)
    %116 = llvm.getelementptr %108[0, %115] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<1 x array<1 x i8>> loc(#loc5)
    %117 = llvm.load %116 : !llvm.ptr -> !llvm.array<1 x i8> loc(#loc5)
    %118 = llvm.getelementptr %111[%112] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<1 x i8> loc(#loc5)
    llvm.store %117, %118 : !llvm.array<1 x i8>, !llvm.ptr loc(#loc5)
    %119 = llvm.add %112, %28 overflow<nsw> : i64 loc(#loc5)
    %120 = llvm.sub %113, %28 : i64 loc(#loc5)
    llvm.br ^bb1(%119, %120 : i64, i64) loc(#loc5)
  ^bb3:  // pred: ^bb1
    %121 = llvm.mlir.constant(40 : i32) : i32 loc(#loc5)
    "llvm.intr.memcpy"(%7, %17, %121) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc5)
    %122 = llvm.getelementptr %7[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> loc(#loc5)
    %123 = llvm.load %122 : !llvm.ptr -> !llvm.ptr loc(#loc5)
    %124 = llvm.getelementptr %123[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"_QMrecord_typesTnode", (array<8 x i8>, struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>)> loc(#loc5)
    %125 = llvm.icmp "sgt" %109, %29 : i64 loc(#loc5)
    %126 = llvm.select %125, %29, %109 : i1, i64 loc(#loc5)
    "llvm.intr.memmove"(%124, %111, %126) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> () loc(#loc5)
    %127 = llvm.mlir.undef : !llvm.array<1 x i8> loc(#loc5)
    %128 = llvm.insertvalue %23, %127[0] : !llvm.array<1 x i8>  loc(#loc5)
    %129 = llvm.sub %29, %126 : i64 loc(#loc5)
    llvm.br ^bb4(%126, %129 : i64, i64) loc(#loc5)
  ^bb4(%130: i64 loc("/source____________/records.f90":10:5), %131: i64 loc("/source____________/records.f90":10:5)):  // 2 preds: ^bb3, ^bb5
    %132 = llvm.icmp "sgt" %131, %25 : i64 loc(#loc5)
    llvm.cond_br %132, ^bb5, ^bb6 loc(#loc5)
  ^bb5:  // pred: ^bb4
    %133 = llvm.getelementptr %124[0, %130] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<8 x array<1 x i8>> loc(#loc5)
    llvm.store %128, %133 : !llvm.array<1 x i8>, !llvm.ptr loc(#loc5)
    %134 = llvm.add %130, %28 overflow<nsw> : i64 loc(#loc5)
    %135 = llvm.sub %131, %28 : i64 loc(#loc5)
    llvm.br ^bb4(%134, %135 : i64, i64) loc(#loc5)
  ^bb6:  // pred: ^bb4
    llvm.call @free(%107) : (!llvm.ptr) -> () loc(#loc5)
    %136 = llvm.mlir.constant(40 : i32) : i32 loc(#loc4)
    "llvm.intr.memcpy"(%5, %17, %136) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc4)
    %137 = llvm.getelementptr %5[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> loc(#loc4)
    %138 = llvm.load %137 : !llvm.ptr -> !llvm.ptr loc(#loc4)
    %139 = llvm.getelementptr %138[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"_QMrecord_typesTnode", (array<8 x i8>, struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)>)> loc(#loc4)
    %140 = llvm.mlir.constant(40 : i32) : i32 loc(#loc4)
    "llvm.intr.memcpy"(%3, %arg0, %140) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc4)
    %141 = llvm.mlir.constant(40 : i32) : i32 loc(#loc4)
    "llvm.intr.memcpy"(%139, %3, %141) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc4)
    %142 = llvm.mlir.constant(40 : i32) : i32 loc(#loc3)
    "llvm.intr.memcpy"(%1, %17, %142) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    %143 = llvm.mlir.constant(40 : i32) : i32 loc(#loc3)
    "llvm.intr.memcpy"(%arg0, %1, %143) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    llvm.return loc(#loc9)
  } loc(#loc27)
  llvm.func @_QMrecordsParea(%arg0: !llvm.ptr {fir.bindc_name = "shape", llvm.noalias} loc("/source____________/records.f90":15:3)) -> f32 {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
    %1 = llvm.alloca %0 x f32 {bindc_name = "area"} : (i64) -> !llvm.ptr loc(#loc11)
    %2 = llvm.mlir.constant(0.000000e+00 : f32) : f32 loc(#loc1)
    %3 = llvm.mlir.constant(2 : i32) : i32 loc(#loc1)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
    llvm.intr.dbg.declare #di_local_variable2 = %1 : !llvm.ptr loc(#loc11)
    llvm.intr.dbg.declare #di_local_variable3 = %arg0 : !llvm.ptr loc(#loc10)
    %5 = llvm.mlir.addressof @_QMrecord_typesEXdtXsquare : !llvm.ptr loc(#loc12)
    %6 = llvm.getelementptr %arg0[0, 7] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> loc(#loc12)
    %7 = llvm.load %6 : !llvm.ptr -> !llvm.ptr loc(#loc12)
    %8 = llvm.ptrtoint %5 : !llvm.ptr to i64 loc(#loc12)
    %9 = llvm.ptrtoint %7 : !llvm.ptr to i64 loc(#loc12)
    %10 = llvm.icmp "eq" %8, %9 : i64 loc(#loc12)
    llvm.cond_br %10, ^bb2, ^bb1 loc(#loc12)
  ^bb1:  // pred: ^bb0
    llvm.intr.dbg.declare #di_local_variable4 = %arg0 : !llvm.ptr loc(#loc10)
    llvm.store %2, %1 : f32, !llvm.ptr loc(#loc13)
    llvm.br ^bb3 loc(#loc13)
  ^bb2:  // pred: ^bb0
    llvm.intr.dbg.declare #di_local_variable5 = %arg0 : !llvm.ptr loc(#loc10)
    %11 = llvm.getelementptr %arg0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, ptr, array<1 x i64>)> loc(#loc14)
    %12 = llvm.load %11 : !llvm.ptr -> !llvm.ptr loc(#loc14)
    %13 = llvm.getelementptr %12[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"_QMrecord_typesTsquare", (struct<"_QMrecord_typesTfigure", ()>, f32)> loc(#loc14)
    %14 = llvm.load %13 : !llvm.ptr -> f32 loc(#loc14)
    %15 = llvm.intr.powi(%14, %3) {fastmathFlags = #llvm.fastmath<contract>} : (f32, i32) -> f32 loc(#loc14)
    llvm.store %15, %1 : f32, !llvm.ptr loc(#loc14)
    llvm.br ^bb3 loc(#loc14)
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %16 = llvm.load %1 : !llvm.ptr -> f32 loc(#loc15)
    llvm.return %16 : f32 loc(#loc15)
  } loc(#loc26)
  llvm.func @_QMrecordsPgrade(%arg0: !llvm.ptr {fir.bindc_name = "score", llvm.noalias} loc("/source____________/records.f90":25:3)) -> i32 {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc17)
    %1 = llvm.alloca %0 x i32 {bindc_name = "grade"} : (i64) -> !llvm.ptr loc(#loc17)
    %2 = llvm.mlir.constant(2 : i32) : i32 loc(#loc1)
    %3 = llvm.mlir.constant(1 : i32) : i32 loc(#loc1)
    %4 = llvm.mlir.constant(0 : i32) : i32 loc(#loc1)
    %5 = llvm.mlir.constant(79 : i32) : i32 loc(#loc18)
    %6 = llvm.mlir.constant(60 : i32) : i32 loc(#loc18)
    %7 = llvm.mlir.constant(50 : i32) : i32 loc(#loc18)
    %8 = llvm.mlir.constant(49 : i32) : i32 loc(#loc18)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc17)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc17)
    llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc16)
    %10 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc18)
    %11 = llvm.icmp "sle" %10, %8 : i32 loc(#loc18)
    llvm.cond_br %11, ^bb2, ^bb1 loc(#loc18)
  ^bb1:  // pred: ^bb0
    %12 = llvm.icmp "eq" %10, %7 : i32 loc(#loc18)
    llvm.cond_br %12, ^bb6, ^bb3 loc(#loc18)
  ^bb2:  // pred: ^bb0
    llvm.store %4, %1 : i32, !llvm.ptr loc(#loc19)
    llvm.br ^bb8 loc(#loc19)
  ^bb3:  // pred: ^bb1
    %13 = llvm.icmp "sle" %6, %10 : i32 loc(#loc18)
    llvm.cond_br %13, ^bb4, ^bb5 loc(#loc18)
  ^bb4:  // pred: ^bb3
    %14 = llvm.icmp "sle" %10, %5 : i32 loc(#loc18)
    llvm.cond_br %14, ^bb6, ^bb5 loc(#loc18)
  ^bb5:  // 2 preds: ^bb3, ^bb4
    llvm.br ^bb7 loc(#loc18)
  ^bb6:  // 2 preds: ^bb1, ^bb4
    llvm.store %3, %1 : i32, !llvm.ptr loc(#loc20)
    llvm.br ^bb8 loc(#loc20)
  ^bb7:  // pred: ^bb5
    llvm.store %2, %1 : i32, !llvm.ptr loc(#loc21)
    llvm.br ^bb8 loc(#loc21)
  ^bb8:  // 3 preds: ^bb2, ^bb6, ^bb7
    %15 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc22)
    llvm.return %15 : i32 loc(#loc22)
  } loc(#loc23)
  llvm.mlir.global linkonce constant @_QQclX2F736F757263655F5F5F5F5F5F5F5F5F5F5F5F2F7265636F7264732E66393000() comdat(@__llvm_comdat::@_QQclX2F736F757263655F5F5F5F5F5F5F5F5F5F5F5F2F7265636F7264732E66393000) {addr_space = 0 : i32} : !llvm.array<32 x i8> {
    %0 = llvm.mlir.constant("/source____________/records.f90\00") : !llvm.array<32 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<32 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F736F757263655F5F5F5F5F5F5F5F5F5F5F5F2F7265636F7264732E66393000 any loc(#loc)
    llvm.comdat_selector @_QQclX21 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAPointerAllocate(!llvm.ptr, i1 {llvm.zeroext}, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> i32 attributes {fir.runtime, sym_visibility = "private"} loc(#loc25)
  llvm.mlir.global linkonce constant @_QQclX21() comdat(@__llvm_comdat::@_QQclX21) {addr_space = 0 : i32} : !llvm.array<1 x i8> {
    %0 = llvm.mlir.constant("!") : !llvm.array<1 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<1 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.func @_FortranATrim(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, sym_visibility = "private"} loc(#loc24)
  llvm.mlir.global external constant @_QMrecord_typesEXdtXnode() {addr_space = 0 : i32} : !llvm.ptr loc(#loc6)
  llvm.mlir.global external constant @_QMrecord_typesEXdtXsquare() {addr_space = 0 : i32} : !llvm.ptr loc(#loc12)
} loc(#loc)
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#di_basic_type4 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#loc = loc("/source____________/records.f90":0:0)
#loc1 = loc(unknown)
#loc3 = loc("/source____________/records.f90":12:5)
#loc4 = loc("/source____________/records.f90":11:5)
#loc6 = loc("/source____________/records.f90":7:34)
#loc7 = loc("/source____________/records.f90":9:5)
#loc8 = loc("/source____________/records.f90":8:33)
#loc9 = loc("/source____________/records.f90":13:3)
#loc11 = loc("/source____________/records.f90":15:17)
#loc12 = loc("/source____________/records.f90":17:5)
#loc13 = loc("/source____________/records.f90":21:7)
#loc14 = loc("/source____________/records.f90":19:7)
#loc15 = loc("/source____________/records.f90":23:3)
#loc17 = loc("/source____________/records.f90":25:20)
#loc18 = loc("/source____________/records.f90":27:5)
#loc19 = loc("/source____________/records.f90":29:7)
#loc20 = loc("/source____________/records.f90":31:7)
#loc21 = loc("/source____________/records.f90":33:7)
#loc22 = loc("/source____________/records.f90":35:3)
#di_derived_type2 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type1>
#di_derived_type3 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_subroutine_type1, sizeInBits = 64>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type2, #di_derived_type2, #di_basic_type4, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranATrim", linkageName = "_FortranATrim", file = #di_file, line = 10, scopeLine = 10, type = #di_subroutine_type2>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type2, #di_basic_type3, #di_derived_type2, #di_basic_type4, #di_basic_type, #di_derived_type3>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAPointerAllocate", linkageName = "_FortranAPointerAllocate", file = #di_file, line = 9, scopeLine = 9, type = #di_subroutine_type3>
#loc23 = loc(fused<#di_subprogram>[#loc16])
#loc24 = loc(fused<#di_subprogram1>[#loc5])
#loc25 = loc(fused<#di_subprogram2>[#loc7])
#loc26 = loc(fused<#di_subprogram3>[#loc10])
