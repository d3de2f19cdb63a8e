// Gives: 2 : i32, -76 : i8, 20 : i8
// The counter does not wrap, and the bounds are signed unless the loop says otherwise.
func.func @main() -> (i32, i8, i8) {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %lower = arith.constant 100 : i8
  %upper = arith.constant 127 : i8
  %high = arith.constant 200 : i8
  %step = arith.constant 20 : i8
  %a = scf.for %i = %lower to %upper step %step iter_args(%n = %zero) -> i32 : i8 {
    %m = arith.addi %n, %one : i32
    scf.yield %m : i32
  }
  %b = scf.for unsigned %i = %lower to %high step %step iter_args(%last = %step) -> i8 : i8 {
    scf.yield %i : i8
  }
  %c = scf.for %i = %lower to %high step %step iter_args(%last = %step) -> i8 : i8 {
    scf.yield %i : i8
  }
  return %a, %b, %c : i32, i8, i8
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %c1 step %c0 { // Undefined: is not positive
  }
  return
}

// -----

func.func @main() {
  %c1 = arith.constant 1 : index
  %p = ub.poison : index
  scf.for %i = %c1 to %p step %c1 { // Undefined: is poison
  }
  return
}

// -----

// Gives: 128 : index
func.func @main() -> index {
  %c1 = arith.constant 1 : index
  %c100 = arith.constant 100 : index
  %r = scf.while (%n = %c1) : (index) -> index {
    %small = arith.cmpi slt, %n, %c100 : index
    scf.condition(%small) %n : index
  } do {
^body(%n: index):
    %twice = arith.addi %n, %n : index
    scf.yield %twice : index
  }
  return %r : index
}

// -----

func.func @main() {
  %p = ub.poison : i1
  scf.while : () -> () {
    scf.condition(%p) // Undefined: the condition is poison
  } do {
    scf.yield
  }
  return
}

// -----

// Gives: 2 : index, 5 : index
func.func @main() -> (index, index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %no = arith.constant false
  scf.if %no {
    cf.assert %no, "not reached"
  }
  %a = scf.if %no -> index {
    scf.yield %c1 : index
  } else {
    scf.yield %c2 : index
  }
  %b = scf.index_switch %a -> index
  case 1 {
    scf.yield %c1 : index
  }
  case 2 {
    %r = scf.execute_region -> index {
      cf.br ^next
    ^next:
      scf.yield %c5 : index
    }
    scf.yield %r : index
  }
  default {
    scf.yield %c2 : index
  }
  return %a, %b : index, index
}

// -----

// Gives: 7 : index, 9 : index
func.func @main() -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c5 = arith.constant 5 : index
  %r:2 = scf.parallel (%i, %j) = (%c1, %c0) to (%c5, %c2) step (%c2, %c1) init (%c5, %c1) -> (index, index) {
    scf.reduce(%j, %i : index, index) {
    ^sum(%a: index, %b: index):
      %s = arith.addi %a, %b : index
      scf.reduce.return %s : index
    }, {
    ^product(%a: index, %b: index):
      %p = arith.muli %a, %b : index
      scf.reduce.return %p : index
    }
  }
  return %r#0, %r#1 : index, index
}

// -----

// Gives: 18 : index
func.func @main() -> index {
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %total = memref.alloca() : memref<index>
  memref.store %c0, %total[] : memref<index>
  scf.forall (%i, %j) in (%c3, 4) {
    %p = arith.muli %i, %j : index
    %old = memref.load %total[] : memref<index>
    %new = arith.addi %old, %p : index
    memref.store %new, %total[] : memref<index>
  }
  scf.forall (%i, %j) in (2, %c0) {
    memref.store %c0, %total[] : memref<index>
  }
  %r = memref.load %total[] : memref<index>
  return %r : index
}
