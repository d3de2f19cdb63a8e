//! The types and attributes that a type or an attribute is made of, whatever its kind.
//!
//! A type is handled as the attribute that holds it. A number, or the elements of a tensor, has no
//! parts: its type says what its bits mean, so the one cannot change without the other.

use smallvec::SmallVec;

use super::{Attr, AttrKind, LocationKind, TypeKind};
use crate::context::Context;

/// The parts of one type or attribute, in order. One that is absent keeps its place.
pub(crate) type Parts = SmallVec<[Option<Attr>; 8]>;

impl Context {
    /// What is directly inside `attr`. An identified type holds only its name, since its body
    /// belongs to an `Ir`.
    pub(crate) fn parts(&self, attr: Attr) -> Parts {
        match self.attr_kind(attr) {
            AttrKind::Type(ty) => type_parts(self.type_kind(ty)),
            AttrKind::Array(elements) => present(elements.iter().copied()),
            AttrKind::Dictionary(entries) => present(entries.iter().map(|entry| entry.value)),
            AttrKind::Dialect { params, .. } => params.into(),
            AttrKind::Distinct { referenced, .. } => present([referenced]),
            AttrKind::TypedString { ty, .. } | AttrKind::Opaque { ty: Some(ty), .. } => {
                present([ty])
            }
            AttrKind::Location(LocationKind::Named { child, .. }) => present([child]),
            AttrKind::Location(LocationKind::CallSite { callee, caller }) => {
                present([callee, caller])
            }
            AttrKind::Location(LocationKind::Fused {
                locations,
                metadata,
            }) => {
                let mut parts = present(locations.iter().copied());
                parts.push(metadata);
                parts
            }
            _ => Parts::new(),
        }
    }
}

fn type_parts(kind: TypeKind<'_>) -> Parts {
    match kind {
        TypeKind::Complex(element) | TypeKind::Vector { element, .. } => present([element]),
        TypeKind::Tuple(elements) => present(elements.iter().copied()),
        TypeKind::Function { inputs, results } => present(inputs.iter().chain(results).copied()),
        TypeKind::Tensor {
            element, encoding, ..
        } => Parts::from_slice(&[Some(element.into()), encoding]),
        TypeKind::MemRef {
            element,
            layout,
            memory_space,
            ..
        } => Parts::from_slice(&[Some(element.into()), layout, memory_space]),
        TypeKind::Dialect { params, .. } => params.into(),
        TypeKind::Integer { .. }
        | TypeKind::Index
        | TypeKind::Float(_)
        | TypeKind::None
        | TypeKind::Opaque { .. } => Parts::new(),
    }
}

fn present(parts: impl IntoIterator<Item: Into<Attr>>) -> Parts {
    parts.into_iter().map(|part| Some(part.into())).collect()
}
