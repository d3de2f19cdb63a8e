// Constants convert as Flang's code does: an `i1` widens with zeros, and a float saturates.
func.func @f() {
  %true = arith.constant true
  %big = arith.constant 1.0e10 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %two = arith.constant 2 : i32
  %0 = fir.convert %true : (i1) -> index
  %1 = fir.convert %big : (f32) -> i32
  %2 = fir.convert %nan : (f32) -> i16
  %3 = fir.convert %two : (i32) -> i1
  %4 = fir.convert %two : (i32) -> f64
  "test.use"(%0, %1, %2, %3, %4) : (index, i32, i16, i1, f64) -> ()
  return
}
// -----
// A step goes only if it loses nothing, whatever the width of `index`.
func.func @f(%i: i32, %n: i64, %b: i1, %p: !fir.ref<i32>) {
  %0 = fir.convert %i : (i32) -> index
  %through_index = fir.convert %0 : (index) -> i32
  %1 = fir.convert %n : (i64) -> index
  %may_lose = fir.convert %1 : (index) -> i64
  %2 = fir.convert %b : (i1) -> !fir.logical<4>
  %through_logical = fir.convert %2 : (!fir.logical<4>) -> i1
  %3 = fir.convert %p : (!fir.ref<i32>) -> !fir.ptr<i32>
  %bytes = fir.convert %3 : (!fir.ptr<i32>) -> !fir.ref<i8>
  "test.use"(%through_index, %may_lose, %through_logical, %bytes) : (i32, i64, i1, !fir.ref<i8>) -> ()
  return
}
// -----
// A section does not start at the address of its array.
func.func @f(%p: !fir.ref<!fir.array<9xi32>>, %s: !fir.ref<!fir.char<1,?>>, %n: index) {
  %shape = fir.shape %n : (index) -> !fir.shape<1>
  %slice = fir.slice %n, %n, %n : (index, index, index) -> !fir.slice<1>
  %whole = fir.embox %p(%shape) : (!fir.ref<!fir.array<9xi32>>, !fir.shape<1>) -> !fir.box<!fir.array<9xi32>>
  %part = fir.embox %p(%shape) [%slice]
      : (!fir.ref<!fir.array<9xi32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<9xi32>>
  %0 = fir.box_addr %whole : (!fir.box<!fir.array<9xi32>>) -> !fir.ref<!fir.array<9xi32>>
  %1 = fir.box_addr %part : (!fir.box<!fir.array<9xi32>>) -> !fir.ref<!fir.array<9xi32>>
  %2 = fir.array_coor %whole %n : (!fir.box<!fir.array<9xi32>>, index) -> !fir.ref<i32>
  %3 = fir.array_coor %part %n : (!fir.box<!fir.array<9xi32>>, index) -> !fir.ref<i32>
  %string = fir.emboxchar %s, %n : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
  %4 = fir.boxchar_len %string : (!fir.boxchar<1>) -> index
  "test.use"(%0, %1, %2, %3, %4)
      : (!fir.ref<!fir.array<9xi32>>, !fir.ref<!fir.array<9xi32>>, !fir.ref<i32>, !fir.ref<i32>, index) -> ()
  return
}
// -----
// New lower bounds do not move elements, but new extents do.
func.func @f(%box: !fir.box<!fir.array<?x?xi32>>, %n: index) {
  %shift = fir.shift %n, %n : (index, index) -> !fir.shift<2>
  %shape = fir.shape %n, %n : (index, index) -> !fir.shape<2>
  %shifted = fir.rebox %box(%shift) : (!fir.box<!fir.array<?x?xi32>>, !fir.shift<2>) -> !fir.box<!fir.array<?x?xi32>>
  %reshaped = fir.rebox %box(%shape) : (!fir.box<!fir.array<?x?xi32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xi32>>
  %0 = fir.array_coor %shifted %n, %n : (!fir.box<!fir.array<?x?xi32>>, index, index) -> !fir.ref<i32>
  %1 = fir.array_coor %reshaped %n, %n : (!fir.box<!fir.array<?x?xi32>>, index, index) -> !fir.ref<i32>
  "test.use"(%0, %1) : (!fir.ref<i32>, !fir.ref<i32>) -> ()
  return
}
// -----
// A complex difference keeps the flags that both its parts have.
func.func @f(%a: complex<f32>, %b: complex<f32>) -> complex<f32> {
  %ar = fir.extract_value %a, [0 : index] : (complex<f32>) -> f32
  %ai = fir.extract_value %a, [1 : index] : (complex<f32>) -> f32
  %br = fir.extract_value %b, [0 : index] : (complex<f32>) -> f32
  %bi = fir.extract_value %b, [1 : index] : (complex<f32>) -> f32
  %real = arith.subf %ar, %br fastmath<contract, nnan> : f32
  %imaginary = arith.subf %ai, %bi fastmath<contract> : f32
  %0 = fir.undefined complex<f32>
  %1 = fir.insert_value %0, %real, [0 : index] : (complex<f32>, f32) -> complex<f32>
  %2 = fir.insert_value %1, %imaginary, [1 : index] : (complex<f32>, f32) -> complex<f32>
  return %2 : complex<f32>
}
// -----
// Shapes and lengths that the type gives.
func.func @f(%array: !hlfir.expr<3x4xi32>, %string: !hlfir.expr<!fir.char<1,5>>) {
  %shape = hlfir.shape_of %array : (!hlfir.expr<3x4xi32>) -> !fir.shape<2>
  %length = hlfir.get_length %string : (!hlfir.expr<!fir.char<1,5>>) -> index
  %true = arith.constant true
  fir.if %true { "test.use"(%shape, %length) : (!fir.shape<2>, index) -> () }
  return
}

// -----

// A descriptor whose type is erased may still be that of an array.
func.func @f(%erased: !fir.box<none>, %scalar: !fir.box<f32>) -> (i32, i32) {
  %unknown = fir.box_total_elements %erased : (!fir.box<none>) -> i32
  %one = fir.box_total_elements %scalar : (!fir.box<f32>) -> i32
  return %unknown, %one : i32, i32
}
