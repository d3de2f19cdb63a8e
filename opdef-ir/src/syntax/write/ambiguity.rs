//! Checking that the parser's lookahead would take the branches that the printer took.
//!
//! Most lookaheads are right for every op, as the checker of definitions has proved. For the others
//! (`fallible`) the answer depends on text that is not printed yet, so the printer records a
//! [`Check`] and makes it at the end. The first byte settles most checks. The rest start a parser
//! on the printed text, which is slow.

use opdef_tables::{Enum, Lookahead};

use super::{SyntaxPrinter, require};
use crate::Ir;
use crate::syntax::Printed;
use crate::syntax::lookahead::{is_another_flag, is_next, may_start_with};
use crate::text::Parser;

/// What must be true of the text after some place.
#[derive(Clone, Copy)]
pub(super) enum Check {
    /// The lookahead gives this answer.
    Lookahead(&'static Lookahead, bool),
    /// What is next starts with none of these bytes, which would be taken for more of what is
    /// before.
    NoneOf(&'static [u8]),
    /// What is next is not `::`, which would be taken for more of the symbol before it.
    NoDoubleColon,
    /// What is next would not be taken for more of these flags.
    NoFlag(&'static Enum),
}

impl SyntaxPrinter<'_, '_> {
    /// Records the answer that the parser must get from `lookahead` at this place.
    #[inline]
    pub(super) fn expect_lookahead(&mut self, lookahead: Option<&'static Lookahead>, answer: bool) {
        self.expect_lookahead_at(self.printer.offset(), lookahead, answer);
    }

    #[inline]
    pub(super) fn expect_lookahead_at(
        &mut self,
        mark: usize,
        lookahead: Option<&'static Lookahead>,
        answer: bool,
    ) {
        if let Some(lookahead) = lookahead.filter(|lookahead| lookahead.fallible) {
            self.state
                .checks
                .push((mark, Check::Lookahead(lookahead, answer)));
        }
    }

    pub(super) fn check_here(&mut self, check: Check) {
        self.state.checks.push((self.printer.offset(), check));
    }

    pub(super) fn check_ambiguity(&self) -> Printed {
        for &(offset, check) in &self.state.checks {
            require(self.passes(offset, check))?;
        }
        Ok(())
    }

    fn passes(&self, offset: usize, check: Check) -> bool {
        let first = self.printer.first_byte_after(offset);
        match check {
            Check::NoneOf(bytes) => !bytes.contains(&first),
            Check::NoDoubleColon => !self.printer.has_double_colon_after(offset),
            Check::Lookahead(lookahead, expected) => {
                let matches = may_start_with(lookahead, first)
                    && self.ask_parser(offset, |parser| is_next(parser, lookahead));
                matches == expected
            }
            Check::NoFlag(flags) => {
                let separator = flags.separator.unwrap_or_default().trim();
                let may_follow = separator.bytes().next().is_none_or(|byte| byte == first);
                !(may_follow && self.ask_parser(offset, |parser| is_another_flag(parser, flags)))
            }
        }
    }

    /// Asks a question of a parser that stands at `offset` in the printed text.
    #[cold]
    fn ask_parser(&self, offset: usize, question: impl FnOnce(&mut Parser<'_>) -> bool) -> bool {
        // The word stands for the text before, so that the parser does not take this for the start
        // of a file.
        let before = if self.printer.starts_line(offset) {
            b"_\n"
        } else {
            b"_ "
        };
        let text = [before, &self.printer.text_after(offset)[..]].concat();
        // A lookahead makes no op, so it needs no module.
        let ir = &mut Ir::without_root(self.printer.context());
        let mut parser = Parser::new(ir, &text, "", 1);
        parser.advance(1);
        question(&mut parser)
    }
}
