//! The typed half of generated accessors and builders: between a slot or a parameter, and its Rust
//! value.

use super::generated::{self, set_checked_slot, set_slot, slot_or_default};
use super::sort::Sort;
use super::{IntoAttr, IntoOptionalAttr, Pending};
use crate::context::Context;
use crate::error::Result;
use crate::ir::{Ir, List, Op, Side, Value};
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

pub fn lists(lists: impl IntoIterator<Item: IntoIterator<Item = Value>>) -> Vec<List<Value>> {
    lists.into_iter().map(list).collect()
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

/// What a setter of operands returns: a `Result` if it can fail, and otherwise nothing.
pub trait Outcome {
    fn of(edit: Result<()>) -> Self;
}

impl Outcome for () {
    #[inline]
    fn of(edit: Result<()>) {
        infallible(edit);
    }
}

impl Outcome for Result<()> {
    #[inline]
    fn of(edit: Result<()>) -> Self {
        edit
    }
}

// Each of the following is the whole body of one kind of accessor. Those of attributes are always
// inlined, so that the slot is a constant in them.

#[inline(always)]
#[track_caller]
pub fn get_attr<S: Sort>(ir: &Ir, op: Op, slot: usize) -> S::Value {
    read::<S>(ir, ir.slot(op, slot))
}

#[inline(always)]
#[track_caller]
pub fn get_or_default<S: Sort>(ir: &Ir, op: Op, slot: usize) -> S::Value {
    read::<S>(ir, slot_or_default(ir, op, slot))
}

#[inline(always)]
#[track_caller]
pub fn get_optional<S: Sort>(ir: &Ir, op: Op, slot: usize) -> Option<S::Value> {
    read_optional::<S>(ir, ir.slot(op, slot))
}

#[inline(always)]
#[track_caller]
pub fn get_flag<S: Sort<Value = ()>>(ir: &Ir, op: Op, slot: usize) -> bool {
    ir.slot(op, slot).is_some()
}

#[inline(always)]
#[track_caller]
pub fn required_slot(ir: &Ir, op: Op, slot: usize) -> Attr {
    required(ir.slot(op, slot))
}

#[inline(always)]
#[track_caller]
pub fn set_attr<S>(ir: &mut Ir, op: Op, slot: usize, value: impl IntoAttr<S>) {
    set_slot(ir, op, slot, make(ir, value));
}

#[inline(always)]
#[track_caller]
pub fn set_option<S: Sort>(ir: &mut Ir, op: Op, slot: usize, value: impl Into<Option<S::Value>>) {
    set_optional::<S>(ir, op, slot, value.into());
}

#[inline(always)]
#[track_caller]
pub fn set_optional<S>(ir: &mut Ir, op: Op, slot: usize, value: impl IntoOptionalAttr<S>) {
    set_slot(ir, op, slot, make_optional(ir, value));
}

#[inline(always)]
#[track_caller]
pub fn set_flag<S: Sort<Value = ()>>(ir: &mut Ir, op: Op, slot: usize, is_set: bool) {
    set_slot(ir, op, slot, unit(is_set));
}

#[inline(always)]
#[track_caller]
pub fn clear_slot(ir: &mut Ir, op: Op, slot: usize) {
    set_slot(ir, op, slot, None);
}

#[inline(always)]
#[track_caller]
pub fn store<S: Sort>(ir: &mut Ir, op: Op, slot: usize, value: impl Into<Attr>) -> Result<()> {
    set_checked_slot::<S>(ir, op, slot, Some(value.into()))
}

#[inline(always)]
#[track_caller]
pub fn store_optional<S: Sort>(
    ir: &mut Ir,
    op: Op,
    slot: usize,
    value: impl IntoOptionalAttr<Attr>,
) -> Result<()> {
    set_checked_slot::<S>(ir, op, slot, make_optional(ir, value))
}

#[inline]
#[track_caller]
pub fn fixed_operand(ir: &Ir, op: Op, index: usize) -> Value {
    ir.operand(op, index)
}

#[inline]
#[track_caller]
pub fn fixed_result(ir: &Ir, op: Op, index: usize) -> Value {
    ir.result(op, index)
}

#[inline]
#[track_caller]
pub fn one_value(ir: &Ir, op: Op, side: Side, group: usize) -> Value {
    required(generated::optional_value(ir, op, side, group))
}

#[inline]
#[track_caller]
pub fn set_fixed_operand(ir: &mut Ir, op: Op, index: usize, value: Value) {
    ir.set_operand(op, index, value);
}

#[inline]
#[track_caller]
pub fn set_one_operand(ir: &mut Ir, op: Op, group: usize, value: Value) {
    infallible(ir.set_group(op, group, &[value]));
}

#[inline]
#[track_caller]
pub fn set_optional_operand<R: Outcome>(
    ir: &mut Ir,
    op: Op,
    group: usize,
    value: impl Into<Option<Value>>,
) -> R {
    R::of(ir.set_group(op, group, value.into().as_slice()))
}

#[inline]
#[track_caller]
pub fn remove_operand<R: Outcome>(ir: &mut Ir, op: Op, group: usize) -> R {
    R::of(ir.set_group(op, group, &[]))
}

#[inline]
#[track_caller]
pub fn set_operands<R: Outcome>(
    ir: &mut Ir,
    op: Op,
    group: usize,
    values: impl IntoIterator<Item = Value>,
) -> R {
    R::of(ir.set_group(op, group, &list(values)))
}

#[inline]
#[track_caller]
pub fn push_operand<R: Outcome>(ir: &mut Ir, op: Op, group: usize, value: Value) -> R {
    R::of(generated::push_value(ir, op, group, value))
}

#[inline]
#[track_caller]
pub fn set_operand_lists<R: Outcome>(
    ir: &mut Ir,
    op: Op,
    group: usize,
    values: impl IntoIterator<Item: IntoIterator<Item = Value>>,
) -> R {
    R::of(ir.set_nested_group(op, group, &lists(values)))
}

#[inline]
#[track_caller]
pub fn push_operand_list<R: Outcome>(
    ir: &mut Ir,
    op: Op,
    group: usize,
    values: impl IntoIterator<Item = Value>,
) -> R {
    R::of(ir.push_nested_list(op, group, &list(values)))
}
