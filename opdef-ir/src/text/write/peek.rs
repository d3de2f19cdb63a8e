//! Looking at text that has been printed, to see how it would be read.

use super::fragments::Subject;
use super::references::split_at_reference;
use crate::text::Printer;
use crate::{AttrKind, TypeKind};

impl Printer<'_> {
    /// The offset of what is printed next.
    #[inline]
    pub(crate) fn offset(&self) -> usize {
        self.output.len()
    }

    /// Whether only spaces come before `offset` on its line.
    pub(crate) fn starts_line(&self, offset: usize) -> bool {
        self.output[..offset].iter().rfind(|&&byte| byte != b' ') == Some(&b'\n')
    }

    /// The first byte of the first token after `offset`, or 0 if there is none.
    #[inline]
    pub(crate) fn first_byte_after(&self, offset: usize) -> u8 {
        match self.output[offset..].trim_ascii_start().first() {
            Some(byte) if byte.is_ascii() => *byte,
            // A reference, perhaps.
            Some(_) => self
                .text_after(offset)
                .trim_ascii_start()
                .first()
                .copied()
                .unwrap_or(0),
            None => 0,
        }
    }

    /// Whether the first two tokens after `offset` are colons.
    pub(crate) fn has_double_colon_after(&self, offset: usize) -> bool {
        let after_first = self.output[offset..].trim_ascii_start().strip_prefix(b":");
        after_first.is_some_and(|rest| rest.trim_ascii_start().starts_with(b":"))
    }

    /// The text after `offset`, at least as far as the first token of the first long type or
    /// attribute in it.
    pub(crate) fn text_after(&self, offset: usize) -> Vec<u8> {
        let mut text = Vec::new();
        let mut rest = &self.output[offset..];
        while let Some((plain, (id, portion), _)) = split_at_reference(rest) {
            text.extend_from_slice(plain);
            let fragment = &self.fragments[id];
            // The name of an alias is not known yet. Lookahead needs only its sigil and definition.
            rest = match (fragment.alias, fragment.subject) {
                (Some(_), subject) => {
                    let is_type = matches!(subject, Subject::Type(_));
                    text.push(if is_type { b'!' } else { b'#' });
                    self.definition_name(subject).unwrap_or("alias").as_bytes()
                }
                (None, Subject::Type(_) | Subject::Attr(_) | Subject::Word(_)) => {
                    &self.fragments.text[fragment.range(portion)]
                }
                (None, _) => b"",
            };
        }
        text.extend_from_slice(rest);
        text
    }

    /// The full name of the definition of a dialect's type or attribute.
    fn definition_name(&self, subject: Subject) -> Option<&'static str> {
        let context = self.context();
        let info = match subject {
            Subject::Type(ty) if let TypeKind::Dialect { def, .. } = context.type_kind(ty) => {
                context.type_info(def)
            }
            Subject::Attr(attr)
                if let AttrKind::Dialect { def, .. } | AttrKind::Enum { def, .. } =
                    context.attr_kind(attr) =>
            {
                context.attr_info(def)
            }
            _ => return None,
        };
        Some(info.tables.name)
    }
}
