func.func @f() {
  // expected-error @below {{one size for each}}
  memref.alloc() : memref<?xi8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{the layout needs 1}}
  memref.alloc() : memref<2xi8, strided<[?]>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`alignment`}}
  memref.alloc() {alignment = 3} : memref<i8>
  return
}

// -----

func.func @f(%m: memref<2xi8, strided<[2]>>, %i: index) {
  // expected-error @below {{identity layout}}
  memref.realloc %m : memref<2xi8, strided<[2]>> to memref<4xi8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{does not name a `memref.global`}}
  memref.get_global @f : memref<i8>
  return
}

// -----

func.func @f(%m: memref<2xi8>, %i: index) {
  // expected-error @below {{one index for each}}
  memref.load %m[] : memref<2xi8>
  return
}

// -----

func.func @f(%m: memref<index>, %i: index) {
  // expected-error @below {{`memref`}}
  memref.atomic_rmw addi %i, %m[] : (index, memref<index>) -> index
  return
}

// -----

func.func @f(%m: memref<2xi8>, %i: index) {
  // expected-error @below {{a stride or none}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i], %i : memref<2xi8>, memref<2xi8>, memref<2xi8>
  return
}

// -----

func.func @f(%m: memref<2xi8>, %i: index) {
  // expected-error @below {{a size and a stride}}
  memref.extract_strided_metadata %m : memref<2xi8> -> memref<i8>, index
  return
}

// -----

func.func @f(%m: memref<2xi8>, %i: index) {
  // expected-error @below {{the same shape}}
  memref.cast %m : memref<2xi8> to memref<3xi8>
  return
}

// -----

func.func @f(%m: memref<2xi8>, %i: index) {
  // expected-error @below {{cannot turn the layout}}
  memref.cast %m : memref<2xi8> to memref<2xi8, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<2xi8>, %i: index) {
  // expected-error @below {{cannot change the layout}}
  memref.memory_space_cast %m : memref<2xi8> to memref<2xi8, strided<[?]>, 1>
  return
}

// -----

func.func @f(%m: memref<4xi8>, %i: index) {
  // expected-error @below {{the sizes of the slice}}
  memref.subview %m[0] [2] [1] : memref<4xi8> to memref<3xi8>
  return
}

// -----

func.func @f(%m: memref<4xi8>, %i: index) {
  // expected-error @below {{strided<[2], offset: 1>}}
  memref.subview %m[1] [2] [2] : memref<4xi8> to memref<2xi8>
  return
}

// -----

func.func @f(%m: memref<4xi8>, %i: index) {
  // expected-error @below {{reaches index 4}}
  memref.subview %m[0] [3] [2] : memref<4xi8> to memref<3xi8, strided<[2]>>
  return
}

// -----

func.func @f(%m: memref<4xi8>, %i: index) {
  // expected-error @below {{cannot be negative}}
  memref.subview %m[-1] [1] [1] : memref<4xi8> to memref<1xi8, strided<[1], offset: -1>>
  return
}

// -----

func.func @f(%m: memref<4xi8>, %i: index) {
  // expected-error @below {{the stated offset}}
  memref.reinterpret_cast %m to offset: [%i], sizes: [2], strides: [1] : memref<4xi8> to memref<2xi8>
  return
}

// -----

func.func @f(%m: memref<2x2xi8>, %i: index) {
  // expected-error @below {{each dimension of the source once}}
  memref.transpose %m (a, b) -> (a, a) : memref<2x2xi8> to memref<2x2xi8>
  return
}

// -----

func.func @f(%m: memref<2x2xi8>, %i: index) {
  // expected-error @below {{strided<[1, 2], offset: 0>}}
  memref.transpose %m (a, b) -> (b, a) : memref<2x2xi8> to memref<2x2xi8>
  return
}

// -----

func.func @f(%m: memref<4xi8>, %i: index) {
  // expected-error @below {{the product of its group}}
  memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<4xi8> into memref<2x3xi8>
  return
}

// -----

func.func @f(%m: memref<4xi8, strided<[3]>>, %i: index) {
  // expected-error @below {{strided<[6, 3], offset: 0>}}
  memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xi8, strided<[3]>> into memref<2x2xi8>
  return
}

// -----

func.func @f(%m: memref<2x2xi8>, %i: index) {
  // expected-error @below {{in order}}
  memref.collapse_shape %m [[1, 0]] : memref<2x2xi8> into memref<4xi8>
  return
}

// -----

func.func @f(%m: memref<2x2xi8, strided<[3, 1]>>, %i: index) {
  // expected-error @below {{follow one another}}
  memref.collapse_shape %m [[0, 1]] : memref<2x2xi8, strided<[3, 1]>> into memref<4xi8, strided<[1]>>
  return
}

// -----

// expected-error @below {{allocation scope}}
memref.alloca() : memref<i8>
