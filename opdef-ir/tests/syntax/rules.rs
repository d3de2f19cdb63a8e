//! Floats in defaults and rules, and rules that cannot be checked.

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
            Fails("t.x dense<0> : tensor<16777217xi8>", "a list of more than 16777216 entries"),
            Fails("t.y dense<0> : tensor<16777217xi8>", "`a` cannot be checked"),
            Fails("t.z 16777217", "a list of more than 16777216 entries"),
            Same("t.w dense<0> : tensor<16777217xi8>"),
        ],
    );
}
