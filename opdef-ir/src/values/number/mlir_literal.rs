//! Float literals exactly as MLIR reads and writes them, which is neither the nearest value nor the
//! shortest text.

use num_bigint::BigUint;

use super::Float;
use super::decimal::{Decimal, scale_to_power_of_ten};
use super::encoding::Magnitude;
use crate::FloatKind;

/// The significant digits that are tried first.
const SHORT_DIGITS: u32 = 6;

/// The long form has no exponent if it needs at most this many zeros to place its digits.
const MAX_PADDING: i64 = 3;

impl Float {
    /// The value of `text`, a float token without its sign.
    ///
    /// As in MLIR, a narrow format is reached by way of `f64`. Unlike there, a wider one keeps all
    /// its digits.
    pub(crate) fn from_mlir_literal(kind: FloatKind, negative: bool, text: &str) -> Self {
        const WELL_FORMED: &str = "the lexer has checked the token";
        let bits = if kind.width() > 64 {
            kind.encode(
                Decimal::parse(text)
                    .expect(WELL_FORMED)
                    .to_unpacked(negative),
            )
        } else {
            let magnitude: f64 = text.parse().expect(WELL_FORMED);
            let value = if negative { -magnitude } else { magnitude };
            kind.convert(FloatKind::F64, value.to_bits().into())
        };
        Self::from_bits(kind, bits)
    }

    /// The decimal text that MLIR gives this value, or `None` if it writes the bits in hexadecimal.
    pub(crate) fn to_mlir_literal(self) -> Option<String> {
        let kind = self.kind();
        let value = self.unpack();
        let Magnitude::Finite {
            significand,
            exponent,
        } = value.magnitude
        else {
            return None;
        };
        // An `f80` whose leading bit contradicts its exponent would not read back.
        if kind.encode(value) != self.bits() {
            return None;
        }
        let sign = if value.negative { "-" } else { "" };
        if significand == 0 {
            return Some(format!("{sign}0.000000e+00"));
        }
        let (whole, exponent) = scale_to_power_of_ten(significand, exponent);

        let short = round_as_mlir(&whole, exponent, SHORT_DIGITS);
        let mantissa = short.mantissa(SHORT_DIGITS as usize);
        let short = format!("{mantissa}e{:+03}", short.leading_exponent());
        if Self::from_mlir_literal(kind, value.negative, &short) == self {
            return Some(format!("{sign}{short}"));
        }

        let digits = 2 + digits_in(kind.precision());
        let long = round_as_mlir(&whole, exponent, digits);
        let leading = long.leading_exponent();
        if (0..=MAX_PADDING).contains(&long.exponent) && leading < digits.into() {
            // MLIR would write no point, and so an integer.
            None
        } else if long.exponent < 0 && leading >= -MAX_PADDING {
            Some(format!("{sign}{}", long.positional()))
        } else {
            Some(format!("{sign}{}E{leading:+}", long.mantissa(1)))
        }
    }
}

/// `whole` times 10 to the `exponent`, in at most `digits` digits.
///
/// MLIR cuts off the digits that a count of bits shows to be spare, and only then rounds. That can
/// leave nothing to round by, so the result is not always the nearest.
fn round_as_mlir(whole: &BigUint, exponent: i64, digits: u32) -> Decimal {
    let spare_bits = (whole.bits() as u32).saturating_sub(bits_for(digits));
    let spare_digits = digits_in(spare_bits);
    let cut = whole / BigUint::from(10u8).pow(spare_digits);
    let cut = Decimal::new(&cut.to_string(), exponent + i64::from(spare_digits));
    match cut.digits.as_bytes().get(digits as usize) {
        Some(&next) => cut.shortened(digits as usize, next >= b'5'),
        None => cut,
    }
}

/// How many whole decimal digits `bits` bits hold, taking a digit to be 196/59 bits.
fn digits_in(bits: u32) -> u32 {
    bits * 59 / 196
}

/// How many bits `digits` decimal digits need, by the same estimate.
fn bits_for(digits: u32) -> u32 {
    (digits * 196).div_ceil(59)
}
