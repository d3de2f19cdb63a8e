//! Hooks as a result's type, a derived attribute, a member of an interface and a value's name.

use opdef_ir::{At, Ir, Type, TypeKind, Value};

use crate::shapes::{Sized, SplitOp, WidenOp};
use crate::{compiled, loaded, parse, refusal};

pub fn width(ir: &Ir, ty: Type) -> Option<u32> {
    match ir.context().type_kind(ty) {
        TypeKind::Integer { width, .. } => Some(width),
        _ => None,
    }
}

pub fn widened(ir: &Ir, input: Type, factor: i64) -> Option<Type> {
    match i64::from(width(ir, input)?) * factor {
        32 => Some(Type::I32),
        128 => Some(Type::I128),
        _ => None,
    }
}

pub fn bits(ir: &Ir, op: WidenOp) -> Option<i64> {
    width(ir, ir.type_of(op.output(ir))).map(i64::from)
}

pub fn inputs(ir: &Ir, op: WidenOp) -> Vec<Value> {
    vec![op.input(ir); 2]
}

pub fn label(_: &Ir, factor: i64) -> String {
    format!("times{factor}")
}

pub fn twice(_: &Ir, ty: Type) -> Vec<Type> {
    vec![ty; 2]
}

pub fn first(_: &Ir, types: Vec<Type>) -> Option<Type> {
    types.first().copied()
}

fn after_source(text: &str) -> String {
    format!("%0 = \"shapes.source\"() : () -> i8\n{text}")
}

fn generic_widen(factor: i64, result: &str) -> String {
    after_source(&format!(
        r#"%1 = "shapes.widen"(%0) <{{factor = {factor}}}> : (i8) -> {result}"#
    ))
}

#[test]
fn a_hook_infers_types_for_the_parser_and_the_builder() {
    let (ir, ops) = &mut parse(&compiled(), &after_source("%1 = shapes.widen %0 by 4 : i8"));
    assert_eq!(ir.type_of(ir.result(ops[1], 0)), Type::I32);

    let input = ir.result(ops[0], 0);
    let end = At::End(ir.body());
    let built = WidenOp::builder(input, 4).insert(ir, end).unwrap();
    assert_eq!(ir.type_of(built.output(ir)), Type::I32);
    let split = SplitOp::builder(input).insert(ir, end).unwrap();
    assert_eq!(ir.types_of(&ir.results(split))[..], [Type::I8; 3]);
    ir.verify(ir.root()).unwrap();

    let printed = ir.to_string();
    assert!(printed.contains("= shapes.split %0 : i8"), "{printed}");
    assert_eq!(parse(ir.context(), &printed).0.to_string(), printed);

    let error = WidenOp::builder(input, 3).insert(ir, end).unwrap_err();
    assert!(error.to_string().contains("`output`"), "{error}");
}

#[test]
fn the_verifier_holds_an_op_to_its_hooks() {
    let context = &compiled();
    let message = refusal(context, &generic_widen(4, "i16"));
    assert!(
        message.contains("`output`") && message.contains("i32"),
        "{message}"
    );
    assert!(refusal(context, &generic_widen(16, "i128")).contains("has 128 bits"));
    let message = refusal(context, &after_source("%1 = shapes.widen %0 by 3 : i8"));
    assert!(message.contains("`output`"), "{message}");
}

#[test]
fn hooks_give_derived_attributes_members_and_names() {
    let text = generic_widen(4, "i32") + r#" "shapes.consume"(%1) : (i32) -> ()"#;
    let (ir, ops) = &parse(&compiled(), &text);
    let widen: WidenOp = ir.dyn_cast(ops[1]).unwrap();
    assert_eq!(widen.bits(ir), Some(32));
    let sized: Sized = ir.dyn_cast(widen).unwrap();
    assert_eq!(sized.size(ir), Some(32));
    assert_eq!(sized.inputs(ir)[..], [widen.input(ir); 2]);
    let printed = ir.to_string();
    assert!(
        printed.contains("%times4 = shapes.widen %0 by 4 : i8"),
        "{printed}"
    );
}

#[test]
fn a_loaded_dialect_leaves_unchecked_only_what_needs_a_hook() {
    let context = &loaded();
    let text = generic_widen(4, "i32")
        + r#" "shapes.consume"(%1) : (i32) -> ()
        %2:3 = "shapes.split"(%0) : (i8) -> (i8, i8, i8)"#;
    let printed = parse(context, &text).0.to_string();
    assert!(printed.contains(r#"%1 = "shapes.widen"(%0)"#), "{printed}");
    assert_eq!(parse(context, &printed).0.to_string(), printed);

    assert!(refusal(context, &generic_widen(-4, "i32")).contains("factor > 0"));
    let message = refusal(context, &after_source("%1 = shapes.widen %0 by 4 : i8"));
    assert!(
        message.contains("needs the Rust hook `widened`"),
        "{message}"
    );
    let message = refusal(context, &after_source("shapes.split %0 : i8"));
    assert!(message.contains("needs the Rust hook `twice`"), "{message}");
}
