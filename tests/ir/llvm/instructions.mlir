module {
  llvm.func @arithmetic(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr, %arg3: vector<4xi32>, %arg4: vector<4xf32>, %arg5: vector<4xi1>) {
    %0 = llvm.add %arg0, %arg0 : i32
    %1 = llvm.sub %arg0, %arg0 : i32
    %2 = llvm.mul %arg0, %arg0 : i32
    %3 = llvm.sdiv %arg0, %arg0 : i32
    %4 = llvm.udiv %arg0, %arg0 : i32
    %5 = llvm.srem %arg0, %arg0 : i32
    %6 = llvm.urem %arg0, %arg0 : i32
    %7 = llvm.shl %arg0, %arg0 : i32
    %8 = llvm.lshr %arg0, %arg0 : i32
    %9 = llvm.ashr %arg0, %arg0 : i32
    %10 = llvm.and %arg0, %arg0 : i32
    %11 = llvm.or %arg0, %arg0 : i32
    %12 = llvm.xor %arg0, %arg0 : i32
    %13 = llvm.add %arg3, %arg3 overflow<nsw, nuw> : vector<4xi32>
    %14 = llvm.shl %arg0, %arg0 overflow<nuw> : i32
    %15 = llvm.sdiv exact %arg0, %arg0 : i32
    %16 = llvm.or disjoint %arg0, %arg0 : i32
    %17 = llvm.fadd %arg1, %arg1 : f32
    %18 = llvm.fsub %arg1, %arg1 : f32
    %19 = llvm.fmul %arg1, %arg1 : f32
    %20 = llvm.fdiv %arg1, %arg1 : f32
    %21 = llvm.frem %arg1, %arg1 : f32
    %22 = llvm.fneg %arg4 {fastmathFlags = #llvm.fastmath<nsz>} : vector<4xf32>
    %23 = llvm.freeze %arg2 : !llvm.ptr
    %24 = llvm.icmp "ule" %arg2, %arg2 : !llvm.ptr
    %25 = llvm.icmp "slt" %arg3, %arg3 : vector<4xi32>
    %26 = llvm.fcmp "_true" %arg1, %arg1 {fastmathFlags = #llvm.fastmath<fast>} : f32
    %27 = llvm.select %arg5, %arg3, %arg3 : vector<4xi1>, vector<4xi32>
    llvm.return
  }
  llvm.func @casts(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: f64, %arg4: !llvm.ptr, %arg5: vector<4xi32>) {
    %0 = llvm.sext %arg5 : vector<4xi32> to vector<4xi64>
    %1 = llvm.zext nneg %arg0 : i32 to i64
    %2 = llvm.trunc %arg0 overflow<nsw> : i32 to i8
    %3 = llvm.fpext %arg2 : f32 to f64
    %4 = llvm.fptrunc %arg3 : f64 to f32
    %5 = llvm.fptosi %arg2 : f32 to i32
    %6 = llvm.fptoui %arg2 : f32 to i32
    %7 = llvm.sitofp %arg0 : i32 to f32
    %8 = llvm.uitofp nneg %arg0 : i32 to f32
    %9 = llvm.ptrtoint %arg4 : !llvm.ptr to i64
    %10 = llvm.inttoptr %arg1 dereferenceable<bytes = 4, mayBeNull = true> : i64 to !llvm.ptr
    %11 = llvm.addrspacecast %arg4 : !llvm.ptr to !llvm.ptr<1>
    %12 = llvm.bitcast %arg5 : vector<4xi32> to i128
    llvm.return
  }
  llvm.func @constants() {
    %0 = llvm.mlir.undef : !llvm.struct<(i8)>
    %1 = llvm.mlir.poison : i32
    %2 = llvm.mlir.zero : !llvm.target<"spirv.Event">
    %3 = llvm.mlir.none : !llvm.token
    %4 = llvm.mlir.constant(1 : index) : i64
    %5 = llvm.mlir.constant(true) : i1
    %6 = llvm.mlir.constant(sparse<1, 7> : tensor<3xi8>) : vector<3xi8>
    %7 = llvm.mlir.constant(1.500000e+00 : f32) : f32
    %8 = llvm.mlir.constant(1.500000e+00 : f8E5M2) : i8
    %9 = llvm.mlir.constant("ab") : !llvm.array<2 x i8>
    %10 = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>) : !llvm.array<2 x vector<2xi8>>
    %11 = llvm.mlir.constant(dense<1.000000e+00> : vector<[4]xf32>) : vector<[4]xf32>
    %12 = llvm.mlir.constant([1 : i8, 2.000000e+00]) : !llvm.struct<(i8, f64)>
    %13 = llvm.mlir.constant([[1 : i8], #llvm.zero, #llvm.undef]) : !llvm.array<3 x struct<(i8)>>
    llvm.return
  }
  llvm.func @aggregates(%arg0: i32, %arg1: i64, %arg2: vector<4xi32>) {
    %0 = llvm.mlir.poison : !llvm.struct<(i8, array<2 x i32>)>
    %1 = llvm.insertvalue %arg0, %0[1, 1] : !llvm.struct<(i8, array<2 x i32>)> 
    %2 = llvm.extractvalue %0[1] : !llvm.struct<(i8, array<2 x i32>)> 
    %3 = llvm.insertelement %arg0, %arg2[%arg1 : i64] : vector<4xi32>
    %4 = llvm.extractelement %arg2[%arg0 : i32] : vector<4xi32>
    %5 = llvm.shufflevector %arg2, %arg2 [7, -1] : vector<4xi32> 
    llvm.return
  }
  llvm.func @memory(%arg0: i32, %arg1: i64, %arg2: f32, %arg3: !llvm.ptr, %arg4: vector<4xi32>, %arg5: vector<4xf32>, %arg6: vector<4x!llvm.ptr>) {
    %0 = llvm.alloca %arg0 x f64 : (i32) -> !llvm.ptr
    %1 = llvm.alloca inalloca %arg1 x !llvm.ptr {alignment = 8 : i64} : (i64) -> !llvm.ptr<5>
    %2 = llvm.getelementptr %arg3[-1] : (!llvm.ptr) -> !llvm.ptr, i8
    %3 = llvm.getelementptr inbounds|nuw %arg3[%arg1, 1, %arg0] : (!llvm.ptr, i64, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x i32>)>
    %4 = llvm.getelementptr nusw %arg6[%arg4] : (vector<4x!llvm.ptr>, vector<4xi32>) -> vector<4x!llvm.ptr>, f32
    %5 = llvm.load %arg3 : !llvm.ptr -> i32
    %6 = llvm.load volatile %arg3 atomic syncscope("agent") acquire invariant invariant_group dereferenceable<bytes = 8> {alignment = 8 : i64, nontemporal} : !llvm.ptr -> !llvm.ptr
    llvm.store %arg0, %arg3 : i32, !llvm.ptr
    llvm.store volatile %arg2, %arg3 atomic release invariant_group {alignment = 4 : i64} : f32, !llvm.ptr
    %7 = llvm.atomicrmw _xor %arg3, %arg0 monotonic : !llvm.ptr, i32
    %8 = llvm.atomicrmw volatile fmax %arg3, %arg5 syncscope("agent") seq_cst {alignment = 16 : i64} : !llvm.ptr, vector<4xf32>
    %9 = llvm.atomicrmw xchg %arg3, %arg3 acq_rel : !llvm.ptr, !llvm.ptr
    %10 = llvm.cmpxchg %arg3, %arg3, %arg3 monotonic monotonic : !llvm.ptr, !llvm.ptr
    %11 = llvm.cmpxchg weak volatile %arg3, %arg0, %arg0 syncscope("agent") acq_rel acquire : !llvm.ptr, i32
    llvm.fence seq_cst
    llvm.fence syncscope("agent") release
    %12 = llvm.va_arg %arg3 : (!llvm.ptr) -> f64
    llvm.return
  }
}

