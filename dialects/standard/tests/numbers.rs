//! The meanings and rules of arith, complex, index, math and ub.

use expect_test::{Expect, expect};
use opdef_ir::{Context, Ir};
use opdef_rewrite::{Rewriter, Verdict, test_rules_briefly};
use opdef_standard::{arith, complex, index, math, ub};

#[test]
fn every_rule_passes_its_test() {
    for dialect in [
        arith::DIALECT,
        complex::DIALECT,
        index::DIALECT,
        ub::DIALECT,
    ] {
        let report = test_rules_briefly(dialect).unwrap_or_else(|error| panic!("{error}"));
        // The tester runs no branch.
        let is_passed = |(rule, verdict): &(&str, Verdict)| {
            matches!(verdict, Verdict::Passed { .. }) || rule.starts_with("cf.")
        };
        assert!(report.rules.iter().all(is_passed), "{report}");
    }
}

/// Shows the constant that `--canonicalize` makes of each of `ops`, or else the name of the op that
/// is left. `inputs` defines their operands.
#[track_caller]
fn check(inputs: &str, ops: &[&str], expected: Expect) {
    let dialects = [complex::DIALECT, index::DIALECT, math::DIALECT, ub::DIALECT];
    let builder = Context::builder().dialects(dialects);
    let context = builder.allow_unregistered(true).build().unwrap();
    let rewriter = Rewriter::canonicalizer(&context);
    let mut shown = String::new();
    for op in ops {
        let ir = &mut Ir::parse(&context, format!("{inputs}\n%result = {op}")).unwrap();
        let last = ir.ops(ir.body()).last().unwrap();
        let sink = opdef_ir::OpState::named(&context, "test.sink")
            .unwrap()
            .operands(ir.results(last))
            .insert(ir, opdef_ir::At::After(last))
            .unwrap();
        rewriter.run(ir, ir.root()).unwrap();
        let source = ir.defining_op(ir.operand(sink, 0)).unwrap();
        let outcome = match ir.attr_by_text(source, "value") {
            Some(value) => ir.display(value).to_string(),
            None => ir.op_name(source).to_owned(),
        };
        shown += &format!("{op}  =>  {outcome}\n");
    }
    expected.assert_eq(&shown);
}

#[test]
fn integers_fold_unless_that_is_undefined() {
    check(
        "%min = arith.constant -128 : i8
         %ten = arith.constant 10 : i8
         %zero = arith.constant 0 : i8
         %ones = arith.constant -1 : i8
         %poison = ub.poison : i8",
        &[
            "arith.ceildivsi %min, %ten : i8",
            "arith.floordivsi %min, %ten : i8",
            "arith.ceildivui %ones, %ten : i8",
            "arith.remsi %min, %ten : i8",
            "arith.divsi %min, %ones : i8",
            "arith.divui %ten, %zero : i8",
            "arith.addi %min, %ones overflow<nsw> : i8",
            "arith.cmpi ult, %ten, %min : i8",
            "arith.subi %ten, %poison : i8",
            "math.ctlz %ten : i8",
            "math.cttz %zero : i8",
            "math.ipowi %ones, %ones : i8",
            "math.ipowi %ten, %ones : i8",
            "math.ipowi %zero, %ones : i8",
        ],
        expect![[r#"
            arith.ceildivsi %min, %ten : i8  =>  -12 : i8
            arith.floordivsi %min, %ten : i8  =>  -13 : i8
            arith.ceildivui %ones, %ten : i8  =>  26 : i8
            arith.remsi %min, %ten : i8  =>  -8 : i8
            arith.divsi %min, %ones : i8  =>  arith.divsi
            arith.divui %ten, %zero : i8  =>  arith.divui
            arith.addi %min, %ones overflow<nsw> : i8  =>  127 : i8
            arith.cmpi ult, %ten, %min : i8  =>  true
            arith.subi %ten, %poison : i8  =>  #ub.poison
            math.ctlz %ten : i8  =>  4 : i8
            math.cttz %zero : i8  =>  8 : i8
            math.ipowi %ones, %ones : i8  =>  -1 : i8
            math.ipowi %ten, %ones : i8  =>  0 : i8
            math.ipowi %zero, %ones : i8  =>  math.ipowi
        "#]],
    );
}

#[test]
fn an_index_folds_only_if_its_width_does_not_matter() {
    check(
        "%big = index.constant 0x100000000
         %two = index.constant 2
         %ones = index.constant -1",
        &[
            "index.add %big, %two",
            "index.divu %big, %two",
            "index.cmp ult(%two, %ones)",
            "index.cmp slt(%two, %big)",
            "index.sizeof",
            "arith.index_cast %ones : index to i64",
            "arith.index_castui %ones : index to i64",
        ],
        expect![[r#"
            index.add %big, %two  =>  4294967298 : index
            index.divu %big, %two  =>  index.divu
            index.cmp ult(%two, %ones)  =>  true
            index.cmp slt(%two, %big)  =>  index.cmp
            index.sizeof  =>  index.sizeof
            arith.index_cast %ones : index to i64  =>  -1 : i64
            arith.index_castui %ones : index to i64  =>  arith.index_castui
        "#]],
    );
}

#[test]
fn floats_fold_with_their_signs_and_rounding() {
    check(
        "%zero = arith.constant 0.0 : f32
         %minus_zero = arith.constant -0.0 : f32
         %nan = arith.constant 0x7FC00000 : f32
         %tie = arith.constant -257.0 : f32
         %huge = arith.constant 1.0e30 : f32
         %wide = arith.constant 1.0 : f128",
        &[
            "arith.addf %minus_zero, %zero : f32",
            "arith.minimumf %zero, %minus_zero : f32",
            "arith.maxnumf %nan, %tie : f32",
            "arith.cmpf une, %nan, %nan : f32",
            "arith.truncf %tie : f32 to bf16",
            "arith.truncf %tie to_nearest_away : f32 to bf16",
            "arith.truncf %tie downward : f32 to bf16",
            "arith.truncf %tie upward : f32 to bf16",
            "arith.truncf %huge toward_zero : f32 to f16",
            "arith.fptosi %nan : f32 to i32",
            "math.cos %zero : f32",
            "math.atan2 %minus_zero, %tie : f32",
            "math.sqrt %wide : f128",
            "math.sin %wide : f128",
        ],
        expect![[r#"
            arith.addf %minus_zero, %zero : f32  =>  0.000000e+00 : f32
            arith.minimumf %zero, %minus_zero : f32  =>  -0.000000e+00 : f32
            arith.maxnumf %nan, %tie : f32  =>  -2.570000e+02 : f32
            arith.cmpf une, %nan, %nan : f32  =>  true
            arith.truncf %tie : f32 to bf16  =>  -2.560000e+02 : bf16
            arith.truncf %tie to_nearest_away : f32 to bf16  =>  -2.580000e+02 : bf16
            arith.truncf %tie downward : f32 to bf16  =>  -2.580000e+02 : bf16
            arith.truncf %tie upward : f32 to bf16  =>  -2.560000e+02 : bf16
            arith.truncf %huge toward_zero : f32 to f16  =>  6.550400e+04 : f16
            arith.fptosi %nan : f32 to i32  =>  arith.fptosi
            math.cos %zero : f32  =>  1.000000e+00 : f32
            math.atan2 %minus_zero, %tie : f32  =>  -3.14159274 : f32
            math.sqrt %wide : f128  =>  1.000000e+00 : f128
            math.sin %wide : f128  =>  math.sin
        "#]],
    );
}

#[test]
fn complex_numbers_fold() {
    check(
        "%z = complex.constant [3.0, 4.0] : complex<f64>
         %w = complex.constant [1.0, -2.0] : complex<f64>
         %cut = complex.constant [-4.0, -0.0] : complex<f64>
         %three = arith.constant -3 : i32",
        &[
            "complex.abs %z : complex<f64>",
            "complex.mul %z, %w : complex<f64>",
            "complex.div %z, %w : complex<f64>",
            "complex.sqrt %z : complex<f64>",
            "complex.sqrt %cut : complex<f64>",
            "complex.log %cut : complex<f64>",
            "complex.powi %cut, %three : complex<f64>, i32",
            "complex.tan %w : complex<f64>",
            "complex.pow %z, %w : complex<f64>",
        ],
        expect![[r#"
            complex.abs %z : complex<f64>  =>  5.000000e+00 : f64
            complex.mul %z, %w : complex<f64>  =>  [1.100000e+01, -2.000000e+00]
            complex.div %z, %w : complex<f64>  =>  [-1.000000e+00, 2.000000e+00]
            complex.sqrt %z : complex<f64>  =>  [2.000000e+00, 1.000000e+00]
            complex.sqrt %cut : complex<f64>  =>  [0.000000e+00, -2.000000e+00]
            complex.log %cut : complex<f64>  =>  [1.3862943611198906, -3.1415926535897931]
            complex.powi %cut, %three : complex<f64>, i32  =>  [-1.562500e-02, -0.000000e+00]
            complex.tan %w : complex<f64>  =>  [0.033812826079896691, -1.0147936161466335]
            complex.pow %z, %w : complex<f64>  =>  [-21.083139690689013, -24.000210709412567]
        "#]],
    );
}
