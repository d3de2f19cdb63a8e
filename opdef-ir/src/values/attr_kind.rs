//! What attributes are made of, and how the large ones are stored.

use std::hash::{Hash, Hasher};

use super::{AffineNode, Attr, AttrDef, Location, LocationKind, Name, NamedAttr, Type};

/// What an [`Attr`] is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text shows its fields")]
pub enum AttrKind<'a> {
    /// `unit`
    Unit,
    /// `8 : i32`, or `true`. The value is signed unless the type is unsigned or `i1`.
    Integer { ty: Type, value: i64 },
    /// An integer outside the range of `i64`, in as few words of two's complement as hold it, the
    /// lowest first.
    WideInteger { ty: Type, words: &'a [u64] },
    /// `1.5 : f32`, as the bits of its format
    Float { ty: Type, bits: u128 },
    /// `"text"`
    String(Name),
    /// `"text" : i32`
    TypedString { text: Name, ty: Type },
    /// A type.
    Type(Type),
    /// `@name`
    Symbol(Name),
    /// `@outer::@inner`, with two names or more
    NestedSymbol(&'a [Name]),
    /// `[a, b]`
    Array(&'a [Attr]),
    /// `{a = b}`, sorted by the bytes of the names
    Dictionary(&'a [NamedAttr]),
    /// `array<i32: 1, 2>`. Each element takes whole bytes, the lowest first.
    DenseArray { element: Type, bytes: &'a [u8] },
    /// `dense<[1, 2]> : tensor<2xi32>`, stored as a dense array is. Equal elements are stored once,
    /// as a `splat`.
    DenseElements {
        ty: Type,
        splat: bool,
        bytes: &'a [u8],
    },
    /// `dense<["a", "b"]> : tensor<2x!x.y>`. Equal elements are stored once.
    DenseStrings { ty: Type, values: &'a [Name] },
    /// `sparse<[[0]], [1]> : tensor<2xi32>`
    SparseElements {
        ty: Type,
        indices: Attr,
        values: Attr,
    },
    /// `dense_resource<key> : tensor<2xi32>`
    DenseResource { ty: Type, key: Name },
    /// `affine_map<(d0)[s0] -> (d0 + s0)>`
    AffineMap {
        dimensions: u32,
        symbols: u32,
        results: &'a [AffineNode],
    },
    /// `affine_set<(d0) : (d0 >= 0)>`
    IntegerSet {
        dimensions: u32,
        symbols: u32,
        constraints: &'a [AffineNode],
    },
    /// `strided<[4, 1], offset: ?>`
    Strided { offset: i64, strides: &'a [i64] },
    /// `distinct[0]<a>`. Printing numbers these afresh.
    Distinct { id: u64, referenced: Attr },
    /// `loc(...)`
    Location(LocationKind<'a>),
    /// An attribute of a dialect that is not registered, kept as text.
    Opaque {
        dialect: Name,
        text: Name,
        ty: Option<Type>,
    },
    /// A dialect's attribute whose only parameter is an enum or a set of flags.
    Enum { def: AttrDef, value: i64 },
    /// Any other attribute of a dialect.
    Dialect {
        def: AttrDef,
        params: &'a [Option<Attr>],
    },
}

/// Hashes each parameter as one word, where the derived hash takes two.
pub(super) struct HashKey<'a>(pub(super) AttrKind<'a>);

impl Hash for HashKey<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let AttrKind::Dialect { def, params } = self.0 else {
            return self.0.hash(state);
        };
        def.hash(state);
        for param in params {
            state.write_u64(param.map_or(0, Attr::bits));
        }
    }
}

/// Reading one mostly misses the processor's cache, so the common kinds are kept small and need no
/// second box.
pub(super) enum StoredAttr {
    Dialect {
        def: AttrDef,
        params: Box<[Option<Attr>]>,
    },
    CallSite {
        callee: Location,
        caller: Location,
    },
    /// A fused location of one part.
    Scoped {
        location: [Location; 1],
        metadata: Option<Attr>,
    },
    Distinct {
        id: u64,
        referenced: Attr,
    },
    Array(Box<[Attr]>),
    Dictionary(Box<[NamedAttr]>),
    DenseArray {
        element: Type,
        bytes: Box<[u8]>,
    },
    Other(Box<AnyAttr>),
}

impl StoredAttr {
    pub(super) fn new(kind: AttrKind<'_>) -> Self {
        match kind {
            AttrKind::Dialect { def, params } => Self::Dialect {
                def,
                params: params.into(),
            },
            AttrKind::Location(LocationKind::CallSite { callee, caller }) => {
                Self::CallSite { callee, caller }
            }
            AttrKind::Location(LocationKind::Fused {
                locations: &[location],
                metadata,
            }) => Self::Scoped {
                location: [location],
                metadata,
            },
            AttrKind::Distinct { id, referenced } => Self::Distinct { id, referenced },
            AttrKind::Array(elements) => Self::Array(elements.into()),
            AttrKind::Dictionary(entries) => Self::Dictionary(entries.into()),
            AttrKind::DenseArray { element, bytes } => Self::DenseArray {
                element,
                bytes: bytes.into(),
            },
            _ => Self::Other(Box::new(AnyAttr::new(kind))),
        }
    }

    #[inline]
    pub(super) fn params(&self) -> Option<&[Option<Attr>]> {
        match self {
            Self::Dialect { params, .. } => Some(params),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn kind(&self) -> AttrKind<'_> {
        match *self {
            Self::Dialect { def, ref params } => AttrKind::Dialect { def, params },
            Self::CallSite { callee, caller } => {
                AttrKind::Location(LocationKind::CallSite { callee, caller })
            }
            Self::Scoped {
                ref location,
                metadata,
            } => AttrKind::Location(LocationKind::Fused {
                locations: location,
                metadata,
            }),
            Self::Distinct { id, referenced } => AttrKind::Distinct { id, referenced },
            Self::Array(ref elements) => AttrKind::Array(elements),
            Self::Dictionary(ref entries) => AttrKind::Dictionary(entries),
            Self::DenseArray { element, ref bytes } => AttrKind::DenseArray { element, bytes },
            Self::Other(ref any) => any.kind(),
        }
    }
}

pub(super) struct AnyAttr {
    /// The kind with its slice, if it has one, empty.
    head: AttrKind<'static>,
    slice: Slice,
}

enum Slice {
    None,
    Words(Box<[u64]>),
    Numbers(Box<[i64]>),
    Bytes(Box<[u8]>),
    Names(Box<[Name]>),
    Nodes(Box<[AffineNode]>),
    Locations(Box<[Location]>),
}

impl AnyAttr {
    fn new(kind: AttrKind<'_>) -> Self {
        use AttrKind as A;
        use LocationKind as L;
        let whole = |head| (head, Slice::None);
        let (head, slice) = match kind {
            A::Unit => whole(A::Unit),
            A::Integer { ty, value } => whole(A::Integer { ty, value }),
            A::WideInteger { ty, words } => (
                A::WideInteger { ty, words: &[] },
                Slice::Words(words.into()),
            ),
            A::Float { ty, bits } => whole(A::Float { ty, bits }),
            A::String(text) => whole(A::String(text)),
            A::TypedString { text, ty } => whole(A::TypedString { text, ty }),
            A::Type(ty) => whole(A::Type(ty)),
            A::Symbol(name) => whole(A::Symbol(name)),
            A::NestedSymbol(names) => (A::NestedSymbol(&[]), Slice::Names(names.into())),
            A::DenseElements { ty, splat, bytes } => (
                A::DenseElements {
                    ty,
                    splat,
                    bytes: &[],
                },
                Slice::Bytes(bytes.into()),
            ),
            A::DenseStrings { ty, values } => (
                A::DenseStrings { ty, values: &[] },
                Slice::Names(values.into()),
            ),
            A::SparseElements {
                ty,
                indices,
                values,
            } => whole(A::SparseElements {
                ty,
                indices,
                values,
            }),
            A::DenseResource { ty, key } => whole(A::DenseResource { ty, key }),
            A::AffineMap {
                dimensions,
                symbols,
                results,
            } => (
                A::AffineMap {
                    dimensions,
                    symbols,
                    results: &[],
                },
                Slice::Nodes(results.into()),
            ),
            A::IntegerSet {
                dimensions,
                symbols,
                constraints,
            } => (
                A::IntegerSet {
                    dimensions,
                    symbols,
                    constraints: &[],
                },
                Slice::Nodes(constraints.into()),
            ),
            A::Strided { offset, strides } => (
                A::Strided {
                    offset,
                    strides: &[],
                },
                Slice::Numbers(strides.into()),
            ),
            A::Opaque { dialect, text, ty } => whole(A::Opaque { dialect, text, ty }),
            A::Enum { def, value } => whole(A::Enum { def, value }),
            A::Array(_)
            | A::Dictionary(_)
            | A::DenseArray { .. }
            | A::Distinct { .. }
            | A::Dialect { .. }
            | A::Location(L::CallSite { .. }) => {
                unreachable!("these are stored on their own")
            }
            A::Location(L::Unknown) => whole(A::Location(L::Unknown)),
            A::Location(L::File { file, line, column }) => {
                whole(A::Location(L::File { file, line, column }))
            }
            A::Location(L::Range {
                file,
                line,
                column,
                end_line,
                end_column,
            }) => whole(A::Location(L::Range {
                file,
                line,
                column,
                end_line,
                end_column,
            })),
            A::Location(L::Named { name, child }) => whole(A::Location(L::Named { name, child })),
            A::Location(L::Fused {
                locations,
                metadata,
            }) => (
                A::Location(L::Fused {
                    locations: &[],
                    metadata,
                }),
                Slice::Locations(locations.into()),
            ),
        };
        Self { head, slice }
    }

    fn kind(&self) -> AttrKind<'_> {
        use AttrKind as A;
        let mut kind = self.head;
        match (&self.slice, &mut kind) {
            (Slice::Words(stored), A::WideInteger { words, .. }) => *words = stored,
            (Slice::Numbers(stored), A::Strided { strides, .. }) => *strides = stored,
            (Slice::Bytes(stored), A::DenseElements { bytes, .. }) => *bytes = stored,
            (
                Slice::Names(stored),
                A::NestedSymbol(names) | A::DenseStrings { values: names, .. },
            ) => *names = stored,
            (
                Slice::Nodes(stored),
                A::AffineMap { results: nodes, .. }
                | A::IntegerSet {
                    constraints: nodes, ..
                },
            ) => {
                *nodes = stored;
            }
            (Slice::Locations(stored), A::Location(LocationKind::Fused { locations, .. })) => {
                *locations = stored
            }
            _ => {}
        }
        kind
    }
}
