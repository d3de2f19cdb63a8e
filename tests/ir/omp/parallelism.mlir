module {
  omp.private {type = private} @fresh : i32
  omp.declare_reduction @sum : f32 init {
  ^bb0(%arg0: f32):
    omp.yield(%arg0 : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    omp.yield(%arg1 : f32)
  }
  func.func private @copy(!llvm.ptr, !llvm.ptr)
  func.func @constructs(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr, %arg3: !llvm.ptr) {
    omp.parallel {
      omp.terminator
    }
    omp.parallel allocate(%arg0 : i32 -> %arg2 : !llvm.ptr, %arg0 : i32 -> %arg3 : !llvm.ptr) if(%arg1) num_threads(%arg0 : i32) proc_bind(spread) private(@fresh %arg2 -> %arg4 : !llvm.ptr) private_barrier reduction(mod: task, byref @sum %arg2 -> %arg5, @sum %arg3 -> %arg6 : !llvm.ptr, !llvm.ptr) {
      omp.cancel cancellation_construct_type(parallel) if(%arg1)
      omp.cancellation_point cancellation_construct_type(parallel)
      omp.terminator
    }
    omp.teams num_teams( to %arg0 : i32) {
      omp.workdistribute {
        omp.terminator
      }
      omp.terminator
    }
    omp.teams allocate(%arg0 : i32 -> %arg2 : !llvm.ptr) if(%arg1) num_teams(%arg0 : i32 to %arg0 : i32) thread_limit(%arg0 : i32) private(@fresh %arg2 -> %arg4 : !llvm.ptr) reduction(@sum %arg3 -> %arg5 : !llvm.ptr) {
      omp.terminator
    }
    omp.sections allocate(%arg0 : i32 -> %arg2 : !llvm.ptr) nowait reduction(@sum %arg3 -> %arg4 : !llvm.ptr) {
      omp.section {
      ^bb0(%arg5: !llvm.ptr):
        omp.terminator
      }
      omp.terminator
    }
    omp.sections {
      omp.section {
        omp.cancel cancellation_construct_type(sections)
        omp.terminator
      }
      omp.terminator
    }
    omp.single allocate(%arg0 : i32 -> %arg2 : !llvm.ptr) copyprivate(%arg2 -> @copy : !llvm.ptr, %arg3 -> @copy : !llvm.ptr) nowait private(@fresh %arg2 -> %arg4 : !llvm.ptr) {
      omp.terminator
    }
    omp.master {
      omp.terminator
    }
    omp.masked filter(%arg0 : i32) {
      omp.terminator
    }
    omp.workshare nowait {
      omp.workshare.loop_wrapper {
        omp.loop_nest (%arg4) : i32 = (%arg0) to (%arg0) step (%arg0) {
          omp.yield
        }
      }
      omp.terminator
    }
    return
  }
}

