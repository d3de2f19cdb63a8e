llvm.func @f(%x: f32) {
  // expected-error @below {{lhs}}
  %0 = llvm.add %x, %x : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{lhs}}
  %0 = llvm.fcmp "oeq" %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{wider than the operand}}
  %0 = llvm.sext %i : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{the same lanes}}
  %0 = llvm.zext %v : vector<4xi32> to vector<[4]xi64>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{only to and from a pointer}}
  %0 = llvm.bitcast %i : i32 to !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{between one pointer and a vector}}
  %0 = llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{the address spaces differ}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<3>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{only a pointer can be}}
  %0 = llvm.load %p dereferenceable<bytes = 1> : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{result}}
  %0 = llvm.mlir.zero : !llvm.target<"a">
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant(1) : f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant(1.0 : f32) : i64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant("a") : !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant(dense<1> : tensor<3xi8>) : vector<2xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant(dense<1> : tensor<2xi8>) : vector<2xf32>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant(dense<[1, 2]> : tensor<2xi8>) : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant([1 : i8]) : !llvm.struct<(i16)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant([1 : i8]) : !llvm.array<1 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant([[]]) : !llvm.array<1 x struct<(i8)>>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant(dense<1> : tensor<1xi8>) : !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{is not a constant of type}}
  %0 = llvm.mlir.constant(sparse<[[0]], [1]> : tensor<2xi8>) : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i8, i32)>) {
  // expected-error @below {{result}}
  %0 = llvm.extractvalue %s[2] : !llvm.struct<(i8, i32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %s: !llvm.struct<(i8, i32)>) {
  // expected-error @below {{value}}
  %0 = "llvm.insertvalue"(%s, %i) <{position = array<i64: 0>}> : (!llvm.struct<(i8, i32)>, i32) -> !llvm.struct<(i8, i32)>
  llvm.return
}

// -----

llvm.func @f(%z: vector<[4]xi32>) {
  // expected-error @below {{only lane 0}}
  %0 = llvm.shufflevector %z, %z [0, 1] : vector<[4]xi32>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{cannot be kept in memory}}
  %0 = llvm.alloca %i x !llvm.target<"a"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{must mark one place}}
  %0 = "llvm.getelementptr"(%p, %i) <{elem_type = i8, rawConstantIndices = array<i32: 0>}> : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{write `inbounds`}}
  %0 = llvm.getelementptr inbounds_flag %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{do not lead to a part}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{do not lead to a part}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{result}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<"file", opaque>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot be accessed atomically}}
  %0 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{the ordering `release`}}
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{the ordering `acq_rel`}}
  llvm.store %i, %p atomic acq_rel {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{needs an alignment}}
  llvm.store %i, %p atomic release : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{only an atomic access}}
  "llvm.store"(%i, %p) <{syncscope = "agent"}> : (i32, !llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{`fadd` does not apply}}
  %0 = llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%x: f32, %p: !llvm.ptr) {
  // expected-error @below {{`add` does not apply}}
  %0 = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%b: i1, %p: !llvm.ptr) {
  // expected-error @below {{`xchg` does not apply}}
  %0 = llvm.atomicrmw xchg %p, %b monotonic : !llvm.ptr, i1
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{or stronger}}
  %0 = llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{both orderings}}
  %0 = llvm.cmpxchg %p, %i, %i acquire unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{cannot release}}
  %0 = llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%x: f32, %p: !llvm.ptr) {
  // expected-error @below {{replacement}}
  %0 = llvm.cmpxchg %p, %x, %x seq_cst seq_cst : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{the ordering must be}}
  llvm.fence monotonic
  llvm.return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[48, 64, 64]> : vector<3xi64>>} {
  llvm.func @f(%p: !llvm.ptr<1>) {
    // expected-error @below {{!llvm.ptr<1> has 48 bits here}}
    %0 = llvm.load %p atomic monotonic {alignment = 8} : !llvm.ptr<1> -> !llvm.ptr<1>
    llvm.return
  }
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[48, 64, 64]> : vector<3xi64>>} {
  llvm.func @f(%p: !llvm.ptr<1>) {
    // expected-error @below {{!llvm.ptr<1> has 48 bits here}}
    llvm.store %p, %p atomic monotonic {alignment = 8} : !llvm.ptr<1>, !llvm.ptr<1>
    llvm.return
  }
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[48, 64, 64]> : vector<3xi64>>} {
  llvm.func @f(%p: !llvm.ptr<1>) {
    // expected-error @below {{!llvm.ptr<1> has 48 bits here}}
    %0 = llvm.atomicrmw xchg %p, %p monotonic : !llvm.ptr<1>, !llvm.ptr<1>
    llvm.return
  }
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[48, 64, 64]> : vector<3xi64>>} {
  llvm.func @f(%p: !llvm.ptr<1>) {
    // expected-error @below {{!llvm.ptr<1> has 48 bits here}}
    %0 = llvm.cmpxchg %p, %p, %p monotonic monotonic : !llvm.ptr<1>, !llvm.ptr<1>
    llvm.return
  }
}
