//! Whole powers of any kind of number.

use opdef_ir::number::Int;

/// A longer exponent would keep the folder busy for long, at the widest types.
const MAX_EXPONENT_BITS: u64 = 128;

/// `base` to the magnitude of `exponent`, by repeated squaring.
pub(crate) fn power<T>(
    one: T,
    base: T,
    exponent: &Int,
    multiply: impl Fn(&T, &T) -> Option<T>,
) -> Option<T> {
    let mut remaining = exponent.abs();
    if remaining.bit_length() > MAX_EXPONENT_BITS {
        return None;
    }
    let mut product = one;
    let mut square = base;
    while !remaining.is_zero() {
        if remaining.trailing_zeros() == Some(0) {
            product = multiply(&product, &square)?;
        }
        square = multiply(&square, &square)?;
        remaining = remaining.shr(1);
    }
    Some(product)
}
