//! Making builtin types and attributes, and reading what they hold.

use super::{Attr, AttrKind, Name, NamedAttr, Type, TypeKind};
use crate::context::Context;
use crate::error::{Error, Result};

impl Context {
    /// `(inputs) -> results`
    pub fn function_type(&self, inputs: &[Type], results: &[Type]) -> Type {
        self.intern_type(TypeKind::Function { inputs, results })
    }

    /// `"text"`
    pub fn string_attr(&self, text: impl AsRef<[u8]>) -> Attr {
        Attr::string(self.name(text))
    }

    /// `[a, b]`
    pub fn array_attr(&self, elements: &[Attr]) -> Attr {
        self.intern_attr(AttrKind::Array(elements))
    }

    /// `{a = b}`.
    ///
    /// # Errors
    ///
    /// If a name comes twice.
    pub fn dictionary_attr(&self, entries: &[NamedAttr]) -> Result<Attr> {
        let mut sorted = smallvec::SmallVec::<[NamedAttr; 8]>::from_slice(entries);
        self.sort_by_name(&mut sorted);
        match sorted.windows(2).find(|pair| pair[0].name == pair[1].name) {
            Some(pair) => Err(Error::new(format_args!(
                "the name `{}` is given twice",
                self.text(pair[0].name)
            ))),
            None => Ok(self.intern_attr(AttrKind::Dictionary(&sorted))),
        }
    }

    /// The value of an integer that fits `i64`, or of an attribute that holds an enum.
    #[inline]
    pub fn integer_value(&self, attr: Attr) -> Option<i64> {
        if let Some((_, value)) = attr.as_small_integer() {
            return Some(value);
        }
        match self.attr_kind(attr) {
            AttrKind::Integer { value, .. } | AttrKind::Enum { value, .. } => Some(value),
            _ => None,
        }
    }

    /// The entry of a dictionary that is called `name`.
    pub fn dictionary_entry(&self, dictionary: Attr, name: Name) -> Option<Attr> {
        self.interners().check_name(name);
        self.dictionary_entries(dictionary)
            .iter()
            .find(|entry| entry.name == name)
            .map(|entry| entry.value)
    }

    /// Any other attribute has none.
    pub(crate) fn dictionary_entries(&self, dictionary: Attr) -> &[NamedAttr] {
        if let AttrKind::Dictionary(entries) = self.attr_kind(dictionary) {
            entries
        } else {
            &[]
        }
    }

    /// The type of an attribute that has one, such as `i32` for `8 : i32`.
    pub fn attr_type(&self, attr: Attr) -> Option<Type> {
        match self.attr_kind(attr) {
            AttrKind::Integer { ty, .. }
            | AttrKind::WideInteger { ty, .. }
            | AttrKind::Float { ty, .. }
            | AttrKind::TypedString { ty, .. }
            | AttrKind::DenseElements { ty, .. }
            | AttrKind::DenseStrings { ty, .. }
            | AttrKind::SparseElements { ty, .. }
            | AttrKind::DenseResource { ty, .. } => Some(ty),
            AttrKind::String(_) => Some(Type::NONE),
            AttrKind::Opaque { ty, .. } => Some(ty.unwrap_or(Type::NONE)),
            AttrKind::Dialect { def, params } => {
                params[usize::from(self.attr_info(def).type_param?)]?.as_type()
            }
            _ => None,
        }
    }

    /// A dense array of integers, each of which must fit `element`.
    pub(crate) fn dense_integers(
        &self,
        element: Type,
        values: impl IntoIterator<Item = i64>,
    ) -> Attr {
        let size = self
            .integer_bytes(element)
            .expect("an integer type of up to 64 bits");
        let bytes: smallvec::SmallVec<[u8; 64]> = values
            .into_iter()
            .flat_map(|value| value.to_le_bytes().into_iter().take(size))
            .collect();
        self.intern_attr(AttrKind::DenseArray {
            element,
            bytes: &bytes,
        })
    }

    /// The entries of a dense array of integers of up to 64 bits.
    pub(crate) fn dense_integer_values(
        &self,
        attr: Attr,
    ) -> Option<impl ExactSizeIterator<Item = i64> + Clone> {
        let AttrKind::DenseArray { element, bytes } = self.attr_kind(attr) else {
            return None;
        };
        Some(
            bytes
                .chunks_exact(self.integer_bytes(element)?)
                .map(|chunk| {
                    let mut word = [0; 8];
                    word[8 - chunk.len()..].copy_from_slice(chunk);
                    i64::from_le_bytes(word) >> (64 - 8 * chunk.len())
                }),
        )
    }

    /// Puts entries in the order of a dictionary.
    pub(crate) fn sort_by_name(&self, entries: &mut [NamedAttr]) {
        entries.sort_by_key(|entry| self.bytes(entry.name));
    }

    fn integer_bytes(&self, ty: Type) -> Option<usize> {
        match self.type_kind(ty) {
            TypeKind::Integer {
                width: width @ 1..=64,
                ..
            } => Some(width.div_ceil(8) as usize),
            TypeKind::Index => Some(8),
            _ => None,
        }
    }
}
