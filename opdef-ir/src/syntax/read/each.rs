//! `each`: text that is repeated for each entry of several lists of one length.

use opdef_tables::{Arity, Each, Field, Part};

use super::SyntaxParser;
use super::infer::type_count_message;
use super::parsed::Lengths;
use crate::Result;
use crate::syntax::FieldId;
use crate::syntax::sorts::absent_entry;
use crate::text::SourceMark;

impl SyntaxParser<'_, '_> {
    pub(super) fn each(&mut self, each: &'static Each) -> Result<()> {
        let mut has_next = each.start.is_none_or(|start| self.is_next(start));
        let mut elements = each.first;
        self.in_each = true;
        while has_next {
            let start = self.parser.mark();
            let before = self.parsed.lengths();
            self.run(elements)?;
            for &list in each.lists {
                self.end_entry(each, list, before, start)?;
            }
            // An entry without text would be read for ever.
            has_next = self.is_next(&each.more) && self.parser.mark() > start;
            elements = each.later;
        }
        self.in_each = false;
        for &list in each.lists {
            if matches!(list, Part::Types(_)) {
                self.parsed.known.insert(list);
            }
            if let Part::Itself(Field::Attr(index)) = list {
                self.finish_list(index)?;
            }
        }
        self.finish_sizes()
    }

    /// Makes sure that `list` has grown by one entry since `before`.
    fn end_entry(
        &mut self,
        each: &Each,
        list: Part,
        before: Lengths,
        start: SourceMark,
    ) -> Result<()> {
        let field = list.field();
        match (list, self.schema.arity(field)) {
            (Part::Itself(_), Arity::Nested(_)) => self.end_list(FieldId(field)),
            (Part::Types(_), Arity::Nested(sizes))
                if !each.lists.contains(&Part::Itself(field)) =>
            {
                self.push_size(sizes, self.parsed.count_since(list, before));
            }
            (Part::Types(_), Arity::Nested(_)) => self.check_type_count(field, before, start)?,
            _ if self.parsed.count_since(list, before) > 0 => {}
            (Part::Itself(Field::Attr(index)), _)
                if let Some(entry) = absent_entry(self.schema.sort(index, true)) =>
            {
                self.parsed.entries.push((index, entry));
            }
            _ => {
                return Err(self.parser.error_at(
                    start,
                    format_args!("this entry lacks its `{}`", self.field_name(field)),
                ));
            }
        }
        Ok(())
    }

    /// Fails unless `field` has gained as many types as values since `before`, which was at `start`
    /// in the text.
    pub(super) fn check_type_count(
        &self,
        field: Field,
        before: Lengths,
        start: SourceMark,
    ) -> Result<()> {
        let values = self.parsed.count_since(Part::Itself(field), before);
        let types = self.parsed.count_since(Part::Types(field), before);
        if values == types {
            return Ok(());
        }
        let message = type_count_message(self.field_name(field), values, types);
        Err(self.parser.error_at(start, message))
    }
}
