module {
  llvm.func @print(!llvm.ptr, ...) -> i32
  llvm.func @personality(...) -> i32
  llvm.mlir.global external @type_info() {addr_space = 0 : i32} : i8
  llvm.func @branches(%arg0: i1, %arg1: i8, %arg2: i96) -> i8 {
    llvm.cond_br %arg0 weights([1, 99]), ^bb1, ^bb2(%arg1 : i8)
  ^bb1:  // pred: ^bb0
    llvm.switch %arg1 : i8, ^bb2(%arg1 : i8) [
      -1: ^bb3,
      5: ^bb2(%arg1 : i8)
    ] {branch_weights = array<i32: 1, 2, 3>}
  ^bb2(%0: i8):  // 5 preds: ^bb0, ^bb1, ^bb1, ^bb3, ^bb6
    llvm.blocktag <id = 1>
    llvm.switch %arg2 : i96, ^bb3 [
    ]
  ^bb3:  // 2 preds: ^bb1, ^bb2
    %1 = llvm.blockaddress <function = @branches, tag = <id = 1>> : !llvm.ptr
    llvm.indirectbr %1 : !llvm.ptr, [
    ^bb2(%arg1 : i8),
    ^bb4,
    ^bb5
    ]
  ^bb4:  // pred: ^bb3
    llvm.indirectbr %1 : !llvm.ptr, []
  ^bb5:  // pred: ^bb3
    llvm.switch %arg0 : i1, ^bb6 [
      -1: ^bb7
    ]
  ^bb6:  // pred: ^bb5
    llvm.br ^bb2(%arg1 : i8)
  ^bb7:  // pred: ^bb5
    llvm.unreachable
  }
  llvm.func @calls(%arg0: !llvm.ptr, %arg1: i32) {
    llvm.call %arg0() : !llvm.ptr, () -> ()
    %0 = llvm.call fastcc musttail %arg0(%arg1) ["deopt"(%arg1, %arg0 : i32, !llvm.ptr), "empty"()] {fastmathFlags = #llvm.fastmath<fast>, no_inline, no_unwind} : !llvm.ptr, (i32 {llvm.signext}) -> (f32 {llvm.noundef})
    %1 = llvm.call tail @print(%arg0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32 {llvm.noundef}) -> i32
    llvm.call_intrinsic "llvm.donothing"() : () -> ()
    %2 = llvm.call_intrinsic "llvm.bswap.i32"(%arg1) ["note"(%arg0 : !llvm.ptr)] : (i32 {llvm.noundef}) -> i32
    llvm.inline_asm "nop", ""  : () -> ()
    %3 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel operand_attrs = [{elementtype = i32}, {}] "add $0, $1", "=r,*m,r" %arg0, %arg1 : (!llvm.ptr, i32) -> i32
    llvm.return
  }
  llvm.func @exceptions(%arg0: !llvm.ptr) attributes {personality = @personality} {
    %0 = llvm.mlir.addressof @type_info : !llvm.ptr
    %1 = llvm.mlir.zero : !llvm.array<0 x ptr>
    %2 = llvm.invoke coldcc @print(%arg0) to ^bb1(%arg0 : !llvm.ptr) unwind ^bb3 vararg(!llvm.func<i32 (ptr, ...)>) ["deopt"()] {branch_weights = array<i32: 9, 1>} : (!llvm.ptr {llvm.nonnull}) -> i32
  ^bb1(%3: !llvm.ptr):  // pred: ^bb0
    llvm.invoke %3(%2) to ^bb2 unwind ^bb4(%2 : i32) : !llvm.ptr, (i32) -> ()
  ^bb2:  // pred: ^bb1
    llvm.return
  ^bb3:  // pred: ^bb0
    %4 = llvm.landingpad (catch %0 : !llvm.ptr) (filter %1 : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
    llvm.resume %4 : !llvm.struct<(ptr, i32)>
  ^bb4(%5: i32):  // pred: ^bb1
    %6 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.resume %6 : !llvm.struct<(ptr, i32)>
  }
}

