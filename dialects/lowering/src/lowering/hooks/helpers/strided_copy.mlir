// Copies elements of `bytes` bytes. It loops over the first dimension, and calls itself for the others.
llvm.func internal @NAME(%to: !llvm.ptr, %from: !llvm.ptr, %to_strides: !llvm.ptr, %from_strides: !llvm.ptr,
                         %sizes: !llvm.ptr, %rank: TYPE, %bytes: TYPE) {
  %zero = llvm.mlir.constant(0 : TYPE) : TYPE
  %one = llvm.mlir.constant(1 : TYPE) : TYPE
  %is_element = llvm.icmp "eq" %rank, %zero : TYPE
  llvm.cond_br %is_element, ^element, ^dimension
^element:
  "llvm.intr.memmove"(%to, %from, %bytes) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, TYPE) -> ()
  llvm.return
^dimension:
  %size = llvm.load %sizes : !llvm.ptr -> TYPE
  %to_stride = llvm.load %to_strides : !llvm.ptr -> TYPE
  %from_stride = llvm.load %from_strides : !llvm.ptr -> TYPE
  %to_step = llvm.mul %to_stride, %bytes : TYPE
  %from_step = llvm.mul %from_stride, %bytes : TYPE
  %inner_rank = llvm.sub %rank, %one : TYPE
  %inner_sizes = llvm.getelementptr %sizes[1] : (!llvm.ptr) -> !llvm.ptr, TYPE
  %inner_to_strides = llvm.getelementptr %to_strides[1] : (!llvm.ptr) -> !llvm.ptr, TYPE
  %inner_from_strides = llvm.getelementptr %from_strides[1] : (!llvm.ptr) -> !llvm.ptr, TYPE
  llvm.br ^test(%size, %to, %from : TYPE, !llvm.ptr, !llvm.ptr)
^test(%left: TYPE, %to_row: !llvm.ptr, %from_row: !llvm.ptr):
  %has_more = llvm.icmp "sgt" %left, %zero : TYPE
  llvm.cond_br %has_more, ^row, ^done
^row:
  llvm.call @NAME(%to_row, %from_row, %inner_to_strides, %inner_from_strides, %inner_sizes, %inner_rank, %bytes)
    : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr, TYPE, TYPE) -> ()
  %next_left = llvm.sub %left, %one : TYPE
  %next_to = llvm.getelementptr %to_row[%to_step] : (!llvm.ptr, TYPE) -> !llvm.ptr, i8
  %next_from = llvm.getelementptr %from_row[%from_step] : (!llvm.ptr, TYPE) -> !llvm.ptr, i8
  llvm.br ^test(%next_left, %next_to, %next_from : TYPE, !llvm.ptr, !llvm.ptr)
^done:
  llvm.return
}
