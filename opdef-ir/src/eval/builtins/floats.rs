//! The built-in functions on floats. Each result has the format of its first argument.

use crate::eval::arithmetic::Number;
use crate::eval::held::scalar_type;
use crate::ir::Ir;
use crate::values::number::{Float, Int, Rounding};
use crate::values::{Type, TypeKind};

pub(super) fn is_nan(_: &Ir, number: Float) -> bool {
    number.is_nan()
}

pub(super) fn is_infinite(_: &Ir, number: Float) -> bool {
    number.is_infinite()
}

pub(super) fn is_normal(_: &Ir, number: Float) -> bool {
    number.is_normal()
}

pub(super) fn is_negative(_: &Ir, number: Float) -> bool {
    number.is_negative()
}

pub(super) fn copy_sign(_: &Ir, number: Float, sign: Float) -> Float {
    number.copy_sign(sign)
}

pub(super) fn sqrt(_: &Ir, number: Float) -> Float {
    number.sqrt()
}

pub(super) fn fma(_: &Ir, number: Float, factor: Number, addend: Number) -> Float {
    number.fused_multiply_add(factor.rounded(number.kind()), addend.rounded(number.kind()))
}

pub(super) fn floor(_: &Ir, number: Float) -> Float {
    number.round_to_integer(Rounding::Floor)
}

pub(super) fn ceil(_: &Ir, number: Float) -> Float {
    number.round_to_integer(Rounding::Ceil)
}

pub(super) fn trunc(_: &Ir, number: Float) -> Float {
    number.round_to_integer(Rounding::TowardZero)
}

pub(super) fn round(_: &Ir, number: Float) -> Float {
    number.round_to_integer(Rounding::HalfAway)
}

pub(super) fn round_even(_: &Ir, number: Float) -> Float {
    number.round_to_integer(Rounding::HalfEven)
}

pub(super) fn to_integer(_: &Ir, number: Float) -> Option<Int> {
    number.to_int()
}

pub(super) fn to_float(ir: &Ir, number: Number, ty: Type) -> Option<Float> {
    match ir.context().type_kind(scalar_type(ir, ty)) {
        TypeKind::Float(kind) => Some(number.rounded(kind)),
        _ => None,
    }
}
