func.func @f(%v0: index) {
  // expected-error @below {{the size of !fir.array<?x?xf32> depends on extents that are not given}}
  %0 = fir.alloca !fir.array<?x?xf32>, %v0
  return
}

// -----

func.func @f() {
  // expected-error @below {{depends on extents that are not given}}
  %0 = fir.alloca !fir.type<t{a:!fir.array<?xf32>}>
  return
}

// -----

func.func @f() {
  // expected-error @below {{!fir.char<1,?> takes 1 length parameters, not 0}}
  %0 = fir.alloca !fir.char<1,?>
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{i32 takes 0 length parameters, not 1}}
  %0 = fir.alloca i32(%v0 : i32)
  return
}

// -----

func.func @f() {
  // expected-error @below {{a descriptor of assumed rank has no size to allocate}}
  %0 = fir.allocmem !fir.box<!fir.array<*:f32>>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{`address` must be `!fir.heap`, but is `!fir.ref<i32>`}}
  fir.freemem %v0 : !fir.ref<i32>
  return
}

// -----

func.func @f(%v0: f32, %v1: !fir.ref<i32>) {
  // expected-error @below {{`value` must be `type(memref).element`, here `i32`, but is `f32`}}
  "fir.store"(%v0, %v1) : (f32, !fir.ref<i32>) -> ()
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?xf32>>) {
  // expected-error @below {{`source` must be `AggregateAddress`, but is `!fir.ref<!fir.array<?xf32>>`}}
  fir.copy %v0 to %v0 : !fir.ref<!fir.array<?xf32>>, !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.type<base{x:f32}>>, %v1: !fir.ref<!fir.char<1>>) {
  // expected-error @below {{cannot copy !fir.ref<!fir.type<base}}
  fir.copy %v0 to %v1 : !fir.ref<!fir.type<base{x:f32}>>, !fir.ref<!fir.char<1>>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{`localityHint` must be `i32 where self >= 0 and self <= 3`, but is `4 : i32`}}
  fir.prefetch %v0 {read, data, localityHint = 4 : i32} : !fir.ref<i32>
  return
}

// -----

func.func @f(%v0: !fir.type<base{x:f32}>, %v1: !fir.ref<i32>) {
  // expected-error @below {{cannot save !fir.type<base}}
  fir.save_result %v0 to %v1 : !fir.type<base{x:f32}>, !fir.ref<i32>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<*:f32>>, %v1: !fir.ref<!fir.box<!fir.array<*:f32>>>) {
  // expected-error @below {{a descriptor of assumed rank cannot be saved}}
  fir.save_result %v0 to %v1 : !fir.box<!fir.array<*:f32>>, !fir.ref<!fir.box<!fir.array<*:f32>>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: !fir.ref<!fir.box<!fir.array<?xf32>>>, %v2: !fir.shape<1>) {
  // expected-error @below {{a descriptor is saved without a shape}}
  fir.save_result %v0 to %v1(%v2) : !fir.box<!fir.array<?xf32>>, !fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.shape<1>
  return
}

// -----

func.func @f(%v0: !fir.array<?x?xf32>, %v1: !fir.ref<!fir.array<?x?xf32>>, %v2: !fir.shape<1>) {
  // expected-error @below {{the shape must have the rank of !fir.array<?x?xf32>}}
  fir.save_result %v0 to %v1(%v2) : !fir.array<?x?xf32>, !fir.ref<!fir.array<?x?xf32>>, !fir.shape<1>
  return
}

// -----

func.func @f(%v0: !fir.type<sized(n:i32){first:i32}>, %v1: !fir.ref<!fir.type<sized(n:i32){first:i32}>>) {
  // expected-error @below {{does not take 0 length parameters}}
  fir.save_result %v0 to %v1 : !fir.type<sized(n:i32){first:i32}>, !fir.ref<!fir.type<sized(n:i32){first:i32}>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.char<1,?>>, %v1: index, %v2: !fir.ref<i8>) {
  // expected-error @below {{`to` must be `StringAddress`, but is `!fir.ref<i8>`}}
  fir.char_convert %v0 for %v1 to %v2 : !fir.ref<!fir.char<1,?>>, index, !fir.ref<i8>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.char<1,?>>, %v1: index, %v2: !fir.ref<!fir.char<1>>) {
  // expected-error @below {{both strings are of the same kind}}
  fir.char_convert %v0 for %v1 to %v2 : !fir.ref<!fir.char<1,?>>, index, !fir.ref<!fir.char<1>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>, %v1: index) {
  // expected-error @below {{!fir.box<!fir.array<?xf32>> does not take 1 length parameters}}
  %0 = fir.pack_array %v0 heap whole typeparams %v1 : (!fir.box<!fir.array<?xf32>>, index) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{an array of rank 1 is packed `whole`}}
  %0 = fir.pack_array %v0 heap innermost : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>) {
  // expected-error @below {{`is_safe` must be `[CopySafety] where len(self) > 0`, but is `[]`}}
  %0 = fir.pack_array %v0 heap whole is_safe [] : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?xf32>>) {
  %0 = fir.pack_array %v0 heap whole : (!fir.box<!fir.array<?xf32>>) -> !fir.box<!fir.array<?xf32>>
  // expected-error @below {{the array was packed into the other kind of memory}}
  fir.unpack_array %0 to %v0 stack : !fir.box<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.char<1,?>>) {
  // expected-error @below {{!fir.char<1,?> takes 1 length parameters, not 0}}
  %0 = fir.declare %v0 {uniq_name = "a"} : (!fir.ref<!fir.char<1,?>>) -> !fir.ref<!fir.char<1,?>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.array<?xf32>>, %v1: !fir.shift<1>) {
  // expected-error @below {{an array without a descriptor needs its extents}}
  %0 = fir.declare %v0(%v1) {uniq_name = "a"} : (!fir.ref<!fir.array<?xf32>>, !fir.shift<1>) -> !fir.ref<!fir.array<?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.ref<!fir.box<!fir.array<?xf32>>>, %v1: !fir.shape<1>) {
  // expected-error @below {{the address of a descriptor takes no shape}}
  %0 = fir.declare %v0(%v1) {uniq_name = "a"} : (!fir.ref<!fir.box<!fir.array<?xf32>>>, !fir.shape<1>) -> !fir.ref<!fir.box<!fir.array<?xf32>>>
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.array<?x?xf32>>, %v1: !fir.shift<1>) {
  // expected-error @below {{!fir.shift<1> does not have the rank of !fir.box<!fir.array<?x?xf32>>}}
  %0 = fir.declare %v0(%v1) {uniq_name = "a"} : (!fir.box<!fir.array<?x?xf32>>, !fir.shift<1>) -> !fir.box<!fir.array<?x?xf32>>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{`storage_offset` needs a `storage` operand}}
  %0 = fir.declare %v0 {storage_offset = 4 : ui64, uniq_name = "a"} : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>, %v1: !fir.ref<!fir.array<4xi32>>) {
  // expected-error @below {{the storage must be a fixed number of bytes, not !fir.array<4xi32>}}
  %0 = fir.declare %v0 storage(%v1[0]) {uniq_name = "a"} : (!fir.ref<i32>, !fir.ref<!fir.array<4xi32>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{`data_attr` must be `CudaData`, but is `"device"`}}
  %0 = fir.declare %v0 {data_attr = "device", uniq_name = "a"} : (!fir.ref<i32>) -> !fir.ref<i32>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>, %v1: !fir.ref<!fir.array<4xi8>>) {
  // expected-error @below {{the offset 5 lies beyond !fir.array<4xi8>}}
  %0 = fir.declare %v0 storage(%v1[5]) {uniq_name = "a"} : (!fir.ref<i32>, !fir.ref<!fir.array<4xi8>>) -> !fir.ref<i32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`address`}}
  %0 = fir.allocmem !fir.heap<i32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`address`}}
  %0 = fir.allocmem !fir.ptr<i32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`address`}}
  %0 = fir.allocmem !fir.ref<i32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{`address`}}
  %0 = fir.allocmem (i32) -> i32
  return
}
