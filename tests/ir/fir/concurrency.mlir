module {
  fir.local {type = local} @bare : i32
  fir.local {type = local_init} @full : !fir.box<!fir.array<?xf32>> init {
  ^bb0(%arg0: !fir.box<!fir.array<?xf32>>, %arg1: !fir.box<!fir.array<?xf32>>):
    cf.br ^bb1
  ^bb1:  // pred: ^bb0
    fir.yield(%arg1 : !fir.box<!fir.array<?xf32>>)
  } copy {
  ^bb0(%arg0: !fir.box<!fir.array<?xf32>>, %arg1: !fir.box<!fir.array<?xf32>>):
    fir.yield(%arg1 : !fir.box<!fir.array<?xf32>>)
  } dealloc {
  ^bb0(%arg0: !fir.box<!fir.array<?xf32>>):
    fir.yield
  }
  fir.declare_reduction @by_value : i32 init {
  ^bb0(%arg0: i32):
    fir.yield(%arg0 : i32)
  } combiner {
  ^bb0(%arg0: i32, %arg1: i32):
    fir.yield(%arg0 : i32)
  }
  fir.declare_reduction @by_address : !fir.ref<i32> attributes {byref_element_type = i32} alloc {
    %0 = fir.alloca i32
    fir.yield(%0 : !fir.ref<i32>)
  } init {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    fir.yield(%arg1 : !fir.ref<i32>)
  } combiner {
  ^bb0(%arg0: !fir.ref<i32>, %arg1: !fir.ref<i32>):
    fir.yield(%arg0 : !fir.ref<i32>)
  } atomic {
  ^bb0(%arg0: !fir.llvm_ptr<!fir.ref<i32>>, %arg1: !fir.llvm_ptr<!fir.ref<i32>>):
    fir.yield
  } cleanup {
  ^bb0(%arg0: !fir.ref<i32>):
    fir.yield
  } data_ptr_ptr {
  ^bb0(%arg0: !fir.ref<i32>):
    fir.yield(%arg0 : !fir.ref<i32>)
  }
  func.func @loops(%arg0: index, %arg1: !fir.ref<i32>, %arg2: !fir.box<!fir.array<?xf32>>, %arg3: i32) {
    fir.do_concurrent {
      fir.do_concurrent.loop (%arg4) = (%arg0) to (%arg0) step (%arg0) {
      }
    }
    fir.do_concurrent {
      %0 = fir.alloca i32
      fir.do_concurrent.loop (%arg4, %arg5) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) local(@bare %arg1 -> %arg6, @full %arg2 -> %arg7 : !fir.ref<i32>, !fir.box<!fir.array<?xf32>>) reduce(byref @by_address #fir.reduce_attr<add> %arg1 -> %arg8, @by_value #fir.reduce_attr<min> %arg1 -> %arg9 : !fir.ref<i32>, !fir.ref<i32>) {
        fir.store %arg3 to %arg6 : !fir.ref<i32>
      } {note}
    }
    return
  }
}

