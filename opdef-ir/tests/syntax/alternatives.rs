//! Groups that start alike, and text from which a type does not follow.

use super::Outcome::{Fails, Prints, Same};
use super::{check, load, parse};

#[test]
fn groups_are_told_apart_by_the_name_of_an_attribute() {
    check(
        r#"attribute strip { param size: i64; }
        attribute strips { param size: Order; syntax size; }
        attribute place {
            param bank: i64; param one: #t.strip?; param many: #t.strips?; param other: any?;
            syntax "<" bank ["," one] ["," many] ["," other] ">";
        }
        op a { attr value: any; syntax value; }"#,
        &[
            Same("t.a #t.place<1, #t.strip<2>>"),
            Same("t.a #t.place<1, #t<strips first>>"),
            Same("t.a #t.place<1, #t.order<first>>"),
            Same("t.a #t.place<1, #t.strip<2>, #t<strips first>, #t.strip<3>>"),
            Prints(
                "t.a #t.place<1, #t< strip<2>>>",
                "t.a #t.place<1, #t.strip<2>>",
            ),
            Same("t.a #t.place<generic {bank = 1 : i64, other = #t.strip<2>}>"),
        ],
    );
}

#[test]
fn groups_are_told_apart_by_the_name_of_a_type() {
    check(
        r#"type key; type lock;
        type door { param key: type<!t.key>?; param lock: type<!t.lock>?; syntax "<" "x" ["," key] ["," lock] ">"; }
        op a { attr value: any; syntax value; }
        op b { result key: !t.key?; result lock: !t.lock?; traits segmented_results;
            syntax attrs any_order([":" type(key)] [":" type(lock)]); }"#,
        &[
            Same(
                "t.a !t.door<x, !t.key>\nt.a !t.door<x, !t.lock>\nt.a !t.door<x, !t.key, !t.lock>",
            ),
            Same("%0 = t.b : !t.lock"),
            Prints(
                "%0:2 = t.b : !t.lock : !t.key",
                "%0:2 = t.b : !t.key : !t.lock",
            ),
        ],
    );
}

#[test]
fn an_alias_has_the_name_of_what_it_stands_for() {
    let definitions = r#"attribute strip { param size: i64; alias "strip"; }
        attribute grid { param size: i64; alias "grid"; }
        op a { attr strip: #t.strip?; attr other: any?; syntax "(" "x" ["," strip] ["," other] ")"; }"#;
    let context = load(definitions, &[]).unwrap();
    for (properties, printed) in [
        ("strip = #t.strip<1>", "t.a(x, #strip)"),
        ("other = #t.grid<1>", "t.a(x, #grid)"),
        ("other = #t.strip<1>", "<{other = #strip}>"),
    ] {
        let ir = parse(
            &context,
            &format!("\"t.a\"() <{{{properties}}}> : () -> ()"),
        )
        .unwrap();
        let text = ir.to_string();
        assert!(text.contains(printed), "{text}");
        let again = opdef_ir::Ir::parse(&context, &text).unwrap();
        assert_eq!(super::generic(&again), super::generic(&ir));
    }
}

#[test]
fn a_plain_type_or_a_function_type() {
    check(
        r#"syntax same = given(type(input) = type(output)) type(output);
        op a { operand input: any; result output: any;
            syntax input ":" one_of([same] [function_type(input, output)]); }
        op b { operand input: any; result output: any;
            syntax input ":" one_of([given(type(input) != type(output)) function_type(input, output)] [same]); }"#,
        &[
            Same("%0 = t.a %arg0 : i32\n%1 = t.a %arg0 : (i32) -> f32"),
            Same("%0 = t.b %arg0 : i32\n%1 = t.b %arg0 : (i32) -> f32"),
            Prints("%0 = t.a %arg0 : (i32) -> i32", "%0 = t.a %arg0 : i32"),
            // The plain form of these would be read as the other one.
            Same(
                "%0 = t.a %arg0 : (i32) -> (() -> ())\n%1 = \"t.a\"(%0) : (() -> ()) -> (() -> ())",
            ),
        ],
    );
}

#[test]
fn a_signature_is_spaced_as_a_field_is() {
    check(
        r#"mixin Function {
            attr name: symbol_name; attr type: type<function>;
            attr arg_attrs: [dictionary]?; attr res_attrs: [dictionary]?; region body;
        }
        op a: Function { syntax name signature(type, arg_attrs, res_attrs, body) [body]; }
        op b: Function { syntax name "" signature(type, arg_attrs, res_attrs, body) [body]; }"#,
        &[Same("t.a @f (i32)\nt.b @g(i32)")],
    );
}

#[test]
fn a_failed_inference_names_its_cause() {
    check(
        "type ref { param element: type; }
        op load { operand address: !t.ref; operand offset: any;
            result value: type(address).element; syntax address \",\" offset \":\" type(address) \",\" type(offset); }
        op first { operand all: any; result first: type(all).elements[0]; result copy: type(first);
            syntax all \":\" type(all); }
        op lanes { attr count: i64; result lanes: vector_of([count], i8); syntax count; }",
        &[
            Fails(
                "t.load %arg2, %arg0 : f32, i32",
                "`address` must be `!t.ref`, but is `f32`, so the type of `value` does not follow",
            ),
            Fails("t.first %arg0 : i32", "from this text, where `all` is `i32`"),
            Fails("t.lanes 0", "from this text, where `count` is `0 : i64`"),
        ],
    );
}
