//! Printing builtin attributes.

use super::fragments::{Layout, Portion, Subject};
use crate::number::{Float, Int};
use crate::syntax;
use crate::text::Printer;
use crate::{Attr, AttrKind, FloatKind, NamedAttr, Type};

impl Printer<'_> {
    /// Prints an attribute, or its alias.
    #[inline]
    pub fn print_attr(&mut self, attr: Attr) {
        self.print_attr_portion(attr, Portion::Whole);
    }

    /// Prints an attribute with no `: type` after it.
    #[inline]
    pub fn print_attr_without_type(&mut self, attr: Attr) {
        self.print_attr_portion(attr, Portion::WithoutType);
    }

    /// Prints an attribute as an array does: with no `: i64` or `: f64` where reading takes that
    /// for granted.
    pub fn print_attr_without_default_type(&mut self, attr: Attr) {
        match self.context().attr_kind(attr) {
            AttrKind::Integer {
                ty: Type::I64,
                value,
            } => self.print_integer(value),
            AttrKind::Float {
                ty: Type::F64,
                bits,
            } if let Some(text) = Float::from_bits(FloatKind::F64, bits).to_mlir_literal() => {
                self.write(&text);
            }
            _ => self.print_attr(attr),
        }
    }

    /// Prints `{a = 1, b}`, in the order given.
    pub fn print_dictionary_entries(&mut self, entries: impl IntoIterator<Item = NamedAttr>) {
        self.write("{");
        self.print_separated(entries, Self::print_named_attr);
        self.write("}");
    }

    /// Prints `name = value`, or only the name of a unit.
    pub fn print_named_attr(&mut self, entry: NamedAttr) {
        self.print_identifier_or_string(entry.name);
        if entry.value != Attr::UNIT {
            self.write(" = ");
            self.print_attr(entry.value);
        }
    }

    /// Prints the value that `bits` has in the format `kind`: in decimal if that reads back, and
    /// else as the bits.
    pub fn print_float(&mut self, kind: FloatKind, bits: u128) {
        match Float::from_bits(kind, bits).to_mlir_literal() {
            Some(text) => self.write(&text),
            None => write!(self, "0x{bits:X}"),
        }
    }

    /// Whether `attr` is quicker to print than to look up, and can hold no alias.
    #[inline]
    pub(super) fn is_trivial(&self, attr: Attr) -> bool {
        attr.as_small_integer().is_some()
            || attr.as_string().is_some()
            || attr.as_symbol().is_some()
            || attr == Attr::UNIT
    }

    fn print_attr_portion(&mut self, attr: Attr, portion: Portion) {
        if !self.is_trivial(attr) {
            return self.print_fragment(Subject::Attr(attr), portion);
        }
        let ty = match attr.as_small_integer() {
            Some((ty, value)) if ty != Type::I1 => {
                self.print_integer(value);
                Some(ty)
            }
            _ => self.render_attr_value(attr).1,
        };
        if let Some(ty) = ty
            && portion == Portion::Whole
        {
            self.write(" : ");
            self.print_type(ty);
        }
    }

    pub(super) fn render_attr(&mut self, attr: Attr) -> Layout {
        // A string has a fragment only if it is long.
        if let Some(long) = attr.as_string() {
            self.print_string_bytes(self.context().bytes(long));
            return Layout::default();
        }
        let start = self.output.len();
        let (mut layout, ty) = self.render_attr_value(attr);
        if let Some(ty) = ty.filter(|&ty| ty != Type::NONE) {
            layout.type_start = Some(self.output.len() - start);
            self.write(" : ");
            self.print_type(ty);
        }
        layout
    }

    /// Prints all but the type, and gives the layout so far and the type that should follow.
    fn render_attr_value(&mut self, attr: Attr) -> (Layout, Option<Type>) {
        let context = self.context();
        let mut layout = Layout::default();
        match context.attr_kind(attr) {
            AttrKind::Unit => self.write("unit"),
            AttrKind::Integer {
                ty: Type::I1,
                value,
            } => {
                self.write(if value == 0 { "false" } else { "true" });
                return (layout, None);
            }
            AttrKind::Integer { value, ty } => {
                self.print_integer(value);
                return (layout, Some(ty));
            }
            AttrKind::WideInteger { words, .. } => write!(self, "{}", Int::from_words(words)),
            AttrKind::Float { ty, bits } => {
                self.print_float(context.float_kind(ty).unwrap_or(FloatKind::F128), bits)
            }
            AttrKind::String(text) => {
                self.print_string(text);
                return (layout, None);
            }
            AttrKind::TypedString { text, .. } => self.print_string(text),
            AttrKind::Type(ty) => self.print_type(ty),
            AttrKind::Symbol(name) => self.print_symbol_name(name),
            AttrKind::NestedSymbol(names) => {
                for (index, &name) in names.iter().enumerate() {
                    self.write(if index == 0 { "" } else { "::" });
                    self.print_symbol_name(name);
                }
            }
            AttrKind::Array(elements) => {
                self.write("[");
                self.print_separated(
                    elements.iter().copied(),
                    Self::print_attr_without_default_type,
                );
                self.write("]");
            }
            AttrKind::Dictionary(entries) => self.print_dictionary_entries(entries.iter().copied()),
            AttrKind::DenseArray { element, bytes } => self.render_dense_array(element, bytes),
            AttrKind::DenseElements { .. } | AttrKind::DenseStrings { .. } => {
                self.render_dense_elements(attr)
            }
            AttrKind::SparseElements {
                indices, values, ..
            } => self.render_sparse_elements(indices, values),
            AttrKind::DenseResource { key, .. } => {
                self.write("dense_resource<");
                self.print_fragment(Subject::ResourceKey(key), Portion::Whole);
                self.write(">");
            }
            AttrKind::AffineMap {
                dimensions,
                symbols,
                results,
            } => {
                self.write("affine_map<");
                self.render_affine_list(dimensions, symbols, "->", results);
                self.write(">");
            }
            AttrKind::IntegerSet {
                dimensions,
                symbols,
                constraints,
            } => {
                self.write("affine_set<");
                self.render_affine_list(dimensions, symbols, ":", constraints);
                self.write(">");
            }
            AttrKind::Strided { offset, strides } => self.render_strided(offset, strides),
            AttrKind::Distinct { id, referenced } => self.render_distinct(id, referenced),
            AttrKind::Location(kind) => layout = self.render_location(kind),
            AttrKind::Opaque { dialect, text, .. } => self.render_opaque("#", dialect, text),
            AttrKind::Enum { def, .. } | AttrKind::Dialect { def, .. } => {
                layout = self.render_dialect_item("#", context.attr_info(def), |printer| {
                    syntax::print_attr_body(printer, attr)
                });
            }
        }
        (layout, context.attr_type(attr))
    }

    fn render_strided(&mut self, offset: i64, strides: &[i64]) {
        self.write("strided<[");
        self.print_separated(strides.iter().copied(), Self::print_dimension);
        self.write("]");
        if offset != 0 {
            self.write(", offset: ");
            self.print_dimension(offset);
        }
        self.write(">");
    }

    fn render_distinct(&mut self, id: u64, referenced: Attr) {
        self.write("distinct[");
        self.print_fragment(Subject::DistinctNumber(id), Portion::Whole);
        self.write("]<");
        if referenced != Attr::UNIT {
            self.print_attr(referenced);
        }
        self.write(">");
    }
}
