module {
  func.func @expanded(%arg0: !fir.ref<i32>, %arg1: !fir.ref<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, %arg2: index, %arg3: !fir.field, %arg4: i32, %arg5: !fir.class<!fir.type<base{x:f32}>>, %arg6: !fir.box<!fir.array<?xf32>>, %arg7: !fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, %arg8: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %arg9: !fir.dscope, %arg10: !fir.ref<!fir.array<8xi8>>) {
    %0 = fircg.ext_embox %arg0 : (!fir.ref<i32>) -> !fir.box<i32>
    %1 = fircg.ext_embox %arg1(%arg2) origin %arg2[%arg2, %arg2, %arg2] path %arg3 substr %arg4, %arg4 typeparams %arg4 source_box %arg5 {allocator_idx = 1 : i32} : (!fir.ref<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, index, index, index, index, index, !fir.field, i32, i32, i32, !fir.class<!fir.type<base{x:f32}>>) -> !fir.class<!fir.array<?x!fir.char<1,?>>>
    %2 = fircg.ext_rebox %arg6 : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
    %3 = fircg.ext_rebox %arg7(%arg2) origin %arg2[%arg2, %arg2, %arg2] path %arg4 substr %arg4, %arg4 : (!fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, index, index, index, index, index, i32, i32, i32) -> !fir.box<!fir.array<?x!fir.char<1,?>>>
    %4 = fircg.ext_array_coor %arg6<%arg2> : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<f32>
    %5 = fircg.ext_array_coor %arg1(%arg2) origin %arg2[%arg2, %arg2, %arg2] path %arg4<%arg2> typeparams %arg4 : (!fir.ref<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, index, index, index, index, index, i32, index, i32) -> !fir.ref<!fir.char<1,?>>
    %6 = fircg.ext_declare %arg0 {uniq_name = "a"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fircg.ext_declare %arg8(%arg2) origin %arg2 typeparams %arg4 dummy_scope %arg9 arg 1 storage(%arg10[4]) {uniq_name = "b"} : (!fir.ref<!fir.array<?x!fir.char<1,?>>>, index, index, i32, !fir.dscope, !fir.ref<!fir.array<8xi8>>) -> !fir.ref<!fir.array<?x!fir.char<1,?>>>
    return
  }
}

