module {
  llvm.func @math(%arg0: i32, %arg1: f32) {
    %0 = llvm.intr.sin(%arg1) : (f32) -> f32
    %1 = llvm.intr.cos(%arg1) : (f32) -> f32
    %2 = llvm.intr.tan(%arg1) : (f32) -> f32
    %3 = llvm.intr.asin(%arg1) : (f32) -> f32
    %4 = llvm.intr.acos(%arg1) : (f32) -> f32
    %5 = llvm.intr.atan(%arg1) : (f32) -> f32
    %6 = llvm.intr.sinh(%arg1) : (f32) -> f32
    %7 = llvm.intr.cosh(%arg1) : (f32) -> f32
    %8 = llvm.intr.tanh(%arg1) : (f32) -> f32
    %9 = llvm.intr.exp(%arg1) : (f32) -> f32
    %10 = llvm.intr.exp2(%arg1) : (f32) -> f32
    %11 = llvm.intr.exp10(%arg1) : (f32) -> f32
    %12 = llvm.intr.log(%arg1) : (f32) -> f32
    %13 = llvm.intr.log2(%arg1) : (f32) -> f32
    %14 = llvm.intr.log10(%arg1) : (f32) -> f32
    %15 = llvm.intr.sqrt(%arg1) : (f32) -> f32
    %16 = llvm.intr.fabs(%arg1) : (f32) -> f32
    %17 = llvm.intr.ceil(%arg1) : (f32) -> f32
    %18 = llvm.intr.floor(%arg1) : (f32) -> f32
    %19 = llvm.intr.trunc(%arg1) : (f32) -> f32
    %20 = llvm.intr.round(%arg1) : (f32) -> f32
    %21 = llvm.intr.roundeven(%arg1) : (f32) -> f32
    %22 = llvm.intr.rint(%arg1) : (f32) -> f32
    %23 = llvm.intr.nearbyint(%arg1) : (f32) -> f32
    %24 = llvm.intr.atan2(%arg1, %arg1) : (f32, f32) -> f32
    %25 = llvm.intr.pow(%arg1, %arg1) : (f32, f32) -> f32
    %26 = llvm.intr.copysign(%arg1, %arg1) : (f32, f32) -> f32
    %27 = llvm.intr.maxnum(%arg1, %arg1) : (f32, f32) -> f32
    %28 = llvm.intr.minnum(%arg1, %arg1) : (f32, f32) -> f32
    %29 = llvm.intr.maximum(%arg1, %arg1) : (f32, f32) -> f32
    %30 = llvm.intr.minimum(%arg1, %arg1) : (f32, f32) -> f32
    %31 = llvm.intr.fma(%arg1, %arg1, %arg1) : (f32, f32, f32) -> f32
    %32 = llvm.intr.fmuladd(%arg1, %arg1, %arg1) : (f32, f32, f32) -> f32
    %33 = llvm.intr.lrint(%arg1) : (f32) -> i64
    %34 = llvm.intr.llrint(%arg1) : (f32) -> i64
    %35 = llvm.intr.lround(%arg1) : (f32) -> i64
    %36 = llvm.intr.llround(%arg1) : (f32) -> i64
    %37 = llvm.intr.frexp(%arg1) : (f32) -> !llvm.struct<(f32, i32)>
    %38 = llvm.intr.powi(%arg1, %arg0) : (f32, i32) -> f32
    %39 = llvm.intr.ldexp(%arg1, %arg0) : (f32, i32) -> f32
    %40 = llvm.intr.sincos(%arg1) : (f32) -> !llvm.struct<(f32, f32)>
    %41 = "llvm.intr.is.fpclass"(%arg1) <{bit = 2 : i32}> : (f32) -> i1
    %42 = llvm.intr.experimental.constrained.fpext %arg1 maytrap : f32 to f64
    %43 = llvm.intr.experimental.constrained.fptrunc %arg1 tonearest maytrap : f32 to f16
    %44 = llvm.intr.experimental.constrained.sitofp %arg0 tonearest maytrap : i32 to f32
    %45 = llvm.intr.experimental.constrained.uitofp %arg0 tonearest maytrap : i32 to f32
    %46 = llvm.intr.bitreverse(%arg0) : (i32) -> i32
    %47 = llvm.intr.bswap(%arg0) : (i32) -> i32
    %48 = llvm.intr.ctpop(%arg0) : (i32) -> i32
    %49 = llvm.intr.fshl(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %50 = llvm.intr.fshr(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %51 = llvm.intr.smax(%arg0, %arg0) : (i32, i32) -> i32
    %52 = llvm.intr.smin(%arg0, %arg0) : (i32, i32) -> i32
    %53 = llvm.intr.umax(%arg0, %arg0) : (i32, i32) -> i32
    %54 = llvm.intr.umin(%arg0, %arg0) : (i32, i32) -> i32
    %55 = llvm.intr.sadd.sat(%arg0, %arg0) : (i32, i32) -> i32
    %56 = llvm.intr.uadd.sat(%arg0, %arg0) : (i32, i32) -> i32
    %57 = llvm.intr.ssub.sat(%arg0, %arg0) : (i32, i32) -> i32
    %58 = llvm.intr.usub.sat(%arg0, %arg0) : (i32, i32) -> i32
    %59 = llvm.intr.sshl.sat(%arg0, %arg0) : (i32, i32) -> i32
    %60 = llvm.intr.ushl.sat(%arg0, %arg0) : (i32, i32) -> i32
    %61 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    %62 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = false}> : (i32) -> i32
    %63 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = false}> : (i32) -> i32
    %64 = llvm.intr.scmp(%arg0, %arg0) : (i32, i32) -> i32
    %65 = llvm.intr.ucmp(%arg0, %arg0) : (i32, i32) -> i32
    %66 = "llvm.intr.sadd.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %67 = "llvm.intr.uadd.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %68 = "llvm.intr.ssub.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %69 = "llvm.intr.usub.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %70 = "llvm.intr.smul.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %71 = "llvm.intr.umul.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    llvm.return
  }
  llvm.mlir.global external thread_local @counter() {addr_space = 0 : i32} : i32
  llvm.func @memory(%arg0: i32, %arg1: !llvm.ptr, %arg2: i8, %arg3: i64, ...) {
    %0 = llvm.alloca %arg0 x i8 : (i32) -> !llvm.ptr
    %1 = llvm.mlir.addressof @counter : !llvm.ptr
    "llvm.intr.memcpy"(%arg1, %arg1, %arg0) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memmove"(%arg1, %arg1, %arg0) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memcpy.inline"(%arg1, %arg1) <{isVolatile = false, len = 16 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    "llvm.intr.memset"(%arg1, %arg2, %arg0) <{isVolatile = false}> : (!llvm.ptr, i8, i32) -> ()
    "llvm.intr.memset.inline"(%arg1, %arg2) <{isVolatile = false, len = 16 : i64}> : (!llvm.ptr, i8) -> ()
    llvm.intr.lifetime.start %0 : !llvm.ptr
    llvm.intr.lifetime.end %0 : !llvm.ptr
    %2 = llvm.intr.stacksave : !llvm.ptr
    llvm.intr.stackrestore %arg1 : !llvm.ptr
    llvm.intr.vastart %arg1 : !llvm.ptr
    llvm.intr.vaend %arg1 : !llvm.ptr
    llvm.intr.vacopy %arg1 to %arg1 : !llvm.ptr, !llvm.ptr
    %3 = llvm.intr.invariant.start 0, %arg1 : !llvm.ptr
    llvm.intr.invariant.end %arg1, 0, %arg1 : !llvm.ptr
    %4 = llvm.intr.launder.invariant.group %arg1 : !llvm.ptr
    %5 = llvm.intr.strip.invariant.group %arg1 : !llvm.ptr
    %6 = llvm.intr.ptrmask %arg1, %arg3 : (!llvm.ptr, i64) -> !llvm.ptr
    %7 = "llvm.intr.threadlocal.address"(%1) : (!llvm.ptr) -> !llvm.ptr
    "llvm.intr.prefetch"(%arg1) <{cache = 1 : i32, hint = 2 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    llvm.return
  }
  llvm.func @vector(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr, %arg3: vector<4xi32>, %arg4: vector<4xf32>, %arg5: vector<4xi1>, %arg6: vector<4x!llvm.ptr>) {
    %0 = "llvm.intr.vector.reduce.add"(%arg3) : (vector<4xi32>) -> i32
    %1 = "llvm.intr.vector.reduce.mul"(%arg3) : (vector<4xi32>) -> i32
    %2 = "llvm.intr.vector.reduce.and"(%arg3) : (vector<4xi32>) -> i32
    %3 = "llvm.intr.vector.reduce.or"(%arg3) : (vector<4xi32>) -> i32
    %4 = "llvm.intr.vector.reduce.xor"(%arg3) : (vector<4xi32>) -> i32
    %5 = "llvm.intr.vector.reduce.smax"(%arg3) : (vector<4xi32>) -> i32
    %6 = "llvm.intr.vector.reduce.smin"(%arg3) : (vector<4xi32>) -> i32
    %7 = "llvm.intr.vector.reduce.umax"(%arg3) : (vector<4xi32>) -> i32
    %8 = "llvm.intr.vector.reduce.umin"(%arg3) : (vector<4xi32>) -> i32
    %9 = "llvm.intr.vector.reduce.fadd"(%arg1, %arg4) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %10 = "llvm.intr.vector.reduce.fmul"(%arg1, %arg4) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %11 = llvm.intr.vector.reduce.fmax(%arg4) : (vector<4xf32>) -> f32
    %12 = llvm.intr.vector.reduce.fmin(%arg4) : (vector<4xf32>) -> f32
    %13 = llvm.intr.vector.reduce.fmaximum(%arg4) : (vector<4xf32>) -> f32
    %14 = llvm.intr.vector.reduce.fminimum(%arg4) : (vector<4xf32>) -> f32
    %15 = "llvm.intr.vscale"() : () -> i64
    %16 = llvm.intr.stepvector : vector<4xi32>
    %17 = llvm.intr.get.active.lane.mask %arg0, %arg0 : i32, i32 to vector<4xi1>
    %18 = llvm.intr.vector.extract %arg4[0] : vector<2xf32> from vector<4xf32>
    %19 = llvm.intr.vector.insert %arg4, %arg4[0] : vector<4xf32> into vector<4xf32>
    %20 = "llvm.intr.vector.interleave2"(%arg4, %arg4) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
    %21 = "llvm.intr.vector.deinterleave2"(%arg4) : (vector<4xf32>) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
    %22 = llvm.intr.masked.load %arg2, %arg5, %arg4 {alignment = 2 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    llvm.intr.masked.store %arg4, %arg2, %arg5 {alignment = 2 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
    %23 = llvm.intr.masked.gather %arg6, %arg5, %arg4 {alignment = 2 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    llvm.intr.masked.scatter %arg4, %arg6, %arg5 {alignment = 2 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
    %24 = "llvm.intr.masked.expandload"(%arg2, %arg5, %arg4) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    "llvm.intr.masked.compressstore"(%arg4, %arg2, %arg5) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
    %25 = llvm.intr.matrix.column.major.load %arg2, <stride = %arg0> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i32
    llvm.intr.matrix.column.major.store %arg4, %arg2, <stride = %arg0> {columns = 2 : i32, isVolatile = false, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i32
    %26 = llvm.intr.matrix.transpose %arg4 {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
    %27 = llvm.intr.matrix.multiply %arg4, %arg4 {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %28 = llvm.intr.masked.load %arg2, %arg5 {alignment = 4 : i32, nontemporal} : (!llvm.ptr, vector<4xi1>) -> vector<4xf32>
    llvm.return
  }
  llvm.func @predicated(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr, %arg3: vector<4xi32>, %arg4: vector<4xf32>, %arg5: vector<4xi1>, %arg6: vector<4x!llvm.ptr>) {
    %0 = "llvm.intr.vp.add"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %1 = "llvm.intr.vp.sub"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %2 = "llvm.intr.vp.mul"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %3 = "llvm.intr.vp.sdiv"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %4 = "llvm.intr.vp.udiv"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %5 = "llvm.intr.vp.srem"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %6 = "llvm.intr.vp.urem"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %7 = "llvm.intr.vp.shl"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %8 = "llvm.intr.vp.lshr"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %9 = "llvm.intr.vp.ashr"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %10 = "llvm.intr.vp.and"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %11 = "llvm.intr.vp.or"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %12 = "llvm.intr.vp.xor"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %13 = "llvm.intr.vp.smax"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %14 = "llvm.intr.vp.smin"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %15 = "llvm.intr.vp.umax"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %16 = "llvm.intr.vp.umin"(%arg3, %arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %17 = "llvm.intr.vp.fadd"(%arg4, %arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %18 = "llvm.intr.vp.fsub"(%arg4, %arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %19 = "llvm.intr.vp.fmul"(%arg4, %arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %20 = "llvm.intr.vp.fdiv"(%arg4, %arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %21 = "llvm.intr.vp.frem"(%arg4, %arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %22 = "llvm.intr.vp.fneg"(%arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %23 = "llvm.intr.vp.fma"(%arg4, %arg4, %arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %24 = "llvm.intr.vp.fmuladd"(%arg4, %arg4, %arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %25 = "llvm.intr.vp.trunc"(%arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi8>
    %26 = "llvm.intr.vp.sext"(%arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    %27 = "llvm.intr.vp.zext"(%arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    %28 = "llvm.intr.vp.sitofp"(%arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    %29 = "llvm.intr.vp.uitofp"(%arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    %30 = "llvm.intr.vp.inttoptr"(%arg3, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
    %31 = "llvm.intr.vp.fptrunc"(%arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf16>
    %32 = "llvm.intr.vp.fpext"(%arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
    %33 = "llvm.intr.vp.fptosi"(%arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    %34 = "llvm.intr.vp.fptoui"(%arg4, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    %35 = "llvm.intr.vp.ptrtoint"(%arg6, %arg5, %arg0) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi64>
    %36 = "llvm.intr.vp.reduce.add"(%arg0, %arg3, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %37 = "llvm.intr.vp.reduce.mul"(%arg0, %arg3, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %38 = "llvm.intr.vp.reduce.and"(%arg0, %arg3, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %39 = "llvm.intr.vp.reduce.or"(%arg0, %arg3, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %40 = "llvm.intr.vp.reduce.xor"(%arg0, %arg3, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %41 = "llvm.intr.vp.reduce.smax"(%arg0, %arg3, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %42 = "llvm.intr.vp.reduce.smin"(%arg0, %arg3, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %43 = "llvm.intr.vp.reduce.umax"(%arg0, %arg3, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %44 = "llvm.intr.vp.reduce.umin"(%arg0, %arg3, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %45 = "llvm.intr.vp.reduce.fadd"(%arg1, %arg4, %arg5, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %46 = "llvm.intr.vp.reduce.fmul"(%arg1, %arg4, %arg5, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %47 = "llvm.intr.vp.reduce.fmax"(%arg1, %arg4, %arg5, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %48 = "llvm.intr.vp.reduce.fmin"(%arg1, %arg4, %arg5, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %49 = "llvm.intr.vp.select"(%arg5, %arg4, %arg4, %arg0) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    %50 = "llvm.intr.vp.merge"(%arg5, %arg4, %arg4, %arg0) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    %51 = "llvm.intr.vp.load"(%arg2, %arg5, %arg0) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xf32>
    "llvm.intr.vp.store"(%arg4, %arg2, %arg5, %arg0) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
    %52 = "llvm.intr.experimental.vp.strided.load"(%arg2, %arg0, %arg5, %arg0) : (!llvm.ptr, i32, vector<4xi1>, i32) -> vector<4xf32>
    "llvm.intr.experimental.vp.strided.store"(%arg4, %arg2, %arg0, %arg5, %arg0) : (vector<4xf32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
    llvm.return
  }
  llvm.func @hints(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr) {
    %0 = llvm.intr.expect %arg0, %arg0 : i32
    %1 = llvm.intr.expect.with.probability %arg0, %arg0, 9.000000e-01 : i32
    %2 = "llvm.intr.is.constant"(%arg0) : (i32) -> i1
    %3 = llvm.intr.ssa.copy %arg0 : i32
    %4 = "llvm.intr.annotation"(%arg0, %arg2, %arg2, %arg0) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
    %5 = "llvm.intr.ptr.annotation"(%arg2, %arg2, %arg2, %arg0, %arg2) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
    "llvm.intr.var.annotation"(%arg2, %arg2, %arg2, %arg0, %arg2) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
    llvm.intr.assume %arg1 : i1
    %6 = llvm.mlir.constant(true) : i1
    llvm.intr.assume %6 ["align"(%arg2, %arg0 : !llvm.ptr, i32), "cold"()] : i1
    llvm.return
  }
  llvm.func @control(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr) {
    %0 = llvm.mlir.zero : !llvm.ptr
    %1 = llvm.mlir.none : !llvm.token
    llvm.intr.trap
    llvm.intr.debugtrap
    llvm.intr.ubsantrap <{failureKind = 3 : i8}>
    %2 = llvm.intr.eh.typeid.for %arg2 : (!llvm.ptr) -> i32
    %3 = llvm.intr.coro.id %arg0, %0, %0, %0 : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
    %4 = llvm.intr.coro.size : i64
    %5 = llvm.intr.coro.align : i64
    %6 = llvm.intr.coro.begin %3, %arg2 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %7 = llvm.intr.coro.free %3, %arg2 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %8 = llvm.intr.coro.save %arg2 : (!llvm.ptr) -> !llvm.token
    llvm.intr.coro.resume %arg2 : !llvm.ptr
    %9 = llvm.intr.coro.suspend %8, %arg1 : i8
    %10 = llvm.intr.coro.end %arg2, %arg1, %1 : (!llvm.ptr, i1, !llvm.token) -> i1
    %11 = llvm.intr.coro.promise %arg2, %arg0, %arg1 : (!llvm.ptr, i32, i1) -> !llvm.ptr
    llvm.return
  }
}

