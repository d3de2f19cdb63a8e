@head = global { ptr, [2 x i32] } zeroinitializer, !dbg !12

define void @outer(i32 %v0) !dbg !0 {
bb0:
    #dbg_value(i32 %v0, !13, !DIExpression(DW_OP_LLVM_fragment, 20, 8), !14)
    #dbg_label(!15, !16)
  %v1 = add i32 %v0, %v0, !dbg !20
  %v2 = mul i32 %v1, %v0, !dbg !21
  %v3 = sub i32 %v2, %v0, !dbg !22
  br label %bb1
bb1:
  %v4 = phi i32 [ %v3, %bb0 ], !dbg !24
  ret void, !dbg !23
}

!llvm.dbg.cu = !{!4}
!llvm.module.flags = !{!25}

!1 = !DIFile(filename: "a \22list\22.c", directory: "/src")
!2 = !DIBasicType(tag: DW_TAG_base_type, name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DISubroutineType(types: !{null, !2})
!0 = distinct !DISubprogram(name: "outer", scope: !1, file: !1, line: 5, type: !3, scopeLine: 5, spFlags: 24, unit: !4)
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!7 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !6)
!9 = !DISubrange(count: 2, lowerBound: -1)
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !{!9})
!10 = !DIDerivedType(tag: DW_TAG_member, name: "row", baseType: !8, offset: 64)
!5 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "list", file: !1, line: 1, size: 128, flags: 4194304, elements: !{!7, !10})
!11 = distinct !DIGlobalVariable(name: "head", scope: !4, file: !1, line: 4, type: !5, isLocal: false, isDefinition: true)
!12 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression())
!13 = !DILocalVariable(name: "count", arg: 1, scope: !0, file: !1, line: 5, type: !2)
!14 = !DILocation(line: 5, column: 12, scope: !0)
!15 = !DILabel(scope: !0, name: "start", file: !1, line: 6)
!16 = !DILocation(line: 6, column: 1, scope: !0)
!17 = distinct !DILexicalBlock(line: 6, column: 3, scope: !0, file: !1)
!18 = distinct !DISubprogram(name: "inner", scope: !1, file: !1, line: 2, type: !3, spFlags: 8, unit: !4)
!19 = !DILocation(line: 7, column: 5, scope: !17)
!20 = !DILocation(line: 3, column: 9, scope: !18, inlinedAt: !19)
!21 = !DILocation(line: 8, column: 0, scope: !0)
!22 = !DILocation(line: 9, column: 0, scope: !0)
!23 = !DILocation(line: 11, column: 1, scope: !0)
!24 = !DILocation(line: 10, column: 2, scope: !0)
!25 = !{i32 2, !"Debug Info Version", i32 3}
!26 = !{!12}
!4 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "test", isOptimized: true, emissionKind: FullDebug, nameTableKind: Default, globals: !26)
