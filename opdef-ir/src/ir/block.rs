//! Blocks, and their order in regions.

use std::sync::atomic::AtomicBool;

use super::storage::{BlockData, RegionData};
use super::{NONE, Storage};
use crate::{At, Block, Error, Ir, List, Op, Region, Result, Type};

impl Ir {
    /// The op that `region` belongs to.
    #[inline]
    #[track_caller]
    pub fn region_op(&self, region: Region) -> Op {
        self.store
            .op_at(self.store.region(region).op)
            .expect("only the parser has regions without an op")
    }

    /// The blocks of `region`, in order.
    #[track_caller]
    pub fn blocks(&self, region: Region) -> impl Iterator<Item = Block> + Clone {
        std::iter::successors(self.entry_block(region), |block| {
            self.store.block_at(self.store.blocks[block.index].next)
        })
    }

    /// The first block of `region`.
    #[inline]
    #[track_caller]
    pub fn entry_block(&self, region: Region) -> Option<Block> {
        self.store.block_at(self.store.region(region).first)
    }

    /// The last block of `region`.
    #[track_caller]
    pub fn last_block(&self, region: Region) -> Option<Block> {
        self.store.block_at(self.store.region(region).last)
    }

    /// The region that holds `block`.
    #[inline]
    #[track_caller]
    pub fn block_region(&self, block: Block) -> Region {
        self.store
            .region_at(self.store.block(block).region)
            .expect("only the parser has blocks without a region")
    }

    /// The ops of `block`, in order.
    #[inline]
    #[track_caller]
    pub fn ops(&self, block: Block) -> impl Iterator<Item = Op> + Clone {
        std::iter::successors(self.first_op(block), |op| {
            self.store.op_at(self.store.ops[op.index].next)
        })
    }

    /// The first op of `block`.
    #[inline]
    #[track_caller]
    pub fn first_op(&self, block: Block) -> Option<Op> {
        self.store.op_at(self.store.block(block).first)
    }

    /// The last op of `block`, which in most blocks is a terminator.
    #[inline]
    #[track_caller]
    pub fn last_op(&self, block: Block) -> Option<Op> {
        self.store.op_at(self.store.block(block).last)
    }

    /// The blocks that branch to `block`, once for each branch. This searches the whole region.
    #[track_caller]
    pub fn predecessors(&self, block: Block) -> List<Block> {
        let branches = |from| {
            self.block_successors(from)
                .into_iter()
                .map(move |to| (from, to))
        };
        self.blocks(self.block_region(block))
            .flat_map(branches)
            .filter(|&(_, to)| to == block)
            .map(|(from, _)| from)
            .collect()
    }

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
        let region = self.store.block(old).region;
        self.store.link_block(new.index, region, old.index);
        let mut next = Some(op);
        while let Some(op) = next {
            next = self.next_op(op);
            self.store.unlink(op.index);
            self.link(op, self.insertion_point(At::End(new)));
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
            self.store.unlink_block(block.index);
            self.store.link_block(
                block.index,
                region.index,
                after.map_or(NONE, |after| after.index),
            );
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
            self.store.move_blocks(from, to);
        }
        Ok(())
    }

    /// The op that `region` belongs to, and which of its regions it is.
    #[track_caller]
    pub(crate) fn region_position(&self, region: Region) -> (Op, usize) {
        let op = self.region_op(region);
        (
            op,
            (region.index - self.store.region_indices(self.store.op(op)).start) as usize,
        )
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
        self.store
            .link_block(block.index, region.index, self.store.region(region).last);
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
}

impl Storage {
    #[track_caller]
    pub(super) fn move_blocks(&mut self, from: Region, to: Region) {
        while let block @ 1.. = self.region(from).first {
            self.unlink_block(block);
            self.link_block(block, to.index, self.region(to).last);
        }
    }

    fn link_block(&mut self, block: u32, region: u32, previous: u32) {
        let next = match previous {
            NONE => std::mem::replace(&mut self.regions[region].first, block),
            _ => std::mem::replace(&mut self.blocks[previous].next, block),
        };
        match next {
            NONE => self.regions[region].last = block,
            _ => self.blocks[next].previous = block,
        }
        let data = &mut self.blocks[block];
        (data.region, data.previous, data.next) = (region, previous, next);
    }

    pub(super) fn unlink_block(&mut self, block: u32) {
        let BlockData {
            region,
            previous,
            next,
            ..
        } = self.blocks[block];
        match previous {
            NONE => self.regions[region].first = next,
            _ => self.blocks[previous].next = next,
        }
        match next {
            NONE => self.regions[region].last = previous,
            _ => self.blocks[next].previous = previous,
        }
    }
}
