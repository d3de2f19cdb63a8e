//! Integers of any width.

use std::fmt;

use num_bigint::{BigInt, Sign};

use crate::limits::MAX_INTEGER_BITS;
use crate::{Attr, AttrKind, Context, Error, Result, Signedness, Type, TypeKind};

/// A whole number. It is `Wide` only if it does not fit `Small`.
#[derive(Clone, Debug)]
pub(crate) enum Integer {
    Small(i64),
    Wide(BigInt),
}

/// What an integer or index type says about its values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct IntegerFormat {
    pub(crate) width: u32,
    pub(crate) signedness: Signedness,
}

impl Context {
    /// `value : ty`.
    ///
    /// A signless type takes both readings of its bits, so `255 : i8` is `-1 : i8`.
    ///
    /// # Errors
    ///
    /// If `ty` is no integer or index type, or if the value does not fit it.
    pub fn integer_attr(&self, ty: Type, value: i64) -> Result<Attr> {
        self.any_integer_attr(ty, Integer::Small(value))
    }

    pub(crate) fn any_integer_attr(&self, ty: Type, value: Integer) -> Result<Attr> {
        let format = self.integer_format(ty);
        let format = format
            .ok_or_else(|| Error::new("an integer attribute needs an integer or index type"))?;
        Ok(match format.fit(value)? {
            Integer::Small(value) => self.intern_attr(AttrKind::Integer { ty, value }),
            Integer::Wide(value) => {
                let mut bytes = value.to_signed_bytes_le();
                bytes.resize(
                    bytes.len().next_multiple_of(8),
                    sign_byte(value.sign() == Sign::Minus),
                );
                let words =
                    Vec::from_iter(bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes));
                self.intern_attr(AttrKind::WideInteger { ty, words: &words })
            }
        })
    }

    #[inline]
    pub(crate) fn integer_format(&self, ty: Type) -> Option<IntegerFormat> {
        match self.type_kind(ty) {
            TypeKind::Integer { width, signedness } => Some(IntegerFormat { width, signedness }),
            TypeKind::Index => Some(IntegerFormat {
                width: 64,
                signedness: Signedness::Signed,
            }),
            _ => None,
        }
    }
}

impl Integer {
    /// From words of two's complement, the lowest first.
    pub(crate) fn from_words(words: &[u64]) -> Self {
        BigInt::from_signed_bytes_le(&Vec::from_iter(
            words.iter().flat_map(|word| word.to_le_bytes()),
        ))
        .into()
    }

    fn into_wide(self) -> BigInt {
        match self {
            Self::Small(value) => value.into(),
            Self::Wide(value) => value,
        }
    }
}

impl IntegerFormat {
    /// The number that stands for `value` in this format: signed, unless the format is unsigned or `i1`.
    #[inline]
    pub(crate) fn fit(self, value: Integer) -> Result<Integer> {
        // Leaving out the sign bit.
        let (negative, bits) = match &value {
            Integer::Small(value) => (
                *value < 0,
                u64::from(64 - (value ^ value >> 63).leading_zeros()),
            ),
            Integer::Wide(value) if value.sign() == Sign::Minus => (true, (!value).bits()),
            Integer::Wide(value) => (false, value.bits()),
        };
        let width = u64::from(self.width);
        let fits = match self.signedness {
            Signedness::Unsigned => !negative && bits <= width,
            _ if negative => bits < width,
            Signedness::Signless => bits <= width,
            Signedness::Signed => bits < width.max(1),
        };
        match value {
            _ if bits > MAX_INTEGER_BITS.into() => Err(too_many_bits()),
            _ if !fits => Err(self.out_of_range(&value)),
            Integer::Small(value) if self.is_unsigned() && negative => Ok(Integer::Small(-value)),
            _ if self.is_unsigned() || bits < width.max(1) => Ok(value),
            Integer::Small(value) => Ok(Integer::Small(value << (64 - width) >> (64 - width))),
            Integer::Wide(value) => Ok((value - (BigInt::from(1) << width)).into()),
        }
    }

    /// The number of bytes that a value takes in a dense attribute.
    pub(crate) fn size(self) -> usize {
        self.width.div_ceil(8).max(1) as usize
    }

    /// Appends the bytes of a value that fits.
    pub(crate) fn store(self, value: &Integer, output: &mut Vec<u8>) {
        let start = output.len();
        match value {
            Integer::Small(value) => output.extend(value.to_le_bytes()),
            Integer::Wide(value) => output.extend(value.to_signed_bytes_le()),
        }
        let negative = output.last().is_some_and(|&byte| byte >= 0x80);
        output.resize(start + self.size(), sign_byte(negative));
        super::elements::clear_spare_bits(&mut output[start..], self.width);
    }

    /// The inverse of [`Self::store`].
    pub(crate) fn load(self, bytes: &[u8]) -> Integer {
        if (1..64 + u32::from(!self.is_unsigned())).contains(&self.width) {
            let mut word = [0; 8];
            word[..bytes.len()].copy_from_slice(bytes);
            let word = i64::from_le_bytes(word);
            let spare = if self.is_unsigned() {
                0
            } else {
                64 - self.width
            };
            return Integer::Small(word << spare >> spare);
        }
        let value = BigInt::from_bytes_le(Sign::Plus, bytes);
        match !self.is_unsigned() && value.bits() == self.width.max(1).into() {
            true => (value - (BigInt::from(1) << self.width)).into(),
            false => value.into(),
        }
    }

    fn is_unsigned(self) -> bool {
        self.signedness == Signedness::Unsigned
            || (self.signedness == Signedness::Signless && self.width == 1)
    }

    #[cold]
    fn out_of_range(self, value: &Integer) -> Error {
        let reading = match self.signedness {
            Signedness::Signless => "an",
            Signedness::Signed => "a signed",
            Signedness::Unsigned => "an unsigned",
        };
        let value = value.clone().into_wide();
        let value = if value.bits() > 128 {
            "this number".into()
        } else {
            value.to_string()
        };
        Error::new(format_args!(
            "{value} does not fit {reading} integer of width {}",
            self.width
        ))
    }
}

impl From<BigInt> for Integer {
    fn from(value: BigInt) -> Self {
        i64::try_from(&value).map_or(Self::Wide(value), Self::Small)
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(value) => value.fmt(f),
            Self::Wide(value) => value.fmt(f),
        }
    }
}

#[cold]
pub(crate) fn too_many_bits() -> Error {
    Error::new(format_args!(
        "an integer may have at most {MAX_INTEGER_BITS} bits"
    ))
}

fn sign_byte(negative: bool) -> u8 {
    if negative { 0xFF } else { 0 }
}
