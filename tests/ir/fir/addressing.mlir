module {
  func.func @shapes(%arg0: index, %arg1: i32, %arg2: !fir.field) {
    %0 = fir.shape %arg0, %arg1 : (index, i32) -> !fir.shape<2>
    %1 = fir.shift %arg0 : (index) -> !fir.shift<1>
    %2 = fir.shape_shift %arg0, %arg0 : (index, index) -> !fir.shapeshift<1>
    %3 = fir.slice %arg0, %arg0, %arg0 : (index, index, index) -> !fir.slice<1>
    %4 = fir.slice %arg0, %arg0, %arg0 path %arg2 substr %arg1, %arg1 : (index, index, index, !fir.field, i32, i32) -> !fir.slice<1>
    %5 = fir.field_index x, !fir.type<base{x:f32}>
    %6 = fir.len_param_index n, !fir.type<sized(n:i32){first:i32}>
    return
  }
  func.func @coordinates(%arg0: !fir.ref<!fir.array<?x?xf32>>, %arg1: !fir.shape<2>, %arg2: index, %arg3: !fir.box<!fir.array<?x?xf32>>, %arg4: !fir.shift<2>, %arg5: !fir.slice<2>, %arg6: i32, %arg7: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %arg8: !fir.shapeshift<1>, %arg9: !fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>, %arg10: !fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, %arg11: !fir.ref<!fir.array<3x?xcomplex<f32>>>, %arg12: !fir.ref<tuple<i32, !fir.ref<i8>>>, %arg13: !fir.ref<!fir.char<1,8>>) {
    %0 = fir.array_coor %arg0(%arg1) %arg2, %arg2 : (!fir.ref<!fir.array<?x?xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
    %1 = fir.array_coor %arg3(%arg4) [%arg5] %arg2, %arg6 : (!fir.box<!fir.array<?x?xf32>>, !fir.shift<2>, !fir.slice<2>, index, i32) -> !fir.ref<f32>
    %2 = fir.array_coor %arg7(%arg8) %arg2 typeparams %arg6 : (!fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.shapeshift<1>, index, i32) -> !fir.ref<!fir.char<1,?>>
    %3 = fir.coordinate_of %arg9, x : (!fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>) -> !fir.ref<f32>
    %4 = fir.coordinate_of %arg10, %arg2, tags, %arg6 {note} : (!fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, index, i32) -> !fir.ref<i32>
    %5 = fir.coordinate_of %arg11, %arg2, %arg2, %arg6 : (!fir.ref<!fir.array<3x?xcomplex<f32>>>, index, index, i32) -> !fir.ref<f32>
    %6 = fir.coordinate_of %arg12, %arg6 : (!fir.ref<tuple<i32, !fir.ref<i8>>>, i32) -> !fir.llvm_ptr<!fir.ref<i8>>
    %7 = fir.coordinate_of %arg13, %arg2 : (!fir.ref<!fir.char<1,8>>, index) -> !fir.ref<!fir.char<1>>
    return
  }
  func.func @array_values(%arg0: !fir.ref<!fir.array<?x?xf32>>, %arg1: !fir.shape<2>, %arg2: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %arg3: !fir.shape<1>, %arg4: !fir.slice<1>, %arg5: index, %arg6: !fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>) {
    %0 = fir.array_load %arg0(%arg1) : (!fir.ref<!fir.array<?x?xf32>>, !fir.shape<2>) -> !fir.array<?x?xf32>
    %1 = fir.array_load %arg2(%arg3) [%arg4] typeparams %arg5 : (!fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.shape<1>, !fir.slice<1>, index) -> !fir.array<?x!fir.char<1,?>>
    %2 = fir.array_load %arg6 : (!fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>) -> !fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>
    %3 = fir.field_index x, !fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>
    %4 = fir.array_fetch %0, %arg5, %arg5 : (!fir.array<?x?xf32>, index, index) -> f32
    %5 = fir.array_fetch %1, %arg5 typeparams %arg5 : (!fir.array<?x!fir.char<1,?>>, index, index) -> !fir.ref<!fir.char<1,?>>
    %6 = fir.array_fetch %2, %arg5, %3 : (!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>, index, !fir.field) -> f32
    %7 = fir.array_update %0, %4, %arg5, %arg5 : (!fir.array<?x?xf32>, f32, index, index) -> !fir.array<?x?xf32>
    %8 = fir.array_access %1, %arg5 typeparams %arg5 : (!fir.array<?x!fir.char<1,?>>, index, index) -> !fir.ref<!fir.char<1,?>>
    %9 = fir.array_amend %1, %8 : (!fir.array<?x!fir.char<1,?>>, !fir.ref<!fir.char<1,?>>) -> !fir.array<?x!fir.char<1,?>>
    %10:2 = fir.array_modify %0, %arg5, %arg5 : (!fir.array<?x?xf32>, index, index) -> (!fir.ref<f32>, !fir.array<?x?xf32>)
    fir.array_merge_store %0, %7 to %arg0 : !fir.array<?x?xf32>, !fir.array<?x?xf32>, !fir.ref<!fir.array<?x?xf32>>
    fir.array_merge_store %1, %9 to %arg2[%arg4] typeparams %arg5 : !fir.array<?x!fir.char<1,?>>, !fir.array<?x!fir.char<1,?>>, !fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.slice<1>, index
    %11 = fir.slice %arg5, %arg5, %arg5 path %3 : (index, index, index, !fir.field) -> !fir.slice<1>
    %12 = fir.array_load %arg6 [%11] : (!fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, !fir.slice<1>) -> !fir.array<?xf32>
    fir.array_merge_store %12, %12 to %arg6[%11] : !fir.array<?xf32>, !fir.array<?xf32>, !fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, !fir.slice<1>
    return
  }
}

