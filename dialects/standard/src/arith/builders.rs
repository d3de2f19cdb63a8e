//! Short ways to build the ops whose fields are awkward to give one by one.

use opdef_ir::{Builder, Literal, Result, Type, Value};

use super::ConstantOp;

/// Makes an `arith.constant` of an integer, index or float type, or a vector or tensor that is
/// filled with one.
///
/// # Errors
///
/// If `value` is no constant of that type, or if the dialect is not registered.
#[track_caller]
pub fn constant(
    builder: &mut Builder<'_>,
    ty: impl Into<Type>,
    value: impl Into<Literal>,
) -> Result<Value> {
    let value = builder.context().literal_attr(ty.into(), value)?;
    builder.value(ConstantOp::builder(value))
}
