//! What looks like something that the importer knows, but means something else.

use expect_test::expect;
use serde_json::{Value, json};

use crate::check;
use crate::records::{Records, dag};

const IS_INTEGER: &str = "::llvm::isa<::mlir::IntegerAttr>($_self)";
const IS_I32: &str = "::llvm::cast<::mlir::IntegerAttr>($_self).getType().isSignlessInteger(32)";

/// `MemoryEffectOpInterface`, as a record of these classes.
fn effects_interface(records: &mut Records, classes: &str, effects: &[Value]) -> Value {
    let name = "MemoryEffectOpInterface::Trait";
    let fields = json!({ "trait": name, "cppNamespace": "::mlir", "effects": effects });
    records.def("", classes, fields)
}

#[test]
fn an_op_whose_effects_are_not_all_in_the_records_may_do_anything() {
    let mut records = Records::new();
    let pure = effects_interface(&mut records, "SideEffectsTraitBase", &[]);
    let bare = effects_interface(&mut records, "Interface", &[]);
    let fields = json!({ "cppInterfaceName": "Launch", "baseInterfaces": [bare] });
    let derived = records.def("", "Interface", fields);
    let fields =
        json!({ "effect": "::lab::Read", "baseEffectName": "::mlir::MemoryEffects::Effect" });
    let own_effect = records.def("Probe", "SideEffect", fields);
    let custom = effects_interface(&mut records, "SideEffectsTraitBase", &[own_effect]);
    let recursive = records.core_trait("HasRecursiveMemoryEffects");
    let function = records.def(
        "",
        "Interface",
        json!({ "trait": "FunctionOpInterface::Trait", "cppInterfaceName": "FunctionOpInterface", "cppNamespace": "::mlir" }),
    );
    records.op("pure", json!({ "traits": [pure] }));
    records.op("bare", json!({ "traits": [bare] }));
    records.op("inherited", json!({ "traits": [recursive, derived] }));
    records.op("custom", json!({ "traits": [custom] }));
    records.op("refused_trait", json!({ "traits": [function, pure] }));
    check(
        &records,
        expect![[r#"
            op pure {
                effects none;
            }

            op bare {
                // C++: its memory effects, so it may do anything
            }

            op inherited {
                // C++: the interface `Launch`
                // C++: its memory effects, so it may do anything
            }

            op custom {
                // C++: `Probe` on the op
                // C++: its memory effects, so it may do anything
            }

            op refused_trait {
                traits symbol;
                // C++: the interface `FunctionOpInterface`
                // C++: `traits symbol, function; effects none;` was refused: an op with the trait `function` needs the attributes `arg_attrs` and `res_attrs`, each a `[dictionary]?`
            }
        "#]],
    );
}

#[test]
fn a_class_is_matched_with_its_namespace() {
    let mut records = Records::new();
    let fields =
        json!({ "dialect": { "def": "Lab" }, "mnemonic": "vec", "cppType": "::lab::VectorType" });
    records.def("Lab_Vector", "AttrOrTypeDef TypeDef", fields);
    let [relative, own, builtin, foreign] = [
        "VectorType",
        "lab::VectorType",
        "::mlir::VectorType",
        "::my_mlir::VectorType",
    ]
    .map(|class| records.constraint(&format!("::llvm::isa<{class}>($_self)"), ""));
    let arguments = dag(&[
        (&relative, "relative"),
        (&own, "own"),
        (&builtin, "builtin"),
        (&foreign, "foreign"),
    ]);
    records.op("FuncOp", json!({ "arguments": arguments }));
    let traits = [
        records.core_trait("HasParent<FuncOp>::Impl"),
        records.core_trait("HasParent<::mlir::func::FuncOp>::Impl"),
        records.def(
            "",
            "Trait",
            json!({ "trait": "IsTerminator", "cppNamespace": "::lab" }),
        ),
    ];
    records.op("ret", json!({ "traits": traits }));
    check(
        &records,
        expect![[r#"
        type vec;

        op FuncOp {
            operand relative: !lab.vec;
            operand own: !lab.vec;
            operand builtin: vector;
            operand foreign: any;
            // C++: the predicate `::llvm::isa<::my_mlir::VectorType>($_self)`
        }

        op ret {
            require parent is lab.FuncOp;
            // C++: the trait `HasParent<::mlir::func::FuncOp>`
            // C++: the trait `IsTerminator`
        }
    "#]],
    );
}

#[test]
fn a_default_keeps_its_value_or_is_left_out() {
    let mut records = Records::new();
    let cases = [("R", "r", 1), ("W", "w", 2)].map(|(symbol, text, value)| {
        records.def(
            "",
            "EnumCase",
            json!({ "symbol": symbol, "str": text, "value": value }),
        )
    });
    let fields = json!({ "className": "Mode", "cppNamespace": "::lab", "separator": "|", "enumerants": cases });
    let mode = records.def("Lab_Mode", "Attr EnumInfo BitEnumBase", fields);
    let number = records.attr_where(&[IS_INTEGER, IS_I32]);
    let [both, masked, octal, sum] = [
        (&mode, "Mode::R | ::lab::Mode::W"),
        (&mode, "Mode::R & Mode::W"),
        (&number, "0644"),
        (&number, "0x10 + 1"),
    ]
    .map(|(base, default)| {
        records.def(
            "",
            "Attr",
            json!({ "baseAttr": base, "defaultValue": default }),
        )
    });
    let arguments = dag(&[
        (&both, "both"),
        (&masked, "masked"),
        (&octal, "octal"),
        (&sum, "sum"),
    ]);
    records.op("open", json!({ "arguments": arguments }));
    check(
        &records,
        expect![[r#"
        flags Mode: i32 separator "|" {
            r = 1,
            w = 2,
        }

        op open {
            attr both: Mode = r | w;
            attr masked: Mode?;
            attr octal: i32 = 420;
            attr sum: i32?;
            // C++: the default `Mode::R & Mode::W`
            // C++: the default `0x10 + 1`
        }
    "#]],
    );
}

#[test]
fn lists_and_optional_values_of_one_type() {
    let mut records = Records::new();
    let any = records.constraint("isa<FloatType>($_self)", "");
    let list = records.variadic(&any);
    let optional = records.optional(&any);
    let same_operands = records.core_trait("SameTypeOperands");
    let same_all = records.core_trait("SameOperandsAndResultType");
    let follows = records.types_match("maybe", "out", "$_self");
    let out = dag(&[(&any, "out")]);
    let items = dag(&[(&list, "items")]);
    records.op(
        "list",
        json!({ "arguments": items, "traits": [same_operands] }),
    );
    records.op(
        "reduce",
        json!({ "arguments": items, "results": out, "traits": [same_all] }),
    );
    records.op(
        "pass",
        json!({ "arguments": dag(&[(&optional, "maybe")]), "results": out, "traits": [follows] }),
    );
    check(
        &records,
        expect![[r#"
        op list {
            operand items: float*;
            require same(type(operands));
        }

        op reduce {
            operand items: float & type(out)*;
            result out: float;
            require len(operands) > 0;
        }

        op pass {
            operand maybe: float?;
            result out: float = type(maybe);
            require not present(maybe) or (type(out) == type(maybe));
        }
    "#]],
    );
}

#[test]
fn no_predicate_is_dropped_in_silence() {
    let mut records = Records::new();
    let even = records.attr_where(&[IS_INTEGER, IS_I32, "isEven($_self)"]);
    let is_loop = records.predicate("isLoop($_self)");
    let region = records.def("", "Region", json!({ "predicate": is_loop }));
    let is_float = records.predicate("$_self.isF32()");
    let fields = json!({ "pattern": "$_self", "replacement": "t", "children": [is_float] });
    let of_parameter = records.def("", "SubstLeaves", fields);
    let fields = json!({
        "prefix": "[](::mlir::Type t) { return !",
        "children": [of_parameter],
        "suffix": "; }(cast<VectorType>($_self).getElementType())",
    });
    let negated = records.def("", "Concat", fields);
    let lanes = records.def("", "TypeConstraint", json!({ "predicate": negated }));
    let handle = records.constraint("cast<HandleType>($_self).hasRank()", "");
    let arguments = dag(&[(&even, "even"), (&lanes, "lanes"), (&handle, "handle")]);
    records.op(
        "run",
        json!({ "arguments": arguments, "regions": dag(&[(&region, "body")]) }),
    );
    check(
        &records,
        expect![[r#"
        op run {
            attr even: i32;
            operand lanes: any;
            operand handle: any;
            region body;
            // C++: the predicate `isEven($_self)`
            // C++: the predicate `[](::mlir::Type t) { return !...; }(cast<VectorType>($_self).getElementType())`
            // C++: the predicate `cast<HandleType>($_self).hasRank()`
            // C++: the predicate `isLoop($_self)`
        }
    "#]],
    );
}

#[test]
fn a_property_has_the_form_of_its_attribute() {
    let mut records = Records::new();
    let fields = json!({ "storageType": "int64_t", "convertToAttribute": "return convertToAttribute($_ctxt, $_storage);" });
    let number = records.def("", "Property IntProp", fields);
    let is_natural = records.predicate("$_self >= 0");
    let confined = records.def(
        "",
        "Property",
        json!({ "baseProperty": number, "predicate": is_natural }),
    );
    let fields = json!({
        "storageType": "std::optional<int64_t>",
        "convertToAttribute": "return convertToAttribute($_ctxt, *$_storage);",
        "defaultValue": "std::nullopt",
    });
    let optional = records.def("", "Property OptionalProp", fields);
    let fields =
        json!({ "storageType": "int64_t", "convertToAttribute": "return toHex($_storage);" });
    let custom = records.def("HexProp", "Property", fields);
    let arguments = dag(&[
        (&confined, "count"),
        (&optional, "limit"),
        (&custom, "mask"),
    ]);
    records.op(
        "fill",
        json!({ "arguments": arguments, "assemblyFormat": "$limit attr-dict" }),
    );
    check(
        &records,
        expect![[r#"
            op fill {
                attr count: i64 where self >= 0;
                attr limit: [i64] where len(self) <= 1 = [];
                attr mask: any;
                traits cpp_syntax;
                // C++: the attribute that stands for a `HexProp`
                // C++: the parser and the printer of `limit`, so the op has the generic form
            }
        "#]],
    );
}

#[test]
fn interfaces_without_members_are_carried_over() {
    let mut records = Records::new();
    let mut interface = |name: &str| {
        let fields = json!({ "trait": format!("{name}::Trait"), "cppInterfaceName": name, "cppNamespace": "::mlir" });
        records.def("", "Interface", fields)
    };
    let conditional = interface("ConditionallySpeculatable");
    let loop_like = interface("LoopLikeOpInterface");
    let function = interface("FunctionOpInterface");
    let always = records.core_trait("AlwaysSpeculatableImplTrait");
    let scope = records.core_trait("AutomaticAllocationScope");
    let return_like = records.core_trait("ReturnLike");
    let in_function = records.core_trait("HasParent<function>::Impl");
    let in_loop = records.core_trait("HasParent<repeat>::Impl");
    let region = records.def("AnyRegion", "Region", json!({}));
    let one = dag(&[(&region, "body")]);
    let two = dag(&[(&region, "setup"), (&region, "body")]);
    records.op("always", json!({ "traits": [conditional, always] }));
    records.op("sometimes", json!({ "traits": [conditional] }));
    records.op(
        "repeat",
        json!({ "traits": [loop_like, scope], "regions": one }),
    );
    records.op("staged", json!({ "traits": [loop_like], "regions": two }));
    records.op("function", json!({ "traits": [function] }));
    records.op("leave", json!({ "traits": [return_like, in_function] }));
    records.op("next", json!({ "traits": [return_like, in_loop] }));
    check(
        &records,
        expect![[r#"
        op always {
            implements builtin.Speculatable;
        }

        op sometimes {
            // C++: the interface `ConditionallySpeculatable`
        }

        op repeat {
            region body;
            implements builtin.Loop;
            implements builtin.AllocationScope;
        }

        op staged {
            region setup;
            region body;
            // C++: the interface `LoopLikeOpInterface`
        }

        op function {
            traits symbol;
            // C++: the interface `FunctionOpInterface`
            // C++: `traits symbol, function;` was refused: an op with the trait `function` needs the attributes `arg_attrs` and `res_attrs`, each a `[dictionary]?`
        }

        op leave {
            require parent is lab.function;
            implements builtin.Return;
        }

        op next {
            require parent is lab.repeat;
            // C++: the trait `ReturnLike`
        }
    "#]],
    );
}

#[test]
fn only_a_dialects_own_resources_are_named() {
    let mut records = Records::new();
    let mut effect = |kind: &str, resource: &str| {
        let fields = json!({ "effect": format!("MemoryEffects::{kind}"), "resource": resource });
        records.def("", "SideEffect", fields)
    };
    let own = [
        effect("Read", "::mlir::SideEffects::DefaultResource"),
        effect("Write", "::lab::ClockResource"),
        effect(
            "Allocate",
            "::mlir::SideEffects::AutomaticAllocationScopeResource",
        ),
        effect("Read", "ClockResource"),
    ];
    let foreign = [effect("Read", "::other::ClockResource")];
    let own = effects_interface(&mut records, "SideEffectsTraitBase", &own);
    let foreign = effects_interface(&mut records, "SideEffectsTraitBase", &foreign);
    records.op("own", json!({ "traits": [own] }));
    records.op("foreign", json!({ "traits": [foreign] }));
    check(
        &records,
        expect![[r#"
        resource Clock;

        op own {
            effects read, allocate;
            effects write, read on Clock;
        }

        op foreign {
            // C++: the resource `::other::ClockResource` of `read`
            // C++: its memory effects, so it may do anything
        }
    "#]],
    );
}
