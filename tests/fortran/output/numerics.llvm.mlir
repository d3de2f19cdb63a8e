module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @free(!llvm.ptr)
  llvm.func @malloc(i64) -> !llvm.ptr
  llvm.mlir.global external constant @_QMnumericsECweights(dense<[0.16666666666666666, 0.66666666666666663, 0.16666666666666666]> : tensor<3xf64>) {addr_space = 0 : i32} : !llvm.array<3 x f64>
  llvm.func @_QMnumericsPsimpson(%arg0: !llvm.ptr, %arg1: !llvm.ptr {fir.bindc_name = "a", llvm.noalias}, %arg2: !llvm.ptr {fir.bindc_name = "b", llvm.noalias}) -> f64 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.alloca %4 x f64 {bindc_name = "area"} : (i64) -> !llvm.ptr
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.alloca %6 x f64 : (i64) -> !llvm.ptr
    %8 = llvm.mlir.constant(3 : index) : i64
    %9 = llvm.mlir.constant(1 : index) : i64
    %10 = llvm.mlir.constant(2.000000e+00 : f64) : f64
    %11 = llvm.mlir.constant(2 : index) : i64
    %12 = llvm.mlir.constant(14 : i32) : i32
    %13 = llvm.mlir.constant(1 : i64) : i64
    %14 = llvm.mlir.constant(1 : i64) : i64
    %15 = llvm.load %arg2 : !llvm.ptr -> f64
    %16 = llvm.load %arg1 : !llvm.ptr -> f64
    %17 = llvm.fsub %15, %16 {fastmathFlags = #llvm.fastmath<contract>} : f64
    %18 = llvm.mlir.addressof @_QQroX3xr8X0 : !llvm.ptr
    %19 = llvm.mlir.constant(24 : i64) : i64
    %20 = llvm.mlir.constant(0 : i64) : i64
    %21 = llvm.mlir.constant(1 : i64) : i64
    %22 = llvm.icmp "sgt" %19, %20 : i64
    %23 = llvm.select %22, %19, %21 : i1, i64
    %24 = llvm.call @malloc(%23) {bindc_name = ".tmp.arrayctor", in_type = !fir.array<3xf64>, uniq_name = ""} : (i64) -> !llvm.ptr
    %25 = llvm.call %arg0(%arg1) {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<pure>} : !llvm.ptr, (!llvm.ptr) -> f64
    %26 = llvm.mlir.constant(1 : i64) : i64
    %27 = llvm.mlir.constant(0 : i64) : i64
    %28 = llvm.sub %9, %26 overflow<nsw> : i64
    %29 = llvm.mul %28, %26 overflow<nsw> : i64
    %30 = llvm.mul %29, %26 overflow<nsw> : i64
    %31 = llvm.add %30, %27 overflow<nsw> : i64
    %32 = llvm.mul %26, %8 overflow<nsw> : i64
    %33 = llvm.getelementptr %24[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %25, %33 : f64, !llvm.ptr
    %34 = llvm.load %arg1 : !llvm.ptr -> f64
    %35 = llvm.load %arg2 : !llvm.ptr -> f64
    %36 = llvm.fadd %34, %35 {fastmathFlags = #llvm.fastmath<contract>} : f64
    %37 = llvm.fdiv %36, %10 {fastmathFlags = #llvm.fastmath<contract>} : f64
    llvm.store %37, %7 : f64, !llvm.ptr
    %38 = llvm.call %arg0(%7) {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<pure>} : !llvm.ptr, (!llvm.ptr) -> f64
    %39 = llvm.mlir.constant(1 : i64) : i64
    %40 = llvm.mlir.constant(0 : i64) : i64
    %41 = llvm.sub %11, %39 overflow<nsw> : i64
    %42 = llvm.mul %41, %39 overflow<nsw> : i64
    %43 = llvm.mul %42, %39 overflow<nsw> : i64
    %44 = llvm.add %43, %40 overflow<nsw> : i64
    %45 = llvm.mul %39, %8 overflow<nsw> : i64
    %46 = llvm.getelementptr %24[%44] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %38, %46 : f64, !llvm.ptr
    %47 = llvm.call %arg0(%arg2) {fastmathFlags = #llvm.fastmath<contract>, procedure_attrs = #fir.proc_attrs<pure>} : !llvm.ptr, (!llvm.ptr) -> f64
    %48 = llvm.mlir.constant(1 : i64) : i64
    %49 = llvm.mlir.constant(0 : i64) : i64
    %50 = llvm.sub %8, %48 overflow<nsw> : i64
    %51 = llvm.mul %50, %48 overflow<nsw> : i64
    %52 = llvm.mul %51, %48 overflow<nsw> : i64
    %53 = llvm.add %52, %49 overflow<nsw> : i64
    %54 = llvm.mul %48, %8 overflow<nsw> : i64
    %55 = llvm.getelementptr %24[%53] : (!llvm.ptr, i64) -> !llvm.ptr, f64
    llvm.store %47, %55 : f64, !llvm.ptr
    %56 = llvm.mlir.constant(28 : i32) : i32
    %57 = llvm.mlir.constant(8 : i64) : i64
    %58 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>
    %59 = llvm.insertvalue %57, %58[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %60 = llvm.mlir.constant(20240719 : i32) : i32
    %61 = llvm.insertvalue %60, %59[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %62 = llvm.mlir.constant(1 : i32) : i32
    %63 = llvm.trunc %62 : i32 to i8
    %64 = llvm.insertvalue %63, %61[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %65 = llvm.trunc %56 : i32 to i8
    %66 = llvm.insertvalue %65, %64[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %67 = llvm.mlir.constant(0 : i32) : i32
    %68 = llvm.trunc %67 : i32 to i8
    %69 = llvm.insertvalue %68, %66[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %70 = llvm.mlir.constant(0 : i32) : i32
    %71 = llvm.trunc %70 : i32 to i8
    %72 = llvm.insertvalue %71, %69[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %73 = llvm.mlir.constant(0 : i64) : i64
    %74 = llvm.mlir.constant(1 : i64) : i64
    %75 = llvm.insertvalue %74, %72[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %76 = llvm.insertvalue %8, %75[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %77 = llvm.insertvalue %57, %76[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %78 = llvm.mul %57, %8 : i64
    %79 = llvm.insertvalue %18, %77[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    llvm.store %79, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr
    %80 = llvm.mlir.constant(28 : i32) : i32
    %81 = llvm.mlir.constant(8 : i64) : i64
    %82 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>
    %83 = llvm.insertvalue %81, %82[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %84 = llvm.mlir.constant(20240719 : i32) : i32
    %85 = llvm.insertvalue %84, %83[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %86 = llvm.mlir.constant(1 : i32) : i32
    %87 = llvm.trunc %86 : i32 to i8
    %88 = llvm.insertvalue %87, %85[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %89 = llvm.trunc %80 : i32 to i8
    %90 = llvm.insertvalue %89, %88[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %91 = llvm.mlir.constant(0 : i32) : i32
    %92 = llvm.trunc %91 : i32 to i8
    %93 = llvm.insertvalue %92, %90[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %94 = llvm.mlir.constant(0 : i32) : i32
    %95 = llvm.trunc %94 : i32 to i8
    %96 = llvm.insertvalue %95, %93[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %97 = llvm.mlir.constant(0 : i64) : i64
    %98 = llvm.mlir.constant(1 : i64) : i64
    %99 = llvm.insertvalue %98, %96[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %100 = llvm.insertvalue %8, %99[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %101 = llvm.insertvalue %81, %100[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    %102 = llvm.mul %81, %8 : i64
    %103 = llvm.insertvalue %24, %101[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> 
    llvm.store %103, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr
    %104 = llvm.mlir.addressof @_QQclX6b59c77c67d1025175612838ce49b4fa : !llvm.ptr
    %105 = llvm.call @_FortranADotProductReal8(%3, %1, %104, %12) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> f64
    llvm.call @free(%24) : (!llvm.ptr) -> ()
    %106 = llvm.fmul %17, %105 {fastmathFlags = #llvm.fastmath<contract>} : f64
    llvm.store %106, %5 : f64, !llvm.ptr
    %107 = llvm.load %5 : !llvm.ptr -> f64
    llvm.return %107 : f64
  }
  llvm.func @_QMnumericsPrelax(%arg0: !llvm.ptr {fir.bindc_name = "grid", llvm.noalias}, %arg1: !llvm.ptr {fir.bindc_name = "sweeps", fir.optional, llvm.noalias}) {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %2 = llvm.mlir.constant(1 : i32) : i32
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.alloca %4 x i32 {bindc_name = "sweep"} : (i64) -> !llvm.ptr
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.alloca %6 x i32 {bindc_name = "n"} : (i64) -> !llvm.ptr
    %8 = llvm.mlir.constant(1 : i32) : i32
    %9 = llvm.alloca %8 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.alloca %10 x i64 : (i64) -> !llvm.ptr
    %12 = llvm.mlir.constant(1 : i64) : i64
    %13 = llvm.alloca %12 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> : (i64) -> !llvm.ptr
    %14 = llvm.mlir.constant(23 : i32) : i32
    %15 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %16 = llvm.mlir.constant(2 : index) : i64
    %17 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %18 = llvm.mlir.constant(2 : i32) : i32
    %19 = llvm.mlir.constant(1 : index) : i64
    %20 = llvm.mlir.constant(3 : i32) : i32
    %21 = llvm.mlir.constant(1 : i32) : i32
    %22 = llvm.mlir.constant(0 : index) : i64
    %23 = llvm.mlir.constant(3 : index) : i64
    %24 = llvm.mlir.constant(1 : i64) : i64
    %25 = llvm.mlir.constant(1 : i64) : i64
    %26 = llvm.mlir.constant(27 : i32) : i32
    %27 = llvm.mlir.constant(4 : i64) : i64
    %28 = llvm.getelementptr %arg0[0, 6] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %29 = llvm.load %28 : !llvm.ptr -> i8
    %30 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %31 = llvm.insertvalue %27, %30[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %32 = llvm.mlir.constant(20240719 : i32) : i32
    %33 = llvm.insertvalue %32, %31[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %34 = llvm.mlir.constant(2 : i32) : i32
    %35 = llvm.trunc %34 : i32 to i8
    %36 = llvm.insertvalue %35, %33[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %37 = llvm.trunc %26 : i32 to i8
    %38 = llvm.insertvalue %37, %36[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %39 = llvm.mlir.constant(0 : i32) : i32
    %40 = llvm.trunc %39 : i32 to i8
    %41 = llvm.insertvalue %40, %38[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %42 = llvm.mlir.constant(254 : ui8) : i8
    %43 = llvm.and %29, %42 : i8
    %44 = llvm.insertvalue %43, %41[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %45 = llvm.getelementptr %arg0[0, 7, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %46 = llvm.load %45 : !llvm.ptr -> i64
    %47 = llvm.getelementptr %arg0[0, 7, 0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %48 = llvm.load %47 : !llvm.ptr -> i64
    %49 = llvm.getelementptr %arg0[0, 7, 0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %50 = llvm.load %49 : !llvm.ptr -> i64
    %51 = llvm.getelementptr %arg0[0, 7, 1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %52 = llvm.load %51 : !llvm.ptr -> i64
    %53 = llvm.getelementptr %arg0[0, 7, 1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %54 = llvm.load %53 : !llvm.ptr -> i64
    %55 = llvm.getelementptr %arg0[0, 7, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %56 = llvm.load %55 : !llvm.ptr -> i64
    %57 = llvm.getelementptr %arg0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %58 = llvm.load %57 : !llvm.ptr -> !llvm.ptr
    %59 = llvm.mlir.constant(0 : i64) : i64
    %60 = llvm.mlir.constant(1 : i64) : i64
    %61 = llvm.insertvalue %60, %44[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %62 = llvm.insertvalue %48, %61[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %63 = llvm.insertvalue %50, %62[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %64 = llvm.insertvalue %60, %63[7, 1, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %65 = llvm.insertvalue %54, %64[7, 1, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %66 = llvm.insertvalue %56, %65[7, 1, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %67 = llvm.insertvalue %58, %66[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    llvm.store %67, %9 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>, !llvm.ptr
    %68 = llvm.mlir.constant(1 : i64) : i64
    %69 = llvm.mlir.constant(1 : i64) : i64
    %70 = llvm.getelementptr %9[0, 7, %22, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %71 = llvm.load %70 : !llvm.ptr -> i64
    %72 = llvm.getelementptr %9[0, 7, %22, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %73 = llvm.load %72 : !llvm.ptr -> i64
    %74 = llvm.getelementptr %9[0, 7, %22, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %75 = llvm.load %74 : !llvm.ptr -> i64
    %76 = llvm.trunc %73 : i64 to i32
    llvm.store %76, %7 : i32, !llvm.ptr
    %77 = llvm.mlir.constant(0 : i64) : i64
    %78 = llvm.ptrtoint %arg1 : !llvm.ptr to i64
    %79 = llvm.icmp "ne" %78, %77 : i64
    %80 = llvm.select %79, %20, %21 : i1, i32
    %81 = llvm.sext %80 : i32 to i64
    %82 = llvm.trunc %19 : i64 to i32
    llvm.br ^bb1(%82, %81 : i32, i64)
  ^bb1(%83: i32, %84: i64):  // 2 preds: ^bb0, ^bb26
    %85 = llvm.icmp "sgt" %84, %22 : i64
    llvm.cond_br %85, ^bb2, ^bb27
  ^bb2:  // pred: ^bb1
    llvm.store %83, %5 : i32, !llvm.ptr
    %86 = llvm.getelementptr %9[0, 7, %19, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %87 = llvm.load %86 : !llvm.ptr -> i64
    %88 = llvm.getelementptr %9[0, 7, %19, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %89 = llvm.load %88 : !llvm.ptr -> i64
    %90 = llvm.getelementptr %9[0, 7, %19, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %91 = llvm.load %90 : !llvm.ptr -> i64
    %92 = llvm.load %7 : !llvm.ptr -> i32
    %93 = llvm.sub %92, %18 overflow<nsw> : i32
    %94 = llvm.sext %93 : i32 to i64
    %95 = llvm.icmp "sgt" %94, %22 : i64
    %96 = llvm.select %95, %94, %22 : i1, i64
    %97 = llvm.icmp "sgt" %89, %22 : i64
    %98 = llvm.select %97, %89, %22 : i1, i64
    %99 = llvm.mlir.constant(4 : i64) : i64
    %100 = llvm.mul %99, %96 : i64
    %101 = llvm.mul %100, %98 : i64
    %102 = llvm.mlir.constant(0 : i64) : i64
    %103 = llvm.mlir.constant(1 : i64) : i64
    %104 = llvm.icmp "sgt" %101, %102 : i64
    %105 = llvm.select %104, %101, %103 : i1, i64
    %106 = llvm.call @malloc(%105) {bindc_name = ".tmp.array", in_type = !fir.array<?x?xf32>, uniq_name = ""} : (i64) -> !llvm.ptr
    %107 = llvm.mlir.constant(27 : i32) : i32
    %108 = llvm.mlir.constant(4 : i64) : i64
    %109 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %110 = llvm.insertvalue %108, %109[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %111 = llvm.mlir.constant(20240719 : i32) : i32
    %112 = llvm.insertvalue %111, %110[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %113 = llvm.mlir.constant(2 : i32) : i32
    %114 = llvm.trunc %113 : i32 to i8
    %115 = llvm.insertvalue %114, %112[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %116 = llvm.trunc %107 : i32 to i8
    %117 = llvm.insertvalue %116, %115[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %118 = llvm.mlir.constant(0 : i32) : i32
    %119 = llvm.trunc %118 : i32 to i8
    %120 = llvm.insertvalue %119, %117[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %121 = llvm.mlir.constant(0 : i32) : i32
    %122 = llvm.trunc %121 : i32 to i8
    %123 = llvm.insertvalue %122, %120[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %124 = llvm.mlir.constant(0 : i64) : i64
    %125 = llvm.mlir.constant(1 : i64) : i64
    %126 = llvm.insertvalue %125, %123[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %127 = llvm.insertvalue %96, %126[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %128 = llvm.insertvalue %108, %127[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %129 = llvm.mul %108, %96 : i64
    %130 = llvm.mul %125, %96 : i64
    %131 = llvm.insertvalue %125, %128[7, 1, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %132 = llvm.insertvalue %98, %131[7, 1, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %133 = llvm.insertvalue %129, %132[7, 1, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %134 = llvm.mul %129, %98 : i64
    %135 = llvm.mul %130, %98 : i64
    %136 = llvm.insertvalue %106, %133[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    llvm.store %136, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>, !llvm.ptr
    llvm.br ^bb3(%19, %98 : i64, i64)
  ^bb3(%137: i64, %138: i64):  // 2 preds: ^bb2, ^bb6
    %139 = llvm.icmp "sgt" %138, %22 : i64
    llvm.cond_br %139, ^bb4(%19, %96 : i64, i64), ^bb7
  ^bb4(%140: i64, %141: i64):  // 2 preds: ^bb3, ^bb5
    %142 = llvm.icmp "sgt" %141, %22 : i64
    llvm.cond_br %142, ^bb5, ^bb6
  ^bb5:  // pred: ^bb4
    %143 = llvm.mlir.constant(1 : i64) : i64
    %144 = llvm.mlir.constant(0 : i64) : i64
    %145 = llvm.sub %140, %143 overflow<nsw> : i64
    %146 = llvm.mul %145, %19 overflow<nsw> : i64
    %147 = llvm.sub %19, %143 overflow<nsw> : i64
    %148 = llvm.add %146, %147 overflow<nsw> : i64
    %149 = llvm.getelementptr %arg0[0, 7, 0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %150 = llvm.load %149 : !llvm.ptr -> i64
    %151 = llvm.mul %148, %150 overflow<nsw> : i64
    %152 = llvm.add %151, %144 overflow<nsw> : i64
    %153 = llvm.sub %137, %143 overflow<nsw> : i64
    %154 = llvm.mul %153, %19 overflow<nsw> : i64
    %155 = llvm.sub %19, %143 overflow<nsw> : i64
    %156 = llvm.add %154, %155 overflow<nsw> : i64
    %157 = llvm.getelementptr %arg0[0, 7, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %158 = llvm.load %157 : !llvm.ptr -> i64
    %159 = llvm.mul %156, %158 overflow<nsw> : i64
    %160 = llvm.add %159, %152 overflow<nsw> : i64
    %161 = llvm.getelementptr %arg0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %162 = llvm.load %161 : !llvm.ptr -> !llvm.ptr
    %163 = llvm.getelementptr %162[%160] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %164 = llvm.mlir.constant(1 : i64) : i64
    %165 = llvm.mlir.constant(0 : i64) : i64
    %166 = llvm.sub %140, %164 overflow<nsw> : i64
    %167 = llvm.mul %166, %19 overflow<nsw> : i64
    %168 = llvm.sub %23, %164 overflow<nsw> : i64
    %169 = llvm.add %167, %168 overflow<nsw> : i64
    %170 = llvm.getelementptr %arg0[0, 7, 0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %171 = llvm.load %170 : !llvm.ptr -> i64
    %172 = llvm.mul %169, %171 overflow<nsw> : i64
    %173 = llvm.add %172, %165 overflow<nsw> : i64
    %174 = llvm.sub %137, %164 overflow<nsw> : i64
    %175 = llvm.mul %174, %19 overflow<nsw> : i64
    %176 = llvm.sub %19, %164 overflow<nsw> : i64
    %177 = llvm.add %175, %176 overflow<nsw> : i64
    %178 = llvm.getelementptr %arg0[0, 7, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %179 = llvm.load %178 : !llvm.ptr -> i64
    %180 = llvm.mul %177, %179 overflow<nsw> : i64
    %181 = llvm.add %180, %173 overflow<nsw> : i64
    %182 = llvm.getelementptr %arg0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %183 = llvm.load %182 : !llvm.ptr -> !llvm.ptr
    %184 = llvm.getelementptr %183[%181] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %185 = llvm.load %163 : !llvm.ptr -> f32
    %186 = llvm.load %184 : !llvm.ptr -> f32
    %187 = llvm.fadd %185, %186 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %188 = llvm.fdiv %187, %17 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %189 = llvm.mlir.constant(1 : i64) : i64
    %190 = llvm.mlir.constant(0 : i64) : i64
    %191 = llvm.sub %140, %189 overflow<nsw> : i64
    %192 = llvm.mul %191, %189 overflow<nsw> : i64
    %193 = llvm.mul %192, %189 overflow<nsw> : i64
    %194 = llvm.add %193, %190 overflow<nsw> : i64
    %195 = llvm.mul %189, %96 overflow<nsw> : i64
    %196 = llvm.sub %137, %189 overflow<nsw> : i64
    %197 = llvm.mul %196, %189 overflow<nsw> : i64
    %198 = llvm.mul %197, %195 overflow<nsw> : i64
    %199 = llvm.add %198, %194 overflow<nsw> : i64
    %200 = llvm.mul %195, %98 overflow<nsw> : i64
    %201 = llvm.getelementptr %106[%199] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %188, %201 : f32, !llvm.ptr
    %202 = llvm.add %140, %19 overflow<nsw> : i64
    %203 = llvm.sub %141, %19 : i64
    llvm.br ^bb4(%202, %203 : i64, i64)
  ^bb6:  // pred: ^bb4
    %204 = llvm.add %137, %19 overflow<nsw> : i64
    %205 = llvm.sub %138, %19 : i64
    llvm.br ^bb3(%204, %205 : i64, i64)
  ^bb7:  // pred: ^bb3
    %206 = llvm.load %7 : !llvm.ptr -> i32
    %207 = llvm.sub %206, %21 overflow<nsw> : i32
    %208 = llvm.sext %207 : i32 to i64
    %209 = llvm.mlir.constant(27 : i32) : i32
    %210 = llvm.mlir.constant(4 : i64) : i64
    %211 = llvm.getelementptr %9[0, 6] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %212 = llvm.load %211 : !llvm.ptr -> i8
    %213 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %214 = llvm.insertvalue %210, %213[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %215 = llvm.mlir.constant(20240719 : i32) : i32
    %216 = llvm.insertvalue %215, %214[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %217 = llvm.mlir.constant(2 : i32) : i32
    %218 = llvm.trunc %217 : i32 to i8
    %219 = llvm.insertvalue %218, %216[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %220 = llvm.trunc %209 : i32 to i8
    %221 = llvm.insertvalue %220, %219[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %222 = llvm.mlir.constant(0 : i32) : i32
    %223 = llvm.trunc %222 : i32 to i8
    %224 = llvm.insertvalue %223, %221[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %225 = llvm.mlir.constant(254 : ui8) : i8
    %226 = llvm.and %212, %225 : i8
    %227 = llvm.insertvalue %226, %224[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %228 = llvm.getelementptr %9[0, 7, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %229 = llvm.load %228 : !llvm.ptr -> i64
    %230 = llvm.getelementptr %9[0, 7, 0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %231 = llvm.load %230 : !llvm.ptr -> i64
    %232 = llvm.getelementptr %9[0, 7, 0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %233 = llvm.load %232 : !llvm.ptr -> i64
    %234 = llvm.getelementptr %9[0, 7, 1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %235 = llvm.load %234 : !llvm.ptr -> i64
    %236 = llvm.getelementptr %9[0, 7, 1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %237 = llvm.load %236 : !llvm.ptr -> i64
    %238 = llvm.getelementptr %9[0, 7, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %239 = llvm.load %238 : !llvm.ptr -> i64
    %240 = llvm.getelementptr %9[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %241 = llvm.load %240 : !llvm.ptr -> !llvm.ptr
    %242 = llvm.mlir.constant(0 : i64) : i64
    %243 = llvm.mlir.constant(1 : i64) : i64
    %244 = llvm.sub %16, %243 : i64
    %245 = llvm.mul %244, %233 : i64
    %246 = llvm.getelementptr %241[%245] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %247 = llvm.sub %208, %16 : i64
    %248 = llvm.add %247, %19 : i64
    %249 = llvm.sdiv %248, %19 : i64
    %250 = llvm.icmp "sgt" %249, %242 : i64
    %251 = llvm.select %250, %249, %242 : i1, i64
    %252 = llvm.mul %19, %233 : i64
    %253 = llvm.sub %19, %243 : i64
    %254 = llvm.mul %253, %239 : i64
    %255 = llvm.getelementptr %246[%254] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %256 = llvm.sub %89, %19 : i64
    %257 = llvm.add %256, %19 : i64
    %258 = llvm.sdiv %257, %19 : i64
    %259 = llvm.icmp "sgt" %258, %242 : i64
    %260 = llvm.select %259, %258, %242 : i1, i64
    %261 = llvm.mul %19, %239 : i64
    %262 = llvm.mlir.constant(0 : i64) : i64
    %263 = llvm.mlir.constant(1 : i64) : i64
    %264 = llvm.insertvalue %263, %227[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %265 = llvm.insertvalue %251, %264[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %266 = llvm.insertvalue %252, %265[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %267 = llvm.insertvalue %263, %266[7, 1, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %268 = llvm.insertvalue %260, %267[7, 1, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %269 = llvm.insertvalue %261, %268[7, 1, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    %270 = llvm.insertvalue %255, %269[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> 
    llvm.store %270, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>, !llvm.ptr
    %271 = llvm.mlir.constant(72 : i32) : i32
    "llvm.intr.memcpy"(%13, %1, %271) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    %272 = llvm.mlir.addressof @_QQclX6b59c77c67d1025175612838ce49b4fa : !llvm.ptr
    llvm.call @_FortranAAssign(%13, %3, %272, %14) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> ()
    llvm.call @free(%106) : (!llvm.ptr) -> ()
    %273 = llvm.mlir.constant(4 : i64) : i64
    %274 = llvm.mul %273, %73 : i64
    %275 = llvm.mul %274, %89 : i64
    %276 = llvm.mlir.constant(0 : i64) : i64
    %277 = llvm.mlir.constant(1 : i64) : i64
    %278 = llvm.icmp "sgt" %275, %276 : i64
    %279 = llvm.select %278, %275, %277 : i1, i64
    %280 = llvm.call @malloc(%279) {bindc_name = ".tmp.array", in_type = !fir.array<?x?x!fir.logical<4>>, uniq_name = ""} : (i64) -> !llvm.ptr
    llvm.br ^bb8(%19, %89 : i64, i64)
  ^bb8(%281: i64, %282: i64):  // 2 preds: ^bb7, ^bb11
    %283 = llvm.icmp "sgt" %282, %22 : i64
    llvm.cond_br %283, ^bb9(%19, %73 : i64, i64), ^bb12
  ^bb9(%284: i64, %285: i64):  // 2 preds: ^bb8, ^bb10
    %286 = llvm.icmp "sgt" %285, %22 : i64
    llvm.cond_br %286, ^bb10, ^bb11
  ^bb10:  // pred: ^bb9
    %287 = llvm.mlir.constant(1 : i64) : i64
    %288 = llvm.mlir.constant(0 : i64) : i64
    %289 = llvm.sub %284, %287 overflow<nsw> : i64
    %290 = llvm.mul %289, %287 overflow<nsw> : i64
    %291 = llvm.getelementptr %arg0[0, 7, 0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %292 = llvm.load %291 : !llvm.ptr -> i64
    %293 = llvm.mul %290, %292 overflow<nsw> : i64
    %294 = llvm.add %293, %288 overflow<nsw> : i64
    %295 = llvm.sub %281, %287 overflow<nsw> : i64
    %296 = llvm.mul %295, %287 overflow<nsw> : i64
    %297 = llvm.getelementptr %arg0[0, 7, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %298 = llvm.load %297 : !llvm.ptr -> i64
    %299 = llvm.mul %296, %298 overflow<nsw> : i64
    %300 = llvm.add %299, %294 overflow<nsw> : i64
    %301 = llvm.getelementptr %arg0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %302 = llvm.load %301 : !llvm.ptr -> !llvm.ptr
    %303 = llvm.getelementptr %302[%300] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %304 = llvm.load %303 : !llvm.ptr -> f32
    %305 = llvm.fcmp "olt" %304, %15 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %306 = llvm.zext %305 : i1 to i32
    %307 = llvm.mlir.constant(1 : i64) : i64
    %308 = llvm.mlir.constant(0 : i64) : i64
    %309 = llvm.sub %284, %307 overflow<nsw> : i64
    %310 = llvm.mul %309, %307 overflow<nsw> : i64
    %311 = llvm.mul %310, %307 overflow<nsw> : i64
    %312 = llvm.add %311, %308 overflow<nsw> : i64
    %313 = llvm.mul %307, %73 overflow<nsw> : i64
    %314 = llvm.sub %281, %307 overflow<nsw> : i64
    %315 = llvm.mul %314, %307 overflow<nsw> : i64
    %316 = llvm.mul %315, %313 overflow<nsw> : i64
    %317 = llvm.add %316, %312 overflow<nsw> : i64
    %318 = llvm.mul %313, %89 overflow<nsw> : i64
    %319 = llvm.getelementptr %280[%317] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    llvm.store %306, %319 : i32, !llvm.ptr
    %320 = llvm.add %284, %19 overflow<nsw> : i64
    %321 = llvm.sub %285, %19 : i64
    llvm.br ^bb9(%320, %321 : i64, i64)
  ^bb11:  // pred: ^bb9
    %322 = llvm.add %281, %19 overflow<nsw> : i64
    %323 = llvm.sub %282, %19 : i64
    llvm.br ^bb8(%322, %323 : i64, i64)
  ^bb12:  // pred: ^bb8
    %324 = llvm.icmp "sgt" %73, %22 : i64
    %325 = llvm.select %324, %73, %22 : i1, i64
    %326 = llvm.mul %325, %98 : i64
    llvm.store %19, %11 : i64, !llvm.ptr
    %327 = llvm.mlir.constant(4 : i64) : i64
    %328 = llvm.mul %327, %326 : i64
    %329 = llvm.mlir.constant(0 : i64) : i64
    %330 = llvm.mlir.constant(1 : i64) : i64
    %331 = llvm.icmp "sgt" %328, %329 : i64
    %332 = llvm.select %331, %328, %330 : i1, i64
    %333 = llvm.call @malloc(%332) {bindc_name = ".tmp.where", in_type = !fir.array<?xf32>, uniq_name = ""} : (i64) -> !llvm.ptr
    llvm.br ^bb13(%19, %89 : i64, i64)
  ^bb13(%334: i64, %335: i64):  // 2 preds: ^bb12, ^bb18
    %336 = llvm.icmp "sgt" %335, %22 : i64
    llvm.cond_br %336, ^bb14(%19, %73 : i64, i64), ^bb19
  ^bb14(%337: i64, %338: i64):  // 2 preds: ^bb13, ^bb17
    %339 = llvm.icmp "sgt" %338, %22 : i64
    llvm.cond_br %339, ^bb15, ^bb18
  ^bb15:  // pred: ^bb14
    %340 = llvm.mlir.constant(1 : i64) : i64
    %341 = llvm.mlir.constant(0 : i64) : i64
    %342 = llvm.sub %337, %340 overflow<nsw> : i64
    %343 = llvm.mul %342, %340 overflow<nsw> : i64
    %344 = llvm.mul %343, %340 overflow<nsw> : i64
    %345 = llvm.add %344, %341 overflow<nsw> : i64
    %346 = llvm.mul %340, %73 overflow<nsw> : i64
    %347 = llvm.sub %334, %340 overflow<nsw> : i64
    %348 = llvm.mul %347, %340 overflow<nsw> : i64
    %349 = llvm.mul %348, %346 overflow<nsw> : i64
    %350 = llvm.add %349, %345 overflow<nsw> : i64
    %351 = llvm.mul %346, %89 overflow<nsw> : i64
    %352 = llvm.getelementptr %280[%350] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %353 = llvm.load %352 : !llvm.ptr -> i32
    %354 = llvm.mlir.constant(0 : i64) : i32
    %355 = llvm.icmp "ne" %353, %354 : i32
    llvm.cond_br %355, ^bb16, ^bb17
  ^bb16:  // pred: ^bb15
    %356 = llvm.mlir.constant(1 : i64) : i64
    %357 = llvm.mlir.constant(0 : i64) : i64
    %358 = llvm.sub %337, %356 overflow<nsw> : i64
    %359 = llvm.mul %358, %356 overflow<nsw> : i64
    %360 = llvm.getelementptr %arg0[0, 7, 0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %361 = llvm.load %360 : !llvm.ptr -> i64
    %362 = llvm.mul %359, %361 overflow<nsw> : i64
    %363 = llvm.add %362, %357 overflow<nsw> : i64
    %364 = llvm.sub %334, %356 overflow<nsw> : i64
    %365 = llvm.mul %364, %356 overflow<nsw> : i64
    %366 = llvm.getelementptr %arg0[0, 7, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %367 = llvm.load %366 : !llvm.ptr -> i64
    %368 = llvm.mul %365, %367 overflow<nsw> : i64
    %369 = llvm.add %368, %363 overflow<nsw> : i64
    %370 = llvm.getelementptr %arg0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %371 = llvm.load %370 : !llvm.ptr -> !llvm.ptr
    %372 = llvm.getelementptr %371[%369] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    %373 = llvm.load %372 : !llvm.ptr -> f32
    %374 = llvm.intr.fabs(%373) {fastmathFlags = #llvm.fastmath<contract>} : (f32) -> f32
    %375 = llvm.intr.sqrt(%374) {fastmathFlags = #llvm.fastmath<contract>} : (f32) -> f32
    %376 = llvm.load %11 : !llvm.ptr -> i64
    %377 = llvm.add %376, %19 : i64
    llvm.store %377, %11 : i64, !llvm.ptr
    %378 = llvm.mlir.constant(1 : i64) : i64
    %379 = llvm.mlir.constant(0 : i64) : i64
    %380 = llvm.sub %376, %378 overflow<nsw> : i64
    %381 = llvm.mul %380, %378 overflow<nsw> : i64
    %382 = llvm.mul %381, %378 overflow<nsw> : i64
    %383 = llvm.add %382, %379 overflow<nsw> : i64
    %384 = llvm.mul %378, %326 overflow<nsw> : i64
    %385 = llvm.getelementptr %333[%383] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    llvm.store %375, %385 : f32, !llvm.ptr
    llvm.br ^bb17
  ^bb17:  // 2 preds: ^bb15, ^bb16
    %386 = llvm.add %337, %19 overflow<nsw> : i64
    %387 = llvm.sub %338, %19 : i64
    llvm.br ^bb14(%386, %387 : i64, i64)
  ^bb18:  // pred: ^bb14
    %388 = llvm.add %334, %19 overflow<nsw> : i64
    %389 = llvm.sub %335, %19 : i64
    llvm.br ^bb13(%388, %389 : i64, i64)
  ^bb19:  // pred: ^bb13
    llvm.store %19, %11 : i64, !llvm.ptr
    llvm.br ^bb20(%19, %89 : i64, i64)
  ^bb20(%390: i64, %391: i64):  // 2 preds: ^bb19, ^bb25
    %392 = llvm.icmp "sgt" %391, %22 : i64
    llvm.cond_br %392, ^bb21(%19, %73 : i64, i64), ^bb26
  ^bb21(%393: i64, %394: i64):  // 2 preds: ^bb20, ^bb24
    %395 = llvm.icmp "sgt" %394, %22 : i64
    llvm.cond_br %395, ^bb22, ^bb25
  ^bb22:  // pred: ^bb21
    %396 = llvm.mlir.constant(1 : i64) : i64
    %397 = llvm.mlir.constant(0 : i64) : i64
    %398 = llvm.sub %393, %396 overflow<nsw> : i64
    %399 = llvm.mul %398, %396 overflow<nsw> : i64
    %400 = llvm.mul %399, %396 overflow<nsw> : i64
    %401 = llvm.add %400, %397 overflow<nsw> : i64
    %402 = llvm.mul %396, %73 overflow<nsw> : i64
    %403 = llvm.sub %390, %396 overflow<nsw> : i64
    %404 = llvm.mul %403, %396 overflow<nsw> : i64
    %405 = llvm.mul %404, %402 overflow<nsw> : i64
    %406 = llvm.add %405, %401 overflow<nsw> : i64
    %407 = llvm.mul %402, %89 overflow<nsw> : i64
    %408 = llvm.getelementptr %280[%406] : (!llvm.ptr, i64) -> !llvm.ptr, i32
    %409 = llvm.load %408 : !llvm.ptr -> i32
    %410 = llvm.mlir.constant(0 : i64) : i32
    %411 = llvm.icmp "ne" %409, %410 : i32
    llvm.cond_br %411, ^bb23, ^bb24
  ^bb23:  // pred: ^bb22
    %412 = llvm.load %11 : !llvm.ptr -> i64
    %413 = llvm.add %412, %19 : i64
    llvm.store %413, %11 : i64, !llvm.ptr
    %414 = llvm.mlir.constant(1 : i64) : i64
    %415 = llvm.mlir.constant(0 : i64) : i64
    %416 = llvm.sub %412, %414 overflow<nsw> : i64
    %417 = llvm.mul %416, %414 overflow<nsw> : i64
    %418 = llvm.mul %417, %414 overflow<nsw> : i64
    %419 = llvm.add %418, %415 overflow<nsw> : i64
    %420 = llvm.mul %414, %326 overflow<nsw> : i64
    %421 = llvm.getelementptr %333[%419] : (!llvm.ptr, i64) -> !llvm.ptr, f32
    %422 = llvm.load %421 : !llvm.ptr -> f32
    %423 = llvm.mlir.constant(1 : i64) : i64
    %424 = llvm.mlir.constant(0 : i64) : i64
    %425 = llvm.sub %393, %423 overflow<nsw> : i64
    %426 = llvm.mul %425, %423 overflow<nsw> : i64
    %427 = llvm.getelementptr %arg0[0, 7, 0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %428 = llvm.load %427 : !llvm.ptr -> i64
    %429 = llvm.mul %426, %428 overflow<nsw> : i64
    %430 = llvm.add %429, %424 overflow<nsw> : i64
    %431 = llvm.sub %390, %423 overflow<nsw> : i64
    %432 = llvm.mul %431, %423 overflow<nsw> : i64
    %433 = llvm.getelementptr %arg0[0, 7, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %434 = llvm.load %433 : !llvm.ptr -> i64
    %435 = llvm.mul %432, %434 overflow<nsw> : i64
    %436 = llvm.add %435, %430 overflow<nsw> : i64
    %437 = llvm.getelementptr %arg0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>
    %438 = llvm.load %437 : !llvm.ptr -> !llvm.ptr
    %439 = llvm.getelementptr %438[%436] : (!llvm.ptr, i64) -> !llvm.ptr, i8
    llvm.store %422, %439 : f32, !llvm.ptr
    llvm.br ^bb24
  ^bb24:  // 2 preds: ^bb22, ^bb23
    %440 = llvm.add %393, %19 overflow<nsw> : i64
    %441 = llvm.sub %394, %19 : i64
    llvm.br ^bb21(%440, %441 : i64, i64)
  ^bb25:  // pred: ^bb21
    %442 = llvm.add %390, %19 overflow<nsw> : i64
    %443 = llvm.sub %391, %19 : i64
    llvm.br ^bb20(%442, %443 : i64, i64)
  ^bb26:  // pred: ^bb20
    llvm.call @free(%280) : (!llvm.ptr) -> ()
    llvm.call @free(%333) : (!llvm.ptr) -> ()
    %444 = llvm.load %5 : !llvm.ptr -> i32
    %445 = llvm.add %444, %82 overflow<nsw> : i32
    %446 = llvm.sub %84, %19 : i64
    llvm.br ^bb1(%445, %446 : i32, i64)
  ^bb27:  // pred: ^bb1
    llvm.store %83, %5 : i32, !llvm.ptr
    llvm.return
  }
  llvm.func @_QMnumericsPescape_time(%arg0: vector<2xf32> {fir.bindc_name = "c"}) -> i32 {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x vector<2xf32> : (i64) -> !llvm.ptr
    %2 = llvm.mlir.constant(1 : i64) : i64
    %3 = llvm.alloca %2 x !llvm.struct<(f32, f32)> {bindc_name = "z"} : (i64) -> !llvm.ptr
    %4 = llvm.mlir.constant(1 : i64) : i64
    %5 = llvm.alloca %4 x i32 {bindc_name = "escape_time"} : (i64) -> !llvm.ptr
    %6 = llvm.mlir.constant(1 : i64) : i64
    %7 = llvm.alloca %6 x !llvm.struct<(f32, f32)> : (i64) -> !llvm.ptr
    %8 = llvm.mlir.constant(1 : i64) : i64
    %9 = llvm.alloca %8 x i32 : (i64) -> !llvm.ptr
    %10 = llvm.mlir.constant(1 : i64) : i64
    %11 = llvm.alloca %10 x vector<2xf32> : (i64) -> !llvm.ptr
    %12 = llvm.mlir.constant(1 : i64) : i64
    llvm.store %arg0, %11 : vector<2xf32>, !llvm.ptr
    %13 = llvm.load %11 : !llvm.ptr -> !llvm.struct<(f32, f32)>
    %14 = llvm.mlir.constant(100 : i32) : i32
    %15 = llvm.mlir.constant(2.000000e+00 : f32) : f32
    %16 = llvm.mlir.constant(0 : i32) : i32
    %17 = llvm.mlir.constant(1 : i32) : i32
    %18 = llvm.mlir.constant(0.000000e+00 : f32) : f32
    %19 = llvm.mlir.constant(1 : i64) : i64
    %20 = llvm.mlir.constant(1 : i64) : i64
    llvm.store %13, %7 : !llvm.struct<(f32, f32)>, !llvm.ptr
    %21 = llvm.mlir.constant(1 : i64) : i64
    %22 = llvm.mlir.constant(1 : i64) : i64
    %23 = llvm.mlir.undef : !llvm.struct<(f32, f32)>
    %24 = llvm.insertvalue %18, %23[0] : !llvm.struct<(f32, f32)> 
    %25 = llvm.insertvalue %18, %24[1] : !llvm.struct<(f32, f32)> 
    llvm.store %25, %3 : !llvm.struct<(f32, f32)>, !llvm.ptr
    llvm.store %14, %9 : i32, !llvm.ptr
    llvm.store %17, %5 : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb3
    %26 = llvm.load %9 : !llvm.ptr -> i32
    %27 = llvm.icmp "sgt" %26, %16 : i32
    llvm.cond_br %27, ^bb2, ^bb4
  ^bb2:  // pred: ^bb1
    %28 = llvm.load %3 : !llvm.ptr -> !llvm.struct<(f32, f32)>
    %29 = llvm.extractvalue %28[0] : !llvm.struct<(f32, f32)> 
    %30 = llvm.extractvalue %28[1] : !llvm.struct<(f32, f32)> 
    %31 = llvm.extractvalue %28[0] : !llvm.struct<(f32, f32)> 
    %32 = llvm.extractvalue %28[1] : !llvm.struct<(f32, f32)> 
    %33 = llvm.fmul %29, %31 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %34 = llvm.fmul %30, %31 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %35 = llvm.fmul %29, %32 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %36 = llvm.fadd %35, %34 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %37 = llvm.fmul %30, %32 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %38 = llvm.fsub %33, %37 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %39 = llvm.mlir.undef : !llvm.struct<(f32, f32)>
    %40 = llvm.insertvalue %38, %39[0] : !llvm.struct<(f32, f32)> 
    %41 = llvm.insertvalue %36, %40[1] : !llvm.struct<(f32, f32)> 
    %42 = llvm.load %7 : !llvm.ptr -> !llvm.struct<(f32, f32)>
    %43 = llvm.extractvalue %41[0] : !llvm.struct<(f32, f32)> 
    %44 = llvm.extractvalue %41[1] : !llvm.struct<(f32, f32)> 
    %45 = llvm.extractvalue %42[0] : !llvm.struct<(f32, f32)> 
    %46 = llvm.extractvalue %42[1] : !llvm.struct<(f32, f32)> 
    %47 = llvm.fadd %43, %45 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %48 = llvm.fadd %44, %46 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %49 = llvm.mlir.undef : !llvm.struct<(f32, f32)>
    %50 = llvm.insertvalue %47, %49[0] : !llvm.struct<(f32, f32)> 
    %51 = llvm.insertvalue %48, %50[1] : !llvm.struct<(f32, f32)> 
    llvm.store %51, %3 : !llvm.struct<(f32, f32)>, !llvm.ptr
    %52 = llvm.load %3 : !llvm.ptr -> !llvm.struct<(f32, f32)>
    %53 = llvm.intr.stacksave : !llvm.ptr
    %54 = llvm.mlir.constant(1 : i64) : i64
    llvm.store %52, %1 : !llvm.struct<(f32, f32)>, !llvm.ptr
    %55 = llvm.load %1 : !llvm.ptr -> vector<2xf32>
    %56 = llvm.call @cabsf(%55) {fastmathFlags = #llvm.fastmath<contract>} : (vector<2xf32>) -> f32
    llvm.intr.stackrestore %53 : !llvm.ptr
    %57 = llvm.fcmp "ogt" %56, %15 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %58 = llvm.load %3 : !llvm.ptr -> !llvm.struct<(f32, f32)>
    %59 = llvm.load %7 : !llvm.ptr -> !llvm.struct<(f32, f32)>
    %60 = llvm.extractvalue %58[0] : !llvm.struct<(f32, f32)> 
    %61 = llvm.extractvalue %59[0] : !llvm.struct<(f32, f32)> 
    %62 = llvm.fcmp "oeq" %60, %61 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %63 = llvm.extractvalue %58[1] : !llvm.struct<(f32, f32)> 
    %64 = llvm.extractvalue %59[1] : !llvm.struct<(f32, f32)> 
    %65 = llvm.fcmp "oeq" %63, %64 {fastmathFlags = #llvm.fastmath<contract>} : f32
    %66 = llvm.and %62, %65 : i1
    %67 = llvm.or %57, %66 : i1
    llvm.cond_br %67, ^bb4, ^bb3
  ^bb3:  // pred: ^bb2
    %68 = llvm.load %9 : !llvm.ptr -> i32
    %69 = llvm.sub %68, %17 : i32
    llvm.store %69, %9 : i32, !llvm.ptr
    %70 = llvm.load %5 : !llvm.ptr -> i32
    %71 = llvm.add %70, %17 overflow<nsw> : i32
    llvm.store %71, %5 : i32, !llvm.ptr
    llvm.br ^bb1
  ^bb4:  // 2 preds: ^bb1, ^bb2
    %72 = llvm.load %5 : !llvm.ptr -> i32
    llvm.return %72 : i32
  }
  llvm.mlir.global internal constant @_QQroX3xr8X0(dense<[0.16666666666666666, 0.66666666666666663, 0.16666666666666666]> : tensor<3xf64>) {addr_space = 0 : i32} : !llvm.array<3 x f64>
  llvm.func @cabsf(vector<2xf32>) -> f32 attributes {fir.bindc_name = "cabsf", fir.runtime, sym_visibility = "private"}
  llvm.func @_FortranADotProductReal8(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> f64 attributes {fir.runtime, sym_visibility = "private"}
  llvm.mlir.global linkonce constant @_QQclX6b59c77c67d1025175612838ce49b4fa() comdat(@__llvm_comdat::@_QQclX6b59c77c67d1025175612838ce49b4fa) {addr_space = 0 : i32} : !llvm.array<33 x i8> {
    %0 = llvm.mlir.constant("/source____________/numerics.f90\00") : !llvm.array<33 x i8>
    llvm.return %0 : !llvm.array<33 x i8>
  }
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX6b59c77c67d1025175612838ce49b4fa any
  }
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, sym_visibility = "private"}
}
