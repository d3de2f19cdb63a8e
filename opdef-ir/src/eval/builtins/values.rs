//! The built-in functions on values, and on what they hold.

use crate::eval::Val;
use crate::eval::held::{integer_bits, scalar_type, width_of};
use crate::ir::{Ir, List, Value};
use crate::values::number::{Float, Int};
use crate::values::{Datum, IndexWidth, Type, TypeKind};

pub(super) fn signed(ir: &Ir, number: Val) -> Option<Int> {
    match integer_bits(ir, &number) {
        Some((bits, width)) => Some(bits.wrap_signed(width)),
        None => number.to_int(ir),
    }
}

/// A negative number without a type has no such reading.
pub(super) fn unsigned(ir: &Ir, number: Val) -> Option<Int> {
    match integer_bits(ir, &number) {
        Some((bits, width)) => Some(bits.wrap_unsigned(width)),
        None => number.to_int(ir).filter(|number| !number.is_negative()),
    }
}

pub(super) fn bits(ir: &Ir, number: Val) -> Option<Int> {
    match number.to_float(ir) {
        Some(float) => Some(float.bits().into()),
        None => unsigned(ir, number),
    }
}

pub(super) fn from_bits(ir: &Ir, bits: Int, ty: Type) -> Option<Val> {
    let low_bits = bits.wrap_unsigned(width_of(ir, ty, IndexWidth::Wide)?);
    Some(match ir.context().type_kind(scalar_type(ir, ty)) {
        TypeKind::Float(kind) => Float::from_bits(kind, low_bits.to_u128()?).into(),
        _ => low_bits.into(),
    })
}

pub(super) fn bit_width(ir: &Ir, typed: Val) -> Option<i64> {
    let width = match &typed {
        Val::Held(held) => width_of(ir, ir.type_of(held.value), held.index),
        Val::Attr(attr) => width_of(ir, ir.context().attr_type(*attr)?, IndexWidth::Wide),
        _ => width_of(ir, typed.to_type(ir)?, IndexWidth::Wide),
    };
    width.map(i64::from)
}

pub(super) fn is_poison(_: &Ir, value: Val) -> bool {
    matches!(value, Val::Held(held) if held.datum == Datum::Poison)
}

pub(super) fn is_constant(ir: &Ir, value: Value) -> bool {
    ir.defining_op(value).is_some_and(|op| ir.is_constant(op))
}

pub(super) fn has_one_use(ir: &Ir, used: Val) -> Option<bool> {
    let count = match used {
        Val::Block(block) => ir.branches_to(block).take(2).count(),
        _ => ir.uses(used.to_value()?).take(2).count(),
    };
    Some(count == 1)
}

pub(super) fn is_unused(ir: &Ir, values: List<Value>) -> bool {
    !values.iter().any(|&value| ir.is_used(value))
}
