//! The sorts of numbers that Rust has a type for.

use num_bigint::BigInt;
use opdef_tables::{Scalar, Sort};

use super::conversion::{input, sort};
use super::sort::{Index, Signed};
use crate::context::Context;
use crate::number::Int;
use crate::values::{Attr, AttrKind, Type};

macro_rules! integers {
    ($($sort:ty $(as $scalar:expr)? => $value:ty, $ty:expr;)*) => {$(
        sort!([] $sort $(as Sort::Number($scalar))? => $value, |context, attr| read_integer(context, attr) as $value);
        input!([] $value => $sort, |value, context| make_integer(context, $ty, value.into()));
    )*};
}

integers! {
    i8 => i8, Type::I8;
    i16 => i16, Type::I16;
    i32 as Scalar::Signless(32) => i32, Type::I32;
    i64 as Scalar::Signless(64) => i64, Type::I64;
    i128 => i128, Type::I128;
    u8 => u8, Type::UI8;
    u16 => u16, Type::UI16;
    u32 => u32, Type::UI32;
    u64 => u64, Type::UI64;
    Signed<i8> => i8, Type::SI8;
    Signed<i16> => i16, Type::SI16;
    Signed<i32> => i32, Type::SI32;
    Signed<i64> => i64, Type::SI64;
    Index as Scalar::Index => i64, Type::INDEX;
}

sort!([] Signed<i128> => i128, |context, attr| read_integer(context, attr));
input!([] i128 => Signed<i128>, |value, context| make_integer(context, context.scalar_type(Scalar::Signed(128)), value));

sort!([] u128 => u128, |context, attr| read_integer(context, attr) as u128);
input!([] u128 => u128, |value, context| make_large(context, context.scalar_type(Scalar::Unsigned(128)), value));

sort!([] f32 => f32, |context, attr| f32::from_bits(float_bits(context, attr) as u32));
input!([] f32 => f32, |value, context| make_float(context, Type::F32, value.to_bits().into()));

sort!([] f64 => f64, |context, attr| f64::from_bits(float_bits(context, attr) as u64));
input!([] f64 => f64, |value, context| make_float(context, Type::F64, value.to_bits().into()));

/// The low 128 bits of an integer, or of the enum that an attribute wraps.
#[inline]
pub(super) fn read_integer(context: &Context, attr: Attr) -> i128 {
    attr.as_small_integer()
        .map_or_else(|| read_large(context, attr), |(_, value)| value.into())
}

/// `value` must fit `ty`, in the reading that [`AttrKind::Integer`] states.
#[inline]
pub(super) fn make_integer(context: &Context, ty: Type, value: i128) -> Attr {
    let small = i64::try_from(value)
        .ok()
        .and_then(|value| Attr::small_integer(ty, value));
    small.unwrap_or_else(|| make_large(context, ty, value))
}

pub(super) fn make_float(context: &Context, ty: Type, bits: u128) -> Attr {
    context.intern_attr(AttrKind::Float { ty, bits })
}

#[cold]
fn read_large(context: &Context, attr: Attr) -> i128 {
    match context.attr_kind(attr) {
        AttrKind::Integer { value, .. } | AttrKind::Enum { value, .. } => value.into(),
        AttrKind::WideInteger {
            words: &[low, high, ..],
            ..
        } => i128::from(high) << 64 | i128::from(low),
        _ => 0,
    }
}

#[cold]
fn make_large(context: &Context, ty: Type, value: impl Into<BigInt>) -> Attr {
    context
        .any_integer_attr(ty, Int::from(value.into()))
        .expect("the Rust type has the range of the sort")
}

fn float_bits(context: &Context, attr: Attr) -> u128 {
    if let AttrKind::Float { bits, .. } = context.attr_kind(attr) {
        bits
    } else {
        0
    }
}
