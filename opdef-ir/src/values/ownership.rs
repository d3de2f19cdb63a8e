//! Checks that a handle belongs to this context.
//!
//! They run wherever a handle enters an `Ir` or the interner, so whatever is stored there needs no
//! second look. They also keep the graph of types and attributes free of cycles, since a part must
//! exist before its whole does.

use super::ids::foreign_handle;
use super::{Attr, AttrDef, AttrKind, Interners, Location, LocationKind, Name, Type, TypeKind};

impl Interners {
    #[inline]
    #[track_caller]
    pub(crate) fn check_name(&self, name: Name) {
        self.names.check(name.0);
    }

    #[inline]
    #[track_caller]
    pub(crate) fn check_type(&self, ty: Type) {
        self.types.check(ty.0);
    }

    #[inline]
    #[track_caller]
    pub(crate) fn check_location(&self, location: Location) {
        self.check_attr(location.0);
    }

    /// This is inlined so that a setter, which knows the tag, keeps only one branch of it.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn check_attr(&self, attr: Attr) {
        if attr.as_small_integer().is_some() {
            // Its type is a constant.
        } else if let Some(name) = attr.as_string().or(attr.as_symbol()) {
            self.check_name(name);
        } else {
            self.check_other_attr(attr);
        }
    }

    #[track_caller]
    fn check_other_attr(&self, attr: Attr) {
        if let Some(id) = attr.interned_id() {
            self.attrs.check(id);
        } else if let Some(ty) = attr.as_type() {
            self.check_type(ty);
        } else if let Some(def) = attr.def() {
            self.check_attr_def(def);
        } else {
            self.inline_file(attr);
        }
    }

    #[inline]
    #[track_caller]
    pub(super) fn check_attr_def(&self, def: AttrDef) {
        if self.bases.narrow.offset(def.0) >= self.attr_def_count {
            foreign_handle();
        }
    }

    /// Checks the parts of a type that is about to be interned.
    pub(super) fn check_type_parts(&self, kind: TypeKind<'_>) {
        match kind {
            TypeKind::Integer { .. } | TypeKind::Index | TypeKind::Float(_) | TypeKind::None => {}
            TypeKind::Opaque { dialect, text } => self.check_names(&[dialect, text]),
            TypeKind::Complex(element) | TypeKind::Vector { element, .. } => {
                self.check_type(element)
            }
            TypeKind::Tuple(elements) => self.check_all(elements.iter().copied()),
            TypeKind::Function { inputs, results } => {
                self.check_all(inputs.iter().chain(results).copied())
            }
            TypeKind::Tensor {
                element, encoding, ..
            } => {
                self.check_type(element);
                self.check_all(encoding);
            }
            TypeKind::MemRef {
                element,
                layout,
                memory_space,
                ..
            } => {
                self.check_type(element);
                self.check_all(layout);
                self.check_all(memory_space);
            }
            TypeKind::Dialect { params, .. } => self.check_all(params.iter().flatten().copied()),
        }
    }

    /// Checks the parts of an attribute that is about to be interned.
    pub(super) fn check_attr_parts(&self, kind: AttrKind<'_>) {
        use AttrKind as A;
        match kind {
            A::Unit | A::AffineMap { .. } | A::IntegerSet { .. } | A::Strided { .. } => {}
            A::String(name) | A::Symbol(name) => self.check_name(name),
            A::NestedSymbol(names) => self.check_names(names),
            A::Enum { def, .. } => self.check_attr_def(def),
            A::Type(ty)
            | A::Integer { ty, .. }
            | A::WideInteger { ty, .. }
            | A::Float { ty, .. }
            | A::DenseArray { element: ty, .. }
            | A::DenseElements { ty, .. } => self.check_type(ty),
            A::TypedString { ty, text: name } | A::DenseResource { ty, key: name } => {
                self.check_type(ty);
                self.check_name(name);
            }
            A::DenseStrings { ty, values } => {
                self.check_type(ty);
                self.check_names(values);
            }
            A::Opaque { dialect, text, ty } => {
                self.check_names(&[dialect, text]);
                self.check_all(ty);
            }
            A::SparseElements {
                ty,
                indices,
                values,
            } => self.check_all([ty.into(), indices, values]),
            A::Array(elements) => self.check_all(elements.iter().copied()),
            A::Dictionary(entries) => {
                for entry in entries {
                    self.check_name(entry.name);
                    self.check_attr(entry.value);
                }
            }
            A::Distinct { referenced, .. } => self.check_attr(referenced),
            A::Dialect { params, .. } => self.check_all(params.iter().flatten().copied()),
            A::Location(kind) => self.check_location_parts(kind),
        }
    }

    fn check_location_parts(&self, kind: LocationKind<'_>) {
        match kind {
            LocationKind::Unknown => {}
            LocationKind::File { file, .. } | LocationKind::Range { file, .. } => {
                self.check_name(file)
            }
            LocationKind::Named { name, child } => {
                self.check_name(name);
                self.check_location(child);
            }
            LocationKind::CallSite { callee, caller } => self.check_all([callee, caller]),
            LocationKind::Fused {
                locations,
                metadata,
            } => {
                self.check_all(locations.iter().copied());
                self.check_all(metadata);
            }
        }
    }

    fn check_names(&self, names: &[Name]) {
        for &name in names {
            self.check_name(name);
        }
    }

    fn check_all(&self, parts: impl IntoIterator<Item: Into<Attr>>) {
        for part in parts {
            self.check_attr(part.into());
        }
    }
}
