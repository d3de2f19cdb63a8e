//! What the lookahead of a custom syntax asks about the text.

use crate::text::Parser;

impl Parser<'_> {
    /// Whether only spaces come before the next token on its line.
    pub(crate) fn starts_line(&self) -> bool {
        let before = &self.source[..self.cursor.min(self.source.len())];
        before
            .iter()
            .rfind(|byte| !matches!(byte, b' ' | b'\t'))
            .is_some_and(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Moves past a number without a sign, if one is next.
    pub(crate) fn skip_number(&mut self) -> bool {
        let Some((_, length)) = self.peek_number() else {
            return false;
        };
        self.advance(length);
        true
    }
}
