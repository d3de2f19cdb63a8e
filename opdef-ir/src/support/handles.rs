//! Handles to builtin attributes of one kind. Each is made with [`Ir::dyn_cast`], or comes from a
//! getter.

use super::conversion::{input, sort};
use super::numbers::{make_float, make_integer};
use crate::error::Result;
use crate::ir::{Ir, List};
use crate::values::{Attr, AttrKind, Location, Name, NamedAttr, Type};

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident $kinds:pat,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(Attr);

        crate::__subtype!($name: Attr, |ir, attr| matches!(ir.context().attr_kind(attr), $kinds));
        sort!([] $name => $name, |_, attr| $name(attr));
        input!([] $name => $name, ready |handle| handle.0);
    )*};
}

handles! {
    /// An integer of any type.
    IntegerAttr AttrKind::Integer { .. } | AttrKind::WideInteger { .. },
    /// A float of any type.
    FloatAttr AttrKind::Float { .. },
    /// `@name`, or `@outer::@inner`.
    SymbolPathAttr AttrKind::Symbol(_) | AttrKind::NestedSymbol(_),
    /// `{a = b}`
    DictionaryAttr AttrKind::Dictionary(_),
    /// The elements of a tensor or a vector: dense, sparse or in a resource.
    ElementsAttr AttrKind::DenseElements { .. } | AttrKind::DenseStrings { .. } | AttrKind::SparseElements { .. }
        | AttrKind::DenseResource { .. },
    /// `affine_map<...>`
    AffineMapAttr AttrKind::AffineMap { .. },
    /// `distinct[0]<...>`
    DistinctAttr AttrKind::Distinct { .. },
}

crate::__subtype!(Location: Attr, |ir, attr| matches!(ir.context().attr_kind(attr), AttrKind::Location(_)));

input!([] i64 => IntegerAttr, |value, context| make_integer(context, Type::I64, value.into()));
input!([] f64 => FloatAttr, |value, context| make_float(context, Type::F64, value.to_bits().into()));

impl IntegerAttr {
    /// `value : ty`.
    ///
    /// # Errors
    ///
    /// If `ty` is no integer or index type, or if the value does not fit it.
    pub fn new(ir: &Ir, ty: Type, value: i64) -> Result<Self> {
        ir.context().integer_attr(ty, value).map(Self)
    }

    /// Its value, if that fits.
    #[inline]
    pub fn value(self, ir: &Ir) -> Option<i64> {
        ir.context().integer_value(self.0)
    }

    /// Its type.
    pub fn ty(self, ir: &Ir) -> Type {
        type_of(ir, self.0)
    }
}

impl FloatAttr {
    /// `value : ty`, rounded.
    ///
    /// # Errors
    ///
    /// If `ty` is no float type.
    pub fn new(ir: &Ir, ty: Type, value: f64) -> Result<Self> {
        ir.context().float_attr(ty, value).map(Self)
    }

    /// Its value, rounded.
    pub fn value(self, ir: &Ir) -> f64 {
        ir.context().float_value(self.0).unwrap_or(f64::NAN)
    }

    /// Its type.
    pub fn ty(self, ir: &Ir) -> Type {
        type_of(ir, self.0)
    }
}

impl SymbolPathAttr {
    /// `@root`, followed by the `nested` names.
    pub fn new(ir: &Ir, root: Name, nested: &[Name]) -> Self {
        let names: List<_> = std::iter::once(root)
            .chain(nested.iter().copied())
            .collect();
        Self(if nested.is_empty() {
            Attr::symbol(root)
        } else {
            ir.context().intern_attr(AttrKind::NestedSymbol(&names))
        })
    }

    /// Its names, the outermost first. There is at least one.
    pub fn names(self, ir: &Ir) -> List<Name> {
        match ir.context().attr_kind(self.0) {
            AttrKind::NestedSymbol(names) => names.iter().copied().collect(),
            _ => self.0.as_symbol().into_iter().collect(),
        }
    }

    /// Its last name.
    pub fn leaf(self, ir: &Ir) -> Name {
        self.names(ir).last().copied().unwrap_or(Name::EMPTY)
    }
}

impl DictionaryAttr {
    /// A dictionary of these entries.
    ///
    /// # Errors
    ///
    /// If a name comes twice.
    pub fn new(ir: &Ir, entries: &[NamedAttr]) -> Result<Self> {
        ir.context().dictionary_attr(entries).map(Self)
    }

    /// The entry called `name`.
    pub fn get(self, ir: &Ir, name: Name) -> Option<Attr> {
        ir.context().dictionary_entry(self.0, name)
    }

    /// Its entries, sorted by name.
    pub fn entries(self, ir: &Ir) -> &[NamedAttr] {
        ir.context().dictionary_entries(self.0)
    }
}

impl ElementsAttr {
    /// Its tensor or vector type.
    pub fn ty(self, ir: &Ir) -> Type {
        type_of(ir, self.0)
    }
}

impl DistinctAttr {
    /// An attribute that is unlike every other.
    pub fn new(ir: &Ir, referenced: impl Into<Attr>) -> Self {
        Self(ir.context().distinct_attr(referenced))
    }
}

fn type_of(ir: &Ir, attr: Attr) -> Type {
    ir.context().attr_type(attr).unwrap_or(Type::NONE)
}

impl crate::Printer<'_> {
    /// Writes `(d0)[s0] -> (d0 + s0)`: an affine map without `affine_map<` and `>`, and never as an
    /// alias.
    pub fn print_affine_map(&mut self, map: AffineMapAttr) {
        let AttrKind::AffineMap {
            dimensions,
            symbols,
            results,
        } = self.context().attr_kind(map.into())
        else {
            unreachable!("the handle is that of an affine map");
        };
        self.render_affine_list(dimensions, symbols, "->", results);
    }
}

impl From<crate::builtin::DenseElementsAttr> for ElementsAttr {
    fn from(dense: crate::builtin::DenseElementsAttr) -> Self {
        Self(dense.into())
    }
}

/// So that a builder takes dense elements for an optional field too.
impl From<crate::builtin::DenseElementsAttr> for Option<ElementsAttr> {
    fn from(dense: crate::builtin::DenseElementsAttr) -> Self {
        Some(dense.into())
    }
}
