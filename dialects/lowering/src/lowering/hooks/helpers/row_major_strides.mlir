// Writes the row-major strides for `rank` sizes.
llvm.func internal @NAME(%rank: TYPE, %sizes: !llvm.ptr, %strides: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : TYPE) : TYPE
  %one = llvm.mlir.constant(1 : TYPE) : TYPE
  llvm.br ^test(%rank, %one : TYPE, TYPE)
^test(%left: TYPE, %stride: TYPE):
  %has_more = llvm.icmp "sgt" %left, %zero : TYPE
  llvm.cond_br %has_more, ^step, ^done
^step:
  %dimension = llvm.sub %left, %one : TYPE
  %stride_address = llvm.getelementptr %strides[%dimension] : (!llvm.ptr, TYPE) -> !llvm.ptr, TYPE
  llvm.store %stride, %stride_address : TYPE, !llvm.ptr
  %size_address = llvm.getelementptr %sizes[%dimension] : (!llvm.ptr, TYPE) -> !llvm.ptr, TYPE
  %size = llvm.load %size_address : !llvm.ptr -> TYPE
  %outer_stride = llvm.mul %stride, %size : TYPE
  llvm.br ^test(%dimension, %outer_stride : TYPE, TYPE)
^done:
  llvm.return
}
