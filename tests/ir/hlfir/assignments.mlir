module {
  func.func @plain(%arg0: i32, %arg1: !fir.ref<i32>, %arg2: !hlfir.expr<?xf32>, %arg3: !fir.box<!fir.array<?xf32>>, %arg4: !fir.boxchar<1>, %arg5: !fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>) {
    hlfir.assign %arg0 to %arg1 : i32, !fir.ref<i32>
    hlfir.assign %arg2 to %arg3 temporary_lhs : !hlfir.expr<?xf32>, !fir.box<!fir.array<?xf32>>
    hlfir.assign %arg4 to %arg5 realloc keep_lhs_len : !fir.boxchar<1>, !fir.ref<!fir.box<!fir.heap<!fir.char<1,?>>>>
    return
  }
  func.func @regions(%arg0: !hlfir.expr<?xf32>, %arg1: !fir.shape<1>, %arg2: !fir.class<!fir.type<sized(n:i32){first:i32}>>, %arg3: i32, %arg4: !fir.ref<f32>) {
    hlfir.region_assign {
      hlfir.yield %arg0 : !hlfir.expr<?xf32> cleanup {
        hlfir.destroy %arg0 : !hlfir.expr<?xf32>
      }
    } to {
      hlfir.elemental_addr %arg1 mold %arg2 typeparams %arg3 unordered : !fir.shape<1>, !fir.class<!fir.type<sized(n:i32){first:i32}>>, i32 {
      ^bb0(%arg5: index):
        hlfir.yield %arg4 : !fir.ref<f32> 
      } cleanup {
        fir.call @release() : () -> ()
      }
    } user_defined_assign  (%arg5: f32) to (%arg6: !fir.ref<f32>) {
      fir.store %arg5 to %arg6 : !fir.ref<f32>
    }
    return
  }
  func.func @forall(%arg0: i32, %arg1: index, %arg2: i1, %arg3: !fir.ref<i32>) {
    hlfir.forall lb {
      hlfir.yield %arg0 : i32 
    } ub {
      hlfir.yield %arg0 : i32 
    }  (%arg4: i32) {
      %0 = hlfir.forall_index "k" %arg4 : (i32) -> !fir.ref<i32>
      hlfir.forall {note} lb {
        hlfir.yield %arg1 : index 
      } ub {
        hlfir.yield %arg1 : index 
      } step {
        hlfir.yield %arg1 : index 
      }  (%arg5: index) {
        hlfir.forall_mask {
          hlfir.yield %arg2 : i1 
        } do {
          hlfir.region_assign {
            hlfir.yield %arg0 : i32 
          } to {
            hlfir.yield %arg3 : !fir.ref<i32> 
          }
        }
      }
    }
    return
  }
  func.func @where(%arg0: !hlfir.expr<?x!fir.logical<4>>, %arg1: f32, %arg2: !fir.shape<1>, %arg3: !fir.ref<f32>, %arg4: !fir.box<!fir.array<?x!fir.logical<4>>>) {
    hlfir.where {
      hlfir.yield %arg0 : !hlfir.expr<?x!fir.logical<4>> 
    } {note} do {
      hlfir.region_assign {
        %0 = hlfir.exactly_once : f32 {
          hlfir.yield %arg1 : f32 
        }
        hlfir.yield %0 : f32 
      } to {
        hlfir.elemental_addr %arg2 : !fir.shape<1> {
        ^bb0(%arg5: index):
          hlfir.yield %arg3 : !fir.ref<f32> 
        } 
      }
      hlfir.elsewhere mask {
        hlfir.yield %arg4 : !fir.box<!fir.array<?x!fir.logical<4>>> 
      } do {
        hlfir.elsewhere do {
        }
      }
    }
    return
  }
}

