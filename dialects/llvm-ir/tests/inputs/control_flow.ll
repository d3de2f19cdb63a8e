@type_info = external constant ptr

define i32 @branches(i1 %v0, i32 %v1, i32 %v2) {
bb0:
  br label %bb2
bb1:
  br i1 %v0, label %bb3, label %bb5, !prof !0
bb2:
  switch i32 %v1, label %bb1 [
    i32 -1, label %bb3
    i32 5, label %bb1
    i32 6, label %bb6
  ]
bb3:
  %v3 = phi i32 [ %v7, %bb6 ], [ %v8, %bb5 ], [ %v1, %bb2 ], [ %v1, %bb1 ]
  %v4 = phi i32 [ %v9, %bb6 ], [ %v10, %bb5 ], [ %v1, %bb2 ], [ 7, %bb1 ]
  %v5 = add i32 %v3, %v4
  ret i32 %v5
bb4:
  %v6 = phi i32
  unreachable
bb5:
  %v8 = phi i32 [ 7, %bb1 ]
  %v10 = phi i32 [ %v2, %bb1 ]
  br label %bb3
bb6:
  %v7 = phi i32 [ %v2, %bb2 ]
  %v9 = phi i32 [ %v2, %bb2 ]
  br label %bb3
}

define void @computed() {
bb0:
  indirectbr ptr blockaddress(@computed, %bb1), [label %bb1]
bb1:
  ret void
}

declare i32 @personality(...)

declare i32 @print(ptr, ...)

declare fastcc float @scale(float)

define i32 @calls(ptr %v0, ptr addrspace(1) %v1, float %v2) personality ptr @personality {
bb0:
  %v3 = tail call afn fastcc noundef float @scale(float noundef %v2) #0
  call addrspace(1) void %v1(float %v3) [ "deopt"(float %v2), "other"() ]
  %v4 = call i32 asm sideeffect inteldialect "mov $0, $1", "=r,*m"(ptr elementtype(i32) %v0)
  %v5 = call i8 @llvm.fptosi.sat.i8.f32(float %v2)
  call void (...) @llvm.fake.use(float %v2)
  %v6 = invoke i32 (ptr, ...) @print(ptr %v0, i32 %v4) to label %bb1 unwind label %bb2
bb1:
  %v8 = phi i32 [ %v4, %bb0 ]
  ret i32 %v8
bb2:
  %v7 = landingpad { ptr, i32 } cleanup catch ptr @type_info filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %v7
}

declare i8 @llvm.fptosi.sat.i8.f32(float)
declare void @llvm.fake.use(...)

attributes #0 = { nounwind }

!llvm.module.flags = !{!1}

!0 = !{!"branch_weights", i32 9, i32 1}
!1 = !{i32 2, !"Debug Info Version", i32 3}
