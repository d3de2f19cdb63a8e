//! Immutable things that a [`Context`](crate::Context) interns: names, types, attributes and
//! locations.
//!
//! Each is a small `Copy` handle, and two are equal exactly when their contents are. The price is
//! that a handle means nothing without its context, and that nothing interned is freed before the
//! context is.

mod affine;
mod attr;
mod attr_kind;
mod cases;
mod checked;
mod datum;
mod definitions;
mod elements;
mod float;
mod ids;
mod integer;
mod interner;
mod kept_text;
mod literal;
mod location;
mod make;
mod name;
pub mod number;
mod ownership;
mod parts;
mod rust_values;
mod simplify;
mod types;

pub use affine::AffineNode;
pub use attr::{Attr, NamedAttr};
pub use attr_kind::AttrKind;
pub(crate) use cases::Cases;
pub use datum::{Datum, IndexWidth, Object};
pub use definitions::{AttrDef, TypeDef};
pub(crate) use elements::{ElementFormat, NumberFormat, StaticShape, load_bits};
pub(crate) use ids::{IdBase, foreign_handle};
pub(crate) use integer::{IntegerFormat, too_many_bits};
pub use literal::Literal;
pub use location::{Location, LocationKind};
pub use name::Name;
pub use types::{DYNAMIC, FloatKind, Signedness, Type, TypeKind};

use ids::IdBases;
use interner::Interner;

/// The storage behind the handles.
pub(crate) struct Interners {
    pub(crate) bases: IdBases,
    /// How many attribute definitions are registered.
    pub(crate) attr_def_count: u32,
    names: Interner<name::StoredName>,
    types: Interner<types::StoredType>,
    attrs: Interner<attr_kind::StoredAttr>,
    rust_values: rust_values::RustValues,
}

impl Interners {
    pub(crate) fn new() -> Self {
        let bases = IdBases::for_new_context();
        let interners = Self {
            bases,
            attr_def_count: 0,
            names: Interner::new(bases.wide, Name::COMMON.len()),
            types: Interner::new(bases.wide, types::COMMON_TYPES.len()),
            attrs: Interner::new(bases.wide, 0),
            rust_values: rust_values::RustValues::default(),
        };
        for text in Name::COMMON {
            interners.name(text.as_bytes());
        }
        interners.intern_common_types();
        interners
    }

    /// The ids of all attributes that are interned so far.
    pub(crate) fn attr_ids(&self) -> std::ops::Range<u32> {
        self.attrs.ids()
    }

    /// How often a name was hashed, and how often a type or an attribute was.
    pub(crate) fn lookups(&self) -> (u64, u64) {
        (
            self.names.lookups(),
            self.types.lookups() + self.attrs.lookups(),
        )
    }
}
