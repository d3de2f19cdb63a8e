func.func @f(%v0: i32, %v1: !fir.ref<!fir.box<!fir.ptr<i32>>>) {
  // expected-error @below {{`realloc` needs an ALLOCATABLE on the left}}
  hlfir.assign %v0 to %v1 realloc : i32, !fir.ref<!fir.box<!fir.ptr<i32>>>
  return
}

// -----

func.func @f(%v0: i32, %v1: !fir.ref<!fir.box<!fir.heap<i32>>>) {
  // expected-error @below {{`keep_lhs_len` needs `realloc` and a string on the left}}
  hlfir.assign %v0 to %v1 realloc keep_lhs_len : i32, !fir.ref<!fir.box<!fir.heap<i32>>>
  return
}

// -----

func.func @f(%v0: !fir.ref<i32>) {
  // expected-error @below {{the right-hand side must end with `hlfir.yield`}}
  hlfir.region_assign {
    fir.unreachable
  } to {
    hlfir.yield %v0 : !fir.ref<i32>
  }
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{the left-hand side must end with `hlfir.yield` or `hlfir.elemental_addr`}}
  hlfir.region_assign {
    hlfir.yield %v0 : i32
  } to {
    fir.unreachable
  }
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{must be in an assignment, a FORALL or a WHERE}}
  hlfir.yield %v0 : i32
^b:
  return
}

// -----

func.func @f(%v0: !fir.shape<1>, %v1: !fir.ref<i32>) {
  // expected-error @below {{must be in an `hlfir.region_assign`}}
  hlfir.elemental_addr %v0 : !fir.shape<1> {
  ^a(%k: index):
    hlfir.yield %v1 : !fir.ref<i32>
  }
^b:
  return
}

// -----

func.func @f(%v0: i32, %v1: !fir.shape<1>) {
  hlfir.region_assign {
    hlfir.yield %v0 : i32
  } to {
    // expected-error @below {{the body must yield a scalar variable}}
    hlfir.elemental_addr %v1 : !fir.shape<1> {
    ^a(%k: index):
      hlfir.yield %v0 : i32
    }
  }
  return
}

// -----

func.func @f(%v0: i32, %v1: !fir.shape<2>, %v2: !fir.ref<i32>) {
  hlfir.region_assign {
    hlfir.yield %v0 : i32
  } to {
    // expected-error @below {{the body takes one index for each dimension}}
    hlfir.elemental_addr %v1 : !fir.shape<2> {
    ^a(%k: index):
      hlfir.yield %v2 : !fir.ref<i32>
    }
  }
  return
}

// -----

func.func @f(%v0: i32, %v1: f32) {
  // expected-error @below {{each bound and the step must yield an integer}}
  hlfir.forall lb {
    hlfir.yield %v0 : i32
  } ub {
    hlfir.yield %v1 : f32
  } (%k: i32) {}
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{the body holds only assignments, FORALL and WHERE}}
  hlfir.forall lb {
    hlfir.yield %v0 : i32
  } ub {
    hlfir.yield %v0 : i32
  } (%k: i32) {
    %0 = fir.undefined i32
  }
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{the mask must yield an `i1`}}
  hlfir.forall_mask {
    hlfir.yield %v0 : i32
  } do {}
  return
}

// -----

func.func @f(%v0: i1) {
  // expected-error @below {{must be in the body of an `hlfir.forall`}}
  hlfir.forall_mask {
    hlfir.yield %v0 : i1
  } do {}
  return
}

// -----

func.func @f(%v0: !fir.logical<4>) {
  // expected-error @below {{the mask must yield a logical array}}
  hlfir.where {
    hlfir.yield %v0 : !fir.logical<4>
  } do {}
  return
}

// -----

func.func @f(%v0: !hlfir.expr<?x!fir.logical<4>>, %v1: i32) {
  // expected-error @below {{a WHERE cannot hold a FORALL}}
  hlfir.where {
    hlfir.yield %v0 : !hlfir.expr<?x!fir.logical<4>>
  } do {
    hlfir.forall lb {
      hlfir.yield %v1 : i32
    } ub {
      hlfir.yield %v1 : i32
    } (%k: i32) {}
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be in an `hlfir.where` or an `hlfir.elsewhere`}}
  hlfir.elsewhere do {}
^b:
  return
}
