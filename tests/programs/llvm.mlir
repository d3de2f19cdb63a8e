// Gives: 3 : i32
llvm.func @first(%a: i32, ...) -> i32 {
  llvm.return %a : i32
}
llvm.func @main() -> i32 {
  %two = llvm.mlir.constant(2 : i32) : i32
  %three = llvm.mlir.constant(3 : i32) : i32
  %no = llvm.mlir.constant(false) : i1
  %f = llvm.mlir.addressof @first : !llvm.ptr
  %a = llvm.call %f(%two, %three) vararg(!llvm.func<i32 (i32, ...)>) : !llvm.ptr, (i32, i32) -> i32
  llvm.switch %a : i32, ^wrong [2: ^test]
^wrong:
  llvm.unreachable
^test:
  llvm.cond_br %no, ^wrong, ^jump
^jump:
  %there = llvm.blockaddress <function = @main, tag = <id = 1>> : !llvm.ptr
  llvm.indirectbr %there : !llvm.ptr, [^wrong, ^tagged]
^tagged:
  llvm.blocktag <id = 1>
  llvm.br ^done(%three : i32)
^done(%r: i32):
  llvm.return %r : i32
}

// -----

// Gives: 4 : i32
llvm.func @personality(...) -> i32
llvm.func @four() -> i32 {
  %four = llvm.mlir.constant(4 : i32) : i32
  llvm.return %four : i32
}
llvm.func @main() -> i32 attributes {personality = @personality} {
  %r = llvm.invoke @four() to ^done unwind ^thrown : () -> i32
^thrown:
  %e = llvm.landingpad cleanup : i32
  llvm.resume %e : i32
^done:
  llvm.return %r : i32
}

// -----

llvm.func @main() {
  %f = llvm.mlir.addressof @main : !llvm.ptr
  %r = llvm.call %f() : !llvm.ptr, () -> i32 // Undefined: another type
  llvm.return
}
