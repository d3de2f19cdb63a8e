// Gives: 4 : i8
func.func @main() -> i8 {
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = tensor.extract %t[%c1, %c0] : tensor<2x3xi8>
  return %r : i8
}

// -----

// Gives: dense<[[1, 2, 3, 4, 5, 6]]> : tensor<1x6xi8>
func.func @main() -> tensor<1x6xi8> {
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %flat = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xi8> into tensor<6xi8>
  %pairs = tensor.expand_shape %flat [[0, 1]] output_shape [3, 2] : tensor<6xi8> into tensor<3x2xi8>
  %shape = arith.constant dense<[1, 6]> : tensor<2xindex>
  %r = tensor.reshape %pairs(%shape) : (tensor<3x2xi8>, tensor<2xindex>) -> tensor<1x6xi8>
  return %r : tensor<1x6xi8>
}

// -----

// Gives: dense<[3, 1, 4]> : tensor<3xindex>
func.func @main() -> tensor<3xindex> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %s = tensor.splat %c3 : tensor<4xindex>
  %part = tensor.extract_slice %s[1] [2] [1] : tensor<4xindex> to tensor<2xindex>
  %a = tensor.extract %part[%c1] : tensor<2xindex>
  %u = tensor.cast %s : tensor<4xindex> to tensor<4xindex>
  %b = tensor.rank %u : tensor<4xindex>
  %c0 = arith.constant 0 : index
  %c = tensor.dim %s, %c0 : tensor<4xindex>
  %r = tensor.from_elements %a, %b, %c : tensor<3xindex>
  return %r : tensor<3xindex>
}

// -----

// Gives: -3 : index, -2 : index, 2 : index, 32 : index, -14 : index, 3 : index
func.func @main() -> (index, index, index, index, index, index) {
  %n = arith.constant -7 : index
  %c3 = arith.constant 3 : index
  %a = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%n)[%c3]
  %b = affine.apply affine_map<(d0) -> (d0 ceildiv 3)>(%n)
  %c = affine.apply affine_map<(d0) -> (d0 mod 3)>(%n)
  %d = affine.apply affine_map<(d0) -> (-d0 ceildiv 3 * 10 + -d0 floordiv 3)>(%n)
  %e = affine.min affine_map<(d0)[s0] -> (d0 * 2, s0)>(%n)[%c3]
  %f = affine.max affine_map<(d0)[s0] -> (d0 * 2, s0)>(%n)[%c3]
  return %a, %b, %c, %d, %e, %f : index, index, index, index, index, index
}

// -----

// Gives: -2 : index, 1 : index, 2 : index, -7 : index
func.func @main() -> (index, index, index, index) {
  %n = arith.constant -7 : index
  %c3 = arith.constant 3 : index
  %r:3 = affine.delinearize_index %n into (9, 2, %c3) : index, index, index
  %back = affine.linearize_index [%r#0, %r#1, %r#2] by (2, %c3) : index
  return %r#0, %r#1, %r#2, %back : index, index, index, index
}
