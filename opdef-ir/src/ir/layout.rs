//! Where an op is: its block, its neighbours, and its order among them.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::order::{label_between, relabel_around};
use super::{Block, Ir, NONE, Op, Region, Storage};

/// A gap between two ops of a block, either of which may be `NONE`.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    pub(crate) block: u32,
    pub(crate) previous: u32,
    pub(crate) next: u32,
}

impl Ir {
    /// The block that holds `op`.
    #[inline]
    #[track_caller]
    pub fn parent_block(&self, op: impl Into<Op>) -> Option<Block> {
        self.store.block_at(self.store.op(op.into()).block)
    }

    /// The region that holds `op`.
    #[inline]
    #[track_caller]
    pub fn parent_region(&self, op: impl Into<Op>) -> Option<Region> {
        self.store
            .region_at(self.store.blocks[self.store.op(op.into()).block].region)
    }

    /// The op whose region holds `op`.
    #[inline]
    #[track_caller]
    pub fn parent_op(&self, op: impl Into<Op>) -> Option<Op> {
        self.store
            .op_at(self.store.block_owner(self.store.op(op.into()).block))
    }

    /// The ops around `op`, innermost first.
    #[track_caller]
    pub fn ancestors(&self, op: impl Into<Op>) -> impl Iterator<Item = Op> {
        std::iter::successors(self.parent_op(op), |&op| self.parent_op(op))
    }

    /// The ops directly in the regions of `op`.
    #[doc(hidden)]
    pub fn children(&self, op: Op) -> impl Iterator<Item = Op> {
        self.regions(op)
            .into_iter()
            .flat_map(|region| self.blocks(region))
            .flat_map(|block| self.ops(block))
    }

    /// The op before `op` in its block.
    #[inline]
    #[track_caller]
    pub fn previous_op(&self, op: impl Into<Op>) -> Option<Op> {
        self.store.op_at(self.store.op(op.into()).previous)
    }

    /// The op after `op` in its block.
    #[inline]
    #[track_caller]
    pub fn next_op(&self, op: impl Into<Op>) -> Option<Op> {
        self.store.op_at(self.store.op(op.into()).next)
    }

    /// Whether two ops are in one block, with `first` before `second`.
    #[track_caller]
    pub fn is_before(&self, first: impl Into<Op>, second: impl Into<Op>) -> bool {
        let first = first.into();
        let second = second.into();
        let block = self.store.op(first).block;
        block == self.store.op(second).block
            && block != NONE
            && self.store.is_before(first.index, second.index)
    }
}

impl Storage {
    /// The op that a block belongs to, or `NONE`.
    #[inline]
    pub(crate) fn block_owner(&self, block: u32) -> u32 {
        self.regions[self.blocks[block].region].op
    }

    /// Whether `block` lies at any depth inside `op`.
    pub(crate) fn encloses(&self, op: u32, mut block: u32) -> bool {
        while block != NONE && self.block_owner(block) != op {
            block = self.ops[self.block_owner(block)].block;
        }
        block != NONE
    }

    /// Compares two ops of one block.
    #[inline]
    pub(crate) fn is_before(&self, first: u32, second: u32) -> bool {
        debug_assert_eq!(self.ops[first].block, self.ops[second].block);
        self.order(first) < self.ops[second].order.load(Relaxed)
    }

    /// A label that rises along the block of `op`, until the next edit.
    #[inline]
    pub(crate) fn order(&self, op: u32) -> u32 {
        let data = &self.ops[op];
        if !self.blocks[data.block].ordered.load(Acquire) {
            self.renumber(data.block);
        }
        data.order.load(Relaxed)
    }

    /// Spreads the labels of a block's ops evenly. Threads that do this at once all write the same
    /// labels.
    #[cold]
    fn renumber(&self, block: u32) {
        let step = u32::MAX / (self.op_indices(block).count() as u32 + 1);
        for (op, position) in self.op_indices(block).zip(1..) {
            self.ops[op].order.store(position * step, Relaxed);
        }
        self.blocks[block].keeps_order.store(true, Relaxed);
        self.blocks[block].ordered.store(true, Release);
    }

    /// Puts an op that is in no block into `gap`.
    #[inline(always)]
    pub(crate) fn link(&mut self, op: u32, gap: Gap) {
        let Gap {
            block,
            previous,
            next,
        } = gap;
        let holder = &mut self.blocks[block];
        let mut low = 0;
        let mut high = u32::MAX;
        if previous == NONE {
            holder.first = op;
        } else {
            let neighbour = &mut self.ops[previous];
            neighbour.next = op;
            low = *neighbour.order.get_mut();
        }
        if next == NONE {
            holder.last = op;
        } else {
            let neighbour = &mut self.ops[next];
            neighbour.previous = op;
            high = *neighbour.order.get_mut();
        }
        let label = label_between(low, high);
        let data = &mut self.ops[op];
        debug_assert_eq!(data.block, NONE, "the op is in no block");
        data.block = block;
        data.previous = previous;
        data.next = next;
        *data.order.get_mut() = label;
        if label == low {
            match *holder.keeps_order.get_mut() {
                true => relabel_around(&mut self.ops, op),
                false => *holder.ordered.get_mut() = false,
            }
        }
    }

    #[inline]
    pub(crate) fn op_indices(&self, block: u32) -> impl Iterator<Item = u32> + Clone {
        let some = |index| Some(index).filter(|&index| index != NONE);
        std::iter::successors(some(self.blocks[block].first), move |&op| {
            some(self.ops[op].next)
        })
    }

    #[inline]
    pub(crate) fn unlink(&mut self, op: u32) {
        let data = &mut self.ops[op];
        let block = data.block;
        let previous = data.previous;
        let next = data.next;
        data.block = NONE;
        data.previous = NONE;
        data.next = NONE;
        match previous {
            NONE => self.blocks[block].first = next,
            _ => self.ops[previous].next = next,
        }
        match next {
            NONE => self.blocks[block].last = previous,
            _ => self.ops[next].previous = previous,
        }
    }
}
