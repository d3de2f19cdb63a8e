//! Short ways to build the ops whose fields are awkward to give one by one.

use opdef_ir::{Builder, Literal, Result, Type, Value};

use super::{ConstantOp, GetElementPtrOp, GetElementPtrOpBuilder};

/// Among the constant indices of an `llvm.getelementptr`, the place of an operand.
pub(super) const DYNAMIC_INDEX: i32 = i32::MIN;

/// One index of an `llvm.getelementptr`. An `i32` and a [`Value`] convert to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GepIndex {
    /// A number other than `i32::MIN`. Only this can select a field of a struct.
    Constant(i32),
    /// An integer that is computed.
    Dynamic(Value),
}

impl From<i32> for GepIndex {
    fn from(index: i32) -> Self {
        Self::Constant(index)
    }
}

impl From<Value> for GepIndex {
    fn from(index: Value) -> Self {
        Self::Dynamic(index)
    }
}

/// Makes an `llvm.mlir.constant` of an integer or float type, or a vector that is filled with one.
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
    let ty = ty.into();
    let value = builder.context().literal_attr(ty, value)?;
    builder.value(ConstantOp::builder(value, ty))
}

/// Starts an `llvm.getelementptr` that takes `base` to point to an `element`, from its indices in
/// order.
pub fn gep(
    base: Value,
    element: impl Into<Type>,
    indices: impl IntoIterator<Item: Into<GepIndex>>,
) -> GetElementPtrOpBuilder {
    let mut constants = Vec::new();
    let mut operands = Vec::new();
    for index in indices {
        match index.into() {
            GepIndex::Constant(index) => constants.push(index),
            GepIndex::Dynamic(index) => {
                constants.push(DYNAMIC_INDEX);
                operands.push(index);
            }
        }
    }
    GetElementPtrOp::builder(base, constants, element.into()).dynamic_indices(operands)
}
