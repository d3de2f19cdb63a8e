func.func @f(%n: i32) {
  // expected-error @below {{an `extent` or an `upper_bound`}}
  %0 = omp.map.bounds stride(%n : i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  // expected-error @below {{members}}
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) members(%q : [0] : !llvm.ptr) -> !llvm.ptr
  return
}

// -----

func.func @f() {
  omp.parallel {
    // expected-error @below {{directly inside an `omp.declare_mapper`}}
    omp.declare_mapper.info
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{map_vars}}
  omp.target_enter_data map_entries(%p : !llvm.ptr)
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs `map_entries`}}
  omp.target_data {
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{one entry for each private}}
  omp.target {
    omp.terminator
  } {private_maps = array<i64: 0>}
  return
}

// -----

func.func @f() {
  // expected-error @below {{more than one `omp.teams`}}
  omp.target {
    omp.teams {
      omp.terminator
    }
    omp.teams {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`arith.addi` uses a `host_eval` value}}
  omp.target host_eval(%n -> %e : i32) {
    %0 = arith.addi %e, %e : i32
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`omp.parallel` uses a `host_eval` value}}
  omp.target host_eval(%n -> %e : i32) {
    omp.parallel num_threads(%e : i32) {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`omp.loop_nest` uses a `host_eval` value}}
  omp.target host_eval(%n -> %e : i32) {
    omp.barrier
    omp.teams {
      omp.distribute {
        omp.loop_nest (%i) : i32 = (%e) to (%e) step (%e) {
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`omp.loop_nest` uses a `host_eval` value}}
  omp.target host_eval(%n -> %e : i32) {
    cf.br ^again
  ^again:
    omp.teams {
      omp.distribute {
        omp.loop_nest (%i) : i32 = (%e) to (%e) step (%e) {
          omp.yield
        }
      }
      omp.terminator
    }
    cf.br ^again
  }
  return
}
