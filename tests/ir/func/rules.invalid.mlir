// expected-error @below {{must be `private` or `nested`}}
func.func @g()

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @below {{directly inside a `func.func`}}
    func.return
  }
  return
}

// -----

func.func @g() -> i1 {
  // expected-error @below {{the function's results}}
  return
}

// -----

func.func @f() {
  // expected-error @below {{does not name a `func.func`}}
  call @missing() : () -> ()
  return
}

// -----

func.func @f(%n: i32) {
  // expected-error @below {{but @f takes}}
  call @f(%n, %n) : (i32, i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{but @f returns}}
  %0 = call @f() : () -> i1
  return
}

// -----

func.func @f() {
  // expected-error @below {{does not name a `func.func`}}
  %0 = constant @missing : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{but @f has type}}
  %0 = constant @f : () -> i1
  return
}
