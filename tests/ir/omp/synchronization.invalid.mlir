func.func @f() {
  // expected-error @below {{does not name an `omp.critical.declare`}}
  omp.critical(@f) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop ordered(0) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{whose `ordered` is not 0}}
      omp.ordered depend_type(dependsink) depend_vec(%i : i32) {doacross_num_loops = 1}
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop ordered(2) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{must equal the `ordered`}}
      omp.ordered depend_type(dependsink) depend_vec(%i : i32) {doacross_num_loops = 1}
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{with `ordered(0)`}}
      omp.ordered.region {
        omp.terminator
      }
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  // expected-error @below {{this memory order}}
  omp.atomic.read %q = %p memory_order(release) : !llvm.ptr, !llvm.ptr, i32
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{this memory order}}
  omp.atomic.write %p = %n memory_order(acq_rel) : !llvm.ptr, i32
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{the address that it reads}}
  omp.atomic.read %p = %p : !llvm.ptr, !llvm.ptr, i32
  return
}

// -----

func.func @f(%f: f32, %mem: memref<i32>) {
  // expected-error @below {{cannot write f32}}
  omp.atomic.write %mem = %f : memref<i32>, f32
  return
}

// -----

func.func @f(%mem: memref<i32>) {
  // expected-error @below {{cannot read f32}}
  omp.atomic.update %mem : memref<i32> {
  ^entry(%a0: f32):
    omp.yield(%a0 : f32)
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{must yield one value}}
  omp.atomic.update %p : !llvm.ptr {
  ^entry(%a0: f32):
    omp.yield(%n : i32)
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  // expected-error @below {{two atomic ops}}
  omp.atomic.capture {
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr, %q: !llvm.ptr) {
  // expected-error @below {{an update and then a read}}
  omp.atomic.capture {
    omp.atomic.write %p = %n : !llvm.ptr, i32
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr, %q: !llvm.ptr) {
  // expected-error @below {{the same variable}}
  omp.atomic.capture {
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %q = %n : !llvm.ptr, i32
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr, %q: !llvm.ptr) {
  // expected-error @below {{their own `hint`}}
  omp.atomic.capture {
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %p = %n hint(contended) : !llvm.ptr, i32
  }
  return
}
