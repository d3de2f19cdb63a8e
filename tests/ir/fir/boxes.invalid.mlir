func.func @f(%v0: !fir.ref<!fir.char<1,4>>, %v1: index) {
  // expected-error @below {{!fir.char<1,4> does not take 1 length parameters}}
  %0 = fir.embox %v0 typeparams %v1 : (!fir.ref<!fir.char<1,4>>, index) -> !fir.box<!fir.char<1,4>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.char<1,?>>, %v1: vector<2xi32>) {
  // expected-error @below {{a length must be a single integer}}
  %0 = fir.embox %v0 typeparams %v1 : (!fir.ref<!fir.char<1,?>>, vector<2xi32>) -> !fir.box<!fir.char<1,?>>
  return
}

// -----

func.func @f(%v0: !fir.ref<f32>, %v1: !fir.shape<1>) {
  // expected-error @below {{a scalar takes no shape or slice}}
  %0 = fir.embox %v0(%v1) : (!fir.ref<f32>, !fir.shape<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.type<base{x:f32}>>, %v1: !fir.class<!fir.type<base{x:f32}>>) {
  // expected-error @below {{`source_box` needs a polymorphic result}}
  %0 = fir.embox %v0 source_box %v1 : (!fir.ref<!fir.type<base{x:f32}>>, !fir.class<!fir.type<base{x:f32}>>) -> !fir.box<!fir.type<base{x:f32}>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<*:f32>>) {
  // expected-error @below {{`box` must be `Box & not AssumedRankBox`, but is `!fir.box<!fir.array<*:f32>>`}}
  %0 = fir.rebox %v0 : (!fir.box<!fir.array<*:f32>>) -> !fir.box<f32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>, %v1: !fir.slice<1>) {
  // expected-error @below {{!fir.slice<1> does not have the rank of !fir.box<!fir.array<?x?xf32>>}}
  %0 = fir.rebox %v0 [%v1] : (!fir.box<!fir.array<?x?xf32>>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !fir.shape<1>, %v2: !fir.slice<1>) {
  // expected-error @below {{a section takes new lower bounds, but no extents}}
  %0 = fir.rebox %v0(%v1) [%v2] : (!fir.box<!fir.array<?xf32>>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !fir.shift<2>) {
  // expected-error @below {{!fir.shift<2> does not have the rank of !fir.box<!fir.array<?xf32>>}}
  %0 = fir.rebox %v0(%v1) : (!fir.box<!fir.array<?xf32>>, !fir.shift<2>) -> !fir.box<!fir.array<?x?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{the result must have rank 1}}
  %0 = fir.rebox %v0 : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?x?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<complex<f32>>) {
  // expected-error @below {{elements of complex<f32> cannot be seen as f32}}
  %0 = fir.rebox %v0 : (!fir.box<complex<f32>>) -> !fir.box<f32>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?xf32>>) {
  // expected-error @below {{`box` must be `Memory & (Box | BoxAddress)`, but is}}
  %0 = fir.rebox_assumed_rank %v0 lbs ones : (!fir.ref<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<*:!fir.type<base{x:f32}>>>) {
  // expected-error @below {{cannot be seen as f32}}
  %0 = fir.rebox_assumed_rank %v0 lbs zeroes : (!fir.box<!fir.array<*:!fir.type<base{x:f32}>>>) -> !fir.box<!fir.array<*:f32>>
  return
}

// -----

func.func @f(%v0: !fir.ref<f32>) {
  // expected-error @below {{`box_ref` must be `Address where self.element is Box | !fir.boxchar`, but is}}
  %0 = fir.box_offset %v0 base_addr : (!fir.ref<f32>) -> !fir.llvm_ptr<i8>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.box<!fir.array<?xf32>>>) {
  // expected-error @below {{!fir.box<!fir.array<?xf32>> holds no derived type}}
  %0 = fir.box_offset %v0 derived_type : (!fir.ref<!fir.box<!fir.array<?xf32>>>) -> !fir.llvm_ptr<i8>
  return
}

// -----

func.func @f(%v0: !fir.ref<i8>, %v1: index) {
  // expected-error @below {{`memref` must be `Address where self.element is !fir.char`, but is}}
  %0 = fir.emboxchar %v0, %v1 : (!fir.ref<i8>, index) -> !fir.boxchar<1>
  return
}

// -----

func.func @f(%v0: () -> (), %v1: !fir.ref<i8>) {
  // expected-error @below {{`host` must be `!fir.ref<tuple>`, but is `!fir.ref<i8>`}}
  %0 = fir.emboxproc %v0, %v1 : (() -> (), !fir.ref<i8>) -> !fir.boxproc<() -> ()>
  return
}

// -----

func.func @f(%v0: !fir.boxproc<() -> ()>) {
  // expected-error @below {{`host` must be `!fir.ref<tuple>`, but is `!fir.ref<i8>`}}
  %0:2 = fir.unboxproc %v0 : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<i8>)
  return
}

// -----

func.func @f(%v0: !fir.class<!fir.type<base{x:f32}>>) {
  // expected-error @below {{box` must be `!fir.box`, but is `!fir.class<!fir.type<base}}
  %0 = fir.box_isptr %v0 : (!fir.class<!fir.type<base{x:f32}>>) -> i1
  return
}
