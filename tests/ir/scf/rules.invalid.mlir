func.func @f() {
  // expected-error @below {{must be directly inside}}
  scf.yield
^next:
  return
}

// -----

func.func @f(%f: f32) {
  %0 = scf.execute_region -> i32 {
    // expected-error @below {{yields}}
    scf.yield %f : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{cannot have arguments}}
  scf.execute_region {
  ^entry(%a: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{cannot have arguments}}
  scf.if %c {
  ^entry(%a: i32):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{needs an `else` region}}
  %0 = scf.if %c -> i1 {
    scf.yield %c : i1
  }
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @below {{same case twice}}
  scf.index_switch %x
  case 1 {
    scf.yield
  }
  case 1 {
    scf.yield
  }
  default {
  }
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @below {{1 case values for 0}}
  "scf.index_switch"(%x) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%x: index, %f: f32) {
  %0 = scf.for %i = %x to %x step %x iter_args(%a = %f) -> f32 {
    // expected-error @below {{yields}}
    scf.yield %i : index
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{arguments of the `do` region}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
  ^entry(%a: i1):
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  scf.while : () -> () {
    // expected-error @below {{the loop's results}}
    scf.condition(%c) %c : i1
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{directly inside a `scf.while`}}
  scf.condition(%c)
^next:
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one dimension}}
  scf.parallel () = () to () step () {
  }
  return
}

// -----

func.func @f(%x: index) {
  %0 = arith.constant 0 : index
  // expected-error @below {{step must be positive}}
  scf.parallel (%i) = (%x) to (%x) step (%0) {
  }
  return
}

// -----

func.func @f(%x: index, %f: f32) {
  // expected-error @below {{one value of each result's type}}
  %0 = scf.parallel (%i) = (%x) to (%x) step (%x) init (%f) -> f32 {
  }
  return
}

// -----

func.func @f(%x: index, %f: f32) {
  %0 = scf.parallel (%i) = (%x) to (%x) step (%x) init (%f) -> f32 {
    // expected-error @below {{two arguments}}
    scf.reduce(%f : f32) {
    ^entry(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @f(%x: index, %f: f32) {
  %0 = scf.parallel (%i) = (%x) to (%x) step (%x) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^entry(%a: f32, %b: f32):
      // expected-error @below {{the type that is being reduced}}
      scf.reduce.return %x : index
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{directly inside a `scf.parallel`}}
  scf.reduce
^next:
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{directly inside a `scf.reduce`}}
  scf.reduce.return %f : f32
^next:
  return
}

// -----

func.func @f() {
  // expected-error @below {{directly inside a `scf.forall`}}
  scf.forall.in_parallel {
  }
^next:
  return
}

// -----

func.func @f() {
  scf.forall (%i) in (2) {
    // expected-error @below {{write to a shared output}}
    scf.forall.in_parallel {
      %0 = arith.constant true
    }
  }
  return
}
