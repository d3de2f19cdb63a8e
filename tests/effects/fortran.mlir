!array = !fir.box<!fir.array<?xf32>>
!allocatable = !fir.ref<!fir.box<!fir.heap<!fir.array<?xf32>>>>
!owner = !fir.type<owner{values:!fir.box<!fir.heap<f32>>}>
!owners = !fir.box<!fir.array<?x!owner>>
!volatile = !fir.box<!fir.array<?xf32>, volatile>

func.func @assignments(%value: f32, %scalar: !fir.ref<f32>, %a: !array, %b: !array, %allocatable: !allocatable,
                       %x: !owners, %y: !owners, %any: !fir.class<none>, %volatile: !volatile) {
  hlfir.assign %value to %scalar : f32, !fir.ref<f32> // effects: write(operand 1)
  hlfir.assign %a to %b : !array, !array // effects: read(operand 0), write(operand 1)
  hlfir.assign %allocatable to %b : !allocatable, !array // effects: read, write(operand 1)
  hlfir.assign %value to %allocatable : f32, !allocatable // effects: read(operand 1), write
  hlfir.assign %a to %allocatable realloc : !array, !allocatable // effects: allocate, free, read(operand 0), read(operand 1), write
  hlfir.assign %x to %y : !owners, !owners // effects: allocate, free, read, write
  hlfir.assign %value to %any : f32, !fir.class<none> // effects: allocate, free, read, write
  hlfir.assign %volatile to %b : !volatile, !array // effects: read, read(operand 0), write, write(operand 1)
  hlfir.assign %value to %volatile : f32, !volatile // effects: read, write, write(operand 1)
  return
}

func.func @intrinsics(%a: !array, %value: !hlfir.expr<?xf32>, %mask: !fir.box<!fir.array<?x!fir.logical<4>>>,
                      %x: !owners, %volatile: !volatile, %n: i32) {
  %0 = hlfir.sum %value : (!hlfir.expr<?xf32>) -> f32 // effects: none
  %1 = hlfir.sum %a mask %mask : (!array, !fir.box<!fir.array<?x!fir.logical<4>>>) -> f32 // effects: read(operand 0), read(operand 1)
  %2 = hlfir.sum %volatile : (!volatile) -> f32 // effects: read, read(operand 0), write
  %3 = hlfir.cshift %a %n : (!array, i32) -> !hlfir.expr<?xf32> // effects: allocate(result 0), read(operand 0)
  %4 = hlfir.cshift %x %n : (!owners, i32) -> !hlfir.expr<?x!owner> // effects: allocate(result 0), read
  return
}

func.func @temporaries(%a: !array, %x: !owners, %flag: i1, %temp: !allocatable) {
  %0 = hlfir.as_expr %a : (!array) -> !hlfir.expr<?xf32> // effects: allocate(result 0), read(operand 0)
  %1 = hlfir.as_expr %x move %flag : (!owners, i1) -> !hlfir.expr<?x!owner> // effects: allocate(result 0), free(operand 0), read
  hlfir.destroy %0 : !hlfir.expr<?xf32> // effects: free
  hlfir.destroy %1 finalize : !hlfir.expr<?x!owner> // effects: unknown
  hlfir.end_associate %a, %flag : !array, i1 // effects: free
  hlfir.end_associate %x, %flag : !owners, i1 // effects: free, read, write(operand 0)
  hlfir.copy_out %temp, %flag to %a : (!allocatable, i1, !array) -> () // effects: free, read, write(operand 0), write(operand 2)
  %2 = fir.pack_array %a heap whole : (!array) -> !array // effects: allocate, read
  fir.unpack_array %2 to %a heap : !array // effects: free, read(operand 0), write
  return
}

func.func @array_values(%x: !owners, %i: index) {
  %0 = fir.array_load %x : (!owners) -> !fir.array<?x!owner> // effects: read, read(operand 0)
  %1 = fir.array_access %0, %i : (!fir.array<?x!owner>, index) -> !fir.ref<!owner> // effects: none
  %2 = fir.array_amend %0, %1 : (!fir.array<?x!owner>, !fir.ref<!owner>) -> !fir.array<?x!owner> // effects: read(operand 1)
  fir.array_merge_store %0, %2 to %x : !fir.array<?x!owner>, !fir.array<?x!owner>, !owners // effects: allocate, free, read, write, write(operand 2)
  return
}

func.func @volatile(%from: !fir.ref<!fir.char<1>, volatile>, %to: !fir.ref<!fir.char<4>>, %n: i32) {
  fir.char_convert %from for %n to %to : !fir.ref<!fir.char<1>, volatile>, i32, !fir.ref<!fir.char<4>> // effects: read, read(operand 0), write, write(operand 2)
  return
}
