// A private function goes with its last call, and several returns become jumps.
func.func private @pick(%c: i1, %a: i32, %b: i32) -> i32 {
  cf.cond_br %c, ^first, ^second
^first:
  return %a : i32
^second:
  return %b : i32
}
func.func @main(%c: i1, %x: i32) -> i32 {
  %r = call @pick(%c, %x, %x) : (i1, i32, i32) -> i32
  %slot = memref.alloca() : memref<i32>
  return %r : i32
}
// -----
// Recursion ends.
func.func @even() {
  call @odd() : () -> ()
  return
}
func.func @odd() {
  call @even() : () -> ()
  call @odd() : () -> ()
  return
}
// -----
// An allocation leaves the loop, but not the thread.
func.func @scratch(%x: i32) {
  %slot = fir.alloca i32
  fir.store %x to %slot : !fir.ref<i32>
  return
}
func.func @main(%n: index, %x: i32) {
  omp.parallel {
    fir.do_loop %i = %n to %n step %n {
      fir.call @scratch(%x) : (i32) -> ()
    }
    omp.terminator
  }
  return
}
// -----
// So does one that the callee makes in a conditional or in each iteration.
func.func private @nested(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    scf.if %c {
      %two = arith.constant 2 : index
      %slot = memref.alloca(%two) : memref<?xi32>
    }
  }
  return
}
func.func @main(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    func.call @nested(%n, %c) : (index, i1) -> ()
  }
  return
}
// -----
// A call that would share memory, grow the stack, or need blocks where one is allowed stays.
func.func @scratch() {
  %slot = memref.alloca() : memref<i32>
  return
}
func.func @dynamic(%n: index) {
  %slot = memref.alloca(%n) : memref<?xi32>
  return
}
func.func @piled_up(%n: index) {
  fir.do_loop %i = %n to %n step %n {
    %slot = fir.alloca i32
  }
  return
}
func.func @blocks() {
  cf.br ^next
^next:
  return
}
func.func @main(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    func.call @scratch() : () -> ()
    func.call @blocks() : () -> ()
    scf.reduce
  }
  call @piled_up(%n) : (index) -> ()
  call @dynamic(%n) : (index) -> ()
  return
}
// -----
// `byval` is copied, dynamic memory is freed, and `tail` no longer holds.
llvm.func @use(!llvm.ptr, !llvm.ptr)
llvm.func internal @f(%p: !llvm.ptr {llvm.byval = !llvm.struct<(i8, i64)>, llvm.align = 16 : i64}, %n: i64) {
  %buffer = llvm.alloca %n x i8 : (i64) -> !llvm.ptr
  llvm.call tail @use(%p, %buffer) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
llvm.func @main(%p: !llvm.ptr, %n: i64) {
  llvm.br ^loop
^loop:
  llvm.call @f(%p, %n) : (!llvm.ptr, i64) -> ()
  llvm.br ^loop
}
// -----
// Each copy gets alias scopes of its own.
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
llvm.func internal @copy(%to: !llvm.ptr, %from: !llvm.ptr) {
  %v = llvm.load %from {alias_scopes = [#scope]} : !llvm.ptr -> i32
  llvm.store %v, %to {noalias_scopes = [#scope]} : i32, !llvm.ptr
  llvm.return
}
llvm.func @main(%a: !llvm.ptr, %b: !llvm.ptr) {
  llvm.call @copy(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @copy(%b, %a) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
// -----
// A call of what is marked, replaceable, for another processor or tied to its frame stays.
llvm.func @marked() attributes {no_inline} { llvm.return }
llvm.func weak @weak() { llvm.return }
llvm.func @wide() attributes {target_features = #llvm.target_features<["+avx2"]>} { llvm.return }
llvm.func @setjmp() attributes {passthrough = ["returns_twice"]}
llvm.func @jumps() {
  llvm.call @setjmp() : () -> ()
  llvm.return
}
llvm.func @frame() {
  %p = llvm.call_intrinsic "llvm.addressofreturnaddress"() : () -> !llvm.ptr
  llvm.return
}
func.func @lowered_weak() attributes {llvm.linkage = #llvm.linkage<weak>} { return }
func.func @lowered_byval(%p: !llvm.ptr {llvm.byval = i32}) { return }
llvm.func @main(%p: !llvm.ptr) {
  llvm.call @marked() : () -> ()
  llvm.call @weak() : () -> ()
  llvm.call @wide() : () -> ()
  llvm.call @jumps() : () -> ()
  llvm.call @frame() : () -> ()
  func.call @lowered_weak() : () -> ()
  func.call @lowered_byval(%p) : (!llvm.ptr) -> ()
  llvm.return
}
