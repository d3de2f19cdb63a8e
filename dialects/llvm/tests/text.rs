//! Text that is not printed as it was written, or that MLIR itself cannot read back.

use opdef_ir::{Context, Ir};
use opdef_llvm::llvm;

/// Checks that `body`, inside a function, is printed with `expected` in it, and that this reads
/// back.
#[track_caller]
fn check(body: &str, expected: &str) {
    let context = Context::builder().dialect(llvm::DIALECT).build().unwrap();
    let text = format!("llvm.func @f(%n: i96, %p: !llvm.ptr) {{\n{body}\nllvm.return\n}}");
    let printed = Ir::parse(&context, &text).unwrap().to_string();
    assert!(
        printed.contains(expected),
        "`{expected}` is not in:\n{printed}"
    );
    assert_eq!(Ir::parse(&context, &printed).unwrap().to_string(), printed);
}

#[test]
fn a_case_may_be_wider_than_64_bits() {
    check(
        "llvm.switch %n : i96, ^a [0x100000000000000000000: ^a] ^a:",
        "1208925819614629174706176: ^bb1",
    );
}

#[test]
fn cases_in_a_tensor_keep_the_generic_form() {
    check(
        r#""llvm.switch"(%n)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : tensor<1xi96>,
            operandSegmentSizes = array<i32: 1, 0, 0>}> : (i96) -> () ^a:"#,
        "tensor<1xi96>",
    );
}

#[test]
fn only_the_custom_form_of_alloca_drops_an_alignment_of_zero() {
    check(
        "%0 = llvm.alloca %n x i8 {alignment = 0} : (i96) -> !llvm.ptr",
        "x i8 : (i96)",
    );
    check(
        r#"%0 = "llvm.alloca"(%n) <{alignment = 0, elem_type = i8}> : (i96) -> !llvm.ptr"#,
        "alignment = 0",
    );
}

#[test]
fn an_empty_list_of_bundles_is_left_out() {
    check(
        "llvm.call %p() [] : !llvm.ptr, () -> ()",
        "llvm.call %arg1() : !llvm.ptr",
    );
}

#[test]
fn arguments_of_dwarf_operations_are_unsigned_or_named() {
    check(
        "llvm.fence seq_cst {test.a = #llvm.di_expression<[DW_OP_consts(-1), DW_OP_LLVM_convert(8, 5)]>}",
        "[DW_OP_consts(18446744073709551615), DW_OP_LLVM_convert(8, DW_ATE_signed)]",
    );
}
