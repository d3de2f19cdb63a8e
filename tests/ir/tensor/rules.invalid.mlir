func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{one size for each `?`}}
  %0 = tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{one operand for each element}}
  %0 = tensor.from_elements %n : tensor<2xindex>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{one index for each dimension}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<2x2xindex>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{must yield an element}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{one index for each dimension}}
  %0 = tensor.extract %t[%n] : tensor<4x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{same shape}}
  %0 = tensor.cast %t : tensor<4x2xf32> to tensor<3x?xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{same width}}
  %0 = tensor.bitcast %t : tensor<4x2xf32> to tensor<4x2xi8>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{product of its group}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<4x2xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{must have the size 8}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<7x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{may differ only in dimension 0}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<8x3xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{less any that are 1}}
  %0 = tensor.extract_slice %t[0, 0] [1, 2] [1, 1] : tensor<4x2xf32> to tensor<2x1xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{reaches outside}}
  %0 = tensor.extract_slice %t[1, 0] [2, 2] [3, 1] : tensor<4x2xf32> to tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{directly inside a `scf.forall.in_parallel`}}
  tensor.parallel_insert_slice %t into %t[0, 0] [4, 2] [1, 1] : tensor<4x2xf32> into tensor<4x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{must list some dimensions}}
  %0 = tensor.gather %t[%table] gather_dims([2]) : (tensor<4x2xf32>, tensor<3x1xindex>) -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{the outer sizes}}
  %0 = tensor.gather %t[%table] gather_dims([0]) : (tensor<4x2xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x2xf32>, %n: index, %table: tensor<3x1xindex>) {
  // expected-error @below {{plus the amounts}}
  %0 = tensor.pad %t low[1, 0] high[1, 0] {
  ^bb0(%i: index, %j: index):
    %x = arith.constant 0.0 : f32
    tensor.yield %x : f32
  } : tensor<4x2xf32> to tensor<5x2xf32>
  return
}
