// A value that only a branch which is never taken would change is constant.
func.func @f(%more: i1) -> i32 {
  %one = arith.constant 1 : i32
  cf.br ^loop(%one : i32)
^loop(%x: i32):
  cf.switch %x : i32, [default: ^change, 1: ^next(%x : i32)]
^change:
  %two = arith.addi %x, %x : i32
  cf.br ^next(%two : i32)
^next(%y: i32):
  cf.cond_br %more, ^loop(%y : i32), ^end
^end:
  return %y : i32
}
// -----
// Constants pass through regions, and a counter is none.
func.func @f(%n: index) -> (index, index) {
  %one = arith.constant 1 : index
  %false = arith.constant false
  %r:2 = scf.for %i = %one to %n step %one iter_args(%same = %one, %counted = %one) -> (index, index) {
    %chosen = scf.if %false -> index {
      scf.yield %i : index
    } else {
      scf.yield %same : index
    }
    scf.yield %chosen, %i : index, index
  }
  return %r#0, %r#1 : index, index
}
// -----
// The calls of a private function give its arguments, and any function gives its results.
func.func private @double(%x: i32) -> i32 {
  %y = arith.addi %x, %x : i32
  return %y : i32
}
func.func @public(%x: i32) -> i32 {
  return %x : i32
}
func.func @main() -> (i32, i32) {
  %three = arith.constant 3 : i32
  %a = call @double(%three) : (i32) -> i32
  %b = call @public(%three) : (i32) -> i32
  return %a, %b : i32, i32
}
// -----
// What a weak function returns, or one gets whose address is taken, stays.
llvm.func weak @weak() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.return %one : i32
}
llvm.func internal @taken(%x: i32) -> i32 {
  llvm.return %x : i32
}
llvm.func @main() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %address = llvm.mlir.addressof @taken : !llvm.ptr
  %a = llvm.call @taken(%one) : (i32) -> i32
  %b = llvm.call @weak() : () -> i32
  %sum = llvm.add %a, %b : i32
  llvm.return %sum : i32
}
// -----
// What is undefined, depends on the width of an index, or leaves a region in an unknown way stays.
func.func @f(%c: i1) -> (i32, index, i32) {
  %zero = arith.constant 0 : i32
  %q = arith.divsi %zero, %zero : i32
  %large = arith.constant 4294967296 : index
  %two = arith.constant 2 : index
  %half = arith.divui %large, %two : index
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^known, ^unknown
  ^known:
    scf.yield %zero : i32
  ^unknown:
    "x.leave"() : () -> ()
  }
  return %q, %half, %r : i32, index, i32
}
