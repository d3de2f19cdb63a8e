//! A Rust number as a constant of a given type.

use super::number::Int;
use super::{Attr, Type, TypeKind};
use crate::context::Context;
use crate::error::{Error, Result};

/// A Rust number that has no type of the IR yet. Integers of up to 64 bits, `i128`, floats and
/// `bool` convert to it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Literal {
    /// An integer, or a `bool` as 0 or 1.
    Integer(i128),
    /// A float.
    Float(f64),
}

macro_rules! conversions {
    ($($variant:ident($wide:ty): $($rust:ty)*;)*) => {$($(
        impl From<$rust> for Literal {
            fn from(value: $rust) -> Self {
                Self::$variant(value as $wide)
            }
        }
    )*)*};
}

conversions! {
    Integer(i128): bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 usize;
    Float(f64): f32 f64;
}

impl Context {
    /// `value` as a constant of type `ty`: an integer, an index, a float, or a vector or tensor
    /// that is filled with one. A float is rounded to the nearest of its type.
    ///
    /// # Errors
    ///
    /// If `ty` is none of these, or if `value` does not fit it. For a float type an integer may
    /// have up to 53 bits.
    pub fn literal_attr(&self, ty: Type, value: impl Into<Literal>) -> Result<Attr> {
        let value = value.into();
        match (self.type_kind(ty), value) {
            (TypeKind::Vector { element, .. } | TypeKind::Tensor { element, .. }, _) => {
                self.dense_elements_attr(ty, &[self.literal_attr(element, value)?])
            }
            (TypeKind::Float(_), Literal::Integer(value)) => {
                if value.unsigned_abs() > 1 << f64::MANTISSA_DIGITS {
                    return Err(Error::new(format_args!(
                        "the integer {value} is too large to stand for a float"
                    )));
                }
                self.float_attr(ty, value as f64)
            }
            (_, Literal::Integer(value)) => self.any_integer_attr(ty, Int::from(value)),
            (_, Literal::Float(value)) => self.float_attr(ty, value),
        }
    }
}
