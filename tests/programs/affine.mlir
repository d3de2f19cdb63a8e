// Gives: 8 : index
func.func @main() -> index {
  %c0 = arith.constant 0 : index
  %c9 = arith.constant 9 : index
  %m = memref.alloca() : memref<10xindex>
  affine.for %i = 0 to 10 {
    affine.prefetch %m[%i], write, locality<0>, data : memref<10xindex>
    affine.store %i, %m[symbol(%c9) - %i] : memref<10xindex>
  }
  %sum = affine.for %i = max affine_map<() -> (-1, 1)>() to min affine_map<()[s0] -> (s0, 20)>()[%c9] step 2
      iter_args(%total = %c0) -> index {
    %next = affine.if affine_set<(d0) : (d0 >= 2, (d0 + 1) mod 4 == 0)>(%i) -> index {
      %v = affine.load %m[%i] : memref<10xindex>
      %more = arith.addi %total, %v : index
      affine.yield %more : index
    } else {
      affine.yield %total : index
    }
    affine.yield %next : index
  }
  return %sum : index
}

// -----

// Gives: 8 : i32, 9 : i32, 1.000000e+00 : f32
func.func @main() -> (i32, i32, f32) {
  %c5 = arith.constant 5 : index
  %r:3 = affine.parallel (%i, %j) = (max(1, 0), 0) to (min(%c5, 9), 2) step (2, 1)
      reduce ("addi", "muli", "minimumf") -> (i32, i32, f32) {
    %v = arith.index_cast %i : index to i32
    %f = arith.sitofp %v : i32 to f32
    affine.yield %v, %v, %f : i32, i32, f32
  }
  %once = affine.parallel () = () to () reduce ("andi") -> i32 {
    affine.yield %r#1 : i32
  }
  return %r#0, %once, %r#2 : i32, i32, f32
}

// -----

func.func @main() {
  %m = memref.alloca() : memref<4xi8>
  affine.for %i = 0 to 4 {
    %v = affine.load %m[%i + 1] : memref<4xi8> // Undefined: index 4 is out of bounds
  }
  return
}

// -----

// Gives: -2.000000e+00 : f8E4M3FN
func.func @main() -> f8E4M3FN {
  %x = arith.constant -2.0 : f8E4M3FN
  %r = affine.parallel (%i) = (0) to (4) reduce ("maximumf") -> f8E4M3FN {
    affine.yield %x : f8E4M3FN
  }
  return %r : f8E4M3FN
}

// -----

// Gives: -1 : index
func.func @main() -> index {
  %c0 = arith.constant 0 : index
  %last = affine.for %i = -2 to 0 iter_args(%a = %c0) -> index {
    affine.yield %i : index
  } {unsignedCmp}
  %none = affine.for %i = -2 to 2 iter_args(%a = %c0) -> index {
    affine.yield %last : index
  } {unsignedCmp}
  return %none : index
}
