func.func @f(%v0: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{`memref` must be `fir.Address`, but is `!fir.box<!fir.array<?xf32>>`}}
  %0 = fircg.ext_embox %v0 : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !fir.shape<1>) {
  // expected-error @below {{`shape` must be `fir.Integer`, but is `!fir.shape<1>`}}
  %0 = fircg.ext_rebox %v0(%v1) : (!fir.box<!fir.array<?xf32>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: f32) {
  // expected-error @below {{`indices` must be `fir.Coordinate`, but is `f32`}}
  %0 = fircg.ext_array_coor %v0<%v1> : (!fir.box<!fir.array<?xf32>>, f32) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{`uniq_name` is required}}
  %0 = fircg.ext_declare %v0 : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}
