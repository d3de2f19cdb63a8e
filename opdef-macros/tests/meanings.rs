//! Meanings and rewrite rules in a macro, with their hooks.

#![allow(unnameable_types, reason = "a test exports nothing")]

use opdef_ir::{Context, Ir, Result};
use opdef_rewrite::{Rewriter, test_rules};

#[opdef_macros::dialect]
mod calc {
    #[op]
    #[traits(constant)]
    #[effects(none)]
    #[syntax(value attrs)]
    struct NumberOp {
        value: i8,
        #[result(i8)]
        result: Value,
    }

    #[op]
    #[effects(none)]
    #[undefined(if rhs == 0)]
    #[means(result = unsigned(lhs) / unsigned(rhs))]
    #[poison(if exact && unsigned(lhs) % unsigned(rhs) != 0)]
    #[syntax(lhs "," rhs attrs)]
    struct DivideOp {
        #[operand(i8)]
        lhs: Value,
        #[operand(i8)]
        rhs: Value,
        exact: bool,
        #[result(i8)]
        result: Value,
    }

    #[op]
    #[effects(none)]
    #[means(result = hook super::reverse(unsigned(input)))]
    #[syntax(input attrs)]
    struct ReverseOp {
        #[operand(i8)]
        input: Value,
        #[result(i8)]
        result: Value,
    }

    definitions! {
        rewrite calc.divide(x, const c) where !(c != 1) => x;
        rewrite calc.reverse(calc.reverse(_)) => hook super::skip_both;
    }
}

fn reverse(_: &Ir, bits: i64) -> i64 {
    (bits as u8).reverse_bits().into()
}

fn skip_both(ir: &mut Ir, outer: calc::ReverseOp) -> Result<bool> {
    let inner = ir.defining_op_as::<calc::ReverseOp>(outer.input(ir));
    let input = inner.expect("the pattern has matched").input(ir);
    ir.replace_op(outer, &[input]).map(|()| true)
}

#[test]
fn the_rules_are_tested_with_their_hooks() {
    assert_eq!(test_rules(calc::DIALECT).unwrap().passed(), 2);
}

#[test]
fn ops_are_folded_and_rewritten() {
    let builder = Context::builder().dialect(calc::DIALECT);
    let context = builder.allow_unregistered(true).build().unwrap();
    let text = r#"
        %x = "test.source"() : () -> i8
        %one = calc.number 1
        %two = calc.number 2
        %same = calc.divide %x, %one
        %there = calc.reverse %same
        %back = calc.reverse %there
        %top = calc.reverse %one
        %half = calc.divide %top, %two
        "test.sink"(%back, %half) : (i8, i8) -> ()"#;
    let ir = &mut Ir::parse(&context, text).unwrap();
    let rewriter = Rewriter::canonicalizer(&context);
    rewriter.run(ir, ir.root()).unwrap();
    let expected = r#"module {
  %0 = calc.number 64
  %1 = "test.source"() : () -> i8
  "test.sink"(%1, %0) : (i8, i8) -> ()
}"#;
    assert_eq!(ir.to_string().trim_end(), expected);
}
