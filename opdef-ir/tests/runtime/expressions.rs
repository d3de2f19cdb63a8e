//! What expressions give, and what constraints admit.

use opdef_ir::Ir;

use crate::context_with;

const FIELDS: &str = "attr big: ui64; attr wide: i128; attr quad: f128; attr half: f16;
    attr single: f32; attr bits: Bits;";

const OP: &str = r#""d.x"() <{big = 18446744073709551615 : ui64, wide = -1 : i128,
    quad = 0x3FFF0000000000000000000000000001 : f128, half = 2048.0 : f16, single = 0.1 : f32,
    bits = 128 : i8}> : () -> ()"#;

/// Evaluates each expression in the message of a rule that fails.
fn check(cases: &[(&str, &str)]) {
    for (expression, expected) in cases {
        let context = context_with(&format!(
            r#"dialect d; flags Bits: i8 {{ low = 1, high = 128 }}
            op x {{ {FIELDS} require not present(big) else "<{{{expression}}}>"; }}"#
        ));
        let message = Ir::parse(&context, OP).unwrap_err().to_string();
        assert!(
            message.contains(&format!("<{expected}>")),
            "{expression}: {message}"
        );
    }
}

#[test]
fn integers_are_exact() {
    check(&[
        ("big", "18446744073709551615"),
        ("big > 0", "true"),
        ("big * big", "340282366920938463426481119284349108225"),
        ("product([4294967296, 4294967296])", "18446744073709551616"),
        ("-9223372036854775808 - 1", "-9223372036854775809"),
        ("-7 / 2", "-3"),
        ("-7 % 2", "-1"),
        ("big / 0", "nothing"),
        ("bits == high", "true"),
    ]);
}

#[test]
fn bit_operators_act_on_twos_complement() {
    check(&[
        ("wide & 0xff", "255"),
        ("~big", "-18446744073709551616"),
        ("1 << 64 == big + 1", "true"),
        ("-5 >> 1", "-3"),
        ("6 ^ 3 | 8", "13"),
    ]);
}

#[test]
fn floats_compute_in_their_own_format() {
    check(&[
        ("quad > 1", "true"),
        ("half + 1 == half", "true"),
        ("half + 2 == 2050", "true"),
        ("single == 0.1", "true"),
        ("half * half > 1e100", "true"),
    ]);
}

#[test]
fn shaped_types_can_be_written_and_computed() {
    check(&[
        ("tensor<2x?xf32>", "tensor<2x?xf32>"),
        ("tensor<*xf64>.rank", "nothing"),
        ("tensor_of([3, 2], f64)", "tensor<3x2xf64>"),
        ("memref_of([dynamic], i8) is memref<?xinteger>", "true"),
        ("vector<[4]xi1>.scalable", "[true]"),
    ]);
}

#[test]
fn a_number_past_the_limit_fails_its_rule() {
    let context = context_with("dialect d; op x { attr n: i64; require not (1 << n < 0); }");
    let op = |n: u64| Ir::parse(&context, format!(r#""d.x"() <{{n = {n}}}> : () -> ()"#));
    assert!(op(500_000).is_ok());
    assert!(op(1 << 40).unwrap_err().to_string().contains("bits"));
}

#[test]
fn the_verdict_on_a_recursive_type_does_not_depend_on_earlier_ops() {
    let context = context_with(
        "dialect d;
        type record { traits identified; param name: string; param members: [type]; }
        constraint Plain = integer | !d.record where all(member is Plain for member in self.members);
        op probe { result r: any where self is Plain or true; }
        op demand { result r: Plain; }",
    );
    let outer = r#"!d.record<"outer", [!d.record<"inner", [!d.record<"outer">]>, f32]>"#;
    let inner = r#"!d.record<"inner", [!d.record<"outer", [!d.record<"inner">, f32]>]>"#;
    for earlier in ["d.probe", "other.op"] {
        let text = format!("\"{earlier}\"() : () -> {outer}\n\"d.demand\"() : () -> {inner}");
        let message = Ir::parse(&context, text).unwrap_err().to_string();
        assert!(message.contains("Plain"), "{message}");
    }
}
