//! Finite binary fractions of any precision: the exact results that float arithmetic then rounds.
//!
//! One implementation serves every format. The price is an allocation for each step.

use std::cmp::Ordering;

use num_bigint::BigUint;

use super::Int;
use super::encoding::{Magnitude, Unpacked};

/// How many bits an inexact result keeps. That is several more than any format has, so the lowest
/// can record that something was left over (the "sticky bit") and the later rounding is that of the
/// exact value.
const WORKING_BITS: i32 = 120;

/// `significand` times 2 to the `exponent`, with a sign that zero has too.
#[derive(Clone, Debug)]
pub(super) struct Dyadic {
    negative: bool,
    significand: BigUint,
    exponent: i32,
}

impl Dyadic {
    pub(super) fn new(negative: bool, significand: BigUint, exponent: i32) -> Self {
        Self {
            negative,
            significand,
            exponent,
        }
    }

    /// `None` for infinity and NaN.
    pub(super) fn from_unpacked(value: Unpacked) -> Option<Self> {
        match value.magnitude {
            Magnitude::Finite {
                significand,
                exponent,
            } => Some(Self::new(value.negative, significand.into(), exponent)),
            Magnitude::Infinite | Magnitude::NotANumber => None,
        }
    }

    pub(super) fn from_int(value: &Int) -> Self {
        Self::new(value.is_negative(), value.to_big().magnitude().clone(), 0)
    }

    pub(super) fn is_zero(&self) -> bool {
        self.significand.bits() == 0
    }

    /// Rounds toward zero.
    pub(super) fn to_int(&self) -> Int {
        Int::from_sign_and_magnitude(self.negative, self.scaled_to(0))
    }

    /// Cuts the significand down to [`WORKING_BITS`], with a sticky bit.
    pub(super) fn to_unpacked(&self) -> Unpacked {
        let dropped = (self.bits() - WORKING_BITS).max(0);
        let zeros = self.significand.trailing_zeros();
        let inexact = zeros.is_some_and(|zeros| zeros < dropped as u64);
        let kept = &self.significand >> dropped;
        with_sticky_bit(self.negative, &kept, self.exponent + dropped, inexact)
    }

    pub(super) fn neg(mut self) -> Self {
        self.negative = !self.negative;
        self
    }

    pub(super) fn add(&self, other: &Self) -> Self {
        let exponent = self.exponent.min(other.exponent);
        let a = self.scaled_to(exponent);
        let b = other.scaled_to(exponent);
        let (negative, significand) = match a.cmp(&b) {
            _ if self.negative == other.negative => (self.negative, a + b),
            Ordering::Greater => (self.negative, a - b),
            Ordering::Less => (other.negative, b - a),
            Ordering::Equal => (false, BigUint::ZERO),
        };
        Self::new(negative, significand, exponent)
    }

    pub(super) fn mul(&self, other: &Self) -> Self {
        Self::new(
            self.negative != other.negative,
            &self.significand * &other.significand,
            self.exponent + other.exponent,
        )
    }

    /// The quotient, with a sticky bit.
    pub(super) fn div(&self, divisor: &Self) -> Unpacked {
        debug_assert!(!divisor.is_zero());
        let shift = WORKING_BITS + divisor.bits() - self.bits();
        let numerator = &self.significand << shift.max(0);
        let denominator = &divisor.significand << (-shift).max(0);
        let quotient = &numerator / &denominator;
        let inexact = &quotient * denominator != numerator;
        let negative = self.negative != divisor.negative;
        let exponent = self.exponent - divisor.exponent - shift;
        with_sticky_bit(negative, &quotient, exponent, inexact)
    }

    /// The remainder of a division that rounds toward zero.
    pub(super) fn rem(&self, divisor: &Self) -> Self {
        debug_assert!(!divisor.is_zero());
        let exponent = self.exponent.min(divisor.exponent);
        let remainder = self.scaled_to(exponent) % divisor.scaled_to(exponent);
        Self::new(self.negative, remainder, exponent)
    }

    /// The square root, with a sticky bit.
    pub(super) fn sqrt(&self) -> Unpacked {
        debug_assert!(!self.negative || self.is_zero());
        debug_assert!(self.bits() <= 2 * WORKING_BITS);
        // The radicand gets twice the bits that the root needs, and an even exponent.
        let root_exponent = (self.exponent + self.bits()).div_euclid(2) - WORKING_BITS;
        let radicand = self.scaled_to(2 * root_exponent);
        let root = radicand.sqrt();
        let inexact = &root * &root != radicand;
        with_sticky_bit(self.negative, &root, root_exponent, inexact)
    }

    /// Compares by value, so the two zeros are equal.
    pub(super) fn compare(self, other: Self) -> Ordering {
        let difference = self.add(&other.neg());
        if difference.is_zero() {
            Ordering::Equal
        } else if difference.negative {
            Ordering::Less
        } else {
            Ordering::Greater
        }
    }

    fn bits(&self) -> i32 {
        self.significand.bits() as i32
    }

    /// The absolute value in units of 2 to the `exponent`, rounded down.
    fn scaled_to(&self, exponent: i32) -> BigUint {
        match self.exponent - exponent {
            shift @ 0.. => &self.significand << shift,
            shift => &self.significand >> -shift,
        }
    }
}

fn with_sticky_bit(negative: bool, kept: &BigUint, exponent: i32, inexact: bool) -> Unpacked {
    debug_assert!(!inexact || kept.bits() >= WORKING_BITS as u64);
    let kept = u128::try_from(kept).expect("a result has about `WORKING_BITS` bits");
    Unpacked::finite(negative, kept | u128::from(inexact), exponent)
}
