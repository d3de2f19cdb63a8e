module {
  func.func @elements(%arg0: f32, %arg1: index, %arg2: tensor<3x1xi32>) {
    %0 = tensor.empty(%arg1) : tensor<?x4xf32>
    %splat = tensor.splat %arg0 : tensor<2xf32>
    %splat_0 = tensor.splat %arg0[%arg1] : tensor<?xf32>
    %from_elements = tensor.from_elements %arg0, %arg0 : tensor<2x1xf32>
    %from_elements_1 = tensor.from_elements  : tensor<0xf32>
    %generated = tensor.generate %arg1 {
    ^bb0(%arg3: index, %arg4: index):
      tensor.yield %arg0 : f32
    } : tensor<?x4xf32>
    %generated_2 = tensor.generate  {
    ^bb0(%arg3: index):
      tensor.yield %arg3 : index
    } {note} : tensor<4xindex>
    %extracted = tensor.extract %generated[%arg1, %arg1] : tensor<?x4xf32>
    %inserted = tensor.insert %extracted into %0[%arg1, %arg1] : tensor<?x4xf32>
    %gather = tensor.gather %inserted[%arg2] gather_dims([0]) : (tensor<?x4xf32>, tensor<3x1xi32>) -> tensor<3x4xf32>
    %scatter = tensor.scatter %gather into %inserted[%arg2] scatter_dims([0]) unique : (tensor<3x4xf32>, tensor<?x4xf32>, tensor<3x1xi32>) -> tensor<?x4xf32>
    return
  }
  func.func @shapes(%arg0: tensor<?x4xf32>, %arg1: index, %arg2: tensor<1xindex>, %arg3: f32) {
    %dim = tensor.dim %arg0, %arg1 : tensor<?x4xf32>
    %rank = tensor.rank %arg0 : tensor<?x4xf32>
    %cast = tensor.cast %arg0 : tensor<?x4xf32> to tensor<*xf32>
    %0 = tensor.bitcast %arg0 : tensor<?x4xf32> to tensor<2x4xui32>
    %reshape = tensor.reshape %cast(%arg2) : (tensor<*xf32>, tensor<1xindex>) -> tensor<?xf32>
    %expanded = tensor.expand_shape %arg0 [[0], [1, 2]] output_shape [%arg1, 2, 2] : tensor<?x4xf32> into tensor<?x2x2xf32>
    %collapsed = tensor.collapse_shape %arg0 [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
    %concat = tensor.concat dim(1) %arg0, %arg0 : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x8xf32>
    %padded = tensor.pad %arg0 nofold low[%arg1, 1] high[0, 2] {
    ^bb0(%arg4: index, %arg5: index):
      tensor.yield %arg3 : f32
    } : tensor<?x4xf32> to tensor<?x7xf32>
    return
  }
  func.func @slices(%arg0: tensor<?x4xf32>, %arg1: index) {
    %extracted_slice = tensor.extract_slice %arg0[%arg1, 0] [1, 2] [1, 2] : tensor<?x4xf32> to tensor<2xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[0, %arg1] [2, 1] [%arg1, 1] : tensor<2xf32> into tensor<?x4xf32>
    %0 = scf.forall (%arg2) in (%arg1) shared_outs(%arg3 = %inserted_slice) -> (tensor<?x4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %extracted_slice into %arg3[%arg2, 0] [1, 2] [1, 1] : tensor<2xf32> into tensor<?x4xf32>
      }
    }
    return
  }
}

