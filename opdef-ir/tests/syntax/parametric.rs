//! The syntax of types and attributes.

use super::Outcome::{Fails, Prints, Same};
use super::{check, load, parse};

#[test]
fn default_syntax() {
    check(
        r#"type token;
        type pair { param size: i32; param element: type; param name: string?; param packed: unit; }
        attribute typed { param value: i32; param type: type; syntax "<" value ">"; }
        op a { attr value: any; syntax value; }"#,
        &[
            Same("t.a !t.token\nt.a !t.pair<4, f32>\nt.a #t.typed<1> : i8"),
            Prints(
                r#"t.a !t.pair<4, f32, packed, name = "n">"#,
                r#"t.a !t.pair<4, f32, name = "n", packed>"#,
            ),
            Fails("t.a !t.pair<4>", "expected `,`"),
        ],
    );
}

#[test]
fn a_body_without_brackets_brings_its_own_space() {
    check(
        r#"attribute kind { param value: Order; syntax value; }
        op compare { attr kind: #t.kind; attr other: any; syntax "" bare(kind) "(" other ")"; }"#,
        &[Same("t.compare second(#t<kind first>)")],
    );
}

#[test]
fn lists_and_shapes() {
    check(
        r#"type array { param shape: array<i64>; param element: type; syntax "<" dimensions(shape) "" element ">"; }
        type target {
            param types: [type] = []; param sizes: [i32] = [];
            syntax "<" "x" ["," each(unprefixed(types))] ["," each(sizes)] ">";
        }
        attribute node {
            param parts: [#t.order] = []; param size: i32?;
            syntax "<" struct(params, parts: each(bare(parts))) ">";
        }
        op a { attr value: any; syntax value; }"#,
        &[
            Same("t.a !t.array<2x?xf32>\nt.a !t.array<f32>"),
            Same("t.a !t.target<x, i32, array<2xi8>, 1, 2>\nt.a !t.target<x, 1>"),
            Same("t.a #t.node<parts = <first>, <second>, size = 2>\nt.a #t.node<>"),
            Same("t.a !t.array<generic {shape = array<i64: -2>, element = f32}>"),
            Fails("t.a !t.array<generic {size = 1}>", "declares no `size`"),
        ],
    );
}

#[test]
fn identified_types() {
    check(
        r#"type record {
            traits identified;
            param name: string; param fields: [type]; param padding: i32 = 0;
            syntax "<" name definition("(" each(fields) ")" given(padding = 0)) ">";
        }
        op a { attr value: type; syntax value; }"#,
        &[
            Same(r#"t.a !t.record<"list"(i32, !t.record<"list">)>"#),
            Same(
                r#"t.a !t.record<generic {name = "a"} {fields = [!t.record<"a">], padding = 1 : i32}>"#,
            ),
            Same(r#"t.a !t.record<generic {name = "declared"}>"#),
            Fails(r#"t.a !t.record<"list">"#, "the body of this type"),
            Fails(
                "t.a !t.record<\"a\"(i32)>\nt.a !t.record<\"a\"(i8)>",
                "another body",
            ),
        ],
    );
}

#[test]
fn alternatives_do_not_multiply_with_depth() {
    let definitions = r#"
        type f { param a: type; param b: type?; syntax "<" one_of([a "," b^] [a]) ">"; }
        op a { attr value: type; syntax value; }"#;
    let context = load(definitions, &[]).unwrap();
    let nested = |innermost| format!("t.a {}{innermost}{}", "!t.f<".repeat(60), ">".repeat(60));
    assert!(
        parse(&context, &nested("i32"))
            .unwrap()
            .to_string()
            .contains(&nested("i32"))
    );
    assert!(parse(&context, &nested("wrong")).is_err());
}
