//! Arithmetic on the numbers of expressions.
//!
//! Integers are exact. Floats follow IEEE 754 in their own format, to which an integer or a literal
//! on the other side is first rounded. Where neither side has a format, it is `f64`.

use std::cmp::Ordering;

use opdef_tables::UnaryOp;

use super::Val;
use super::limits::within_bits;
use crate::ir::Ir;
use crate::values::FloatKind;
use crate::values::number::{Float, Int, ParseFloatError};

#[derive(Clone)]
pub(super) enum Number {
    Int(Int),
    Decimal(&'static str),
    Float(Float),
}

impl Val {
    #[inline]
    pub(super) fn to_number(&self, ir: &Ir) -> Option<Number> {
        if let Some(value) = self.to_int(ir) {
            return Some(Number::Int(value));
        }
        match *self {
            Self::Decimal(digits) => Some(Number::Decimal(digits)),
            _ => self.to_float(ir).map(Number::Float),
        }
    }
}

impl From<Number> for Val {
    #[inline]
    fn from(number: Number) -> Self {
        match number {
            Number::Int(value) => Self::Int(value),
            Number::Decimal(digits) => Self::Decimal(digits),
            Number::Float(value) => value.into(),
        }
    }
}

impl Number {
    /// The nearest float of this format.
    pub(crate) fn rounded(&self, kind: FloatKind) -> Float {
        match self {
            Self::Int(value) => Float::from_int(kind, value),
            Self::Decimal(digits) => {
                Float::parse(kind, digits).unwrap_or_else(|_| widest(digits).convert(kind))
            }
            // Converting would change the payload of a NaN.
            Self::Float(value) if value.kind() == kind => *value,
            Self::Float(value) => value.convert(kind),
        }
    }

    /// Exact, but that a literal is first rounded to the format of a float on the other side.
    #[inline]
    pub(crate) fn compare(&self, other: &Self) -> Option<Ordering> {
        match (self, other) {
            (Self::Int(left), Self::Int(right)) => Some(left.cmp(right)),
            (Self::Float(left), Self::Float(right)) => left.compare(*right),
            (Self::Float(left), Self::Int(right)) => left.compare_int(right),
            (Self::Float(left), Self::Decimal(digits)) => {
                left.compare(match Float::parse(left.kind(), digits) {
                    Ok(rounded) => rounded,
                    Err(ParseFloatError::Underflow) => other.rounded(left.kind()),
                    // It lies outside the range of the format, and so on one side of all its
                    // numbers.
                    Err(_) => widest(digits),
                })
            }
            (Self::Decimal(digits), Self::Int(_)) => Self::Float(widest(digits)).compare(other),
            (Self::Decimal(left), Self::Decimal(right)) => widest(left).compare(widest(right)),
            _ => other.compare(self).map(Ordering::reverse),
        }
    }

    #[inline]
    pub(crate) fn add(&self, other: &Self) -> Option<Self> {
        self.combine(other, Int::checked_add, Float::add)
    }

    #[inline]
    pub(crate) fn subtract(&self, other: &Self) -> Option<Self> {
        self.combine(other, Int::checked_sub, Float::sub)
    }

    #[inline]
    pub(crate) fn multiply(&self, other: &Self) -> Option<Self> {
        self.combine(other, Int::checked_mul, Float::mul)
    }

    /// Integers are rounded towards zero.
    pub(crate) fn divide(&self, other: &Self) -> Option<Self> {
        self.refuse_zero_divisor(other)?
            .combine(other, Int::checked_div, Float::div)
    }

    /// It has the sign of `self`.
    pub(crate) fn remainder(&self, other: &Self) -> Option<Self> {
        self.refuse_zero_divisor(other)?
            .combine(other, Int::checked_rem, Float::rem)
    }

    pub(crate) fn apply(&self, op: UnaryOp) -> Option<Self> {
        match (op, self) {
            (UnaryOp::Negate, Self::Int(value)) => Some(Self::Int(value.neg())),
            (UnaryOp::Negate, _) => Some(Self::Float(
                self.rounded(self.format().unwrap_or(FloatKind::F64)).neg(),
            )),
            (UnaryOp::Complement, Self::Int(value)) => Some(Self::Int(value.not())),
            (UnaryOp::Complement, _) => None,
        }
    }

    fn format(&self) -> Option<FloatKind> {
        match self {
            Self::Float(value) => Some(value.kind()),
            Self::Int(_) | Self::Decimal(_) => None,
        }
    }

    fn refuse_zero_divisor(&self, divisor: &Self) -> Option<&Self> {
        match (self, divisor) {
            (Self::Int(_), Self::Int(divisor)) if divisor.is_zero() => None,
            _ => Some(self),
        }
    }

    /// Floats of two formats have no arithmetic together.
    #[inline]
    fn combine(
        &self,
        other: &Self,
        on_integers: fn(&Int, &Int) -> Option<Int>,
        on_floats: fn(Float, Float) -> Float,
    ) -> Option<Self> {
        if let (Self::Int(left), Self::Int(right)) = (self, other) {
            return within_bits(on_integers(left, right)).map(Self::Int);
        }
        let kind = match (self.format(), other.format()) {
            (Some(left), Some(right)) if left != right => return None,
            (left, right) => left.or(right).unwrap_or(FloatKind::F64),
        };
        Some(Self::Float(on_floats(
            self.rounded(kind),
            other.rounded(kind),
        )))
    }
}

/// `value` times 2 to the `amount`, which must not be negative.
pub(super) fn shift_left(value: &Int, amount: &Int) -> Option<Int> {
    within_bits(value.checked_shl(shift_amount(amount)?))
}

/// `value` divided by 2 to the `amount`, rounded down.
pub(super) fn shift_right(value: &Int, amount: &Int) -> Option<Int> {
    Some(value.shr(shift_amount(amount)?))
}

fn shift_amount(amount: &Int) -> Option<u64> {
    (!amount.is_negative()).then(|| amount.to_u64().unwrap_or(u64::MAX))
}

fn widest(digits: &str) -> Float {
    Float::parse(FloatKind::F128, digits)
        .expect("the checker admits only a literal that an `f128` holds")
}
