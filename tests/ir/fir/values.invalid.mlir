func.func @f() {
  // expected-error @below {{`xlist` must hold integers}}
  %0 = fir.string_lit 7(1) : !fir.char<1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`result` must be `!fir.char`, but is `i8`}}
  %0 = fir.string_lit "a"(1) : i8
  return
}

// -----

func.func @f() {
  // expected-error @below {{`size` must be `integer where self >= 0`, but is `-2 : i64`}}
  %0 = fir.string_lit "a"(-2) : !fir.char<1>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`xlist` must hold integers}}
  %0 = fir.string_lit ["a"](1) : !fir.char<2>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`in_type` must be `type<!fir.char | !fir.int | !fir.unsigned | !fir.logical |}}
  %0 = fir.type_desc !fir.array<?xf32>
  return
}

// -----

func.func @f(%v0: !fir.array<?xf32>, %v1: f32) {
  // expected-error @below {{`array` must be `!fir.array & not DynamicallySized`, but is `!fir.array<?xf32>`}}
  %0 = fir.insert_on_range %v0, %v1 from (0) to (1) : (!fir.array<?xf32>, f32) -> !fir.array<?xf32>
  return
}

// -----

func.func @f(%v0: !fir.array<4xi32>, %v1: i32) {
  // expected-error @below {{`coor` must hold pairs of indices}}
  %0 = "fir.insert_on_range"(%v0, %v1) <{coor = dense<0> : tensor<3xindex>}> : (!fir.array<4xi32>, i32) -> !fir.array<4xi32>
  return
}

// -----

func.func @f(%v0: !fir.array<4xi32>, %v1: i32) {
  // expected-error @below {{an index cannot be negative}}
  %0 = fir.insert_on_range %v0, %v1 from (-1) to (1) : (!fir.array<4xi32>, i32) -> !fir.array<4xi32>
  return
}

// -----

func.func @f(%v0: !fir.array<4x4xi32>, %v1: i32) {
  // expected-error @below {{the range ends before it starts}}
  %0 = fir.insert_on_range %v0, %v1 from (0, 2) to (3, 1) : (!fir.array<4x4xi32>, i32) -> !fir.array<4x4xi32>
  return
}

// -----

func.func @f(%v0: f32) {
  // expected-error @below {{`lhs` must be `Complex`, but is `f32`}}
  %0 = fir.addc %v0, %v0 : f32
  return
}

// -----

func.func @f(%v0: complex<f32>) {
  // expected-error @below {{complex<f32> cannot be converted to f32}}
  %0 = fir.convert %v0 : (complex<f32>) -> f32
  return
}

// -----

func.func @f(%v0: !fir.logical<4>) {
  // expected-error @below {{!fir.logical<4> cannot be converted to !fir.ref<i8>}}
  %0 = fir.convert %v0 : (!fir.logical<4>) -> !fir.ref<i8>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{!fir.ref<i32> cannot be converted to !fir.box<i32>}}
  %0 = fir.convert %v0 : (!fir.ref<i32>) -> !fir.box<i32>
  return
}

// -----

func.func @f(%v0: !fir.type<base{x:f32}>) {
  // expected-error @below {{cannot be converted to !fir.type<other}}
  %0 = fir.convert %v0 : (!fir.type<base{x:f32}>) -> !fir.type<other{x:f64}>
  return
}

// -----

func.func @f(%v0: !fir.vector<4:i32>) {
  // expected-error @below {{!fir.vector<4:i32> cannot be converted to vector<2xi32>}}
  %0 = fir.convert %v0 : (!fir.vector<4:i32>) -> vector<2xi32>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{!fir.ref<i32> and !fir.ref<f32, volatile> differ in more than `volatile`}}
  %0 = fir.volatile_cast %v0 : (!fir.ref<i32>) -> !fir.ref<f32, volatile>
  return
}

// -----

func.func @f(%a: !fir.vector<4:ui32>) {
  // expected-error @below {{cannot be converted}}
  %0 = fir.convert %a : (!fir.vector<4:ui32>) -> vector<[4]xi32>
  return
}

// -----

func.func @f(%a: vector<[4]xf32>) {
  // expected-error @below {{cannot be converted}}
  %0 = fir.convert %a : (vector<[4]xf32>) -> !fir.vector<4:f32>
  return
}
