//! The LLVM IR for each file in `inputs` is beside it. `UPDATE_EXPECT=1` rewrites it, and
//! `tests/reference/translate` holds it against `mlir-translate`.

use std::fmt::Write as _;
use std::fs;
use std::path::Path;

use expect_test::{Expect, expect, expect_file};
use opdef_ir::{Context, Ir, Result};
use opdef_llvm::llvm;

fn translate(text: &str) -> Result<String> {
    let context = Context::builder()
        .dialect(llvm::DIALECT)
        .allow_unregistered(true)
        .build()?;
    let ir = Ir::parse(&context, text).unwrap();
    opdef_llvm_ir::translate(&ir, ir.root())
}

/// Compares the LLVM IR before the metadata, or else the error.
#[track_caller]
fn check(text: &str, expected: Expect) {
    let actual = match translate(text) {
        Ok(text) => text
            .split("!llvm.module.flags")
            .next()
            .unwrap()
            .trim_end()
            .to_owned(),
        Err(error) => error.diagnostics()[0].message.clone(),
    };
    expected.assert_eq(&actual);
}

#[test]
fn inputs_give_the_text_beside_them() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs")).unwrap() {
        let path = entry.unwrap().path();
        if path
            .extension()
            .is_some_and(|extension| extension == "mlir")
        {
            let text = translate(&fs::read_to_string(&path).unwrap()).unwrap();
            expect_file![path.with_extension("ll")].assert_eq(&text);
        }
    }
}

#[test]
fn a_size_that_depends_on_the_target_is_left_to_it() {
    let size_of = |ty: &str| {
        format!(
            "%null = llvm.mlir.zero : !llvm.ptr
             %end = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, {ty}
             %size = llvm.ptrtoint %end : !llvm.ptr to i64
             llvm.return %size : i64"
        )
    };
    let padded = size_of("!llvm.struct<(i32, i64)>");
    let row = size_of("!llvm.array<3 x i32>");
    check(
        &format!(
            "llvm.mlir.global @global() : i64 {{ {padded} }}
             llvm.func @padded() -> i64 {{ {padded} }}
             llvm.func @row() -> i64 {{ {row} }}"
        ),
        expect![[r#"
            @global = global i64 ptrtoint (ptr getelementptr ({ i32, i64 }, ptr null, i32 1) to i64)

            define i64 @padded() {
            bb0:
              %v0 = getelementptr { i32, i64 }, ptr null, i32 1
              %v1 = ptrtoint ptr %v0 to i64
              ret i64 %v1
            }

            define i64 @row() {
            bb0:
              ret i64 12
            }"#]],
    );
}

#[test]
fn the_order_of_lanes_in_a_number_is_that_of_the_layout() {
    let module = |attributes: &str| {
        format!(
            "module attributes {{{attributes}}} {{
               llvm.func @f() -> i16 {{
                 %0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<2xi8>
                 %1 = llvm.bitcast %0 : vector<2xi8> to i16
                 llvm.return %1 : i16
               }}
             }}"
        )
    };
    check(
        &module(r#"llvm.data_layout = "E""#),
        expect![[r#"
        target datalayout = "E"

        define i16 @f() {
        bb0:
          ret i16 258
        }"#]],
    );
    check(
        &module(""),
        expect![[r#"
        define i16 @f() {
        bb0:
          %v0 = bitcast <2 x i8> <i8 1, i8 2> to i16
          ret i16 %v0
        }"#]],
    );
}

#[test]
fn the_key_of_an_attribute_is_escaped() {
    check(
        r#"llvm.func @f() attributes {passthrough = ["a\22 noreturn \22b"]}"#,
        expect![[r#"
            declare void @f() #0

            attributes #0 = { "a\22 noreturn \22b" }"#]],
    );
}

#[test]
fn a_tensor_fills_an_array_of_vectors() {
    check(
        "llvm.mlir.global @g(dense<[[1, 2]]> : tensor<1x2xi8>) : !llvm.array<1 x vector<2xi8>>",
        expect!["@g = global [1 x <2 x i8>] [<2 x i8> <i8 1, i8 2>]"],
    );
}

#[test]
fn a_constructor_keeps_the_global_that_it_serves() {
    let output = translate(
        "llvm.mlir.global @served() : i8
         llvm.func @f() { llvm.return }
         llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [@served]",
    );
    assert!(output.unwrap().contains("{ i32 1, ptr @f, ptr @served }"));
}

#[test]
fn a_declaration_keeps_what_its_callers_must_know() {
    check(
        r#"llvm.func @f() attributes {arm_streaming, arm_inout_za, target_cpu = "a"}"#,
        expect![[r#"
            declare void @f() #0

            attributes #0 = { "aarch64_pstate_sm_enabled" "aarch64_inout_za" }"#]],
    );
}

#[test]
fn unreachable_code_may_use_a_value_before_its_definition() {
    check(
        "llvm.func @f() -> i32 {
           llvm.unreachable
         ^use:
           %product = llvm.mul %sum, %one : i32
           llvm.return %product : i32
         ^define:
           %one = llvm.mlir.constant(1 : i32) : i32
           %sum = llvm.add %one, %one : i32
           llvm.br ^use
         }",
        expect![[r#"
            define i32 @f() {
            bb0:
              unreachable
            bb1:
              %v0 = mul i32 %v1, 1
              ret i32 %v0
            bb2:
              %v1 = add i32 1, 1
              br label %bb1
            }"#]],
    );
}

#[test]
fn an_intrinsic_without_its_overloads_is_declared_for_each_signature() {
    check(
        r#"llvm.func @f(%x: f32, %y: f64) {
             %0 = llvm.call_intrinsic "llvm.round"(%x) : (f32) -> f32
             %1 = llvm.call_intrinsic "llvm.round"(%y) : (f64) -> f64
             %2 = llvm.call_intrinsic "llvm.round"(%0) : (f32) -> f32
             llvm.return
           }"#,
        expect![[r#"
            define void @f(float %v0, double %v1) {
            bb0:
              %v2 = call float @llvm.round(float %v0)
              %v3 = call double @llvm.round.1(double %v1)
              %v4 = call float @llvm.round(float %v2)
              ret void
            }

            declare float @llvm.round(float)
            declare double @llvm.round.1(double)"#]],
    );
}

#[test]
fn other_dialects_are_refused_with_advice() {
    let inside = |op: &str| format!("llvm.func @f() {{ {op} llvm.return }}");
    check(
        &inside(r#""omp.barrier"() : () -> ()"#),
        expect![
            "`omp.barrier`: opdef does not translate OpenMP; use `mlir-translate --mlir-to-llvmir`"
        ],
    );
    check(
        &inside(r#""toy.print"() : () -> ()"#),
        expect![
            "`toy.print`: only the `llvm` dialect can become LLVM IR; lower this op first, as `--convert-to-llvm` does"
        ],
    );
    check(
        &inside("%0 = builtin.unrealized_conversion_cast to i32"),
        expect![
            "`builtin.unrealized_conversion_cast`: a conversion has left this cast; run `--reconcile-unrealized-casts`, and lower any op that still needs it"
        ],
    );
    check(
        "llvm.func @f() attributes {nvvm.kernel}",
        expect![
            "`llvm.func`: opdef does not translate `nvvm.kernel`; use `mlir-translate --mlir-to-llvmir`"
        ],
    );
    check(
        "llvm.func @f() module { llvm.func @g() }",
        expect!["`builtin.module`: LLVM IR has no nested modules; translate this one by itself"],
    );
}

#[test]
fn what_llvm_ir_lacks_is_refused() {
    check(
        "llvm.mlir.global @g() : !llvm.array<2 x index>",
        expect!["`llvm.mlir.global`: LLVM IR has no type `index`"],
    );
    check(
        "llvm.mlir.global @g(1.0 : f64) : f32",
        expect!["`llvm.mlir.global`: `1.000000e+00 : f64` is not a constant of the type `f32`"],
    );
    check(
        "llvm.mlir.global @g(dense<[1, 2]> : tensor<2xi8>) : !llvm.array<3 x i8>",
        expect![
            "`llvm.mlir.global`: `dense<[1, 2]> : tensor<2xi8>` is not a constant of the type `!llvm.array<3 x i8>`"
        ],
    );
    check(
        "llvm.mlir.global @g(dense_resource<lost> : tensor<2xi8>) : !llvm.array<2 x i8>",
        expect!["`llvm.mlir.global`: the resource `lost` has no data"],
    );
    check(
        "llvm.mlir.global @g(@missing) : !llvm.ptr",
        expect!["`llvm.mlir.global`: the module has no symbol @missing"],
    );
    check(
        r#"llvm.func @"a\00b"()"#,
        expect![[r#"`llvm.func`: a name in LLVM IR cannot hold a zero byte, as @"a\00b" does"#]],
    );
    check(
        "llvm.func @f() attributes {alignment = 3 : i64}",
        expect!["`llvm.func`: an alignment must be a power of two up to 2^32, and not 3"],
    );
    check(
        r#"llvm.func @f() attributes {passthrough = [["cold", "very"]]}"#,
        expect![[r#"`llvm.func`: the attribute `["cold", "very"]` takes no value"#]],
    );
    check(
        r#"llvm.func @f() attributes {passthrough = ["alignstack"]}"#,
        expect![[
            r#"`llvm.func`: the attribute `"alignstack"` needs the number that LLVM stores for it"#
        ]],
    );
    check(
        "llvm.mlir.global @g() : i64 {
           %0 = llvm.mlir.addressof @g : !llvm.ptr
           %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
           %2 = llvm.udiv %1, %1 : i64
           llvm.return %2 : i64
         }",
        expect!["`llvm.udiv`: an initializer must be a constant, and LLVM IR has none for this"],
    );
}

#[test]
fn only_a_module_is_translated() {
    let context = Context::builder().dialect(llvm::DIALECT).build().unwrap();
    let ir = Ir::parse(&context, "llvm.func @f()").unwrap();
    let function = ir.first_op(ir.body()).unwrap();
    let error = opdef_llvm_ir::translate(&ir, function).unwrap_err();
    assert!(error.to_string().contains("only a module"), "{error}");
}

#[test]
fn an_error_is_at_the_op() {
    let error =
        translate("llvm.func @f() {\n  \"toy.print\"() : () -> ()\n  llvm.return\n}").unwrap_err();
    let position = error.diagnostics()[0].position.as_ref().unwrap();
    assert_eq!((position.line, position.column), (2, 3));
}

#[test]
fn text_past_the_limit_is_refused() {
    check(
        "llvm.mlir.global @g(dense<1> : tensor<1000000000000xi8>) : !llvm.array<1000000000000 x i8>",
        expect!["`llvm.mlir.global`: the LLVM IR would be longer than the limit of 1024 MiB"],
    );
}

#[test]
fn deep_constants_and_locations_do_not_overflow_the_stack() {
    const DEPTH: usize = 20_000;
    let mut text = r#"
        #file = #llvm.di_file<"a" in "">
        #scope = #llvm.di_subprogram<scope = #file>
        #at0 = loc(fused<#scope>["a":1:1])
    "#
    .to_owned();
    let mut sums = String::new();
    for step in 1..=DEPTH {
        let before = step - 1;
        _ = writeln!(text, "#at{step} = loc(callsite(#at0 at #at{before}))");
        _ = writeln!(sums, "%{step} = llvm.add %{before}, %0 : i64");
    }
    _ = write!(
        text,
        "llvm.func @f() -> i64 {{
           %address = llvm.mlir.addressof @f : !llvm.ptr
           %0 = llvm.ptrtoint %address : !llvm.ptr to i64
           {sums}
           llvm.return %{DEPTH} : i64 loc(#at{DEPTH})
         }}"
    );
    let output = translate(&text).unwrap();
    assert_eq!(output.matches("add (").count(), DEPTH);
    assert_eq!(output.matches("inlinedAt").count(), DEPTH);
}
