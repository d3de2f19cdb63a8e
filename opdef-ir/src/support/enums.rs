//! What generated enums and flags have in common.

use std::fmt;

use opdef_tables::{self as tables, Scalar};

use super::numbers::{make_integer, read_integer};
use crate::context::{Context, Definition};
use crate::error::{Error, Result};
use crate::values::{Attr, AttrKind, Cases, Type};

/// A generated enum or set of flags. It also has `Display` and `FromStr`, which use the names of
/// the text form.
///
/// Only generated code implements this.
pub trait Enumeration: Copy + Eq + 'static {
    /// The declared cases or flags, in order.
    const CASES: &'static [Self];

    #[doc(hidden)]
    const WIDTH: u32;

    /// Its number.
    fn value(self) -> i64;

    /// The case with this number, or the flags with these bits.
    fn from_value(value: i64) -> Option<Self>;
}

/// The value of an enum that is stored as an integer.
#[inline]
pub fn read_enum<E: Enumeration>(context: &Context, attr: Attr) -> E {
    from_stored(read_integer(context, attr) as i64)
}

/// The integer that an enum is stored as.
#[inline]
pub fn make_enum<E: Enumeration>(context: &Context, case: E) -> Attr {
    let ty = match E::WIDTH {
        8 => Type::I8,
        16 => Type::I16,
        32 => Type::I32,
        64 => Type::I64,
        width => context.scalar_type(Scalar::Signless(width)),
    };
    make_integer(context, ty, stored(case).into())
}

/// The value of an enum that a dialect's attribute wraps.
#[inline]
pub fn read_wrapped_enum<E: Enumeration>(context: &Context, attr: Attr) -> E {
    from_stored(
        attr.as_small_enum()
            .map_or_else(|| read_integer(context, attr) as i64, |(_, value)| value),
    )
}

/// The attribute that wraps `case`.
#[inline]
#[track_caller]
pub fn make_wrapped_enum<E: Enumeration>(
    context: &Context,
    definition: Definition,
    case: E,
) -> Attr {
    let def =
        super::fields::expect_registered(crate::support::generated::attr_def(context, definition));
    context.intern_attr(AttrKind::Enum {
        def,
        value: stored(case),
    })
}

/// What `Display` does.
pub fn show_enum(tables: &tables::Enum, value: i64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.pad(&tables.text(value))
}

/// What `FromStr` does.
pub fn parse_enum<E: Enumeration>(tables: &tables::Enum, text: &str) -> Result<E> {
    let case = |name: &str| match tables.cases.iter().find(|case| case.0 == name) {
        Some(case) => Ok(case.1),
        None => Err(Error::new(format_args!(
            "`{name}` is no case of `{}`",
            tables.name
        ))),
    };
    let value = match tables.separator.map(str::trim) {
        None => case(text)?,
        Some(_) if text.trim().is_empty() => 0,
        Some(separator) => {
            let mut names = text
                .trim()
                .split(if separator.is_empty() { " " } else { separator });
            names.try_fold(0, |bits, name| case(name.trim()).map(|flag| bits | flag))?
        }
    };
    Ok(from_stored(value))
}

/// An integer attribute holds a signless number as signed, but for `i1`.
#[inline]
fn stored<E: Enumeration>(case: E) -> i64 {
    let spare = spare_bits::<E>();
    if E::WIDTH == 1 {
        case.value() & 1
    } else {
        case.value() << spare >> spare
    }
}

/// A case may be declared with either reading of its bits.
#[inline]
fn from_stored<E: Enumeration>(value: i64) -> E {
    let spare = spare_bits::<E>();
    let bits = value << spare_bits::<E>();
    let case =
        E::from_value((bits as u64 >> spare) as i64).or_else(|| E::from_value(bits >> spare));
    case.expect("only a case is ever stored")
}

#[inline]
fn spare_bits<E: Enumeration>() -> u32 {
    64 - E::WIDTH.clamp(1, 64)
}

/// The traits of a generated enum or set of flags, given its tables, its width in bits and its cases.
#[doc(hidden)]
#[macro_export]
macro_rules! __enumeration {
    (enum $name:ident, $tables:expr, $width:tt, [$($case:ident = $number:literal),*]) => {
        $crate::__enumeration!(
            $name, $tables, $width, [$($case),*], |self| self as i64,
            |value| match value {
                $($number => $crate::__private::Some(Self::$case),)*
                _ => $crate::__private::None,
            }
        );
    };
    (flags $name:ident, $tables:expr, $width:tt, [$($case:ident),*]) => {
        $crate::__enumeration!(
            $name, $tables, $width, [$($case),*], |self| self.0 as i64,
            |value| Self::from_bits(value as u64)
        );
    };
    (
        $name:ident, $tables:expr, $width:tt, [$($case:ident),*], |$this:ident| $number:expr,
        |$value:ident| $from_number:expr
    ) => {
        $crate::__sort!(
            $name -> $name, |context, attr| $crate::__private::read_enum(context, attr),
            |self| $crate::__private::make_enum(context, self)
        );

        impl $crate::Enumeration for $name {
            const CASES: &'static [Self] = &[$(Self::$case),*];
            const WIDTH: u32 = $width;

            #[inline]
            fn value($this) -> i64 {
                $number
            }

            #[inline]
            fn from_value($value: i64) -> $crate::__private::Option<Self> {
                $from_number
            }
        }

        impl ::core::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::__private::show_enum(&$tables, $crate::Enumeration::value(*self), f)
            }
        }

        impl ::core::str::FromStr for $name {
            type Err = $crate::Error;

            #[inline]
            fn from_str(text: &str) -> $crate::Result<Self> {
                $crate::__private::parse_enum(&$tables, text)
            }
        }
    };
}

/// The set operations of generated flags, which are a tuple struct of `u64`. `$all` has every
/// declared bit.
#[doc(hidden)]
#[macro_export]
macro_rules! __flag_operations {
    ($name:ident, $all:literal) => {
        impl $name {
            /// No flags.
            pub const fn empty() -> Self {
                Self(0)
            }

            /// Every flag.
            pub const fn all() -> Self {
                Self($all)
            }

            /// Its bits.
            pub const fn bits(self) -> u64 {
                self.0
            }

            /// The flags with these bits, if all are declared.
            pub const fn from_bits(bits: u64) -> $crate::__private::Option<Self> {
                if bits & !$all == 0 { $crate::__private::Some(Self(bits)) } else { $crate::__private::None }
            }

            /// Whether no flag is set.
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether all of `other` are set.
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Whether any of `other` is set.
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// `self | other`, for constants.
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl $crate::__private::ops::Not for $name {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::all() - self
            }
        }

        impl $crate::__private::fmt::Debug for $name {
            fn fmt(&self, f: &mut $crate::__private::fmt::Formatter<'_>) -> $crate::__private::fmt::Result {
                ::core::write!(f, "{}({})", ::core::stringify!($name), self)
            }
        }

        $crate::__flag_operations!($name, BitOr bitor BitOrAssign bitor_assign, |);
        $crate::__flag_operations!($name, BitAnd bitand BitAndAssign bitand_assign, &);
        $crate::__flag_operations!($name, BitXor bitxor BitXorAssign bitxor_assign, ^);
        $crate::__flag_operations!($name, Sub sub SubAssign sub_assign, & !);
    };
    ($name:ident, $trait:ident $method:ident $assign_trait:ident $assign:ident, $($operator:tt)*) => {
        impl $crate::__private::ops::$trait for $name {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(self.0 $($operator)* other.0)
            }
        }

        impl $crate::__private::ops::$assign_trait for $name {
            #[inline]
            fn $assign(&mut self, other: Self) {
                self.0 = self.0 $($operator)* other.0;
            }
        }
    };
}
