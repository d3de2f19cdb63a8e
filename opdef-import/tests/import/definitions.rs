//! Fields, traits, enums, types and attributes.

use expect_test::expect;
use opdef_dsl::Loader;
use opdef_import::Choice;
use serde_json::json;

use crate::check;
use crate::records::{Records, dag};

/// A dialect with a little of everything.
pub fn sample() -> Records {
    let mut records = Records::new();
    let cases = [
        ("Off", "", 0),
        ("Slow", "slow", 1),
        ("VeryFast", "very-fast", 4),
    ]
    .map(|(symbol, text, value)| {
        records.def(
            "",
            "EnumCase",
            json!({ "symbol": symbol, "str": text, "value": value }),
        )
    });
    let pace = records.def(
        "Lab_Pace",
        "Attr EnumInfo",
        json!({ "className": "Pace", "cppNamespace": "::lab", "bitwidth": 64, "enumerants": cases }),
    );
    let pace = records.def(
        "",
        "Attr",
        json!({ "baseAttr": pace, "defaultValue": "::lab::Pace::VeryFast" }),
    );
    let sizes = records.attr("DenseI64ArrayAttr");
    let limit = records.predicate("cast<DenseArrayAttr>($_self).size() >= 2");
    let sizes = records.def(
        "",
        "Attr",
        json!({ "baseAttr": sizes, "predicate": limit, "isOptional": 1 }),
    );
    let cell = records.cell();
    let any = records.any();
    let read = records.def(
        "",
        "SideEffect",
        json!({ "effect": "MemoryEffects::Read", "resource": "::lab::Shelf" }),
    );
    let source = records.def(
        "",
        "OpVariable",
        json!({ "constraint": cell, "decorators": [read] }),
    );
    let content = records.types_match("source", "value", "cast<CellType>($_self).getContent()");
    let fields = json!({
        "summary": "Looks into a cell", "description": "\n    It stays as it is.\n  ",
        "arguments": dag(&[(&source, "source"), (&pace, "pace"), (&sizes, "sizes")]), "results": dag(&[(&any, "value")]),
        "traits": [content], "assemblyFormat": "$source (`at` $pace^)? attr-dict `:` type($source)", "hasFolder": 1,
    });
    records.op("peek", fields);
    records
}

#[test]
fn fields_defaults_effects_and_docs() {
    check(
        &sample(),
        expect![[r#"
            resource Shelf;

            // C++: `Off` is written as no text
            enum Pace: i64 {
                Off = 0,
                slow = 1,
                `very-fast` = 4,
            }

            type cell {
                param content: type;
                syntax "<" content ">";
            }

            /// Looks into a cell
            ///
            /// It stays as it is.
            op peek {
                operand source: !lab.cell;
                attr pace: Pace = `very-fast`;
                attr sizes: array<i64>? where len(self) >= 2;
                result value: type(source).content;
                effects read(source) on Shelf;
                syntax source ["at" pace^] attrs ":" bare(type(source));
                // C++: a folder
            }
        "#]],
    );
    let import = crate::import(&sample().json().to_string(), Choice::InFile("Lab.td")).unwrap();
    expect!["ops: 1; custom forms imported: 1 of 1; pieces of C++ left as comments: 2"]
        .assert_eq(&import.summary.to_string());
}

#[test]
fn traits() {
    let mut records = Records::new();
    let names = [
        "SameVariadicOperandSize",
        "IsIsolatedFromAbove",
        "NoRegionArguments",
        "Shiny",
    ];
    let traits = names.map(|name| records.core_trait(name));
    let any = records.any();
    let region = records.def("", "Region", json!({}));
    let list = records.def("", "TypeConstraint Variadic", json!({ "baseType": any }));
    let fields = json!({
        "arguments": dag(&[(&list, "keys"), (&list, "values")]), "regions": dag(&[(&region, "body")]), "traits": traits,
        "extraClassDeclaration": "static StringRef getDefaultDialect() { return \"lab\"; }",
        "width": records.def("", "Attr DerivedAttr", json!({})),
    });
    records.op("table", fields);
    check(
        &records,
        expect![[r#"
        op table {
            operand keys: any*;
            operand values: any*;
            region body;
            traits equal_lengths, isolated, default_dialect(lab);
            require not any(arguments(part) for part in regions(self));
            // C++: extra class members
            // C++: the derived attribute `width`
            // C++: the trait `Shiny`
        }
    "#]],
    );
}

#[test]
fn a_predicate_that_is_not_understood_admits_anything_and_is_named_once() {
    let mut records = Records::new();
    let float = records.predicate("$_self.isF32()");
    let odd = records.predicate("isOdd($_self)");
    let not_odd = records.def("", "Pred Neg", json!({ "children": [odd] }));
    let [both, either] = ["And", "Or"].map(|class| {
        let predicate = records.def("", class, json!({ "children": [float, odd, not_odd] }));
        records.def("", "TypeConstraint", json!({ "predicate": predicate }))
    });
    let table = records.attr("DenseIntElementsAttr");
    records.op(
        "test",
        json!({ "arguments": dag(&[(&both, "both"), (&either, "either"), (&table, "table")]) }),
    );
    check(
        &records,
        expect![[r#"
            op test {
                operand both: f32;
                operand either: any;
                attr table: elements;
                // C++: the predicate `isOdd($_self)`
                // C++: the predicate `::llvm::isa<::mlir::DenseIntElementsAttr>($_self)`
            }
        "#]],
    );
}

#[test]
fn a_default_attribute_an_alias_and_an_annotation() {
    let mut records = Records::new();
    let flag = dag(&[(&records.attr("BoolAttr"), "checked")]);
    records.def(
        "Lab",
        "Dialect",
        json!({ "name": "lab", "discardableAttrs": flag }),
    );
    let fields = json!({ "dialect": { "def": "Lab" }, "mnemonic": "blank", "cppType": "::lab::BlankAttr", "genMnemonicAlias": 1 });
    let blank = records.def("Lab_Blank", "Attr AttrOrTypeDef AttrDef", fields);
    let call = "::lab::BlankAttr::get($_builder.getContext())";
    let filler = records.def(
        "",
        "Attr",
        json!({ "baseAttr": blank, "defaultValue": "{}", "constBuilderCall": call }),
    );
    records.op("fill", json!({ "arguments": dag(&[(&filler, "filler")]) }));
    check(
        &records,
        expect![[r#"
        attribute blank {
            alias "blank";
        }

        annotation checked: bool on any;

        op fill {
            attr filler: #lab.blank = #lab.blank;
        }
    "#]],
    );
}

#[test]
fn another_dialect_is_used_if_it_is_found() {
    let mut records = Records::new();
    let heap = records.def("Heap", "Dialect", json!({ "name": "heap" }));
    let parameters = dag(&[(&json!("unsigned"), "addressSpace")]);
    let fields = json!({ "dialect": heap, "mnemonic": "ptr", "cppType": "::heap::PtrType", "parameters": parameters });
    records.def("Heap_Ptr", "AttrOrTypeDef TypeDef", fields);
    let tests = [
        "isa<heap::PtrType>($_self)",
        "cast<heap::PtrType>($_self).getAddressSpace() == 3",
    ];
    let children = tests.map(|code| records.predicate(code));
    let predicate = records.def("", "And", json!({ "children": children }));
    let shared = records.def("", "TypeConstraint", json!({ "predicate": predicate }));
    records.op(
        "touch",
        json!({ "arguments": dag(&[(&shared, "address")]) }),
    );
    check(
        &records,
        expect![[r#"
        // C++: the dialect `heap`; import it first, and name its folder with `-I`
        op touch {
            operand address: any where name(self) == "heap.ptr";
            // C++: the predicate `cast<heap::PtrType>($_self).getAddressSpace() == 3`
        }
    "#]],
    );

    let mut loader = Loader::new();
    loader.memory_file(
        "heap.opdef",
        "dialect heap; type ptr { param address_space: ui32; }",
    );
    let import = opdef_import::import(
        &records.json().to_string(),
        &Choice::Named("lab").into(),
        &mut loader,
    )
    .unwrap();
    expect![[r#"
        dialect lab;

        use heap;

        op touch {
            operand address: !heap.ptr where self.address_space == 3;
        }
    "#]]
    .assert_eq(&import.text);
}

#[test]
fn a_default_dialect_is_exact_or_only_read() {
    let mut records = Records::new();
    let own = "StringRef Op::getDefaultDialect() { return Lab::getDialectNamespace(); }";
    records.op("exact", json!({ "extraClassDefinition": own }));
    let interface = records.def(
        "",
        "Trait",
        json!({ "trait": "Asm", "alwaysOverriddenMethods": ["getDefaultDialect"] }),
    );
    records.op("declared", json!({ "traits": [interface] }));
    check(
        &records,
        expect![[r#"
        op exact {
            traits default_dialect(lab);
            // C++: extra definitions
        }

        op declared {
            traits default_dialect(lab), keeps_prefixes;
            // C++: the trait `Asm`
            // C++: its default dialect, so ops in it are printed with their prefix
        }
    "#]],
    );
}

#[test]
fn equal_result_lists_any_signedness_and_a_hyphen() {
    let mut records = Records::new();
    let any = records.any();
    let list = records.variadic(&any);
    let count = records.attr_where(&[
        "isa<IntegerAttr>($_self)",
        "cast<IntegerAttr>($_self).getType().isInteger(32)",
    ]);
    let fields = json!({
        "arguments": dag(&[(&count, "count")]), "results": dag(&[(&list, "left"), (&list, "right")]),
        "traits": [records.core_trait("SameVariadicResultSize")],
    });
    records.op("split-up", fields);
    records.op("not a name", json!({}));
    check(
        &records,
        expect![[r#"
        op `split-up` {
            attr count: integer where type(self).width == 32;
            result left: any*;
            result right: any*;
            traits equal_result_lengths, named_results;
        }

        // C++: `op `not a name`` was refused: this name may hold only letters, digits, `_`, `$`, `-` and dots
    "#]],
    );
    let import = crate::import(&records.json().to_string(), Choice::Named("lab")).unwrap();
    assert_eq!(import.summary.ops, 1);
}
