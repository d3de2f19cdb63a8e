//! The bits of the floating-point formats, and rounding from one to another.

use crate::{Attr, AttrKind, Context, Error, FloatKind, Result, Type, TypeKind};

/// A value of any format.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Float {
    pub(crate) negative: bool,
    pub(crate) magnitude: Magnitude,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Magnitude {
    /// `significand` times 2 to the `exponent`. The significand is below 2 to the 127.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    NotANumber,
}

#[derive(Clone, Copy)]
struct Layout {
    /// The bits of the significand, without the leading one.
    fraction: u32,
    bias: i32,
    specials: Specials,
}

/// Which bit patterns are not numbers.
#[derive(Clone, Copy, PartialEq)]
enum Specials {
    /// The highest exponent, with infinities.
    Ieee,
    /// Exponent and fraction all ones.
    AllOnes,
    /// What would be negative zero.
    NegativeZero,
    None,
}

impl Context {
    /// `value : ty`, rounded to the nearest value of `ty`.
    ///
    /// # Errors
    ///
    /// If `ty` is no float type.
    pub fn float_attr(&self, ty: Type, value: f64) -> Result<Attr> {
        let bits = self
            .float_kind(ty)?
            .convert(FloatKind::F64, value.to_bits().into());
        Ok(self.intern_attr(AttrKind::Float { ty, bits }))
    }

    /// The value of a float attribute, rounded to the nearest `f64`.
    pub fn float_value(&self, attr: Attr) -> Option<f64> {
        let AttrKind::Float { ty, bits } = self.attr_kind(attr) else {
            return None;
        };
        Some(f64::from_bits(
            FloatKind::F64.convert(self.float_kind(ty).ok()?, bits) as u64,
        ))
    }

    pub(crate) fn float_kind(&self, ty: Type) -> Result<FloatKind> {
        match self.type_kind(ty) {
            TypeKind::Float(kind) => Ok(kind),
            _ => Err(Error::new("a float attribute needs a float type")),
        }
    }
}

impl Float {
    pub(crate) fn finite(negative: bool, significand: u128, exponent: i32) -> Self {
        Self {
            negative,
            magnitude: Magnitude::Finite {
                significand,
                exponent,
            },
        }
    }
}

impl FloatKind {
    /// The bits of the value of this format that is nearest to the value that `bits` has in the format `from`.
    pub fn convert(self, from: Self, bits: u128) -> u128 {
        if self == from {
            bits
        } else {
            self.encode(from.decode(bits))
        }
    }

    /// The bits of the significand, with the leading one.
    pub(crate) fn precision(self) -> u32 {
        self.layout().fraction + 1
    }

    pub(crate) fn has_sign(self) -> bool {
        self != Self::F8E8M0FNU
    }

    pub(crate) fn decode(self, bits: u128) -> Float {
        let Layout {
            fraction,
            bias,
            specials,
        } = self.layout();
        let negative = bits & self.sign_bit() != 0;
        let mut rest = bits & !self.sign_bit();
        if self == Self::F80 {
            rest = rest >> 64 << fraction | rest & ones(fraction);
        }
        let field = (rest >> fraction) as i32;
        let low = rest & ones(fraction);
        let magnitude = match specials {
            Specials::Ieee if rest == self.largest() + 1 => Magnitude::Infinite,
            _ if rest > self.largest() => Magnitude::NotANumber,
            Specials::NegativeZero if negative && rest == 0 => Magnitude::NotANumber,
            _ if field < self.lowest_normal_field() => Magnitude::Finite {
                significand: low,
                exponent: 1 - bias - fraction as i32,
            },
            _ => Magnitude::Finite {
                significand: 1 << fraction | low,
                exponent: field - bias - fraction as i32,
            },
        };
        Float {
            negative,
            magnitude,
        }
    }

    /// Rounds to nearest, with ties to even.
    pub(crate) fn encode(self, value: Float) -> u128 {
        let Layout {
            fraction, specials, ..
        } = self.layout();
        let rest = match value.magnitude {
            Magnitude::Finite {
                significand,
                exponent,
            } => self.round(significand, exponent),
            Magnitude::Infinite | Magnitude::NotANumber => u128::MAX,
        };
        let rest = match (specials, value.magnitude) {
            (Specials::NegativeZero, _) if rest == 0 => return 0,
            _ if rest <= self.largest() => rest,
            (Specials::Ieee, Magnitude::NotANumber) => self.largest() + 1 + (1 << (fraction - 1)),
            (Specials::Ieee | Specials::AllOnes, _) => self.largest() + 1,
            (Specials::NegativeZero, _) => return self.sign_bit(),
            (Specials::None, _) => self.largest(),
        };
        let rest = match self {
            // This format stores the leading one.
            Self::F80 => {
                rest >> fraction << 64
                    | u128::from(rest >> fraction != 0) << fraction
                    | rest & ones(fraction)
            }
            _ => rest,
        };
        if value.negative {
            rest | self.sign_bit()
        } else {
            rest
        }
    }

    /// The exponent and fraction fields, which are past [`Self::largest`] on overflow.
    fn round(self, significand: u128, exponent: i32) -> u128 {
        let Layout { fraction, bias, .. } = self.layout();
        let Some(top_bit) = significand.checked_ilog2() else {
            return 0;
        };
        let field = (top_bit as i32 + exponent + bias).max(self.lowest_normal_field());
        if field as u128 > self.largest() >> fraction {
            return u128::MAX;
        }
        let kept = match field - bias - fraction as i32 - exponent {
            dropped @ ..=0 => significand << -dropped,
            128.. => 0,
            dropped => {
                let kept = significand >> dropped;
                let lost = significand & ones(dropped as u32);
                let half = 1 << (dropped - 1);
                kept + u128::from(lost > half || (lost == half && kept & 1 == 1))
            }
        };
        // Adding lets a carry out of the fraction, or the lack of a leading one, change the exponent.
        (((field as u128) << fraction) + kept).saturating_sub(1 << fraction)
    }

    /// The exponent and fraction fields of the largest number.
    fn largest(self) -> u128 {
        let Layout {
            fraction, specials, ..
        } = self.layout();
        let all = ones(self.width() - u32::from(self.has_sign()) - u32::from(self == Self::F80));
        match specials {
            Specials::Ieee => all - (1 << fraction),
            Specials::AllOnes => all - 1,
            Specials::NegativeZero | Specials::None => all,
        }
    }

    fn lowest_normal_field(self) -> i32 {
        i32::from(self != Self::F8E8M0FNU)
    }

    fn sign_bit(self) -> u128 {
        u128::from(self.has_sign()) << (self.width() - 1)
    }

    fn layout(self) -> Layout {
        let (fraction, bias, specials) = match self {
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
            fraction,
            bias,
            specials,
        }
    }
}

fn ones(count: u32) -> u128 {
    (1 << count) - 1
}
