//! Integers of any size.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint, Sign};

use crate::limits::MAX_INTEGER_BITS;

/// An integer of any size. Cloning one does not allocate.
///
/// Bit operations see it in two's complement, with its sign extended without end.
///
/// The `checked_` operations give `None` on division by zero, and if an operand or the result has
/// more than [`Self::MAX_BITS`]. The others take linear time and have no limit.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Int(Repr);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64),
    /// Never in the range of `i64`, so that each number has one representation.
    Big(Arc<BigInt>),
}

const _: () = assert!(size_of::<Int>() == 16);

impl Int {
    /// The greatest [`Self::bit_length`] that arithmetic works on: enough for the product of any
    /// two attributes.
    pub const MAX_BITS: u64 = 2 * MAX_INTEGER_BITS as u64;

    /// 0
    pub const ZERO: Self = Self(Repr::Small(0));

    /// 1
    pub const ONE: Self = Self(Repr::Small(1));

    /// Reads decimal digits, or `0x` and hexadecimal digits, after an optional sign.
    ///
    /// Gives `None` for any other text, and past [`Self::MAX_BITS`].
    pub fn parse(text: &str) -> Option<Self> {
        let (negative, unsigned) = super::decimal::split_sign(text);
        let (digits, radix) = match unsigned.strip_prefix("0x") {
            Some(digits) => (digits, 16),
            None => (unsigned, 10),
        };
        if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
            return None;
        }
        let magnitude = match u64::from_str_radix(digits, radix) {
            Ok(small) => Self::from(small),
            Err(_) => {
                let digits = digits.trim_start_matches('0');
                // Each digit holds more than three bits, and conversion takes quadratic time.
                if digits.len() as u64 > Self::MAX_BITS / 3 {
                    return None;
                }
                Self::from(BigInt::parse_bytes(digits.as_bytes(), radix)?).within_limit()?
            }
        };
        Some(if negative { magnitude.neg() } else { magnitude })
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Small(value) => Some(value),
            Repr::Big(_) => None,
        }
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        self.to_i128()?.try_into().ok()
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_usize(&self) -> Option<usize> {
        self.to_i128()?.try_into().ok()
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_i128(&self) -> Option<i128> {
        match &self.0 {
            Repr::Small(value) => Some((*value).into()),
            Repr::Big(value) => i128::try_from(&**value).ok(),
        }
    }

    /// The value, if it fits.
    #[inline]
    pub fn to_u128(&self) -> Option<u128> {
        match &self.0 {
            Repr::Small(value) => (*value).try_into().ok(),
            Repr::Big(value) => u128::try_from(&**value).ok(),
        }
    }

    /// `self + other`
    #[inline]
    pub fn checked_add(&self, other: &Self) -> Option<Self> {
        self.checked(other, i64::checked_add, |a, b| Some(a + b))
    }

    /// `self - other`
    #[inline]
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        self.checked(other, i64::checked_sub, |a, b| Some(a - b))
    }

    /// `self * other`
    #[inline]
    pub fn checked_mul(&self, other: &Self) -> Option<Self> {
        self.checked(other, i64::checked_mul, |a, b| {
            // A product has at most one bit fewer than its factors together.
            (a.bits() + b.bits() <= Self::MAX_BITS + 1).then(|| a * b)
        })
    }

    /// The quotient, rounded toward zero.
    #[inline]
    pub fn checked_div(&self, other: &Self) -> Option<Self> {
        self.checked(other, i64::checked_div, BigInt::checked_div)
    }

    /// The remainder of [`Self::checked_div`], which has the sign of `self`.
    #[inline]
    pub fn checked_rem(&self, other: &Self) -> Option<Self> {
        self.checked(other, i64::checked_rem, |a, b| {
            (b.sign() != Sign::NoSign).then(|| a % b)
        })
    }

    /// The quotient, rounded toward negative infinity.
    pub fn checked_div_floor(&self, other: &Self) -> Option<Self> {
        let truncated = self.checked_div(other)?;
        let is_negative = self.is_negative() != other.is_negative();
        if is_negative && !self.checked_rem(other)?.is_zero() {
            truncated.checked_sub(&Self::ONE)
        } else {
            Some(truncated)
        }
    }

    /// The quotient, rounded toward positive infinity.
    pub fn checked_div_ceil(&self, other: &Self) -> Option<Self> {
        Some(self.neg().checked_div_floor(other)?.neg())
    }

    /// `self` times 2 to the power `amount`.
    pub fn checked_shl(&self, amount: u64) -> Option<Self> {
        if self.is_zero() {
            return Some(Self::ZERO);
        }
        let length = self.bit_length().checked_add(amount)?;
        match self.0 {
            Repr::Small(value) if length < 64 => Some(Self::from(value << amount)),
            _ if length > Self::MAX_BITS => None,
            _ => Some(Self::from(&*self.to_big() << amount)),
        }
    }

    /// `self` divided by 2 to the power `amount`, rounded toward negative infinity.
    pub fn shr(&self, amount: u64) -> Self {
        match &self.0 {
            Repr::Small(value) => Self::from(value >> amount.min(63)),
            Repr::Big(value) => Self::from(&**value >> amount.min(value.bits())),
        }
    }

    /// `self` to the power `exponent`. Anything to the power 0 is 1.
    pub fn checked_pow(&self, exponent: u64) -> Option<Self> {
        let exponent = match self.bit_length() {
            // The powers of 0, 1 and -1 have a period of two.
            0 | 1 if exponent > 2 => 2 - exponent % 2,
            _ => exponent,
        };
        let exponent = u32::try_from(exponent).ok()?;
        if let Some(power) = self.to_i64().and_then(|base| base.checked_pow(exponent)) {
            return Some(Self::from(power));
        }
        // The power has more bits than this, and at most twice as many.
        let lower_bound = (self.bit_length() - 1).checked_mul(exponent.into())?;
        if lower_bound >= Self::MAX_BITS || self.bit_length() > Self::MAX_BITS {
            return None;
        }
        Self::from(self.to_big().pow(exponent)).within_limit()
    }

    /// `-self`
    #[inline]
    pub fn neg(&self) -> Self {
        match &self.0 {
            Repr::Small(value) => Self::from(-i128::from(*value)),
            Repr::Big(value) => Self::from(-&**value),
        }
    }

    /// The absolute value.
    #[inline]
    pub fn abs(&self) -> Self {
        if self.is_negative() {
            self.neg()
        } else {
            self.clone()
        }
    }

    /// `self & other`
    #[inline]
    pub fn and(&self, other: &Self) -> Self {
        self.bitwise(other, |a, b| a & b, |a, b| a & b)
    }

    /// `self | other`
    #[inline]
    pub fn or(&self, other: &Self) -> Self {
        self.bitwise(other, |a, b| a | b, |a, b| a | b)
    }

    /// `self ^ other`
    #[inline]
    pub fn xor(&self, other: &Self) -> Self {
        self.bitwise(other, |a, b| a ^ b, |a, b| a ^ b)
    }

    /// Every bit inverted, which is `-self - 1`.
    #[inline]
    pub fn not(&self) -> Self {
        match &self.0 {
            Repr::Small(value) => Self::from(!value),
            Repr::Big(value) => Self::from(!&**value),
        }
    }

    /// Whether this is 0.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    /// Whether this is below 0.
    #[inline]
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(value) => *value < 0,
            Repr::Big(value) => value.sign() == Sign::Minus,
        }
    }

    /// Whether this is 1, 2, 4 and so on.
    #[inline]
    pub fn is_power_of_two(&self) -> bool {
        !self.is_negative() && self.count_ones() == 1
    }

    /// The number of bits in the absolute value: 0 for 0, and 3 for both 4 and -4.
    #[inline]
    pub fn bit_length(&self) -> u64 {
        match &self.0 {
            Repr::Small(value) => (u64::BITS - value.unsigned_abs().leading_zeros()).into(),
            Repr::Big(value) => value.bits(),
        }
    }

    /// The number of ones in the absolute value. For those of a bit pattern, call
    /// [`Self::wrap_unsigned`] first.
    #[inline]
    pub fn count_ones(&self) -> u64 {
        match &self.0 {
            Repr::Small(value) => value.unsigned_abs().count_ones().into(),
            Repr::Big(value) => value.magnitude().count_ones(),
        }
    }

    /// The number of zeros below the lowest one, or `None` for 0.
    #[inline]
    pub fn trailing_zeros(&self) -> Option<u64> {
        match &self.0 {
            Repr::Small(0) => None,
            Repr::Small(value) => Some(value.trailing_zeros().into()),
            Repr::Big(value) => value.trailing_zeros(),
        }
    }

    /// The lowest `width` bits, read as a signed number.
    #[inline]
    pub fn wrap_signed(&self, width: u32) -> Self {
        match self.0 {
            _ if width == 0 => Self::ZERO,
            Repr::Small(value) => {
                let spare = i64::BITS.saturating_sub(width);
                Self::from(value << spare >> spare)
            }
            _ if self.bit_length() < width.into() => self.clone(),
            _ => {
                let low_bits = self.low_bits(width);
                if low_bits.bit(u64::from(width) - 1) {
                    Self::from(low_bits - (BigInt::from(1) << width))
                } else {
                    Self::from(low_bits)
                }
            }
        }
    }

    /// The lowest `width` bits, read as an unsigned number.
    #[inline]
    pub fn wrap_unsigned(&self, width: u32) -> Self {
        match self.0 {
            Repr::Small(value) if width <= 64 => Self::from(i128::from(value) & ((1 << width) - 1)),
            _ if !self.is_negative() && self.bit_length() <= width.into() => self.clone(),
            _ => Self::from(self.low_bits(width)),
        }
    }

    /// From words of two's complement, the lowest first.
    pub(crate) fn from_words(words: &[u64]) -> Self {
        let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        Self::from(BigInt::from_signed_bytes_le(&bytes))
    }

    pub(crate) fn from_sign_and_magnitude(negative: bool, magnitude: BigUint) -> Self {
        let sign = if negative { Sign::Minus } else { Sign::Plus };
        Self::from(BigInt::from_biguint(sign, magnitude))
    }

    pub(crate) fn to_big(&self) -> Cow<'_, BigInt> {
        match &self.0 {
            Repr::Small(value) => Cow::Owned((*value).into()),
            Repr::Big(value) => Cow::Borrowed(value),
        }
    }

    fn low_bits(&self, width: u32) -> BigInt {
        let mask = (BigInt::from(1) << width) - 1;
        &*self.to_big() & &mask
    }

    /// Tries `small`, and falls back on `big` if an operand is large or `small` fails.
    #[inline]
    fn checked(
        &self,
        other: &Self,
        small: impl FnOnce(i64, i64) -> Option<i64>,
        big: fn(&BigInt, &BigInt) -> Option<BigInt>,
    ) -> Option<Self> {
        if let (Repr::Small(a), Repr::Small(b)) = (&self.0, &other.0)
            && let Some(result) = small(*a, *b)
        {
            return Some(Self::from(result));
        }
        self.checked_big(other, big)
    }

    #[cold]
    fn checked_big(
        &self,
        other: &Self,
        big: fn(&BigInt, &BigInt) -> Option<BigInt>,
    ) -> Option<Self> {
        if self.bit_length().max(other.bit_length()) > Self::MAX_BITS {
            return None;
        }
        Self::from(big(&self.to_big(), &other.to_big())?).within_limit()
    }

    #[inline]
    fn bitwise(
        &self,
        other: &Self,
        small: impl FnOnce(i64, i64) -> i64,
        big: fn(&BigInt, &BigInt) -> BigInt,
    ) -> Self {
        match (&self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => Self::from(small(*a, *b)),
            _ => Self::from(big(&self.to_big(), &other.to_big())),
        }
    }

    fn within_limit(self) -> Option<Self> {
        (self.bit_length() <= Self::MAX_BITS).then_some(self)
    }
}

macro_rules! from_primitives {
    (narrow: $($narrow:ty)*, wide: $($wide:ty)*) => {
        $(impl From<$narrow> for Int {
            #[inline]
            fn from(value: $narrow) -> Self {
                Self(Repr::Small(value.into()))
            }
        })*
        $(impl From<$wide> for Int {
            #[inline]
            fn from(value: $wide) -> Self {
                match i64::try_from(value) {
                    Ok(small) => Self(Repr::Small(small)),
                    Err(_) => Self::from(BigInt::from(value)),
                }
            }
        })*
    };
}

from_primitives!(narrow: bool i8 i16 i32 i64 u8 u16 u32, wide: isize i128 u64 usize u128);

impl From<BigInt> for Int {
    fn from(value: BigInt) -> Self {
        match i64::try_from(&value) {
            Ok(small) => Self(Repr::Small(small)),
            Err(_) => Self(Repr::Big(Arc::new(value))),
        }
    }
}

impl Ord for Int {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Small(a), Repr::Small(b)) => a.cmp(b),
            (Repr::Big(a), Repr::Big(b)) => a.cmp(b),
            // A big number lies beyond every small one, on the side of its sign.
            (Repr::Big(a), Repr::Small(_)) => a.sign().cmp(&Sign::NoSign),
            (Repr::Small(_), Repr::Big(b)) => Sign::NoSign.cmp(&b.sign()),
        }
    }
}

impl PartialOrd for Int {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// In decimal, or past [`Int::MAX_BITS`] in hexadecimal, which takes linear time.
impl fmt::Display for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(value) => fmt::Display::fmt(value, f),
            Repr::Big(value) if value.bits() > Self::MAX_BITS => write!(f, "{:#x}", **value),
            Repr::Big(value) => fmt::Display::fmt(value, f),
        }
    }
}

impl fmt::Debug for Int {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Numbers near a power of two, where carries and changes of representation happen, and others.
    fn numbers() -> impl Strategy<Value = i128> {
        let powers = prop_oneof![0..100u32, 62..66u32];
        let near_power =
            (powers, -2..3i128, any::<bool>()).prop_map(|(power, offset, negative)| {
                let value = (1i128 << power) + offset;
                if negative { -value } else { value }
            });
        let random = (any::<i128>(), 28..128u32).prop_map(|(value, shift)| value >> shift);
        prop_oneof![near_power, random]
    }

    proptest! {
        #![proptest_config(crate::seeded_proptest())]

        #[test]
        fn binary_operations_agree_with_i128(a in numbers(), b in numbers()) {
            let x = Int::from(a);
            let y = Int::from(b);
            prop_assert_eq!(x.checked_add(&y), Some(Int::from(a + b)));
            prop_assert_eq!(x.checked_sub(&y), Some(Int::from(a - b)));
            prop_assert_eq!(x.checked_mul(&y), Some(Int::from(BigInt::from(a) * b)));
            prop_assert_eq!(x.checked_div(&y), a.checked_div(b).map(Int::from));
            prop_assert_eq!(x.checked_rem(&y), a.checked_rem(b).map(Int::from));
            let floor = (a * b.signum()).checked_div_euclid(b.abs());
            let ceil = floor.map(|floor| floor + i128::from(a % b != 0));
            prop_assert_eq!(x.checked_div_floor(&y), floor.map(Int::from));
            prop_assert_eq!(x.checked_div_ceil(&y), ceil.map(Int::from));
            prop_assert_eq!(x.and(&y), Int::from(a & b));
            prop_assert_eq!(x.or(&y), Int::from(a | b));
            prop_assert_eq!(x.xor(&y), Int::from(a ^ b));
            prop_assert_eq!(x.cmp(&y), a.cmp(&b));
        }

        #[test]
        fn unary_operations_agree_with_i128(a in numbers(), count in 1..127u32) {
            let x = Int::from(a);
            prop_assert_eq!(x.neg(), Int::from(-a));
            prop_assert_eq!(x.abs(), Int::from(a.abs()));
            prop_assert_eq!(x.not(), Int::from(!a));
            prop_assert_eq!(x.shr(count.into()), Int::from(a >> count));
            let shifted = Int::from(BigInt::from(a) << count);
            prop_assert_eq!(x.checked_shl(count.into()), Some(shifted));
            let power = Int::from(BigInt::from(a).pow(count % 8));
            prop_assert_eq!(x.checked_pow((count % 8).into()), Some(power));
            let spare = 128 - count;
            prop_assert_eq!(x.wrap_signed(count), Int::from(a << spare >> spare));
            prop_assert_eq!(x.wrap_unsigned(count), Int::from(a & ((1 << count) - 1)));
            prop_assert_eq!(x.bit_length(), u64::from(128 - a.abs().leading_zeros()));
            prop_assert_eq!(x.count_ones(), u64::from(a.abs().count_ones()));
            prop_assert_eq!(x.trailing_zeros(), (a != 0).then(|| a.trailing_zeros().into()));
            prop_assert_eq!(x.is_power_of_two(), a > 0 && a & (a - 1) == 0);
            prop_assert_eq!(x.to_i64(), a.try_into().ok());
            prop_assert_eq!(x.to_u64(), a.try_into().ok());
            prop_assert_eq!(x.to_string(), a.to_string());
            prop_assert_eq!(Int::parse(&format!("-{:#x}", a.abs())), Some(x.abs().neg()));
            prop_assert_eq!(Int::parse(&a.to_string()), Some(x));
        }
    }

    #[test]
    fn results_past_the_limit_are_refused() {
        let top_bit = Int::ONE.checked_shl(Int::MAX_BITS - 1).unwrap();
        let two = Int::from(2);
        assert_eq!(two.checked_pow(Int::MAX_BITS - 1).as_ref(), Some(&top_bit));
        assert_eq!(top_bit.checked_mul(&Int::ONE).as_ref(), Some(&top_bit));
        assert_eq!(top_bit.checked_add(&top_bit), None);
        assert_eq!(top_bit.checked_mul(&two), None);
        assert_eq!(top_bit.checked_shl(1), None);
        assert_eq!(two.checked_shl(u64::MAX), None);
        assert_eq!(two.checked_pow(Int::MAX_BITS), None);
        assert_eq!(two.checked_pow(u64::MAX), None);
        assert_eq!(Int::parse(&"9".repeat(1 << 20)), None);
    }

    #[test]
    fn vast_counts_with_small_results() {
        let minus_one = Int::from(-1);
        assert_eq!(Int::ZERO.checked_shl(u64::MAX), Some(Int::ZERO));
        assert_eq!(Int::ZERO.checked_pow(1 << 40), Some(Int::ZERO));
        assert_eq!(minus_one.checked_pow(1 << 40), Some(Int::ONE));
        assert_eq!(minus_one.checked_pow(u64::MAX), Some(Int::from(-1)));
        assert_eq!(Int::from(i128::MIN).shr(u64::MAX), minus_one);
        assert_eq!(minus_one.wrap_signed(0), Int::ZERO);
    }

    #[test]
    fn other_text_is_no_integer() {
        for text in ["", "-", "0x", "--1", "-+1", "0x-1", "1_000", "1.0", " 1"] {
            assert_eq!(Int::parse(text), None, "{text}");
        }
    }
}
