//! A value together with what it holds: an operand in a meaning, or a `const` in a rule.

use super::Val;
use crate::ir::{Ir, Value};
use crate::values::number::Int;
use crate::values::{Datum, IndexWidth, Signedness, Type, TypeKind};

/// It acts as its content, and as its value where a value or a type is wanted.
#[derive(Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Held {
    pub value: Value,
    /// For an op on vectors or tensors, one element.
    pub datum: Datum,
    pub(super) content: Val,
    pub(super) index: IndexWidth,
}

impl Val {
    /// `value`, which holds `datum`, or has it as an element.
    pub fn held(ir: &Ir, value: Value, datum: Datum, index: IndexWidth) -> Self {
        let content = content(ir, value, &datum, index);
        Self::Held(
            Held {
                value,
                datum,
                content,
                index,
            }
            .into(),
        )
    }

    /// What it holds, if it is a value that holds something, and otherwise itself.
    #[inline]
    pub(super) fn content(&self) -> &Self {
        match self {
            Self::Held(held) => &held.content,
            _ => self,
        }
    }

    /// The value that it is, with its content or without.
    #[inline]
    pub fn to_value(&self) -> Option<Value> {
        match self {
            Self::Value(value) => Some(*value),
            Self::Held(held) => Some(held.value),
            _ => None,
        }
    }

    /// What a value of type `ty` holds, if this is said to be it. An integer wraps and a float is
    /// rounded. One number stands for all the elements of a vector or a tensor.
    pub fn to_datum(&self, ir: &Ir, ty: Type, index: IndexWidth) -> Option<Datum> {
        let context = ir.context();
        let parts = |part: Type| {
            let items = self.items(ir);
            let data = items.iter().map(|item| item.to_datum(ir, part, index));
            data.collect::<Option<_>>().map(Datum::List)
        };
        let is_list = self.list_len(ir).is_some();
        match (self, context.type_kind(ty)) {
            (Self::Absent, _) => None,
            (Self::Held(held), _) if matches!(held.datum, Datum::Poison | Datum::Object(_)) => {
                Some(held.datum.clone())
            }
            (_, TypeKind::Integer { width, .. }) => Some(Datum::integer(&self.to_int(ir)?, width)),
            (_, TypeKind::Index) => Some(Datum::integer(&self.to_int(ir)?, index.bits())),
            (_, TypeKind::Float(kind)) => Some(Datum::Float(self.to_number(ir)?.rounded(kind))),
            (_, TypeKind::Complex(part)) if self.list_len(ir) == Some(2) => parts(part),
            (&Self::Attr(attr), TypeKind::Vector { .. } | TypeKind::Tensor { .. })
                if context.element_count(attr).is_some() =>
            {
                Datum::from_attr(context, attr, ty, index)
            }
            (_, TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. }) => {
                match self.to_datum(ir, element, index) {
                    Some(Datum::Poison) => Some(Datum::Poison),
                    Some(each) => Some(Datum::Splat(each.into())),
                    None if is_list => parts(element),
                    None => None,
                }
            }
            (Self::Held(held), _) if scalar_type(ir, ir.type_of(held.value)) == ty => {
                Some(held.datum.clone())
            }
            (_, TypeKind::Dialect { .. } | TypeKind::Opaque { .. }) => {
                self.to_any_attr(ir).map(Datum::Attr)
            }
            _ => None,
        }
    }
}

/// An integer reads as an attribute of its type would.
fn content(ir: &Ir, value: Value, datum: &Datum, index: IndexWidth) -> Val {
    let held = |datum: &Datum| Val::held(ir, value, datum.clone(), index);
    match datum {
        Datum::Poison | Datum::Object(_) => Val::Absent,
        Datum::Integer { signed, width: 1 } => Val::Bool(!signed.is_zero()),
        Datum::Integer { signed, width } => {
            match ir.context().type_kind(scalar_type(ir, ir.type_of(value))) {
                TypeKind::Integer {
                    signedness: Signedness::Unsigned,
                    ..
                } => Val::Int(signed.wrap_unsigned(*width)),
                _ => Val::Int(signed.clone()),
            }
        }
        Datum::Float(number) => Val::from(*number),
        Datum::List(parts) => Val::list(parts.iter().map(held)),
        Datum::Splat(element) => {
            let shape = ir.context().static_shape(ir.type_of(value));
            let count = shape
                .ok()
                .map(|shape| super::limits::visitable(shape.count));
            count
                .map(|count| Val::list(std::iter::repeat_n(held(element), count)))
                .into()
        }
        Datum::Attr(attr) => Val::from(*attr),
    }
}

/// The type of the elements of a vector or a tensor, and otherwise `ty`.
#[doc(hidden)]
pub fn scalar_type(ir: &Ir, ty: Type) -> Type {
    match ir.context().type_kind(ty) {
        TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. } => element,
        _ => ty,
    }
}

/// The bits of an integer and how many there are, if it has a type.
pub(super) fn integer_bits(ir: &Ir, number: &Val) -> Option<(Int, u32)> {
    match number {
        Val::Held(held) => match &held.datum {
            Datum::Integer { signed, width } => Some((signed.clone(), *width)),
            _ => integer_bits(ir, &held.content),
        },
        Val::Attr(attr) => {
            let ty = ir.context().attr_type(*attr)?;
            Some((number.to_int(ir)?, width_of(ir, ty, IndexWidth::Wide)?))
        }
        _ => None,
    }
}

/// How many bits a number of this type has, or each element does.
pub(super) fn width_of(ir: &Ir, ty: Type, index: IndexWidth) -> Option<u32> {
    match ir.context().type_kind(scalar_type(ir, ty)) {
        TypeKind::Integer { width, .. } => Some(width),
        TypeKind::Index => Some(index.bits()),
        TypeKind::Float(kind) => Some(kind.width()),
        _ => None,
    }
}
