//! Types.

use std::num::NonZeroU32;

use opdef_tables::{FLOAT_NAMES, Scalar};

use super::{Attr, Interners, Name, TypeDef};
use crate::context::Context;

/// An interned type. [`Context::type_kind`] shows what it is.
///
/// It belongs to the context that made it. [Using it with
/// another](Context#handles-of-another-context) panics.
///
/// Its order depends on when it was interned, and not on its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Type(pub(crate) NonZeroU32);

/// The `?` in a shape, a stride or an offset.
pub const DYNAMIC: i64 = i64::MIN;

/// What a [`Type`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text shows its fields")]
pub enum TypeKind<'a> {
    /// `i32`, `si8`, `ui1`
    Integer { width: u32, signedness: Signedness },
    /// `index`
    Index,
    /// `f32`
    Float(FloatKind),
    /// `none`
    None,
    /// `complex<f32>`
    Complex(Type),
    /// `tuple<i32, f32>`
    Tuple(&'a [Type]),
    /// `(i32) -> f32`
    Function {
        inputs: &'a [Type],
        results: &'a [Type],
    },
    /// `vector<2x[4]xf32>`, with one entry of `scalable` for each of `shape`
    Vector {
        shape: &'a [i64],
        scalable: &'a [bool],
        element: Type,
    },
    /// `tensor<2x?xf32>`, or `tensor<*xf32>` without a shape
    Tensor {
        shape: Option<&'a [i64]>,
        element: Type,
        encoding: Option<Attr>,
    },
    /// `memref<2x?xf32>`, or `memref<*xf32>` without a shape. The identity layout and the default
    /// space are `None`.
    MemRef {
        shape: Option<&'a [i64]>,
        element: Type,
        layout: Option<Attr>,
        memory_space: Option<Attr>,
    },
    /// A type of a dialect that is not registered, kept as text.
    Opaque { dialect: Name, text: Name },
    /// A dialect's type. Of an identified type this holds only the name: see
    /// [`Ir::type_param`](crate::Ir::type_param).
    Dialect {
        def: TypeDef,
        params: &'a [Option<Attr>],
    },
}

/// Whether an integer type says how to read its top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

macro_rules! float_kinds {
    ($($kind:ident)*) => {
        /// A floating-point format.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each is named as in text")]
        pub enum FloatKind {
            $($kind,)*
        }

        const FLOAT_KINDS: [FloatKind; FLOAT_NAMES.len()] = [$(FloatKind::$kind,)*];
    };
}

// In the order of `FLOAT_NAMES`.
float_kinds! {
    F16 BF16 TF32 F32 F64 F80 F128
    F4E2M1FN F6E2M3FN F6E3M2FN
    F8E5M2 F8E4M3 F8E4M3FN F8E5M2FNUZ F8E4M3FNUZ F8E4M3B11FNUZ F8E3M4 F8E8M0FNU
}

pub(super) struct StoredType {
    /// The kind with its slices empty. They are in the other fields.
    head: TypeKind<'static>,
    types: [Box<[Type]>; 2],
    shape: Box<[i64]>,
    scalable: Box<[bool]>,
    params: Box<[Option<Attr>]>,
}

macro_rules! common_types {
    ($($id:literal $name:ident $text:literal $kind:expr,)*) => {
        impl Type {
            $(
                #[doc = concat!("`", $text, "`, in every context.")]
                pub const $name: Self = Self(NonZeroU32::new($id).unwrap());
            )*
        }

        pub(super) const COMMON_TYPES: &[(Type, TypeKind<'static>)] = &[$((Type::$name, $kind),)*];
    };
}

common_types! {
    1 I1 "i1" integer(1, Signedness::Signless),
    2 I8 "i8" integer(8, Signedness::Signless),
    3 I16 "i16" integer(16, Signedness::Signless),
    4 I32 "i32" integer(32, Signedness::Signless),
    5 I64 "i64" integer(64, Signedness::Signless),
    6 I128 "i128" integer(128, Signedness::Signless),
    7 INDEX "index" TypeKind::Index,
    8 SI8 "si8" integer(8, Signedness::Signed),
    9 SI16 "si16" integer(16, Signedness::Signed),
    10 SI32 "si32" integer(32, Signedness::Signed),
    11 SI64 "si64" integer(64, Signedness::Signed),
    12 UI8 "ui8" integer(8, Signedness::Unsigned),
    13 UI16 "ui16" integer(16, Signedness::Unsigned),
    14 UI32 "ui32" integer(32, Signedness::Unsigned),
    15 UI64 "ui64" integer(64, Signedness::Unsigned),
    16 F16 "f16" TypeKind::Float(FloatKind::F16),
    17 BF16 "bf16" TypeKind::Float(FloatKind::BF16),
    18 F32 "f32" TypeKind::Float(FloatKind::F32),
    19 F64 "f64" TypeKind::Float(FloatKind::F64),
    20 F80 "f80" TypeKind::Float(FloatKind::F80),
    21 F128 "f128" TypeKind::Float(FloatKind::F128),
    22 NONE "none" TypeKind::None,
}

const fn integer(width: u32, signedness: Signedness) -> TypeKind<'static> {
    TypeKind::Integer { width, signedness }
}

impl Type {
    #[inline]
    pub(crate) const fn id(self) -> u32 {
        self.0.get()
    }

    /// Whether this is one of the integer types that are the same in every context.
    #[inline]
    pub(super) const fn is_common_integer(self) -> bool {
        self.0.get() <= Self::UI64.0.get()
    }
}

impl FloatKind {
    /// The name of the type in text.
    pub fn name(self) -> &'static str {
        FLOAT_NAMES[self as usize]
    }

    /// The number of bits in a value.
    pub fn width(self) -> u32 {
        match self {
            Self::F4E2M1FN => 4,
            Self::F6E2M3FN | Self::F6E3M2FN => 6,
            Self::F16 | Self::BF16 => 16,
            Self::TF32 => 19,
            Self::F32 => 32,
            Self::F64 => 64,
            Self::F80 => 80,
            Self::F128 => 128,
            _ => 8,
        }
    }

    #[doc(hidden)]
    pub fn from_name(name: &[u8]) -> Option<Self> {
        FLOAT_KINDS
            .into_iter()
            .find(|kind| kind.name().as_bytes() == name)
    }
}

impl Context {
    /// What `ty` is made of.
    #[inline]
    #[track_caller]
    pub fn type_kind(&self, ty: Type) -> TypeKind<'_> {
        self.interners().types.get(ty.0).kind()
    }

    /// Interns a type that the caller knows to be well formed.
    pub(crate) fn intern_type(&self, kind: TypeKind<'_>) -> Type {
        self.interners().intern_type(kind)
    }

    pub(crate) fn scalar_type(&self, scalar: Scalar) -> Type {
        self.intern_type(match scalar {
            Scalar::Signless(width) => integer(width, Signedness::Signless),
            Scalar::Signed(width) => integer(width, Signedness::Signed),
            Scalar::Unsigned(width) => integer(width, Signedness::Unsigned),
            Scalar::Index => TypeKind::Index,
            Scalar::Float(name) => {
                TypeKind::Float(FloatKind::from_name(name.as_bytes()).expect("a float's name"))
            }
            Scalar::None => TypeKind::None,
        })
    }
}

impl Interners {
    pub(super) fn intern_common_types(&self) {
        for &(ty, kind) in COMMON_TYPES {
            assert_eq!(self.intern_type(kind), ty);
        }
    }

    fn intern_type(&self, kind: TypeKind<'_>) -> Type {
        let store = || {
            self.check_type_parts(kind);
            StoredType::new(kind)
        };
        Type(
            self.types
                .intern(kind, |stored| stored.kind() == kind, store),
        )
    }
}

impl StoredType {
    fn new(kind: TypeKind<'_>) -> Self {
        let mut types: [&[Type]; 2] = [&[], &[]];
        let mut dimensions: &[i64] = &[];
        let mut flags: &[bool] = &[];
        let mut values: &[Option<Attr>] = &[];
        let mut keep_shape = |shape| {
            dimensions = shape;
            &[][..]
        };
        let head = match kind {
            TypeKind::Integer { width, signedness } => TypeKind::Integer { width, signedness },
            TypeKind::Index => TypeKind::Index,
            TypeKind::Float(kind) => TypeKind::Float(kind),
            TypeKind::None => TypeKind::None,
            TypeKind::Complex(element) => TypeKind::Complex(element),
            TypeKind::Opaque { dialect, text } => TypeKind::Opaque { dialect, text },
            TypeKind::Tuple(elements) => {
                types[0] = elements;
                TypeKind::Tuple(&[])
            }
            TypeKind::Function { inputs, results } => {
                types = [inputs, results];
                TypeKind::Function {
                    inputs: &[],
                    results: &[],
                }
            }
            TypeKind::Vector {
                shape,
                scalable,
                element,
            } => {
                flags = scalable;
                TypeKind::Vector {
                    shape: keep_shape(shape),
                    scalable: &[],
                    element,
                }
            }
            TypeKind::Tensor {
                shape,
                element,
                encoding,
            } => TypeKind::Tensor {
                shape: shape.map(keep_shape),
                element,
                encoding,
            },
            TypeKind::MemRef {
                shape,
                element,
                layout,
                memory_space,
            } => TypeKind::MemRef {
                shape: shape.map(keep_shape),
                element,
                layout,
                memory_space,
            },
            TypeKind::Dialect { def, params } => {
                values = params;
                TypeKind::Dialect { def, params: &[] }
            }
        };
        let types = types.map(Box::from);
        Self {
            head,
            types,
            shape: dimensions.into(),
            scalable: flags.into(),
            params: values.into(),
        }
    }

    #[inline]
    fn kind(&self) -> TypeKind<'_> {
        let mut kind = self.head;
        match &mut kind {
            TypeKind::Dialect { params, .. } => *params = &self.params,
            TypeKind::Tuple(elements) => *elements = &self.types[0],
            TypeKind::Function { inputs, results } => {
                (*inputs, *results) = (&self.types[0], &self.types[1])
            }
            TypeKind::Vector {
                shape, scalable, ..
            } => (*shape, *scalable) = (&self.shape, &self.scalable),
            TypeKind::Tensor {
                shape: Some(shape), ..
            }
            | TypeKind::MemRef {
                shape: Some(shape), ..
            } => {
                *shape = &self.shape;
            }
            _ => {}
        }
        kind
    }
}
