//! Parsing the dictionary, which holds the attributes that have no place of their own in a syntax.

use super::SyntaxParser;
use crate::ir::Side;
use crate::text::SourceMark;
use crate::{Name, NamedAttr, Result};

impl SyntaxParser<'_, '_> {
    /// Reads `{...}`, `keyword {...}`, or with `properties` `<{...}>`. The slots in `without` may
    /// not be in it.
    pub(super) fn dictionary(
        &mut self,
        keyword: Option<&str>,
        properties: bool,
        without: &[u16],
    ) -> Result<()> {
        if let Some(opening) = keyword.or(properties.then_some("<")) {
            self.parser.expect(opening)?;
        }
        let start = self.parser.mark();
        let discardable = self.parsed.discardable.len();
        self.dictionary_entries(without)?;
        if !properties {
            return Ok(());
        }
        match self.parsed.discardable.get(discardable) {
            Some(entry) => Err(self.undeclared(*entry, start)),
            None => self.parser.expect(">"),
        }
    }

    pub(super) fn dictionary_entries(&mut self, without: &[u16]) -> Result<()> {
        let start = self.parser.mark();
        let mut entries = Vec::new();
        self.parser.parse_dictionary_entries(&mut entries)?;
        let declared = self.schema.attrs.len();
        let earlier = self.parsed.discardable.len();
        for entry in entries {
            let error = |problem: &str| {
                let name = self.parser.context().text(entry.name);
                self.parser
                    .error_at(start, format_args!("`{name}` {problem}"))
            };
            match (self.slot_of(entry.name), self.schema.info) {
                // The slots of the segment sizes come last: the operands', if there are any, and
                // then the results'.
                (Some(slot), Some(info)) if slot >= declared => {
                    let is_operands =
                        slot == declared && info.segments[Side::Operands as usize] > 0;
                    let side = if is_operands {
                        Side::Operands
                    } else {
                        Side::Results
                    };
                    self.parsed.segment_sizes[side as usize] = Some(entry.value);
                }
                (Some(slot), _) if without.contains(&(slot as u16)) => {
                    return Err(error("has its own place, and cannot be in this dictionary"));
                }
                (Some(slot), _) => self.store(slot as u16, entry.value, start)?,
                // Only an op has discardable attributes.
                (None, None) => return Err(self.undeclared(entry, start)),
                (None, Some(_)) => {
                    let from_other_dictionaries = &self.parsed.discardable[..earlier];
                    if from_other_dictionaries
                        .iter()
                        .any(|other| other.name == entry.name)
                    {
                        return Err(error("is given twice"));
                    }
                    self.parsed.discardable.push(entry);
                }
            }
        }
        Ok(())
    }

    fn slot_of(&self, name: Name) -> Option<usize> {
        match self.schema.info {
            Some(info) => self
                .parser
                .context()
                .registry()
                .names
                .slot(info.names.row, name),
            None => self
                .schema
                .attrs
                .iter()
                .position(|param| param.name == name),
        }
    }

    #[cold]
    fn undeclared(&self, entry: NamedAttr, start: SourceMark) -> crate::Error {
        let name = self.parser.context().text(entry.name);
        self.parser.error_at(
            start,
            format_args!("`{}` declares no `{name}`", self.schema.name),
        )
    }
}
