//! Errors about the names of values and blocks.

use std::fmt;

use crate::text::scan::prefixed_name;
use crate::text::{Parser, SourceMark, ascii};
use crate::{Diagnostic, Error, Result};

/// One mistake, such as a deleted line, can leave any number of names undefined.
const MAX_ERRORS: usize = 20;

impl<'a> Parser<'a> {
    /// The `%name` or `^name` at `mark`.
    pub(super) fn name_at(&self, mark: SourceMark) -> &'a str {
        let rest = &self.source[mark.0..];
        ascii(&rest[..1 + prefixed_name(&rest[1..]).len()])
    }

    #[cold]
    pub(super) fn defined_twice(&self, mark: SourceMark, earlier: SourceMark) -> Error {
        let message = format_args!("`{}` is already defined", self.name_at(mark));
        self.error_with_note(mark, message, earlier, "it is first defined here")
    }

    #[cold]
    pub(super) fn error_with_note(
        &self,
        mark: SourceMark,
        message: impl fmt::Display,
        other: SourceMark,
        note: impl fmt::Display,
    ) -> Error {
        Diagnostic::error(message)
            .at(self.position(mark))
            .with_note(note, self.position(other))
            .into()
    }

    /// Fails unless `errors` is empty.
    pub(super) fn errors_at(
        &self,
        errors: impl Iterator<Item = (SourceMark, String)>,
    ) -> Result<()> {
        let diagnostic = |(mark, message)| Diagnostic::error(message).at(self.position(mark));
        Error::check(errors.take(MAX_ERRORS).map(diagnostic).collect())
    }
}
