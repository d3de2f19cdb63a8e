// Each op goes as far out as its operands allow, a conditional with all that it holds.
module {
  func.func @f(%arg0: index, %arg1: i1, %arg2: memref<?xindex>) {
    %c2 = arith.constant 2 : index
    %0 = arith.divsi %arg0, %c2 : index
    scf.for %arg3 = %arg0 to %arg0 step %arg0 {
      %1 = arith.muli %arg3, %0 : index
      scf.for %arg4 = %arg0 to %arg0 step %arg0 {
        %2 = scf.if %arg1 -> (index) {
          %4 = arith.addi %1, %arg0 : index
          scf.yield %4 : index
        } else {
          scf.yield %arg0 : index
        }
        %3 = arith.addi %2, %arg4 : index
        memref.store %3, %arg2[%arg4] : memref<?xindex>
      }
    }
    return
  }
}
// -----
// Only the map whose divisor is a constant leaves the loop.
#map = affine_map<()[s0] -> (s0 floordiv 8)>
#map1 = affine_map<()[s0] -> (8 floordiv s0)>
module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = affine.apply #map()[%arg1]
    affine.for %arg2 = 0 to %arg0 {
      %1 = affine.apply #map1()[%arg1]
    }
    return
  }
}
