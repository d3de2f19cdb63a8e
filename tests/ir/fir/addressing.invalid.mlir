func.func @f(%v0: index) {
  // expected-error @below {{`result` must be `!fir.shape<len(extents)>`, but is `!fir.shape<2>`}}
  %0 = fir.shape %v0 : (index) -> !fir.shape<2>
  return
}

// -----

func.func @f(%v0: index) {
  // expected-error @below {{`result` must be `!fir.shift<len(origins)>`, but is `!fir.shift<2>`}}
  %0 = fir.shift %v0 : (index) -> !fir.shift<2>
  return
}

// -----

func.func @f(%v0: index) {
  // expected-error @below {{takes 2 values for each of 1 to 16 dimensions, not 3 in all}}
  %0 = fir.shape_shift %v0, %v0, %v0 : (index, index, index) -> !fir.shapeshift<1>
  return
}

// -----

func.func @f(%v0: index) {
  // expected-error @below {{takes 3 values for each of 1 to 16 dimensions, not 2 in all}}
  %0 = fir.slice %v0, %v0 : (index, index) -> !fir.slice<0>
  return
}

// -----

func.func @f(%v0: !fir.ref<f32>, %v1: index) {
  // expected-error @below {{!fir.ref<f32> does not refer to an array}}
  %0 = fir.array_coor %v0 %v1 : (!fir.ref<f32>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?xf32>>, %v1: !fir.shift<1>, %v2: index) {
  // expected-error @below {{lower bounds alone need a descriptor}}
  %0 = fir.array_coor %v0(%v1) %v2 : (!fir.ref<!fir.array<?xf32>>, !fir.shift<1>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?xf32>>, %v1: !fir.shape<2>, %v2: index) {
  // expected-error @below {{!fir.shape<2> does not have the rank of !fir.array<?xf32>}}
  %0 = fir.array_coor %v0(%v1) %v2, %v2 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<2>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !fir.slice<2>, %v2: index) {
  // expected-error @below {{!fir.slice<2> does not have the rank of !fir.array<?xf32>}}
  %0 = fir.array_coor %v0 [%v1] %v2 : (!fir.box<!fir.array<?xf32>>, !fir.slice<2>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?xf32>>, %v1: !fir.shape<1>, %v2: index) {
  // expected-error @below {{takes one index for each dimension of !fir.shape<1>}}
  %0 = fir.array_coor %v0(%v1) %v2, %v2 : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?x!fir.char<1,?>>>, %v1: !fir.shape<1>, %v2: index) {
  // expected-error @below {{!fir.ref<!fir.array<?x!fir.char<1,?>>> takes 1 length parameters, not 0}}
  %0 = fir.array_coor %v0(%v1) %v2 : (!fir.ref<!fir.array<?x!fir.char<1,?>>>, !fir.shape<1>, index) -> !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @f(%v0: index, %v1: !fir.box<!fir.array<?x!fir.char<1,?>>>) {
  %s = fir.slice %v0, %v0, %v0 substr %v0, %v0 : (index, index, index, index, index) -> !fir.slice<1>
  // expected-error @below {{the slice cannot take substrings}}
  %0 = fir.array_load %v1 [%s] : (!fir.box<!fir.array<?x!fir.char<1,?>>>, !fir.slice<1>) -> !fir.array<?x!fir.char<1,?>>
  return
}

// -----

func.func @f(%v0: !fir.ref<f32>, %v1: index) {
  // expected-error @below {{f32 has no parts to address}}
  %0 = fir.coordinate_of %v0, %v1 : (!fir.ref<f32>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?x3xf32>>, %v1: index) {
  // expected-error @below {{without a descriptor, only the last extent of !fir.array<?x3xf32> may be unknown}}
  %0 = fir.coordinate_of %v0, %v1, %v1 : (!fir.ref<!fir.array<?x3xf32>>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: index) {
  // expected-error @below {{the path does not lead from !fir.array<?xf32> to !fir.ref<f32>}}
  %0 = fir.coordinate_of %v0, %v1, %v1 : (!fir.box<!fir.array<?xf32>>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.type<base{x:f32}>>) {
  // expected-error @below {{has no component `y`}}
  %0 = fir.coordinate_of %v0, y : (!fir.ref<!fir.type<base{x:f32}>>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.type<base{x:f32}>>) {
  %l = fir.len_param_index n, !fir.type<sized(n:i32){first:i32}>
  // expected-error @below {{the path does not lead from}}
  %0 = fir.coordinate_of %v0, %l : (!fir.ref<!fir.type<base{x:f32}>>, !fir.len) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%v0: !fir.array<?x?xf32>, %v1: index) {
  // expected-error @below {{takes an index for each dimension of !fir.array<?x?xf32>}}
  %0 = fir.array_fetch %v0, %v1 : (!fir.array<?x?xf32>, index) -> f32
  return
}

// -----

func.func @f(%v0: !fir.array<?xf32>, %v1: index) {
  // expected-error @below {{the indices do not lead to i32}}
  %0 = fir.array_fetch %v0, %v1 : (!fir.array<?xf32>, index) -> i32
  return
}

// -----

func.func @f(%v0: !fir.array<?xf32>, %v1: index) {
  // expected-error @below {{the indices do not lead to !fir.ref<i32>}}
  %0 = fir.array_access %v0, %v1 : (!fir.array<?xf32>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%v0: !fir.array<?xf32>, %v1: i32, %v2: index) {
  // expected-error @below {{the indices do not lead to i32}}
  %0 = fir.array_update %v0, %v1, %v2 : (!fir.array<?xf32>, i32, index) -> !fir.array<?xf32>
  return
}

// -----

func.func @f(%v0: index) {
  %a = fir.undefined !fir.array<?xf32>
  // expected-error @below {{the array must come from `fir.array_load`}}
  %0 = fir.array_fetch %a, %v0 : (!fir.array<?xf32>, index) -> f32
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?xf32>>) {
  %a = fir.undefined !fir.array<?xf32>
  // expected-error @below {{`original` must come from `fir.array_load`}}
  fir.array_merge_store %a, %a to %v0 : !fir.array<?xf32>, !fir.array<?xf32>, !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !fir.box<!fir.array<?x?xf32>>) {
  %a = fir.array_load %v0 : (!fir.box<!fir.array<?xf32>>) -> !fir.array<?xf32>
  // expected-error @below {{both array values must have the type !fir.array<?x?xf32>}}
  fir.array_merge_store %a, %a to %v1 : !fir.array<?xf32>, !fir.array<?xf32>, !fir.box<!fir.array<?x?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: index) {
  %a = fir.array_load %v0 : (!fir.box<!fir.array<?xf32>>) -> !fir.array<?xf32>
  // expected-error @below {{!fir.box<!fir.array<?xf32>> does not take 1 length parameters}}
  fir.array_merge_store %a, %a to %v0 typeparams %v1 : !fir.array<?xf32>, !fir.array<?xf32>, !fir.box<!fir.array<?xf32>>, index
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: index, %v2: i32) {
  %a = fir.array_load %v0 : (!fir.box<!fir.array<?xf32>>) -> !fir.array<?xf32>
  %s = fir.slice %v1, %v1, %v1 path %v2 : (index, index, index, i32) -> !fir.slice<1>
  // expected-error @below {{the slice's path does not lead to the elements of both array values}}
  fir.array_merge_store %a, %a to %v0[%s] : !fir.array<?xf32>, !fir.array<?xf32>, !fir.box<!fir.array<?xf32>>, !fir.slice<1>
  return
}

// -----

func.func @f(%base: !fir.ref<!fir.array<4xf32>>, %i: index) {
  %a = fir.field_index a, !fir.type<t(l:i32){a:i32}>
  // expected-error @below {{the path does not lead from}}
  %0 = fir.coordinate_of %base, %a : (!fir.ref<!fir.array<4xf32>>, !fir.field) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%base: !fir.ref<!fir.type<t(l:i32){a:i32}>>, %i: index) {
  %a = fir.field_index a, !fir.type<t(l:i32){a:i32}>
  // expected-error @below {{the path does not lead from}}
  %0 = fir.coordinate_of %base, %a, %i : (!fir.ref<!fir.type<t(l:i32){a:i32}>>, !fir.field, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%base: !fir.ref<!fir.type<u{a:i32}>>, %i: index) {
  %a = fir.field_index a, !fir.type<t(l:i32){a:i32}>
  // expected-error @below {{the path does not lead from}}
  %0 = fir.coordinate_of %base, %a : (!fir.ref<!fir.type<u{a:i32}>>, !fir.field) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%base: !fir.ref<!fir.array<2x2x!fir.type<t(l:i32){a:i32}>>>, %i: index) {
  %a = fir.field_index a, !fir.type<t(l:i32){a:i32}>
  // expected-error @below {{the path does not lead from}}
  %0 = fir.coordinate_of %base, %i, %a : (!fir.ref<!fir.array<2x2x!fir.type<t(l:i32){a:i32}>>>, index, !fir.field) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%base: !fir.ref<!fir.type<t(l:i32){a:i32}>>, %i: index) {
  %a = fir.field_index a, !fir.type<t(l:i32){a:i32}>
  %l = fir.len_param_index l, !fir.type<t(l:i32){a:i32}>
  // expected-error @below {{the path does not lead from}}
  %0 = fir.coordinate_of %base, %a, %l : (!fir.ref<!fir.type<t(l:i32){a:i32}>>, !fir.field, !fir.len) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%base: !fir.box<!fir.type<t(l:i32){a:i32}>>, %i: index) {
  %l = fir.len_param_index l, !fir.type<t(l:i32){a:i32}>
  // expected-error @below {{must be the only step}}
  %0 = fir.coordinate_of %base, %l, %i : (!fir.box<!fir.type<t(l:i32){a:i32}>>, !fir.len, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%base: !fir.ref<!fir.array<3x4x!fir.char<1,?>>>, %i: index) {
  // expected-error @below {{must have a known size}}
  %0 = fir.coordinate_of %base, %i, %i : (!fir.ref<!fir.array<3x4x!fir.char<1,?>>>, index, index) -> !fir.ref<i32>
  return
}
