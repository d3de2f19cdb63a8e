//! Memoizing the types and attributes that the branches of a `Longest` read.
//!
//! Branches often start alike. Parsing a nested type again for each would take time exponential in
//! its depth, so the first result at each position is kept, as in a packrat parser.

use super::SyntaxParser;
use crate::text::{Parser, SourceMark};
use crate::{Attr, AttrDef, Result, TypeDef};

/// A type or an attribute that a branch has read.
#[derive(Clone, Copy)]
pub(super) struct Memo {
    start: SourceMark,
    end: SourceMark,
    mode: ParseMode,
    value: Attr,
}

/// Which of the parser's methods reads a type or an attribute.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ParseMode {
    Type,
    BareType(TypeDef),
    /// A type that may leave out the prefix of this dialect.
    TypeInDialect(&'static str),
    Attr,
    BareAttr(AttrDef),
}

impl SyntaxParser<'_, '_> {
    /// Reads a type or an attribute, unless an earlier branch has read it here in the same mode.
    #[inline]
    pub(super) fn parse_memoized(&mut self, mode: ParseMode) -> Result<Attr> {
        let start = self.parser.mark();
        let Some(memos) = &mut self.parsed.memos else {
            return mode.read(self.parser);
        };
        if let Ok(index) = memos.binary_search_by_key(&start, |memo| memo.start)
            && memos[index].mode == mode
        {
            self.parser.reset(memos[index].end);
            return Ok(memos[index].value);
        }
        let outcome = mode.read(self.parser);
        let end = self.parser.mark();
        match outcome {
            // Only appending keeps the memos sorted.
            Ok(value) if memos.last().is_none_or(|last| last.start < start) => {
                memos.push(Memo {
                    start,
                    end,
                    mode,
                    value,
                });
            }
            Ok(_) => {}
            Err(_) => {
                // What starts with a bracket may be the literals of another branch.
                self.parser.reset(start);
                let is_bracket = matches!(self.parser.peek(), b'(' | b'[' | b'{' | b'<');
                self.parser.reset(end);
                self.parsed.is_fatal = end > start && !is_bracket;
            }
        }
        outcome
    }
}

impl ParseMode {
    #[inline]
    fn read(self, parser: &mut Parser<'_>) -> Result<Attr> {
        match self {
            Self::Type => parser.parse_type().map(Attr::from),
            Self::BareType(def) => parser.parse_bare_type(def).map(Attr::from),
            Self::TypeInDialect(dialect) => parser.parse_type_in_dialect(dialect).map(Attr::from),
            Self::Attr => parser.parse_attr(),
            Self::BareAttr(def) => parser.parse_bare_attr(def),
        }
    }
}
