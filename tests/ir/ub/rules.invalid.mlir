func.func @f() {
  // expected-error @below {{`value`}}
  "ub.poison"() <{value = 1}> : () -> i64
  return
}
