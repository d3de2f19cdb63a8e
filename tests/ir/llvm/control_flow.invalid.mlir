llvm.func @f(%b: i1) {
  // expected-error @below {{3 branch weights for 2}}
  llvm.cond_br %b weights([1, 2, 3]), ^next, ^next
^next:
  llvm.return
}

// -----

llvm.func @f(%b: i1) {
  // expected-error @below {{must not be zero}}
  llvm.cond_br %b weights([0, 0]), ^next, ^next
^next:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{one value and one block}}
  "llvm.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{must have the type i32}}
  "llvm.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs a `personality`}}
  %0 = llvm.landingpad cleanup : i8
  llvm.return
}

// -----

// expected-error @below {{needs `cleanup` or a clause}}
llvm.func @f() attributes {personality = @f} { %0 = llvm.landingpad : i8 llvm.return }

// -----

// expected-error @below {{a `catch` clause takes}}
llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} { %0 = llvm.landingpad (catch %p : !llvm.ptr) : i8 llvm.return }

// -----

// expected-error @below {{must use one type}}
llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} { %0 = llvm.landingpad cleanup : i8 llvm.resume %p : !llvm.ptr }

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{must start with `llvm.landingpad`}}
  llvm.invoke %p() to ^next unwind ^next : !llvm.ptr, () -> ()
^next:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs a `callee`}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{must be a pointer}}
  llvm.call %i() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not name an `llvm.func`}}
  llvm.call @none() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{must be variadic}}
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{which do not fit}}
  llvm.call %p(%i) vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{the result does not fit}}
  llvm.call %p() vararg(!llvm.func<i8 (...)>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @g(...)
llvm.func @f() {
  // expected-error @below {{is variadic, so}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g(i8)
llvm.func @f(%i: i32) {
  // expected-error @below {{but @g is}}
  llvm.call @g(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @g() -> i8
llvm.func @f() {
  // expected-error @below {{but @g returns}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{at most one result}}
  %0:2 = llvm.call %p() : !llvm.ptr, () -> (i8, i8)
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{write `()`}}
  %0 = llvm.call %p() : !llvm.ptr, () -> !llvm.void
  llvm.return
}

// -----

llvm.func @f(%b: i1) {
  // expected-error @below {{needs one tag}}
  "llvm.intr.assume"(%b) <{op_bundle_sizes = array<i32: 0>}> : (i1) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{intrin}}
  llvm.call_intrinsic "donothing"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{cannot be `musttail`}}
  llvm.inline_asm tail_call_kind = <musttail> "nop", "" : () -> ()
  llvm.return
}

// -----

#function = loc(fused<#llvm.di_subprogram<name = "f">>["a.c":1:1])
llvm.func @f() {
  // expected-error @unknown {{needs a location}}
  llvm.call @f() : () -> () loc(unknown)
  llvm.return
} loc(#function)
