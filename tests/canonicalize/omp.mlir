// An update that computes nothing is a write or nothing, unless it also orders other accesses.
func.func @f(%p: !llvm.ptr, %x: i32) {
  omp.atomic.update %p : !llvm.ptr { ^update(%old: i32): omp.yield(%old : i32) }
  omp.atomic.update hint(contended) %p : !llvm.ptr { ^update(%old: i32): omp.yield(%x : i32) }
  omp.atomic.update memory_order(seq_cst) %p : !llvm.ptr { ^update(%old: i32): omp.yield(%old : i32) }
  return
}
// -----
// A capture needs both its ops.
func.func @f(%p: !llvm.ptr, %v: !llvm.ptr) {
  omp.atomic.capture {
    omp.atomic.update %p : !llvm.ptr { ^update(%old: i32): omp.yield(%old : i32) }
    omp.atomic.read %v = %p : !llvm.ptr, !llvm.ptr, i32
  }
  return
}
