func.func @f(%v0: !fir.ref<!fir.array<?xf32>>, %v1: !fir.shape<1>) {
  // expected-error @below {{`variable` must be `Variable & variable_type(as_declared(type(memref)), shape}}
  %0:2 = hlfir.declare %v0(%v1) {uniq_name = "a"} : (!fir.ref<!fir.array<?xf32>>, !fir.shape<1>) -> (!fir.box<!fir.array<?x?xf32>>, !fir.ref<!fir.array<?xf32>>)
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{`original` must be `fir.Indirect & as_declared(type(memref))`, here}}
  %0:2 = hlfir.declare %v0 {uniq_name = "a"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ptr<i32>)
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{`skip_rebox` needs a descriptor}}
  %0:2 = hlfir.declare %v0 skip_rebox {uniq_name = "a"} : (!fir.ref<i32>) -> (!fir.ref<i32>, !fir.ref<i32>)
  return
}

// -----

func.func @f() {
  // expected-error @below {{`result` must be `Variable`, but is `!fir.ref<!fir.char<1,?>>`}}
  %0 = hlfir.null !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.type<base{x:f32}>>) {
  // expected-error @below {{has no component `y`}}
  %0 = hlfir.designate %v0{"y"} : (!fir.ref<!fir.type<base{x:f32}>>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, %v1: !fir.shape<1>) {
  // expected-error @below {{an array component of an array needs subscripts, none of them a triplet}}
  %0 = hlfir.designate %v0{"tags"} shape %v1 : (!fir.box<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>, %v1: index) {
  // expected-error @below {{!fir.box<!fir.array<?x?xf32>> does not take 1 subscripts}}
  %0 = hlfir.designate %v0 (%v1) : (!fir.box<!fir.array<?x?xf32>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: index) {
  // expected-error @below {{expected `:`, found `)`}}
  %0 = hlfir.designate %v0 (%v1:%v1) : (!fir.box<!fir.array<?xf32>>, index, index) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>, %v1: index) {
  // expected-error @below {{subscripts of a component need its extents in `component_shape`}}
  %0 = hlfir.designate %v0{"tags"} (%v1) : (!fir.ref<!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<f32>, %v1: index) {
  // expected-error @below {{only a string has substrings}}
  %0 = hlfir.designate %v0 substr %v1, %v1 : (!fir.ref<f32>, index, index) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.boxchar<1>, %v1: index) {
  // expected-error @below {{a substring takes two bounds}}
  %0 = hlfir.designate %v0 substr %v1 typeparams %v1 : (!fir.boxchar<1>, index, index) -> !fir.boxchar<1>
  return
}

// -----

func.func @f(%v0: !fir.ref<f32>) {
  // expected-error @below {{only a complex number has that part}}
  %0 = hlfir.designate %v0 real : (!fir.ref<f32>) -> !fir.ref<f32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: index) {
  // expected-error @below {{the result must have rank 0}}
  %0 = hlfir.designate %v0 (%v1) : (!fir.box<!fir.array<?xf32>>, index) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: index) {
  // expected-error @below {{the result must have elements of f32}}
  %0 = hlfir.designate %v0 (%v1) : (!fir.box<!fir.array<?xf32>>, index) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.type<base{x:f32}>>) {
  // expected-error @below {{only a whole POINTER or ALLOCATABLE component is given as the address of a}}
  %0 = hlfir.designate %v0{"x"} : (!fir.ref<!fir.type<base{x:f32}>>) -> !fir.ref<!fir.box<f32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: index) {
  // expected-error @below {{an array result needs a shape of its rank, and a scalar takes none}}
  %0 = hlfir.designate %v0 (%v1:%v1:%v1) : (!fir.box<!fir.array<?xf32>>, index, index, index) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x!fir.char<1,?>>>, %v1: index) {
  // expected-error @below {{!fir.char<1,?> takes 1 length parameters, not 0}}
  %0 = hlfir.designate %v0 (%v1) : (!fir.box<!fir.array<?x!fir.char<1,?>>>, index) -> !fir.boxchar<1>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x!fir.type<sized(n:i32){first:i32}>>>) {
  // expected-error @below {{an array needs a `!fir.shape` of its rank, and a scalar takes none}}
  %0 = hlfir.parent_comp %v0 : (!fir.box<!fir.array<?x!fir.type<sized(n:i32){first:i32}>>>) -> !fir.box<!fir.array<?x!fir.type<base{x:f32}>>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<2x!fir.type<sized(n:i32){first:i32}>>>, %v1: !fir.shape<1>) {
  // expected-error @below {{the result must have the shape of !fir.box<!fir.array<2x!fir.type<sized(n:i32)}}
  %0 = hlfir.parent_comp %v0 shape %v1 : (!fir.box<!fir.array<2x!fir.type<sized(n:i32){first:i32}>>>, !fir.shape<1>) -> !fir.box<!fir.array<3x!fir.type<base{x:f32}>>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.type<sized(n:i32){first:i32}>>) {
  // expected-error @below {{result` must be `Variable & Of(!fir.type) & not !fir.class`, but is}}
  %0 = hlfir.parent_comp %v0 : (!fir.box<!fir.type<sized(n:i32){first:i32}>>) -> !fir.class<!fir.type<base{x:f32}>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<2x!fir.type<sized(n:i32){first:i32}>>>, %v1: !fir.shape<1>) {
  // expected-error @below {{a result with extents or lengths must be a `!fir.box`}}
  %0 = hlfir.parent_comp %v0 shape %v1 : (!fir.box<!fir.array<2x!fir.type<sized(n:i32){first:i32}>>>, !fir.shape<1>) -> !fir.ref<!fir.array<2x!fir.type<base{x:f32}>>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, %v1: i1) {
  // expected-error @below {{needs its bounds and lengths}}
  hlfir.end_associate %v0, %v1 : !fir.ref<!fir.array<?x!fir.type<point{x:f32,tags:!fir.array<4xi32>,name:!fir.char<1,8>,next:!fir.box<!fir.heap<f32>>,z:complex<f32>}>>>, i1
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?xnone>>, %v1: i1) {
  // expected-error @below {{freeing the components of !fir.ref<!fir.array<?xnone>> needs its bounds and}}
  hlfir.end_associate %v0, %v1 : !fir.ref<!fir.array<?xnone>>, i1
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.heap<!fir.array<?xf32>>>) {
  // expected-error @below {{`original` must be `fir.Indirect & as_declared(type(memref))`, here}}
  %0:2 = hlfir.declare %v0 {uniq_name = "a"} : (!fir.box<!fir.heap<!fir.array<?xf32>>>) -> (!fir.box<!fir.array<?xf32>>, !fir.box<!fir.heap<!fir.array<?xf32>>>)
  return
}
