// Each op goes as far out as its operands allow, a conditional with all that it holds.
func.func @f(%n: index, %c: i1, %out: memref<?xindex>) {
  scf.for %i = %n to %n step %n {
    scf.for %j = %n to %n step %n {
      %two = arith.constant 2 : index
      %half = arith.divsi %n, %two : index
      %row = arith.muli %i, %half : index
      %either = scf.if %c -> index {
        %sum = arith.addi %row, %n : index
        scf.yield %sum : index
      } else {
        scf.yield %n : index
      }
      %cell = arith.addi %either, %j : index
      memref.store %cell, %out[%j] : memref<?xindex>
    }
  }
  return
}
// -----
// What may be undefined, reads memory or may not end stays.
func.func @f(%n: index, %x: i32, %c: i1, %in: memref<i32>, %box: !fir.box<!fir.array<?xi32>>) {
  %zero = arith.constant 0 : i32
  %minus = arith.constant -1 : i32
  scf.for %i = %n to %n step %n {
    %0 = arith.divui %x, %x : i32
    %1 = arith.remui %x, %zero : i32
    %2 = arith.divsi %x, %minus : i32
    %3 = memref.load %in[] : memref<i32>
    %4 = fir.coordinate_of %box, %n : (!fir.box<!fir.array<?xi32>>, index) -> !fir.ref<i32>
    scf.if %c {
      %5 = arith.divui %x, %x : i32
    }
    scf.while : () -> () {
      scf.condition(%c)
    } do {
      scf.yield
    }
  }
  return
}
// -----
// Only the map whose divisor is a constant leaves the loop.
func.func @f(%n: index, %d: index) {
  affine.for %i = 0 to %n {
    %0 = affine.apply affine_map<()[s0] -> (8 floordiv s0)>()[%d]
    %1 = affine.apply affine_map<()[s0] -> (s0 floordiv 8)>()[%d]
  }
  return
}
