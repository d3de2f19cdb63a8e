llvm.func @f() {
  // expected-error @below {{directly in a module}}
  "test.scope"() ({ llvm.linker_options ["-lm"] }) : () -> ()
  llvm.return
}

// -----

// expected-error @below {{one priority}}
llvm.mlir.global_ctors ctors = [], priorities = [1 : i32], data = []

// -----

llvm.func @f()
// expected-error @below {{with a body}}
llvm.mlir.global_dtors dtors = [@f], priorities = [1 : i32], data = [#llvm.zero]

// -----

// expected-error @below {{holds only}}
llvm.comdat @keys { llvm.func @f() }

// -----

// expected-error @below {{does not name an `llvm.comdat_selector`}}
llvm.func @f() comdat(@keys::@none)

// -----

// expected-error @below {{global_type}}
llvm.mlir.global @g() : !llvm.token

// -----

// expected-error @below {{alignment}}
llvm.mlir.global @g() {alignment = 12} : i8

// -----

// expected-error @below {{addr_space}}
llvm.mlir.global @g() {addr_space = -2 : i32} : i8

// -----

// expected-error @below {{this string needs the type}}
llvm.mlir.global @g("abc") : !llvm.array<4 x i8>

// -----

// expected-error @below {{a global cannot have the type}}
llvm.mlir.global @g() : !llvm.target<"a">

// -----

// expected-error @below {{takes its value from a region}}
llvm.mlir.global @g(0) : !llvm.target<"spirv.Event">

// -----

// expected-error @below {{only an array can be}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @below {{must be zero}}
llvm.mlir.global common @g([0.0, 2.0]) : !llvm.struct<(f64, f64)>

// -----

// expected-error @below {{must be zero}}
llvm.mlir.global common @g(dense<[0, 1]> : tensor<2xi8>) : !llvm.array<2 x i8>

// -----

// expected-error @below {{both a value and an initializer}}
llvm.mlir.global @g(1 : i8) : i8 { %0 = llvm.mlir.undef : i8 llvm.return %0 : i8 }

// -----

// expected-error @below {{the initializer must return i8}}
llvm.mlir.global @g() : i8 { llvm.return }

// -----

// expected-error @below {{side effects}}
llvm.mlir.global @g() : i8 { %0 = llvm.intr.coro.size : i8 llvm.return %0 : i8 }

// -----

// expected-error @below {{an alias cannot be}}
llvm.mlir.alias common @a : i8 { %0 = llvm.mlir.zero : !llvm.ptr llvm.return %0 : !llvm.ptr }

// -----

// expected-error @below {{must return a pointer}}
llvm.mlir.alias @a : i8 { %0 = llvm.mlir.zero : i8 llvm.return %0 : i8 }

// -----

llvm.mlir.global @g() : i8
// expected-error @below {{does not name a function}}
llvm.mlir.ifunc @i : i8, !llvm.ptr @g

// -----

llvm.func @r() -> !llvm.ptr
// expected-error @below {{must be defined in this module}}
llvm.mlir.ifunc @i : i8, !llvm.ptr @r

// -----

llvm.func @r() { llvm.return }
// expected-error @below {{the resolver must return a pointer}}
llvm.mlir.ifunc @i : i8, !llvm.ptr @r

// -----

llvm.func @r() -> !llvm.ptr { llvm.unreachable }
// expected-error @below {{in address space 0}}
llvm.mlir.ifunc @i : i8, !llvm.ptr<2> @r

// -----

llvm.func @r() -> !llvm.ptr { llvm.unreachable }
// expected-error @below {{an indirect function cannot be}}
llvm.mlir.ifunc extern_weak @i : i8, !llvm.ptr @r

// -----

llvm.func @f() {
  // expected-error @below {{does not name a global}}
  %0 = llvm.mlir.addressof @none : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @g() : i8
llvm.func @f() {
  // expected-error @below {{is in address space 0}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.mlir.global @g() : i8
llvm.func @f() {
  // expected-error @below {{or an alias of one}}
  %0 = llvm.dso_local_equivalent @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func extern_weak @g()
llvm.func @f() {
  // expected-error @below {{cannot be `extern_weak`}}
  %0 = llvm.dso_local_equivalent @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{with the block tag 4}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 4>> : !llvm.ptr
  llvm.return
}

// -----

// expected-error @below {{the same tag}}
llvm.func @f() { llvm.blocktag <id = 1> llvm.blocktag <id = 1> llvm.return }

// -----

// expected-error @below {{a function cannot be `common`}}
llvm.func common @f() { llvm.return }

// -----

// expected-error @below {{without a body must be}}
llvm.func private @f()

// -----

// expected-error @below {{that LLVM IR lacks}}
llvm.func @f(index)

// -----

// expected-error @below {{at most one result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @below {{cannot be both}}
llvm.func @f() attributes {always_inline, no_inline} { llvm.return }

// -----

// expected-error @below {{needs `no_inline`}}
llvm.func @f() attributes {optimize_none} { llvm.return }

// -----

// expected-error @below {{the function's result is i8}}
llvm.func @f() -> i8 { llvm.return }

// -----

// expected-error @below {{this body is empty}}
llvm.func @f(i32) {}

// -----

llvm.func @tagged() {
  llvm.blocktag <id = 1>
  llvm.return
}
llvm.func @other() {
  llvm.blocktag <id = 2>
  %0 = llvm.blockaddress <function = @tagged, tag = <id = 1>> : !llvm.ptr
  %1 = llvm.blockaddress <function = @other, tag = <id = 2>> : !llvm.ptr
  // expected-error @below {{@tagged does not name a function with the block tag 2}}
  %2 = llvm.blockaddress <function = @tagged, tag = <id = 2>> : !llvm.ptr
  llvm.return
}
