//! The order of ops in a block.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::{NONE, Storage};
use crate::{Block, Ir, Location, Op, Region, Result};

/// A place to put an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum At {
    /// Before all ops of a block.
    Start(Block),
    /// After all ops of a block.
    End(Block),
    /// Just before an op, which must be in a block.
    Before(Op),
    /// Just after an op, which must be in a block.
    After(Op),
}

/// A gap between two ops, either of which may be `NONE`.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    block: u32,
    previous: u32,
    next: u32,
}

impl At {
    /// Just before a typed op.
    pub fn before(op: impl Into<Op>) -> Self {
        Self::Before(op.into())
    }

    /// Just after a typed op.
    pub fn after(op: impl Into<Op>) -> Self {
        Self::After(op.into())
    }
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

    /// Puts `op` at a place, and takes it from where it was.
    ///
    /// # Errors
    ///
    /// If the place is inside `op`.
    #[track_caller]
    pub fn insert(&mut self, op: impl Into<Op>, at: At) -> Result<()> {
        let op = op.into();
        let gap = self.insertion_point(at);
        if op == self.root() {
            return self.refuse(op, "the root cannot be moved");
        } else if self.region_count(op) > 0 && self.store.encloses(op.index, gap.block) {
            return self.refuse(op, "an op cannot be moved into itself");
        } else if gap.previous != op.index && gap.next != op.index {
            self.store.unlink(op.index);
            self.link(op, gap);
        }
        Ok(())
    }

    /// Takes `op` out of its block. It keeps its operands and uses, and can be inserted again.
    #[track_caller]
    pub fn detach(&mut self, op: impl Into<Op>) {
        let op = op.into();
        self.store.op(op);
        self.store.unlink(op.index);
    }

    /// Appends a new op, which cannot enclose `block` and is in no block yet.
    #[inline]
    pub(crate) fn append_new(&mut self, block: Block, op: Op) {
        self.link(op, self.insertion_point(At::End(block)));
    }

    /// The location of the op that `at` names, or of the op that its block belongs to.
    #[inline(always)]
    #[track_caller]
    pub(super) fn location_at(&self, at: At) -> Location {
        match at {
            At::Start(block) | At::End(block) => {
                self.store.ops[self.store.regions[self.store.block(block).region].op].location
            }
            At::Before(op) | At::After(op) => self.store.op(op).location,
        }
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn insertion_point(&self, at: At) -> Gap {
        let store = &self.store;
        let gap = match at {
            At::Start(block) => Gap {
                block: block.index,
                previous: NONE,
                next: store.block(block).first,
            },
            At::End(block) => Gap {
                block: block.index,
                previous: store.block(block).last,
                next: NONE,
            },
            At::Before(op) => Gap {
                block: store.op(op).block,
                previous: store.op(op).previous,
                next: op.index,
            },
            At::After(op) => Gap {
                block: store.op(op).block,
                previous: op.index,
                next: store.op(op).next,
            },
        };
        assert!(
            gap.block != NONE,
            "nothing can be put beside an op that is in no block"
        );
        gap
    }

    #[inline(always)]
    pub(super) fn link(
        &mut self,
        op: Op,
        Gap {
            block,
            previous,
            next,
        }: Gap,
    ) {
        let Storage { ops, blocks, .. } = &mut self.store;
        let holder = &mut blocks[block];
        let mut low = 0;
        let mut high = u32::MAX;
        match previous {
            NONE => holder.first = op.index,
            _ => (ops[previous].next, low) = (op.index, *ops[previous].order.get_mut()),
        }
        match next {
            NONE => holder.last = op.index,
            _ => (ops[next].previous, high) = (op.index, *ops[next].order.get_mut()),
        }
        let step = (high.saturating_sub(low) / 2).min(ORDER_STEP);
        *holder.ordered.get_mut() &= step > 0;
        let data = &mut ops[op.index];
        (data.block, data.previous, data.next, *data.order.get_mut()) =
            (block, previous, next, low + step);
        if *holder.indexed.get_mut() {
            self.index_symbol(op);
        }
    }
}

/// The room that numbering leaves for later insertions.
const ORDER_STEP: u32 = 64;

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
        let first = &self.ops[first];
        if !self.blocks[first.block].ordered.load(Acquire) {
            self.renumber(first.block);
        }
        first.order.load(Relaxed) < self.ops[second].order.load(Relaxed)
    }

    /// Threads that do this at once all write the same numbers.
    #[cold]
    fn renumber(&self, block: u32) {
        let ops = || self.op_indices(block);
        let step = (u32::MAX / 2 / ops().count() as u32).clamp(1, ORDER_STEP);
        (1..)
            .zip(ops())
            .for_each(|(position, op)| self.ops[op].order.store(position * step, Relaxed));
        self.blocks[block].ordered.store(true, Release);
    }

    #[inline]
    pub(crate) fn op_indices(&self, block: u32) -> impl Iterator<Item = u32> + Clone {
        let some = |index| Some(index).filter(|&index| index != NONE);
        std::iter::successors(some(self.blocks[block].first), move |&op| {
            some(self.ops[op].next)
        })
    }

    #[inline]
    pub(super) fn unlink(&mut self, op: u32) {
        let data = &mut self.ops[op];
        let block = data.block;
        let previous = data.previous;
        let next = data.next;
        (data.block, data.previous, data.next) = (NONE, NONE, NONE);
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
