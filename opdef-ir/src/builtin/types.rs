//! Handles to the builtin types that have no shape.

use crate::{FloatKind, Ir, Name, Result, Signedness, Type, TypeKind};

/// Declares a handle for the types of some kinds.
macro_rules! type_handles {
    ($($(#[$doc:meta])* $name:ident $kinds:pat,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(Type);

        crate::__subtype!($name: Type, |ir, ty| matches!(ir.context().type_kind(ty), $kinds));

        impl From<$name> for crate::Attr {
            fn from(handle: $name) -> Self {
                handle.0.into()
            }
        }
    )*};
}
pub(super) use type_handles;

/// A part of the type that a handle holds, whose kind is known.
macro_rules! part {
    ($ir:ident, $handle:ident, $kind:pat => $part:expr) => {
        match $ir.context().type_kind($handle.0) {
            $kind => $part,
            _ => unreachable!("a handle holds a type of its own kind"),
        }
    };
}
pub(super) use part;

type_handles! {
    /// `i32`, `si8` or `ui1`.
    IntegerType TypeKind::Integer { .. },
    /// `index`
    IndexType TypeKind::Index,
    /// `f32`, or any other float type.
    FloatType TypeKind::Float(_),
    /// `none`
    NoneType TypeKind::None,
    /// `complex<f32>`
    ComplexType TypeKind::Complex(_),
    /// `tuple<i32, f32>`
    TupleType TypeKind::Tuple(_),
    /// `(i32) -> f32`
    FunctionType TypeKind::Function { .. },
    /// A type of a dialect that is not registered.
    OpaqueType TypeKind::Opaque { .. },
}

impl IntegerType {
    /// The signless type of `width` bits.
    ///
    /// # Errors
    ///
    /// If `width` is past [the limit](crate::limits::MAX_INTEGER_WIDTH).
    pub fn new(ir: &Ir, width: u32) -> Result<Self> {
        Self::with_signedness(ir, width, Signedness::Signless)
    }

    /// A signless, signed or unsigned type.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn with_signedness(ir: &Ir, width: u32, signedness: Signedness) -> Result<Self> {
        let kind = TypeKind::Integer { width, signedness };
        ir.context().make_type(kind).map(Self)
    }

    /// The number of bits in a value.
    pub fn width(self, ir: &Ir) -> u32 {
        part!(ir, self, TypeKind::Integer { width, .. } => width)
    }

    /// How the top bit is read.
    pub fn signedness(self, ir: &Ir) -> Signedness {
        part!(ir, self, TypeKind::Integer { signedness, .. } => signedness)
    }
}

impl FloatType {
    /// The type of a format.
    pub fn new(ir: &Ir, kind: FloatKind) -> Self {
        Self(ir.context().intern_type(TypeKind::Float(kind)))
    }

    /// Its format.
    pub fn kind(self, ir: &Ir) -> FloatKind {
        part!(ir, self, TypeKind::Float(kind) => kind)
    }

    /// The number of bits in a value.
    pub fn width(self, ir: &Ir) -> u32 {
        self.kind(ir).width()
    }
}

impl ComplexType {
    /// `complex<element>`
    ///
    /// # Errors
    ///
    /// Unless `element` is an integer or a float type.
    pub fn new(ir: &Ir, element: impl Into<Type>) -> Result<Self> {
        let kind = TypeKind::Complex(element.into());
        ir.context().make_type(kind).map(Self)
    }

    /// The type of the real part, and of the imaginary one.
    pub fn element(self, ir: &Ir) -> Type {
        part!(ir, self, TypeKind::Complex(element) => element)
    }
}

impl TupleType {
    /// `tuple<elements>`
    pub fn new(ir: &Ir, elements: &[Type]) -> Self {
        Self(ir.context().intern_type(TypeKind::Tuple(elements)))
    }

    /// The types in it.
    pub fn elements(self, ir: &Ir) -> &[Type] {
        part!(ir, self, TypeKind::Tuple(elements) => elements)
    }
}

impl FunctionType {
    /// `(inputs) -> results`
    pub fn new(ir: &Ir, inputs: &[Type], results: &[Type]) -> Self {
        Self(ir.context().function_type(inputs, results))
    }

    /// The types of the arguments.
    pub fn inputs(self, ir: &Ir) -> &[Type] {
        part!(ir, self, TypeKind::Function { inputs, .. } => inputs)
    }

    /// The types of the results.
    pub fn results(self, ir: &Ir) -> &[Type] {
        part!(ir, self, TypeKind::Function { results, .. } => results)
    }
}

impl OpaqueType {
    /// The name of its dialect.
    pub fn dialect(self, ir: &Ir) -> Name {
        part!(ir, self, TypeKind::Opaque { dialect, .. } => dialect)
    }

    /// What follows the name of the dialect.
    pub fn text(self, ir: &Ir) -> Name {
        part!(ir, self, TypeKind::Opaque { text, .. } => text)
    }
}
