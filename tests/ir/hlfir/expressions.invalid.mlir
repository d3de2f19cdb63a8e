func.func @f(%v0: !fir.shape<1>, %v1: i32) {
  // expected-error @below {{a polymorphic result needs a mold, and no other takes one}}
  %0 = hlfir.elemental %v0 : (!fir.shape<1>) -> !hlfir.expr<?x!fir.type<base{x:f32}>?> {
    hlfir.yield_element %v1 : i32
  }
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{must be in an `hlfir.elemental`}}
  hlfir.yield_element %v0 : i32
^b:
  return
}

// -----

func.func @f() {
  // expected-error @below {{an array needs a shape of its rank, and a scalar takes none}}
  %0 = hlfir.eval_in_mem : () -> !hlfir.expr<2xf32> {
  ^a(%m: !fir.ref<!fir.array<2xf32>>):
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{!fir.char<1,?> takes 1 length parameters, not 0}}
  %0 = hlfir.eval_in_mem : () -> !hlfir.expr<!fir.char<1,?>> {
  ^a(%m: !fir.ref<!fir.char<1,?>>):
  }
  return
}

// -----

func.func @f(%v0: !hlfir.expr<!fir.char<1,?>>) {
  // expected-error @below {{only a derived type can be finalized}}
  hlfir.destroy %v0 finalize : !hlfir.expr<!fir.char<1,?>>
  return
}

// -----

func.func @f(%v0: !hlfir.expr<!fir.char<1,?>>) {
  // expected-error @below {{`expr` must be `!hlfir.expr & Array`, but is `!hlfir.expr<!fir.char<1,?>>`}}
  %0 = hlfir.shape_of %v0 : (!hlfir.expr<!fir.char<1,?>>) -> !fir.shape<0>
  return
}

// -----

func.func @f(%v0: !hlfir.expr<?xf32>) {
  // expected-error @below {{`shape` must be `!fir.shape<len(type(expr).shape)>`, but is `!fir.shape<2>`}}
  %0 = hlfir.shape_of %v0 : (!hlfir.expr<?xf32>) -> !fir.shape<2>
  return
}

// -----

func.func @f(%v0: !fir.shape<2>) {
  // expected-error @below {{!fir.shape<2> has no dimension 2}}
  %0 = hlfir.get_extent %v0 {dim = 2 : index} : (!fir.shape<2>) -> index
  return
}

// -----

func.func @f(%v0: !fir.boxchar<1>, %v1: index) {
  // expected-error @below {{takes two strings or more}}
  %0 = hlfir.concat %v0 len %v1 : (!fir.boxchar<1>, index) -> !hlfir.expr<!fir.char<1,?>>
  return
}

// -----

func.func @f(%v0: !fir.boxchar<1>, %v1: !fir.boxchar<2>) {
  // expected-error @below {{every string must be of the result's kind}}
  %0 = hlfir.char_extremum min, %v0, %v1 : (!fir.boxchar<1>, !fir.boxchar<2>) -> !hlfir.expr<!fir.char<1,?>>
  return
}

// -----

func.func @f(%v0: !fir.boxchar<1>) {
  // expected-error @below {{`predicate` must be `arith.CmpIPredicate where self <=}}
  %0 = hlfir.cmpchar ult %v0 %v0 : (!fir.boxchar<1>, !fir.boxchar<1>) -> i1
  return
}

// -----

func.func @f(%v0: !fir.boxchar<1>, %v1: !fir.boxchar<4>) {
  // expected-error @below {{both strings must be of one kind}}
  %0 = hlfir.index %v0 in %v1 : (!fir.boxchar<1>, !fir.boxchar<4>) -> i32
  return
}

// -----

func.func @f(%v0: !hlfir.expr<?x?x!fir.logical<4>>) {
  // expected-error @below {{!hlfir.expr<?x!fir.logical<4>> is not what reducing}}
  %0 = hlfir.any %v0 : (!hlfir.expr<?x?x!fir.logical<4>>) -> !hlfir.expr<?x!fir.logical<4>>
  return
}

// -----

func.func @f(%v0: !hlfir.expr<?x!fir.logical<4>>) {
  // expected-error @below {{!fir.logical<4> is not what reducing !hlfir.expr<?x!fir.logical<4>> gives}}
  %0 = hlfir.count %v0 : (!hlfir.expr<?x!fir.logical<4>>) -> !fir.logical<4>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>, %v1: i32) {
  // expected-error @below {{!hlfir.expr<?x?xf32> is not what reducing !fir.box<!fir.array<?x?xf32>> gives}}
  %0 = hlfir.sum %v0 dim %v1 : (!fir.box<!fir.array<?x?xf32>>, i32) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%v0: !hlfir.expr<?x?x!fir.char<1,?>>, %v1: i32) {
  // expected-error @below {{!hlfir.expr<!fir.char<1,?>> is not what reducing}}
  %0 = hlfir.maxval %v0 dim %v1 : (!hlfir.expr<?x?x!fir.char<1,?>>, i32) -> !hlfir.expr<!fir.char<1,?>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: i32) {
  // expected-error @below {{the position along the only dimension is an integer}}
  %0 = hlfir.maxloc %v0 dim %v1 : (!fir.box<!fir.array<?xf32>>, i32) -> !hlfir.expr<1xi32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{the result must be an array of integers}}
  %0 = hlfir.maxloc %v0 : (!fir.box<!fir.array<?xf32>>) -> i32
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>) {
  // expected-error @below {{without `dim` the result must have rank 1}}
  %0 = hlfir.maxloc %v0 : (!fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<2x1xi32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>, %v1: i32) {
  // expected-error @below {{the result must have one dimension less than the array}}
  %0 = hlfir.minloc %v0 dim %v1 : (!fir.box<!fir.array<?x?xf32>>, i32) -> !hlfir.expr<?x?xi32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !fir.box<!fir.array<?x?xf32>>) {
  // expected-error @below {{both arrays must have rank 1}}
  %0 = hlfir.dot_product %v0 %v1 : (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?x?xf32>>) -> f32
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{one of the arrays must be a matrix}}
  %0 = hlfir.matmul %v0 %v0 : (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?xf32>>) -> !hlfir.expr<f32>
  return
}

// -----

func.func @f(%v0: !hlfir.expr<?x?x?xf32>, %v1: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{each array must have rank 1 or 2}}
  %0 = hlfir.matmul %v0 %v1 : (!hlfir.expr<?x?x?xf32>, !fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !fir.box<!fir.array<?x?xf32>>) {
  // expected-error @below {{`lhs` must be a matrix}}
  %0 = hlfir.matmul_transpose %v0 %v1 : (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{the array and the result must have rank 2}}
  %0 = hlfir.transpose %v0 : (!fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: i32) {
  // expected-error @below {{the result must have the elements of the array}}
  %0 = hlfir.cshift %v0 %v1 : (!fir.box<!fir.array<?xf32>>, i32) -> !hlfir.expr<?xi32>
  return
}

// -----

func.func @f(%v0: !hlfir.expr<2xf32>, %v1: i32) {
  // expected-error @below {{the result must have the shape of the array}}
  %0 = hlfir.cshift %v0 %v1 : (!hlfir.expr<2xf32>, i32) -> !hlfir.expr<3xf32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>, %v1: !hlfir.expr<?x?xi32>) {
  // expected-error @below {{the shift must be a scalar or have one dimension less than the array}}
  %0 = hlfir.cshift %v0 %v1 : (!fir.box<!fir.array<?x?xf32>>, !hlfir.expr<?x?xi32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>, %v1: i32) {
  // expected-error @below {{the boundary must be a scalar or have one dimension less than the array}}
  %0 = hlfir.eoshift %v0 %v1 boundary %v0 : (!fir.box<!fir.array<?x?xf32>>, i32, !fir.box<!fir.array<?x?xf32>>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%v0: !hlfir.expr<?x!fir.type<base{x:f32}>?>, %v1: !hlfir.expr<1xi32>) {
  // expected-error @below {{the result is polymorphic exactly if the array is}}
  %0 = hlfir.reshape %v0 %v1 : (!hlfir.expr<?x!fir.type<base{x:f32}>?>, !hlfir.expr<1xi32>) -> !hlfir.expr<?x!fir.type<base{x:f32}>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !hlfir.expr<3xi32>) {
  // expected-error @below {{the shape must have one element for each dimension of the result}}
  %0 = hlfir.reshape %v0 %v1 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<3xi32>) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !hlfir.expr<1xi32>, %v2: !hlfir.expr<?xi32>) {
  // expected-error @below {{`pad` must have the elements of the array}}
  %0 = hlfir.reshape %v0 %v1 pad %v2 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<1xi32>, !hlfir.expr<?xi32>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !hlfir.expr<1xi32>) {
  // expected-error @below {{`order` must be `IntegerVector`, but is `!fir.box<!fir.array<?xf32>>`}}
  %0 = hlfir.reshape %v0 %v1 order %v0 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<1xi32>, !fir.box<!fir.array<?xf32>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !hlfir.expr<?x?x!fir.logical<4>>) {
  // expected-error @below {{the mask must have the rank of the array}}
  %0 = hlfir.sum %v0 mask %v1 : (!fir.box<!fir.array<?xf32>>, !hlfir.expr<?x?x!fir.logical<4>>) -> f32
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>, %v1: !hlfir.expr<?x!fir.logical<4>>) {
  // expected-error @below {{a logical array cannot be multiplied with numbers}}
  %0 = hlfir.matmul %v0 %v1 : (!fir.box<!fir.array<?x?xf32>>, !hlfir.expr<?x!fir.logical<4>>) -> !hlfir.expr<?xf32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>, %v1: i32) {
  // expected-error @below {{the boundary must have the elements of the array}}
  %0 = hlfir.eoshift %v0 %v1 boundary %v1 : (!fir.box<!fir.array<?x?xf32>>, i32, i32) -> !hlfir.expr<?x?xf32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) {
  // expected-error @below {{`array` must be `Array`, but is}}
  %0 = hlfir.transpose %v0 : (!fir.ref<!fir.box<!fir.heap<!fir.array<?x?xf32>>>>) -> !hlfir.expr<?x?xf32>
  return
}
