// Values meet where they are read afterwards, and nowhere else.
module {
  llvm.func @f(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i64) : i64
    %1 = llvm.mlir.undef : i32
    %2 = llvm.mlir.undef : i32
    llvm.cond_br %arg0, ^bb1, ^bb3(%1 : i32)
  ^bb1:  // pred: ^bb0
    llvm.br ^bb3(%arg1 : i32)
  ^bb2:  // no predecessors
    llvm.br ^bb3(%1 : i32)
  ^bb3(%3: i32):  // 3 preds: ^bb0, ^bb1, ^bb2
    llvm.return %3 : i32
  }
}
// -----
// A slot whose address is in another goes after that one, and debug info follows the value.
#di_file = #llvm.di_file<"a.c" in "/">
#di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "cell">
module {
  llvm.func @f(%arg0: i32) -> i32 {
    %0 = llvm.mlir.constant(1 : i64) : i64
    llvm.intr.dbg.value #di_local_variable = %arg0 : i32
    llvm.return %arg0 : i32
  }
}
// -----
// Loops and conditionals carry what is stored inside them.
module {
  func.func @f(%arg0: index, %arg1: i1) -> index {
    %0 = scf.for %arg2 = %arg0 to %arg0 step %arg0 iter_args(%arg3 = %arg0) -> (index) {
      %2 = scf.if %arg1 -> (index) {
        scf.yield %arg2 : index
      } else {
        scf.yield %arg3 : index
      }
      scf.yield %2 : index
    }
    %1 = scf.while (%arg2 = %0) : (index) -> index {
      scf.condition(%arg1) %arg2 : index
    } do {
    ^bb0(%arg2: index):
      %2 = arith.addi %arg2, %arg0 : index
      scf.yield %2 : index
    }
    return %1 : index
  }
}
// -----
// So does a Fortran loop, after its final index.
module {
  func.func @f(%arg0: index) -> (index, index) {
    %0 = fir.undefined index
    %1:2 = fir.do_loop %arg1 = %arg0 to %arg0 step %arg0 iter_args(%arg2 = %0) -> (index, index) {
      fir.result %arg1, %arg1 : index, index
    }
    return %1#0, %1#1 : index, index
  }
}
