//! Targets, `passthrough`, kernels, and where annotations may sit.

use expect_test::expect;
use opdef_ir::{Context, Ir, Type};
use opdef_llvm::kernel::KernelAttribute;
use opdef_llvm::llvm::{self, FuncOp, VecTypeHintAttr};
use opdef_llvm::passthrough::upgrade_passthrough;

use super::check;

const TARGETS: &str = r#"
module attributes {fir.target_cpu = "x86-64", fir.target_features = #llvm.target_features<["+sse"]>} {
  func.func @plain() { return }
  func.func @own() attributes {target_cpu = "skylake"} { return }
  func.func private @declared()
  llvm.func @lowered() { llvm.return }
  llvm.func @own_string() attributes {passthrough = [["target-cpu", "skylake"]]} { llvm.return }
}"#;

#[test]
fn a_target_goes_to_definitions_without_one_and_replaces_the_modules() {
    check(
        "--target-cpu znver4",
        TARGETS,
        expect![[r#"
        module attributes {fir.target_features = #llvm.target_features<["+sse"]>} {
          func.func @plain() attributes {target_cpu = "znver4"} {
            return
          }
          func.func @own() attributes {target_cpu = "skylake"} {
            return
          }
          func.func private @declared()
          llvm.func @lowered() attributes {target_cpu = "znver4"} {
            llvm.return
          }
          llvm.func @own_string() attributes {passthrough = [["target-cpu", "skylake"]]} {
            llvm.return
          }
        }
    "#]],
    );
    check(
        "--target-features -sse,+mmx",
        TARGETS,
        expect![[r#"
        module attributes {fir.target_cpu = "x86-64"} {
          func.func @plain() attributes {target_features = #llvm.target_features<["-sse", "+mmx"]>} {
            return
          }
          func.func @own() attributes {target_cpu = "skylake", target_features = #llvm.target_features<["-sse", "+mmx"]>} {
            return
          }
          func.func private @declared()
          llvm.func @lowered() attributes {target_features = #llvm.target_features<["-sse", "+mmx"]>} {
            llvm.return
          }
          llvm.func @own_string() attributes {passthrough = [["target-cpu", "skylake"]], target_features = #llvm.target_features<["-sse", "+mmx"]>} {
            llvm.return
          }
        }
    "#]],
    );
}

#[test]
fn a_malformed_target_is_refused() {
    check(
        "--target-features mmx",
        TARGETS,
        expect![[r#"
        error: `#llvm.target_features`: each target feature starts with `+` or `-`
        failed
    "#]],
    );
    check(
        "--target-cpu=",
        TARGETS,
        expect![[r#"
        error: the name of the target processor is empty
        failed
    "#]],
    );
    check(
        "--strict",
        "func.func private @f() attributes {target_cpu = 4}",
        expect![[r#"
        error: `func.func`: `target_cpu` must be `string`, but is `4 : i64`
        failed
    "#]],
    );
}

#[test]
fn entries_become_fields_where_those_are_translated() {
    let input = r#"
llvm.func @defined() attributes {passthrough = ["nounwind", "nofree", ["target-cpu", "znver4"], ["uwtable", "2"],
  ["frame-pointer", "non-leaf"], ["no-nans-fp-math", "true"], ["memory", "6"], ["vscale_range", "4294967312"],
  ["target-features", "+a,-b"], "nounwind", ["own-tool", "1"]]} { llvm.return }
llvm.func @declared() attributes {passthrough = ["willreturn", ["target-cpu", "znver4"]]}
llvm.func @repeated() attributes {passthrough = [["tune-cpu", "a"]], tune_cpu = "a"} { llvm.return }
llvm.func @unfit() attributes {passthrough = [["frame-pointer", "some"], ["target-features", "a"], ["memory", "0x1"], 3]}
llvm.func @streaming() attributes {passthrough = ["aarch64_pstate_sm_enabled"], arm_locally_streaming} { llvm.return }"#;
    check(
        "--upgrade-passthrough --strict",
        input,
        expect![[r#"
        module {
          llvm.func @defined() vscale_range(1, 16) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, memory_effects = #llvm.memory_effects<other = none, argMem = write, inaccessibleMem = read, errnoMem = none, targetMem0 = none, targetMem1 = none>, no_nans_fp_math = true, no_unwind, passthrough = ["nofree", ["own-tool", "1"]], target_cpu = "znver4", target_features = #llvm.target_features<["+a", "-b"]>, uwtable_kind = #llvm.uwtableKind<async>} {
            llvm.return
          }
          llvm.func @declared() attributes {passthrough = [["target-cpu", "znver4"]], will_return}
          llvm.func @repeated() attributes {tune_cpu = "a"} {
            llvm.return
          }
          llvm.func @unfit() attributes {passthrough = [["frame-pointer", "some"], ["target-features", "a"], ["memory", "0x1"], 3]}
          llvm.func @streaming() attributes {arm_locally_streaming, passthrough = ["aarch64_pstate_sm_enabled"]} {
            llvm.return
          }
        }
    "#]],
    );
}

#[test]
fn only_a_near_miss_is_warned_of() {
    let input = r#"llvm.func @f() attributes {passthrough = ["nounwnid", ["target_cpu", "a"], "NoReturn",
        "no-builtins", "no-builtin-memcpy", "amdgpu-no-heap-ptr", "hop", "mine"]}"#;
    check(
        "--upgrade-passthrough",
        input,
        expect![[r#"
        module {
          llvm.func @f() attributes {passthrough = ["nounwnid", ["target_cpu", "a"], "NoReturn", "no-builtins", "no-builtin-memcpy", "amdgpu-no-heap-ptr", "hop", "mine"]}
        }
        warning: `llvm.func`: LLVM knows no attribute `nounwnid`; did you mean `nounwind`?
        warning: `llvm.func`: LLVM knows no attribute `target_cpu`; did you mean `target-cpu`?
        warning: `llvm.func`: LLVM knows no attribute `NoReturn`; did you mean `noreturn`?
    "#]],
    );
}

#[test]
fn contradictions_are_errors() {
    let cases = [
        r#"passthrough = [["target-cpu", "a"], ["target-cpu", "b"]]"#,
        r#"passthrough = [["target-cpu", "a"]], target_cpu = "b""#,
        r#"passthrough = ["noinline", "alwaysinline"]"#,
        r#"passthrough = ["alwaysinline"], no_inline"#,
        r#"passthrough = ["optnone", "noinline", "minsize"]"#,
        r#"passthrough = ["aarch64_in_za"], arm_new_za"#,
    ];
    let sections = cases.map(|attributes| format!("llvm.func @f() attributes {{{attributes}}}"));
    check(
        "--upgrade-passthrough --split-input-file",
        &sections.join("\n// -----\n"),
        expect![[r#"
        error: `llvm.func`: `passthrough` sets `target-cpu` to both "a" and "b"
        error: `llvm.func`: `passthrough` sets `target-cpu` to "a", but `target_cpu` is `"b"`
        error: `llvm.func`: `noinline` and `alwaysinline` contradict each other
        error: `llvm.func`: `noinline` and `alwaysinline` contradict each other
        error: `llvm.func`: `optnone` and `minsize` contradict each other
        error: `llvm.func`: `aarch64_new_za` and `aarch64_in_za` contradict each other
        failed
    "#]],
    );
}

#[test]
fn a_failed_upgrade_changes_nothing() {
    let ir = &mut parse(
        r#"llvm.func @f() attributes {passthrough = ["nounwind"]}
           llvm.func @g() attributes {passthrough = ["noinline", "alwaysinline"]}"#,
    );
    upgrade_passthrough(ir, ir.root()).unwrap_err();
    assert!(
        ir.walk_as::<FuncOp>(ir.root())
            .all(|function| !function.no_unwind(ir))
    );
}

#[test]
fn applying_a_kernel_attribute_gives_its_own_warnings() {
    use KernelAttribute::*;
    let ir = &mut parse("llvm.func spir_kernelcc @kernel()\nllvm.func @plain()");
    let [kernel, plain] = Vec::from_iter(ir.walk_as::<FuncOp>(ir.root()))[..] else {
        panic!("two functions")
    };
    let hint = VecTypeHintAttr::new(ir, Type::F32).unwrap();
    let steps = [
        (kernel, RequiredSubGroupSize(8)),
        (kernel, RequiredSubGroupSize(8)),
        (kernel, RequiredSubGroupSize(0)),
        (kernel, RequiredWorkGroupSize([1, 2, 3])),
        (kernel, WorkGroupSizeHint([1, -1, 1])),
        (plain, VectorTypeHint(hint)),
    ];
    let messages = steps.map(|(function, attribute)| {
        let warnings = attribute
            .apply(ir, function)
            .into_iter()
            .map(|warning| warning.message);
        format!("{:?}\n", Vec::from_iter(warnings))
    });
    expect![[r#"
        []
        []
        ["`llvm.func`: `intel_reqd_sub_group_size` was already set, to `8 : i32`", "`llvm.func`: `intel_reqd_sub_group_size` must be greater than 0"]
        []
        ["`llvm.func`: each size in `work_group_size_hint` must be greater than 0"]
        ["`llvm.func`: `vec_type_hint` applies only to a function with a kernel calling convention"]
    "#]].assert_eq(&messages.concat());
    assert_eq!(
        kernel.reqd_work_group_size(ir).unwrap().to_list(ir),
        [1, 2, 3]
    );
    check(
        "--strict",
        "llvm.func spir_kernelcc @k() attributes {reqd_work_group_size = array<i32: 1, 2>}",
        expect![[r#"
            error: `llvm.func`: `reqd_work_group_size` must have three dimensions
            failed
        "#]],
    );
}

#[test]
fn an_annotation_may_sit_on_an_op_or_an_argument_but_not_on_a_result() {
    let input = r#"func.func private @f(i32 {fir.bindc_name = "a"}, i32 {fir.target = 1})
        -> (i32 {fir.bindc_name = "r"}) attributes {fir.bindc_name = "f"}"#;
    check(
        "--strict",
        input,
        expect![[r#"
        error: `func.func`: `fir.target` must be `unit`, but is `1 : i64`
        error: `func.func`: `fir.bindc_name` belongs on an op or an argument of `any`
        failed
    "#]],
    );
}

#[test]
fn an_llvm_annotation_across_the_signature_is_only_a_warning() {
    let across = "llvm.func @f(i32 {llvm.data_layout = 1}) attributes {llvm.readnone}";
    let on_result = "llvm.func @f() -> (!llvm.ptr {llvm.readnone})";
    check(
        "--split-input-file",
        &format!("{across}\n// -----\n{on_result}"),
        expect![[r#"
        module {
          llvm.func @f(i32 {llvm.data_layout = 1 : i64}) attributes {llvm.readnone}
        }
        warning: `llvm.func`: `llvm.readnone` belongs on an argument of `any`
        warning: `llvm.func`: `llvm.data_layout` belongs on an op, and not on argument 0
        error: `llvm.func`: `llvm.readnone` belongs on an argument of `any`
        failed
    "#]],
    );
}

fn parse(text: &str) -> Ir {
    Ir::parse(
        &Context::builder().dialect(llvm::DIALECT).build().unwrap(),
        text,
    )
    .unwrap()
}
