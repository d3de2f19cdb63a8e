module {
  memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16 : i64}
  memref.global @scratch : memref<2x3xf32> = uninitialized
  memref.global @elsewhere : memref<f64>
  func.func @allocation(%arg0: index) {
    %alloc = memref.alloc(%arg0) {alignment = 8 : i64} : memref<?xf32>
    %alloc_0 = memref.alloc()[%arg0] : memref<4xf32, strided<[1], offset: ?>>
    %0 = memref.realloc %alloc(%arg0) : memref<?xf32> to memref<?xf32>
    %1 = memref.realloc %0 : memref<?xf32> to memref<4xf32>
    memref.dealloc %1 : memref<4xf32>
    memref.alloca_scope  {
      %alloca = memref.alloca() : memref<i8>
    }
    %2 = memref.alloca_scope  -> (index) {
      memref.alloca_scope.return %arg0 : index
    }
    %3 = memref.get_global @table : memref<2xi32>
    return
  }
  func.func @accesses(%arg0: memref<4x?xf32>, %arg1: memref<i32>, %arg2: index) -> (f32, f32, f32) {
    %0 = memref.load %arg0[%arg2, %arg2] : memref<4x?xf32>
    %1 = memref.load %arg0[%arg2, %arg2] : memref<4x?xf32>
    memref.store %0, %arg0[%arg2, %arg2] {alignment = 4 : i64, nontemporal = true} : memref<4x?xf32>
    %2 = memref.load %arg0[%arg2, %arg2] : memref<4x?xf32>
    memref.copy %arg0, %arg0 : memref<4x?xf32> to memref<4x?xf32>
    memref.prefetch %arg0[%arg2, %arg2], read, locality<0>, data : memref<4x?xf32>
    memref.prefetch %arg1[], write, locality<3>, instr : memref<i32>
    %3 = memref.atomic_rmw maxnumf %0, %arg0[%arg2, %arg2] : (f32, memref<4x?xf32>) -> f32
    %4 = memref.generic_atomic_rmw %arg1[] : memref<i32> {
    ^bb0(%arg3: i32):
      %5 = arith.muli %arg3, %arg3 : i32
      memref.atomic_yield %5 : i32
    } {note}
    memref.dma_start %arg0[%arg2, %arg2], %arg0[%arg2, %arg2], %arg2, %arg1[] : memref<4x?xf32>, memref<4x?xf32>, memref<i32>
    memref.dma_start %arg0[%arg2, %arg2], %arg0[%arg2, %arg2], %arg2, %arg1[], %arg2, %arg2 : memref<4x?xf32>, memref<4x?xf32>, memref<i32>
    memref.dma_wait %arg1[], %arg2 : memref<i32>
    return %0, %1, %2 : f32, f32, f32
  }
  func.func @queries(%arg0: memref<4x?xf32, 1>, %arg1: memref<f32>, %arg2: memref<2xf32>, %arg3: index) {
    %dim = memref.dim %arg0, %arg3 : memref<4x?xf32, 1>
    %0 = memref.rank %arg0 : memref<4x?xf32, 1>
    %intptr = memref.extract_aligned_pointer_as_index %arg1 : memref<f32> -> index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
    %base_buffer_0, %offset_1 = memref.extract_strided_metadata %arg1 : memref<f32> -> memref<f32>, index
    %base_buffer_2, %offset_3, %sizes_4, %strides_5 = memref.extract_strided_metadata %arg2 : memref<2xf32> -> memref<f32>, index, index, index
    %assume_align = memref.assume_alignment %arg1, 64 : memref<f32>
    %1:2 = memref.distinct_objects %arg1, %arg2 : memref<f32>, memref<2xf32>
    return
  }
  func.func @views(%arg0: memref<6x8xf32>, %arg1: memref<?xi8>, %arg2: memref<1xi32>, %arg3: index) {
    %cast = memref.cast %arg0 : memref<6x8xf32> to memref<?x8xf32, strided<[?, 1], offset: ?>>
    %cast_0 = memref.cast %arg0 : memref<6x8xf32> to memref<*xf32>
    %memspacecast = memref.memory_space_cast %cast_0 : memref<*xf32> to memref<*xf32, 3>
    %subview = memref.subview %arg0[1, 2] [2, 3] [2, 1] : memref<6x8xf32> to memref<2x3xf32, strided<[16, 1], offset: 10>>
    %subview_1 = memref.subview %arg0[%arg3, 0] [1, %arg3] [1, 2] : memref<6x8xf32> to memref<?xf32, strided<[2], offset: ?>>
    %reinterpret_cast = memref.reinterpret_cast %cast_0 to offset: [%arg3], sizes: [3], strides: [5] : memref<*xf32> to memref<3xf32, strided<[5], offset: ?>>
    %view = memref.view %arg1[%arg3][%arg3] : memref<?xi8> to memref<?x2xf64>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<6x8xf32> to memref<8x6xf32, strided<[1, 8]>>
    %reshape = memref.reshape %arg0(%arg2) : (memref<6x8xf32>, memref<1xi32>) -> memref<48xf32>
    %expand_shape = memref.expand_shape %subview_1 [[0, 1]] output_shape [%arg3, 3] : memref<?xf32, strided<[2], offset: ?>> into memref<?x3xf32, strided<[6, 2], offset: ?>>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1]] : memref<?x3xf32, strided<[6, 2], offset: ?>> into memref<?xf32, strided<[2], offset: ?>>
    %collapse_shape_2 = memref.collapse_shape %arg0 [[0, 1]] : memref<6x8xf32> into memref<48xf32>
    return
  }
}

