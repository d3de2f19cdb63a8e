//! `each`: text that is repeated for each entry of several lists of one length.

use opdef_tables::{Arity, Each, Field, Part};

use super::{SyntaxPrinter, require};
use crate::syntax::part_set::PartSet;
use crate::syntax::{Inexpressible, Printed};

impl SyntaxPrinter<'_, '_> {
    pub(super) fn each(&mut self, each: &'static Each) -> Printed {
        let count = self.common_length(each)?;
        require(count > 0 || each.start.is_some())?;
        self.expect_lookahead(each.start, count > 0);
        for entry in 0..count {
            self.state.entry = Some(entry);
            self.state.covered_in_entry = PartSet::default();
            self.run(if entry == 0 { each.first } else { each.later }, false)?;
            // Only an entry that the parser can make from nothing may go unprinted.
            let is_lost = |&list: &Part| {
                let field = list.field();
                !self.state.covered_in_entry.contains(list)
                    && (self.schema.arity(field) == Arity::List || self.is_present(field))
            };
            require(!each.lists.iter().any(is_lost))?;
            self.expect_lookahead(Some(&each.more), entry + 1 < count);
        }
        self.state.entry = None;
        for &list in each.lists {
            // Without entries, an optional attribute is read as absent.
            let is_optional = match list {
                Part::Itself(Field::Attr(index)) => self.schema.attr(index).tables.optional,
                _ => false,
            };
            if count > 0 || !is_optional {
                self.cover_whole(list);
            }
        }
        Ok(())
    }

    /// The length of the lists in `each`, which must agree.
    fn common_length(&mut self, each: &Each) -> Result<usize, Inexpressible> {
        let mut length = None;
        self.state.nested_ranges.clear();
        for field in each.lists.iter().copied().map(Part::field) {
            match (field, self.schema.arity(field)) {
                (Field::Attr(index), _)
                    if each.padded.contains(&index) && self.stored(index).is_none() =>
                {
                    continue;
                }
                (Field::Operand(index), Arity::Nested(_)) => {
                    let ranges = self
                        .printer
                        .ir()
                        .nested_ranges(self.subject_op(), index.into());
                    self.state.nested_ranges.push((index, ranges.collect()));
                }
                _ => {}
            }
            let count = self.entry_count(field);
            require(*length.get_or_insert(count) == count)?;
        }
        Ok(length.unwrap_or(0))
    }
}
