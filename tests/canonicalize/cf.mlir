// Blocks merge, and an assertion that holds goes.
func.func @f(%x: i32) -> i32 {
  %true = arith.constant true
  cf.assert %true, "holds"
  cf.cond_br %true, ^yes(%x : i32), ^no
^yes(%y: i32):
  %z = "test.use"(%y) : (i32) -> i32
  cf.br ^end(%z : i32)
^no:
  %w = "test.other"() : () -> i32
  cf.br ^end(%w : i32)
^end(%r: i32):
  return %r : i32
}
// -----
// Skipping blocks that only branch leaves one target, whose arguments are then selected.
func.func @f(%c: i1, %a: i32, %b: i32) -> (i32, i32) {
  cf.cond_br %c, ^swap(%a, %b : i32, i32), ^end(%a, %a : i32, i32)
^swap(%x: i32, %y: i32):
  cf.br ^end(%y, %x : i32, i32)
^end(%r: i32, %s: i32):
  return %r, %s : i32, i32
}
// -----
// A cycle of empty blocks stays a cycle.
func.func @f(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  cf.br ^b
^b:
  cf.br ^a
}
// -----
// A branch with an annotation is neither skipped nor merged away, and weights stay.
func.func @f(%c: i1, %d: i1) {
  cf.br ^head {test.first}
^head:
  "test.work"() : () -> ()
  cf.cond_br %c weights([1, 9]), ^latch, ^skipped
^latch:
  cf.br ^head {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^skipped:
  cf.br ^head
}
// -----
// A block whose argument is used further on is not skipped.
func.func @f(%c: i1, %a: i32, %b: i32) {
  "test.branch"()[^one, ^two] : () -> ()
^one:
  "test.work"() : () -> ()
  cf.br ^join(%a : i32)
^two:
  "test.work"() : () -> ()
  cf.br ^join(%b : i32)
^join(%x: i32):
  cf.br ^loop
^loop:
  "test.use"(%x) : (i32) -> ()
  cf.br ^loop
}
// -----
// The condition is known only in a block that has no other way in.
func.func @f(%c: i1) {
  cf.cond_br %c, ^yes, ^join
^yes:
  "test.use"(%c) : (i1) -> ()
  cf.br ^join
^join:
  "test.use"(%c) : (i1) -> ()
  return
}
// -----
// No correct program takes the branch to `ub.unreachable`.
func.func @f(%c: i1) {
  cf.cond_br %c, ^trap, ^end
^trap:
  ub.unreachable
^end:
  return
}
// -----
// A constant flag picks its case, whichever way its sign is read.
func.func @f(%a: i32, %b: i32) -> i32 {
  %flag = arith.constant -1 : i8
  cf.switch %flag : i8, [default: ^end(%a : i32), 1: ^end(%a : i32), 255: ^end(%b : i32)]
^end(%r: i32):
  return %r : i32
}
// -----
// Cases that cannot be read decide nothing.
func.func @f(%a: i32, %b: i32) -> i32 {
  %flag = arith.constant 1 : i32
  "cf.switch"(%flag, %a, %b)[^end, ^end] <{case_values = dense_resource<elsewhere> : vector<1xi32>,
      case_operand_segments = array<i32: 1>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i32, i32, i32) -> ()
^end(%r: i32):
  return %r : i32
}
// -----
// A flag of one bit.
func.func @f(%a: i32, %b: i32) -> i32 {
  %flag = arith.constant true
  cf.switch %flag : i1, [default: ^end(%a : i32), 1: ^end(%b : i32)]
^end(%r: i32):
  return %r : i32
}
// -----
// The first case with a value counts, even if it does what the default does.
func.func @f(%flag: i32, %a: i32, %b: i32) -> i32 {
  cf.switch %flag : i32, [default: ^end(%a : i32), 1: ^end(%a : i32), 1: ^end(%b : i32), 2: ^pass]
^pass:
  cf.br ^end(%b : i32)
^end(%r: i32):
  return %r : i32
}
// -----
// A second switch on one flag knows what the first has found.
func.func @f(%flag: i32) {
  cf.switch %flag : i32, [default: ^other, 1: ^one]
^one:
  cf.switch %flag : i32, [default: ^never, 1: ^a]
^other:
  cf.switch %flag : i32, [default: ^b, 1: ^never, 2: ^c]
^a:
  "test.a"() : () -> ()
^b:
  "test.b"() : () -> ()
^c:
  "test.c"() : () -> ()
^never:
  "test.never"() : () -> ()
}
// -----
// An indirect call of a known function.
func.func private @g(i32) -> i32
func.func @f(%x: i32) -> i32 {
  %g = constant @g : (i32) -> i32
  %y = call_indirect %g(%x) : (i32) -> i32
  return %y : i32
}
