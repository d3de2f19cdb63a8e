//! Floats to and from decimal text, exactly.

use num_bigint::BigUint;

use crate::FloatKind;
use crate::values::{Float, Magnitude};

/// A positive number: `digits`, which do not end in 0, times 10 to the `exponent`.
struct Decimal {
    digits: String,
    exponent: i32,
}

/// No format tells apart two numbers that agree in this many digits, unless the rest of one is all zeros.
const DECISIVE_DIGITS: usize = 12_000;
/// Past 10 to this power, either way, every format overflows or gives 0.
const EXTREME_EXPONENT: i64 = 5_000;

/// The bits of the value nearest to `text`, a float literal without its sign.
///
/// As in MLIR, a narrow format is reached by way of `f64`. Unlike there, a wider one keeps all its digits.
pub(super) fn parse(kind: FloatKind, negative: bool, text: &str) -> u128 {
    if kind.width() > 64 {
        return kind.encode(parse_exactly(negative, text));
    }
    let value = text.parse::<f64>().unwrap_or(f64::NAN);
    kind.convert(
        FloatKind::F64,
        if negative { -value } else { value }.to_bits().into(),
    )
}

/// The decimal text that MLIR gives a value, unless it takes hexadecimal.
pub(super) fn format(kind: FloatKind, bits: u128) -> Option<String> {
    let value = kind.decode(bits);
    let Magnitude::Finite {
        significand,
        exponent,
    } = value.magnitude
    else {
        return None;
    };
    let sign = if value.negative { "-" } else { "" };
    if kind.encode(value) != bits {
        return None;
    }
    if significand == 0 {
        return Some(format!("{sign}0.000000e+00"));
    }
    let zeros = significand.trailing_zeros();
    let (whole, exponent) = match (BigUint::from(significand >> zeros), exponent + zeros as i32) {
        (odd, exponent @ 0..) => (odd << exponent, 0),
        (odd, exponent) => (
            odd * BigUint::from(5u8).pow(exponent.unsigned_abs()),
            exponent,
        ),
    };
    let short = Decimal::rounded(&whole, exponent, 6);
    let short = format!(
        "{}.{:0<6}e{:+03}",
        &short.digits[..1],
        &short.digits[1..],
        short.leading_exponent()
    );
    if parse(kind, value.negative, &short) == bits {
        return Some(format!("{sign}{short}"));
    }
    let precision = 2 + kind.precision() * 59 / 196;
    Decimal::rounded(&whole, exponent, precision)
        .with_point(precision)
        .map(|long| format!("{sign}{long}"))
}

impl Decimal {
    /// `whole` times 10 to the `exponent`, in at most `precision` digits.
    ///
    /// MLIR cuts off the digits that a count of bits shows to be spare, and only then rounds. That can leave
    /// nothing to round by, so the result is not always the nearest.
    fn rounded(whole: &BigUint, exponent: i32, precision: u32) -> Self {
        let spare = (whole.bits() as u32).saturating_sub((precision * 196).div_ceil(59)) * 59 / 196;
        let mut digits = (whole / BigUint::from(10u8).pow(spare)).to_string();
        let length = exponent + (spare as usize + digits.len()) as i32;
        let round_up = digits
            .as_bytes()
            .get(precision as usize)
            .is_some_and(|&digit| digit >= b'5');
        digits.truncate(precision as usize);
        digits.truncate(
            digits
                .trim_end_matches(if round_up { '9' } else { '0' })
                .len(),
        );
        if round_up {
            let Some(last) = digits.pop() else {
                return Self {
                    digits: "1".into(),
                    exponent: length,
                };
            };
            digits.push((last as u8 + 1).into());
        }
        Self {
            exponent: length - digits.len() as i32,
            digits,
        }
    }

    fn leading_exponent(&self) -> i32 {
        self.exponent + self.digits.len() as i32 - 1
    }

    /// The long form, unless it would look like an integer.
    fn with_point(&self, precision: u32) -> Option<String> {
        let digits = &self.digits;
        let leading = self.leading_exponent();
        match (self.exponent, leading) {
            (0..=3, _) if leading < precision as i32 => None,
            (..0, 0..) => Some(format!(
                "{}.{}",
                &digits[..=leading as usize],
                &digits[leading as usize + 1..]
            )),
            (..0, -3..) => Some(format!("0.{}{digits}", "0".repeat((-leading - 1) as usize))),
            _ => Some(format!("{}.{:0<1}E{leading:+}", &digits[..1], &digits[1..])),
        }
    }
}

/// More bits than any format keeps, with the lowest set if something was left over.
fn parse_exactly(negative: bool, text: &str) -> Float {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let beyond = if exponent.starts_with('-') {
        i32::MIN
    } else {
        i32::MAX
    };
    let mut exponent = i64::from(exponent.parse().unwrap_or(beyond)) - fraction.len() as i64;
    let mut digits = Vec::from_iter(
        whole
            .bytes()
            .chain(fraction.bytes())
            .skip_while(|&digit| digit == b'0'),
    );
    match exponent + digits.len() as i64 {
        size if digits.is_empty() || size < -EXTREME_EXPONENT => {
            return Float::finite(negative, 0, 0);
        }
        size if size > EXTREME_EXPONENT => {
            return Float {
                negative,
                magnitude: Magnitude::Infinite,
            };
        }
        _ => {}
    }
    if digits.len() > DECISIVE_DIGITS {
        let rest = digits.split_off(DECISIVE_DIGITS);
        digits.push(if rest.iter().all(|&digit| digit == b'0') {
            b'0'
        } else {
            b'1'
        });
        exponent += rest.len() as i64 - 1;
    }
    let power = |exponent: i64| BigUint::from(10u8).pow(exponent.max(0) as u32);
    let numerator = BigUint::parse_bytes(&digits, 10).unwrap_or_default() * power(exponent);
    let denominator = power(-exponent);
    let shift = 120 + denominator.bits() as i32 - numerator.bits() as i32;
    let numerator = numerator << shift.max(0);
    let denominator = denominator << (-shift).max(0);
    let quotient = &numerator / &denominator;
    let inexact = &quotient * denominator != numerator;
    Float::finite(
        negative,
        u128::try_from(quotient).unwrap_or_default() | u128::from(inexact),
        -shift,
    )
}
