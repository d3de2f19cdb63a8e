//! The tester of rules.

use expect_test::{Expect, expect};
use opdef_rewrite::{test_rules, test_rules_briefly};

use super::dialect;

#[track_caller]
fn check(rules: &str, expected: Expect) {
    expected.assert_eq(&match test_rules(dialect(rules)) {
        Ok(report) => report.to_string(),
        Err(error) => error.to_string(),
    });
}

#[test]
fn the_right_side_may_be_more_defined() {
    check(
        "rewrite n.div(x, x) => 1;
         rewrite n.add(x, 0, nsw: true) => x;
         rewrite n.select(_, x, n.poison()) => x;
         rewrite n.addf(x, -0.0) => x;",
        expect!["4 of 4 rules passed their tests"],
    );
}

#[test]
fn a_wrong_value_is_a_counterexample() {
    check(
        "rewrite n.sub(0, x) => x;
         rewrite n.addf(x, 0.0) => x;
         rewrite n.divmod(x, 1) => [0, x];",
        expect![[r#"
            error: 0 of 3 rules passed their tests

            rewrite n.sub(0, x) => x;
            this rule changes what a program does
            counterexample: x = 1 : i8
             the left side gives -1 : i8
            the right side gives 1 : i8

            rewrite n.addf(x, 0.0) => x;
            this rule changes what a program does
            counterexample: x = -0.000000e+00 : f32
             the left side gives 0.000000e+00 : f32
            the right side gives -0.000000e+00 : f32

            rewrite n.divmod(x, 1) => [0, x];
            this rule changes what a program does
            counterexample: x = 1 : i8
             the left side gives 1 : i8, 0 : i8
            the right side gives 0 : i8, 1 : i8"#]],
    );
}

#[test]
fn new_poison_or_undefined_behaviour_is_a_counterexample() {
    check(
        "rewrite n.sub(x, const c) => n.add(x, -c, nsw: true);
         rewrite n.select(true, x, y) => n.sub(n.add(x, y), y);
         rewrite n.add(x, x) => n.add(x, n.div(x, n.div(x, x)));",
        expect![[r#"
            error: 0 of 3 rules passed their tests

            rewrite n.sub(x, const c) => n.add(x, -c, nsw: true);
            this rule changes what a program does
            counterexample: x = -128 : i8, c = 1 : i8
             the left side gives 127 : i8
            the right side gives poison

            rewrite n.select(true, x, y) => n.sub(n.add(x, y), y);
            this rule changes what a program does
            counterexample: x = 0 : i8, y = poison
             the left side gives 0 : i8
            the right side gives poison

            rewrite n.add(x, x) => n.add(x, n.div(x, n.div(x, x)));
            this rule changes what a program does
            counterexample: x = 0 : i8
             the left side gives 0 : i8
            the right side gives undefined behaviour, in `n.div`"#]],
    );
}

#[test]
fn an_index_is_tried_at_both_widths() {
    check(
        "rewrite n.resize(n.resize(x) as via) as back where x is i64 and via is index and back is i64 => x;",
        expect![[r#"
            error: 0 of 1 rules passed their tests

            rewrite n.resize(n.resize(x) as via) as back where x is i64 and via is index and back is i64 => x;
            this rule changes what a program does
            counterexample: x = 9223372036854775807 : i64, with an index of 32 bits
             the left side gives -1 : i64
            the right side gives 9223372036854775807 : i64"#]],
    );
}

#[test]
fn a_number_in_the_rule_is_tried() {
    check(
        "rewrite n.add(x, const c) where c == 12345 => x;",
        expect![[r#"
            error: 0 of 1 rules passed their tests

            rewrite n.add(x, const c) where c == 12345 => x;
            this rule changes what a program does
            counterexample: x = 0 : i16, c = 12345 : i16
             the left side gives 12345 : i16
            the right side gives 0 : i16"#]],
    );
}

#[test]
fn the_right_side_must_be_valid() {
    check(
        "rewrite n.resize(n.resize(x)) => x;",
        expect![[r#"
            error: 0 of 1 rules passed their tests

            rewrite n.resize(n.resize(x)) => x;
            this rule's right side is not valid: the left side gives `index`, and the right side `i8`
            counterexample: x : i8"#]],
    );
}

#[test]
fn rules_that_undo_one_another_fail() {
    check(
        "rewrite n.sub(x, const c) => n.add(x, -c);
         rewrite n.add(x, const c) => n.sub(x, -c);
         rewrite n.div(x, y) => n.div(x, y);",
        expect![[r#"
            error: 0 of 3 rules passed their tests

            rewrite n.sub(x, const c) => n.add(x, -c);
            after this rule, these undo one another without end:
            n.add(x, const c) => n.sub(x, -c)
            n.sub(x, const c) => n.add(x, -c)

            rewrite n.add(x, const c) => n.sub(x, -c);
            after this rule, these undo one another without end:
            n.add(x, const c) => n.sub(x, -c)
            n.sub(x, const c) => n.add(x, -c)

            rewrite n.div(x, y) => n.div(x, y);
            this rule matches what it makes, and so never stops"#]],
    );
}

#[test]
fn a_rule_that_cannot_be_tested_is_listed() {
    check(
        "rewrite n.mystery(x, 0) => x;
         rewrite n.scope([], body: body) => inline(body);
         rewrite n.div(x, 0) => x;
         rewrite n.add(x, x) where bit_width(x) == 77 => x;
         rewrite n.sub(x, 0) => hook absent_here;",
        expect![[r#"
            0 of 5 rules passed their tests
            not tested, since `n.mystery` has no meaning that gives a value here: n.mystery(x, 0) => x
            not tested, since `n.scope` has regions or successors: n.scope([], body: body) => inline(body)
            not tested, since its left side was always poison or undefined, or its values are not numbers: n.div(x, 0) => x
            not tested, since it fired on none of the inputs that were tried: n.add(x, x) where bit_width(x) == 77 => x
            not tested, since its hook is not loaded: n.sub(x, 0) => hook absent_here"#]],
    );
}

#[test]
fn a_brief_test_still_finds_a_plain_fault() {
    assert!(test_rules_briefly(dialect("rewrite n.sub(x, 0) => x;")).is_ok());
    assert!(test_rules_briefly(dialect("rewrite n.sub(0, x) => x;")).is_err());
}

#[test]
fn rounding_twice_is_a_counterexample() {
    let rules = "rewrite n.to_float(n.to_float(x) as via)
                     where x is i64 and via is f64 => n.to_float(x);
                 rewrite n.to_float(n.to_float(x) as via) as narrow
                     where x is f64 and via is f32 and narrow is f16 => n.to_float(x);";
    let error = test_rules(dialect(rules)).unwrap_err().to_string();
    assert_eq!(error.matches("counterexample").count(), 2, "{error}");
}

#[test]
fn poison_alone_does_not_pass_a_rule() {
    check(
        "op broken { operand x: i8; result r: i8; effects none; means r = x / 0; }
         rewrite n.broken(x) => x;",
        expect![[r#"
            0 of 1 rules passed their tests
            not tested, since `n.broken` has no meaning that gives a value here: n.broken(x) => x"#]],
    );
}

#[test]
fn named_types_and_longer_lists_are_tried() {
    for rules in [
        "rewrite n.sub(x, y) where type(x) == i24 => x;",
        "op flip { operand x: tensor<2x2xi32>; result r: type(x); effects none; means r = [x[0], x[2], x[1], x[3]]; }
         rewrite n.flip(x) => x;",
        "op total { operand xs: i32*; result r: i32; effects none; means r = sum(xs); }
         rewrite n.total(xs) where len(xs) >= 3 => xs[0];",
    ] {
        let error = test_rules(dialect(rules)).unwrap_err().to_string();
        assert!(error.contains("changes what a program does"), "{error}");
    }
}
