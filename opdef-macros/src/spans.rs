//! The spans of the definition language, and the Rust tokens behind them.
//!
//! The module has no text, so positions are handed out in order: one for a token that becomes a
//! node by itself, and one for each byte of a snippet.

use opdef_dsl::FileId;
use proc_macro2::Span;

pub(crate) struct Spans {
    file: FileId,
    /// Each token, with the position after its last.
    tokens: Vec<(u32, Span)>,
}

impl Spans {
    pub(crate) fn new(file: FileId) -> Self {
        Self {
            file,
            tokens: Vec::new(),
        }
    }

    pub(crate) fn file(&self) -> FileId {
        self.file
    }

    /// The position that is handed out next.
    pub(crate) fn end(&self) -> u32 {
        self.tokens.last().map_or(0, |(end, _)| *end)
    }

    /// A span of `length` new positions, which stand for `token`.
    pub(crate) fn add(&mut self, token: Span, length: usize) -> opdef_dsl::Span {
        let start = self.end();
        let end = start + u32::try_from(length).expect("a token is shorter than 4 GiB");
        self.tokens.push((end, token));
        opdef_dsl::Span {
            file: self.file,
            start,
            end,
        }
    }

    /// A new span from the first token to the last.
    pub(crate) fn add_range(&mut self, (first, last): (Span, Span)) -> opdef_dsl::Span {
        self.add(first, 1).to(self.add(last, 1))
    }

    /// The first and the last token behind `span`, unless it is in another file.
    pub(crate) fn tokens(&self, span: opdef_dsl::Span) -> Option<(Span, Span)> {
        let last = span.end.saturating_sub(1).max(span.start);
        (span.file == self.file).then(|| (self.token_at(span.start), self.token_at(last)))
    }

    fn token_at(&self, position: u32) -> Span {
        let index = self.tokens.partition_point(|(end, _)| *end <= position);
        let token = self.tokens.get(index).or(self.tokens.last());
        token.map_or_else(Span::call_site, |(_, token)| *token)
    }
}
