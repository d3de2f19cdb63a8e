//! What a value holds when the program runs.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use super::number::{Float, Int};
use super::{Attr, AttrKind, Signedness, Type, TypeKind};
use crate::context::Context;

/// What a value holds when the program runs. `==` compares bits, so it tells `0.0` from `-0.0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Datum {
    /// The result of an op whose promise was broken. It spreads to whatever is computed from it.
    Poison,
    /// An integer or an index.
    Integer {
        /// The bits, read as signed.
        signed: Int,
        /// How many bits there are.
        width: u32,
    },
    /// A float, in the format of its type.
    Float(Float),
    /// The elements of a vector or a tensor, the two parts of a complex number, or the members of
    /// an aggregate.
    List(Rc<[Datum]>),
    /// A vector or a tensor whose elements are all this.
    Splat(Rc<Datum>),
    /// What a value of any other type holds.
    Attr(Attr),
    /// What only hooks understand, such as a buffer in memory.
    Object(Object),
}

/// A Rust value in a [`Datum`]. It is equal only to its own clones.
#[derive(Clone, Debug)]
pub struct Object(pub Rc<dyn Any>);

/// How many bits an `index` has on the target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum IndexWidth {
    /// 32 bits.
    Narrow,
    /// 64 bits.
    #[default]
    Wide,
}

impl IndexWidth {
    /// 32 or 64.
    pub fn bits(self) -> u32 {
        match self {
            Self::Narrow => 32,
            Self::Wide => 64,
        }
    }
}

impl Datum {
    /// The low `width` bits of `value`.
    pub fn integer(value: &Int, width: u32) -> Self {
        Self::Integer {
            signed: value.wrap_signed(width),
            width,
        }
    }

    /// An `i1`.
    pub fn bool(value: bool) -> Self {
        Self::integer(&Int::from(value), 1)
    }

    /// An `index` of 64 bits.
    pub fn index(value: i64) -> Self {
        Self::Integer {
            signed: value.into(),
            width: i64::BITS,
        }
    }

    /// Holds a Rust value.
    pub fn object(value: impl Any) -> Self {
        Self::Object(Object(Rc::new(value)))
    }

    /// The Rust value that it holds, if that is a `T`.
    pub fn as_object<T: Any>(&self) -> Option<&T> {
        match self {
            Self::Object(object) => object.0.downcast_ref(),
            _ => None,
        }
    }

    /// An integer's bits, read as signed, if the number fits.
    pub fn to_index(&self) -> Option<i64> {
        self.signed()?.to_i64()
    }

    /// An integer's bits, read as signed.
    pub fn signed(&self) -> Option<Int> {
        match self {
            Self::Integer { signed, .. } => Some(signed.clone()),
            _ => None,
        }
    }

    /// An integer's bits, read as unsigned.
    pub fn unsigned(&self) -> Option<Int> {
        match self {
            Self::Integer { signed, width } => Some(signed.wrap_unsigned(*width)),
            _ => None,
        }
    }

    /// One element of a vector or a tensor. Poison stands for each of its elements.
    pub fn element(&self, index: usize) -> Option<&Self> {
        match self {
            Self::List(elements) => elements.get(index),
            Self::Splat(element) => Some(element),
            Self::Poison => Some(self),
            _ => None,
        }
    }

    /// Whether it is poison, or any part of it is.
    pub fn has_poison(&self) -> bool {
        match self {
            Self::Poison => true,
            Self::List(parts) => parts.iter().any(Self::has_poison),
            Self::Splat(element) => element.has_poison(),
            _ => false,
        }
    }

    /// What a constant of type `ty` holds, if `attr` is its value. A number takes the width or the
    /// format of `ty`.
    pub fn from_attr(context: &Context, attr: Attr, ty: Type, index: IndexWidth) -> Option<Self> {
        let of_part = |part: Option<Attr>, ty| Self::from_attr(context, part?, ty, index);
        match (context.type_kind(ty), context.attr_kind(attr)) {
            (TypeKind::Integer { width, .. }, _) => {
                Some(Self::integer(&context.exact_integer(attr)?, width))
            }
            (TypeKind::Index, _) => {
                Some(Self::integer(&context.exact_integer(attr)?, index.bits()))
            }
            // Converting would change the payload of a NaN.
            (TypeKind::Float(kind), _) => {
                context
                    .exact_float(attr)
                    .map(|value| match value.kind() == kind {
                        true => Self::Float(value),
                        false => Self::Float(value.convert(kind)),
                    })
            }
            (TypeKind::Complex(part), AttrKind::Array(&[real, imaginary])) => Some(Self::List(
                [of_part(Some(real), part)?, of_part(Some(imaginary), part)?].into(),
            )),
            (
                TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. },
                AttrKind::DenseElements { splat, .. },
            ) => {
                let element_at = |position| of_part(context.element_at(attr, position), element);
                match context.element_count(attr)? {
                    count if splat && count > 0 => Some(Self::Splat(element_at(0)?.into())),
                    count => (0..count)
                        .map(element_at)
                        .collect::<Option<_>>()
                        .map(Self::List),
                }
            }
            (TypeKind::Dialect { .. } | TypeKind::Opaque { .. }, _) => Some(Self::Attr(attr)),
            _ => None,
        }
    }

    /// The attribute that stands for it in a constant of type `ty`. Poison has none.
    pub fn to_attr(&self, context: &Context, ty: Type) -> Option<Attr> {
        match (self, context.type_kind(ty)) {
            (
                Self::Integer { .. },
                TypeKind::Integer {
                    signedness: Signedness::Unsigned,
                    ..
                },
            ) => context.exact_integer_attr(ty, &self.unsigned()?),
            (Self::Integer { signed, .. }, _) => context.exact_integer_attr(ty, signed),
            (Self::Float(value), TypeKind::Float(_)) => Some(context.exact_float_attr(*value)),
            (Self::List(parts), TypeKind::Complex(part)) => {
                Some(context.array_attr(&to_attrs(context, parts, part)?))
            }
            (
                Self::List(elements),
                TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. },
            ) => context
                .dense_elements_attr(ty, &to_attrs(context, elements, element)?)
                .ok(),
            (
                Self::Splat(each),
                TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. },
            ) => context
                .dense_elements_attr(ty, &[each.to_attr(context, element)?])
                .ok(),
            (Self::Attr(attr), _) => Some(*attr),
            _ => None,
        }
    }
}

fn to_attrs(context: &Context, data: &[Datum], ty: Type) -> Option<Vec<Attr>> {
    data.iter()
        .map(|datum| datum.to_attr(context, ty))
        .collect()
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Object {}

impl Hash for Object {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Rc::as_ptr(&self.0).addr().hash(state);
    }
}
