//! What an expression gives, and how one kind of thing stands for another.

use std::cmp::Ordering;
use std::fmt::Write;
use std::rc::Rc;

use opdef_tables::Sort;

use super::length::{MAX_LIST, visitable};
use crate::context::LinkedSort;
use crate::{Attr, AttrKind, Block, Ir, List, Name, Op, Region, Type, TypeKind, Value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Val {
    Absent,
    Bool(bool),
    Int(i64),
    /// A literal, as the bits of an `f64`.
    Float(u64),
    Text(Rc<str>),
    Type(Type),
    /// Any attribute but a type.
    Attr(Attr),
    Value(Value),
    Op(Op),
    Block(Block),
    Region(Region),
    List(Rc<[Val]>),
}

impl Val {
    pub(crate) fn list<T: Into<Val>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    #[inline]
    pub(crate) fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    /// Whether lists are nested in this so deeply that only endless recursion would do it. Dropping them recurses.
    #[inline]
    pub(super) fn is_too_nested(&self) -> bool {
        fn exceeds(value: &Val, depth: usize) -> bool {
            matches!(value, Val::List(items) if depth == 0 || items.iter().any(|item| exceeds(item, depth - 1)))
        }
        exceeds(self, 128)
    }

    #[inline]
    pub(crate) fn is_true(&self, ir: &Ir) -> bool {
        match self {
            Self::Absent => false,
            Self::Bool(value) => *value,
            Self::Attr(attr) => attr
                .as_bool()
                .unwrap_or_else(|| self.list_len(ir) != Some(0)),
            Self::List(items) => !items.is_empty(),
            _ => true,
        }
    }

    #[inline]
    pub(crate) fn to_int(&self, ir: &Ir) -> Option<i64> {
        match *self {
            Self::Int(value) => Some(value),
            Self::Bool(value) => Some(value.into()),
            Self::Attr(Attr::UNIT) => Some(1),
            Self::Attr(attr) => ir.context().integer_value(attr),
            _ => None,
        }
    }

    /// The order of two numbers. A literal is first rounded to the type of a float attribute on the other side.
    #[inline]
    pub(super) fn compare(&self, ir: &Ir, other: &Val) -> Option<Ordering> {
        match self.to_int(ir).zip(other.to_int(ir)) {
            Some((a, b)) => Some(a.cmp(&b)),
            None => self
                .to_float_beside(ir, other)?
                .partial_cmp(&other.to_float_beside(ir, self)?),
        }
    }

    fn to_float_beside(&self, ir: &Ir, other: &Val) -> Option<f64> {
        let context = ir.context();
        let value = self.to_float(ir)?;
        match (self, other) {
            (Self::Float(_), &Self::Attr(attr))
                if let AttrKind::Float { ty, .. } = context.attr_kind(attr) =>
            {
                context
                    .float_value(context.float_attr(ty, value).ok()?)
                    .filter(|it| it.is_finite())
                    .or(Some(value))
            }
            _ => Some(value),
        }
    }

    fn to_float(&self, ir: &Ir) -> Option<f64> {
        match *self {
            Self::Float(bits) => Some(f64::from_bits(bits)),
            Self::Attr(attr) if let Some(value) = ir.context().float_value(attr) => Some(value),
            _ => self.to_int(ir).map(|value| value as f64),
        }
    }

    /// A type, or the type of a value.
    #[inline]
    pub(crate) fn to_type(&self, ir: &Ir) -> Option<Type> {
        match *self {
            Self::Type(ty) => Some(ty),
            Self::Value(value) => Some(ir.type_of(value)),
            _ => None,
        }
    }

    /// The types in a list, at any depth.
    pub(crate) fn to_types(&self, ir: &Ir) -> Option<List<Type>> {
        if let Some(ty) = self.to_type(ir) {
            return Some(List::from_iter([ty]));
        } else if !self.is_absent() {
            self.list_len(ir)?;
        }
        let mut types = List::new();
        for item in self.items(ir).iter() {
            match item.to_type(ir) {
                Some(ty) => types.push(ty),
                None => types.extend(
                    item.list_len(ir)
                        .and_then(|_| crate::stack::recurse(|| item.to_types(ir)))?,
                ),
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
        match self {
            Self::Text(text) => Some(ir.context().name(&**text)),
            Self::Attr(attr) => match ir.context().attr_kind(*attr) {
                AttrKind::String(name)
                | AttrKind::Symbol(name)
                | AttrKind::TypedString { text: name, .. } => Some(name),
                _ => None,
            },
            _ => None,
        }
    }

    /// The length, if this is a list or acts as one.
    #[inline]
    pub(crate) fn list_len(&self, ir: &Ir) -> Option<usize> {
        match self {
            Self::List(items) => Some(items.len()),
            Self::Attr(attr) => match ir.context().attr_kind(*attr) {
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
            Some(count) => usize::try_from(count).unwrap_or(0).min(MAX_LIST),
            None => self.list_len(ir).unwrap_or(usize::from(!self.is_absent())),
        }
    }

    /// The entry of a list at `index`, which is less than its length.
    pub(super) fn item(&self, ir: &Ir, index: usize) -> Val {
        match self {
            Self::List(items) => items[index].clone(),
            Self::Attr(attr) => match ir.context().attr_kind(*attr) {
                AttrKind::Array(elements) => elements[index].into(),
                _ => ir.context().element_at(*attr, index).into(),
            },
            _ => Self::Absent,
        }
    }

    /// The entries of a list. Something absent has none, and any other thing is its own only entry.
    pub(crate) fn items(&self, ir: &Ir) -> Rc<[Val]> {
        match (self, self.list_len(ir)) {
            (Self::List(items), _) => Rc::clone(items),
            (Self::Absent, _) => Rc::default(),
            (_, Some(len)) => (0..visitable(len))
                .map(|index| self.item(ir, index))
                .collect(),
            (_, None) => Rc::new([self.clone()]),
        }
    }

    #[inline]
    pub(crate) fn equals(&self, ir: &Ir, other: &Val) -> bool {
        match (self, other) {
            (Self::Type(a), Self::Type(b)) => a == b,
            _ => self == other || self.acts_like(ir, other),
        }
    }

    fn acts_like(&self, ir: &Ir, other: &Val) -> bool {
        if let (Self::Absent, rest) | (rest, Self::Absent) = (self, other) {
            matches!(rest, Self::Bool(false)) || *rest == Self::Attr(Attr::bool(false))
        } else if let (Some(a), Some(b)) = (self.to_int(ir), other.to_int(ir)) {
            a == b
        } else if matches!(
            (self, other),
            (Self::Float(_) | Self::Int(_), _) | (_, Self::Float(_) | Self::Int(_))
        ) {
            self.compare(ir, other).is_some_and(Ordering::is_eq)
        } else if let (Some(a), Some(b)) = (self.list_len(ir), other.list_len(ir)) {
            let same = |index| {
                crate::stack::recurse(|| self.item(ir, index).equals(ir, &other.item(ir, index)))
            };
            a == b && (0..visitable(a)).all(same)
        } else {
            self.to_bytes(ir)
                .is_some_and(|bytes| Some(bytes) == other.to_bytes(ir))
        }
    }

    /// This as an attribute of `sort`. A unit that is false is `None`.
    pub(crate) fn to_attr(&self, ir: &Ir, sort: &LinkedSort) -> Option<Attr> {
        let context = ir.context();
        match (self, sort) {
            (Self::Absent, _) => None,
            (&Self::Attr(attr), _) if sort.admits(context, attr) => Some(attr),
            (_, LinkedSort::Plain(Sort::Unit)) => self.is_true(ir).then_some(Attr::UNIT),
            (_, &(LinkedSort::Number(ty) | LinkedSort::Enum(ty, _))) => self.to_number(ir, ty),
            (_, &LinkedSort::Array(ty)) => {
                let entry = LinkedSort::Number(ty);
                let size = context.array_format(ty).ok()?.size();
                let mut bytes = smallvec::SmallVec::<[u8; 64]>::new();
                for item in self.items(ir).iter() {
                    let bits = match context.attr_kind(item.to_attr(ir, &entry)?) {
                        AttrKind::Integer { value, .. } => value as u128,
                        AttrKind::Float { bits, .. } => bits,
                        _ => return None,
                    };
                    bytes.extend(bits.to_le_bytes().into_iter().take(size));
                }
                Some(context.intern_attr(AttrKind::DenseArray {
                    element: ty,
                    bytes: &bytes,
                }))
            }
            (_, LinkedSort::List(element)) => self.to_array(ir, element),
            (_, &LinkedSort::Attribute(def)) => {
                let [param] = &context.attr_info(def).linked(ir).params[..] else {
                    return None;
                };
                ir.make_dialect_attr(
                    def,
                    &[self.to_attr(ir, &param.sort)],
                    crate::ir::Checks::SortsOnly,
                )
                .ok()
            }
            (_, LinkedSort::Plain(Sort::String | Sort::SymbolName)) => {
                self.to_name(ir).map(Attr::string)
            }
            (_, LinkedSort::Plain(Sort::Symbol | Sort::SymbolPath)) => {
                self.to_name(ir).map(Attr::symbol)
            }
            (_, LinkedSort::Plain(Sort::Float)) => self.to_number(ir, Type::F64),
            (_, LinkedSort::Plain(_)) => {
                let attr = match self {
                    Self::Bool(value) => Some(Attr::bool(*value)),
                    Self::Int(_) => self.to_number(ir, Type::I64),
                    Self::Float(_) => self.to_number(ir, Type::F64),
                    Self::Text(text) => Some(context.string_attr(&**text)),
                    Self::List(_) => self.to_array(ir, &LinkedSort::Plain(Sort::Any)),
                    _ => self.to_type(ir).map(Attr::from),
                };
                attr.filter(|&attr| sort.admits(context, attr))
            }
        }
    }

    fn to_number(&self, ir: &Ir, ty: Type) -> Option<Attr> {
        match ir.context().type_kind(ty) {
            TypeKind::Float(_) => ir.context().float_attr(ty, self.to_float(ir)?).ok(),
            _ => ir.context().integer_attr(ty, self.to_int(ir)?).ok(),
        }
    }

    fn to_array(&self, ir: &Ir, element: &LinkedSort) -> Option<Attr> {
        let elements: Option<List<Attr>> = self
            .items(ir)
            .iter()
            .map(|item| item.to_attr(ir, element))
            .collect();
        Some(ir.context().array_attr(&elements?))
    }

    pub(crate) fn to_text(&self, ir: &Ir) -> Option<String> {
        let mut text = String::new();
        self.write(ir, &mut text);
        (!self.is_absent()).then_some(text)
    }

    /// Appends what `{self}` stands for in a string.
    pub(crate) fn write(&self, ir: &Ir, out: &mut String) {
        let context = ir.context();
        _ = match *self {
            Self::Absent => write!(out, "nothing"),
            Self::Bool(value) => write!(out, "{value}"),
            Self::Int(value) => write!(out, "{value}"),
            Self::Float(bits) => write!(out, "{:?}", f64::from_bits(bits)),
            Self::Text(ref text) => out.write_str(text),
            Self::Type(ty) => write!(out, "{}", ir.display(ty)),
            Self::Attr(attr) => match context.attr_kind(attr) {
                AttrKind::Integer { value, ty } if ty != Type::I1 => write!(out, "{value}"),
                AttrKind::WideInteger { .. } => out.write_str(
                    ir.display(attr)
                        .to_string()
                        .split(' ')
                        .next()
                        .unwrap_or_default(),
                ),
                AttrKind::String(text) => out.write_str(context.text(text)),
                _ => write!(out, "{}", ir.display(attr)),
            },
            Self::Value(value) => write!(out, "a value of type {}", ir.display(ir.type_of(value))),
            Self::Op(op) => out.write_str(ir.op_name(op)),
            Self::Block(_) => write!(out, "a block"),
            Self::Region(_) => write!(out, "a region"),
            Self::List(ref items) => {
                let items: Vec<String> = items
                    .iter()
                    .map(|item| item.to_text(ir).unwrap_or("nothing".into()))
                    .collect();
                write!(out, "[{}]", items.join(", "))
            }
        };
    }
}

macro_rules! conversions {
    ($($from:ty => $variant:ident,)*) => {$(
        impl From<$from> for Val {
            #[inline]
            fn from(value: $from) -> Self {
                Self::$variant(value)
            }
        }
    )*};
}

conversions! {
    bool => Bool,
    i64 => Int,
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

impl From<usize> for Val {
    #[inline]
    fn from(count: usize) -> Self {
        i64::try_from(count).ok().into()
    }
}

impl<T: Into<Val>> From<Option<T>> for Val {
    #[inline]
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Absent, Into::into)
    }
}
