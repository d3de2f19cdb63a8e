//! The bit patterns of the floating-point formats, and rounding to them.
//!
//! Below, a "magnitude field" is a value's exponent and fraction fields taken together as one
//! unsigned number, with no sign and no stored leading one. Magnitude fields are ordered as the
//! absolute values are.

use crate::FloatKind;

/// A value of any format, or an intermediate result, in a form that does not depend on the format.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unpacked {
    pub(super) negative: bool,
    pub(super) magnitude: Magnitude,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Magnitude {
    /// `significand` times 2 to the `exponent`. The significand is below 2 to the 127.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    NotANumber,
}

/// Which integer a number between two integers goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// The one below.
    Floor,
    /// The one above.
    Ceil,
    /// The one nearer to zero.
    TowardZero,
    /// The nearest, or in a tie the one farther from zero.
    HalfAway,
    /// The nearest, or in a tie the even one.
    HalfEven,
}

/// What rounding an absolute value to a format gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rounded {
    Zero,
    /// The magnitude field of a number that is not zero.
    Field(u128),
    Overflow,
}

#[derive(Clone, Copy)]
struct Layout {
    /// The bits of the significand, without the leading one.
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

/// Which bit patterns are not finite numbers.
#[derive(Clone, Copy, PartialEq)]
enum Specials {
    /// The highest exponent holds the infinities and the NaNs.
    Ieee,
    /// NaN has all ones in its exponent and fraction. There is no infinity.
    AllOnes,
    /// NaN is what would be negative zero. There is no infinity.
    NegativeZero,
    None,
}

impl Unpacked {
    pub(super) const NAN: Self = Self {
        negative: false,
        magnitude: Magnitude::NotANumber,
    };

    pub(super) fn finite(negative: bool, significand: u128, exponent: i32) -> Self {
        debug_assert!(significand >> 127 == 0);
        Self {
            negative,
            magnitude: Magnitude::Finite {
                significand,
                exponent,
            },
        }
    }

    pub(super) fn is_zero(self) -> bool {
        matches!(self.magnitude, Magnitude::Finite { significand: 0, .. })
    }
}

impl Rounding {
    /// Shifts `dropped` bits out of the absolute value `significand`, and rounds by them.
    pub(super) fn shift_right(self, negative: bool, significand: u128, dropped: u32) -> u128 {
        debug_assert!(dropped > 0 && significand >> 127 == 0);
        let kept = significand.unbounded_shr(dropped);
        let lost = significand - kept.unbounded_shl(dropped);
        let half = 1 << (dropped - 1).min(127);
        let away_from_zero = match self {
            Self::Floor => lost != 0 && negative,
            Self::Ceil => lost != 0 && !negative,
            Self::TowardZero => false,
            Self::HalfAway => lost >= half,
            Self::HalfEven => lost > half || (lost == half && kept % 2 == 1),
        };
        kept + u128::from(away_from_zero)
    }
}

impl FloatKind {
    /// The bits of the value of this format that is nearest to the value that `bits` has in the
    /// format `from`.
    pub fn convert(self, from: Self, bits: u128) -> u128 {
        if self == from {
            bits
        } else {
            self.encode(from.decode(bits))
        }
    }

    /// The bits of the significand, with the leading one.
    pub(super) fn precision(self) -> u32 {
        self.layout().fraction_bits + 1
    }

    pub(crate) fn has_sign(self) -> bool {
        self != Self::F8E8M0FNU
    }

    /// A format without zero has no subnormal numbers either.
    pub(super) fn has_zero(self) -> bool {
        self != Self::F8E8M0FNU
    }

    pub(super) fn has_negative_zero(self) -> bool {
        self.has_zero() && self.layout().specials != Specials::NegativeZero
    }

    /// The mask of the sign, or 0 if the format has none.
    pub(super) fn sign_bit(self) -> u128 {
        u128::from(self.has_sign()) << (self.width() - 1)
    }

    pub(super) fn decode(self, bits: u128) -> Unpacked {
        let Layout {
            fraction_bits,
            bias,
            specials,
        } = self.layout();
        let negative = bits & self.sign_bit() != 0;
        let field = self.drop_leading_one(bits & !self.sign_bit());
        let biased_exponent = (field >> fraction_bits) as i32;
        let fraction = field & ones(fraction_bits);
        let magnitude = match specials {
            Specials::Ieee if field == self.largest_field() + 1 => Magnitude::Infinite,
            _ if field > self.largest_field() => Magnitude::NotANumber,
            Specials::NegativeZero if negative && field == 0 => Magnitude::NotANumber,
            _ if biased_exponent < self.lowest_normal_exponent() => Magnitude::Finite {
                significand: fraction,
                exponent: 1 - bias - fraction_bits as i32,
            },
            _ => Magnitude::Finite {
                significand: 1 << fraction_bits | fraction,
                exponent: biased_exponent - bias - fraction_bits as i32,
            },
        };
        Unpacked {
            negative,
            magnitude,
        }
    }

    /// Rounds to nearest, with ties to even. A format without infinity gives NaN in its place, and
    /// one without NaN gives its largest number.
    pub(super) fn encode(self, value: Unpacked) -> u128 {
        let Layout {
            fraction_bits,
            specials,
            ..
        } = self.layout();
        let field = match (self.round(value.magnitude), specials) {
            (Rounded::Field(field), _) => field,
            (Rounded::Zero, Specials::NegativeZero) => return 0,
            (Rounded::Zero, _) => 0,
            (Rounded::Overflow, Specials::NegativeZero) => return self.sign_bit(),
            (Rounded::Overflow, Specials::None) => self.largest_field(),
            (Rounded::Overflow, Specials::AllOnes) => self.largest_field() + 1,
            (Rounded::Overflow, Specials::Ieee) => {
                let is_nan = matches!(value.magnitude, Magnitude::NotANumber);
                let quiet_bit = u128::from(is_nan) << (fraction_bits - 1);
                self.largest_field() + 1 + quiet_bit
            }
        };
        let sign = if value.negative { self.sign_bit() } else { 0 };
        sign | self.store_leading_one(field)
    }

    /// Rounds to nearest, with ties to even. Infinity and NaN count as overflow.
    pub(super) fn round(self, magnitude: Magnitude) -> Rounded {
        let Magnitude::Finite {
            significand,
            exponent,
        } = magnitude
        else {
            return Rounded::Overflow;
        };
        let Some(top_bit) = significand.checked_ilog2() else {
            return Rounded::Zero;
        };
        let Layout {
            fraction_bits,
            bias,
            ..
        } = self.layout();
        let biased_exponent = (top_bit as i32 + exponent + bias).max(self.lowest_normal_exponent());
        if biased_exponent as u128 > self.largest_field() >> fraction_bits {
            return Rounded::Overflow;
        }
        let last_place = biased_exponent - bias - fraction_bits as i32;
        let kept = match last_place - exponent {
            dropped @ ..=0 => significand << -dropped,
            dropped => Rounding::HalfEven.shift_right(false, significand, dropped as u32),
        };
        if kept == 0 {
            return Rounded::Zero;
        }
        // Adding lets a carry out of the fraction, or the lack of a leading one, change the
        // exponent.
        let field = ((biased_exponent as u128) << fraction_bits) + kept - (1 << fraction_bits);
        if field > self.largest_field() {
            Rounded::Overflow
        } else {
            Rounded::Field(field)
        }
    }

    /// The magnitude field of the largest finite number.
    fn largest_field(self) -> u128 {
        let layout = self.layout();
        let other_bits = u32::from(self.has_sign()) + u32::from(self == Self::F80);
        let all_ones = ones(self.width() - other_bits);
        match layout.specials {
            Specials::Ieee => all_ones - (1 << layout.fraction_bits),
            Specials::AllOnes => all_ones - 1,
            Specials::NegativeZero | Specials::None => all_ones,
        }
    }

    /// The biased exponent of the smallest normal number.
    fn lowest_normal_exponent(self) -> i32 {
        i32::from(self.has_zero())
    }

    /// Only `f80` stores the leading one of its significand, as bit 63.
    fn drop_leading_one(self, bits: u128) -> u128 {
        if self != Self::F80 {
            return bits;
        }
        let exponent = bits >> 64;
        exponent << 63 | bits & ones(63)
    }

    /// The inverse of [`Self::drop_leading_one`].
    fn store_leading_one(self, field: u128) -> u128 {
        if self != Self::F80 {
            return field;
        }
        let exponent = field >> 63;
        let leading_one = u128::from(exponent != 0);
        exponent << 64 | leading_one << 63 | field & ones(63)
    }

    fn layout(self) -> Layout {
        let (fraction_bits, bias, specials) = match self {
            Self::F16 => (10, 15, Specials::Ieee),
            Self::BF16 => (7, 127, Specials::Ieee),
            Self::TF32 => (10, 127, Specials::Ieee),
            Self::F32 => (23, 127, Specials::Ieee),
            Self::F64 => (52, 1023, Specials::Ieee),
            Self::F80 => (63, 16383, Specials::Ieee),
            Self::F128 => (112, 16383, Specials::Ieee),
            Self::F4E2M1FN => (1, 1, Specials::None),
            Self::F6E2M3FN => (3, 1, Specials::None),
            Self::F6E3M2FN => (2, 3, Specials::None),
            Self::F8E5M2 => (2, 15, Specials::Ieee),
            Self::F8E4M3 => (3, 7, Specials::Ieee),
            Self::F8E4M3FN => (3, 7, Specials::AllOnes),
            Self::F8E5M2FNUZ => (2, 16, Specials::NegativeZero),
            Self::F8E4M3FNUZ => (3, 8, Specials::NegativeZero),
            Self::F8E4M3B11FNUZ => (3, 11, Specials::NegativeZero),
            Self::F8E3M4 => (4, 3, Specials::Ieee),
            Self::F8E8M0FNU => (0, 127, Specials::AllOnes),
        };
        Layout {
            fraction_bits,
            bias,
            specials,
        }
    }
}

pub(super) fn ones(count: u32) -> u128 {
    u128::MAX.unbounded_shr(u128::BITS - count)
}
