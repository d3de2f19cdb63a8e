//! The meanings of the intrinsics that are no expressions. Most are those of the `math` dialect.

use opdef_ir::Ir;
use opdef_ir::number::{Float, Int};
use opdef_standard::math::hooks::as_double;
pub(crate) use opdef_standard::math::hooks::{
    acos, asin, atan, atan2, cos, cosh, exp, exp2, fpowi, log, log2, log10, powf, sin, sinh, tan,
    tanh,
};

pub(crate) fn exp10(_: &Ir, exponent: Float) -> Option<f64> {
    as_double(exponent).map(libm::exp10)
}

pub(crate) fn ldexp(_: &Ir, number: Float, exponent: Int) -> Option<f64> {
    // Every greater exponent gives zero or infinity too.
    let exponent = exponent.clamp(Int::from(-9999), Int::from(9999));
    let exponent = i32::try_from(exponent.to_i64()?).ok()?;
    Some(libm::ldexp(as_double(number)?, exponent))
}
