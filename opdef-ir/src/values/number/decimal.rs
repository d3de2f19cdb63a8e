//! Floats to and from decimal text, correctly rounded. `mlir_literal` has the text that MLIR itself
//! reads and writes.

use std::fmt;

use num_bigint::BigUint;

use super::Float;
use super::dyadic::Dyadic;
use super::encoding::{Magnitude, Rounded, Unpacked};
use crate::FloatKind;

/// No format tells apart two numbers that agree in this many digits, unless the rest of one is all
/// zeros.
const DECISIVE_DIGITS: usize = 12_000;

/// Past 10 to this power, either way, every format overflows or gives 0.
const EXTREME_EXPONENT: i64 = 5_000;

/// Why a text is no value of a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParseFloatError {
    /// It is not a decimal number.
    Malformed,
    /// It rounds to more than the largest finite number.
    Overflow,
    /// It is not zero, and rounds to zero.
    Underflow,
    /// It has a minus sign, and the format has no sign.
    NoSign,
    /// It is zero, and the format has no zero.
    NoZero,
}

/// A number that is not negative: `digits` times 10 to the `exponent`.
#[derive(Clone, Debug)]
pub(super) struct Decimal {
    /// Neither starts nor ends with 0, so zero has no digits.
    pub(super) digits: String,
    pub(super) exponent: i64,
}

impl Float {
    /// The value nearest to a decimal literal such as `1`, `-2.5` or `1.0e-3`.
    ///
    /// # Errors
    ///
    /// If the text is no such literal, or the format has nothing near it.
    pub fn parse(kind: FloatKind, text: &str) -> Result<Self, ParseFloatError> {
        let (negative, unsigned) = split_sign(text);
        let decimal = Decimal::parse(unsigned).ok_or(ParseFloatError::Malformed)?;
        decimal.to_float(kind, negative)
    }

    /// The fewest digits that read back as this value, which is finite and above zero. Of two such,
    /// the nearer.
    fn shortest_decimal(self, significand: u128, exponent: i32) -> Decimal {
        let (whole, exponent) = scale_to_power_of_ten(significand, exponent);
        let exact = Decimal::new(&whole.to_string(), exponent);
        let candidates = (1..exact.digits.len()).flat_map(|length| {
            let nearer_is_above = exact.digits.as_bytes()[length] >= b'5';
            [nearer_is_above, !nearer_is_above].map(|round_up| exact.shortened(length, round_up))
        });
        for candidate in candidates {
            if candidate.to_float(self.kind(), false) == Ok(self) {
                return candidate;
            }
        }
        exact
    }
}

/// The shortest decimal that [`Float::parse`] reads back, always with a point; or `inf`, `-inf` or
/// `nan`.
impl fmt::Display for Float {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.unpack();
        let sign = if value.negative { "-" } else { "" };
        let decimal = match value.magnitude {
            Magnitude::NotANumber => return f.write_str("nan"),
            Magnitude::Infinite => return write!(f, "{sign}inf"),
            Magnitude::Finite { significand: 0, .. } => return write!(f, "{sign}0.0"),
            Magnitude::Finite {
                significand,
                exponent,
            } => {
                let positive = Unpacked::finite(false, significand, exponent);
                Self::rounded(self.kind(), positive).shortest_decimal(significand, exponent)
            }
        };
        match decimal.leading_exponent() {
            -4..16 => write!(f, "{sign}{}", decimal.positional()),
            exponent => write!(f, "{sign}{}e{exponent}", decimal.mantissa(1)),
        }
    }
}

impl Decimal {
    pub(super) fn new(digits: &str, exponent: i64) -> Self {
        let trimmed = digits.trim_end_matches('0');
        Self {
            digits: trimmed.trim_start_matches('0').to_owned(),
            exponent: exponent + (digits.len() - trimmed.len()) as i64,
        }
    }

    /// Reads digits with an optional fraction and exponent, and no sign.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let (exponent_is_negative, exponent) = split_sign(exponent);
        let all_digits = [whole, fraction, exponent]
            .iter()
            .all(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
        if whole.is_empty() || exponent.is_empty() || !all_digits {
            return None;
        }
        let exponent = i64::from(exponent.parse().unwrap_or(u32::MAX));
        let exponent = if exponent_is_negative {
            -exponent
        } else {
            exponent
        };
        let digits = [whole, fraction].concat();
        Some(Self::new(&digits, exponent - fraction.len() as i64))
    }

    /// The value in binary, with enough bits that rounding it to any format is rounding the
    /// decimal.
    pub(super) fn to_unpacked(&self, negative: bool) -> Unpacked {
        if self.digits.is_empty() || self.leading_exponent() < -EXTREME_EXPONENT {
            return Unpacked::finite(negative, 0, 0);
        }
        if self.leading_exponent() > EXTREME_EXPONENT {
            return Unpacked {
                negative,
                magnitude: Magnitude::Infinite,
            };
        }
        let kept = &self.digits[..self.digits.len().min(DECISIVE_DIGITS)];
        let dropped = self.digits.len() - kept.len();
        // One more digit stands for those dropped, which are not all zeros.
        let kept = BigUint::parse_bytes(kept.as_bytes(), 10).expect("these are digits");
        let whole = kept * 10u8 + u8::from(dropped > 0);
        let exponent = self.exponent + dropped as i64 - 1;

        let power_of_ten = |exponent: i64| BigUint::from(10u8).pow(exponent.max(0) as u32);
        let numerator = Dyadic::new(negative, whole * power_of_ten(exponent), 0);
        let denominator = Dyadic::new(false, power_of_ten(-exponent), 0);
        numerator.div(&denominator)
    }

    fn to_float(&self, kind: FloatKind, negative: bool) -> Result<Float, ParseFloatError> {
        let value = self.to_unpacked(negative);
        match kind.round(value.magnitude) {
            _ if negative && !kind.has_sign() => Err(ParseFloatError::NoSign),
            Rounded::Overflow => Err(ParseFloatError::Overflow),
            Rounded::Zero if !self.digits.is_empty() => Err(ParseFloatError::Underflow),
            Rounded::Zero if !kind.has_zero() => Err(ParseFloatError::NoZero),
            Rounded::Zero | Rounded::Field(_) => Ok(Float::rounded(kind, value)),
        }
    }

    /// The first `length` digits, plus one in their last place if `round_up`.
    pub(super) fn shortened(&self, length: usize, round_up: bool) -> Self {
        let mut digits = self.digits[..length].to_owned();
        if round_up {
            digits.truncate(digits.trim_end_matches('9').len());
            let Some(last) = digits.pop() else {
                return Self::new("1", self.leading_exponent() + 1);
            };
            digits.push(char::from(last as u8 + 1));
        }
        let dropped = self.digits.len() - digits.len();
        Self::new(&digits, self.exponent + dropped as i64)
    }

    /// The exponent in scientific notation.
    pub(super) fn leading_exponent(&self) -> i64 {
        self.exponent + self.digits.len() as i64 - 1
    }

    /// The digits with a point after the first, padded to at least `places` after it.
    pub(super) fn mantissa(&self, places: usize) -> String {
        let (first, rest) = self.digits.split_at(1);
        format!("{first}.{rest:0<places$}")
    }

    /// The number without an exponent, with a digit on each side of the point.
    pub(super) fn positional(&self) -> String {
        let digits = &self.digits;
        let zeros = |count: i64| "0".repeat(count as usize);
        let whole_digits = self.leading_exponent() + 1;
        if self.exponent >= 0 {
            format!("{digits}{}.0", zeros(self.exponent))
        } else if whole_digits > 0 {
            let (whole, fraction) = digits.split_at(whole_digits as usize);
            format!("{whole}.{fraction}")
        } else {
            format!("0.{}{digits}", zeros(-whole_digits))
        }
    }
}

/// Writes `significand` times 2 to the `exponent` as an integer times a power of ten that is at
/// most 1.
pub(super) fn scale_to_power_of_ten(significand: u128, exponent: i32) -> (BigUint, i64) {
    debug_assert!(significand != 0);
    let zeros = significand.trailing_zeros();
    let odd = BigUint::from(significand >> zeros);
    match exponent + zeros as i32 {
        exponent @ 0.. => (odd << exponent, 0),
        // Halving is multiplying by 5 and dividing by 10.
        exponent => {
            let fives = BigUint::from(5u8).pow(exponent.unsigned_abs());
            (odd * fives, exponent.into())
        }
    }
}

/// Whether `text` starts with a minus sign, and what follows its sign, if it has one.
pub(super) fn split_sign(text: &str) -> (bool, &str) {
    (
        text.starts_with('-'),
        text.strip_prefix(['-', '+']).unwrap_or(text),
    )
}

impl fmt::Display for ParseFloatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Malformed => "this is not a decimal number",
            Self::Overflow => "this number is too large for its type",
            Self::Underflow => "this number is so small that its type would lose it",
            Self::NoSign => "this type has no negative numbers",
            Self::NoZero => "this type has no zero",
        })
    }
}

impl std::error::Error for ParseFloatError {}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::ParseFloatError::*;
    use super::*;
    use crate::FloatKind::*;
    use crate::values::number::float::tests::{all_values, doubles};

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn parsing_agrees_with_the_standard_library(
            text in "-?[1-9][0-9]{0,5}\\.[0-9]{0,30}e-?[0-2]?[0-9]",
        ) {
            let double = text.parse::<f64>().unwrap();
            prop_assert_eq!(Float::parse(F64, &text).unwrap().to_f64(), double);
            let single = f64::from(text.parse::<f32>().unwrap());
            prop_assert_eq!(Float::parse(F32, &text).unwrap().to_f64(), single);
        }

        #[test]
        fn text_is_as_short_as_the_standard_library_makes_it(value in doubles()) {
            prop_assume!(value.is_finite());
            let text = Float::from(value).to_string();
            prop_assert_eq!(text.parse::<f64>().unwrap().to_bits(), value.to_bits());
            let length = |text: &str| Decimal::parse(split_sign(text).1).unwrap().digits.len();
            prop_assert_eq!(length(&text), length(&format!("{value:e}")));
        }
    }

    #[test]
    fn every_small_value_reads_back() {
        for kind in [F4E2M1FN, F6E3M2FN, F8E5M2, F8E4M3FN, F8E4M3FNUZ, F8E8M0FNU] {
            for value in all_values(kind) {
                if value.to_f64().is_finite() {
                    assert_eq!(Float::parse(kind, &value.to_string()), Ok(value));
                }
            }
        }
    }

    #[test]
    fn literals() {
        for (kind, text, expected) in [
            (F128, "0.1", Ok("0.1")),
            (F80, "-1e4000", Ok("-1.0e4000")),
            (F32, "1200", Ok("1200.0")),
            (F32, "-0e999999999999", Ok("-0.0")),
            // By way of `f64` this would be a tie, and round down.
            (F16, "2049.00000000000000000001", Ok("2050.0")),
            (F16, "65519.9", Ok("65500.0")),
            (F16, "65520", Err(Overflow)),
            (F8E4M3FN, "500", Err(Overflow)),
            (F4E2M1FN, "7", Err(Overflow)),
            (F128, "1e999999999999", Err(Overflow)),
            (F32, "1e-46", Err(Underflow)),
            (F128, "1e-999999999999", Err(Underflow)),
            (F8E8M0FNU, "1e-50", Err(Underflow)),
            (F8E8M0FNU, "-1", Err(NoSign)),
            (F8E8M0FNU, "0", Err(NoZero)),
            (F32, "", Err(Malformed)),
            (F32, "1e", Err(Malformed)),
            (F32, "inf", Err(Malformed)),
            (F32, "1.2.3", Err(Malformed)),
        ] {
            let found = Float::parse(kind, text).map(|value| value.to_string());
            assert_eq!(found, expected.map(String::from), "{text}");
        }
    }
}
