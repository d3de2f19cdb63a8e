module {
  func.func @paths(%arg0: !fir.ref<!fir.type<t(l:i32){a:i32,r:!fir.array<2xf32>}>>, %arg1: !fir.ref<!fir.array<2x2x!fir.type<t(l:i32){a:i32,r:!fir.array<2xf32>}>>>, %arg2: !fir.ref<!fir.char<1,?>>, %arg3: index) {
    %0 = fir.field_index r, !fir.type<t(l:i32){a:i32,r:!fir.array<2xf32>}>
    %1 = fir.len_param_index l, !fir.type<t(l:i32){a:i32,r:!fir.array<2xf32>}>
    %2 = fir.coordinate_of %arg0, %1, %arg3 : (!fir.ref<!fir.type<t(l:i32){a:i32,r:!fir.array<2xf32>}>>, !fir.len, index) -> !fir.ref<i32>
    %3 = fir.coordinate_of %arg1, %arg3, %arg3, %1 : (!fir.ref<!fir.array<2x2x!fir.type<t(l:i32){a:i32,r:!fir.array<2xf32>}>>>, index, index, !fir.len) -> !fir.ref<i32>
    %4 = fir.coordinate_of %arg1, %arg3, %arg3, %0, %arg3 : (!fir.ref<!fir.array<2x2x!fir.type<t(l:i32){a:i32,r:!fir.array<2xf32>}>>>, index, index, !fir.field, index) -> !fir.ref<f32>
    return
  }
}

