target datalayout = "e-i64:64"

@flag = global i1 true
@wide = global i256 -170141183460469231731687303715884105729
@floats = global [5 x float] [float 0.10000000149011612, float 0x8000000000000000, float 0x46293E5940000000, float 0x7FF0000020000000, float 0xFFF0000000000000]
@formats = global { half, bfloat, double, x86_fp80, fp128 } { half 0xH3E00, bfloat 0xR3FC0, double 0.1, x86_fp80 0xK3FFFC000000000000000, fp128 0xL00000000000000003FFF800000000000 }
@bits = global i8 62
@grid = global [3 x <2 x i16>] [<2 x i16> <i16 1, i16 2>, <2 x i16> zeroinitializer, <2 x i16> <i16 -3, i16 4>]
@splat = global [2 x [2 x i32]] [[2 x i32] [i32 7, i32 7], [2 x i32] [i32 7, i32 7]]
@zeros = global [4000000000 x i8] zeroinitializer
@complex = global [2 x { float, float }] [{ float, float } { float 1.0, float 2.0 }, { float, float } { float 3.0, float 4.0 }]
@sparse = global [2 x [2 x i32]] [[2 x i32] zeroinitializer, [2 x i32] [i32 5, i32 0]]
@resource = global [2 x i32] [i32 1, i32 -2]
@table = global { i8, [2 x ptr] } { i8 undef, [2 x ptr] [ptr getelementptr (i8, ptr @table, i64 -8), ptr getelementptr inbounds nuw (i8, ptr @table, i64 16)] }
@size = global i64 16
@relative = global i32 trunc (i64 sub (i64 ptrtoint (ptr @table to i64), i64 ptrtoint (ptr @relative to i64)) to i32)

declare void @use(...)

define void @folded() {
bb0:
  call void (...) @use(i8 127, i8 poison, i8 42, i8 -2, i8 16, i8 -16, i8 poison, i1 true, i128 128, float 255.0, i8 poison, float 65025.0, i1 true, i32 1132396544, <2 x i8> <i8 1, i8 -1>, i16 513)
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
