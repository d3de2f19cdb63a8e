llvm.func @memory(%to: !llvm.ptr, %from: !llvm.ptr, %n: i64, %byte: i8) {
  %0 = llvm.load %from : !llvm.ptr -> i32 // effects: read(operand 0)
  %1 = llvm.load volatile %from : !llvm.ptr -> i32 // effects: read, read(operand 0), write
  %2 = llvm.load %from atomic acquire {alignment = 4} : !llvm.ptr -> i32 // effects: read, read(operand 0), write
  "llvm.intr.memcpy"(%to, %from, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> () // effects: read(operand 1), write(operand 0)
  "llvm.intr.memcpy"(%to, %from, %n) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i64) -> () // effects: read, read(operand 1), write, write(operand 0)
  "llvm.intr.memset"(%to, %byte, %n) <{isVolatile = true}> : (!llvm.ptr, i8, i64) -> () // effects: read, write, write(operand 0)
  llvm.return
}

llvm.func @assembly(%address: !llvm.ptr, %n: i64) {
  %0 = llvm.inline_asm "bswap $0", "=r,0" %n : (i64) -> i64 // effects: none
  llvm.inline_asm has_side_effects "pause", "" : () -> () // effects: unknown
  %1 = llvm.inline_asm "mov ($1), $0", "=r,r,~{memory}" %n : (i64) -> i64 // effects: unknown
  llvm.inline_asm "movl $$0, $0", "=*m" %address : (!llvm.ptr) -> () // effects: read, write
  llvm.return
}

llvm.func @float_environment(%x: f64) {
  %0 = llvm.intr.experimental.constrained.fptrunc %x tonearest ignore : f64 to f32 // effects: none
  %1 = llvm.intr.experimental.constrained.fptrunc %x dynamic ignore : f64 to f32 // effects: read
  %2 = llvm.intr.experimental.constrained.fpext %x strict : f64 to f128 // effects: read, write
  llvm.return
}
