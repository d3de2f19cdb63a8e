//! The typed half of generated accessors and builders: between a slot or a parameter, and its Rust
//! value.

use super::sort::Sort;
use super::{IntoAttr, IntoOptionalAttr, Pending};
use crate::context::Context;
use crate::error::Result;
use crate::ir::{Ir, List, Value};
use crate::values::{Attr, Type};

/// The value of a field that cannot be absent.
#[inline]
pub fn read<S: Sort>(ir: &Ir, attr: Option<Attr>) -> S::Value {
    S::read(ir.context(), required(attr))
}

#[inline]
pub fn read_optional<S: Sort>(ir: &Ir, attr: Option<Attr>) -> Option<S::Value> {
    attr.map(|attr| S::read(ir.context(), attr))
}

#[inline]
pub fn required<T>(field: Option<T>) -> T {
    field.expect("nothing is made without its required fields")
}

#[inline]
pub fn make<S>(ir: &Ir, value: impl IntoAttr<S>) -> Option<Attr> {
    Some(value.into_attr(ir.context()))
}

#[inline]
pub fn make_optional<S>(ir: &Ir, value: impl IntoOptionalAttr<S>) -> Option<Attr> {
    make(ir, value.into_option()?)
}

#[inline]
pub fn unit(is_set: bool) -> Option<Attr> {
    is_set.then_some(Attr::UNIT)
}

#[inline]
pub fn defer<S>(value: impl IntoAttr<S>) -> Option<Pending> {
    Some(value.defer())
}

#[inline]
pub fn defer_optional<S>(value: impl IntoOptionalAttr<S>) -> Option<Pending> {
    defer(value.into_option()?)
}

#[inline]
pub fn resolve(ir: &Ir, pending: Option<Pending>) -> Option<Attr> {
    pending.map(|pending| pending.resolve(ir.context()))
}

#[inline]
pub fn list<T>(items: impl IntoIterator<Item = T>) -> List<T> {
    items.into_iter().collect()
}

pub fn type_list(types: impl IntoIterator<Item = Type>) -> Option<List<Type>> {
    Some(list(types))
}

pub fn optional_type(ty: impl IntoOptionalAttr<Type>) -> Option<List<Type>> {
    type_list(defer_optional(ty).and_then(Pending::into_type))
}

pub fn lists(lists: impl IntoIterator<Item: IntoIterator<Item = Value>>) -> Vec<List<Value>> {
    lists.into_iter().map(list).collect()
}

pub fn flatten(lists: &[List<Value>]) -> List<Value> {
    lists.iter().flatten().copied().collect()
}

/// The attribute that holds the lengths of `lists`. An optional one is absent while there are none.
pub fn lengths(context: &Context, lists: &[List<Value>], optional: bool) -> Option<Attr> {
    let lengths = lists.iter().map(|list| list.len() as i64);
    (!(optional && lists.is_empty())).then(|| context.dense_integers(Type::I32, lengths))
}

/// For the few functions that cannot return the error of a dialect that is not registered.
#[inline]
#[track_caller]
pub fn expect_registered<T>(found: Result<T>) -> T {
    match found {
        Ok(found) => found,
        Err(error) => panic!("{error}"),
    }
}

/// Unwraps the result of an edit that the op's definition always allows.
#[inline]
pub fn infallible(edit: Result<()>) {
    edit.expect("the group may have any length");
}
