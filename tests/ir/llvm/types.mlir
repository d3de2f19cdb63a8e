module {
  func.func private @simple(!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx)
  func.func private @pointers(!llvm.ptr, !llvm.ptr<3>, !llvm.ptr<4294967295>, vector<4x!llvm.ptr>, vector<[2]x!llvm.ptr<1>>)
  func.func private @arrays(!llvm.array<0 x i8>, !llvm.array<3 x array<5 x ptr<1>>>, !llvm.array<2 x vector<4xf32>>, !llvm.array<18446744073709551615 x i1>)
  func.func private @structs(!llvm.struct<()>, !llvm.struct<(i8, struct<packed (ptr, f64)>)>, !llvm.struct<packed ()>)
  func.func private @named(!llvm.struct<"pair", (i32, i32)>, !llvm.struct<"tight", packed (i8, struct<"pair", (i32, i32)>)>, !llvm.struct<"file", opaque>, !llvm.struct<"a \22b\22", ()>)
  func.func private @recursive(!llvm.struct<"tree", (array<0 x struct<"tree">>, struct<"branch", (struct<"tree">)>)>)
  func.func private @functions(!llvm.func<void ()>, !llvm.func<ptr (i32, struct<(i8)>)>, !llvm.func<i32 (...)>, !llvm.func<i32 (ptr, i8, ...)>)
  func.func private @targets(!llvm.target<"plain">, !llvm.target<"typed", !llvm.ptr, f32>, !llvm.target<"sized", 4, 0>, !llvm.array<1 x target<"both", i8, 7>>)
  func.func private @written_in_full(!llvm.array<1 x !llvm.ppc_fp128>, !llvm.array<1 x !llvm.struct<(index)>>)
}

