module {
  omp.private {type = private} @fresh : i32
  omp.declare_reduction @sum : f32 init {
  ^bb0(%arg0: f32):
    omp.yield(%arg0 : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    omp.yield(%arg1 : f32)
  }
  func.func @wrappers(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr, %arg3: !llvm.ptr) {
    omp.wsloop allocate(%arg0 : i32 -> %arg2 : !llvm.ptr) linear(%arg2 = %arg0 : !llvm.ptr) nowait order(reproducible:concurrent) schedule(guided = %arg0 : i32, monotonic, simd) private(@fresh %arg2 -> %arg4 : !llvm.ptr) reduction(@sum %arg3 -> %arg5 : !llvm.ptr) {
      omp.loop_nest (%arg6) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.yield
      }
    } {linear_var_types = [i32]}
    omp.wsloop schedule(runtime) {
      omp.loop_nest (%arg4) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.cancel cancellation_construct_type(loop)
        omp.yield
      }
    }
    omp.wsloop schedule(dynamic, none, simd) reduction(mod: inscan, @sum %arg3 -> %arg4 : !llvm.ptr) {
      omp.loop_nest (%arg5) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.scan inclusive(%arg4 : !llvm.ptr)
        omp.yield
      }
    }
    omp.simd reduction(mod: inscan, @sum %arg3 -> %arg4 : !llvm.ptr) {
      omp.loop_nest (%arg5) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.scan exclusive(%arg4 : !llvm.ptr)
        omp.yield
      }
    }
    omp.simd aligned(%arg2 : !llvm.ptr -> 16 : i64, %arg3 : !llvm.ptr -> 64 : i64) if(%arg1) nontemporal(%arg2, %arg3 : !llvm.ptr, !llvm.ptr) order(concurrent) safelen(8) simdlen(4) private(@fresh %arg2 -> %arg4 : !llvm.ptr) {
      omp.loop_nest (%arg5) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.yield
      }
    }
    omp.distribute allocate(%arg0 : i32 -> %arg2 : !llvm.ptr) dist_schedule_static dist_schedule_chunk_size(%arg0 : i32) order(unconstrained:concurrent) private(@fresh %arg2 -> %arg4 : !llvm.ptr) {
      omp.loop_nest (%arg5) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.yield
      }
    }
    omp.loop bind(thread) order(concurrent) private(@fresh %arg2 -> %arg4 : !llvm.ptr) reduction(@sum %arg3 -> %arg5 : !llvm.ptr) {
      omp.loop_nest (%arg6, %arg7) : i32 = (%arg0, %arg0) to (%arg0, %arg0) inclusive step (%arg0, %arg0) collapse(2) tiles(4, 8) {
        omp.yield
      }
    }
    omp.parallel {
      omp.distribute {
        omp.wsloop {
          omp.simd {
            omp.loop_nest (%arg4) : i32 = (%arg0) to (%arg0) step (%arg0) {
              omp.yield
            }
          } {omp.composite}
        } {omp.composite}
      } {omp.composite}
      omp.terminator
    } {omp.composite}
    return
  }
}

