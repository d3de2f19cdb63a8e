//! Adding the terminator that a region's custom syntax leaves out.

use opdef_tables::{BlockCount, Ending};

use super::OpState;
use crate::context::OpKind;
use crate::error::Result;
use crate::ir::{Block, Ir, Region};
use crate::values::Location;

impl Ir {
    /// Ends the last block of `region` with the implicit terminator that the definition gives it,
    /// without operands. This does nothing if there is no such terminator or no block, or if the
    /// block has a terminator.
    ///
    /// # Errors
    ///
    /// If that op cannot be made without operands or attributes.
    #[track_caller]
    pub fn ensure_terminator(&mut self, region: Region) -> Result<()> {
        let (op, position) = self.region_position(region);
        let info = self.info(op);
        let field = position.min(info.tables.regions.len().saturating_sub(1));
        if let Some(declared) = info.tables.regions.get(field)
            && let Ending::Implicit(_) = declared.ending
            && let Some(kind) = info.linked(self).terminators[field]
            && let Some(block) = self.last_block(region)
        {
            self.terminate_with(block, kind, self.location(op))?;
        }
        Ok(())
    }

    /// Ends `block` with a bare op of `kind`, unless a terminator ends it already.
    ///
    /// Each region of that op that needs a block gets an empty one.
    pub(crate) fn terminate_with(
        &mut self,
        block: Block,
        kind: OpKind,
        location: Location,
    ) -> Result<()> {
        if self.terminator(block).is_some() {
            return Ok(());
        }
        let declared = self.context.op_info(kind).tables.regions;
        let regions = declared.iter().filter(|region| !region.list);
        let terminator = self.create(
            OpState::new(kind)
                .location(location)
                .empty_regions(regions.clone().count()),
        )?;
        for (declared, region) in regions.zip(self.regions(terminator)) {
            if matches!(declared.blocks, BlockCount::One | BlockCount::AtLeastOne) {
                self.add_block(region, &[]);
            }
        }
        self.append_new(block, terminator);
        Ok(())
    }
}
