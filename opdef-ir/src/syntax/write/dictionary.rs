//! Printing the dictionary, which holds the attributes that the rest of the text does not cover.

use opdef_tables::Dictionary;
use smallvec::SmallVec;

use super::SyntaxPrinter;
use crate::NamedAttr;
use crate::ir::Side;
use crate::syntax::part_set::attr_part;

impl SyntaxPrinter<'_, '_> {
    pub(super) fn dictionary(&mut self, dictionary: &'static Dictionary) {
        let mark = self.printer.offset();
        let entries =
            self.cover_remaining_attrs(dictionary.later, dictionary.keep, dictionary.properties);
        self.expect_lookahead_at(mark, Some(&dictionary.start), !entries.is_empty());
        self.dictionary_text(&entries, dictionary.keyword, dictionary.properties);
    }

    /// The entries of a dictionary, sorted, which from now on count as covered. See [`Dictionary`]
    /// for the arguments.
    pub(super) fn cover_remaining_attrs(
        &mut self,
        later: &[u16],
        keep: &[u16],
        properties: bool,
    ) -> SmallVec<[NamedAttr; 8]> {
        let ir = self.printer.ir();
        let op = self.subject_op();
        let mut entries = SmallVec::new();
        for (index, field) in (0..).zip(self.schema.attrs) {
            let Some(value) = self.stored(index) else {
                continue;
            };
            let is_redundant = || {
                self.state.covered.contains(attr_part(index))
                    || later.contains(&index)
                    || self.is_implied(index)
            };
            let is_wanted = keep.contains(&index) || !is_redundant();
            if is_wanted && !(properties && field.tables.in_dictionary) {
                entries.push(NamedAttr::new(field.name, value));
                self.cover(attr_part(index));
            }
        }
        for &slot in keep {
            let is_segment_sizes = usize::from(slot) >= self.schema.attrs.len();
            if is_segment_sizes && !self.state.covered.contains(attr_part(slot)) {
                self.cover(attr_part(slot));
                entries.push(self.segment_sizes(slot.into()));
            }
        }
        if !properties && !self.state.has_dictionary {
            self.state.has_dictionary = true;
            entries.extend(ir.discardable_attrs(op));
        }
        if entries.len() > 1 {
            ir.context().sort_by_name(&mut entries);
        }
        entries
    }

    /// Prints a space and the dictionary, unless it is empty.
    pub(super) fn dictionary_text(
        &mut self,
        entries: &[NamedAttr],
        keyword: Option<&str>,
        properties: bool,
    ) {
        if entries.is_empty() {
            return;
        }
        if let Some(keyword) = keyword {
            self.printer.write(" ");
            self.printer.write(keyword);
        }
        self.printer.write(if properties { " <" } else { " " });
        self.printer
            .print_dictionary_entries(entries.iter().copied());
        self.printer.write(if properties { ">" } else { "" });
    }

    /// The slots of the segment sizes come last: the operands', if there are any, and then the
    /// results'.
    fn segment_sizes(&self, slot: usize) -> NamedAttr {
        let ir = self.printer.ir();
        let op = self.subject_op();
        let info = ir.info(op);
        let is_operands =
            slot == self.schema.attrs.len() && info.segments[Side::Operands as usize] > 0;
        let side = if is_operands {
            Side::Operands
        } else {
            Side::Results
        };
        let names = ir
            .context()
            .registry()
            .names
            .names(info.names, info.name_count());
        NamedAttr::new(names[slot], ir.segment_sizes(op, side))
    }
}
