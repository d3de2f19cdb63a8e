// A private function goes with its last call, and several returns become jumps.
module {
  func.func @main(%arg0: i1, %arg1: i32) -> i32 {
    %alloca = memref.alloca() : memref<i32>
    cf.cond_br %arg0, ^bb1, ^bb2
  ^bb1:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb2:  // pred: ^bb0
    cf.br ^bb3(%arg1 : i32)
  ^bb3(%0: i32):  // 2 preds: ^bb1, ^bb2
    return %0 : i32
  }
}
// -----
// Recursion ends.
module {
  func.func @even() {
    call @even() : () -> ()
    call @odd() : () -> ()
    return
  }
  func.func @odd() {
    call @even() : () -> ()
    call @odd() : () -> ()
    return
  }
}
// -----
// An allocation leaves the loop, but not the thread.
module {
  func.func @scratch(%arg0: i32) {
    %0 = fir.alloca i32
    fir.store %arg0 to %0 : !fir.ref<i32>
    return
  }
  func.func @main(%arg0: index, %arg1: i32) {
    omp.parallel {
      %0 = fir.alloca i32
      fir.do_loop %arg2 = %arg0 to %arg0 step %arg0 {
        fir.store %arg1 to %0 : !fir.ref<i32>
      }
      omp.terminator
    }
    return
  }
}
// -----
// So does one that the callee makes in a conditional or in each iteration.
module {
  func.func @main(%arg0: index, %arg1: i1) {
    %c2 = arith.constant 2 : index
    %alloca = memref.alloca(%c2) : memref<?xi32>
    scf.for %arg2 = %arg0 to %arg0 step %arg0 {
      scf.for %arg3 = %arg0 to %arg0 step %arg0 {
        scf.if %arg1 {
        }
      }
    }
    return
  }
}
// -----
// `byval` is copied, dynamic memory is freed, and `tail` no longer holds.
module {
  llvm.func @use(!llvm.ptr, !llvm.ptr)
  llvm.func internal @f(%arg0: !llvm.ptr {llvm.align = 16 : i64, llvm.byval = !llvm.struct<(i8, i64)>}, %arg1: i64) {
    %0 = llvm.alloca %arg1 x i8 : (i64) -> !llvm.ptr
    llvm.call tail @use(%arg0, %0) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.return
  }
  llvm.func @main(%arg0: !llvm.ptr, %arg1: i64) {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.alloca %0 x !llvm.struct<(i8, i64)> {alignment = 16 : i64} : (i64) -> !llvm.ptr
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %2 = llvm.intr.stacksave : !llvm.ptr
    llvm.intr.lifetime.start %1 : !llvm.ptr
    %3 = llvm.mlir.zero : !llvm.ptr
    %4 = llvm.getelementptr %3[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i64)>
    %5 = llvm.ptrtoint %4 : !llvm.ptr to i64
    "llvm.intr.memcpy"(%1, %arg0, %5) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
    %6 = llvm.alloca %arg1 x i8 : (i64) -> !llvm.ptr
    llvm.call @use(%1, %6) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.intr.lifetime.end %1 : !llvm.ptr
    llvm.intr.stackrestore %2 : !llvm.ptr
    llvm.br ^bb1
  }
}
// -----
// Each copy gets alias scopes of its own.
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#alias_scope_domain1 = #llvm.alias_scope_domain<id = distinct[1]<>>
#alias_scope = #llvm.alias_scope<id = distinct[2]<>, domain = #alias_scope_domain>
#alias_scope1 = #llvm.alias_scope<id = distinct[3]<>, domain = #alias_scope_domain1>
module {
  llvm.func @main(%arg0: !llvm.ptr, %arg1: !llvm.ptr) {
    %0 = llvm.load %arg1 {alias_scopes = [#alias_scope]} : !llvm.ptr -> i32
    llvm.store %0, %arg0 {noalias_scopes = [#alias_scope]} : i32, !llvm.ptr
    %1 = llvm.load %arg0 {alias_scopes = [#alias_scope1]} : !llvm.ptr -> i32
    llvm.store %1, %arg1 {noalias_scopes = [#alias_scope1]} : i32, !llvm.ptr
    llvm.return
  }
}
