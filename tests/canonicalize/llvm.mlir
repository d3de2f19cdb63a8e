// A constant is read in the type of its op, and an undefined division is left to run.
llvm.func @f() {
  %wide = llvm.mlir.constant(257 : index) : i8
  %true = llvm.mlir.constant(true) : i8
  %zero = llvm.mlir.zero : i8
  %sum = llvm.add %wide, %true : i8
  %quotient = llvm.udiv %wide, %zero : i8
  %poison = llvm.mlir.poison : i8
  %frozen = llvm.freeze %poison : i8
  %undef = llvm.mlir.undef : i8
  %unknown = llvm.add %undef, %wide : i8
  "test.use"(%sum, %quotient, %frozen, %unknown) : (i8, i8, i8, i8) -> ()
  llvm.return
}
// -----
// A part of a checked sum, and of a constant struct.
llvm.func @f() {
  %max = llvm.mlir.constant(0x7fffffffffffffff : i64) : i64
  %sum = "llvm.intr.sadd.with.overflow"(%max, %max) : (i64, i64) -> !llvm.struct<(i64, i1)>
  %low = llvm.extractvalue %sum[0] : !llvm.struct<(i64, i1)>
  %overflow = llvm.extractvalue %sum[1] : !llvm.struct<(i64, i1)>
  %pair = llvm.mlir.constant([1 : i8, 2.5 : f32]) : !llvm.struct<(i8, f32)>
  %second = llvm.extractvalue %pair[1] : !llvm.struct<(i8, f32)>
  "test.use"(%low, %overflow, %second) : (i64, i1, f32) -> ()
  llvm.return
}
// -----
// A cast to other lanes depends on the order of the bytes.
llvm.func @f() {
  %bits = llvm.mlir.constant(0x3f800000 : i32) : i32
  %float = llvm.bitcast %bits : i32 to f32
  %halves = llvm.bitcast %bits : i32 to vector<2xi16>
  "test.use"(%float, %halves) : (f32, vector<2xi16>) -> ()
  llvm.return
}
// -----
// Constant indices move into the op, if they are small enough.
llvm.func @f(%p: !llvm.ptr, %i: i64) {
  %zero = llvm.mlir.constant(0 : index) : i64
  %back = llvm.mlir.constant(-3 : i32) : i32
  %huge = llvm.mlir.constant(0x100000000 : i64) : i64
  %same = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, i32
  %part = llvm.getelementptr inbounds %p[%huge, %i, %back]
      : (!llvm.ptr, i64, i64, i32) -> !llvm.ptr, !llvm.array<4 x array<4 x i8>>
  %unsigned = llvm.mlir.constant(200 : ui8) : i32
  %forward = llvm.getelementptr %p[%unsigned] : (!llvm.ptr, i32) -> !llvm.ptr, i8
  "test.use"(%same, %part, %forward) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
// -----
// The stack may be at null in another address space.
llvm.func @f(%n: i32) {
  %null = llvm.mlir.zero : !llvm.ptr
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  %is_set = llvm.icmp "ne" %slot, %null : !llvm.ptr
  %null5 = llvm.mlir.zero : !llvm.ptr<5>
  %slot5 = llvm.alloca %n x i8 : (i32) -> !llvm.ptr<5>
  %may_be_set = llvm.icmp "ne" %slot5, %null5 : !llvm.ptr<5>
  "test.use"(%is_set, %may_be_set) : (i1, i1) -> ()
  llvm.return
}
// -----
// Reads look through the insertions that do not touch their part.
llvm.func @f(%s: !llvm.struct<(i32, array<2 x i32>, i32)>, %pair: !llvm.array<2 x i32>, %x: i32) {
  %0 = llvm.insertvalue %pair, %s[1] : !llvm.struct<(i32, array<2 x i32>, i32)>
  %1 = llvm.insertvalue %x, %0[1, 0] : !llvm.struct<(i32, array<2 x i32>, i32)>
  %2 = llvm.insertvalue %x, %1[0] : !llvm.struct<(i32, array<2 x i32>, i32)>
  %written = llvm.extractvalue %2[1, 0] : !llvm.struct<(i32, array<2 x i32>, i32)>
  %inside = llvm.extractvalue %2[1, 1] : !llvm.struct<(i32, array<2 x i32>, i32)>
  %mixed = llvm.extractvalue %2[1] : !llvm.struct<(i32, array<2 x i32>, i32)>
  %old = llvm.extractvalue %2[2] : !llvm.struct<(i32, array<2 x i32>, i32)>
  %table = llvm.mlir.constant(dense<[5, 7]> : tensor<2xi32>) : !llvm.array<2 x i32>
  %seven = llvm.extractvalue %table[1] : !llvm.array<2 x i32>
  "test.use"(%written, %inside, %mixed, %old, %seven) : (i32, i32, !llvm.array<2 x i32>, i32, i32) -> ()
  llvm.return
}
// -----
// Insertions may form a cycle in a graph region.
%a = llvm.insertvalue %x, %b[0] : !llvm.array<2 x i32>
%b = llvm.insertvalue %x, %a[0] : !llvm.array<2 x i32>
%x = llvm.extractvalue %b[1] : !llvm.array<2 x i32>
"test.use"(%x) : (i32) -> ()
// -----
// A branch on a constant keeps its loop's annotation.
llvm.func @f() {
  %true = llvm.mlir.constant(true) : i1
  llvm.br ^loop
^loop:
  llvm.cond_br %true, ^loop, ^end {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^end:
  llvm.return
}
