//! The rule of `hlfir` that the language cannot state.

use opdef_ir::{At, Ir, Result, Type};
use opdef_standard::arith;

use crate::fir;
use crate::hlfir::{ExprType, ShapeOfOp};

/// Makes the shape from the extents in the operand's type, which must all be known.
pub(crate) fn constant_shape(ir: &mut Ir, inquiry: ShapeOfOp) -> Result<bool> {
    let Some(ty) = ir.dyn_cast::<ExprType>(ir.type_of(inquiry.expr(ir))) else {
        return Ok(false);
    };
    let sizes = Vec::from_iter(ty.shape(ir).iter(ir));
    let b = &mut ir.builder(At::before(inquiry));
    let mut extents = Vec::new();
    for size in sizes {
        extents.push(arith::constant(b, Type::INDEX, size)?);
    }
    b.replace(inquiry, fir::ShapeOp::builder().extents(extents))?;
    Ok(true)
}
