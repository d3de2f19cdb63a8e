func.func @f(%a: index) {
  // expected-error @below {{between `index` and an integer}}
  index.casts %a : index to index
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{between `index` and an integer}}
  index.castu %a : i8 to i32
  return
}

// -----

func.func @f(%a: i64) {
  // expected-error @below {{`lhs`}}
  "index.add"(%a, %a) : (i64, i64) -> index
  return
}
