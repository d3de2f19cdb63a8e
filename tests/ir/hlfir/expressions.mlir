module {
  func.func @values(%arg0: !fir.shape<1>, %arg1: !hlfir.expr<?xf32>, %arg2: !fir.class<!fir.type<sized(n:i32){first:i32}>>, %arg3: i32, %arg4: !hlfir.expr<?x!fir.char<1,?>>, %arg5: index, %arg6: !fir.box<!fir.array<?xf32>>, %arg7: i1, %arg8: !hlfir.expr<?x!fir.type<base{x:f32}>>, %arg9: !hlfir.expr<?x3xf32>, %arg10: !fir.shape<2>) {
    %0 = hlfir.elemental %arg0 unordered : (!fir.shape<1>) -> !hlfir.expr<?xf32> {
    ^bb0(%arg11: index):
      %10 = hlfir.apply %arg1, %arg11 : (!hlfir.expr<?xf32>, index) -> f32
      hlfir.yield_element %10 : f32
    }
    %1 = hlfir.elemental %arg0 mold %arg2 typeparams %arg3 : (!fir.shape<1>, !fir.class<!fir.type<sized(n:i32){first:i32}>>, i32) -> !hlfir.expr<?x!fir.type<sized(n:i32){first:i32}>?> {
    ^bb0(%arg11: index):
      hlfir.yield_element %arg2 : !fir.class<!fir.type<sized(n:i32){first:i32}>>
    }
    %2 = hlfir.apply %arg4, %arg5 typeparams %arg5 : (!hlfir.expr<?x!fir.char<1,?>>, index, index) -> !hlfir.expr<!fir.char<1,?>>
    %3 = hlfir.eval_in_mem shape %arg0 : (!fir.shape<1>) -> !hlfir.expr<4xf32> {
    ^bb0(%arg11: !fir.ref<!fir.array<4xf32>>):
      fir.call @fill(%arg11) : (!fir.ref<!fir.array<4xf32>>) -> ()
    }
    %4 = hlfir.eval_in_mem typeparams %arg5 : (index) -> !hlfir.expr<!fir.char<1,?>> {
    ^bb0(%arg11: !fir.ref<!fir.char<1,?>>):
    }
    %5 = hlfir.as_expr %arg6 : (!fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?xf32>
    %6 = hlfir.as_expr %arg6 move %arg7 : (!fir.box<!fir.array<?xf32>>, i1) -> !hlfir.expr<?xf32>
    hlfir.destroy %5 : !hlfir.expr<?xf32>
    hlfir.destroy %arg8 finalize : !hlfir.expr<?x!fir.type<base{x:f32}>>
    %7 = hlfir.no_reassoc %arg6 : !fir.box<!fir.array<?xf32>>
    %8 = hlfir.shape_of %arg9 : (!hlfir.expr<?x3xf32>) -> !fir.shape<2>
    %9 = hlfir.get_extent %arg10 {dim = 1 : index} : (!fir.shape<2>) -> index
    return
  }
  func.func @strings(%arg0: !fir.boxchar<1>, %arg1: !hlfir.expr<!fir.char<1,?>>, %arg2: index, %arg3: !fir.ref<!fir.char<1,3>>, %arg4: !hlfir.expr<?x!fir.char<1,?>>, %arg5: !fir.logical<4>) {
    %0 = hlfir.concat %arg0, %arg1 len %arg2 : (!fir.boxchar<1>, !hlfir.expr<!fir.char<1,?>>, index) -> !hlfir.expr<!fir.char<1,?>>
    %1 = hlfir.char_extremum max, %arg0, %arg3 : (!fir.boxchar<1>, !fir.ref<!fir.char<1,3>>) -> !hlfir.expr<!fir.char<1,?>>
    %2 = hlfir.set_length %arg0 len %arg2 : (!fir.boxchar<1>, index) -> !hlfir.expr<!fir.char<1,?>>
    %3 = hlfir.char_trim %arg0 : (!fir.boxchar<1>) -> !hlfir.expr<!fir.char<1,?>>
    %4 = hlfir.get_length %arg4 : (!hlfir.expr<?x!fir.char<1,?>>) -> index
    %5 = hlfir.cmpchar slt %arg0 %arg1 : (!fir.boxchar<1>, !hlfir.expr<!fir.char<1,?>>) -> i1
    %6 = hlfir.index %arg0 in %arg1 : (!fir.boxchar<1>, !hlfir.expr<!fir.char<1,?>>) -> i32
    %7 = hlfir.index %arg0 in %arg1 back %arg5 : (!fir.boxchar<1>, !hlfir.expr<!fir.char<1,?>>, !fir.logical<4>) -> i64
    return
  }
  func.func @reductions(%arg0: !hlfir.expr<?x!fir.logical<4>>, %arg1: !fir.box<!fir.array<?x?x!fir.logical<4>>>, %arg2: i32, %arg3: !fir.box<!fir.array<?xf32>>, %arg4: !fir.box<!fir.array<?x?xf32>>, %arg5: !hlfir.expr<?x!fir.char<1,?>>, %arg6: i1, %arg7: !fir.logical<4>) {
    %0 = hlfir.all %arg0 : (!hlfir.expr<?x!fir.logical<4>>) -> !fir.logical<4>
    %1 = hlfir.any %arg1 dim %arg2 : (!fir.box<!fir.array<?x?x!fir.logical<4>>>, i32) -> !hlfir.expr<?x!fir.logical<4>>
    %2 = hlfir.count %arg0 dim %arg2 : (!hlfir.expr<?x!fir.logical<4>>, i32) -> i32
    %3 = hlfir.count %arg1 dim %arg2 : (!fir.box<!fir.array<?x?x!fir.logical<4>>>, i32) -> !hlfir.expr<?xi64>
    %4 = hlfir.sum %arg3 {fastmath = #arith.fastmath<reassoc>} : (!fir.box<!fir.array<?xf32>>) -> f32
    %5 = hlfir.product %arg4 dim %arg2 mask %arg1 : (!fir.box<!fir.array<?x?xf32>>, i32, !fir.box<!fir.array<?x?x!fir.logical<4>>>) -> !hlfir.expr<?xf32>
    %6 = hlfir.maxval %arg5 mask %arg6 : (!hlfir.expr<?x!fir.char<1,?>>, i1) -> !hlfir.expr<!fir.char<1,?>>
    %7 = hlfir.minval %arg4 dim %arg2 : (!fir.box<!fir.array<?x?xf32>>, i32) -> !hlfir.expr<?xf32>
    %8 = hlfir.maxloc %arg4 mask %arg7 back %arg6 : (!fir.box<!fir.array<?x?xf32>>, !fir.logical<4>, i1) -> !hlfir.expr<2xi32>
    %9 = hlfir.minloc %arg3 dim %arg2 : (!fir.box<!fir.array<?xf32>>, i32) -> i32
    %10 = hlfir.minloc %arg4 dim %arg2 : (!fir.box<!fir.array<?x?xf32>>, i32) -> !hlfir.expr<?xi32>
    return
  }
  func.func @transformations(%arg0: !fir.box<!fir.array<?xf32>>, %arg1: !hlfir.expr<3xf32>, %arg2: !hlfir.expr<2x3xf32>, %arg3: !hlfir.expr<3x4xf32>, %arg4: !hlfir.expr<?x!fir.logical<4>>, %arg5: !fir.box<!fir.array<?x?x!fir.logical<4>>>, %arg6: !hlfir.expr<3x2xf32>, %arg7: i32, %arg8: !hlfir.expr<?xi32>, %arg9: !hlfir.expr<2xi32>, %arg10: !fir.box<!fir.array<?x?xf32>>, %arg11: !fir.ref<!fir.array<2xi64>>) {
    %0 = hlfir.dot_product %arg0 %arg1 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<3xf32>) -> f32
    %1 = hlfir.matmul %arg2 %arg3 : (!hlfir.expr<2x3xf32>, !hlfir.expr<3x4xf32>) -> !hlfir.expr<2x4xf32>
    %2 = hlfir.matmul %arg4 %arg5 : (!hlfir.expr<?x!fir.logical<4>>, !fir.box<!fir.array<?x?x!fir.logical<4>>>) -> !hlfir.expr<?x!fir.logical<4>>
    %3 = hlfir.matmul %arg2 %arg1 : (!hlfir.expr<2x3xf32>, !hlfir.expr<3xf32>) -> !hlfir.expr<2xf32>
    %4 = hlfir.matmul_transpose %arg3 %arg1 : (!hlfir.expr<3x4xf32>, !hlfir.expr<3xf32>) -> !hlfir.expr<4xf32>
    %5 = hlfir.matmul_transpose %arg3 %arg6 : (!hlfir.expr<3x4xf32>, !hlfir.expr<3x2xf32>) -> !hlfir.expr<4x2xf32>
    %6 = hlfir.transpose %arg2 : (!hlfir.expr<2x3xf32>) -> !hlfir.expr<3x2xf32>
    %7 = hlfir.cshift %arg0 %arg7 : (!fir.box<!fir.array<?xf32>>, i32) -> !hlfir.expr<?xf32>
    %8 = hlfir.cshift %arg2 %arg8 dim %arg7 : (!hlfir.expr<2x3xf32>, !hlfir.expr<?xi32>, i32) -> !hlfir.expr<2x3xf32>
    %9 = hlfir.eoshift %arg0 %arg7 : (!fir.box<!fir.array<?xf32>>, i32) -> !hlfir.expr<?xf32>
    %10 = hlfir.eoshift %arg2 %arg8 boundary %arg0 dim %arg7 : (!hlfir.expr<2x3xf32>, !hlfir.expr<?xi32>, !fir.box<!fir.array<?xf32>>, i32) -> !hlfir.expr<2x3xf32>
    %11 = hlfir.reshape %arg0 %arg9 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<2xi32>) -> !hlfir.expr<?x?xf32>
    %12 = hlfir.reshape %arg0 %arg9 pad %arg10 order %arg11 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<2xi32>, !fir.box<!fir.array<?x?xf32>>, !fir.ref<!fir.array<2xi64>>) -> !hlfir.expr<?x?xf32>
    return
  }
}

