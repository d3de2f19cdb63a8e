//! The Rust types of the numbers in dense elements.

use crate::number::Int;
use crate::values::{IntegerFormat, NumberFormat, load_bits};
use crate::{Error, FloatKind, Result, Signedness};

/// What [`DenseElementsAttr`](super::DenseElementsAttr) is made from and read as: `bool`, a Rust
/// integer or float, or a pair of those for a complex number. Only opdef implements this.
///
/// | Rust type | Makes elements of | Reads elements of |
/// |---|---|---|
/// | `bool` | `i1` | `i1` |
/// | An integer | Any integer or index type that the values fit | One whose every value it can hold. A signless type is read with the Rust type's sign, but `i1` as 0 or 1. |
/// | `f32`, `f64` | Any float type, rounded to nearest | One that is no wider |
/// | `(T, T)` | `complex<...>`, as `T` does | The same |
pub trait Element: Copy + 'static {
    #[doc(hidden)]
    const IS_COMPLEX: bool = false;

    /// Whether it holds every number of `format`.
    #[doc(hidden)]
    fn can_read(format: Format) -> bool;

    /// `bytes` hold one element, of a format that it can read.
    #[doc(hidden)]
    fn load(format: Format, bytes: &[u8]) -> Self;

    #[doc(hidden)]
    fn store(self, format: Format, output: &mut Vec<u8>) -> Result<()>;
}

/// How one number is stored.
#[derive(Clone, Copy, Debug)]
#[expect(
    unnameable_types,
    reason = "this keeps other crates from implementing `Element`"
)]
pub struct Format(pub(super) NumberFormat);

impl Element for bool {
    fn can_read(format: Format) -> bool {
        matches!(format.0, NumberFormat::Integer(integer) if integer.width == 1)
    }

    fn load(_: Format, bytes: &[u8]) -> Self {
        bytes[0] != 0
    }

    fn store(self, format: Format, output: &mut Vec<u8>) -> Result<()> {
        if !Self::can_read(format) {
            return Err(Error::new("booleans need an element type of one bit"));
        }
        output.push(self.into());
        Ok(())
    }
}

macro_rules! integers {
    ($($number:ident)*) => {$(
        impl Element for $number {
            fn can_read(format: Format) -> bool {
                let NumberFormat::Integer(IntegerFormat { width, signedness }) = format.0 else {
                    return false;
                };
                let is_signed = Self::MIN != 0;
                match signedness {
                    Signedness::Signless => width <= Self::BITS,
                    Signedness::Signed => is_signed && width <= Self::BITS,
                    Signedness::Unsigned => width <= Self::BITS - u32::from(is_signed),
                }
            }

            #[inline]
            fn load(format: Format, bytes: &[u8]) -> Self {
                let bits = load_bits(bytes);
                let is_signed = Self::MIN != 0;
                let value = if is_signed { sign_extend(format, bits) } else { bits };
                value as Self
            }

            #[inline]
            fn store(self, format: Format, output: &mut Vec<u8>) -> Result<()> {
                store_integer(self.into(), format, output)
            }
        }
    )*};
}

integers!(i8 i16 i32 i64 i128 u8 u16 u32 u64 u128);

macro_rules! floats {
    ($($number:ident $kind:ident,)*) => {$(
        impl Element for $number {
            fn can_read(format: Format) -> bool {
                let own_width = FloatKind::$kind.width();
                matches!(format.0, NumberFormat::Float(kind) if kind.width() <= own_width)
            }

            #[inline]
            fn load(format: Format, bytes: &[u8]) -> Self {
                let NumberFormat::Float(kind) = format.0 else {
                    unreachable!("`can_read` admits only floats");
                };
                Self::from_bits(FloatKind::$kind.convert(kind, load_bits(bytes)) as _)
            }

            #[inline]
            fn store(self, format: Format, output: &mut Vec<u8>) -> Result<()> {
                let NumberFormat::Float(kind) = format.0 else {
                    return Err(Error::new("floats need a float element type"));
                };
                let bits = kind.convert(FloatKind::$kind, self.to_bits().into());
                output.extend_from_slice(&bits.to_le_bytes()[..format.0.size()]);
                Ok(())
            }
        }
    )*};
}

floats!(f32 F32, f64 F64,);

impl<T: Element> Element for (T, T) {
    const IS_COMPLEX: bool = {
        assert!(!T::IS_COMPLEX, "the parts of a complex number are numbers");
        true
    };

    fn can_read(format: Format) -> bool {
        T::can_read(format)
    }

    fn load(format: Format, bytes: &[u8]) -> Self {
        let (real, imaginary) = bytes.split_at(format.0.size());
        (T::load(format, real), T::load(format, imaginary))
    }

    fn store(self, format: Format, output: &mut Vec<u8>) -> Result<()> {
        self.0.store(format, output)?;
        self.1.store(format, output)
    }
}

/// The two's complement of the number that `bits` stand for, read as signed where `format` allows.
#[inline]
fn sign_extend(format: Format, bits: u128) -> u128 {
    let NumberFormat::Integer(IntegerFormat { width, signedness }) = format.0 else {
        unreachable!("`can_read` admits only integers");
    };
    match (signedness, width) {
        (Signedness::Unsigned, _) | (Signedness::Signless, 1) | (_, 0) => bits,
        _ => {
            let spare = u128::BITS - width;
            ((bits << spare).cast_signed() >> spare).cast_unsigned()
        }
    }
}

fn store_integer(value: Int, format: Format, output: &mut Vec<u8>) -> Result<()> {
    let NumberFormat::Integer(integer) = format.0 else {
        return Err(Error::new("integers need an integer or index element type"));
    };
    integer.store(&integer.fit(value)?, output);
    Ok(())
}
