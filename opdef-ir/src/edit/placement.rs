//! Inserting, moving and detaching ops.

use super::Edit;
use crate::error::Result;
use crate::ir::{Block, Gap, Ir, NONE, Op};
use crate::values::Location;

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
            self.move_op(op, gap);
        }
        Ok(())
    }

    /// Takes `op` out of its block. It keeps its operands and uses, and can be inserted again.
    #[track_caller]
    pub fn detach(&mut self, op: impl Into<Op>) {
        let op = op.into();
        if let Some(from) = self.parent_block(op) {
            self.store.unlink(op.index);
            self.report(|_| Edit::OpDetached { op, from });
        }
    }

    /// Appends a new op, which cannot enclose `block` and is in no block yet.
    #[inline]
    pub(crate) fn append_new(&mut self, block: Block, op: Op) {
        self.insert_detached(op, self.insertion_point(At::End(block)));
    }

    /// `gap` must be neither beside `op` nor inside it.
    pub(super) fn move_op(&mut self, op: Op, gap: Gap) {
        debug_assert!(gap.previous != op.index && gap.next != op.index);
        let Some(from) = self.parent_block(op) else {
            return self.insert_detached(op, gap);
        };
        self.store.unlink(op.index);
        self.link(op, gap);
        self.report(|ir| Edit::OpMoved {
            op,
            from,
            to: ir.store.live_block(gap.block),
        });
    }

    #[inline(always)]
    pub(super) fn insert_detached(&mut self, op: Op, gap: Gap) {
        self.link(op, gap);
        self.report(move |ir| Edit::OpInserted {
            op,
            block: ir.store.live_block(gap.block),
        });
    }

    /// Links `op` and tells the symbol index, but no listener.
    #[inline(always)]
    pub(super) fn link(&mut self, op: Op, gap: Gap) {
        self.store.link(op.index, gap);
        if *self.store.blocks[gap.block].indexed.get_mut() {
            self.index_symbol(op);
        }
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
}
