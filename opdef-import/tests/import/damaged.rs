//! Input that TableGen would not print.

use expect_test::{Expect, expect};
use opdef_import::Choice;
use serde_json::{Value, json};

use crate::definitions::sample;
use crate::import;
use crate::records::{Records, dag};

fn check(json: &str, choice: Choice<'_>, expect: Expect) {
    expect.assert_eq(&import(json, choice).unwrap_err().to_string());
}

#[test]
fn what_holds_no_dialect_is_refused() {
    let file = Choice::InFile("Lab.td");
    let whole = sample().json().to_string();
    check(
        "",
        file,
        expect!["this is not JSON: EOF while parsing a value at line 1 column 0"],
    );
    check(
        &whole[..10],
        file,
        expect!["this is not JSON: EOF while parsing a string at line 1 column 10"],
    );
    check(
        &"[".repeat(100_000),
        file,
        expect!["this is not JSON: recursion limit exceeded at line 1 column 128"],
    );
    check(
        "[1]",
        file,
        expect!["this JSON is not what `llvm-tblgen --dump-json` prints"],
    );
    check(
        r#"{"!instanceof": 3}"#,
        file,
        expect!["these records define no dialect"],
    );
    let nameless = r#"{"!instanceof": {"Dialect": ["D"]}, "D": {}}"#;
    check(
        nameless,
        file,
        expect!["`` cannot be the name of a dialect"],
    );
    check(
        &whole,
        Choice::Named("lob"),
        expect!["there is no such dialect; these records define `lab`"],
    );
}

#[test]
fn a_byte_order_mark_and_crlf_change_nothing() {
    let text = |json: &str| import(json, Choice::Named("lab")).unwrap().text;
    let clean = format!("{:#}", sample().json());
    assert_eq!(
        text(&format!(
            "\u{feff}{}",
            clean.replace('\n', "\r\n").replace("\\n", "\\r\\n")
        )),
        text(&clean)
    );
}

#[test]
fn a_cycle_is_refused() {
    let mut records = Records::new();
    let knot = records.def(
        "Knot",
        "And",
        json!({ "children": [{ "def": "Knot" }, { "def": "Knot" }] }),
    );
    let constraint = records.def("", "TypeConstraint", json!({ "predicate": knot }));
    records.op("tie", json!({ "arguments": dag(&[(&constraint, "rope")]) }));
    check(
        &records.json().to_string(),
        Choice::Named("lab"),
        expect!["these records refer to one another in a cycle, or too often"],
    );
}

/// `import` panics if its result does not pass the checker.
#[test]
fn any_field_may_hold_anything() {
    let whole = sample().json();
    let damages = [
        Value::Null,
        json!("é\n`\"{ $(*/"),
        json!([[], { "def": "Lab" }]),
        json!({ "def": "Lab_peek" }),
    ];
    let mut refused = Vec::new();
    for (name, record) in whole.as_object().unwrap() {
        for field in record.as_object().unwrap().keys() {
            for damage in &damages {
                let mut damaged = whole.clone();
                damaged[name][field] = damage.clone();
                if import(&damaged.to_string(), Choice::Named("lab")).is_err() {
                    refused.push(format!("{name}.{field}"));
                }
            }
        }
    }
    refused.dedup();
    expect!["!instanceof.Dialect Lab.name"].assert_eq(&refused.join(" "));
}
