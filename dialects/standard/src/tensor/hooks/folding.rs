//! Replaces an op on constants with a constant.

use opdef_ir::{At, Attr, AttrKind, Ir, List, Op, Result, Signedness, Type, TypeKind, Value};

use super::contents::static_sizes;
use crate::arith::ConstantOp;
use crate::grid::{linear_position, out_of_bounds, row_major_strides};
use crate::tensor::ExtractOp;

/// For `tensor.splat` and `tensor.from_elements`, whose operands are the elements.
pub fn fold_elements(ir: &mut Ir, op: Op) -> Result<bool> {
    let elements = ir.operands(op).into_iter().map(|value| constant(ir, value));
    let folded = elements.collect::<Option<Vec<_>>>();
    replace(ir, op, folded.and_then(|elements| dense(ir, op, &elements)))
}

pub fn fold_extract(ir: &mut Ir, op: ExtractOp) -> Result<bool> {
    let element = splat_element(ir, op.tensor(ir)).or_else(|| indexed_element(ir, op));
    replace(ir, op.into(), element)
}

pub fn fold_slice_of_splat(ir: &mut Ir, op: Op) -> Result<bool> {
    let element = splat_element(ir, ir.operand(op, 0));
    replace(ir, op, element.and_then(|each| dense(ir, op, &[each])))
}

/// For an op that gives the elements of its first operand with another shape.
pub fn fold_reshaping(ir: &mut Ir, op: Op) -> Result<bool> {
    let context = ir.context();
    let reshaped = match constant(ir, ir.operand(op, 0)).map(|attr| context.attr_kind(attr)) {
        Some(AttrKind::DenseElements { splat, bytes, .. }) => static_type(ir, op).and_then(|ty| {
            let kind = AttrKind::DenseElements { ty, splat, bytes };
            context.make_attr(kind).ok()
        }),
        _ => None,
    };
    replace(ir, op, reshaped)
}

fn constant(ir: &Ir, value: Value) -> Option<Attr> {
    let op = ir.defining_op(value).filter(|&op| ir.is_constant(op))?;
    let held = ir.attr_by_text(op, "value")?;
    (ir.context().attr_type(held) == Some(ir.type_of(value))).then_some(held)
}

fn splat_element(ir: &Ir, tensor: Value) -> Option<Attr> {
    let attr = constant(ir, tensor)?;
    match ir.context().attr_kind(attr) {
        AttrKind::DenseElements { splat: true, .. } => ir.context().element_at(attr, 0),
        _ => None,
    }
}

fn indexed_element(ir: &Ir, op: ExtractOp) -> Option<Attr> {
    let context = ir.context();
    let sizes = static_sizes(ir, op.tensor(ir))?;
    let number = |index| context.integer_value(constant(ir, index)?);
    let indices: List<i64> = op
        .indices(ir)
        .into_iter()
        .map(number)
        .collect::<Option<_>>()?;
    if out_of_bounds(&indices, sizes).is_some() {
        return None;
    }
    let position = linear_position(&indices, &row_major_strides(sizes));
    context.element_at(
        constant(ir, op.tensor(ir))?,
        usize::try_from(position).ok()?,
    )
}

/// The type of the result of `op`, if that states its sizes.
fn static_type(ir: &Ir, op: Op) -> Option<Type> {
    let result = ir.result(op, 0);
    static_sizes(ir, result).map(|_| ir.type_of(result))
}

fn dense(ir: &Ir, op: Op, elements: &[Attr]) -> Option<Attr> {
    ir.context()
        .dense_elements_attr(static_type(ir, op)?, elements)
        .ok()
}

/// Replaces `op` with an `arith.constant`, if that can hold `value`.
fn replace(ir: &mut Ir, op: Op, value: Option<Attr>) -> Result<bool> {
    let ty = ir.type_of(ir.result(op, 0));
    let fits = match ir.context().type_kind(ty) {
        TypeKind::Integer { signedness, .. } => signedness == Signedness::Signless,
        TypeKind::Index | TypeKind::Float(_) => true,
        TypeKind::Vector { .. } | TypeKind::Tensor { .. } => true,
        _ => false,
    };
    let Some(value) = value.filter(|_| fits) else {
        return Ok(false);
    };
    let made = ir
        .builder(At::before(op))
        .value(ConstantOp::builder(value))?;
    ir.replace_op(op, &[made])?;
    Ok(true)
}
