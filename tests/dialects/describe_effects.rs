//! The effects of an op as text, for the tests and for `examples/effects.rs`.

use std::collections::BTreeSet;

use opdef_ir::{Effect, Ir, Op, Value};

/// `unknown`, `none`, or a sorted list such as `read(operand 0), write`.
pub fn describe_effects(ir: &Ir, op: Op) -> String {
    let Some(effects) = ir.effects(op) else {
        return "unknown".to_owned();
    };
    if effects.is_empty() {
        return "none".to_owned();
    }
    let described: BTreeSet<String> = effects
        .iter()
        .map(|effect| describe_effect(ir, op, effect))
        .collect();
    Vec::from_iter(described).join(", ")
}

fn describe_effect(ir: &Ir, op: Op, effect: &Effect) -> String {
    let kind = format!("{:?}", effect.kind).to_lowercase();
    match effect.value {
        Some(value) => format!("{kind}({})", describe_value(ir, op, value)),
        None => kind,
    }
}

/// A value that is several operands is described as the first of them.
fn describe_value(ir: &Ir, op: Op, value: Value) -> String {
    if let Some(index) = ir.operands(op).iter().position(|&other| other == value) {
        format!("operand {index}")
    } else if let Some(index) = ir.results(op).iter().position(|&other| other == value) {
        format!("result {index}")
    } else {
        "nested".to_owned()
    }
}
