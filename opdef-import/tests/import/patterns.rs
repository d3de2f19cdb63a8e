//! DRR patterns. `tests/imported/patterns.td` has each construct, as TableGen gives it.

use expect_test::expect;
use opdef_dsl::Loader;
use opdef_import::{Choice, Options};
use serde_json::{Value, json};

use crate::records::{Records, dag};

/// `(operator argument)`, or `(operator $x)` for a null argument.
fn call(operator: &str, argument: Value) -> Value {
    let name = argument.is_null().then_some("x");
    json!({ "operator": { "def": operator }, "args": [[argument, name]] })
}

fn sample() -> Records {
    let mut records = Records::new();
    let one = dag(&[(&records.any(), "")]);
    records.op("flip", json!({ "arguments": one, "results": one }));
    records.def("replaceWithValue", "", json!({}));
    records.def("Expand", "NativeCodeCall", json!({}));
    for (name, code) in [
        ("Once", "$0.hasOneUse() && !isa<IndexType>($0.getType())"),
        ("Odd", "$0.hasOneUse() && isOdd($0)"),
    ] {
        let predicate = records.predicate(code);
        records.def(name, "Constraint", json!({ "predicate": predicate }));
    }
    let of_x = |operator| call(operator, Value::Null);
    let twice = call("Lab_flip", of_x("Lab_flip"));
    for (name, source, result, constraint) in [
        ("Single", of_x("Lab_flip"), "replaceWithValue", Some("Once")),
        ("Double", twice, "replaceWithValue", None),
        ("Native", of_x("Lab_flip"), "Expand", None),
        ("Guarded", of_x("Lab_flip"), "replaceWithValue", Some("Odd")),
    ] {
        let constraints = Vec::from_iter(constraint.map(of_x));
        let fields = json!({ "sourcePattern": source, "resultPatterns": [of_x(result)], "constraints": constraints });
        records.def(name, "Pattern", fields);
    }
    records
}

#[test]
fn a_pattern_is_translated_whole_or_not_at_all() {
    crate::check(
        &sample(),
        expect![[r#"
        op flip {
            operand operand0: any;
            result result0: any;
        }

        /// Double
        rewrite lab.flip(lab.flip(x)) => x;

        /// Single
        rewrite lab.flip(x)
            where has_one_use(x) and not (type(x) is index)
            => x;

        // C++: the pattern Native, which needs `Expand`
        // C++: the pattern Guarded, which needs `Odd`
    "#]],
    );
}

#[test]
fn rules_are_counted_and_may_form_a_set() {
    let options = Options {
        rule_set: Some("tidy"),
        ..Choice::Named("lab").into()
    };
    let import =
        opdef_import::import(&sample().json().to_string(), &options, &mut Loader::new()).unwrap();
    assert!(
        import.text.contains("rewrites tidy {\n    /// Double\n"),
        "{}",
        import.text
    );
    expect![[r#"
        ops: 1; custom forms imported: 0 of 0; pieces of C++ left as comments: 2
        patterns: 4; imported as rules: 2; need C++: 2"#]]
    .assert_eq(&import.summary.to_string());
}
