module attributes {omp.flags = #omp.flags<debug_kind = 1, no_gpu_lib = true, openmp_device_version = 52>, omp.host_ir_filepath = "host.bc", omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires unified_address|dynamic_allocators>, omp.target_triples = ["nvptx64"], omp.version = #omp.version<version = 52>} {
  func.func private @on_device() attributes {omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (enter), automap = false>}
  omp.private {type = private} @fresh : i32
  omp.declare_reduction @sum : f32 init {
  ^bb0(%arg0: f32):
    omp.yield(%arg0 : f32)
  } combiner {
  ^bb0(%arg0: f32, %arg1: f32):
    omp.yield(%arg1 : f32)
  }
  omp.declare_mapper @whole : i32 {
  ^bb0(%arg0: !llvm.ptr):
    %0 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
    omp.declare_mapper.info map_entries(%0 : !llvm.ptr)
  }
  func.func @maps(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr, %arg3: !llvm.ptr, %arg4: index) {
    %0 = omp.map.bounds lower_bound(%arg0 : i32) upper_bound(%arg0 : i32) extent(%arg4 : index) stride(%arg0 : i32) start_idx(%arg0 : i32) {stride_in_bytes = true}
    %1 = omp.map.info var_ptr(%arg2 : !llvm.ptr, i32) map_clauses(to) capture(ByCopy) -> !llvm.ptr
    %2 = omp.map.info var_ptr(%arg3 : !llvm.ptr, i32) map_clauses(present, from) capture(This) -> !llvm.ptr
    %3 = omp.map.info var_ptr(%arg2 : !llvm.ptr, i32) map_clauses(none) capture(VLAType) -> !llvm.ptr
    %4 = omp.map.info var_ptr(%arg2 : !llvm.ptr, i32) map_clauses(always, implicit, ompx_hold, close, present, tofrom, delete, return_param, storage, private, literal, attach, attach_always, attach_none, attach_auto, ref_ptr, ref_ptee, ref_ptr_ptee, is_device_ptr) capture(ByRef) var_ptr_ptr(%arg3 : !llvm.ptr) mapper(@whole) members(%1, %2 : [0, 1], [2] : !llvm.ptr, !llvm.ptr) bounds(%0, %0) -> !llvm.ptr {name = "x", partial_map = true}
    omp.target_enter_data depend(taskdependout -> %arg2 : !llvm.ptr) device(%arg0 : i32) if(%arg1) map_entries(%1 : !llvm.ptr) nowait
    omp.target_update map_entries(%1, %2 : !llvm.ptr, !llvm.ptr)
    omp.target_exit_data map_entries(%2, %3 : !llvm.ptr, !llvm.ptr)
    omp.target_data device(%arg0 : i32) if(%arg1) map_entries(%1 : !llvm.ptr) use_device_addr(%2 -> %arg5 : !llvm.ptr) use_device_ptr(%3 -> %arg6 : !llvm.ptr) {
      omp.terminator
    }
    omp.target allocate(%arg0 : i32 -> %arg2 : !llvm.ptr) ompx_bare depend(taskdependinoutset -> %arg2 : !llvm.ptr) device(%arg0 : i32) if(%arg1) is_device_ptr(%arg3 : !llvm.ptr) nowait thread_limit(%arg0 : i32) has_device_addr(%2 -> %arg5 : !llvm.ptr) in_reduction(@sum %arg2 -> %arg6 : !llvm.ptr) map_entries(%1 -> %arg7 : !llvm.ptr) private(@fresh %arg2 -> %arg8 [map_idx=0], @fresh %arg3 -> %arg9 : !llvm.ptr, !llvm.ptr) {
      omp.terminator
    }
    %5 = omp.target_allocmem %arg0 : i32, f64
    %6 = omp.target_allocmem %arg0 : i32, f64(%arg0 : i32), %arg4, %arg4 {uniq_name = "buffer"}
    omp.target_freemem %arg0, %5 : i32, i64
    return
  }
  func.func @kernels(%arg0: i32) {
    omp.target host_eval(%arg0 -> %arg1 : i32) {
      omp.teams num_teams( to %arg1 : i32) thread_limit(%arg1 : i32) {
        omp.parallel num_threads(%arg1 : i32) {
          omp.distribute {
            omp.wsloop {
              omp.loop_nest (%arg2) : i32 = (%arg1) to (%arg1) step (%arg1) {
                omp.yield
              }
            } {omp.composite}
          } {omp.composite}
          omp.terminator
        } {omp.composite}
        omp.terminator
      }
      omp.terminator
    }
    omp.target host_eval(%arg0 -> %arg1 : i32) {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      omp.teams {
        omp.distribute {
          omp.loop_nest (%arg2) : i32 = (%arg1) to (%arg1) step (%arg1) {
            omp.yield
          }
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.target host_eval(%arg0 -> %arg1 : i32) {
      omp.teams {
        omp.loop {
          omp.loop_nest (%arg2) : i32 = (%arg1) to (%arg1) step (%arg1) {
            omp.yield
          }
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.target host_eval(%arg0 -> %arg1 : i32) {
      %c1_i32 = arith.constant 1 : i32
      omp.parallel num_threads(%arg1 : i32) {
        omp.wsloop {
          omp.loop_nest (%arg2) : i32 = (%c1_i32) to (%c1_i32) step (%c1_i32) {
            omp.yield
          }
        }
        omp.terminator
      }
      omp.terminator
    }
    return
  }
}

