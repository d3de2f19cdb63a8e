module {
  llvm.comdat @keys {
    llvm.comdat_selector @shared any
    llvm.comdat_selector @big largest
  }
  llvm.mlir.global external @declared() {addr_space = 0 : i32} : i32
  llvm.mlir.global private unnamed_addr constant @text("hi\00") {addr_space = 0 : i32, alignment = 1 : i64, dso_local, section = ".rodata"}
  llvm.mlir.global linkonce_odr hidden thread_local local_unnamed_addr @counter(7 : i64) comdat(@keys::@shared) {addr_space = 1 : i32, externally_initialized, target_specific_attrs = ["a"]} : i64
  llvm.mlir.global common @zeros(dense<0.000000e+00> : tensor<4xf32>) {addr_space = 0 : i32} : !llvm.array<4 x f32>
  llvm.mlir.global appending @used() {addr_space = 0 : i32} : !llvm.array<0 x ptr>
  llvm.mlir.global internal @computed() {addr_space = 0 : i32} : !llvm.ptr<1> {
    %0 = llvm.mlir.addressof @counter : !llvm.ptr<1>
    llvm.return %0 : !llvm.ptr<1>
  }
  llvm.mlir.alias weak protected thread_local unnamed_addr @second {dso_local} : !llvm.func<ptr ()> {
    %0 = llvm.mlir.addressof @pick : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc internal hidden unnamed_addr @fastest : !llvm.func<void ()>, !llvm.ptr @second {dso_local}
  llvm.func @pick() -> !llvm.ptr {
    %0 = llvm.dso_local_equivalent @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @start() {
    llvm.call @fastest() : () -> ()
    llvm.return
  }
  llvm.mlir.global_ctors ctors = [@start], priorities = [100 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@start], priorities = [200 : i32], data = [@declared]
  llvm.func extern_weak @variadic(...)
  llvm.func @annotated(!llvm.ptr {llvm.align = 8 : i64, llvm.allocptr, llvm.dereferenceable = 4 : i64, llvm.dereferenceable_or_null = 8 : i64, llvm.elementtype = i8, llvm.nest, llvm.noalias, llvm.nocapture, llvm.nofree, llvm.nonnull, llvm.readnone, llvm.readonly, llvm.writeonly}, !llvm.ptr {llvm.byref = i8, llvm.byval = i8, llvm.inalloca = i8, llvm.preallocated = i8, llvm.sret = i8}, i8 {llvm.alignstack = 4 : i64, llvm.allocalign, llvm.inreg, llvm.returned, llvm.signext}, ...) -> (i8 {llvm.noundef, llvm.range = #llvm.constant_range<i8, 0, 2>, llvm.zeroext})
  func.func private @not_yet_lowered(index {llvm.noalias}) attributes {llvm.emit_c_interface}
  llvm.func weak_odr hidden local_unnamed_addr fastcc @tuned(%arg0: i32 {llvm.noundef}, ...) vscale_range(1, 16) comdat(@keys::@big) attributes {alignment = 16 : i64, convergent, denormal_fp_math = "ieee", denormal_fp_math_f32 = "dynamic", dso_local, fp_contract = "fast", frame_pointer = #llvm.framePointerKind<all>, function_entry_count = 5 : i64, garbageCollector = "shadow-stack", inline_hint, instrument_function_entry = "in", instrument_function_exit = "out", memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = read, errnoMem = write, targetMem0 = none, targetMem1 = none>, no_infs_fp_math = true, no_inline, no_nans_fp_math = false, no_signed_zeros_fp_math = true, no_unwind, optimize_none, passthrough = ["cold", ["probe-stack", "inline-asm"]], prefer_vector_width = "256", reciprocal_estimates = "all", section = ".text.hot", sym_visibility = "private", target_cpu = "znver4", target_features = #llvm.target_features<["+avx"]>, tune_cpu = "generic", uwtable_kind = #llvm.uwtableKind<sync>, will_return} {
    llvm.return
  }
  llvm.func @streaming() attributes {always_inline, arm_in_za, arm_inout_za, arm_locally_streaming, arm_new_za, arm_out_za, arm_preserves_za, arm_streaming, arm_streaming_compatible}
  llvm.func spir_kernelcc @kernel(!llvm.ptr<3> {llvm.workgroup_attribution = #llvm.mlir.workgroup_attribution<64 : i64, f32>}) attributes {intel_reqd_sub_group_size = 8 : i32, reqd_work_group_size = array<i32: 8, 1, 1>, vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>, work_group_size_hint = array<i32: 4, 2, 1>}
}

