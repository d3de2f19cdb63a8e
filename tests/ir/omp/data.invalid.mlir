// expected-error @below {{exactly when it is `firstprivate`}}
omp.private {type = private} @fresh : f32 copy {
^entry(%a0: f32, %a1: f32):
  omp.yield(%a0 : f32)
}

// -----

// expected-error @below {{must take two arguments}}
omp.private {type = private} @fresh : f32 init {
^entry(%a0: f32):
  omp.yield(%a0 : f32)
}

// -----

// expected-error @below {{left through `omp.yield`}}
omp.private {type = private} @fresh : f32 dealloc {
^entry(%a: f32):
  omp.terminator
}

// -----

// expected-error @below {{must yield one value}}
omp.private {type = private} @fresh : f32 init {
^entry(%a0: f32, %a1: f32):
  omp.yield
}

// -----

// expected-error @below {{cannot yield a value}}
omp.private {type = private} @fresh : f32 dealloc {
^entry(%a0: f32):
  omp.yield(%a0 : f32)
}

// -----

// expected-error @below {{`init` must take one argument}}
omp.declare_reduction @sum : f32 init {
^entry(%a0: f32, %a1: f32):
  omp.yield(%a0 : f32)
} combiner {
^entry(%a0: f32, %a1: f32):
  omp.yield(%a0 : f32)
}

// -----

// expected-error @below {{`combiner` must take two}}
omp.declare_reduction @sum : f32 init {
^entry(%a0: f32):
  omp.yield(%a0 : f32)
} combiner {
^entry(%a0: f32):
  omp.yield(%a0 : f32)
}

// -----

// expected-error @below {{must yield one value}}
omp.declare_reduction @sum : f32 init {
^entry(%a0: f32):
  omp.yield
} combiner {
^entry(%a0: f32, %a1: f32):
  omp.yield(%a0 : f32)
}

// -----

// expected-error @below {{two addresses of f32}}
omp.declare_reduction @sum : f32 init {
^entry(%a0: f32):
  omp.yield(%a0 : f32)
} combiner {
^entry(%a0: f32, %a1: f32):
  omp.yield(%a0 : f32)
} atomic {
^entry(%a0: memref<i32>, %a1: memref<i32>):
  omp.yield
}

// -----

// expected-error @below {{`cleanup` must take one}}
omp.declare_reduction @sum : f32 init {
^entry(%a0: f32):
  omp.yield(%a0 : f32)
} combiner {
^entry(%a0: f32, %a1: f32):
  omp.yield(%a0 : f32)
} cleanup {
^entry(%a0: f32, %a1: f32):
  omp.yield
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{align}}
  omp.allocate_dir (%p : !llvm.ptr) align(6)
  return
}
