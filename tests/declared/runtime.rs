//! The table of the OpenMP runtime.

use expect_test::expect;
use opdef_ir::{Context, Enumeration, Ir, PrintOptions};
use opdef_llvm::llvm::MemoryAccess;
use opdef_openmp::omp::{self, FunctionAttributes, RuntimeValue, ValueAttributes};
use opdef_openmp::runtime::{RuntimeFunction, add_runtime_attributes};

use super::check;

#[test]
fn only_declarations_with_the_right_signature_get_attributes() {
    let input = r#"
llvm.func @omp_get_thread_num() -> i32
llvm.func @omp_get_wtime() -> f64
llvm.func @__kmpc_fork_call(!llvm.ptr<1>, i32, !llvm.ptr {llvm.writeonly}, ...)
llvm.func @__kmpc_alloc_shared(i64) -> !llvm.ptr attributes {passthrough = ["nosync", "mine"]}
llvm.func @omp_set_num_threads(i64)
llvm.func @omp_set_nested(%on: i32) { llvm.return }
llvm.func @omp_other()"#;
    check(
        "--omp-runtime-attrs --omp-runtime-attrs",
        input,
        expect![[r#"
            module {
              llvm.func @omp_get_thread_num() -> i32 attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = read, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_unwind, passthrough = ["nofree", "nosync"], will_return}
              llvm.func @omp_get_wtime() -> f64 attributes {memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = readwrite, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_unwind, passthrough = ["nofree", "nosync"], will_return}
              llvm.func @__kmpc_fork_call(!llvm.ptr<1> {llvm.nofree, llvm.readonly}, i32, !llvm.ptr {llvm.writeonly}, ...) attributes {no_unwind}
              llvm.func @__kmpc_alloc_shared(i64) -> (!llvm.ptr {llvm.noalias}) attributes {no_unwind, passthrough = ["nosync", "mine", ["allocsize", "4294967295"]]}
              llvm.func @omp_set_num_threads(i64)
              llvm.func @omp_set_nested(%arg0: i32) {
                llvm.return
              }
              llvm.func @omp_other()
            }
            warning: `llvm.func`: `@omp_set_num_threads` has the type `!llvm.func<void (i64)>`, but the OpenMP runtime's is `!llvm.func<void (i32)>`
            warning: `llvm.func`: `@omp_set_num_threads` has the type `!llvm.func<void (i64)>`, but the OpenMP runtime's is `!llvm.func<void (i32)>`
        "#]],
    );
}

#[test]
fn sizes_and_extensions_follow_the_target() {
    let module = |attributes: &str, size| {
        let hinted = "llvm.func @__kmpc_critical_with_hint(!llvm.ptr, i32, !llvm.ptr, i32)";
        format!(
            "module attributes {{{attributes}}} {{ llvm.func @__kmpc_free_shared(!llvm.ptr, {size}) {hinted} }}"
        )
    };
    let modules = [
        module(r#"llvm.target_triple = "s390x-linux-gnu""#, "i64"),
        module(
            r#"llvm.target_triple = "mipsel-linux-gnu", llvm.data_layout = "e-p:32:32""#,
            "i32",
        ),
        module(
            "dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<4xi64>>",
            "i32",
        ),
    ];
    check(
        "--omp-runtime-attrs --strict --split-input-file",
        &modules.join("\n// -----\n"),
        expect![[r#"
            module attributes {llvm.target_triple = "s390x-linux-gnu"} {
              llvm.func @__kmpc_free_shared(!llvm.ptr {llvm.allocptr, llvm.nocapture}, i64) attributes {no_unwind}
              llvm.func @__kmpc_critical_with_hint(!llvm.ptr {llvm.nofree, llvm.readonly}, i32 {llvm.signext}, !llvm.ptr, i32 {llvm.zeroext}) attributes {convergent, no_unwind}
            }
            module attributes {llvm.data_layout = "e-p:32:32", llvm.target_triple = "mipsel-linux-gnu"} {
              llvm.func @__kmpc_free_shared(!llvm.ptr {llvm.allocptr, llvm.nocapture}, i32 {llvm.signext}) attributes {no_unwind}
              llvm.func @__kmpc_critical_with_hint(!llvm.ptr {llvm.nofree, llvm.readonly}, i32 {llvm.signext}, !llvm.ptr, i32 {llvm.signext}) attributes {convergent, no_unwind}
            }
            module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<32> : vector<4xi64>>} {
              llvm.func @__kmpc_free_shared(!llvm.ptr {llvm.allocptr, llvm.nocapture}, i32) attributes {no_unwind}
              llvm.func @__kmpc_critical_with_hint(!llvm.ptr {llvm.nofree, llvm.readonly}, i32, !llvm.ptr, i32) attributes {convergent, no_unwind}
            }
        "#]],
    );
}

#[test]
fn only_32_bit_integers_are_always_sign_extended_on_risc_v() {
    let input = r#"module attributes {llvm.target_triple = "riscv64-linux-gnu"} {
  llvm.func @__kmpc_distribute_static_loop_4u(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, i32, i8)
}"#;
    check(
        "--omp-runtime-attrs",
        input,
        expect![[r#"
        module attributes {llvm.target_triple = "riscv64-linux-gnu"} {
          llvm.func @__kmpc_distribute_static_loop_4u(!llvm.ptr {llvm.nofree, llvm.readonly}, !llvm.ptr, !llvm.ptr, i32 {llvm.signext}, i32 {llvm.signext}, i8 {llvm.zeroext}) attributes {always_inline}
        }
    "#]],
    );
}

#[test]
fn a_call_that_initializes_the_runtime_outside_linux_promises_less_there() {
    let input = r#"module attributes {llvm.target_triple = "arm64-apple-macosx14.0.0"} {
  llvm.func @omp_get_thread_num() -> i32
  llvm.func @omp_get_wtime() -> f64
}"#;
    check(
        "--omp-runtime-attrs",
        input,
        expect![[r#"
        module attributes {llvm.target_triple = "arm64-apple-macosx14.0.0"} {
          llvm.func @omp_get_thread_num() -> i32 attributes {no_unwind}
          llvm.func @omp_get_wtime() -> f64 attributes {no_unwind}
        }
    "#]],
    );
}

/// Any other function can run a task or a tool, or initialize the runtime.
#[test]
fn only_functions_that_run_no_code_of_the_program_promise_more_than_not_to_unwind() {
    let promises =
        FunctionAttributes::NOSYNC | FunctionAttributes::NOFREE | FunctionAttributes::WILLRETURN;
    let mut names = String::new();
    for row in RuntimeFunction::CASES {
        let behavior = row.behavior();
        let memory = [behavior.state(), behavior.arguments(), behavior.others()];
        if behavior.attributes().intersects(promises) || memory != [MemoryAccess::Readwrite; 3] {
            names += &format!("{row}\n");
        }
    }
    expect![[r#"
        omp_get_thread_num
        omp_get_supported_active_levels
        omp_get_wtime
        __kmpc_push_num_threads
        __kmpc_push_proc_bind
        __kmpc_set_thread_limit
        __kmpc_get_hardware_thread_id_in_block
        __kmpc_get_hardware_num_blocks
        __kmpc_get_hardware_num_threads_in_block
        __kmpc_get_warp_size
        __kmpc_reduction_get_fixed_buffer
    "#]]
    .assert_eq(&names);
}

#[test]
fn pointers_that_the_runtime_keeps_or_shares_are_captured() {
    for row in [
        RuntimeFunction::KmpcForkCall,
        RuntimeFunction::KmpcReduce,
        RuntimeFunction::KmpcCopyprivate,
        RuntimeFunction::KmpcOmpTaskAlloc,
        RuntimeFunction::KmpcOmpTaskWithDeps,
        RuntimeFunction::KmpcTaskloop,
        RuntimeFunction::KmpcThreadprivateRegister,
    ] {
        assert_eq!(row.parameters()[0], RuntimeValue::Retained, "{row}");
        let promises = ValueAttributes::NOCAPTURE | ValueAttributes::READONLY;
        for parameter in &row.parameters()[1..] {
            assert!(!parameter.attributes().intersects(promises), "{row}");
        }
    }
}

#[test]
fn every_function_is_declared_once_and_validly() {
    let ir = &mut parse("");
    for row in RuntimeFunction::CASES {
        let function = row.get_or_declare(ir, ir.root()).unwrap();
        assert_eq!(row.get_or_declare(ir, function).unwrap(), function);
        assert_eq!(
            ir.context()
                .text(function.sym_name(ir))
                .parse::<RuntimeFunction>()
                .unwrap(),
            *row
        );
    }
    assert_eq!(ir.ops(ir.body()).count(), RuntimeFunction::CASES.len());
    assert!(ir.diagnose(ir.root()).is_empty());

    let declared = ir.print(ir.root(), PrintOptions::default()).unwrap();
    assert!(add_runtime_attributes(ir, ir.root()).unwrap().is_empty());
    assert_eq!(
        ir.print(ir.root(), PrintOptions::default()).unwrap(),
        declared
    );
}

#[test]
fn a_name_that_is_taken_is_not_declared() {
    let ir =
        &mut parse("llvm.func @omp_get_level()\nllvm.mlir.global external @omp_in_final() : i32");
    for (row, message) in [
        (
            RuntimeFunction::OmpGetLevel,
            "but the OpenMP runtime's is `!llvm.func<i32 ()>`",
        ),
        (
            RuntimeFunction::OmpInFinal,
            "`@omp_in_final` is not an `llvm.func`",
        ),
    ] {
        let error = row.get_or_declare(ir, ir.root()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

fn parse(text: &str) -> Ir {
    Ir::parse(
        &Context::builder().dialect(omp::DIALECT).build().unwrap(),
        text,
    )
    .unwrap()
}
