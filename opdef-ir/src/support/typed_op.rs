//! What every generated op has, apart from its fields.

use super::dispatch::Wrap;
use super::generated::is_op;
use crate::context::{Context, Definition, OpKind};
use crate::edit::OpState;
use crate::error::Result;
use crate::ir::{Ir, Op, Subtype};

/// A generated handle to an op of one kind.
///
/// These are on a trait so that they never collide with the accessors of a field. Only opdef and
/// generated code implement it.
pub trait TypedOp: Subtype<Base = Op> {
    /// The op's full name, such as `"toy.load"`.
    const NAME: &'static str;

    #[doc(hidden)]
    const DEFINITION: Definition;

    /// The handle to an op that is known to be of this kind.
    #[doc(hidden)]
    fn __wrap(op: Op) -> Self;

    /// Its kind.
    ///
    /// # Errors
    ///
    /// If its dialect is not registered.
    #[inline]
    fn op_kind(context: &Context) -> Result<OpKind> {
        crate::support::generated::op_kind(context, Self::DEFINITION)
    }

    /// An op of this kind with no parts yet, to build from flat lists and named attributes.
    ///
    /// # Errors
    ///
    /// If its dialect is not registered.
    fn op_state(context: &Context) -> Result<OpState> {
        Self::op_kind(context).map(OpState::new)
    }

    /// Checks the op and all that is inside it.
    ///
    /// # Errors
    ///
    /// As for [`Ir::verify`].
    #[track_caller]
    fn verify(self, ir: &Ir) -> Result<()> {
        ir.verify(self)
    }
}

// These two are implemented once, since rustc would check them again for each op of a dialect.

#[diagnostic::do_not_recommend]
impl<T: TypedOp> Subtype for T {
    type Base = Op;
    const OP_DEFINITION: Option<Definition> = Some(T::DEFINITION);

    #[inline]
    #[track_caller]
    fn cast(ir: &Ir, op: Op) -> Option<Self> {
        is_op(ir, op, T::DEFINITION).then_some(T::__wrap(op))
    }
}

#[diagnostic::do_not_recommend]
impl<T: TypedOp> Wrap for T {
    #[inline]
    fn wrap(op: Op) -> Self {
        T::__wrap(op)
    }
}
