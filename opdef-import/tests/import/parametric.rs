//! Types and attributes whose text is, or may be, C++.

use expect_test::expect;
use serde_json::{Value, json};

use crate::check;
use crate::records::{Records, dag};

fn attribute(records: &mut Records, name: &str, parameter: &Value, format: &str) {
    let fields = json!({
        "dialect": { "def": "Lab" }, "mnemonic": name, "cppType": format!("::lab::{name}Attr"),
        "parameters": dag(&[(parameter, "value")]), "assemblyFormat": format,
    });
    records.def(name, "Attr AttrOrTypeDef AttrDef", fields);
}

#[test]
fn a_body_is_kept_as_text_if_any_part_of_it_needs_cpp() {
    let mut records = Records::new();
    let number = json!("int64_t");
    let own_parser = records.def(
        "",
        "AttrOrTypeParameter",
        json!({ "cppType": "int64_t", "parser": "parseOdd($_parser)" }),
    );
    attribute(&mut records, "known", &number, "`<` $value `>`");
    attribute(
        &mut records,
        "parser",
        &own_parser,
        "`<` struct(params) `>`",
    );
    attribute(
        &mut records,
        "class",
        &json!("Layout::QuantizedType"),
        "`<` $value `>`",
    );
    attribute(
        &mut records,
        "directive",
        &number,
        "`<` custom<Hex>($value) `>`",
    );
    attribute(
        &mut records,
        "refused",
        &number,
        "`<` `n` `` $value `` `x` `>`",
    );
    check(
        &records,
        expect![[r#"
        attribute known {
            param value: i64;
            syntax "<" value ">";
        }

        attribute parser {
            param body: string;
            syntax verbatim(body);
            // C++: the parser and the printer of `value`, so the body is kept as text
        }

        attribute class {
            param body: string;
            syntax verbatim(body);
            // C++: the parser and the printer of `value`, so the body is kept as text
        }

        attribute directive {
            param body: string;
            syntax verbatim(body);
            // C++: the directive `custom<Hex>`, so the body is kept as text
        }

        attribute refused {
            param body: string;
            syntax verbatim(body);
            // C++: `syntax "<" "n" "" value "" "x" ">";` was refused: with no space here, a number would be read as part of what is before it
        }
    "#]],
    );
}

#[test]
fn a_dialect_is_open_if_cpp_may_read_other_names() {
    let mut records = Records::new();
    let fields = json!({ "dialect": { "def": "Lab" }, "cppClassName": "OddType", "cppType": "::lab::OddType" });
    records.def("Lab_Odd", "AttrOrTypeDef TypeDef", fields);
    let odd = records.constraint("isa<::lab::OddType>($_self)", "");
    records.op("take", json!({ "arguments": dag(&[(&odd, "odd")]) }));
    records.def(
        "Lab",
        "Dialect",
        json!({ "name": "lab", "cppNamespace": "::lab", "useDefaultAttributePrinterParser": 1 }),
    );
    check(
        &records,
        expect![[r#"
        // C++: the name of `OddType`, so nothing can require it
        // C++: the parser of its types, so any that is not defined here is kept as text
        traits open_types;

        // C++: the parser of its attributes, so any that is not defined here is kept as text
        traits open_attributes;

        op take {
            operand odd: any;
            // C++: the predicate `isa<::lab::OddType>($_self)`
        }
    "#]],
    );
}

#[test]
fn a_type_may_be_an_element() {
    let mut records = Records::new();
    let traits = ["MemRef", "Vector"].map(|container| {
        let name = format!("{container}ElementTypeInterface::Trait");
        records.def(
            "",
            "Trait",
            json!({ "trait": name, "cppNamespace": "::mlir" }),
        )
    });
    let fields = json!({ "dialect": { "def": "Lab" }, "mnemonic": "bit", "traits": traits });
    records.def("Lab_Bit", "AttrOrTypeDef TypeDef", fields);
    check(
        &records,
        expect![[r#"
        interface MemRefElement for type;

        interface VectorElement for type;

        type bit {
            implements MemRefElement;
            implements VectorElement;
        }
    "#]],
    );
}
