func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{must have one result}}
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%n)
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{takes 1 dimensions and 0 symbols}}
  %0 = affine.apply affine_map<(d0) -> (d0)>()[%n]
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{takes 1 operands, but is given 2}}
  %0 = "affine.min"(%n, %n) <{map = affine_map<(d0) -> (d0)>}> : (index, index) -> index
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{at least one result}}
  %0 = affine.max affine_map<() -> ()>()
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to 8 {
    // expected-error @below {{`s0` is no symbol}}
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to 8 {
    // expected-error @below {{`s0` is no symbol}}
    %0 = affine.load %m[symbol(%i)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to 8 {
    %square = arith.muli %i, %i : index
    // expected-error @below {{`d0` is not an affine function}}
    %0 = affine.load %m[%square] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to 8 {
    %quotient = arith.divsi %n, %n : index
    // expected-error @below {{`s0` is no symbol}}
    affine.for %j = 0 to %quotient {
    }
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    // expected-error @below {{`d0` is not an affine function}}
    %0 = affine.load %m[%i] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{one index for each dimension}}
  %0 = affine.load %m[0, 0] : memref<8xf32>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{same element type}}
  %0 = affine.vector_load %m[0] : memref<8xf32>, vector<2xi8>
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{needs `max` before it}}
  affine.for %i = affine_map<() -> (0, 1)>() to 8 {}
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{cannot be negative}}
  affine.for %i = 0 to 8 step -1 {}
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{two bounds and a step for each counter}}
  affine.parallel (%i) = (0, 0) to (1, 1) {}
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{at least one result of its map}}
  affine.parallel (%i) = (max()) to (1) {}
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{each step must be a number}}
  affine.parallel (%i) = (0) to (1) step (%n) {}
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{must suit the type}}
  %0 = affine.parallel (%i) = (0) to (1) reduce ("addf") -> index {
    affine.yield %i : index
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{needs an `else` region}}
  %0 = affine.if affine_set<() : (0 == 0)>() -> index {
    affine.yield %n : index
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{must be an integer set}}
  affine.if affine_map<() -> (0)>() {}
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  affine.for %i = 0 to 8 {
    // expected-error @below {{yields}}
    affine.yield %i : index
  }
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{one index for each size}}
  %0 = affine.linearize_index [%n] by (2, 2) : index
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{must be positive}}
  %0:2 = affine.delinearize_index %n into (0) : index, index
  return
}

// -----

func.func @f(%m: memref<8xf32>, %n: index) {
  // expected-error @below {{a number of elements}}
  "affine.dma_start"(%m, %m, %m) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>, tag_map = affine_map<() -> (0)>} : (memref<8xf32>, memref<8xf32>, memref<8xf32>) -> ()
  return
}
