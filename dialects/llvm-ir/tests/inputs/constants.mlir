module attributes {llvm.data_layout = "e-i64:64"} {
  llvm.mlir.global @flag(true) : i1
  llvm.mlir.global @wide(-170141183460469231731687303715884105729 : i256) : i256
  llvm.mlir.global @floats(dense<[0.1, -0.0, 1.0e30, 0x7F800001, 0xFF800000]> : tensor<5xf32>) : !llvm.array<5 x f32>
  llvm.mlir.global @formats([1.5 : f16, 1.5 : bf16, 0.1 : f64, 1.5 : f80, 1.5 : f128]) : !llvm.struct<(f16, bf16, f64, f80, f128)>
  llvm.mlir.global @bits(1.5 : f8E5M2) : i8
  llvm.mlir.global @grid(dense<[[1, 2], [0, 0], [-3, 4]]> : vector<3x2xi16>) : !llvm.array<3 x vector<2xi16>>
  llvm.mlir.global @splat(dense<7> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>
  llvm.mlir.global @zeros(dense<0> : tensor<4000000000xi8>) : !llvm.array<4000000000 x i8>
  llvm.mlir.global @complex(dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
  llvm.mlir.global @sparse(sparse<[[1, 0]], [5]> : tensor<2x2xi32>) : !llvm.array<2 x array<2 x i32>>
  llvm.mlir.global @resource(dense_resource<pair> : tensor<2xi32>) : !llvm.array<2 x i32>

  // Insertions come in any order, and a later one wins.
  llvm.mlir.global @table() : !llvm.struct<(i8, array<2 x ptr>)> {
    %0 = llvm.mlir.undef : !llvm.struct<(i8, array<2 x ptr>)>
    %self = llvm.mlir.addressof @table : !llvm.ptr
    %inner = llvm.getelementptr %self[0, 1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, array<2 x ptr>)>
    %before = llvm.getelementptr %inner[-3] : (!llvm.ptr) -> !llvm.ptr, i64
    %1 = llvm.insertvalue %self, %0[1, 1] : !llvm.struct<(i8, array<2 x ptr>)>
    %2 = llvm.insertvalue %before, %1[1, 0] : !llvm.struct<(i8, array<2 x ptr>)>
    %3 = llvm.insertvalue %inner, %2[1, 1] : !llvm.struct<(i8, array<2 x ptr>)>
    llvm.return %3 : !llvm.struct<(i8, array<2 x ptr>)>
  }

  llvm.mlir.global @size() : i64 {
    %null = llvm.mlir.zero : !llvm.ptr
    %end = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i64)>
    %size = llvm.ptrtoint %end : !llvm.ptr to i64
    llvm.return %size : i64
  }

  llvm.mlir.global @relative() : i32 {
    %0 = llvm.mlir.addressof @table : !llvm.ptr
    %1 = llvm.mlir.addressof @relative : !llvm.ptr
    %2 = llvm.ptrtoint %0 : !llvm.ptr to i64
    %3 = llvm.ptrtoint %1 : !llvm.ptr to i64
    %4 = llvm.sub %2, %3 : i64
    %5 = llvm.trunc %4 : i64 to i32
    llvm.return %5 : i32
  }

  llvm.func @use(...)
  llvm.func @folded() {
    %least = llvm.mlir.constant(-128 : i8) : i8
    %minus_one = llvm.mlir.constant(-1 : i8) : i8
    %three = llvm.mlir.constant(3 : index) : i8
    %0 = llvm.add %least, %minus_one : i8
    %1 = llvm.sdiv %least, %minus_one : i8
    %2 = llvm.udiv %least, %three : i8
    %3 = llvm.srem %least, %three : i8
    %4 = llvm.lshr %least, %three : i8
    %5 = llvm.ashr %least, %three : i8
    %6 = llvm.shl %three, %minus_one : i8
    %7 = llvm.icmp "ult" %three, %least : i8
    %8 = llvm.zext %least : i8 to i128
    %9 = llvm.uitofp %minus_one : i8 to f32
    %10 = llvm.fptosi %9 : f32 to i8
    %11 = llvm.fmul %9, %9 : f32
    %12 = llvm.fcmp "ogt" %11, %9 : f32
    %13 = llvm.bitcast %9 : f32 to i32
    %lanes = llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<2xi8>
    %14 = llvm.shufflevector %lanes, %lanes [3, 0] : vector<2xi8>
    %15 = llvm.sub %14, %lanes : vector<2xi8>
    %16 = llvm.bitcast %lanes : vector<2xi8> to i16
    llvm.call @use(%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %15, %16) vararg(!llvm.func<void (...)>)
      : (i8, i8, i8, i8, i8, i8, i8, i1, i128, f32, i8, f32, i1, i32, vector<2xi8>, i16) -> ()
    llvm.return
  }
}

{-# dialect_resources: { builtin: { pair: "0x0400000001000000FEFFFFFF" } } #-}
