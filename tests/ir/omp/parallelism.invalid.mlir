func.func @f() {
  omp.parallel {
    // expected-error @below {{must be directly inside `omp.atomic.update`}}
    omp.yield
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{the only directive}}
  omp.parallel {
    omp.barrier
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  } {omp.composite}
  return
}

// -----

func.func @f() {
  // expected-error @below {{exactly when it holds}}
  omp.parallel {
    omp.terminator
  } {omp.composite}
  return
}

// -----

func.func @f() {
  omp.parallel {
    // expected-error @below {{outside all directives}}
    omp.teams {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{only `omp.section` ops}}
  omp.sections {
    omp.barrier
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{directly inside an `omp.sections`}}
  omp.section {
    omp.terminator
  }
  return
}

// -----

omp.declare_reduction @sum : f32 init {
^entry(%a0: f32):
  omp.yield(%a0 : f32)
} combiner {
^entry(%a0: f32, %a1: f32):
  omp.yield(%a0 : f32)
}
func.func @f(%p: !llvm.ptr) {
  omp.sections reduction(@sum %p -> %a : !llvm.ptr) {
    // expected-error @below {{that the `omp.sections` binds}}
    omp.section {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{directly inside an `omp.teams`}}
  omp.workdistribute {
    omp.terminator
  }
  return
}

// -----

func.func @f(%c: i1) {
  omp.teams {
    // expected-error @below {{one exit}}
    omp.workdistribute {
      cf.cond_br %c, ^a, ^b
    ^a:
      omp.terminator
    ^b:
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.teams {
    // expected-error @below {{cannot hold an `omp.barrier`}}
    omp.workdistribute {
      omp.barrier
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be an `omp.parallel`}}
  omp.cancel cancellation_construct_type(parallel)
  return
}

// -----

func.func @f() {
  omp.parallel {
    // expected-error @below {{the loop of an `omp.wsloop`}}
    omp.cancel cancellation_construct_type(loop)
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.parallel {
    // expected-error @below {{must be an `omp.section`}}
    omp.cancellation_point cancellation_construct_type(sections)
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  omp.parallel {
    // expected-error @below {{must be an `omp.task`}}
    omp.cancel cancellation_construct_type(taskgroup)
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{has `nowait`}}
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop ordered(0) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{has `ordered`}}
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}
