llvm.func @puts(!llvm.ptr) -> i32
llvm.func @fflush(!llvm.ptr) -> i32
llvm.func @abort()

// `abort` does not flush, so without `fflush` a pipe would lose the message.
llvm.func internal @NAME(%holds: TYPE, %message: !llvm.ptr) attributes {always_inline} {
  llvm.cond_br %holds, ^done, ^fail
^fail:
  %written = llvm.call @puts(%message) : (!llvm.ptr) -> i32
  %all = llvm.mlir.zero : !llvm.ptr
  %flushed = llvm.call @fflush(%all) : (!llvm.ptr) -> i32
  llvm.call @abort() : () -> ()
  llvm.unreachable
^done:
  llvm.return
}
