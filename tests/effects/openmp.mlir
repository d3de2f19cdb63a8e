omp.private {type = private} @plain : i32
omp.private {type = private} @finalized : i32 dealloc {
^bb0(%copy: !llvm.ptr):
  llvm.call @finalize(%copy) : (!llvm.ptr) -> ()
  omp.yield
}
omp.declare_reduction @sum : i32 init {
^bb0(%original: i32):
  omp.yield(%original : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}
llvm.func @finalize(!llvm.ptr)

llvm.func @clauses(%x: !llvm.ptr, %n: i32) {
  omp.parallel { // effects: none
    omp.terminator
  }
  omp.parallel private(@plain %x -> %own : !llvm.ptr) { // effects: none
    omp.terminator
  }
  omp.parallel private(@finalized %x -> %own : !llvm.ptr) { // effects: unknown
    omp.terminator
  }
  omp.parallel reduction(@sum %x -> %own : !llvm.ptr) { // effects: unknown
    omp.terminator
  }
  omp.teams reduction(@sum %x -> %own : !llvm.ptr) { // effects: unknown
    omp.terminator
  }
  omp.simd { // effects: none
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.simd reduction(@sum %x -> %own : !llvm.ptr) { // effects: unknown
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.simd linear(%x = %n : !llvm.ptr) { // effects: read(operand 0), write(operand 0)
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {linear_var_types = [i32]}
  omp.distribute private(@finalized %x -> %own : !llvm.ptr) { // effects: unknown
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.taskloop { // effects: none
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.taskloop nogroup { // effects: unknown
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  llvm.return
}

llvm.func @barriers(%x: !llvm.ptr, %n: i32) {
  omp.wsloop { // effects: read, write
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.wsloop nowait { // effects: none
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.workshare { // effects: read, write
    omp.terminator
  }
  omp.workshare nowait { // effects: none
    omp.terminator
  }
  llvm.return
}

llvm.func @atomics(%x: !llvm.ptr, %n: i32) {
  omp.atomic.update %x : !llvm.ptr { // effects: read(operand 0), write(operand 0)
  ^bb0(%old: i32):
    omp.yield(%old : i32)
  }
  omp.atomic.update memory_order(relaxed) %x : !llvm.ptr { // effects: read(operand 0), write(operand 0)
  ^bb0(%old: i32):
    omp.yield(%old : i32)
  }
  omp.atomic.update memory_order(seq_cst) %x : !llvm.ptr { // effects: read, read(operand 0), write, write(operand 0)
  ^bb0(%old: i32):
    omp.yield(%old : i32)
  }
  llvm.return
}
