//! The built-in functions on numbers.

use std::cmp::Ordering;

use crate::eval::arithmetic::Number;
use crate::eval::limits::within_bits;
use crate::ir::{Ir, List};
use crate::values::number::Int;

pub(super) fn power_of_two(_: &Ir, number: Int) -> bool {
    number.is_power_of_two()
}

pub(super) fn has(_: &Ir, flags: Int, bits: Int) -> bool {
    flags.and(&bits) == bits
}

pub(super) fn sum(_: &Ir, numbers: List<Number>) -> Option<Number> {
    numbers
        .iter()
        .try_fold(Number::Int(Int::ZERO), |total, number| total.add(number))
}

pub(super) fn product(_: &Ir, numbers: List<Number>) -> Option<Number> {
    let as_integer = |number: &Number| match number {
        Number::Int(value) => Some(value.clone()),
        _ => None,
    };
    match numbers
        .iter()
        .map(as_integer)
        .collect::<Option<List<Int>>>()
    {
        Some(integers) => product_of_integers(&integers).map(Number::Int),
        None => numbers
            .iter()
            .try_fold(Number::Int(Int::ONE), |total, number| {
                total.multiply(number)
            }),
    }
}

pub(super) fn min(_: &Ir, numbers: List<Number>) -> Option<Number> {
    extreme(numbers, Ordering::Less)
}

pub(super) fn max(_: &Ir, numbers: List<Number>) -> Option<Number> {
    extreme(numbers, Ordering::Greater)
}

pub(in crate::eval) fn product_of_integers(factors: &[Int]) -> Option<Int> {
    // The other factors alone might pass the limit on bits.
    if factors.iter().any(Int::is_zero) {
        return Some(Int::ZERO);
    }
    multiply_halves(factors)
}

/// Multiplying one at a time would take time that grows with the square of the result's length.
fn multiply_halves(factors: &[Int]) -> Option<Int> {
    match factors {
        [] => Some(Int::ONE),
        [only] => Some(only.clone()),
        _ => {
            let (left, right) = factors.split_at(factors.len() / 2);
            within_bits(multiply_halves(left)?.checked_mul(&multiply_halves(right)?))
        }
    }
}

/// The first number that no other lies beyond. NaN is in no order, so a list with one has none.
fn extreme(numbers: List<Number>, beyond: Ordering) -> Option<Number> {
    let first = numbers.first()?.clone();
    numbers.into_iter().try_fold(first, |best, number| {
        Some(if number.compare(&best)? == beyond {
            number
        } else {
            best
        })
    })
}

pub(super) fn abs(_: &Ir, number: Number) -> Number {
    match number {
        Number::Int(value) => Number::Int(value.abs()),
        Number::Decimal(digits) => Number::Decimal(digits.trim_start_matches('-')),
        Number::Float(value) => Number::Float(value.abs()),
    }
}

pub(super) fn floor_div(_: &Ir, dividend: Int, divisor: Int) -> Option<Int> {
    dividend.checked_div_floor(&divisor)
}

pub(super) fn ceil_div(_: &Ir, dividend: Int, divisor: Int) -> Option<Int> {
    dividend.checked_div_ceil(&divisor)
}

pub(super) fn bit_length(_: &Ir, number: Int) -> Int {
    number.bit_length().into()
}

pub(super) fn count_ones(_: &Ir, number: Int) -> Option<Int> {
    (!number.is_negative()).then(|| number.count_ones().into())
}

pub(super) fn trailing_zeros(_: &Ir, number: Int) -> Option<Int> {
    number.trailing_zeros().map(Int::from)
}
