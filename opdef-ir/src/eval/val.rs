//! What an expression gives, and how one kind of thing stands for another.

use std::fmt::Write;
use std::rc::Rc;

use super::Held;
use super::limits::{MAX_LIST, visitable};
use crate::ir::{Block, Ir, List, Op, Region, Value};
use crate::values::number::{Float, Int};
use crate::values::{Attr, AttrKind, Name, Type};

/// Lists may nest this deep in the argument of a call. Only endless recursion would go deeper, and
/// dropping a list recurses.
const MAX_LIST_DEPTH: usize = 128;

/// The value of an expression. `==` tells whether two are identical, and not whether the language
/// takes them to be equal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum Val {
    Absent,
    Bool(bool),
    Int(Int),
    /// A literal with a point or an exponent, which has no format until it meets a float.
    Decimal(&'static str),
    /// Boxed, since a float is larger than the other variants and far rarer.
    Float(Rc<Float>),
    Text(Rc<str>),
    Type(Type),
    /// Any attribute but a type.
    Attr(Attr),
    Value(Value),
    Op(Op),
    Block(Block),
    Region(Region),
    List(Rc<[Val]>),
    Held(Rc<Held>),
}

impl Val {
    pub fn list<T: Into<Val>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    #[inline]
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    #[inline]
    pub(super) fn is_too_nested(&self) -> bool {
        self.nests_deeper_than(MAX_LIST_DEPTH)
    }

    fn nests_deeper_than(&self, depth: usize) -> bool {
        let Self::List(items) = self else {
            return false;
        };
        depth == 0 || items.iter().any(|item| item.nests_deeper_than(depth - 1))
    }

    #[inline]
    pub fn is_true(&self, ir: &Ir) -> bool {
        match self {
            Self::Absent => false,
            Self::Bool(value) => *value,
            Self::Attr(attr) => attr
                .as_bool()
                .unwrap_or_else(|| self.list_len(ir) != Some(0)),
            Self::List(items) => !items.is_empty(),
            Self::Held(held) => held.content.is_true(ir),
            _ => true,
        }
    }

    /// An integer, a boolean, a unit or an enum's case, as a number.
    #[inline]
    pub fn to_int(&self, ir: &Ir) -> Option<Int> {
        match *self {
            Self::Int(ref value) => Some(value.clone()),
            Self::Bool(value) => Some(value.into()),
            Self::Held(ref held) => held.content.to_int(ir),
            Self::Attr(Attr::UNIT) => Some(Int::ONE),
            Self::Attr(attr) => match ir.context().attr_kind(attr) {
                AttrKind::Integer { value, .. } | AttrKind::Enum { value, .. } => {
                    Some(value.into())
                }
                AttrKind::WideInteger { .. } => ir.context().exact_integer(attr),
                // An enum too wide for `AttrKind::Enum` is a parameter like any other.
                AttrKind::Dialect { .. } => ir.context().integer_value(attr).map(Int::from),
                _ => None,
            },
            _ => None,
        }
    }

    /// The number, if it fits.
    #[inline]
    pub(crate) fn to_i64(&self, ir: &Ir) -> Option<i64> {
        self.to_int(ir)?.to_i64()
    }

    /// A float that has a format.
    pub(crate) fn to_float(&self, ir: &Ir) -> Option<Float> {
        match self.content() {
            Self::Float(value) => Some(**value),
            Self::Attr(attr) => ir.context().exact_float(*attr),
            _ => None,
        }
    }

    /// A type, or the type of a value.
    #[inline]
    pub fn to_type(&self, ir: &Ir) -> Option<Type> {
        match *self {
            Self::Type(ty) => Some(ty),
            Self::Value(value) => Some(ir.type_of(value)),
            Self::Held(ref held) => Some(ir.type_of(held.value)),
            _ => None,
        }
    }

    /// The types in a list, at any depth.
    pub fn to_types(&self, ir: &Ir) -> Option<List<Type>> {
        if let Some(ty) = self.to_type(ir) {
            return Some(List::from_iter([ty]));
        }
        if !self.is_absent() {
            self.list_len(ir)?;
        }
        let mut types = List::new();
        for item in self.items(ir).iter() {
            if let Some(ty) = item.to_type(ir) {
                types.push(ty);
            } else {
                item.list_len(ir)?;
                types.extend(crate::stack::recurse(|| item.to_types(ir))?);
            }
        }
        Some(types)
    }

    /// The bytes of a string, or of a symbol's name.
    pub(crate) fn to_bytes<'a>(&'a self, ir: &'a Ir) -> Option<&'a [u8]> {
        match self {
            Self::Text(text) => Some(text.as_bytes()),
            _ => self.to_name(ir).map(|name| ir.context().bytes(name)),
        }
    }

    pub(crate) fn to_name(&self, ir: &Ir) -> Option<Name> {
        if let Self::Text(text) = self {
            return Some(ir.context().name(&**text));
        }
        match self.attr_kind(ir)? {
            AttrKind::String(name)
            | AttrKind::Symbol(name)
            | AttrKind::TypedString { text: name, .. } => Some(name),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn attr_kind<'a>(&self, ir: &'a Ir) -> Option<AttrKind<'a>> {
        match *self.content() {
            Self::Attr(attr) => Some(ir.context().attr_kind(attr)),
            _ => None,
        }
    }

    /// The length, if this is a list or acts as one.
    #[inline]
    pub(crate) fn list_len(&self, ir: &Ir) -> Option<usize> {
        match self.content() {
            Self::List(items) => Some(items.len()),
            Self::Attr(attr) if attr.may_have_parts() => match ir.context().attr_kind(*attr) {
                AttrKind::Array(elements) => Some(elements.len()),
                AttrKind::Unit
                | AttrKind::Integer { .. }
                | AttrKind::Enum { .. }
                | AttrKind::Dialect { .. } => None,
                _ => ir.context().element_count(*attr),
            },
            _ => None,
        }
    }

    /// How many things this stands for: a number's value, or the length of [`Self::items`].
    pub(crate) fn count(&self, ir: &Ir) -> usize {
        match self.to_int(ir) {
            Some(count) if count.is_negative() => 0,
            Some(count) => count
                .to_usize()
                .map_or(MAX_LIST, |count| count.min(MAX_LIST)),
            None => self.list_len(ir).unwrap_or(usize::from(!self.is_absent())),
        }
    }

    /// The entry of a list at `index`, which is less than its length.
    pub(super) fn item(&self, ir: &Ir, index: usize) -> Val {
        match self.content() {
            Self::List(items) => items[index].clone(),
            Self::Attr(attr) => match ir.context().attr_kind(*attr) {
                AttrKind::Array(elements) => elements[index].into(),
                _ => ir.context().element_at(*attr, index).into(),
            },
            _ => Self::Absent,
        }
    }

    /// The entries of a list. Something absent has none, and any other thing is its own only entry.
    pub fn items(&self, ir: &Ir) -> Rc<[Val]> {
        match (self, self.list_len(ir)) {
            (Self::List(items), _) if visitable(items.len()) > 0 => Rc::clone(items),
            (Self::List(_) | Self::Absent, _) => Rc::default(),
            (_, Some(len)) => (0..visitable(len))
                .map(|index| self.item(ir, index))
                .collect(),
            (_, None) => Rc::new([self.clone()]),
        }
    }

    pub fn to_text(&self, ir: &Ir) -> Option<String> {
        let mut text = String::new();
        self.write(ir, &mut text);
        (!self.is_absent()).then_some(text)
    }

    /// Appends what `{self}` stands for in a string.
    pub(crate) fn write(&self, ir: &Ir, out: &mut String) {
        let context = ir.context();
        let written = match *self {
            Self::Absent => write!(out, "nothing"),
            Self::Bool(value) => write!(out, "{value}"),
            Self::Int(ref value) => write!(out, "{value}"),
            Self::Decimal(digits) => out.write_str(digits),
            Self::Float(ref value) => write!(out, "{value}"),
            Self::Text(ref text) => out.write_str(text),
            Self::Type(ty) => write!(out, "{}", ir.display(ty)),
            Self::Attr(attr) => match context.attr_kind(attr) {
                AttrKind::Integer { value, ty } if ty != Type::I1 => write!(out, "{value}"),
                AttrKind::WideInteger { .. } if let Some(value) = self.to_int(ir) => {
                    write!(out, "{value}")
                }
                AttrKind::String(text) => out.write_str(context.text(text)),
                _ => write!(out, "{}", ir.display(attr)),
            },
            Self::Value(value) => write!(out, "a value of type {}", ir.display(ir.type_of(value))),
            Self::Op(op) => out.write_str(ir.op_name(op)),
            Self::Held(ref held) => return held.content.write(ir, out),
            Self::Block(_) => write!(out, "a block"),
            Self::Region(_) => write!(out, "a region"),
            Self::List(ref items) => {
                out.push('[');
                for (index, item) in items.iter().enumerate() {
                    out.push_str(if index == 0 { "" } else { ", " });
                    item.write(ir, out);
                }
                write!(out, "]")
            }
        };
        debug_assert!(written.is_ok(), "a string takes any text");
    }
}

macro_rules! conversions {
    ($($from:ty => $variant:ident,)*) => {$(
        impl From<$from> for Val {
            #[inline]
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions! {
    bool => Bool,
    i64 => Int,
    usize => Int,
    Int => Int,
    Float => Float,
    String => Text,
    Type => Type,
    Value => Value,
    Op => Op,
    Block => Block,
    Region => Region,
}

impl From<Attr> for Val {
    #[inline]
    fn from(attr: Attr) -> Self {
        attr.as_type().map_or(Self::Attr(attr), Self::Type)
    }
}

impl<T: Into<Val>> From<Option<T>> for Val {
    #[inline]
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Into::into)
    }
}
