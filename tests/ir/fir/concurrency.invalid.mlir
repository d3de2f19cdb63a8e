func.func @f() {
  // expected-error @below {{its blocks must end with `fir.do_concurrent.loop`, not `fir.unreachable`}}
  fir.do_concurrent {
    fir.unreachable
  }
  return
}

// -----

func.func @f(%v0: index) {
  // expected-error @below {{must be in a `fir.do_concurrent`}}
  fir.do_concurrent.loop (%k) = (%v0) to (%v0) step (%v0) {}
^b:
  return
}

// -----

func.func @f() {
  fir.do_concurrent {
    // expected-error @below {{needs at least one index}}
    fir.do_concurrent.loop () = () to () step () {}
  }
  return
}

// -----

func.func @f(%v0: index) {
  fir.do_concurrent {
    // expected-error @below {{takes two bounds and a step for each index}}
    fir.do_concurrent.loop (%k) = (%v0) to (%v0, %v0) step (%v0) {}
  }
  return
}

// -----

func.func @f(%v0: index) {
  fir.do_concurrent {
    // expected-error @below {{takes one operator for each reduction}}
    fir.do_concurrent.loop (%k) = (%v0) to (%v0) step (%v0) {} {reduce_attrs = [#fir.reduce_attr<add>]}
  }
  return
}

// -----

// expected-error @below {{`local_init` needs a `copy` region, and `local` takes none}}
fir.local {type = local_init} @x : i32

// -----

// expected-error @below {{the `init` region must take [i32, i32]}}
fir.local {type = local} @x : i32 init {
^a(%x: i32):
  fir.yield(%x : i32)
}

// -----

// expected-error @below {{the `dealloc` region must yield []}}
fir.local {type = local} @x : i32 dealloc {
^a(%x: i32):
  fir.yield(%x : i32)
}

// -----

// expected-error @below {{its regions must be left through `fir.yield`}}
fir.local {type = local} @x : i32 dealloc {
^a(%x: i32):
  fir.unreachable
}

// -----

// expected-error @below {{needs an `init` and a `combiner` region}}
fir.declare_reduction @r : i32 init {} combiner {}

// -----

// expected-error @below {{the `alloc` region must yield i32}}
fir.declare_reduction @r : i32 alloc {
  fir.yield
} init {
^a(%x: i32, %y: i32):
  fir.yield(%x : i32)
} combiner {
^a(%x: i32, %y: i32):
  fir.yield(%x : i32)
}

// -----

// expected-error @below {{the `init` region must take [i32]}}
fir.declare_reduction @r : i32 init {
^a(%x: i32, %y: i32):
  fir.yield(%x : i32)
} combiner {
^a(%x: i32, %y: i32):
  fir.yield(%x : i32)
}

// -----

// expected-error @below {{the `combiner` region must yield [i32]}}
fir.declare_reduction @r : i32 init {
^a(%x: i32):
  fir.yield(%x : i32)
} combiner {
^a(%x: i32, %y: i32):
  fir.yield
}

// -----

// expected-error @below {{the `atomic` region takes two arguments of one type}}
fir.declare_reduction @r : i32 init {
^a(%x: i32):
  fir.yield(%x : i32)
} combiner {
^a(%x: i32, %y: i32):
  fir.yield(%x : i32)
} atomic {
^a(%x: !fir.ref<i32>):
  fir.yield
}

// -----

// expected-error @below {{the `cleanup` region takes one i32}}
fir.declare_reduction @r : i32 init {
^a(%x: i32):
  fir.yield(%x : i32)
} combiner {
^a(%x: i32, %y: i32):
  fir.yield(%x : i32)
} cleanup {
^a(%x: f32):
  fir.yield
}

// -----

func.func @f() {
  // expected-error @below {{must be in a `fir.local` or a `fir.declare_reduction`}}
  fir.yield
^b:
  return
}
