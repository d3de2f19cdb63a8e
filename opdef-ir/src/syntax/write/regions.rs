//! Printing a region, without the label, the arguments and the terminator that the parser would
//! supply.

use opdef_tables::{self as tables, BlockCount, Field, Part};

use super::{SyntaxPrinter, require};
use crate::syntax::{Inexpressible, Printed};
use crate::text::RegionStyle;
use crate::{Block, Region};

impl SyntaxPrinter<'_, '_> {
    /// A dry run leaves the region empty.
    fn print_region(&mut self, region: Region, style: RegionStyle) {
        if self.state.is_dry_run {
            self.printer.write("{\n}")
        } else {
            self.printer.print_region(region, style)
        }
    }

    /// Prints the region at `position`, which belongs to the field `index`.
    pub(super) fn region(
        &mut self,
        index: u16,
        position: usize,
        wanted: tables::RegionStyle,
    ) -> Printed {
        let ir = self.printer.ir();
        let region = ir.region(self.subject_op(), position);
        let has_signature = self.state.regions_with_signature.contains(&index);
        let Some(entry) = ir.entry_block(region) else {
            require(!has_signature && !self.schema.always_has_block(index))?;
            self.print_region(region, RegionStyle::new());
            return Ok(());
        };
        let has_arguments = !ir.arguments(entry).is_empty();
        let is_named = has_arguments && (has_signature || self.has_printed_arguments(index)?);
        let is_alone = ir.last_block(region) == Some(entry);
        // An empty entry block needs its label, unless the parser makes it anyway.
        let is_implied = is_alone && !has_signature && self.schema.always_has_block(index);
        let omits_terminator = !wanted.terminator && is_alone && self.ends_implicitly(index, entry);
        let style = RegionStyle::new()
            .entry_arguments(!is_named)
            .terminator(!omits_terminator)
            .empty_block(!is_named && (wanted.empty_block || !is_implied));
        self.print_region(region, style);
        Ok(())
    }

    /// Whether the text has named the arguments of a region. Fails if it has named only some, or
    /// lacks their types.
    fn has_printed_arguments(&self, region: u16) -> Result<bool, Inexpressible> {
        let mut fields = self
            .schema
            .arguments(region)
            .filter(|&field| !self.whole_range(field).is_empty());
        let is_covered = |field: Field| self.state.covered.contains(Part::Itself(field));
        if !fields.clone().any(is_covered) {
            return Ok(false);
        }
        require(fields.all(|field| is_covered(field) && self.is_determined(field)))?;
        Ok(true)
    }

    /// Whether `block` ends in just the op that the parser would add.
    fn ends_implicitly(&self, region: u16, block: Block) -> bool {
        let ir = self.printer.ir();
        let Some(kind) = self.schema.implicit_terminator(ir, region) else {
            return false;
        };
        let Some(last) = ir.last_op(block) else {
            return false;
        };
        let mut fields = ir.info(last).linked(ir).attrs.iter().enumerate();
        let declared = ir
            .info(last)
            .tables
            .regions
            .iter()
            .filter(|region| !region.list);
        let is_fresh = |(declared, region): (&tables::Region, Region)| {
            let needs_block = matches!(declared.blocks, BlockCount::One | BlockCount::AtLeastOne);
            ir.blocks(region).count() == usize::from(needs_block)
                && ir
                    .blocks(region)
                    .all(|block| ir.first_op(block).is_none() && ir.arguments(block).is_empty())
        };
        ir.op_kind(last) == Some(kind)
            && ir.region_count(last) == declared.clone().count()
            && declared.zip(ir.regions(last)).all(is_fresh)
            && ir.operand_count(last) + ir.result_count(last) + ir.successors(last).len() == 0
            && ir.discardable_attrs(last).is_empty()
            && fields.all(|(slot, field)| ir.slot(last, slot) == field.stored_default())
    }
}
