//! Parsing a region, with the arguments that the text has named before it.

use opdef_tables::{Field, Part};
use smallvec::SmallVec;

use super::SyntaxParser;
use super::parsed::with_key;
use crate::Result;
use crate::text::RegionArgument;

impl SyntaxParser<'_, '_> {
    /// Reads one region of the field `index`, and adds the block or the terminator that its text
    /// may omit.
    pub(super) fn region(&mut self, index: u16) -> Result<()> {
        let start = self.parser.mark();
        let arguments = self.region_arguments(index)?;
        let region = self.parser.parse_region(&arguments)?;
        let has_signature = self
            .parsed
            .known
            .contains(Part::Itself(Field::Region(index)));
        if has_signature && self.parser.ir().entry_block(region).is_none() {
            return Err(self
                .parser
                .error_at(start, "this body is empty; a declaration has no braces"));
        }
        if let Some(terminator) = self.schema.implicit_terminator(self.parser.ir(), index) {
            let ended = self.parser.ensure_terminator(region, terminator);
            self.parser.locate(start, ended)?;
        } else if self.schema.always_has_block(index) {
            self.parser.ensure_block(region);
        }
        self.parsed.regions.push((index, region));
        Ok(())
    }

    /// Those of a signature, and then those of the `argument` fields in order of declaration, each
    /// with its type.
    fn region_arguments(&mut self, region: u16) -> Result<SmallVec<[RegionArgument; 4]>> {
        let mut arguments: SmallVec<_> =
            with_key(&self.parsed.arguments, Field::Region(region)).collect();
        for field in self.schema.arguments(region) {
            if self.parsed.count_of(Part::Itself(field)) == 0 {
                continue;
            }
            // The body uses the arguments, so their types cannot wait for the end of the op.
            self.distribute_lists()?;
            self.require_types(field)?;
            let names = with_key(&self.parsed.arguments, field);
            for (mut argument, ty) in names.zip(self.parsed.types_of(field)) {
                argument.ty = Some(ty);
                arguments.push(argument);
            }
        }
        Ok(arguments)
    }
}
