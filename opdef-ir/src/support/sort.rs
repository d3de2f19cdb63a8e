//! The sorts of the definition language as Rust types.
//!
//! Most sorts are named by the type of their values: `i32`, `u64` for `ui64`, [`Name`] for
//! `string`, a generated enum. The rest have a marker here, since they store the same Rust type in
//! another way.

use std::marker::PhantomData;

#[cfg(doc)]
use crate::Name;
use crate::{Attr, Context, IntoAttr};

/// A kind of attribute, and the Rust type that stands for it. Only opdef and generated code
/// implement this.
pub trait Sort: Sized + 'static {
    /// What a getter returns.
    type Value: Copy + IntoAttr<Self>;

    /// An attribute with this tag is sure to be of this sort. None has the tag 0.
    #[doc(hidden)]
    const TAG: u8 = 0;

    /// The value of an attribute that is known to be of this sort.
    #[doc(hidden)]
    fn read(context: &Context, attr: Attr) -> Self::Value;
}

/// `unit`, as an entry of a list. A field of this sort is a `bool`.
#[derive(Debug)]
pub enum Unit {}

/// `symbol`, whose value is the [`Name`] after `@`.
#[derive(Debug)]
pub enum Symbol {}

/// `index`, whose value is an `i64`.
#[derive(Debug)]
pub enum Index {}

/// `si8` to `si128`, whose value is a `T`.
#[derive(Debug)]
pub struct Signed<T>(PhantomData<T>);
