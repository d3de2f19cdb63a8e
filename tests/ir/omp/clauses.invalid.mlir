func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{one allocator for each}}
  "omp.parallel"(%p) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0>}> ({
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{an argument for each variable}}
  "omp.single"(%p) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, private_syms = [@fresh]}> ({}) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{one symbol for each variable}}
  "omp.parallel"(%p) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 1, 0>}> ({
  ^entry(%a: !llvm.ptr):
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{does not name an `omp.private`}}
  omp.parallel private(@f %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

omp.private {type = private} @fresh : f32 init {
^entry(%a0: f32, %a1: f32):
  omp.yield(%a0 : f32)
}
func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{works on f32}}
  omp.parallel private(@fresh %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{one function for each variable}}
  "omp.single"(%p) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{must name a `func.func`}}
  omp.single copyprivate(%p -> @missing : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{two arguments of its variable's type}}
  omp.single copyprivate(%p -> @f : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{no variables for them}}
  omp.parallel {
    omp.terminator
  } {reduction_syms = [@sum]}
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{one reduction symbol for each}}
  "omp.parallel"(%p) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1>}> ({
  ^entry(%a: !llvm.ptr):
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{one `byref` flag}}
  "omp.parallel"(%p) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1>, reduction_byref = array<i1>, reduction_syms = [@sum]}> ({
  ^entry(%a: !llvm.ptr):
    omp.terminator
  }) : (!llvm.ptr) -> ()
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
  // expected-error @below {{the same variable twice}}
  omp.teams reduction(@sum %p -> %a, @sum %p -> %b : !llvm.ptr, !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{does not name an `omp.declare_reduction`}}
  omp.taskgroup task_reduction(@f %p -> %a : !llvm.ptr) {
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
} atomic {
^entry(%a0: !llvm.ptr, %a1: !llvm.ptr):
  omp.yield
}
func.func @f(%mem: memref<i32>) {
  // expected-error @below {{accumulates in !llvm.ptr}}
  omp.task in_reduction(@sum %mem -> %a : memref<i32>) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%n: i32, %k: i64) {
  // expected-error @below {{upper bound of the same type}}
  omp.teams num_teams(%n : i32 to %k : i64) {
    omp.terminator
  }
  return
}

// -----

// expected-error @below {{`uncontended` and `contended`}}
omp.critical.declare @lock hint(contended, uncontended)

// -----

// expected-error @below {{`nonspeculative` and `speculative`}}
omp.critical.declare @lock hint(speculative, nonspeculative)

// -----

func.func @f(%n: i32) {
  // expected-error @below {{one alignment for each}}
  omp.simd {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {alignments = [8]}
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{alignments}}
  omp.simd aligned(%p : !llvm.ptr -> 0) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{`aligned` lists the same}}
  omp.simd aligned(%p : !llvm.ptr -> 8, %p : !llvm.ptr -> 8) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{`nontemporal` lists the same}}
  omp.simd nontemporal(%p, %p : !llvm.ptr, !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{greater than `safelen`}}
  omp.simd safelen(2) simdlen(4) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{needs `dist_schedule_static`}}
  omp.distribute dist_schedule_chunk_size(%n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @below {{one type for each `linear`}}
  omp.wsloop linear(%p = %n : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  } {linear_var_types = []}
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{has a chunk size}}
  omp.wsloop schedule(auto = %n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{says `simd` twice}}
  omp.wsloop schedule(static, simd, simd) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{one kind for each}}
  "omp.task"(%p) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0, 0, 0, 0>}> ({
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @sizes_that_contradict_the_clauses(%flag: i1) {
  // expected-error @below {{`operandSegmentSizes` contradicts the rest of the text}}
  omp.target_update if(%flag) {operandSegmentSizes = array<i32: 1, 0, 0, 0>}
  return
}
