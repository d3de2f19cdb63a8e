//! Constraints.

use crate::{Expr, Sort, Text};

/// A test of a type, an attribute or an op. A value, and a type attribute, is tested by its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Any,
    Scalar(Scalar),
    Class(Class),
    /// A type of the class whose elements all match.
    Container(Class, &'static Pattern),
    /// A dialect's type, with patterns for some parameters, by index.
    Type(Text, &'static [(u16, Pattern)]),
    Attribute(Text, &'static [(u16, Pattern)]),
    Op(Text),
    Interface(Text),
    Sort(Sort),
    /// A list whose entries all match.
    Each(&'static Pattern),
    /// A [`Constraint`](crate::Constraint), which starts with no locals.
    Named(Text),
    Equals(&'static Expr),
    /// The condition holds, with the thing tested as a new local.
    Where(&'static Expr),
    AnyOf(&'static [Pattern]),
    AllOf(&'static [Pattern]),
    Not(&'static Pattern),
}

/// A builtin type without parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Signless(u32),
    Signed(u32),
    Unsigned(u32),
    Index,
    /// By its name in text, one of [`FLOAT_NAMES`].
    Float(Text),
    None,
}

/// The builtin float types.
pub const FLOAT_NAMES: [Text; 18] = [
    "f16",
    "bf16",
    "tf32",
    "f32",
    "f64",
    "f80",
    "f128",
    "f4E2M1FN",
    "f6E2M3FN",
    "f6E3M2FN",
    "f8E5M2",
    "f8E4M3",
    "f8E4M3FN",
    "f8E5M2FNUZ",
    "f8E4M3FNUZ",
    "f8E4M3B11FNUZ",
    "f8E3M4",
    "f8E8M0FNU",
];

macro_rules! define_classes {
    ($($variant:ident $name:literal,)*) => {
        /// A family of builtin types.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Class { $($variant,)* }

        impl Class {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its word in a definition.
            pub const fn name(self) -> Text {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}

define_classes! {
    Integer "integer",
    Signless "signless",
    Signed "signed",
    Unsigned "unsigned",
    Float "float",
    Complex "complex",
    Vector "vector",
    Tensor "tensor",
    MemRef "memref",
    Shaped "shaped",
    Tuple "tuple",
    Function "function",
}
