// Gives: 3 : index, poison, 3 : index
func.func @main() -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %e = tensor.empty(%c3) : tensor<?xindex>
  %t = tensor.insert %c3 into %e[%c1] : tensor<?xindex>
  %a = tensor.extract %t[%c1] : tensor<?xindex>
  %b = tensor.extract %t[%c0] : tensor<?xindex>
  %n = tensor.dim %t, %c0 : tensor<?xindex>
  return %a, %b, %n : index, index, index
}

// -----

// Gives: dense<[0, 0, 2, 4, 8, 10]> : tensor<6xindex>
func.func @main() -> tensor<6xindex> {
  %c3 = arith.constant 3 : index
  %g = tensor.generate %c3 {
^element(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex>
  %p = tensor.pad %g low[1] high[2] {
^element(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex> to tensor<?xindex>
  %c = tensor.cast %p : tensor<?xindex> to tensor<6xindex>
  %r = arith.addi %c, %c : tensor<6xindex>
  return %r : tensor<6xindex>
}

// -----

// Gives: dense<[[1, 4, 3, 1, 2, 3], [4, 6, 6, 4, 5, 6]]> : tensor<2x6xi8>
func.func @main() -> tensor<2x6xi8> {
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %corners = tensor.extract_slice %t[1, 0] [1, 2] [1, 2] : tensor<2x3xi8> to tensor<2xi8>
  %changed = tensor.insert_slice %corners into %t[0, 1] [2, 1] [1, 1] : tensor<2xi8> into tensor<2x3xi8>
  %r = tensor.concat dim(1) %changed, %t : (tensor<2x3xi8>, tensor<2x3xi8>) -> tensor<2x6xi8>
  return %r : tensor<2x6xi8>
}

// -----

// Gives: dense<[[3, 1, 3], [6, 4, 6]]> : tensor<2x3xi8>
func.func @main() -> tensor<2x3xi8> {
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %from = arith.constant dense<[[2], [0]]> : tensor<2x1xi32>
  %to = arith.constant dense<[[0], [1]]> : tensor<2x1xi32>
  %columns = tensor.gather %t[%from] gather_dims([1]) : (tensor<2x3xi8>, tensor<2x1xi32>) -> tensor<2x2xi8>
  %r = tensor.scatter %columns into %t[%to] scatter_dims([1]) unique
    : (tensor<2x2xi8>, tensor<2x3xi8>, tensor<2x1xi32>) -> tensor<2x3xi8>
  return %r : tensor<2x3xi8>
}

// -----

// Gives: dense<[15360, 32768]> : tensor<2xui16>
func.func @main() -> tensor<2xui16> {
  %t = arith.constant dense<[1.0, -0.0]> : tensor<2xf16>
  %r = tensor.bitcast %t : tensor<2xf16> to tensor<2xui16>
  return %r : tensor<2xui16>
}

// -----

// Gives: dense<[0, 1, 4]> : tensor<3xindex>
func.func @main() -> tensor<3xindex> {
  %e = tensor.empty() : tensor<3xindex>
  %r = scf.forall (%i) in (3) shared_outs(%out = %e) -> tensor<3xindex> {
    %square = arith.muli %i, %i : index
    %part = tensor.from_elements %square : tensor<index>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<index> into tensor<3xindex>
    }
  }
  return %r : tensor<3xindex>
}

// -----

func.func @main() {
  %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %c2 = arith.constant 2 : index
  %r = tensor.extract %t[%c2, %c2] : tensor<2x3xi8> // Undefined: index 2 is out of bounds for dimension 0
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %e = tensor.empty(%c2) : tensor<?xi8>
  %r = tensor.cast %e : tensor<?xi8> to tensor<3xi8> // Undefined: is no `tensor<3xi8>`
  return
}

// -----

func.func @main() {
  %c1 = arith.constant 1 : index
  %e = tensor.empty() : tensor<1000000xindex>
  %r = tensor.insert %c1 into %e[%c1] : tensor<1000000xindex> // Limit: more than 10000 values
  return
}
