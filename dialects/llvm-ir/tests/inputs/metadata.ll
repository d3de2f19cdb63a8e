define void @copy(ptr %v0, ptr %v1, i64 %v2, i1 %v3) {
bb0:
  call void @llvm.experimental.noalias.scope.decl(metadata !2)
  br label %bb1
bb1:
  %v4 = load i32, ptr %v0, !tbaa !6, !alias.scope !2, !noalias !8, !llvm.access.group !9
  store i32 %v4, ptr %v1, !llvm.access.group !11, !mmra !12
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %v1, ptr %v0, i64 %v2, i1 false), !alias.scope !13
  br i1 %v3, label %bb1, label %bb2, !llvm.loop !21
bb2:
  ret void
}

declare void @llvm.experimental.noalias.scope.decl(metadata)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

!llvm.module.flags = !{!22}

!0 = distinct !{!0, !"copy"}
!1 = distinct !{!1, !0}
!2 = !{!1}
!3 = !{!"types"}
!4 = !{!"int", !3, i64 0}
!5 = !{!"pair", !4, i64 0, !4, i64 4}
!6 = !{!5, !4, i64 4, i64 1}
!7 = !{!"to", !0}
!8 = !{!7}
!9 = distinct !{}
!10 = distinct !{}
!11 = !{!9, !10}
!12 = !{!"space", !"local"}
!13 = !{!1, !7}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!"llvm.loop.vectorize.enable", i1 true}
!16 = !{!"llvm.loop.vectorize.width", i32 4}
!17 = !{!"llvm.loop.unroll.disable"}
!18 = distinct !{!18, !17}
!19 = !{!"llvm.loop.vectorize.followup_all", !18}
!20 = !{!"llvm.loop.parallel_accesses", !9, !10}
!21 = distinct !{!21, !14, !15, !16, !19, !20}
!22 = !{i32 2, !"Debug Info Version", i32 3}
