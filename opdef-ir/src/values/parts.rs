//! The types and attributes that a new one is made of.
//!
//! A handle of another context may name something that this one has yet to intern, even the very thing that is being
//! made of it. Refusing such parts keeps the graph of types and attributes free of cycles, so that every walk ends.

use super::Interners;
use crate::{Attr, AttrKind, LocationKind, Type, TypeKind};

impl Interners {
    /// Panics unless all that `kind` holds is interned already.
    pub(super) fn require_type_parts(&self, kind: TypeKind<'_>) {
        match kind {
            TypeKind::Integer { .. } | TypeKind::Index | TypeKind::Float(_) | TypeKind::None => {}
            TypeKind::Opaque { .. } => {}
            TypeKind::Complex(element) | TypeKind::Vector { element, .. } => {
                self.require([element])
            }
            TypeKind::Tuple(elements) => self.require(elements.iter().copied()),
            TypeKind::Function { inputs, results } => {
                self.require(inputs.iter().chain(results).copied())
            }
            TypeKind::Tensor {
                element, encoding, ..
            } => self.require(encoding.into_iter().chain([element.into()])),
            TypeKind::MemRef {
                element,
                layout,
                memory_space,
                ..
            } => {
                self.require(
                    [Some(element.into()), layout, memory_space]
                        .into_iter()
                        .flatten(),
                );
            }
            TypeKind::Dialect { params, .. } => self.require(params.iter().flatten().copied()),
        }
    }

    /// The same for an attribute. Its type is a part too, since that may hold attributes.
    pub(super) fn require_attr_parts(&self, kind: AttrKind<'_>) {
        use AttrKind as A;
        use LocationKind as L;
        match kind {
            A::Unit | A::String(_) | A::Symbol(_) | A::NestedSymbol(_) | A::Enum { .. } => {}
            A::AffineMap { .. } | A::IntegerSet { .. } | A::Strided { .. } => {}
            A::Location(L::Unknown | L::File { .. } | L::Range { .. }) => {}
            A::Type(ty)
            | A::Integer { ty, .. }
            | A::WideInteger { ty, .. }
            | A::Float { ty, .. }
            | A::TypedString { ty, .. }
            | A::DenseArray { element: ty, .. }
            | A::DenseElements { ty, .. }
            | A::DenseStrings { ty, .. }
            | A::DenseResource { ty, .. } => self.require([ty]),
            A::Opaque { ty, .. } => self.require::<Type>(ty),
            A::SparseElements {
                ty,
                indices,
                values,
            } => self.require([ty.into(), indices, values]),
            A::Array(elements) => self.require(elements.iter().copied()),
            A::Dictionary(entries) => self.require(entries.iter().map(|entry| entry.value)),
            A::Distinct { referenced, .. } => self.require([referenced]),
            A::Dialect { params, .. } => self.require(params.iter().flatten().copied()),
            A::Location(L::Named { child, .. }) => self.require([child]),
            A::Location(L::CallSite { callee, caller }) => self.require([callee, caller]),
            A::Location(L::Fused {
                locations,
                metadata,
            }) => {
                self.require(
                    locations
                        .iter()
                        .map(|&location| location.into())
                        .chain(metadata),
                );
            }
        }
    }

    fn require<T: Into<Attr>>(&self, parts: impl IntoIterator<Item = T>) {
        for part in parts.into_iter().map(Into::into) {
            if let Some(id) = part.interned_id() {
                self.attrs.get(id);
            } else if let Some(ty) = part.as_type() {
                self.types.get(ty.0);
            }
        }
    }
}
