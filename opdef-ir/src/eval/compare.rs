//! Equality and order, in which an attribute acts as what it holds.

use std::cmp::Ordering;
use std::rc::Rc;

use super::Val;
use super::arithmetic::Number;
use super::limits::visitable;
use crate::ir::Ir;
use crate::values::number::{Float, Int};
use crate::values::{Attr, FloatKind};

/// A form of a value in which those that are equal are identical, for use in a hash set.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Key {
    Integer(Int),
    /// One that is no integer, as an `f128`, which holds all the other formats.
    Float(Float),
    Bytes(Rc<[u8]>),
    List(Vec<Key>),
    Other(Val),
}

impl Val {
    /// The order of two numbers.
    #[inline]
    pub(super) fn compare(&self, ir: &Ir, other: &Val) -> Option<Ordering> {
        if let (Some(left), Some(right)) = (self.small_integer(), other.small_integer()) {
            return Some(left.cmp(&right));
        }
        self.to_number(ir)?.compare(&other.to_number(ir)?)
    }

    /// The commonest numbers, which need neither the context nor an [`Int`].
    #[inline]
    fn small_integer(&self) -> Option<i64> {
        match self {
            Self::Int(value) => value.to_i64(),
            Self::Attr(attr) => attr.as_small_number(),
            _ => None,
        }
    }

    /// `==`. An attribute equals itself, even one that holds NaN.
    #[inline]
    pub fn equals(&self, ir: &Ir, other: &Val) -> bool {
        match (self, other) {
            (Self::Type(left), Self::Type(right)) => left == right,
            (Self::Value(value), Self::Held(held)) | (Self::Held(held), Self::Value(value)) => {
                *value == held.value
            }
            (Self::Held(_), _) | (_, Self::Held(_)) => self.content().equals(ir, other.content()),
            (Self::Float(_), _) => self.holds_same(ir, other),
            _ if let (Some(left), Some(right)) = (self.small_integer(), other.small_integer()) => {
                left == right
            }
            _ => self == other || self.holds_same(ir, other),
        }
    }

    pub(super) fn key(&self, ir: &Ir) -> Key {
        if let Some(number) = self.to_number(ir) {
            return match number {
                Number::Int(value) => Key::Integer(value),
                _ => float_key(number.rounded(FloatKind::F128)),
            };
        }
        if let Some(bytes) = self.to_bytes(ir) {
            return Key::Bytes(bytes.into());
        }
        if self.list_len(ir).is_some() {
            let items = self.items(ir);
            return Key::List(
                items
                    .iter()
                    .map(|item| crate::stack::recurse(|| item.key(ir)))
                    .collect(),
            );
        }
        Key::Other(self.clone())
    }

    fn holds_same(&self, ir: &Ir, other: &Val) -> bool {
        if let (Self::Absent, rest) | (rest, Self::Absent) = (self, other) {
            return matches!(rest, Self::Bool(false)) || *rest == Self::Attr(Attr::bool(false));
        }
        if let Some(number) = self.to_number(ir) {
            let order = other.to_number(ir).and_then(|other| number.compare(&other));
            return order == Some(Ordering::Equal);
        }
        if let Some(len) = self.list_len(ir) {
            let is_same_at = |index| {
                crate::stack::recurse(|| self.item(ir, index).equals(ir, &other.item(ir, index)))
            };
            return other.list_len(ir) == Some(len) && (0..visitable(len)).all(is_same_at);
        }
        self.to_bytes(ir)
            .is_some_and(|bytes| Some(bytes) == other.to_bytes(ir))
    }
}

fn float_key(value: Float) -> Key {
    match value.to_int() {
        Some(whole) if value.compare_int(&whole) == Some(Ordering::Equal) => Key::Integer(whole),
        _ => Key::Float(value),
    }
}
