module {
  omp.private {type = private} @fresh : i32
  omp.declare_reduction @sum : f32 init {
  ^bb0(%arg0: f32):
    omp.yield(%arg0 : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    omp.yield(%arg1 : f32)
  }
  func.func @tasks(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr, %arg3: !llvm.ptr) {
    omp.task allocate(%arg0 : i32 -> %arg2 : !llvm.ptr) depend(taskdependin -> %arg2 : !llvm.ptr, taskdependmutexinoutset -> %arg3 : !llvm.ptr) final(%arg1) if(%arg1) mergeable priority(%arg0 : i32) untied detach(%arg3 : !llvm.ptr) in_reduction(@sum %arg2 -> %arg4 : !llvm.ptr) private(@fresh %arg2 -> %arg5 : !llvm.ptr) {
      omp.taskyield
      omp.cancel cancellation_construct_type(taskgroup)
      omp.terminator
    }
    omp.taskgroup allocate(%arg0 : i32 -> %arg2 : !llvm.ptr) task_reduction(byref @sum %arg2 -> %arg4 : !llvm.ptr) {
      omp.terminator
    }
    omp.taskloop final(%arg1) grainsize(strict, %arg0: i32) if(%arg1) mergeable priority(%arg0 : i32) untied in_reduction(@sum %arg2 -> %arg4 : !llvm.ptr) private(@fresh %arg2 -> %arg5 : !llvm.ptr) reduction(@sum %arg3 -> %arg6 : !llvm.ptr) {
      omp.loop_nest (%arg7) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.yield
      }
    }
    omp.taskloop nogroup num_tasks(%arg0: i32) {
      omp.simd {
        omp.loop_nest (%arg4) : i32 = (%arg0) to (%arg0) step (%arg0) {
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.taskwait
    omp.taskwait depend(taskdependinout -> %arg2 : !llvm.ptr) nowait
    return
  }
}

