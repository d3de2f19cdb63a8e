module {
  func.func @casts(%arg0: i32, %arg1: f32, %arg2: index, %arg3: memref<2xi32>, %arg4: vector<2xf32>) {
    %0 = arith.extsi %arg0 : i32 to i64
    %1 = arith.extui %arg0 : i32 to i33
    %2 = arith.trunci %arg0 overflow<nsw> : i32 to i1
    %3 = arith.extf %arg1 : f32 to f64
    %4 = arith.extf %arg1 fastmath<none> : f32 to f64
    %5 = arith.truncf %arg1 : f32 to f16
    %6 = arith.truncf %arg1 toward_zero fastmath<afn> : f32 to bf16
    %7 = arith.sitofp %arg0 : i32 to f64
    %8 = arith.uitofp %arg0 : i32 to f16
    %9 = arith.fptosi %arg4 : vector<2xf32> to vector<2xi8>
    %10 = arith.fptoui %arg1 : f32 to i64
    %11 = arith.bitcast %arg3 : memref<2xi32> to memref<2xf32>
    %12 = arith.index_cast %arg3 : memref<2xi32> to memref<?xindex>
    %13 = arith.index_castui %arg2 : index to i16
    %14 = arith.scaling_extf %arg4, %arg1 fastmath<nsz> : vector<2xf32>, f32 to vector<2xf64>
    %15 = arith.scaling_truncf %arg4, %arg4 upward : vector<2xf32>, vector<2xf32> to vector<2xf16>
    return
  }
}

