//! The meanings that are no expressions. They use `libm`, so that a folded constant is the same on
//! every machine.

use opdef_ir::Ir;
use opdef_ir::number::{Float, Int};

use crate::power::power;

/// `number` as an `f64`, unless it has more digits than that. A result is rounded to its op's type
/// afterwards.
pub fn as_double(number: Float) -> Option<f64> {
    (number.kind().width() <= 64).then(|| number.to_f64())
}

macro_rules! from_libm {
    ($($name:ident)*) => {$(
        pub fn $name(_: &Ir, operand: Float) -> Option<f64> {
            as_double(operand).map(libm::$name)
        }
    )*};
}

from_libm!(cbrt exp exp2 expm1 log log2 log10 log1p erf erfc);
from_libm!(sin asin sinh asinh cos acos cosh acosh tan atan tanh atanh);

pub fn powf(_: &Ir, base: Float, exponent: Float) -> Option<f64> {
    Some(libm::pow(as_double(base)?, as_double(exponent)?))
}

pub fn atan2(_: &Ir, y: Float, x: Float) -> Option<f64> {
    Some(libm::atan2(as_double(y)?, as_double(x)?))
}

/// Each product is rounded, as it is in compiled code.
pub fn fpowi(_: &Ir, base: Float, exponent: Int) -> Option<Float> {
    let one = Float::from_int(base.kind(), &Int::ONE);
    let product = power(one, base, &exponent, |a, b| Some(a.mul(*b)))?;
    match exponent.is_negative() {
        true => Some(one.div(product)),
        false => Some(product),
    }
}

/// A negative power is rounded towards zero, so only those of 1 and -1 are not 0.
pub fn ipowi(_: &Ir, base: Int, exponent: Int, width: i64) -> Option<Int> {
    if exponent.is_negative() && base.abs() != Int::ONE {
        return Some(Int::ZERO);
    }
    let width = u32::try_from(width).ok()?;
    power(Int::ONE, base, &exponent, |a, b| {
        Some(a.checked_mul(b)?.wrap_signed(width))
    })
}
