//! Reading numbers whose type is known only once they have been read.

use num_bigint::BigUint;

use crate::limits::MAX_INTEGER_BITS;
use crate::number::{Float, Int};
use crate::text::scan::prefix_while;
use crate::text::tokens::Number;
use crate::text::{Parser, SourceMark};
use crate::values::too_many_bits;
use crate::{Attr, AttrKind, Error, FloatKind, Result, Type, TypeKind};

/// A number with its sign.
#[derive(Clone, Copy)]
pub(super) struct Literal<'a> {
    pub(super) start: SourceMark,
    negative: bool,
    number: Number<'a>,
}

impl<'a> Parser<'a> {
    /// Reads `-1.5e3`, or the bits in hexadecimal, and gives the bits of the nearest value of the
    /// format `kind`.
    pub fn parse_float(&mut self, kind: FloatKind) -> Result<u128> {
        let literal = self.parse_literal()?;
        self.locate(literal.start, literal.to_float(kind))
    }

    pub(super) fn parse_number_attr(&mut self, known: Option<Type>) -> Result<Attr> {
        let literal = self.parse_literal()?;
        let default = if matches!(literal.number, Number::Float(_)) {
            Type::F64
        } else {
            Type::I64
        };
        let ty = self.parse_attr_type(known)?.unwrap_or(default);
        if let Some(small) = literal.to_small_integer(ty) {
            return Ok(small);
        }
        let context = self.context();
        let attr = match context.type_kind(ty) {
            TypeKind::Float(kind) => literal
                .to_float(kind)
                .map(|bits| context.intern_attr(AttrKind::Float { ty, bits })),
            TypeKind::Integer { .. } | TypeKind::Index => literal
                .to_integer()
                .and_then(|value| context.any_integer_attr(ty, value)),
            _ => Err(Error::new(format_args!(
                "a number cannot have the type `{}`",
                self.ir.display(ty)
            ))),
        };
        self.locate(literal.start, attr)
    }

    #[inline]
    pub(super) fn parse_literal(&mut self) -> Result<Literal<'a>> {
        let start = self.mark();
        let negative = self.eat("-");
        let (number, length) = self
            .peek_number()
            .ok_or_else(|| self.expected("a number"))?;
        self.advance(length);
        Ok(Literal {
            start,
            negative,
            number,
        })
    }
}

impl Literal<'_> {
    /// The commonest numbers, which fit each of the commonest types.
    #[inline]
    fn to_small_integer(self, ty: Type) -> Option<Attr> {
        let is_wide_enough = matches!(ty, Type::I32 | Type::I64 | Type::UI32 | Type::UI64);
        let value = i32::try_from(self.number.to_u64()?).ok()?;
        Attr::small_integer(ty, value.into()).filter(|_| is_wide_enough && !self.negative)
    }

    #[inline]
    pub(super) fn to_integer(self) -> Result<Int> {
        match self.number.to_u64().map(i64::try_from) {
            Some(Ok(0)) if self.negative => Err(Error::new("an integer cannot be `-0`")),
            Some(Ok(value)) => Ok(Int::from(if self.negative { -value } else { value })),
            _ => Ok(Int::from_sign_and_magnitude(
                self.negative,
                self.magnitude()?,
            )),
        }
    }

    pub(super) fn to_float(self, kind: FloatKind) -> Result<u128> {
        let problem = match self.number {
            Number::Float(_) if self.negative && !kind.has_sign() => "cannot be negative",
            Number::Float(text) => {
                return Ok(Float::from_mlir_literal(kind, self.negative, text).bits());
            }
            Number::Decimal(_) => "needs a decimal point",
            Number::Hexadecimal(_) if self.negative => {
                "that is given as bits cannot have a minus sign"
            }
            Number::Hexadecimal(_) => match self.magnitude()? {
                bits if bits.bits() <= kind.width().into() => {
                    return Ok(bits.try_into().unwrap_or_default());
                }
                _ => "does not have this many bits",
            },
        };
        Err(Error::new(format_args!(
            "a value of type `{}` {problem}",
            kind.name()
        )))
    }

    fn magnitude(self) -> Result<BigUint> {
        let (digits, radix) = match self.number {
            Number::Decimal(digits) => (digits, 10),
            Number::Hexadecimal(digits) => (digits, 16),
            Number::Float(_) => return Err(Error::new("an integer cannot have a decimal point")),
        };
        let digits = &digits[prefix_while(digits, |digit| digit == b'0').len()..];
        // Each digit holds more than three bits.
        if digits.len() > MAX_INTEGER_BITS as usize / 3 {
            return Err(too_many_bits());
        }
        Ok(BigUint::parse_bytes(digits, radix).unwrap_or_default())
    }
}
