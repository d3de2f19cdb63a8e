//! Whether the text that has been written would be read as what it was written from.

use opdef_tables::{Element, Enum, Field, Lookahead, Part};
use smallvec::SmallVec;

use super::{SyntaxPrinter, require};
use crate::Ir;
use crate::eval::{This, Val};
use crate::syntax::lookahead::{is_another_flag, is_next, may_start_with};
use crate::syntax::parts::attr_part;
use crate::syntax::{Inexpressible, Printed};
use crate::text::Parser;

/// What must be true of the text after some place.
#[derive(Clone, Copy)]
pub(super) enum Check {
    /// The lookahead gives this answer.
    Gives(&'static Lookahead, bool),
    /// What is next starts with none of these bytes, which would be taken for more of what is before.
    NoneOf(&'static [u8]),
    /// What is next would not be taken for more of these flags.
    NoFlag(&'static Enum),
}

impl SyntaxPrinter<'_, '_> {
    /// Notes the answer that a reader must get from `lookahead` at this place.
    #[inline]
    pub(super) fn expect(&mut self, lookahead: Option<&'static Lookahead>, answer: bool) {
        self.expect_at(self.printer.offset(), lookahead, answer);
    }

    #[inline]
    pub(super) fn expect_at(
        &mut self,
        mark: usize,
        lookahead: Option<&'static Lookahead>,
        answer: bool,
    ) {
        if let Some(lookahead) = lookahead.filter(|lookahead| lookahead.fallible) {
            self.progress
                .checks
                .push((mark, Check::Gives(lookahead, answer)));
        }
    }

    pub(super) fn check_here(&mut self, check: Check) {
        self.progress.checks.push((self.printer.offset(), check));
    }

    pub(super) fn check_text(&self) -> Printed {
        for &(mark, check) in &self.progress.checks {
            let first = self.printer.first_byte_after(mark);
            require(match check {
                Check::NoneOf(bytes) => !bytes.contains(&first),
                Check::Gives(lookahead, answer) if !may_start_with(lookahead, first) => !answer,
                Check::Gives(lookahead, answer) => {
                    self.reread(mark, |parser| is_next(parser, lookahead))? == answer
                }
                Check::NoFlag(flags) => {
                    let separator = flags
                        .separator
                        .and_then(|separator| separator.trim().bytes().next());
                    separator.is_some_and(|it| it != first)
                        || !self.reread(mark, |parser| is_another_flag(parser, flags))?
                }
            })?;
        }
        Ok(())
    }

    /// Fails if a field is neither spelt, nor empty, nor inferred.
    pub(super) fn check_complete(&self) -> Printed {
        let plan = self.plan;
        let spelt = &self.progress.spelt;
        require(
            (0..plan.attrs.len() as u16)
                .all(|index| spelt.contains(attr_part(index)) || self.is_implied(index)),
        )?;
        let This::Op(op) = self.subject else {
            return Ok(());
        };
        require(
            self.progress.has_dictionary || self.printer.ir().discardable_attrs(op).is_empty(),
        )?;
        let regions = (0..plan.op.regions.len() as u16).map(Field::Region);
        let successors = (0..plan.op.successors.len() as u16).map(Field::Successor);
        let mut fields = plan.operands().chain(regions).chain(successors);
        require(
            fields.all(|field| spelt.contains(Part::Itself(field)) || !self.is_present(field)),
        )?;
        let given = self
            .progress
            .givens
            .iter()
            .map(|&index| plan.syntax.inferences[usize::from(index)].target);
        let given = given.filter(|target| matches!(target, Field::Attr(_)));
        require(
            plan.operands()
                .chain(plan.results())
                .chain(given)
                .all(|field| self.is_determined(field)),
        )
    }

    /// Whether a reader that has come this far would find the types of `field`, or the attribute.
    #[inline]
    pub(super) fn is_determined(&self, field: Field) -> bool {
        self.progress.spelt.contains(Part::Types(field))
            || self.is_inferred(field, &mut SmallVec::new())
    }

    /// Whether a `given` holds.
    pub(super) fn holds(&self, given: &Element) -> bool {
        let ir = self.printer.ir();
        match *given {
            Element::Given(index) => self.agrees(index) == Some(true),
            Element::Holds {
                condition,
                per_entry,
            } => {
                let answer = self.evaluate(&self.plan.linked.conditions[usize::from(condition)]);
                match self.progress.entry.filter(|_| per_entry) {
                    Some(entry) => answer
                        .items(ir)
                        .get(entry)
                        .is_some_and(|answer| answer.is_true(ir)),
                    None => answer.is_true(ir),
                }
            }
            _ => true,
        }
    }

    pub(super) fn note_given(&mut self, index: u16) {
        match self.plan.syntax.inferences[usize::from(index)].target {
            field @ Field::Attr(_) => self.note(Part::Itself(field)),
            field if self.progress.entry.is_some() => self.note(Part::Types(field)),
            _ => {}
        }
        if self.progress.entry.is_none() {
            self.progress.givens.push(index);
        }
    }

    /// Takes the same steps as the reader's inference.
    fn is_inferred(&self, field: Field, waiting: &mut SmallVec<[Field; 8]>) -> bool {
        let is_attr = matches!(field, Field::Attr(_));
        let is_empty = !is_attr && self.whole_range(field).is_empty();
        let is_open = self.plan.is_counted_by_types(field);
        if self.progress.spelt.contains(Part::Types(field)) || is_empty && !is_open {
            return true;
        } else if waiting.contains(&field) {
            return false;
        }
        let mut may_be_absent = is_attr || is_empty;
        waiting.push(field);
        let answer = self.plan.inferences(field).find_map(|(index, inference)| {
            if inference.given && !self.progress.givens.contains(&index) {
                return None;
            }
            may_be_absent &= !inference.given;
            inference
                .reads
                .iter()
                .all(|&source| self.is_inferred(source, waiting))
                .then_some(())?;
            if inference.given || inference.certain {
                Some(true)
            } else {
                self.agrees(index)
            }
        });
        waiting.pop();
        answer.unwrap_or(may_be_absent)
    }

    /// Whether an inference gives what is there. `None` if it gives nothing.
    fn agrees(&self, index: u16) -> Option<bool> {
        let ir = self.printer.ir();
        let value = self.evaluate(&self.plan.linked.inferences[usize::from(index)]);
        let field = self.plan.syntax.inferences[usize::from(index)].target;
        if let Field::Attr(attr) = field {
            let in_each = self.progress.entry.is_some();
            let given = value.to_attr(ir, self.plan.sort(attr, in_each));
            let actual = self.current(attr);
            let default = self.plan.attr(attr).default;
            // Inside `each`, an attribute is absent only where it may be padded.
            return Some(if in_each {
                actual.is_none() || given == actual
            } else {
                given.or(default) == actual.or(default)
            });
        }
        let types = self.types(&[field]);
        let is_open = self.plan.is_counted_by_types(field);
        match value {
            _ if types.is_empty() && !is_open => Some(true),
            Val::Type(ty) => {
                Some(types.iter().all(|&actual| actual == ty) && (!is_open || types.len() == 1))
            }
            _ => value
                .to_types(ir)
                .filter(|given| is_open || !given.is_empty())
                .map(|given| given == types),
        }
    }

    /// Asks a question of a reader that stands at `mark` in the text.
    #[cold]
    fn reread(
        &self,
        mark: usize,
        question: impl FnOnce(&mut Parser<'_>) -> bool,
    ) -> Result<bool, Inexpressible> {
        let text = self.printer.text_after(mark);
        let ir = &mut Ir::new(self.printer.context());
        // The word stands for the text before, so that the reader does not take this for the start of a file.
        let text = [
            if self.printer.starts_line(mark) {
                b"_\n"
            } else {
                b"_ "
            },
            &text[..],
        ]
        .concat();
        let mut parser = Parser::new(ir, &text, "", 1);
        parser.advance(1);
        Ok(question(&mut parser))
    }
}
