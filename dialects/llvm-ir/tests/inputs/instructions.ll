%node = type { i32, ptr, %leaf }
%leaf = type { i8 }

define i32 @arithmetic(i32 %v0, i32 %v1, float %v2, float %v3, <4 x i32> %v4) {
bb0:
  %v5 = add nuw nsw i32 %v0, %v1
  %v6 = sub nuw i32 %v5, %v1
  %v7 = mul i32 %v6, %v1
  %v8 = sdiv exact i32 %v7, %v1
  %v9 = udiv i32 %v8, %v1
  %v10 = srem i32 %v9, %v1
  %v11 = urem i32 %v10, %v1
  %v12 = shl nsw i32 %v11, %v1
  %v13 = lshr exact i32 %v12, %v1
  %v14 = ashr i32 %v13, %v1
  %v15 = and i32 %v14, %v1
  %v16 = or disjoint i32 %v15, %v1
  %v17 = xor i32 %v16, %v1
  %v18 = fadd fast float %v2, %v3
  %v19 = fsub nnan contract float %v18, %v3
  %v20 = fmul float %v19, %v3
  %v21 = fdiv float %v20, %v3
  %v22 = frem float %v21, %v3
  %v23 = fneg float %v22
  %v24 = fcmp true float %v23, %v3
  %v25 = fcmp ninf ult float %v23, %v3
  %v26 = icmp sle <4 x i32> %v4, %v4
  %v27 = select i1 %v25, i32 %v17, i32 %v1
  %v28 = select nsz i1 %v25, float %v2, float %v3
  %v29 = freeze i32 %v27
  ret i32 %v29
}

define void @casts(i32 %v0, float %v1, ptr %v2) {
bb0:
  %v3 = sext i32 %v0 to i64
  %v4 = zext nneg i32 %v0 to i64
  %v5 = trunc nuw i32 %v0 to i8
  %v6 = fpext float %v1 to fp128
  %v7 = fptrunc float %v1 to bfloat
  %v8 = fptosi float %v1 to i32
  %v9 = fptoui float %v1 to i32
  %v10 = sitofp i32 %v0 to x86_fp80
  %v11 = uitofp nneg i32 %v0 to half
  %v12 = ptrtoint ptr %v2 to i64
  %v13 = inttoptr i64 %v12 to ptr, !dereferenceable_or_null !0
  %v14 = addrspacecast ptr %v2 to ptr addrspace(3)
  %v15 = bitcast i32 %v0 to <2 x i16>
  store <2 x i16> %v15, ptr %v2
  ret void
}

define void @parts(<{ i8, [2 x double] }> %v0, <2 x double> %v1, <vscale x 2 x double> %v2, i64 %v3) {
bb0:
  %v4 = extractvalue <{ i8, [2 x double] }> %v0, 1, 0
  %v5 = insertvalue <{ i8, [2 x double] }> %v0, double %v4, 1, 1
  %v6 = extractelement <2 x double> %v1, i64 %v3
  %v7 = insertelement <2 x double> %v1, double %v6, i64 %v3
  %v8 = shufflevector <2 x double> %v1, <2 x double> %v7, <3 x i32> <i32 3, i32 poison, i32 0>
  %v9 = shufflevector <vscale x 2 x double> %v2, <vscale x 2 x double> %v2, <vscale x 2 x i32> zeroinitializer
  ret void
}

define void @memory(ptr %v0, i64 %v1, i32 %v2) {
bb0:
  %v3 = alloca %node, i64 %v1, align 16
  %v4 = alloca i8, i64 %v1, addrspace(5)
  %v5 = getelementptr inbounds nuw %node, ptr %v3, i64 %v1, i32 2, i32 0
  %v6 = load volatile i8, ptr %v5, !nontemporal !1
  %v7 = load ptr, ptr %v0, !invariant.load !2, !dereferenceable !3
  %v8 = load atomic i32, ptr %v0 syncscope("agent") acquire, align 4
  store atomic i32 %v8, ptr %v0 release, align 4, !invariant.group !2
  %v9 = atomicrmw volatile xor ptr %v0, i32 %v2 seq_cst
  %v10 = cmpxchg weak ptr %v0, i32 %v2, i32 %v9 acq_rel monotonic, align 8
  fence syncscope("singlethread") release
  %v11 = va_arg ptr %v0, double
  ret void
}

!llvm.module.flags = !{!4}

!0 = !{i64 8}
!1 = !{i32 1}
!2 = !{}
!3 = !{i64 4}
!4 = !{i32 2, !"Debug Info Version", i32 3}
