func.func @f() {
  // expected-error @below {{a real and an imaginary part}}
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----

func.func @f() {
  // expected-error @below {{both parts must have type f32}}
  %0 = complex.constant [1.0 : f32, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{exactly one side}}
  %0 = complex.bitcast %n : i32 to f32
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @below {{as many bits}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}
