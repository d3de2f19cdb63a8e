// Constant conditions and selectors.
func.func @f() -> i32 {
  %false = arith.constant false
  %two = arith.constant 2 : index
  scf.if %false { "test.never"() : () -> () }
  %x = scf.index_switch %two -> i32
  case 1 { %a = "test.never"() : () -> i32  scf.yield %a : i32 }
  case 2 { %b = "test.two"() : () -> i32  scf.yield %b : i32 }
  default { %c = "test.never"() : () -> i32  scf.yield %c : i32 }
  return %x : i32
}
// -----
// Results that are unused, or chosen from outside.
func.func @f(%c: i1, %a: i32, %b: i32) -> (i32, i32) {
  %r:3 = scf.if %c -> (i32, i32, i32) {
    %x = "test.make"(%c) : (i1) -> i32
    scf.yield %a, %x, %x : i32, i32, i32
  } else {
    scf.yield %b, %a, %b : i32, i32, i32
  } {test.kept}
  return %r#0, %r#2 : i32, i32
}
// -----
// Conditionals on opposite conditions merge, and the second sees what the first gave.
func.func @f(%c: i1, %a: i32) -> i32 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %x = scf.if %c -> i32 {
    %t = "test.make"() : () -> i32
    scf.yield %t : i32
  } else {
    scf.yield %a : i32
  }
  scf.if %not { "test.use"(%x) : (i32) -> () }
  return %x : i32
}
// -----
// So does a whole row of them, up to one on another condition.
func.func @f(%c: i1, %d: i1) {
  scf.if %c { "test.a"() : () -> () }
  scf.if %c { "test.b"() : () -> () } else { "test.c"() : () -> () }
  scf.if %c { "test.d"() : () -> () }
  scf.if %d { "test.e"() : () -> () }
  return
}
// -----
// The inner condition may be poison when the outer is false, so they are not joined by `arith.andi`.
func.func @f(%c: i1, %d: i1) {
  scf.if %c { scf.if %d { "test.work"() : () -> () } }
  return
}
// -----
// A region with several blocks joins the function's.
func.func @f(%c: i1) -> i32 {
  %r = scf.execute_region -> i32 {
    cf.cond_br %c, ^a, ^b
  ^a:
    %x = "test.a"() : () -> i32
    scf.yield %x : i32
  ^b:
    %y = "test.b"() : () -> i32
    scf.yield %y : i32
  }
  scf.execute_region no_inline { "test.work"() : () -> ()  scf.yield }
  return %r : i32
}
// -----
// From -1 up to 0 is one iteration if signed, and none if unsigned.
func.func @f() {
  %start = arith.constant -1 : i8
  %end = arith.constant 0 : i8
  %step = arith.constant 1 : i8
  scf.for %i = %start to %end step %step : i8 { "test.signed"(%i) : (i8) -> () }
  scf.for unsigned %i = %start to %end step %step : i8 { "test.unsigned"(%i) : (i8) -> () }
  return
}
// -----
// An empty loop gives what it yields, if it runs at all.
func.func @f(%n: index, %a: i32, %b: i32) -> (i32, i32) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %nine = arith.constant 9 : index
  %runs = scf.for %i = %zero to %nine step %one iter_args(%x = %a) -> i32 { scf.yield %b : i32 }
  %may_run = scf.for %i = %zero to %n step %one iter_args(%x = %a) -> i32 { scf.yield %b : i32 }
  return %runs, %may_run : i32, i32
}
// -----
// A loop up to `x + 1` runs once only if that does not wrap.
func.func @f(%x: i32) {
  %one = arith.constant 1 : i32
  %safe = arith.addi %x, %one overflow<nsw> : i32
  %wraps = arith.addi %x, %one : i32
  scf.for %i = %x to %safe step %one : i32 { "test.once"(%i) : (i32) -> () }
  scf.for %i = %x to %wraps step %one : i32 { "test.maybe"(%i) : (i32) -> () }
  return
}
// -----
// Carried values that never change, repeat another, or are unused.
func.func @f(%n: index, %step: index, %a: i32, %b: i32) -> (i32, i32, i32) {
  %zero = arith.constant 0 : index
  %r:5 = scf.for %i = %zero to %n step %step iter_args(%unused = %a, %p = %a, %q = %a, %fixed = %b, %late = %a)
      -> (i32, i32, i32, i32, i32) {
    %next = "test.next"(%p, %q, %fixed) : (i32, i32, i32) -> i32
    scf.yield %next, %next, %next, %fixed, %b : i32, i32, i32, i32, i32
  }
  return %r#2, %r#3, %r#4 : i32, i32, i32
}
// -----
// The same for `scf.while`, whose condition is known in both places that it leads to.
func.func @f(%a: i32, %b: i32) -> (i32, i32, i1) {
  %r:4 = scf.while (%x = %a, %fixed = %b) : (i32, i32) -> (i32, i32, i32, i1) {
    %c = "test.check"(%x, %fixed) : (i32, i32) -> i1
    scf.condition(%c) %fixed, %x, %x, %c : i32, i32, i32, i1
  } do {
  ^body(%same: i32, %y: i32, %z: i32, %known: i1):
    %next = "test.next"(%y, %z, %known) : (i32, i32, i1) -> i32
    scf.yield %next, %same : i32, i32
  }
  return %r#0, %r#2, %r#3 : i32, i32, i1
}
// -----
// Nested parallel loops merge, without the dimension that has one point.
func.func @f(%n: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i, %j) = (%zero, %zero) to (%one, %n) step (%one, %one) {
    scf.parallel (%k) = (%one) to (%n) step (%one) { "test.use"(%i, %j, %k) : (index, index, index) -> () }
  }
  return
}
// -----
// A parallel loop with one point still reduces, and one with none gives its first value.
func.func @f(%init: i32) -> i32 {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  scf.parallel (%i) = (%one) to (%zero) step (%one) { "test.never"() : () -> () }
  %r = scf.parallel (%i) = (%zero) to (%one) step (%one) init(%init) -> i32 {
    %x = "test.make"(%i) : (index) -> i32
    scf.reduce(%x : i32) {
    ^combine(%a: i32, %b: i32):
      %c = arith.subi %a, %b : i32
      scf.reduce.return %c : i32
    }
  }
  return %r : i32
}
