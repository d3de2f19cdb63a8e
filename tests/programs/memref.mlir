// Gives: 3 : index, poison, 2 : index, 3 : index
func.func @main() -> (index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %m = memref.alloc(%c3) : memref<?x2xindex>
  memref.store %c3, %m[%c1, %c0] : memref<?x2xindex>
  %a = memref.load %m[%c1, %c0] : memref<?x2xindex>
  %b = memref.load %m[%c0, %c1] : memref<?x2xindex>
  %u = memref.cast %m : memref<?x2xindex> to memref<*xindex>
  %rank = memref.rank %u : memref<*xindex>
  %size = memref.dim %u, %c0 : memref<*xindex>
  memref.dealloc %m : memref<?x2xindex>
  return %a, %b, %rank, %size : index, index, index, index
}

// -----

// Gives: 11 : i32, 6 : i32, 8 : i32, 10 : i32
memref.global constant @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
func.func @main() -> (i32, i32, i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %t = memref.get_global @table : memref<3x4xi32>
  %s = memref.subview %t[1, %c1] [2, 2] [1, 2] : memref<3x4xi32> to memref<2x2xi32, strided<[4, 2], offset: ?>>
  %a = memref.load %s[%c1, %c1] : memref<2x2xi32, strided<[4, 2], offset: ?>>
  %column = memref.subview %t[0, 2] [3, 1] [1, 1] : memref<3x4xi32> to memref<3xi32, strided<[4], offset: 2>>
  %b = memref.load %column[%c1] : memref<3xi32, strided<[4], offset: 2>>
  %turned = memref.transpose %t (i, j) -> (j, i) : memref<3x4xi32> to memref<4x3xi32, strided<[1, 4]>>
  %copy = memref.alloca() : memref<4x3xi32>
  memref.copy %turned, %copy : memref<4x3xi32, strided<[1, 4]>> to memref<4x3xi32>
  %flat = memref.collapse_shape %copy [[0, 1]] : memref<4x3xi32> into memref<12xi32>
  %c = memref.load %flat[%c2] : memref<12xi32>
  %cube = memref.expand_shape %t [[0], [1, 2]] output_shape [3, 2, 2] : memref<3x4xi32> into memref<3x2x2xi32>
  %d = memref.load %cube[%c2, %c1, %c0] : memref<3x2x2xi32>
  return %a, %b, %c, %d : i32, i32, i32, i32
}

// -----

// Gives: 9 : i32, 5 : i32
memref.global constant @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
func.func @main() -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %t = memref.get_global @table : memref<3x4xi32>
  %s = memref.subview %t[1, 1] [2, 2] [1, 1] : memref<3x4xi32> to memref<2x2xi32, strided<[4, 1], offset: 5>>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %s
    : memref<2x2xi32, strided<[4, 1], offset: 5>> -> memref<i32>, index, index, index, index, index
  %r = memref.reinterpret_cast %base to offset: [%offset], sizes: [2], strides: [%strides#0]
    : memref<i32> to memref<2xi32, strided<[?], offset: ?>>
  %a = memref.load %r[%c1] : memref<2xi32, strided<[?], offset: ?>>
  %shape = memref.alloca() : memref<2xindex>
  memref.store %c6, %shape[%c0] : memref<2xindex>
  memref.store %c2, %shape[%c1] : memref<2xindex>
  %pairs = memref.reshape %t(%shape) : (memref<3x4xi32>, memref<2xindex>) -> memref<?x?xi32>
  %b = memref.load %pairs[%c2, %c1] : memref<?x?xi32>
  return %a, %b : i32, i32
}

// -----

// Gives: 16256 : i16, 63 : i8
// A view of bytes has the lowest first.
func.func @main() -> (i16, i8) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c7 = arith.constant 7 : index
  %bytes = memref.alloca() : memref<8xi8>
  %floats = memref.view %bytes[%c0][] : memref<8xi8> to memref<2xf32>
  %one = arith.constant 1.0 : f32
  memref.store %one, %floats[%c1] : memref<2xf32>
  %halves = memref.view %bytes[%c4][] : memref<8xi8> to memref<2xi16>
  %a = memref.load %halves[%c1] : memref<2xi16>
  %b = memref.load %bytes[%c7] : memref<8xi8>
  return %a, %b : i16, i8
}

// -----

// Gives: -2 : i8, 5 : i8, 25 : i8
func.func @main() -> (i8, i8, i8) {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %m = memref.alloc() : memref<2xi8>
  %v = arith.constant -2 : i8
  %w = arith.constant 5 : i8
  memref.store %v, %m[%c1] : memref<2xi8>
  %n = memref.realloc %m(%c3) : memref<2xi8> to memref<?xi8>
  %a = memref.atomic_rmw minu %w, %n[%c1] : (i8, memref<?xi8>) -> i8
  %b = memref.generic_atomic_rmw %n[%c1] : memref<?xi8> {
^update(%old: i8):
    %new = arith.muli %old, %old : i8
    memref.atomic_yield %new : i8
  }
  %c = memref.load %n[%c1] : memref<?xi8>
  return %a, %b, %c : i8, i8, i8
}

// -----

// Gives: 5 : index, 3 : index
// The symbols of a layout are its offset, and then its strides.
func.func @main() -> (index, index) {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %m = memref.alloc()[%c5, %c3] : memref<3xindex, strided<[?], offset: ?>>
  memref.store %c2, %m[%c2] : memref<3xindex, strided<[?], offset: ?>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m
    : memref<3xindex, strided<[?], offset: ?>> -> memref<index>, index, index, index
  return %offset, %stride : index, index
}

// -----

// Gives: 10 : index
// Memory that has ended does not count against the limit.
func.func @main() -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c10 = arith.constant 10 : index
  %many = arith.constant 100 : index
  scf.for %i = %c0 to %many step %c1 {
    memref.alloca_scope {
      %a = memref.alloca() : memref<500xi8>
    }
    %b = memref.alloc() : memref<500xi8>
    memref.dealloc %b : memref<500xi8>
  }
  return %c10 : index
}
