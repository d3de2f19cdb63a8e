//! The types in which a generated builder keeps its fields until it is finished.
//!
//! The macros in `builders.rs` use them by these names, and not through a trait, which would take
//! rustc longer for each field. `new` takes what `__input!` says, and `UNSET` is an optional field
//! that was not given. Operands then give their `values`, results their `types` and attributes their
//! `attr`.

use std::marker::PhantomData;
use std::slice;

use super::fields::{defer, defer_optional, lengths, list, lists, make, resolve, unit};
use super::{IntoAttr, IntoOptionalAttr, Pending};
use crate::ir::{Block, Ir, List, Value};
use crate::values::{Attr, Type};

pub struct Operand(Value);

impl Operand {
    #[inline]
    pub fn new(value: Value) -> Self {
        Self(value)
    }

    #[inline]
    pub fn values(&self) -> &[Value] {
        slice::from_ref(&self.0)
    }
}

pub struct OptionalOperand(Option<Value>);

impl OptionalOperand {
    pub const UNSET: Self = Self(None);

    #[inline]
    pub fn new(value: impl Into<Option<Value>>) -> Self {
        Self(value.into())
    }

    #[inline]
    pub fn values(&self) -> &[Value] {
        self.0.as_slice()
    }
}

pub struct Operands(Option<List<Value>>);

impl Operands {
    pub const UNSET: Self = Self(None);

    #[inline]
    pub fn new(values: impl IntoIterator<Item = Value>) -> Self {
        Self(Some(list(values)))
    }

    #[inline]
    pub fn values(&self) -> &[Value] {
        self.0.as_deref().unwrap_or_default()
    }
}

/// A list of lists of operands, which also stands for the attribute that holds their lengths. If
/// that is `OPTIONAL`, it is absent while there are no lists.
pub struct Lists<const OPTIONAL: bool> {
    lists: Vec<List<Value>>,
    flat: Vec<Value>,
}

pub type OperandLists = Lists<false>;
pub type OptionalLists = Lists<true>;

impl<const OPTIONAL: bool> Lists<OPTIONAL> {
    pub const UNSET: Self = Self {
        lists: Vec::new(),
        flat: Vec::new(),
    };

    pub fn new(values: impl IntoIterator<Item: IntoIterator<Item = Value>>) -> Self {
        let lists = lists(values);
        let flat = lists.iter().flatten().copied().collect();
        Self { lists, flat }
    }

    pub fn values(&self) -> &[Value] {
        &self.flat
    }

    pub fn attr(&self, ir: &Ir) -> Option<Attr> {
        lengths(ir.context(), &self.lists, OPTIONAL)
    }
}

/// An attribute of the sort `unit`.
pub struct Flag(bool);

impl Flag {
    pub const UNSET: Self = Self(false);

    #[inline]
    pub fn new(is_set: bool) -> Self {
        Self(is_set)
    }

    #[inline]
    pub fn attr(self, _: &Ir) -> Option<Attr> {
        unit(self.0)
    }
}

/// An attribute of the sort `S` that is given as a `V`.
pub struct Exact<V, S = V>(Option<V>, PhantomData<S>);

impl<V, S> Exact<V, S> {
    pub const UNSET: Self = Self(None, PhantomData);

    #[inline]
    pub fn new(value: V) -> Self {
        Self(Some(value), PhantomData)
    }

    #[inline]
    pub fn attr(self, ir: &Ir) -> Option<Attr>
    where
        V: IntoAttr<S>,
    {
        make(ir, self.0?)
    }
}

/// An attribute of the sort `S` that is given as a `V` or an `Option<V>`.
pub struct OptionalExact<V, S = V>(Option<V>, PhantomData<S>);

impl<V, S> OptionalExact<V, S> {
    pub const UNSET: Self = Self(None, PhantomData);

    #[inline]
    pub fn new(value: impl Into<Option<V>>) -> Self {
        Self(value.into(), PhantomData)
    }

    #[inline]
    pub fn attr(self, ir: &Ir) -> Option<Attr>
    where
        V: IntoAttr<S>,
    {
        make(ir, self.0?)
    }
}

/// An attribute of the sort `S` that may be given as any of several types.
pub struct Converted<S>(Option<Pending>, PhantomData<S>);

impl<S> Converted<S> {
    pub const UNSET: Self = Self(None, PhantomData);

    #[inline]
    pub fn new(value: impl IntoAttr<S>) -> Self {
        Self(defer(value), PhantomData)
    }

    #[inline]
    pub fn attr(self, ir: &Ir) -> Option<Attr> {
        resolve(ir, self.0)
    }
}

/// The same for one that may also be given as an `Option`.
pub struct OptionalConverted<S>(Option<Pending>, PhantomData<S>);

impl<S> OptionalConverted<S> {
    pub const UNSET: Self = Self(None, PhantomData);

    #[inline]
    pub fn new(value: impl IntoOptionalAttr<S>) -> Self {
        Self(defer_optional(value), PhantomData)
    }

    #[inline]
    pub fn attr(self, ir: &Ir) -> Option<Attr> {
        resolve(ir, self.0)
    }
}

/// The type of a single result. Those of any results are inferred while they are unset.
pub struct ResultType(Option<Type>);

impl ResultType {
    pub const UNSET: Self = Self(None);

    #[inline]
    pub fn new(ty: impl Into<Type>) -> Self {
        Self(Some(ty.into()))
    }

    #[inline]
    pub fn types(&self) -> Option<&[Type]> {
        self.0.as_ref().map(slice::from_ref)
    }
}

/// The type of an optional result. Given as `None`, it says that there is no result.
pub struct OptionalType(Option<Option<Type>>);

impl OptionalType {
    pub const UNSET: Self = Self(None);

    #[inline]
    pub fn new(ty: impl IntoOptionalAttr<Type>) -> Self {
        Self(Some(defer_optional(ty).and_then(Pending::into_type)))
    }

    #[inline]
    pub fn types(&self) -> Option<&[Type]> {
        self.0.as_ref().map(Option::as_slice)
    }
}

pub struct ResultTypes(Option<List<Type>>);

impl ResultTypes {
    pub const UNSET: Self = Self(None);

    #[inline]
    pub fn new(types: impl IntoIterator<Item = Type>) -> Self {
        Self(Some(list(types)))
    }

    #[inline]
    pub fn types(&self) -> Option<&[Type]> {
        self.0.as_deref()
    }
}

pub struct Successor {
    pub block: Block,
}

impl Successor {
    #[inline]
    pub fn new(block: Block) -> Self {
        Self { block }
    }
}

pub struct Successors(Option<List<Block>>);

impl Successors {
    pub const UNSET: Self = Self(None);

    #[inline]
    pub fn new(blocks: impl IntoIterator<Item = Block>) -> Self {
        Self(Some(list(blocks)))
    }

    /// All the successors of an op whose single ones are `singles`.
    pub fn after(self, singles: &[Block]) -> List<Block> {
        list(singles.iter().copied().chain(self.0.into_iter().flatten()))
    }
}

/// The length of a list of regions.
pub struct RegionCount {
    pub count: usize,
}

impl RegionCount {
    pub const UNSET: Self = Self { count: 0 };

    #[inline]
    pub fn new(count: usize) -> Self {
        Self { count }
    }
}
