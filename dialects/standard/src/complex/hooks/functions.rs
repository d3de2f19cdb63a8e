//! The meanings that are no expressions. They are computed in `f64`, and then rounded to the op's
//! type.

use opdef_ir::Ir;
use opdef_ir::number::{Float, Int};

use crate::math::hooks::as_double;
use crate::power::power;

/// How a hook is given a complex number: its real part, and then its imaginary part.
type Parts = Vec<Float>;

macro_rules! unary_hooks {
    ($($name:ident)*) => {$(
        pub(crate) fn $name(_: &Ir, operand: Parts) -> Option<Vec<f64>> {
            Some(Complex::from_parts(&operand)?.$name().into_parts())
        }
    )*};
}

macro_rules! binary_hooks {
    ($($name:ident)*) => {$(
        pub(crate) fn $name(_: &Ir, lhs: Parts, rhs: Parts) -> Option<Vec<f64>> {
            Some(Complex::from_parts(&lhs)?.$name(Complex::from_parts(&rhs)?).into_parts())
        }
    )*};
}

unary_hooks!(sign sqrt rsqrt exp expm1 log log1p sin cos tan tanh);
binary_hooks!(div pow atan2);

pub(crate) fn abs(_: &Ir, operand: Parts) -> Option<f64> {
    Some(Complex::from_parts(&operand)?.abs())
}

pub(crate) fn angle(_: &Ir, operand: Parts) -> Option<f64> {
    Some(Complex::from_parts(&operand)?.angle())
}

pub(crate) fn powi(_: &Ir, base: Parts, exponent: Int) -> Option<Vec<f64>> {
    let base = Complex::from_parts(&base)?;
    let product = power(ONE, base, &exponent, |a, b| Some(a.mul(*b)))?;
    match exponent.is_negative() {
        true => Some(ONE.div(product).into_parts()),
        false => Some(product.into_parts()),
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Complex {
    re: f64,
    im: f64,
}

const ZERO: Complex = Complex::new(0.0, 0.0);
const ONE: Complex = Complex::new(1.0, 0.0);

impl Complex {
    const fn new(re: f64, im: f64) -> Self {
        Self { re, im }
    }

    fn from_parts(parts: &[Float]) -> Option<Self> {
        let &[re, im] = parts else {
            return None;
        };
        Some(Self::new(as_double(re)?, as_double(im)?))
    }

    fn into_parts(self) -> Vec<f64> {
        vec![self.re, self.im]
    }

    fn is_finite(self) -> bool {
        self.re.is_finite() && self.im.is_finite()
    }

    fn is_infinite(self) -> bool {
        self.re.is_infinite() || self.im.is_infinite()
    }

    fn abs(self) -> f64 {
        libm::hypot(self.re, self.im)
    }

    fn angle(self) -> f64 {
        libm::atan2(self.im, self.re)
    }

    fn conj(self) -> Self {
        Self::new(self.re, -self.im)
    }

    fn times_i(self) -> Self {
        Self::new(-self.im, self.re)
    }

    fn over_i(self) -> Self {
        Self::new(self.im, -self.re)
    }

    fn scale(self, factor: f64) -> Self {
        Self::new(self.re * factor, self.im * factor)
    }

    fn add(self, other: Self) -> Self {
        Self::new(self.re + other.re, self.im + other.im)
    }

    fn mul(self, other: Self) -> Self {
        Self::new(
            self.re * other.re - self.im * other.im,
            self.im * other.re + self.re * other.im,
        )
    }

    /// Where an infinite number lies: 1 for each infinite part and 0 for another, with its sign.
    fn direction(self) -> Self {
        let unit = |part: f64| f64::from(part.is_infinite()).copysign(part);
        Self::new(unit(self.re), unit(self.im))
    }

    /// Smith's method, which squares nothing and so does not overflow early. Zeros and infinities
    /// are as in C.
    fn div(self, divisor: Self) -> Self {
        if divisor == ZERO {
            return self.scale(f64::INFINITY.copysign(divisor.re));
        }
        if self.is_infinite() && divisor.is_finite() {
            return self.direction().mul(divisor.conj()).scale(f64::INFINITY);
        }
        if self.is_finite() && divisor.is_infinite() {
            return self.mul(divisor.direction().conj()).scale(0.0);
        }
        let (numerator, denominator) = if divisor.re.abs() < divisor.im.abs() {
            let ratio = divisor.re / divisor.im;
            let numerator = Self::new(self.re * ratio + self.im, self.im * ratio - self.re);
            (numerator, divisor.im + divisor.re * ratio)
        } else {
            let ratio = divisor.im / divisor.re;
            let numerator = Self::new(self.re + self.im * ratio, self.im - self.re * ratio);
            (numerator, divisor.re + divisor.im * ratio)
        };
        Self::new(numerator.re / denominator, numerator.im / denominator)
    }

    fn sign(self) -> Self {
        if self == ZERO {
            return self;
        }
        Self::new(self.re / self.abs(), self.im / self.abs())
    }

    fn sqrt(self) -> Self {
        if self == ZERO {
            return Self::new(0.0, self.im);
        }
        if self.im.is_infinite() {
            return Self::new(f64::INFINITY, self.im);
        }
        // The smaller part comes from a quotient, since a difference would cancel.
        let larger = match self.abs() > 1.0 {
            true => 2.0 * libm::sqrt(self.re.abs() / 8.0 + self.scale(0.125).abs()),
            false => libm::sqrt(2.0 * (self.re.abs() + self.abs())) / 2.0,
        };
        let smaller = self.im.abs() / (2.0 * larger);
        match self.re < 0.0 {
            true => Self::new(smaller, larger.copysign(self.im)),
            false => Self::new(larger, smaller.copysign(self.im)),
        }
    }

    fn rsqrt(self) -> Self {
        ONE.div(self.sqrt())
    }

    fn exp(self) -> Self {
        if self.im == 0.0 {
            return Self::new(libm::exp(self.re), self.im);
        }
        Self::new(libm::cos(self.im), libm::sin(self.im)).scale(libm::exp(self.re))
    }

    fn expm1(self) -> Self {
        let half_sine = libm::sin(self.im / 2.0);
        let real = libm::expm1(self.re) * libm::cos(self.im) - 2.0 * half_sine * half_sine;
        Self::new(real, self.exp().im)
    }

    fn log(self) -> Self {
        Self::new(libm::log(self.abs()), self.angle())
    }

    fn log1p(self) -> Self {
        let plain = Self::new(1.0 + self.re, self.im).log();
        if self.abs() > 0.5 {
            return plain;
        }
        let squared_abs_less_one = self.re * (2.0 + self.re) + self.im * self.im;
        Self::new(libm::log1p(squared_abs_less_one) / 2.0, plain.im)
    }

    fn pow(self, exponent: Self) -> Self {
        if exponent == ZERO {
            return ONE;
        }
        if self == ZERO && exponent.re > 0.0 {
            return ZERO;
        }
        exponent.mul(self.log()).exp()
    }

    fn sin(self) -> Self {
        Self::new(
            libm::sin(self.re) * libm::cosh(self.im),
            libm::cos(self.re) * libm::sinh(self.im),
        )
    }

    fn cos(self) -> Self {
        Self::new(
            libm::cos(self.re) * libm::cosh(self.im),
            -libm::sin(self.re) * libm::sinh(self.im),
        )
    }

    fn tan(self) -> Self {
        self.times_i().tanh().over_i()
    }

    fn tanh(self) -> Self {
        let sine = libm::sin(self.im);
        let cosine = libm::cos(self.im);
        // Out here the real part rounds to 1, and the square below would soon overflow.
        if self.re.abs() > 22.0 {
            let imaginary = 4.0 * sine * cosine * libm::exp(-2.0 * self.re.abs());
            return Self::new(1f64.copysign(self.re), imaginary);
        }
        let sinh = libm::sinh(self.re);
        let denominator = sinh * sinh + cosine * cosine;
        Self::new(
            sinh * libm::cosh(self.re) / denominator,
            sine * cosine / denominator,
        )
    }

    /// `self` is y.
    fn atan2(self, x: Self) -> Self {
        let radius = x.mul(x).add(self.mul(self)).sqrt();
        x.add(self.times_i()).div(radius).log().over_i()
    }
}
