func.func @f(%f: f32, %v: vector<2xi32>) {
  // expected-error @below {{same shape}}
  %0 = math.fpowi %f, %v : f32, vector<2xi32>
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{operand}}
  %0 = math.sqrt %n : i32
  return
}
