func.func @f(%v0: i32) {
  // expected-error @below {{the call has 1 arguments, but its type has 0}}
  fir.call @f(%v0) : () -> ()
  return
}

// -----

func.func @f(%v0: !fir.class<!fir.type<base{x:f32}>>, %v1: i32) {
  // expected-error @below {{`pass_arg_pos` is 1, but there are 1 arguments}}
  fir.dispatch "m"(%v0 : !fir.class<!fir.type<base{x:f32}>>) (%v1 : i32) {pass_arg_pos = 1 : i32}
  return
}

// -----

func.func @f(%v0: !fir.class<!fir.type<base{x:f32}>>, %v1: i32) {
  // expected-error @below {{the passed object must be polymorphic}}
  fir.dispatch "m"(%v0 : !fir.class<!fir.type<base{x:f32}>>) (%v1 : i32) {pass_arg_pos = 0 : i32}
  return
}

// -----

func.func @f(%v0: f32) {
  // expected-error @below {{`selector` must be `ScalarInteger`, but is `f32`}}
  fir.select %v0 : f32 [unit, ^b]
^b:
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{`case_tags` must be `[attr<integer> | attr<unit>]`, but is `["one"]`}}
  fir.select %v0 : i32 ["one", ^b]
^b:
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{has 2 tags for 1 targets}}
  "fir.select"(%v0)[^b] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [1, 2], target_operand_offsets = array<i32: 0>} : (i32) -> ()
^b:
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{needs at least one target}}
  "fir.select"(%v0) <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [], target_operand_offsets = array<i32>} : (i32) -> ()
^b:
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{an interval takes two bounds, the default none, and any other case one}}
  "fir.select_case"(%v0)[^b] <{operandSegmentSizes = array<i32: 1, 0, 0>}> {case_tags = [unit], compare_operand_offsets = array<i32: 0, 0>, target_operand_offsets = array<i32: 0>} : (i32) -> ()
^b:
  return
}

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{an interval takes two bounds, the default none, and any other case one}}
  fir.select_case %v0 : i32 [#fir.point, ^b]
^b:
  return
}

// -----

func.func @f(%v0: !fir.box<!fir.type<base{x:f32}>>) {
  // expected-error @below {{selector` must be `!fir.class | !fir.box<none>`, but is `!fir.box<!fir.type<base}}
  fir.select_type %v0 : !fir.box<!fir.type<base{x:f32}>> [unit, ^b]
^b:
  return
}

// -----

func.func @f(%v0: !fir.class<!fir.type<base{x:f32}>>) {
  // expected-error @below {{the default case must come last}}
  fir.select_type %v0 : !fir.class<!fir.type<base{x:f32}>> [unit, ^b, #fir.type_is<!fir.type<base{x:f32}>>, ^b]
^b:
  return
}

// -----

func.func @f(%v0: i1) {
  // expected-error @below {{its regions take no arguments}}
  "fir.if"(%v0) ({
  ^a(%x: i32):
    fir.result
  }, {}) : (i1) -> ()
  return
}

// -----

func.func @f(%v0: i1) {
  // expected-error @below {{takes one weight for each of its two regions}}
  fir.if %v0 weights([1]) {}
  return
}

// -----

func.func @f(%v0: i1, %v1: i32) {
  // expected-error @below {{needs an `else` region to give results}}
  %0 = fir.if %v0 -> i32 {
    fir.result %v1 : i32
  }
  return
}

// -----

func.func @f(%v0: i1, %v1: i32) {
  fir.if %v0 {
    // expected-error @below {{must give the result types of its `fir.if`}}
    fir.result %v1 : i32
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be in a loop or a `fir.if`}}
  fir.result
^b:
  return
}

// -----

func.func @f(%v0: index) {
  // expected-error @below {{an unordered loop has no final index}}
  %0 = fir.do_loop %k = %v0 to %v0 step %v0 unordered -> index {
    fir.result %k : index
  }
  return
}

// -----

func.func @f(%v0: index, %v1: i32) {
  // expected-error @below {{takes one operator for each reduction}}
  %0 = fir.do_loop %k = %v0 to %v0 step %v0 iter_args(%s = %v1) -> i32 attributes {reduceAttrs = [#fir.reduce_attr<add>]} {
    fir.result %s : i32
  }
  return
}

// -----

func.func @f(%v0: index, %v1: i1) {
  // expected-error @below {{only `index, i1` may precede the types of the carried values}}
  %0:2 = fir.iterate_while (%k = %v0 to %v0 step %v0) and (%go = %v1) -> (index, i8) {
    fir.result %k, %go : index, i1
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{needs a weight that is not zero}}
  fir.if %c weights([0, 0]) {}
  return
}
