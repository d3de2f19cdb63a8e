//! Floats of every format: making, classifying, comparing and converting them.

use std::cmp::Ordering;
use std::fmt;

use super::Int;
use super::dyadic::Dyadic;
use super::encoding::{Magnitude, Rounding, Unpacked, ones};
use crate::FloatKind;

/// A value of one of the floating-point formats.
///
/// `==` compares the format and the bits. [`Self::compare`] compares values.
///
/// Every result is the exact one, rounded once to nearest with ties to even. A NaN result is the
/// format's positive quiet NaN without a payload, whatever the operands and the machine. Some small
/// formats lack values:
///
/// | The format lacks | In its place comes |
/// |---|---|
/// | Infinity | NaN |
/// | Infinity and NaN | The largest number |
/// | Negative zero | Zero |
/// | Zero (`f8E8M0FNU`) | The smallest number |
/// | Negative numbers (`f8E8M0FNU`) | NaN |
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Float {
    /// The low and the high half. A `u128` would be aligned to 16 bytes, and make this a third
    /// larger.
    halves: [u64; 2],
    kind: FloatKind,
}

impl Float {
    /// The value that the lowest bits of `bits` have in the format `kind`.
    #[inline]
    pub fn from_bits(kind: FloatKind, bits: u128) -> Self {
        let bits = bits & ones(kind.width());
        Self {
            halves: [bits as u64, (bits >> 64) as u64],
            kind,
        }
    }

    /// The value of the format `kind` that is nearest to `value`.
    #[inline]
    pub fn from_f64(kind: FloatKind, value: f64) -> Self {
        match kind {
            _ if value.is_nan() => Self::rounded(kind, Unpacked::NAN),
            FloatKind::F64 => Self::from_bits(kind, value.to_bits().into()),
            FloatKind::F32 => Self::from_bits(kind, (value as f32).to_bits().into()),
            _ => Self::rounded(kind, FloatKind::F64.decode(value.to_bits().into())),
        }
    }

    /// The value of the format `kind` that is nearest to `value`.
    pub fn from_int(kind: FloatKind, value: &Int) -> Self {
        let value = match value.to_i64() {
            Some(small) => Unpacked::finite(small < 0, small.unsigned_abs().into(), 0),
            None => Dyadic::from_int(value).to_unpacked(),
        };
        Self::rounded(kind, value)
    }

    /// The format.
    #[inline]
    pub fn kind(self) -> FloatKind {
        self.kind
    }

    /// The bit pattern.
    #[inline]
    pub fn bits(self) -> u128 {
        let [low, high] = self.halves;
        u128::from(high) << 64 | u128::from(low)
    }

    /// The nearest `f64`, which is exact for every format but `f80` and `f128`.
    #[inline]
    pub fn to_f64(self) -> f64 {
        if self.kind == FloatKind::F32 {
            let value = f32::from_bits(self.bits() as u32);
            // What the machine does with a NaN's bits varies.
            if !value.is_nan() {
                return value.into();
            }
        }
        f64::from_bits(self.convert(FloatKind::F64).bits() as u64)
    }

    /// The integer part, or `None` for infinity and NaN.
    pub fn to_int(self) -> Option<Int> {
        if self.fits_f64() && self.to_f64().abs() < i64::MAX as f64 {
            return Some(Int::from(self.to_f64() as i64));
        }
        Some(self.to_dyadic()?.to_int())
    }

    /// The nearest value of the format `kind`. In its own format, even a NaN keeps its bits.
    #[inline]
    pub fn convert(self, kind: FloatKind) -> Self {
        if kind == self.kind {
            self
        } else {
            Self::rounded(kind, self.unpack())
        }
    }

    /// A whole number in the same format. A result of zero keeps the sign.
    pub fn round_to_integer(self, rounding: Rounding) -> Self {
        let value = self.unpack();
        let whole = match value.magnitude {
            Magnitude::Finite {
                significand,
                exponent: exponent @ ..0,
            } => {
                let dropped = exponent.unsigned_abs();
                let whole = rounding.shift_right(value.negative, significand, dropped);
                Unpacked::finite(value.negative, whole, 0)
            }
            _ => value,
        };
        Self::rounded(self.kind, whole)
    }

    /// Whether this is not a number.
    pub fn is_nan(self) -> bool {
        matches!(self.unpack().magnitude, Magnitude::NotANumber)
    }

    /// Whether this is infinity, of either sign.
    pub fn is_infinite(self) -> bool {
        matches!(self.unpack().magnitude, Magnitude::Infinite)
    }

    /// Whether this is zero, of either sign.
    pub fn is_zero(self) -> bool {
        self.unpack().is_zero()
    }

    /// Whether the sign bit is set, as it is in `-0.0` and in some NaNs.
    pub fn is_negative(self) -> bool {
        self.bits() & self.kind.sign_bit() != 0
    }

    /// Whether this is neither zero, subnormal, infinite nor NaN.
    pub fn is_normal(self) -> bool {
        match self.unpack().magnitude {
            Magnitude::Finite { significand, .. } => {
                significand >> (self.kind.precision() - 1) != 0
            }
            Magnitude::Infinite | Magnitude::NotANumber => false,
        }
    }

    /// The opposite sign. A NaN keeps its payload.
    #[allow(
        clippy::should_implement_trait,
        reason = "named as the other operations are"
    )]
    pub fn neg(self) -> Self {
        self.with_sign(!self.is_negative())
    }

    /// The sign cleared. A NaN keeps its payload.
    pub fn abs(self) -> Self {
        self.with_sign(false)
    }

    /// This value with the sign of `sign`. A NaN keeps its payload.
    pub fn copy_sign(self, sign: Self) -> Self {
        self.with_sign(sign.is_negative())
    }

    /// Compares the exact values, in any two formats. Gives `None` if either is NaN.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        if self.fits_f64() && other.fits_f64() {
            return self.to_f64().partial_cmp(&other.to_f64());
        }
        match (self.to_dyadic(), other.to_dyadic()) {
            (Some(a), Some(b)) => Some(a.compare(b)),
            _ => self.stand_in().partial_cmp(&other.stand_in()),
        }
    }

    /// Compares the exact values. Gives `None` for NaN.
    pub fn compare_int(self, other: &Int) -> Option<Ordering> {
        if let Some(small) = other.to_i64()
            && other.bit_length() <= f64::MANTISSA_DIGITS.into()
            && self.fits_f64()
        {
            return self.to_f64().partial_cmp(&(small as f64));
        }
        match self.to_dyadic() {
            Some(value) => Some(value.compare(Dyadic::from_int(other))),
            None => self.stand_in().partial_cmp(&0.0),
        }
    }

    pub(super) fn rounded(kind: FloatKind, value: Unpacked) -> Self {
        let is_nan = matches!(value.magnitude, Magnitude::NotANumber);
        let lacks_sign = value.negative && !value.is_zero() && !kind.has_sign();
        let value = if is_nan || lacks_sign {
            Unpacked::NAN
        } else {
            value
        };
        Self::from_bits(kind, kind.encode(value))
    }

    pub(super) fn unpack(self) -> Unpacked {
        self.kind.decode(self.bits())
    }

    /// `None` for infinity and NaN.
    pub(super) fn to_dyadic(self) -> Option<Dyadic> {
        Dyadic::from_unpacked(self.unpack())
    }

    /// Whether `f64` holds every value of this format.
    pub(super) fn fits_f64(self) -> bool {
        self.kind.width() <= 64
    }

    /// An `f64` of the same sign and class: zero, 1, infinity or NaN. Where a result depends on no
    /// more than that, the machine supplies IEEE 754's special cases.
    pub(super) fn stand_in(self) -> f64 {
        let value = self.unpack();
        let magnitude = match value.magnitude {
            Magnitude::Finite { significand: 0, .. } => 0.0,
            Magnitude::Finite { .. } => 1.0,
            Magnitude::Infinite => f64::INFINITY,
            Magnitude::NotANumber => f64::NAN,
        };
        if value.negative {
            -magnitude
        } else {
            magnitude
        }
    }

    fn with_sign(self, negative: bool) -> Self {
        let kind = self.kind;
        let unsigned = self.bits() & !kind.sign_bit();
        if negative && !kind.has_sign() {
            Self::rounded(kind, Unpacked::NAN)
        } else if unsigned == 0 && !kind.has_negative_zero() {
            // Here the sign bit tells zero from NaN.
            self
        } else if negative {
            Self::from_bits(kind, unsigned | kind.sign_bit())
        } else {
            Self::from_bits(kind, unsigned)
        }
    }
}

impl From<f64> for Float {
    #[inline]
    fn from(value: f64) -> Self {
        Self::from_f64(FloatKind::F64, value)
    }
}

impl fmt::Debug for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} : {} ({:#x})", self.kind.name(), self.bits())
    }
}

#[cfg(test)]
pub(super) mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::FloatKind::*;

    /// Every value of a small format.
    pub(in crate::values::number) fn all_values(kind: FloatKind) -> Vec<Float> {
        let patterns = 0..1 << kind.width();
        patterns.map(|bits| Float::from_bits(kind, bits)).collect()
    }

    /// Any bit pattern, numbers close enough to one another to interact, and the special values.
    pub(in crate::values::number) fn doubles() -> impl Strategy<Value = f64> {
        let special = vec![
            0.0,
            -0.0,
            f64::INFINITY,
            -f64::INFINITY,
            f64::NAN,
            f64::MAX,
            5e-324,
        ];
        prop_oneof![
            any::<u64>().prop_map(f64::from_bits),
            -1e3..1e3f64,
            (-40..40i32).prop_map(|quarters| f64::from(quarters) / 4.0),
            proptest::sample::select(special),
        ]
    }

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn wide_formats_agree_with_f64(a in doubles(), b in doubles()) {
            let x = Float::from_f64(F128, a);
            prop_assert_eq!(x.convert(F32), Float::from_f64(F32, a));
            prop_assert_eq!(x.compare(Float::from_f64(F80, b)), a.partial_cmp(&b));
            prop_assert_eq!(x.to_int(), Float::from(a).to_int());
            prop_assert_eq!(Float::from(a).is_normal(), a.is_normal());
            for (rounding, expected) in [
                (Rounding::Floor, a.floor()),
                (Rounding::Ceil, a.ceil()),
                (Rounding::TowardZero, a.trunc()),
                (Rounding::HalfAway, a.round()),
                (Rounding::HalfEven, a.round_ties_even()),
            ] {
                prop_assert_eq!(x.round_to_integer(rounding), Float::from_f64(F128, expected));
            }
        }

        #[test]
        fn integers_convert_as_the_machine_does(value in any::<i128>(), shift in 1..128u32) {
            let value = value >> shift;
            let exact = Int::from(value);
            let double = Float::from_int(F64, &exact);
            prop_assert_eq!(double.to_f64(), value as f64);
            prop_assert_eq!(Float::from_int(F32, &exact).to_f64(), f64::from(value as f32));
            let back = value as f64 as i128;
            prop_assert_eq!(double.to_int(), Some(Int::from(back)));
            prop_assert_eq!(double.compare_int(&exact), Some(back.cmp(&value)));
        }
    }

    #[test]
    fn signs_in_formats_that_lack_values() {
        for value in all_values(F8E4M3FNUZ) {
            assert_eq!(value.neg(), Float::from_f64(F8E4M3FNUZ, -value.to_f64()));
        }
        assert!(Float::from_f64(F8E8M0FNU, 2.0).neg().is_nan());
        assert!(Float::from_f64(F8E8M0FNU, -2.0).is_nan());
    }

    #[test]
    fn infinity_is_beyond_every_integer() {
        let vast = Int::ONE.checked_shl(100_000).unwrap();
        let infinity = Float::from_int(F128, &vast);
        assert!(infinity.is_infinite());
        assert_eq!(infinity.compare_int(&vast), Some(Ordering::Greater));
        assert_eq!(Float::from(f64::NAN).compare_int(&vast), None);
    }
}
