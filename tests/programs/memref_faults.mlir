memref.global constant @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %t = memref.get_global @table : memref<3x4xi32>
  %v = memref.load %t[%c0, %c4] : memref<3x4xi32> // Undefined: index 4 is out of bounds for dimension 1
  return
}

// -----

func.func @main() {
  %m = memref.alloca() : memref<2xi8>
  %i = arith.constant -1 : index
  %v = memref.load %m[%i] : memref<2xi8> // Undefined: index -1 is out of bounds
  return
}

// -----

func.func @main() {
  %m = memref.alloca() : memref<2xi8>
  %i = ub.poison : index
  %v = memref.load %m[%i] : memref<2xi8> // Undefined: an index is poison
  return
}

// -----

func.func @main() {
  %m = memref.alloc() : memref<i8>
  memref.dealloc %m : memref<i8>
  %other = memref.alloc() : memref<i8>
  %v = memref.load %m[] : memref<i8> // Undefined: after it is freed
  return
}

// -----

func.func @main() {
  %m = memref.alloc() : memref<2xi8>
  %n = memref.realloc %m : memref<2xi8> to memref<4xi8>
  memref.dealloc %m : memref<2xi8> // Undefined: already freed
  return
}

// -----

func.func @main() {
  %m = memref.alloca() : memref<i8>
  memref.dealloc %m : memref<i8> // Undefined: on the stack
  return
}

// -----

memref.global constant @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
func.func @main() {
  %t = memref.get_global @table : memref<3x4xi32>
  memref.dealloc %t : memref<3x4xi32> // Undefined: frees a global
  return
}

// -----

memref.global constant @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
func.func @main() {
  %t = memref.get_global @table : memref<3x4xi32>
  memref.copy %t, %t : memref<3x4xi32> to memref<3x4xi32> // Undefined: writes to a constant
  return
}

// -----

func.func @local() -> memref<i8> {
  %m = memref.alloca() : memref<i8>
  return %m : memref<i8>
}
func.func @main() {
  %m = call @local() : () -> memref<i8>
  %v = memref.load %m[] : memref<i8> // Undefined: after its scope has ended
  return
}

// -----

func.func @main() {
  %m = memref.alloca_scope -> memref<i8> {
    %local = memref.alloca() : memref<i8>
    memref.alloca_scope.return %local : memref<i8>
  }
  %v = memref.load %m[] : memref<i8> // Undefined: after its scope has ended
  return
}

// -----

func.func @main() {
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<2xi8>
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<2xi8> to memref<4xi8>
  %v = memref.load %r[%c3] : memref<4xi8> // Undefined: element 3 is out of bounds for an allocation of 2
  return
}

// -----

func.func @main() {
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<4xi8>
  %s = memref.subview %m[%c3] [2] [1] : memref<4xi8> to memref<2xi8, strided<[1], offset: ?>> // Undefined: index 4 is out
  return
}

// -----

func.func @main() {
  %c3 = arith.constant 3 : index
  %m = memref.alloca(%c3) : memref<?xi8>
  %c = memref.cast %m : memref<?xi8> to memref<4xi8> // Undefined: is no `memref<4xi8>`
  return
}

// -----

func.func @main() {
  %c3 = arith.constant 3 : index
  %m = memref.alloca(%c3) : memref<?xi8>
  %n = memref.alloca() : memref<4xi8>
  memref.copy %m, %n : memref<?xi8> to memref<4xi8> // Undefined: the sizes [3], and the target [4]
  return
}

// -----

func.func @main() {
  %c3 = arith.constant 3 : index
  %m = memref.alloca() : memref<4xi8>
  %d = memref.dim %m, %c3 : memref<4xi8> // Undefined: has no dimension 3
  return
}

// -----

func.func @main() {
  %n = arith.constant -1 : index
  %m = memref.alloc(%n) : memref<?xi8> // Undefined: the size -1 is negative
  return
}

// -----

func.func @main() {
  %n = arith.constant 4294967296 : index
  %m = memref.alloc(%n, %n, %n) : memref<?x?x?xi8> // Limit: more than 10000 values
  return
}

// -----

func.func @main() {
  cf.br ^loop
^loop:
  %m = memref.alloc() : memref<0xi8> // Limit: more than 10000 values
  cf.br ^loop
}

// -----

memref.global @elsewhere : memref<i8>
func.func @main() {
  %g = memref.get_global @elsewhere : memref<i8> // Fails: only declared
  return
}
