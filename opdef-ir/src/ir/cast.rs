//! From plain handles to typed ones.

use crate::{Ir, Op};

/// A typed handle: an op, type or attribute of one definition, or one that implements an interface.
pub trait Subtype: Copy + Into<Self::Base> {
    /// [`Op`], [`Type`](crate::Type) or [`Attr`](crate::Attr).
    type Base: Copy;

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

    /// Whether `handle` is a `T`.
    #[inline]
    #[track_caller]
    pub fn isa<T: Subtype>(&self, handle: impl Into<T::Base>) -> bool {
        T::cast(self, handle.into()).is_some()
    }
}

impl Subtype for Op {
    type Base = Self;

    #[inline]
    fn cast(_: &Ir, op: Self) -> Option<Self> {
        Some(op)
    }
}
