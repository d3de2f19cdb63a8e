llvm.func @f(%i: i32) {
  // expected-error @below {{value}}
  %0 = llvm.intr.sin(%i) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%x: f32) {
  // expected-error @below {{a struct of two f32}}
  %0 = llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %b: i1) {
  // expected-error @below {{rhs}}
  %0 = "llvm.intr.sadd.with.overflow"(%i, %b) : (i32, i1) -> !llvm.struct<(i32, i1)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{the vector's element type}}
  %0 = "llvm.intr.vector.reduce.add"(%v) : (vector<4xi32>) -> i64
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{at most 131072 bits}}
  %0 = llvm.intr.vector.extract %v[0] : vector<4097xi32> from vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>, %z: vector<[4]xi32>) {
  // expected-error @below {{cannot be part of one of fixed length}}
  %0 = llvm.intr.vector.insert %z, %v[0] : vector<[4]xi32> into vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi32>) {
  // expected-error @below {{result}}
  %0 = "llvm.intr.vector.interleave2"(%v, %v) : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
  llvm.return
}

// -----

llvm.func @f(%z: vector<[4]xi32>, %m: vector<4xi1>, %ps: vector<4x!llvm.ptr>) {
  // expected-error @below {{one address for each lane}}
  llvm.intr.masked.scatter %z, %ps, %m {alignment = 4 : i32} : vector<[4]xi32>, vector<4xi1> into vector<4x!llvm.ptr>
  llvm.return
}
