func.func @f(%n: i32) {
  // expected-error @below {{an `extent` or an `upper_bound`}}
  %0 = omp.map.bounds stride(%n : i32)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{does not name an `omp.declare_mapper`}}
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) mapper(@f) -> !llvm.ptr
  return
}

// -----

func.func @f(%p: !llvm.ptr, %q: !llvm.ptr) {
  // expected-error @below {{result of an `omp.map.info`}}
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
  // expected-error @below {{result of an `omp.map.info`}}
  omp.target_enter_data map_entries(%p : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(delete) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{with `delete`}}
  omp.target_data map_entries(%m : !llvm.ptr) {
    omp.terminator
  }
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

func.func @f(%p: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{with `from` or `delete`}}
  omp.target_enter_data map_entries(%m : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{with `to`}}
  omp.target_exit_data map_entries(%m : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(always, to) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{`close` or `implicit`}}
  omp.target_update map_entries(%m : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{both `to` and `from`}}
  omp.target_update map_entries(%m : !llvm.ptr)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(storage) capture(ByRef) -> !llvm.ptr
  // expected-error @below {{with `to` or `from`}}
  omp.target_update map_entries(%m : !llvm.ptr)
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
