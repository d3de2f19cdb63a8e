target datalayout = "e-p0:64:64:64:64-i64:64"
target triple = "x86_64-pc-windows-msvc"
module asm "# a \22comment\22"

%"a \22type\22" = type opaque

$"a key" = comdat largest
@"a \22name\22\0A; \5C \C3\A9" = linkonce_odr hidden unnamed_addr constant [10 x i8] c"\22, i8 0\0A\00\FF", section "\22", comdat($"a key"), align 2
@"0" = external thread_local addrspace(1) global %"a \22type\22"
@uninitialized = internal global i32 undef #2
@weak = extern_weak global i32
@other = weak alias i32, ptr @uninitialized
@picked = ifunc void (), ptr @pick
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 7, ptr @kernel, ptr null }, { i32, ptr, ptr } { i32 8, ptr @kernel, ptr null }]

declare align 16 noalias ptr @allocate(i64 noundef range(i64 1, -1)) #0

define internal ptr @pick() #1 section ".text.pick" align 16 !prof !0 {
bb0:
  ret ptr @kernel
}

define cc 76 void @kernel(ptr byval(i32) dereferenceable(4) captures(none) %v0) !vec_type_hint !1 !reqd_work_group_size !2 !intel_reqd_sub_group_size !3 {
bb0:
  ret void
}

attributes #0 = { nofree allocsize(0) allockind("alloc,uninitialized") uwtable(sync) "alloc-family"="malloc" }
attributes #1 = { noinline memory(none, argmem: read, inaccessiblemem: write) optnone uwtable(async) "frame-pointer"="non-leaf" "target-features"="+avx2,-fma" "target-cpu"="znver4" "no-nans-fp-math"="true" }
attributes #2 = { "k"="v\0A" }

!llvm.ident = !{!4}
!llvm.dependent-libraries = !{!5}
!llvm.module.flags = !{!6, !7, !9, !10}
!llvm.linker.options = !{!8}

!0 = !{!"function_entry_count", i64 3}
!1 = !{<4 x i32> undef, i32 1}
!2 = !{i32 8, i32 4, i32 1}
!3 = !{i32 16}
!4 = !{!"a \22compiler\22"}
!5 = !{!"m"}
!6 = !{i32 1, !"wchar_size", i32 4}
!7 = !{i32 4, !"abi", !"x"}
!8 = !{!"/a", !"b c"}
!9 = !{i32 2, !"Debug Info Version", i32 3}
!10 = !{i32 2, !"CodeView", i32 1}
