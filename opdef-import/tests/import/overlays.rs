//! Hand-written definitions that are laid over the imported ones.

use std::path::Path;

use expect_test::{Expect, expect};
use opdef_dsl::Loader;
use opdef_import::{Choice, Error, Import, Options, Overlay};
use serde_json::json;

use crate::records::{Records, dag};

/// Each way in which a custom form can be C++.
fn sample() -> Records {
    let mut records = Records::new();
    let any = records.any();
    let one = dag(&[(&any, "a")]);
    let two = dag(&[(&any, "a"), (&any, "b")]);
    let out = dag(&[(&any, "out")]);
    let helper =
        "ParseResult Op::parse(Parser &p, State &s) { return ::lab::parseUsual(p, s, 2); }";
    let reads = records.def("ReadsOnly", "Trait", json!({ "trait": "ReadsOnly" }));
    for (name, arguments) in [("neg", &one), ("add", &two)] {
        let fields = json!({ "arguments": arguments, "hasCustomAssemblyFormat": 1, "extraClassDefinition": helper, "traits": [reads] });
        records.op(name, fields);
    }
    for (name, arguments) in [("abs", &one), ("max", &two)] {
        let fields = json!({ "arguments": arguments, "hasCustomAssemblyFormat": 1 });
        records.op_of_class(name, "Lab_Math", fields);
    }
    for name in ["copy", "move"] {
        let format = "$a `:` custom<Same>(type($a), type($out), \"$_ctxt\")";
        records.op(
            name,
            json!({ "arguments": one, "results": out, "assemblyFormat": format }),
        );
    }
    let fields = json!({
        "dialect": { "def": "Lab" }, "mnemonic": "grid", "cppType": "::lab::GridType", "hasCustomAssemblyFormat": 1,
        "parameters": dag(&[(&json!("int64_t"), "size")]),
    });
    records.def("Lab_Grid", "AttrOrTypeDef TypeDef", fields);
    records.op("plain", json!({}));
    records
}

fn import(overlay: &str) -> Result<Import, Error> {
    import_with(&sample(), overlay)
}

fn import_with(records: &Records, overlay: &str) -> Result<Import, Error> {
    let mut loader = Loader::new();
    let overlay =
        Overlay::read(Path::new("edits.opdef"), overlay, &mut loader).map_err(Error::Overlay)?;
    let options = Options {
        overlay,
        ..Choice::Named("lab").into()
    };
    opdef_import::import(&records.json().to_string(), &options, &mut loader)
}

/// Compares the items that start with one of `heads`.
fn check(overlay: &str, heads: &[&str], expect: Expect) {
    let text = import(overlay)
        .unwrap_or_else(|error| panic!("{error}"))
        .text;
    let items = text
        .split("\n\n")
        .filter(|item| heads.iter().any(|head| item.starts_with(head)));
    expect.assert_eq(&String::from_iter(
        items.map(|item| format!("{}\n", item.trim_end())),
    ));
}

#[test]
fn the_summary_says_what_to_write_first() {
    expect![[r#"
        ops: 7; custom forms imported: 1 of 6; pieces of C++ left as comments: 10
        for the other custom forms, write these in a file for `--overlay`:
             2 ops  mixin parseUsual { syntax ...; }
             2 ops  syntax Same(a_type, out_type) = ...;
             1 op   op abs { syntax ...; }"#]]
    .assert_eq(
        &import("op max { syntax a b \":\" type(operands); }")
            .unwrap()
            .summary
            .to_string(),
    );
    expect![[r#"
        ops: 7; custom forms imported: 0 of 6; pieces of C++ left as comments: 11
        for the other custom forms, write these in a file for `--overlay`:
             2 ops  mixin parseUsual { syntax ...; }
             2 ops  mixin Lab_Math { syntax ...; }
             2 ops  syntax Same(a_type, out_type) = ...;"#]]
    .assert_eq(&import("").unwrap().summary.to_string());
}

#[test]
fn without_an_overlay_nothing_is_guessed() {
    check(
        "",
        &["type grid", "op abs", "op copy"],
        expect![[r#"
        type grid {
            param body: string;
            syntax verbatim(body);
            // C++: a parser and a printer, so the body is kept as text
        }
        op abs {
            operand a: any;
            traits cpp_syntax;
            // C++: a parser and a printer, so the op has the generic form
        }
        op copy {
            operand a: any;
            result out: any;
            traits cpp_syntax;
            // C++: the directive `custom<Same>`, so the op has the generic form
        }
    "#]],
    );
}

#[test]
fn an_op_is_amended() {
    let overlay = r#"
        /// Better docs.
        op abs as Absolute: Small {
            operand a: integer;
            attr exact: unit;
            syntax a ":" type(a) attrs;
        }
        mixin Small { require type(a).width < 64; }"#;
    check(
        overlay,
        &["/// Better", "mixin"],
        expect![[r#"
        mixin Small { require type(a).width < 64; }
        /// Better docs.
        op abs as Absolute {
            operand a: integer;
            attr exact: unit;
            with Small;
            syntax a ":" type(a) attrs;
        }
    "#]],
    );
}

#[test]
fn a_mixin_stands_for_a_class_a_trait_or_a_parser() {
    let overlay = r#"
        mixin Op { syntax attrs operands "of" type(operands); }
        mixin parseUsual { syntax operands ":" type(operands); }
        mixin ReadsOnly { effects read; }
        op neg { effects none; }
        op copy { syntax a ":" function_type(a, out); }
        op move { syntax a ":" function_type(a, out); }"#;
    check(
        overlay,
        &["op neg", "op add", "op abs", "op plain", "mixin"],
        expect![[r#"
            op neg {
                operand a: any;
                syntax operands ":" type(operands);
                effects none;
                // C++: extra definitions
                // C++: the trait `ReadsOnly`
            }
            op add {
                operand a: any;
                operand b: any;
                syntax operands ":" type(operands);
                effects read;
                // C++: extra definitions
                // C++: the trait `ReadsOnly`
            }
            op abs {
                operand a: any;
                syntax attrs operands "of" type(operands);
            }
            op plain;
        "#]],
    );
}

#[test]
fn a_fragment_stands_for_a_directive() {
    let overlay = "syntax Same(x, y) = type(y) given(type(x) = type(y));";
    check(
        overlay,
        &["op copy", "syntax"],
        expect![[r#"
        op copy {
            operand a: any;
            result out: any;
            syntax Same(x, y) = type(y) given(type(x) = type(y));
            syntax a ":" Same(a, out);
        }
    "#]],
    );
}

#[test]
fn a_directive_anchors_a_group_whatever_its_fragment_holds() {
    let mut records = Records::new();
    let any = records.any();
    let many = records.variadic(&any);
    let format = "(`with` custom<Listed>($items, type($items))^)? attr-dict";
    let arguments = dag(&[(&many, "items")]);
    records.op(
        "pack",
        json!({ "arguments": arguments, "assemblyFormat": format }),
    );

    let typed = r#"syntax Typed(x) = x ":" type(x);"#;
    for (body, more, anchor) in [
        (
            r#""(" x ":" type(y) ")""#,
            "",
            "one_of([Listed(items, items)])^",
        ),
        ("Typed(x)", typed, "one_of([Listed(items, items)])^"),
        (r#"each(x ":" type(y))"#, "", "Listed(items, items)^"),
        ("hook listed(x, type(y))", "", "Listed(items, items)^"),
    ] {
        let overlay = format!("syntax Listed(x, y) = {body};\n{more}");
        let text = import_with(&records, &overlay)
            .unwrap_or_else(|error| panic!("{error}"))
            .text;
        let syntax = format!("syntax [\"with\" {anchor}] attrs;");
        assert!(text.contains(&syntax), "{text}");
    }
}

#[test]
fn a_type_gets_a_syntax_or_other_parameters() {
    check(
        r#"type grid { syntax "<" "size" size ">"; }"#,
        &["type grid"],
        expect![[r#"
            type grid {
                param size: i64;
                syntax "<" "size" size ">";
            }
        "#]],
    );
    check(
        "type grid { param rows: i32; }",
        &["type grid"],
        expect![[r#"
            type grid {
                param rows: i32;
            }
        "#]],
    );
    check(
        r#"type grid { require body != "<>"; }"#,
        &["type grid"],
        expect![[r#"
            type grid {
                param body: string;
                syntax verbatim(body);
                require body != "<>";
                // C++: a parser and a printer, so the body is kept as text
            }
        "#]],
    );
}

#[test]
fn an_op_that_a_shared_syntax_does_not_fit_keeps_the_generic_form() {
    let summary = import(r#"mixin Lab_Math { syntax a ":" type(a); }"#)
        .unwrap()
        .summary;
    assert_eq!(summary.ops_with_syntax, 1);
    expect!["the overlay's `Lab_Math` does not fit `op max`: this syntax leaves out `b`"]
        .assert_eq(&summary.warnings.concat());
}

#[test]
fn a_mistake_is_shown_in_the_overlay() {
    let overlays = [
        "op abs { syntax a }",
        "op abs {\r\n  syntax a\r\n    \":\" type(nope);\r\n}",
        "\u{feff}op abs: Nothing;",
        "mixin ReadsOnly { effects read(b); }",
        "mixin Lab_Math { syntax c; }",
        "syntax Same(x, y) = type(y);",
        "op abz { effects none; }",
        "mixin Lab_Maths { effects none; }",
        "syntax Same(x) = type(x);",
        "op abs; op abs;",
        "dialect other;",
        "include \"more.opdef\";",
        "fn f(x) = y;",
    ];
    let describe = |overlay| {
        let Err(Error::Overlay(error)) = import(overlay) else {
            panic!("no mistake is found in {overlay}");
        };
        let first = &error.diagnostics()[0];
        let (line, column) = error.position(first.span).unwrap();
        format!(
            "{}:{line}:{column}: {}\n",
            error.path(first.span).display(),
            first.message
        )
    };
    expect![[r#"
        edits.opdef:1:19: expected an element of syntax, `;`, `=` or `(`, found `}`
        edits.opdef:3:14: there is no field or syntax fragment called `nope`
        edits.opdef:1:9: unknown mixin `Nothing`
        edits.opdef:1:32: unknown field `b`
        edits.opdef:1:7: this does not fit `op abs`: there is no field or syntax fragment called `c`
        edits.opdef:1:8: this does not fit `op copy`: this syntax does not determine the type of `a`
        edits.opdef:1:4: the records have no op `abz`, and this declares no field of a new one
        edits.opdef:1:7: nothing in `lab` has a class, a trait or a parser called `Lab_Maths`
        edits.opdef:1:8: no format of `lab` has `custom<Same>` with 1 argument
        edits.opdef:1:12: `abs` is declared twice
        edits.opdef:1:9: the dialect that is imported is `lab`
        edits.opdef:1:1: an overlay is one file, and includes no other
        edits.opdef:1:11: unknown name `y`
    "#]]
    .assert_eq(&overlays.map(describe).concat());
}

#[test]
fn the_summary_lists_what_amends_nothing() {
    let overlay = "op ngate { operand a: any; } op neg { effects none; } constraint Small = i8;";
    let summary = import(overlay).unwrap().summary;
    assert_eq!(summary.additions, ["ngate", "Small"]);
}

#[test]
fn the_mixin_of_a_class_states_its_own_syntax() {
    let overlay = "mixin Bare { syntax attrs; } mixin Lab_Math: Bare {}";
    let error = import(overlay).unwrap_err().to_string();
    assert!(error.contains("must state its `syntax` itself"), "{error}");
}
