// Gives: 55 : i32
// Values that are live across a recursive call keep what they hold.
func.func @fibonacci(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %small = arith.cmpi sle, %n, %one : i32
  cf.cond_br %small, ^done(%n : i32), ^recurse
^recurse:
  %a = arith.subi %n, %one : i32
  %x = call @fibonacci(%a) : (i32) -> i32
  %b = arith.subi %a, %one : i32
  %y = call @fibonacci(%b) : (i32) -> i32
  %sum = arith.addi %x, %y : i32
  cf.br ^done(%sum : i32)
^done(%r: i32):
  return %r : i32
}
func.func @main() -> i32 {
  %n = arith.constant 10 : i32
  %r = call @fibonacci(%n) : (i32) -> i32
  return %r : i32
}

// -----

// Gives: true, poison
func.func @swap(%a: i8, %b: i1) -> (i1, i8) {
  return %b, %a : i1, i8
}
func.func @main() -> (i1, i8) {
  %f = constant @swap : (i8, i1) -> (i1, i8)
  %p = ub.poison : i8
  %t = arith.constant true
  %g = arith.select %t, %f, %f : (i8, i1) -> (i1, i8)
  %r:2 = call_indirect %g(%p, %t) : (i8, i1) -> (i1, i8)
  return %r#0, %r#1 : i1, i8
}

// -----

func.func @main() {
  %f = ub.poison : () -> ()
  call_indirect %f() : () -> () // Undefined: the function to call is poison
  return
}

// -----

func.func private @elsewhere()
func.func @main() {
  call @elsewhere() : () -> () // Fails: `@elsewhere` has no body
  return
}

// -----

func.func @main() {
  call @main() : () -> () // Limit: nest more than 100 deep
  return
}

// -----

func.func @main() {
  %0 = builtin.unrealized_conversion_cast to i8 // Fails: it has no meaning
  return
}
