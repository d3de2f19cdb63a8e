#map = affine_map<(d0)[s0] -> (d0 floordiv 4 + s0 mod 3)>
#map1 = affine_map<(d0)[s0] -> (d0, s0, 8)>
#map2 = affine_map<() -> (1, 2)>
#map3 = affine_map<(d0)[s0] -> (d0, s0)>
#map4 = affine_map<(d0) -> (d0 + 4)>
#map5 = affine_map<()[s0] -> (s0, 8)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>
#set1 = affine_set<(d0) : (d0 >= 0)>
module {
  func.func @indices(%arg0: index, %arg1: index) {
    %0 = affine.apply #map(%arg0)[%arg1] {note}
    %1 = affine.min #map1(%arg0)[%arg1]
    %2 = affine.max #map2()
    %3 = affine.linearize_index disjoint [%arg0, %arg1] by (4) : index
    %4 = affine.linearize_index [%arg0, %arg1, %arg0] by (2, %arg1, 3) : index
    %5:3 = affine.delinearize_index %arg0 into (%arg1, 8) : index, index, index
    return
  }
  func.func @control(%arg0: index, %arg1: index, %arg2: f32) {
    affine.for %arg3 = -3 to %arg1 {
    }
    affine.for %arg3 = max #map3(%arg0)[%arg1] to #map4(%arg0) step 3 {
    } {note}
    %0 = affine.for %arg3 = 0 to min #map5()[%arg1] iter_args(%arg4 = %arg2) -> (f32) {
      affine.yield %arg4 : f32
    }
    affine.parallel () = () to () {
    }
    %1:2 = affine.parallel (%arg3, %arg4) = (max(%arg0, symbol(%arg1)), 0) to (min(%arg0 + 4, 9), %arg0) step (1, 2) reduce ("addf", "maximumf") -> (f32, f32) {
      affine.yield %arg2, %arg2 : f32, f32
    }
    affine.if #set(%arg0)[%arg1] {
    }
    %2 = affine.if #set1(%arg0) -> f32 {
      affine.yield %arg2 : f32
    } else {
      affine.yield %0 : f32
    }
    return
  }
  func.func @accesses(%arg0: memref<?x8xf32>, %arg1: memref<1xi32>, %arg2: memref<f32>, %arg3: index) {
    affine.for %arg4 = 0 to %arg3 {
      %dim = memref.dim %arg0, %arg3 : memref<?x8xf32>
      %0 = arith.addi %arg3, %arg3 : index
      %1 = affine.load %arg0[%arg4 * 2 + symbol(%0), -%arg4 + symbol(%dim) - 1] : memref<?x8xf32>
      affine.store %1, %arg2[] : memref<f32>
      %2 = affine.vector_load %arg0[%arg4, 0] : memref<?x8xf32>, vector<4xf32>
      affine.vector_store %2, %arg0[%arg4, 4] : memref<?x8xf32>, vector<4xf32>
      affine.prefetch %arg0[%arg4 + 1, %arg4], read, locality<3>, data : memref<?x8xf32>
      affine.dma_start %arg0[%arg4, 0], %arg0[%arg4 + 1, %arg3], %arg1[0], %arg3 : memref<?x8xf32>, memref<?x8xf32>, memref<1xi32>
      affine.dma_start %arg0[%arg4, 0], %arg2[], %arg1[%arg4], %arg3, %0, %arg3 : memref<?x8xf32>, memref<f32>, memref<1xi32>
      affine.dma_wait %arg1[0], %arg3 : memref<1xi32>
    }
    return
  }
}

