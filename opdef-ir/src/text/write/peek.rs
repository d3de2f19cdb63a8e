//! Looking at text that has been printed, to see how it would be read.

use super::fragments::Subject;
use super::references::split_at_reference;
use crate::text::Printer;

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

    /// The text after `offset`, at least as far as the first token of the first long type or
    /// attribute in it.
    pub(crate) fn text_after(&self, offset: usize) -> Vec<u8> {
        let mut text = Vec::new();
        let mut rest = &self.output[offset..];
        while let Some((plain, (id, portion), _)) = split_at_reference(rest) {
            text.extend_from_slice(plain);
            let fragment = &self.fragments[id];
            // Lookahead needs only the class of an alias, whose name is not known yet.
            rest = match (fragment.alias, fragment.subject) {
                (Some(_), Subject::Type(_)) => b"!alias",
                (Some(_), _) => b"#alias",
                (None, Subject::Type(_) | Subject::Attr(_) | Subject::Word(_)) => {
                    &self.fragments.text[fragment.range(portion)]
                }
                (None, _) => b"",
            };
        }
        text.extend_from_slice(rest);
        text
    }
}
