//! Floats in defaults and rules, rules that cannot be checked, and odd definitions.

use super::Outcome::{Fails, Prints, Same};
use super::check;

#[test]
fn a_float_default_is_made_in_the_type_of_its_field() {
    check(
        "op x { attr a: f32 = 0.1; attr b: f16 = -2.5e-1; attr c: float = 2; attr d: array<f32> = [1, 1.5];
            attr e: [bf16] = [0.5]; attr f: any = 1e3; attr g: i200 = 3; syntax attrs; }",
        &[
            Same("t.x"),
            Prints(
                "t.x {a = 0.1 : f32, b = -0.25 : f16, c = 2.0, d = array<f32: 1.0, 1.5>, e = [0.5 : bf16], f = 1000.0, \
                 g = 3 : i200}",
                "t.x",
            ),
            Same("t.x {a = 2.000000e-01 : f32}"),
        ],
    );
}

#[test]
fn floats_are_compared_with_literals_of_their_own_type() {
    check(
        r#"op x { attr a: f32 where self > 0 and self <= 0.1; syntax a attrs; }
        op y { attr a: float; attr b: f64; require a != 0.3 and a < b else "{a} is 0.3 or not below {b}"; syntax attrs; }"#,
        &[
            Same("t.x 1.000000e-01"),
            Fails("t.x 0.11", "`a` must be"),
            Fails("t.x 0.0", "`a` must be"),
            Fails("t.x 0x7FC00000", "`a` must be"),
            Same("t.y {a = 5.000000e-01 : f16, b = 1.000000e+00 : f64}"),
            Fails("t.y {a = 0.3 : f16, b = 1.0}", "is 0.3 or not below"),
            Fails("t.y {a = 1.0, b = 1.0}", "is 0.3 or not below"),
        ],
    );
}

#[test]
fn a_list_too_long_to_visit_is_an_error() {
    check(
        "op x { attr a: elements; require all(e == 0 for e in a); syntax a attrs; }
        op y { attr a: elements where not (1 in self); syntax a attrs; }
        op z { attr n: i64; require len(range(n)) >= 0; syntax n attrs; }
        op w { attr a: elements; require same(a) and len(a) > 0 and a[-1] == 0; syntax a attrs; }",
        &[
            Same("t.x dense<0> : tensor<9xi8>"),
            Fails(
                "t.x dense<0> : tensor<16777217xi8>",
                "a list of more than 16777216 entries",
            ),
            Fails(
                "t.y dense<0> : tensor<16777217xi8>",
                "`a` cannot be checked",
            ),
            Fails("t.z 16777217", "a list of more than 16777216 entries"),
            Same("t.w dense<0> : tensor<16777217xi8>"),
        ],
    );
}

#[test]
fn rules_that_lead_back_to_themselves_end() {
    check(
        r#"type a { param n: i64; require self != !t.a<0>; }
        attribute b { param n: i64; require n > 0 else "{#t.b<n>} is too small"; }
        constraint Deep = any where [self] is Deep;
        fn wrap(list) = wrap([list]);
        op x { attr a: any; syntax a attrs; }
        op y { require not wrap(0) and 1 is not Deep; effects read if has_effects(self); syntax attrs; }
        op z { require not has_effects(previous(self)); syntax attrs; }"#,
        &[
            Same("t.x !t.a<1>"),
            Fails("t.x #t.b<0>", "is too small"),
            Same("t.y\nt.z"),
        ],
    );
}

#[test]
fn an_expression_makes_no_type_that_text_could_not_hold() {
    check(
        "op x { attr n: i64; result r: vector_of([n], i8); syntax n attrs; }",
        &[
            Same("%0 = t.x 1"),
            Fails("t.x 0", "does not follow from this text"),
        ],
    );
}

#[test]
fn an_op_keeps_its_dialect_if_its_name_cannot_stand_alone() {
    check(
        "op x { region r: no_terminator; traits default_dialect(t); syntax r attrs; }
        op a { syntax attrs; } op loc { syntax attrs; } op `1` { syntax attrs; }",
        &[Same("t.x {\na\nt.loc\nt.1\n}")],
    );
}

#[test]
fn an_op_that_differs_from_a_valid_one_only_in_a_string_is_checked_again() {
    check(
        r#"op x { attr a: string; require a != "bad" else "a bad name"; syntax a attrs; }
        op y { attr a: string; attr b: i64 where self == len(a); syntax a b attrs; }
        op z { attr a: string where self != "bad"; syntax a attrs; }
        op w { attr a: string?; require present(a) else "no name"; syntax attrs; }"#,
        &[
            Fails("t.x \"good\"\nt.x \"bad\"", "a bad name"),
            Fails("t.y \"ab\" 2\nt.y \"abc\" 2", "`b` must be"),
            Fails("t.z \"good\"\nt.z \"bad\"", "`a` must be"),
            Fails("t.w {a = \"\"}\nt.w", "no name"),
        ],
    );
}

#[test]
fn a_verdict_about_one_value_is_not_reused_for_another() {
    let context = crate::load(
        r#"op make { attr sym_name: string; result r: i32; traits symbol; }
        op take { operand x: i32; attr s: symbol; require x is lookup(s).r else "another value"; }"#,
        &[],
    );
    let text = r#"%0 = "t.make"() <{sym_name = "a"}> : () -> i32
        %1 = "t.make"() <{sym_name = "b"}> : () -> i32
        "t.take"(%0) <{s = @a}> : (i32) -> ()
        "t.take"(%1) <{s = @a}> : (i32) -> ()"#;
    let error = opdef_ir::Ir::parse(&context.unwrap(), text).unwrap_err();
    assert!(error.to_string().contains("another value"), "{error}");
}
