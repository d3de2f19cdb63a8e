//! The syntax of types and attributes.

use opdef_ir::Ir;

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

const KEPT_AS_TEXT: &str = r#"
    type grid { param body: string; syntax verbatim(body); }
    attribute axes { param body: string; param type: type?; syntax verbatim(body); }
    op a { attr value: any; syntax value; }
    op bare { attr axes: #t.axes; result grid: !t.grid; syntax bare(axes) "to" bare(type(grid)); }"#;

#[test]
fn a_verbatim_body_is_printed_as_it_was_read() {
    check(
        KEPT_AS_TEXT,
        &[
            Same("t.a !t.grid<[4,?],f32>\nt.a !t.grid\nt.a #t.axes<(a) -> b, \"> // \">"),
            Same("t.a #t<axes 0 to 1>\nt.a #t.axes<1> : i8"),
            Same("%0 = t.bare <0> to <1x2>\n%1 = t.bare #t<axes 0> to !t.grid"),
            Prints("%0 = t.bare [0] to <1>", "%0 = t.bare #t<axes [0]> to <1>"),
            Prints("t.a !t<grid<1>>", "t.a !t.grid<1>"),
            Prints("t.a !t<grid<1>-><2>>", "t.a !t<grid <1>-><2>>"),
            Prints("t.a !t.grid<1, // one\r\n   2>", "t.a !t.grid<1, 2>"),
            Same(r#"t.a !t.grid<generic {body = "<"}>"#),
            Same(r#"t.a !t.grid<generic {body = "x"}>"#),
            Same("t.a !t.grid<http://x.y/z>\nt.a !t.grid<1 // 2>"),
            Prints("t.a !t.grid<ftp://x,\n 2>", "t.a !t.grid<ftp://x, 2>"),
            Fails("t.a !t.grid<distinct[3]<>>", "cannot hold a `distinct`"),
            Fails("t.a !t.grid<[1>", "expected `]`"),
            Fails("%0 = t.bare 0 to <1>", "since its syntax is not known"),
        ],
    );
}

#[test]
fn verbatim_bodies_that_differ_in_spaces_are_the_same() {
    check(
        KEPT_AS_TEXT,
        &[
            Prints(
                "t.a !t.grid<[1, 2]>\nt.a !t.grid< [1,2] >",
                "t.a !t.grid<[1, 2]>\nt.a !t.grid<[1, 2]>",
            ),
            Same("t.a !t.grid<1 2>\nt.a !t.grid<12>\nt.a !t.grid<\"a ,\">\nt.a !t.grid<\"a,\">"),
        ],
    );
}

#[test]
fn aliases_in_a_verbatim_body_are_written_out() {
    let context = load(KEPT_AS_TEXT, &[]).unwrap();
    let text = "!e = f32\n#n = #u.n<1,\n  2>\nt.a !t.grid<!e, #n, #other, \"#n\">";
    let printed = Ir::parse(&context, text).unwrap().to_string();
    assert!(
        printed.contains("!t.grid<f32, #u.n<1, 2>, #other, \"#n\">"),
        "{printed}"
    );

    let mut text = format!("!a0 = !t.grid<\"{}\">\n", "x".repeat(1 << 10));
    for level in 1..40 {
        text += &format!("!a{level} = tuple<!a{0}, !a{0}>\n", level - 1);
    }
    let error = Ir::parse(&context, text + "t.a !t.grid<!a39>").unwrap_err();
    assert!(error.to_string().contains("expand to more than"), "{error}");
}

#[test]
fn an_alias_that_would_change_in_a_verbatim_body_is_refused() {
    let context = load(KEPT_AS_TEXT, &[]).unwrap();
    for aliased in [
        "[distinct[1]<>]",
        "affine_set<(d0) : (d0 >= 0)>",
        "#t.axes<a // b>",
    ] {
        let text = format!("#a = {aliased}\nt.a !t.grid<#a>");
        let error = Ir::parse(&context, text).unwrap_err();
        assert!(error.to_string().contains("which cannot hold"), "{error}");
    }
}

#[test]
fn text_keeps_the_resources_and_symbols_that_it_names() {
    let context = load(KEPT_AS_TEXT, &[]).unwrap();
    for name in ["!t.grid", "#t.axes", "#u.other"] {
        let text = format!(
            r#"module @"é@" {{}}
            t.a {name}<dense_resource<w> : tensor<1xi8>, @"\C3\A9@">
            {{-# dialect_resources: {{ builtin: {{ w: "0x0100000007" }} }} #-}}"#
        );
        let mut ir = Ir::parse(&context, text).unwrap();
        assert!(ir.to_string().contains("0x0100000007"), "{ir}");
        let symbol = ir.first_op(ir.body()).unwrap();
        assert_eq!(ir.symbol_users(symbol, ir.root()).len(), 1, "{name}");
        let error = ir.rename_symbol(symbol, context.name("k")).unwrap_err();
        assert!(error.to_string().contains("kept as text"), "{error}");
    }
}

#[test]
fn an_open_dialect_keeps_what_it_does_not_define() {
    check(
        "traits open_types; op a { attr value: any; syntax value; }",
        &[
            Same("t.a !t.loop\nt.a memref<2x!t.cell<?, 1>>"),
            Prints(
                "t.a [!t.cell<1, 2>, !t.cell<1,2>]",
                "t.a [!t.cell<1, 2>, !t.cell<1, 2>]",
            ),
            Fails("t.a #t.bounds<1>", "has no attribute called `bounds`"),
        ],
    );
}

#[test]
fn what_an_imported_op_lacks() {
    check(
        "op `sum-all`; op fancy { traits cpp_syntax; }
        op scope { region body; traits default_dialect(t), keeps_prefixes; syntax body; }",
        &[
            Same(r#""t.sum-all"() : () -> ()"#),
            Fails(
                "t.fancy 1",
                "the custom form of `t.fancy` is written in C++",
            ),
            Prints("t.scope {\nyield\n}", "t.scope {\nt.yield\n}"),
        ],
    );
}
