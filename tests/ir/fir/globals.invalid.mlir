// expected-error @below {{expected an attribute, found `private`}}
fir.global private @g : i32

// -----

func.func @f(%v0: i32) {
  // expected-error @below {{must be in a `fir.global`}}
  fir.has_value %v0 : i32
^b:
  return
}

// -----

// expected-error @below {{`type` must be `type<!fir.type>`, but is `i32`}}
fir.type_info @t : i32

// -----

// expected-error @below {{`parent_type` must be `type<!fir.type>`, but is `i32`}}
fir.type_info @t extends i32 : !fir.type<base{x:f32}>

// -----

// expected-error @below {{the dispatch table holds only `fir.dt_entry`}}
fir.type_info @t : !fir.type<base{x:f32}> dispatch_table {
  fir.dt_component "x"
}

// -----

func.func @f() {
  // expected-error @below {{must be in a `fir.type_info`}}
  fir.dt_entry "m", @p
  return
}
