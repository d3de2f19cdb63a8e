// Gives: 2 : i8, 1 : i8
// The arguments of a block are all set at once.
func.func @main() -> (i8, i8) {
  %a = arith.constant 1 : i8
  %b = arith.constant 2 : i8
  %yes = arith.constant true
  %no = arith.constant false
  cf.br ^loop(%a, %b, %yes : i8, i8, i1)
^loop(%x: i8, %y: i8, %again: i1):
  cf.cond_br %again, ^loop(%y, %x, %no : i8, i8, i1), ^done
^done:
  return %x, %y : i8, i8
}

// -----

// Gives: 7 : i8, 5 : i8
func.func @pick(%n: i8) -> i8 {
  %six = arith.constant 6 : i8
  %seven = arith.constant 7 : i8
  cf.switch %n : i8, [default: ^done(%n : i8), 1: ^done(%six : i8), 255: ^done(%seven : i8)]
^done(%r: i8):
  return %r : i8
}
func.func @main() -> (i8, i8) {
  %a = arith.constant -1 : i8
  %b = arith.constant 5 : i8
  %x = call @pick(%a) : (i8) -> i8
  %y = call @pick(%b) : (i8) -> i8
  return %x, %y : i8, i8
}

// -----

func.func @main() {
  %p = ub.poison : i1
  cf.cond_br %p, ^next, ^next // Undefined: the condition is poison
^next:
  return
}

// -----

func.func @main() {
  %p = ub.poison : i8
  cf.switch %p : i8, [default: ^next] // Undefined: is poison
^next:
  return
}

// -----

func.func @main() {
  %no = arith.constant false
  cf.assert %no, "too\nlate" // Fails: "too\0Alate"
  return
}

// -----

func.func @main() {
  ub.unreachable // Undefined: it is reached
}

// -----

func.func @main() {
  cf.br ^loop
^loop:
  cf.br ^loop // Limit: more than 20000 steps
}

// -----

func.func @main() {
  %zero = arith.constant 0 : i8
  %q = arith.divui %zero, %zero : i8 // Undefined: holds
  return
}
