//! Unusual valid IR, which `tests/ir` cannot hold because it is printed otherwise or gets a
//! warning.

use opdef_ir::Ir;

use super::{context, generic};

/// Checks that `text` is valid, is printed with `wanted` in it, and reads back as the same IR.
#[track_caller]
fn check(text: &str, wanted: &str) {
    let context = context();
    let ir = Ir::parse(&context, text).unwrap();
    ir.verify(ir.root()).unwrap();
    let printed = ir.to_string();
    assert!(printed.contains(wanted), "{printed}");
    let read_back = Ir::parse(&context, &printed).unwrap();
    assert_eq!(generic(&read_back), generic(&ir));
}

#[test]
fn an_llvm_function_with_empty_braces_is_a_declaration() {
    check("llvm.func @f() {}", "llvm.func @f()\n");
    check(
        "llvm.func @f() -> i32 attributes {no_inline} {\n}",
        "llvm.func @f() -> i32 attributes {no_inline}\n",
    );
}

#[test]
fn a_block_argument_that_no_clause_binds_is_kept() {
    for directive in ["target", "parallel", "teams", "task", "single", "taskgroup"] {
        check(
            &format!("omp.{directive} {{ ^bb0(%extra: i32): omp.terminator }}"),
            "^bb0(%arg0: i32):",
        );
    }
}

#[test]
fn a_block_argument_after_bound_ones_is_kept_in_generic_form() {
    check(
        r#"func.func @f(%n: i32) {
          "omp.target"(%n) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0>}> ({
          ^bb0(%bound: i32, %extra: f32):
            omp.terminator
          }) : (i32) -> ()
          return
        }"#,
        "^bb0(%arg1: i32, %arg2: f32):",
    );
}

#[test]
fn an_address_is_allocated_on_the_heap_only_in_generic_form() {
    check(
        r#"%0 = "fir.allocmem"() <{in_type = !fir.ptr<i32>, operandSegmentSizes = array<i32: 0, 0>}>
            : () -> !fir.heap<!fir.ptr<i32>>"#,
        r#""fir.allocmem"()"#,
    );
}

#[test]
fn a_string_with_two_lengths_is_only_a_warning() {
    check(
        "func.func @f(%s: !fir.ref<!fir.char<1,?>>, %n: index) {
          %0 = fir.embox %s typeparams %n, %n : (!fir.ref<!fir.char<1,?>>, index, index) -> !fir.box<!fir.char<1,?>>
          return
        }",
        "typeparams %arg1, %arg1",
    );
}
