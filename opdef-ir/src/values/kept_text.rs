//! What a type or an attribute that is only text may refer to.
//!
//! Nothing is known of its grammar, so whatever looks like a symbol or a resource counts as one.

use super::{Attr, AttrKind, Name, TypeKind};
use crate::context::Context;
use crate::words::is_in_word;

impl Context {
    /// A reference for each `@name` or `@outer::@inner` in `attr`, if that is unregistered or has a
    /// `verbatim` syntax.
    #[doc(hidden)]
    pub fn symbols_in_text(&self, attr: Attr) -> Vec<Attr> {
        let mut references = Vec::new();
        let mut path = Vec::new();
        for piece in self.kept_text(attr).split('@').skip(1) {
            let (name, rest) = split_name(piece);
            path.push(self.name(name));
            if rest.trim() != "::" {
                references.extend(self.make_attr(AttrKind::NestedSymbol(&path)));
                path.clear();
            }
        }
        references
    }

    /// The same for the key of each `dense_resource<key>`.
    pub(crate) fn resources_in_text(&self, attr: Attr) -> impl Iterator<Item = Name> {
        let pieces = self.kept_text(attr).split("dense_resource").skip(1);
        pieces
            .filter_map(|piece| piece.trim_start().strip_prefix('<'))
            .map(|inside| self.name(split_name(inside.trim_start()).0))
    }

    /// This is empty for what has a known grammar.
    fn kept_text(&self, attr: Attr) -> &str {
        let body = |index: Option<u16>, params: &[Option<Attr>]| {
            (*params.get(usize::from(index?))?)?.as_string()
        };
        let text = match self.attr_kind(attr) {
            AttrKind::Opaque { text, .. } => Some(text),
            AttrKind::Dialect { def, params } => {
                body(self.attr_info(def).tables.verbatim_param(), params)
            }
            AttrKind::Type(ty) => match self.type_kind(ty) {
                TypeKind::Opaque { text, .. } => Some(text),
                TypeKind::Dialect { def, params } => {
                    body(self.type_info(def).tables.verbatim_param(), params)
                }
                _ => None,
            },
            _ => None,
        };
        text.map_or("", |text| self.text(text))
    }
}

/// The word or the string that starts `text`, and what follows it.
fn split_name(text: &str) -> (&str, &str) {
    match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => text.split_at(text.bytes().take_while(|&byte| is_in_word(byte)).count()),
    }
}
