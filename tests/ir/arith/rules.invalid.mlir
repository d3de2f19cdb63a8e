func.func @f() {
  // expected-error @below {{must be signless}}
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  // expected-error @below {{scalable vector must be equal}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{lhs}}
  %0 = arith.addi %f, %f : f32
  return
}

// -----

func.func @f(%n: i32, %k: i64) {
  // expected-error @below {{rhs}}
  %0 = "arith.addi"(%n, %k) : (i32, i64) -> i32
  return
}

// -----

func.func @f(%v: vector<2xi32>) {
  // expected-error @below {{result}}
  %0 = "arith.cmpi"(%v, %v) <{predicate = 0}> : (vector<2xi32>, vector<2xi32>) -> i1
  return
}

// -----

func.func @f(%v: vector<2xi32>, %t: tensor<?xi32>) {
  %0 = arith.cmpi eq, %v, %v : vector<2xi32>
  // expected-error @below {{have the shape of the result}}
  %1 = arith.select %0, %t, %t : vector<2xi1>, tensor<?xi32>
  return
}

// -----

func.func @f(%v: vector<2xi32>) {
  // expected-error @below {{both results must have the same shape}}
  %0:2 = arith.addui_extended %v, %v : vector<2xi32>, i1
  return
}

// -----

func.func @f(%v: vector<2xi32>) {
  // expected-error @below {{cannot change the shape}}
  %0 = arith.extsi %v : vector<2xi32> to vector<[2]xi64>
  return
}

// -----

func.func @f(%t: tensor<?xi32>) {
  // expected-error @below {{known of a tensor's shape}}
  %0 = arith.extsi %t : tensor<?xi32> to tensor<2xi64>
  return
}

// -----

func.func @f(%t: tensor<?xi32>) {
  // expected-error @below {{tensor's encoding}}
  %0 = arith.extsi %t : tensor<?xi32> to tensor<?xi64, "sparse">
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{must be wider}}
  %0 = arith.extui %n : i32 to i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{must be narrower}}
  %0 = arith.truncf %f : f32 to f64
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{number of bits}}
  %0 = arith.bitcast %n : i32 to f64
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{exactly one side}}
  %0 = arith.index_cast %n : i32 to i64
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{cannot change the shape}}
  %0 = arith.scaling_extf %f, %f : f32, f32 to vector<2xf64>
  return
}

// -----

func.func @f(%f: f32, %v: vector<2xi32>) {
  %0 = arith.sitofp %v : vector<2xi32> to vector<2xf32>
  // expected-error @below {{the scale must be}}
  %1 = arith.scaling_extf %f, %0 : f32, vector<2xf32> to f64
  return
}
