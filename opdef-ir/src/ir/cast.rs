//! From plain handles to typed ones.

use super::{Ir, Op, Value};
use crate::context::Definition;
use crate::values::{Attr, Type};

/// A typed handle: an op, type or attribute of one definition, or one that implements an interface.
///
/// You may implement it for a class of your own, such as "a constant zero", to use with
/// [`Ir::dyn_cast`] and the walks.
pub trait Subtype: Copy + Into<Self::Base> {
    /// [`Op`], [`Type`] or [`Attr`].
    type Base: Copy;

    /// The definition that all its ops have, if it is a typed op.
    #[doc(hidden)]
    const OP_DEFINITION: Option<Definition> = None;

    /// `base` as this type, if it is one. [`Ir::dyn_cast`] calls this.
    fn cast(ir: &Ir, base: Self::Base) -> Option<Self>;
}

impl Ir {
    /// `handle` as a `T`, if it is one. Nothing is hashed.
    #[inline]
    #[track_caller]
    pub fn dyn_cast<T: Subtype>(&self, handle: impl Into<T::Base>) -> Option<T> {
        T::cast(self, handle.into())
    }

    /// The op whose result `value` is, if that is a `T`.
    #[inline]
    #[track_caller]
    pub fn defining_op_as<T: Subtype<Base = Op>>(&self, value: Value) -> Option<T> {
        self.dyn_cast(self.defining_op(value)?)
    }

    /// The innermost `T` around `op`.
    #[track_caller]
    pub fn ancestor_as<T: Subtype<Base = Op>>(&self, op: impl Into<Op>) -> Option<T> {
        self.ancestors(op).find_map(|outer| self.dyn_cast(outer))
    }

    /// Whether `handle` is a `T`.
    #[inline]
    #[track_caller]
    pub fn isa<T: Subtype>(&self, handle: impl Into<T::Base>) -> bool {
        T::cast(self, handle.into()).is_some()
    }
}

macro_rules! plain_handles {
    ($($plain:ident)*) => {$(
        impl Subtype for $plain {
            type Base = Self;

            #[inline]
            fn cast(_: &Ir, plain: Self) -> Option<Self> {
                Some(plain)
            }
        }
    )*};
}

plain_handles!(Op Type Attr);
