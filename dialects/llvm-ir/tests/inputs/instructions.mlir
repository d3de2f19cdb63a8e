llvm.func @arithmetic(%a: i32, %b: i32, %x: f32, %y: f32, %lanes: vector<4xi32>) -> i32 {
  %0 = llvm.add %a, %b overflow<nsw, nuw> : i32
  %1 = llvm.sub %0, %b overflow<nuw> : i32
  %2 = llvm.mul %1, %b : i32
  %3 = llvm.sdiv exact %2, %b : i32
  %4 = llvm.udiv %3, %b : i32
  %5 = llvm.srem %4, %b : i32
  %6 = llvm.urem %5, %b : i32
  %7 = llvm.shl %6, %b overflow<nsw> : i32
  %8 = llvm.lshr exact %7, %b : i32
  %9 = llvm.ashr %8, %b : i32
  %10 = llvm.and %9, %b : i32
  %11 = llvm.or disjoint %10, %b : i32
  %12 = llvm.xor %11, %b : i32
  %13 = llvm.fadd %x, %y {fastmathFlags = #llvm.fastmath<fast>} : f32
  %14 = llvm.fsub %13, %y {fastmathFlags = #llvm.fastmath<nnan, contract>} : f32
  %15 = llvm.fmul %14, %y : f32
  %16 = llvm.fdiv %15, %y : f32
  %17 = llvm.frem %16, %y : f32
  %18 = llvm.fneg %17 : f32
  %19 = llvm.fcmp "_true" %18, %y : f32
  %20 = llvm.fcmp "ult" %18, %y {fastmathFlags = #llvm.fastmath<ninf>} : f32
  %21 = llvm.icmp "sle" %lanes, %lanes : vector<4xi32>
  // LLVM allows fast-math flags only where the result is a float.
  %22 = llvm.select %20, %12, %b {fastmathFlags = #llvm.fastmath<nsz>} : i1, i32
  %23 = llvm.select %20, %x, %y {fastmathFlags = #llvm.fastmath<nsz>} : i1, f32
  %24 = llvm.freeze %22 : i32
  llvm.return %24 : i32
}

llvm.func @casts(%a: i32, %x: f32, %p: !llvm.ptr) {
  %0 = llvm.sext %a : i32 to i64
  %1 = llvm.zext nneg %a : i32 to i64
  %2 = llvm.trunc %a overflow<nuw> : i32 to i8
  %3 = llvm.fpext %x : f32 to f128
  %4 = llvm.fptrunc %x : f32 to bf16
  %5 = llvm.fptosi %x : f32 to i32
  %6 = llvm.fptoui %x : f32 to i32
  %7 = llvm.sitofp %a : i32 to f80
  %8 = llvm.uitofp nneg %a : i32 to f16
  %9 = llvm.ptrtoint %p : !llvm.ptr to i64
  %10 = llvm.inttoptr %9 dereferenceable<bytes = 8, mayBeNull = true> : i64 to !llvm.ptr
  %11 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  %12 = llvm.bitcast %a : i32 to vector<2xi16>
  %13 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr
  llvm.store %12, %13 : vector<2xi16>, !llvm.ptr
  llvm.return
}

llvm.func @parts(%s: !llvm.struct<packed (i8, array<2 x f64>)>, %v: vector<2xf64>, %w: vector<[2]xf64>, %i: i64) {
  %0 = llvm.extractvalue %s[1, 0] : !llvm.struct<packed (i8, array<2 x f64>)>
  %1 = llvm.insertvalue %0, %s[1, 1] : !llvm.struct<packed (i8, array<2 x f64>)>
  %2 = llvm.extractelement %v[%i : i64] : vector<2xf64>
  %3 = llvm.insertelement %2, %v[%i : i64] : vector<2xf64>
  %4 = llvm.shufflevector %v, %3 [3, -1, 0] : vector<2xf64>
  %5 = llvm.shufflevector %w, %w [0, 0] : vector<[2]xf64>
  llvm.return
}

llvm.func @memory(%p: !llvm.ptr, %n: i64, %a: i32) {
  %0 = llvm.alloca %n x !llvm.struct<"node", (i32, ptr, struct<"leaf", (i8)>)> {alignment = 16 : i64} : (i64) -> !llvm.ptr
  %1 = llvm.alloca %n x i8 : (i64) -> !llvm.ptr<5>
  %2 = llvm.getelementptr inbounds|nuw %0[%n, 2, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<"node", (i32, ptr, struct<"leaf", (i8)>)>
  %3 = llvm.load volatile %2 {nontemporal} : !llvm.ptr -> i8
  %4 = llvm.load %p invariant dereferenceable<bytes = 4> : !llvm.ptr -> !llvm.ptr
  %5 = llvm.load %p atomic syncscope("agent") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %5, %p atomic release invariant_group {alignment = 4 : i64} : i32, !llvm.ptr
  %6 = llvm.atomicrmw volatile _xor %p, %a seq_cst : !llvm.ptr, i32
  %7 = llvm.cmpxchg weak %p, %a, %6 acq_rel monotonic {alignment = 8 : i64} : !llvm.ptr, i32
  llvm.fence syncscope("singlethread") release
  %8 = llvm.va_arg %p : (!llvm.ptr) -> f64
  llvm.return
}
