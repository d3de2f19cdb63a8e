module {
  omp.critical.declare @lock hint(contended, speculative)
  omp.critical.declare @plain
  func.func @waits(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr, %arg3: !llvm.ptr) {
    omp.barrier
    omp.flush
    omp.flush(%arg2, %arg3 : !llvm.ptr, !llvm.ptr)
    omp.critical {
      omp.terminator
    }
    omp.critical(@lock) {
      omp.terminator
    }
    omp.wsloop ordered(0) {
      omp.loop_nest (%arg4) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.ordered.region {
          omp.terminator
        }
        omp.yield
      }
    }
    omp.simd {
      omp.loop_nest (%arg4) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.ordered.region par_level_simd {
          omp.terminator
        }
        omp.yield
      }
    }
    omp.wsloop ordered(1) {
      omp.loop_nest (%arg4) : i32 = (%arg0) to (%arg0) step (%arg0) {
        omp.ordered depend_type(dependsink) depend_vec(%arg4 : i32) {doacross_num_loops = 1 : i64}
        omp.yield
      }
    }
    return
  }
  func.func @atomics(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: memref<i32>) {
    omp.atomic.read %arg3 = %arg2 hint(uncontended) memory_order(acquire) : !llvm.ptr, !llvm.ptr, f32
    omp.atomic.write %arg4 = %arg0 memory_order(release) : memref<i32>, i32
    omp.atomic.update hint(nonspeculative) memory_order(relaxed) %arg2 : !llvm.ptr {
    ^bb0(%arg5: i32):
      omp.yield(%arg5 : i32)
    } {atomic_control = #omp.atomic_control<fine_grained_memory = true>}
    omp.atomic.capture memory_order(seq_cst) {
      omp.atomic.update %arg2 : !llvm.ptr {
      ^bb0(%arg5: i32):
        omp.yield(%arg5 : i32)
      }
      omp.atomic.read %arg3 = %arg2 : !llvm.ptr, !llvm.ptr, i32
    }
    omp.atomic.capture {
      omp.atomic.read %arg3 = %arg2 : !llvm.ptr, !llvm.ptr, i32
      omp.atomic.write %arg2 = %arg0 : !llvm.ptr, i32
    }
    return
  }
}

