//! Integer attributes, and the range and storage of each integer type.

use num_bigint::BigUint;

use super::number::Int;
use crate::limits::MAX_INTEGER_BITS;
use crate::{Attr, AttrKind, Context, Error, Result, Signedness, Type, TypeKind};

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
        self.any_integer_attr(ty, Int::from(value))
    }

    /// The value of an integer attribute of any width. It is signed unless the type is unsigned or
    /// `i1`.
    #[doc(hidden)]
    #[inline]
    pub fn exact_integer(&self, attr: Attr) -> Option<Int> {
        match self.attr_kind(attr) {
            AttrKind::Integer { value, .. } => Some(Int::from(value)),
            AttrKind::WideInteger { words, .. } => Some(Int::from_words(words)),
            _ => None,
        }
    }

    /// `value : ty`, or `None` where [`Self::integer_attr`] gives an error. `index` takes the
    /// signed range only.
    #[doc(hidden)]
    pub fn exact_integer_attr(&self, ty: Type, value: &Int) -> Option<Attr> {
        self.any_integer_attr(ty, value.clone()).ok()
    }

    pub(crate) fn any_integer_attr(&self, ty: Type, value: Int) -> Result<Attr> {
        let format = self
            .integer_format(ty)
            .ok_or_else(|| Error::new("an integer attribute needs an integer or index type"))?;
        let value = format.fit(value)?;
        if let Some(value) = value.to_i64() {
            return Ok(self.intern_attr(AttrKind::Integer { ty, value }));
        }
        let mut bytes = value.to_big().to_signed_bytes_le();
        bytes.resize(bytes.len().next_multiple_of(8), sign_extension(&value));
        let (words, _) = bytes.as_chunks();
        let words: Vec<u64> = words.iter().copied().map(u64::from_le_bytes).collect();
        Ok(self.intern_attr(AttrKind::WideInteger { ty, words: &words }))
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

impl IntegerFormat {
    /// The number that stands for `value` in this format: signed, unless the format is unsigned or
    /// `i1`.
    #[inline]
    pub(crate) fn fit(self, value: Int) -> Result<Int> {
        let negative = value.is_negative();
        // The bits of two's complement, without the sign bit.
        let bits = if negative {
            value.not().bit_length()
        } else {
            value.bit_length()
        };
        if bits > MAX_INTEGER_BITS.into() {
            return Err(too_many_bits());
        }
        let width = u64::from(self.width);
        let fits_unsigned = !negative && bits <= width;
        let fits_signed = bits < width || value.is_zero();
        match self.signedness {
            Signedness::Unsigned if fits_unsigned => Ok(value),
            Signedness::Signed if fits_signed => Ok(value),
            Signedness::Signless if fits_signed || fits_unsigned => Ok(self.wrap(&value)),
            _ => Err(self.out_of_range(&value)),
        }
    }

    /// The number of bytes that a value takes in a dense attribute.
    pub(crate) fn size(self) -> usize {
        self.width.div_ceil(8).max(1) as usize
    }

    /// Appends the bytes of a value that fits, the lowest first.
    pub(crate) fn store(self, value: &Int, output: &mut Vec<u8>) {
        let start = output.len();
        match value.to_i64() {
            Some(small) => output.extend(small.to_le_bytes()),
            None => output.extend(value.to_big().to_signed_bytes_le()),
        }
        output.resize(start + self.size(), sign_extension(value));
        super::elements::clear_spare_bits(&mut output[start..], self.width);
    }

    /// The inverse of [`Self::store`].
    pub(crate) fn load(self, bytes: &[u8]) -> Int {
        debug_assert_eq!(bytes.len(), self.size());
        let mut word = [0; 8];
        let unwrapped = match word.get_mut(..bytes.len()) {
            Some(low_bytes) => {
                low_bytes.copy_from_slice(bytes);
                Int::from(i64::from_le_bytes(word))
            }
            None => Int::from_sign_and_magnitude(false, BigUint::from_bytes_le(bytes)),
        };
        self.wrap(&unwrapped)
    }

    /// The number that the lowest bits of `value` stand for.
    #[inline]
    fn wrap(self, value: &Int) -> Int {
        match (self.signedness, self.width) {
            (Signedness::Unsigned, _) | (Signedness::Signless, 1) => {
                value.wrap_unsigned(self.width)
            }
            _ => value.wrap_signed(self.width),
        }
    }

    #[cold]
    fn out_of_range(self, value: &Int) -> Error {
        let reading = match self.signedness {
            Signedness::Signless => "an",
            Signedness::Signed => "a signed",
            Signedness::Unsigned => "an unsigned",
        };
        let value = if value.bit_length() > 128 {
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

#[cold]
pub(crate) fn too_many_bits() -> Error {
    Error::new(format_args!(
        "an integer may have at most {MAX_INTEGER_BITS} bits"
    ))
}

/// The byte that continues `value` in two's complement.
fn sign_extension(value: &Int) -> u8 {
    if value.is_negative() { 0xFF } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_type_has_its_range_and_reading() {
        let context = Context::builder().build().unwrap();
        let largest_u64 = i128::from(u64::MAX);
        for (ty, given, expected) in [
            (Type::I1, -1, Some(1)),
            (Type::I1, 2, None),
            (Type::I8, 255, Some(-1)),
            (Type::I8, -129, None),
            (Type::SI8, 128, None),
            (Type::UI8, -1, None),
            (Type::I64, largest_u64, Some(-1)),
            (Type::UI64, largest_u64, Some(largest_u64)),
            (Type::UI64, largest_u64 + 1, None),
            (Type::I128, i128::MIN, Some(i128::MIN)),
            (Type::F32, 0, None),
        ] {
            let attr = context.exact_integer_attr(ty, &Int::from(given));
            let found = attr.and_then(|attr| context.exact_integer(attr));
            assert_eq!(found, expected.map(Int::from), "{given}");
        }
    }
}
