func.func @f() {
  // expected-error @below {{exactly one op}}
  omp.wsloop {
    omp.barrier
    omp.barrier
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{cannot wrap `omp.distribute`}}
  omp.wsloop {
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
  } {omp.composite}
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{needs `omp.composite`}}
  omp.wsloop {
    omp.simd {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{is not combined}}
  omp.simd {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {omp.composite}
  return
}

// -----

func.func @f() {
  omp.simd {
    // expected-error @below {{at least one loop}}
    "omp.loop_nest"() ({
      omp.yield
    }) : () -> ()
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.simd {
    // expected-error @below {{collapses more loops}}
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(2) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.simd {
    // expected-error @below {{more tile sizes}}
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) tiles(2, 2) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{inside a loop wrapper}}
  omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
    omp.yield
  }
  return
}

// -----

omp.private {type = firstprivate} @copied : f32 copy {
^entry(%a0: f32, %a1: f32):
  omp.yield(%a0 : f32)
}
func.func @f(%n: i32, %f: f32) {
  // expected-error @below {{not `firstprivate`}}
  omp.simd private(@copied %f -> %a : f32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{a composite `omp.parallel`}}
  omp.distribute {
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{inside an `omp.workshare`}}
  omp.workshare.loop_wrapper {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{either `inclusive` or `exclusive`}}
      omp.scan
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // expected-error @below {{an `inscan` reduction}}
      omp.scan inclusive(%p : !llvm.ptr)
      omp.yield
    }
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
func.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{`reduction` and `nogroup`}}
  omp.taskloop nogroup reduction(@sum %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{`grainsize` and `num_tasks`}}
  omp.taskloop grainsize(%n : i32) num_tasks(%n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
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
func.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{`reduction` and `in_reduction`}}
  omp.taskloop in_reduction(@sum %p -> %b : !llvm.ptr) reduction(@sum %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{more than one loop}}
  %a = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{more than once}}
  %a = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.unroll_heuristic(%a)
  omp.unroll_heuristic(%a)
  return
}

// -----

func.func @f() {
  // expected-error @below {{stands for no loop}}
  %a = omp.new_cli
  omp.unroll_heuristic(%a)
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one loop}}
  omp.tile <- ()
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  // expected-error @below {{one size for each}}
  omp.tile <- (%a)
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  // expected-error @below {{two handles for each}}
  omp.tile (%b) <- (%a) sizes(%n : i32)
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.barrier
    omp.canonical_loop(%b) %j : i32 in range(%n) {
      omp.terminator
    }
    omp.terminator
  }
  // expected-error @below {{and nothing else}}
  omp.tile <- (%a, %b) sizes(%n, %n : i32, i32)
  return
}

// -----

func.func @f(%n: i32) {
  %a = omp.new_cli
  %b = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.canonical_loop(%b) %j : i32 in range(%i) {
      omp.terminator
    }
    omp.terminator
  }
  // expected-error @below {{no trip count can be}}
  omp.tile <- (%a, %b) sizes(%n, %n : i32, i32)
  return
}
