//! A plain Rust type, which knows nothing of opdef.

use std::fmt;
use std::str::FromStr;

/// A fraction in lowest terms, whose denominator is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rational {
    numerator: i64,
    denominator: i64,
}

impl Rational {
    /// `None` for a denominator of zero, or if the reduced fraction does not fit.
    pub fn new(numerator: i128, denominator: i128) -> Option<Self> {
        let divisor = gcd(numerator, denominator).abs() * denominator.signum();
        Some(Self {
            numerator: numerator.checked_div(divisor)?.try_into().ok()?,
            denominator: denominator.checked_div(divisor)?.try_into().ok()?,
        })
    }

    pub fn checked_add(self, other: Self) -> Option<Self> {
        let (a, b) = self.parts();
        let (c, d) = other.parts();
        Self::new(a * d + c * b, b * d)
    }

    pub fn checked_div(self, other: Self) -> Option<Self> {
        let (a, b) = self.parts();
        let (c, d) = other.parts();
        Self::new(a * d, b * c)
    }

    /// The numerator and the denominator, wide enough to multiply.
    pub fn parts(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.into())
    }
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

impl FromStr for Rational {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |digits: &str| digits.parse::<i64>().ok().map(i128::from);
        let read = || {
            let (numerator, denominator) = text.split_once('/')?;
            Self::new(number(numerator)?, number(denominator)?)
        };
        read().ok_or("expected a fraction such as 2/3")
    }
}
