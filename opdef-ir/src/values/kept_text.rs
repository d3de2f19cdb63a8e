//! What a type or an attribute that is only text may refer to.
//!
//! Nothing is known of its grammar, so whatever looks like a symbol or a resource counts as one.

use super::{Attr, AttrKind, Name, TypeKind};
use crate::context::Context;
use crate::text::leading_string;
use crate::words::is_in_word;

impl Context {
    /// A reference for each `@name` or `@outer::@inner` in `attr`, if that is unregistered or has a
    /// `verbatim` syntax.
    #[doc(hidden)]
    pub fn symbols_in_text(&self, attr: Attr) -> Vec<Attr> {
        let mut references = Vec::new();
        let mut path = Vec::new();
        let mut rest = self.kept_text(attr);
        while let Some(sigil) = memchr::memchr(b'@', rest) {
            let (name, after) = self.split_name(&rest[sigil + 1..]);
            path.push(name);
            rest = after;
            let next = rest.trim_ascii_start().strip_prefix(b"::");
            if !next.is_some_and(|next| next.trim_ascii_start().starts_with(b"@")) {
                references.extend(self.make_attr(AttrKind::NestedSymbol(&path)));
                path.clear();
            }
        }
        references
    }

    /// The same for the key of each `dense_resource<key>`.
    pub(crate) fn resources_in_text(&self, attr: Attr) -> Vec<Name> {
        const KEYWORD: &[u8] = b"dense_resource";
        let text = self.kept_text(attr);
        if text.is_empty() {
            return Vec::new();
        }
        let after_keyword = |start: usize| text[start + KEYWORD.len()..].trim_ascii_start();
        memchr::memmem::find_iter(text, KEYWORD)
            .filter_map(|start| after_keyword(start).strip_prefix(b"<"))
            .map(|inside| self.split_name(inside.trim_ascii_start()).0)
            .collect()
    }

    /// The word or the string that starts `text`, and what follows it.
    fn split_name<'t>(&self, text: &'t [u8]) -> (Name, &'t [u8]) {
        if let Some((value, length)) = leading_string(text) {
            return (self.name(value), &text[length..]);
        }
        let length = text.iter().take_while(|&&byte| is_in_word(byte)).count();
        (self.name(&text[..length]), &text[length..])
    }

    /// This is empty for what has a known grammar.
    fn kept_text(&self, attr: Attr) -> &[u8] {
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
        text.map_or(&[], |text| self.bytes(text))
    }
}
