module {
  %0 = meter.counter 8 : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i64
}
