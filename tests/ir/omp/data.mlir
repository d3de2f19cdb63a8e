module {
  omp.private {type = firstprivate} @copied : f64 init {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield(%arg1 : !llvm.ptr)
  } copy {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield(%arg1 : !llvm.ptr)
  } dealloc {
  ^bb0(%arg0: !llvm.ptr):
    omp.yield
  }
  omp.declare_reduction @by_reference : !llvm.ptr attributes {byref_element_type = f32} alloc {
  ^bb0(%arg0: !llvm.ptr):
    omp.yield(%arg0 : !llvm.ptr)
  } init {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield(%arg1 : !llvm.ptr)
  } combiner {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield(%arg1 : !llvm.ptr)
  } atomic {
  ^bb0(%arg0: !llvm.ptr, %arg1: !llvm.ptr):
    omp.yield
  } cleanup {
  ^bb0(%arg0: !llvm.ptr):
    omp.yield
  } data_ptr_ptr {
  ^bb0(%arg0: !llvm.ptr):
    omp.yield(%arg0 : !llvm.ptr)
  }
  func.func @storage(%arg0: !llvm.ptr, %arg1: i64) {
    %0 = omp.threadprivate %arg0 : !llvm.ptr -> !llvm.ptr
    omp.allocate_dir(%arg0 : !llvm.ptr)
    omp.allocate_dir(%arg0, %arg0 : !llvm.ptr, !llvm.ptr) align(16) allocator(%arg1)
    return
  }
}

