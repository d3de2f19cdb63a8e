//! Adding, splitting and moving blocks.

use std::sync::atomic::AtomicBool;

use super::{At, Edit};
use crate::error::{Error, Result};
use crate::ir::{Block, BlockData, Ir, NONE, Op, Region, RegionData};
use crate::values::Type;

impl Ir {
    /// Adds a block to the end of `region`. Its arguments get the location of the region's op.
    #[track_caller]
    pub fn add_block(&mut self, region: Region, argument_types: &[Type]) -> Block {
        let location = self.store.ops[self.store.region(region).op].location;
        for &ty in argument_types {
            self.context.interners().check_type(ty);
        }
        let block = self.detached_block();
        self.attach_block(region, block);
        for &ty in argument_types {
            self.add_argument(block, ty, location);
        }
        block
    }

    /// Moves `op`, and all that follows it in its block, to a new block just after that one.
    ///
    /// # Panics
    ///
    /// If `op` is in no block.
    #[track_caller]
    pub fn split_block(&mut self, op: impl Into<Op>) -> Block {
        let op = op.into();
        let old = self.parent_block(op).expect("the op is in no block");
        let new = self.detached_block();
        self.insert_block(new, self.block_region(old), old.index);
        let mut next = Some(op);
        while let Some(op) = next {
            next = self.next_op(op);
            self.move_op(op, self.insertion_point(At::End(new)));
        }
        new
    }

    /// Moves `block` into `region`, after the block `after` or else to its start.
    ///
    /// # Errors
    ///
    /// If `after` is in another region, or if `region` is inside `block`.
    #[track_caller]
    pub fn move_block(&mut self, block: Block, region: Region, after: Option<Block>) -> Result<()> {
        self.store.block(block);
        if after.is_some_and(|after| self.block_region(after) != region) {
            return Err(Error::new("the block to follow is in another region"));
        }
        self.check_not_inside(region, |outer| outer == block)?;
        if after != Some(block) {
            self.relink_block(block, region, after.map_or(NONE, |after| after.index));
        }
        Ok(())
    }

    /// Moves all the blocks of `from` to the end of `to`.
    ///
    /// # Errors
    ///
    /// If `to` is inside one of them.
    #[track_caller]
    pub fn move_blocks(&mut self, from: Region, to: Region) -> Result<()> {
        if from != to {
            self.check_not_inside(to, |outer| self.block_region(outer) == from)?;
            self.append_blocks(from, to);
        }
        Ok(())
    }

    /// A region without an op, for the parser to fill and put in an `OpState`.
    pub(crate) fn detached_region(&mut self) -> Region {
        let stamp = self.store.stamps.fresh();
        let index = self.store.regions.allocate(1);
        self.store.regions[index] = RegionData {
            stamp: stamp.get(),
            ..RegionData::default()
        };
        Region { index, stamp }
    }

    /// A block without a region, for the parser to branch to before it meets the label.
    pub(crate) fn detached_block(&mut self) -> Block {
        let stamp = self.store.stamps.fresh();
        let index = self.store.blocks.allocate(1);
        self.store.blocks[index] = BlockData {
            stamp: stamp.get(),
            ordered: AtomicBool::new(true),
            ..BlockData::default()
        };
        Block { index, stamp }
    }

    /// Appends a detached block to `region`.
    pub(crate) fn attach_block(&mut self, region: Region, block: Block) {
        self.insert_block(block, region, self.store.region(region).last);
    }

    pub(super) fn release_detached_region(&mut self, region: Region) {
        if self.store.region(region).op == NONE {
            self.store.region_mut(region).stamp = 0;
            self.store.regions.release(region.index, 1);
        }
    }

    #[track_caller]
    pub(super) fn check_not_inside(
        &self,
        region: Region,
        is_moved: impl Fn(Block) -> bool,
    ) -> Result<()> {
        let op = self.region_op(region);
        match std::iter::once(op)
            .chain(self.ancestors(op))
            .filter_map(|op| self.parent_block(op))
            .any(is_moved)
        {
            true => Err(Error::new("a block cannot be moved into itself")),
            false => Ok(()),
        }
    }

    /// [`Ir::move_blocks`] without its checks.
    pub(super) fn append_blocks(&mut self, from: Region, to: Region) {
        debug_assert_ne!(from, to);
        while let Some(block) = self.entry_block(from) {
            self.relink_block(block, to, self.store.region(to).last);
        }
    }

    fn insert_block(&mut self, block: Block, region: Region, previous: u32) {
        debug_assert_eq!(self.store.block(block).region, NONE);
        self.store.link_block(block.index, region.index, previous);
        self.report(|_| Edit::BlockInserted { block, region });
    }

    fn relink_block(&mut self, block: Block, to: Region, previous: u32) {
        let from = self.block_region(block);
        self.store.unlink_block(block.index);
        self.store.link_block(block.index, to.index, previous);
        self.report(|_| Edit::BlockMoved { block, from, to });
    }
}
