module attributes {
  dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<3xi64>, i64 = dense<64> : vector<2xi64>, "dlti.endianness" = "little">,
  llvm.target_triple = "x86_64-pc-windows-msvc",
  llvm.ident = "a \"compiler\"",
  llvm.dependent_libraries = ["m"],
  llvm.module_asm = ["# a \"comment\""]
} {
  llvm.module_flags [#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>, #llvm.mlir.module_flag<override, "abi", "x">]
  llvm.linker_options ["/a", "b c"]
  llvm.comdat @keys {
    llvm.comdat_selector @"a key" largest
  }

  // None of this text may be read as anything but a name or a string.
  llvm.mlir.global linkonce_odr hidden unnamed_addr constant @"a \22name\22\0A; \\ é"("\22, i8 0\0A\00\FF") comdat(@keys::@"a key") {section = "\22", alignment = 2 : i64}
  llvm.mlir.global external thread_local @"0"() {addr_space = 1 : i32} : !llvm.struct<"a \22type\22", opaque>
  llvm.mlir.global internal @uninitialized() {target_specific_attrs = [["k", "v\0A"]]} : i32
  llvm.mlir.global extern_weak @weak() : i32

  llvm.mlir.alias weak @other : i32 {
    %0 = llvm.mlir.addressof @uninitialized : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc external @picked : !llvm.func<void ()>, !llvm.ptr @pick
  llvm.mlir.global_ctors ctors = [@kernel], priorities = [7 : i32], data = [#llvm.zero]
  llvm.mlir.global_ctors ctors = [@kernel], priorities = [8 : i32], data = [#llvm.zero]

  llvm.func @allocate(i64 {llvm.noundef, llvm.range = #llvm.constant_range<i64, 1, -1>}) -> (!llvm.ptr {llvm.noalias, llvm.align = 16 : i64})
    attributes {passthrough = ["nofree", ["allocsize", "4294967295"], ["allockind", "9"], ["uwtable", "1"], ["alloc-family", "malloc"]]}

  llvm.func internal @pick() -> !llvm.ptr attributes {
    alignment = 16 : i64, section = ".text.pick", no_inline, optimize_none, function_entry_count = 3 : i64,
    target_cpu = "znver4", target_features = #llvm.target_features<["+avx2", "-fma"]>, no_nans_fp_math = true,
    frame_pointer = #llvm.framePointerKind<"non-leaf">, uwtable_kind = #llvm.uwtableKind<async>,
    memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = none, targetMem0 = none, targetMem1 = none>
  } {
    %0 = llvm.mlir.addressof @kernel : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }

  llvm.func spir_kernelcc @kernel(%p: !llvm.ptr {llvm.byval = i32, llvm.nocapture, llvm.dereferenceable = 4 : i64}) attributes {
    reqd_work_group_size = array<i32: 8, 4, 1>, intel_reqd_sub_group_size = 16 : i32,
    vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>
  } {
    llvm.return
  }
}
