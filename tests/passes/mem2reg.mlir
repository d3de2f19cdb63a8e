// Values meet where they are read afterwards, and nowhere else.
llvm.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i64) : i64
  %read = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %unread = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  llvm.intr.lifetime.start %read : !llvm.ptr
  llvm.cond_br %c, ^then, ^join
^then:
  llvm.store %x, %read : i32, !llvm.ptr
  llvm.store %y, %unread : i32, !llvm.ptr
  llvm.br ^join
^never:
  %lost = llvm.load %unread : !llvm.ptr -> i32
  llvm.store %lost, %read : i32, !llvm.ptr
  llvm.br ^join
^join:
  %v = llvm.load %read : !llvm.ptr -> i32
  llvm.return %v : i32
}
// -----
// A slot whose address is in another goes after that one, and debug info follows the value.
#file = #llvm.di_file<"a.c" in "/">
#cell = #llvm.di_local_variable<scope = #file, name = "cell">
llvm.func @f(%x: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i64) : i64
  %cell = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %pointer = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  llvm.intr.dbg.declare #cell = %cell : !llvm.ptr
  llvm.store %cell, %pointer : !llvm.ptr, !llvm.ptr
  %p = llvm.load %pointer : !llvm.ptr -> !llvm.ptr
  llvm.store %x, %p : i32, !llvm.ptr
  %v = llvm.load %cell : !llvm.ptr -> i32
  llvm.return %v : i32
}
// -----
// A slot that is volatile, escapes, or is read in part stays.
llvm.func @f(%x: i32, %out: !llvm.ptr) -> i8 {
  %one = llvm.mlir.constant(1 : i64) : i64
  %volatile = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  llvm.store volatile %x, %volatile : i32, !llvm.ptr
  %escapes = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  llvm.store %escapes, %out : !llvm.ptr, !llvm.ptr
  %itself = llvm.alloca %one x !llvm.ptr : (i64) -> !llvm.ptr
  llvm.store %itself, %itself : !llvm.ptr, !llvm.ptr
  %part = llvm.alloca %one x i32 : (i64) -> !llvm.ptr
  %v = llvm.load %part : !llvm.ptr -> i8
  llvm.return %v : i8
}
// -----
// Loops and conditionals carry what is stored inside them.
func.func @f(%n: index, %c: i1) -> index {
  %slot = memref.alloca() : memref<index>
  memref.store %n, %slot[] : memref<index>
  scf.for %i = %n to %n step %n {
    scf.if %c {
      memref.store %i, %slot[] : memref<index>
    }
  }
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    %old = memref.load %slot[] : memref<index>
    %new = arith.addi %old, %n : index
    memref.store %new, %slot[] : memref<index>
    scf.yield
  }
  %v = memref.load %slot[] : memref<index>
  return %v : index
}
// -----
// So does a Fortran loop, after its final index.
func.func @f(%n: index) -> (index, index) {
  %slot = fir.alloca index
  %last = fir.do_loop %i = %n to %n step %n -> index {
    fir.store %i to %slot : !fir.ref<index>
    fir.result %i : index
  }
  %v = fir.load %slot : !fir.ref<index>
  return %last, %v : index, index
}
// -----
// A slot that other threads see, or that a branch of unknown meaning must pass on, stays.
func.func @f(%x: i32) -> i32 {
  %shared = fir.alloca i32
  omp.parallel {
    %seen = fir.load %shared : !fir.ref<i32>
    omp.terminator
  }
  %merged = fir.alloca i32
  "x.branch"()[^then, ^join] : () -> ()
^then:
  fir.store %x to %merged : !fir.ref<i32>
  cf.br ^join
^join:
  %v = fir.load %merged : !fir.ref<i32>
  return %v : i32
}
