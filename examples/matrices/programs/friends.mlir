// Three people belong to some of four clubs. The exit status is the number of clubs that the first and the last share: 2.

func.func private @in_common(%members: tensor<3x4xi32>) -> tensor<3x3xi32> {
  %clubs = matrix.transpose %members : tensor<3x4xi32>
  %shared = matrix.multiply %members, %clubs : tensor<3x4xi32>, tensor<4x3xi32>
  return %shared : tensor<3x3xi32>
}

func.func @main() -> i32 {
  %members = matrix.constant dense<[[1, 1, 0, 1], [0, 1, 1, 0], [1, 0, 1, 1]]> : tensor<3x4xi32>
  %shared = call @in_common(%members) : (tensor<3x4xi32>) -> tensor<3x3xi32>
  %first = arith.constant 0 : index
  %last = arith.constant 2 : index
  %count = matrix.element %shared[%first, %last] : tensor<3x3xi32>
  return %count : i32
}
