//! Correctly rounded float arithmetic.
//!
//! Formats of up to 64 bits are computed in `f64`. For the narrower ones that rounds twice, which
//! is harmless for these operations because `f64` has more than twice their precision plus two
//! bits, and far more range. All else is computed exactly, as a [`Dyadic`], and then rounded.

use super::Float;
use super::dyadic::Dyadic;
use super::encoding::Unpacked;

/// The operands may have different formats. The result has the format of `self`.
#[allow(
    clippy::should_implement_trait,
    reason = "operators would hide that the left operand chooses the format"
)]
impl Float {
    /// `self + other`
    #[inline]
    pub fn add(self, other: Self) -> Self {
        self.binary(other, |a, b| a + b, |a, b| Some(a.add(&b).to_unpacked()))
    }

    /// `self - other`
    #[inline]
    pub fn sub(self, other: Self) -> Self {
        self.binary(
            other,
            |a, b| a - b,
            |a, b| Some(a.add(&b.neg()).to_unpacked()),
        )
    }

    /// `self * other`
    #[inline]
    pub fn mul(self, other: Self) -> Self {
        self.binary(other, |a, b| a * b, |a, b| Some(a.mul(&b).to_unpacked()))
    }

    /// `self / other`
    #[inline]
    pub fn div(self, other: Self) -> Self {
        self.binary(
            other,
            |a, b| a / b,
            |a, b| (!b.is_zero()).then(|| a.div(&b)),
        )
    }

    /// The remainder of a division that rounds toward zero, as C's `fmod` gives it.
    pub fn rem(self, other: Self) -> Self {
        if other.is_infinite() && self.stand_in().is_finite() {
            return self;
        }
        self.binary(
            other,
            |a, b| a % b,
            |a, b| (!b.is_zero()).then(|| a.rem(&b).to_unpacked()),
        )
    }

    /// `self * factor + addend`, rounded once.
    pub fn fused_multiply_add(self, factor: Self, addend: Self) -> Self {
        // Rounding twice is not harmless here, and not every C library's `fma` is right.
        match (self.to_dyadic(), factor.to_dyadic(), addend.to_dyadic()) {
            (Some(a), Some(b), Some(c)) => {
                Self::rounded(self.kind(), a.mul(&b).add(&c).to_unpacked())
            }
            _ => {
                let special = self.stand_in() * factor.stand_in() + addend.stand_in();
                Self::from_f64(self.kind(), special)
            }
        }
    }

    /// The square root.
    pub fn sqrt(self) -> Self {
        if self.fits_f64() {
            return Self::from_f64(self.kind(), self.to_f64().sqrt());
        }
        match self.to_dyadic() {
            Some(value) if !self.is_negative() => Self::rounded(self.kind(), value.sqrt()),
            _ => Self::from_f64(self.kind(), self.stand_in().sqrt()),
        }
    }

    /// `exact` gets finite operands, and gives `None` if the result is not finite.
    #[inline]
    fn binary(
        self,
        other: Self,
        machine: impl Fn(f64, f64) -> f64,
        exact: fn(Dyadic, Dyadic) -> Option<Unpacked>,
    ) -> Self {
        let kind = self.kind();
        if kind == other.kind() && self.fits_f64() {
            return Self::from_f64(kind, machine(self.to_f64(), other.to_f64()));
        }
        let operands = self.to_dyadic().zip(other.to_dyadic());
        match operands.and_then(|(a, b)| exact(a, b)) {
            Some(result) => Self::rounded(kind, result),
            None => Self::from_f64(kind, machine(self.stand_in(), other.stand_in())),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::FloatKind::*;
    use crate::values::number::float::tests::{all_values, doubles};

    type Operation = (fn(Float, Float) -> Float, fn(f64, f64) -> f64);

    const OPERATIONS: [Operation; 5] = [
        (Float::add, |a, b| a + b),
        (Float::sub, |a, b| a - b),
        (Float::mul, |a, b| a * b),
        (Float::div, |a, b| a / b),
        (Float::rem, |a, b| a % b),
    ];

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        /// An operand in `f128` forces the exact path.
        #[test]
        fn the_exact_path_agrees_with_the_machine(a in doubles(), b in doubles(), c in doubles()) {
            let x = Float::from(a);
            let y = Float::from_f64(F128, b);
            for (exact, machine) in OPERATIONS {
                prop_assert_eq!(exact(x, y), Float::from(machine(a, b)));
            }
            prop_assert_eq!(x.fused_multiply_add(y, c.into()), Float::from(a.mul_add(b, c)));
            prop_assert_eq!(y.sqrt().convert(F64), Float::from(b.sqrt()));
        }

        #[test]
        fn f32_agrees_with_the_machine(a in doubles(), b in doubles()) {
            let single = |value: f32| Float::from_f64(F32, value.into());
            let a = a as f32;
            let b = b as f32;
            prop_assert_eq!(single(a).add(single(b)), single(a + b));
            prop_assert_eq!(single(a).mul(single(b)), single(a * b));
            prop_assert_eq!(single(a).div(single(b)), single(a / b));
            prop_assert_eq!(single(a).sqrt(), single(a.sqrt()));
        }
    }

    #[test]
    fn every_result_in_an_8_bit_format_is_the_nearest_value() {
        let values = all_values(F8E4M3);
        // The positive numbers in order. Overflow is rounding to 256, whose bits are those of
        // infinity.
        let mut ladder: Vec<f64> = values[..0x78].iter().map(|value| value.to_f64()).collect();
        ladder.push(256.0);
        let nearest = |exact: f64| {
            if exact.is_nan() {
                return 0x7C;
            }
            let magnitude = exact.abs().min(256.0);
            let above = ladder.partition_point(|&step| step < magnitude);
            let below = above.saturating_sub(1);
            let middle = ladder[below].midpoint(ladder[above]);
            let is_up = magnitude > middle || (magnitude == middle && above % 2 == 0);
            let sign = if exact.is_sign_negative() { 0x80 } else { 0 };
            sign | if is_up { above } else { below }
        };
        for &a in &values {
            for &b in &values {
                for (ours, machine) in OPERATIONS {
                    let expected = values[nearest(machine(a.to_f64(), b.to_f64()))];
                    assert_eq!(ours(a, b), expected, "{a:?}, {b:?}");
                }
            }
        }
    }

    #[test]
    fn wide_formats_keep_all_their_bits() {
        let third = |kind| Float::from_f64(kind, 1.0).div(Float::from_f64(kind, 3.0));
        assert_eq!(third(F80).bits(), 0x3FFD_AAAA_AAAA_AAAA_AAAB);
        assert_eq!(
            third(F128).bits(),
            0x3FFD_5555_5555_5555_5555_5555_5555_5555
        );
        let root = Float::from_f64(F128, 2.0).sqrt();
        assert_eq!(root.bits(), 0x3FFF_6A09_E667_F3BC_C908_B2FB_1366_EA95);
    }

    #[test]
    fn nan_results_have_one_bit_pattern() {
        let zero = Float::from_f64(F32, 0.0);
        assert_eq!(zero.div(zero).bits(), 0x7FC0_0000);
        assert_eq!(
            Float::from_bits(F32, 0xFF80_0001).add(zero).bits(),
            0x7FC0_0000
        );
    }
}
