//! From `assemblyFormat` to `syntax`.

use expect_test::{Expect, expect};
use opdef_import::Choice;
use serde_json::json;

use crate::records::{Records, dag};

/// The op has the operands `cell` and `extra`, which is optional, and the unit attribute `fast`.
fn check(format: &str, expect: Expect) {
    let mut records = Records::new();
    let cell = records.cell();
    let index = records.constraint("isa<IndexType>($_self)", "$_builder.getIndexType()");
    let arguments = dag(&[
        (&cell, "cell"),
        (&records.optional(&index), "extra"),
        (&records.attr("UnitAttr"), "fast"),
    ]);
    records.op(
        "probe",
        json!({ "arguments": arguments, "assemblyFormat": format }),
    );
    let import = crate::import(&records.json().to_string(), Choice::Named("lab")).unwrap();
    let (_, rest) = import.text.split_once("attr fast: unit;").unwrap();
    expect.assert_eq(rest.trim().trim_end_matches("\n}"));
    assert_eq!(
        import.summary.ops_with_syntax,
        usize::from(rest.contains("\n    syntax"))
    );
}

#[test]
fn a_type_is_bare_unless_it_is_qualified() {
    check(
        "$cell (`,` $extra^)? attr-dict `:` type($cell)",
        expect![[r#"syntax cell ["," extra^] attrs ":" bare(type(cell));"#]],
    );
    check(
        "operands attr-dict-with-keyword `:` qualified(type($cell))",
        expect![[r#"syntax operands attrs(keyword: "attributes") ":" type(cell);"#]],
    );
}

#[test]
fn a_space_before_a_field_is_doubled() {
    check(
        "` ` $cell (` ` `(` $extra^ `)`)? attr-dict `:` type($cell)",
        expect![[r#"syntax " " " " cell [" " "(" extra^ ")"] attrs ":" bare(type(cell));"#]],
    );
}

#[test]
fn every_variable_of_a_clause_is_an_anchor() {
    check(
        "$cell oilist(`by` $extra `:` type($extra) | `fast` $fast) attr-dict `:` type($cell)",
        expect![[
            r#"syntax cell any_order(["by" extra^ ":" type(extra)] ["fast" fast^]) attrs ":" bare(type(cell));"#
        ]],
    );
}

#[test]
fn the_group_with_the_anchor_comes_first() {
    check(
        "$cell (`alone`) : (`with` $extra^)? attr-dict `:` type($cell)",
        expect![[r#"syntax cell ["with" extra^] else ["alone"] attrs ":" bare(type(cell));"#]],
    );
}

#[test]
fn what_needs_cpp_is_named() {
    check(
        "$cell custom<Extra>($extra) attr-dict `:` type($cell)",
        expect![[r#"
            traits cpp_syntax;
                // C++: the directive `custom<Extra>`, so the op has the generic form"#]],
    );
    check(
        "operands attr-dict",
        expect![[r#"
            traits cpp_syntax;
                // C++: `syntax operands attrs;` was refused: this syntax does not determine the type of `cell`"#]],
    );
    check(
        "$cell (`,` $extra^",
        expect![[r#"
            traits cpp_syntax;
                // C++: the end of the format, so the op has the generic form"#]],
    );
}

#[test]
fn operands_keeps_its_space_in_an_op_that_has_none() {
    let mut records = Records::new();
    let results = dag(&[(&records.any(), "out")]);
    records.op(
        "make",
        json!({ "results": results, "assemblyFormat": "operands attr-dict `:` type(results)" }),
    );
    crate::check(
        &records,
        expect![[r#"
        op make {
            result out: any;
            syntax " " attrs " " ":" type(results);
        }
    "#]],
    );
}

#[test]
fn a_type_that_ods_builds_need_not_be_spelt() {
    let mut records = Records::new();
    let four = records.constraint(
        "isa<VectorType>($_self)",
        "::mlir::VectorType::get({4}, $_builder.getF32Type())",
    );
    let arguments = dag(&[(&four, "lanes")]);
    let results = dag(&[(&four, "out")]);
    records.op(
        "swap",
        json!({ "arguments": arguments, "results": results, "assemblyFormat": "$lanes attr-dict" }),
    );
    crate::check(
        &records,
        expect![[r#"
        op swap {
            operand lanes: vector;
            result out: vector = vector_of([4], f32);
            syntax lanes attrs given(type(lanes) = vector_of([4], f32));
        }
    "#]],
    );
}

#[test]
fn a_type_may_follow_from_another() {
    let transformers = [
        "::getI1SameShape($_self)",
        "getElementTypeOrSelf($_self)",
        "::lab::CellType::get($_ctxt, $_self)",
        "::llvm::cast<CellType>($_self).getContent()",
        "cast<VectorType>($_self).cloneWith({}, IntegerType::get($_self.getContext(), 8))",
        "VectorType::get({cast<VectorType>($_self).getShape()[0] * 2}, BFloat16Type::get($_ctxt))",
        "VectorType(VectorType::Builder(cast<VectorType>($_self)).dropDim(0))",
        "widen($_self)",
        "IntegerType::get($_ctxt, cast<IntegerType>($_self).getWidth() + 1 * 2)",
        "cast<VectorType>($_self).clone({4})",
        "cast<HandwrittenType>($_self).getElementType()",
    ];
    let results = transformers.map(|transformer| {
        let mut records = Records::new();
        let any = records.any();
        records.cell();
        let rule = records.types_match("x", "y", transformer);
        let arguments = dag(&[(&any, "x")]);
        let results = dag(&[(&any, "y")]);
        let format = "$x attr-dict `:` type($x)";
        records.op(
            "map",
            json!({ "arguments": arguments, "results": results, "traits": [rule], "assemblyFormat": format }),
        );
        let import = crate::import(&records.json().to_string(), Choice::Named("lab")).unwrap();
        let result = import.text.lines().find_map(|line| line.strip_prefix("    result ")).unwrap();
        format!("{} {result}\n", import.summary.ops_with_syntax)
    });
    expect![[r#"
        1 y: any = with_element(type(x), i1);
        1 y: element_or_self(type(x));
        1 y: !lab.cell<type(x)>;
        1 y: type(x).content;
        1 y: with_element(type(x), i8);
        1 y: vector_of([type(x).shape[0] * 2], bf16);
        1 y: vector_of(type(x).shape[1:], type(x).element, type(x).scalable[1:]);
        0 y: any;
        0 y: any;
        0 y: any;
        0 y: any;
    "#]]
    .assert_eq(&results.concat());
}
