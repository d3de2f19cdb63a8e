//! Blocks, and their order in regions.

use opdef_tables::BlockCount;

use super::order::label_new_item;
use super::{Block, BlockData, Ir, List, NONE, Op, Region, Storage};

/// One successor of one op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BlockUse {
    /// The op that branches.
    pub op: Op,
    /// Which of its successors this is.
    pub index: usize,
}

impl Ir {
    /// Whether `block` belongs to this `Ir` and is not erased.
    #[inline]
    pub fn contains_block(&self, block: Block) -> bool {
        self.store
            .blocks
            .get(block.index)
            .is_some_and(|data| data.stamp == block.stamp.get())
    }

    /// Whether the definition of its op lets `region` have more than one block. That of an
    /// unregistered op may.
    pub fn allows_many_blocks(&self, region: Region) -> bool {
        let op = self.region_op(region);
        let declared = crate::__private::op_tables(self, op).regions;
        let position = self.regions(op).iter().position(|each| *each == region);
        // A list of regions is the last field.
        let field = position.and_then(|position| declared.get(position).or(declared.last()));
        field.is_none_or(|field| matches!(field.blocks, BlockCount::Any | BlockCount::AtLeastOne))
    }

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
    #[inline]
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

    /// The blocks of its region that branch to `block`, in order, once for each branch.
    #[track_caller]
    pub fn predecessors(&self, block: Block) -> List<Block> {
        let store = &self.store;
        let data = store.block(block);
        let mut sources = List::new();
        for edge in &data.incoming {
            let branch = &store.ops[edge.op];
            if branch.next == NONE && store.blocks[branch.block].region == data.region {
                sources.extend(store.block_at(branch.block));
            }
        }
        sources.sort_unstable_by_key(|source| store.blocks[source.index].order);
        sources
    }

    /// Every branch to `block`, in no particular order. An op that names it twice has two.
    #[track_caller]
    pub fn block_uses(&self, block: Block) -> List<BlockUse> {
        let edges = self.store.block(block).incoming.iter();
        List::from_iter(edges.filter_map(|edge| {
            Some(BlockUse {
                op: self.store.op_at(edge.op)?,
                index: (edge.word - self.store.ops[edge.op].links - 2) as usize,
            })
        }))
    }

    /// The op of each of [`Ir::block_uses`], for a search that stops early.
    #[doc(hidden)]
    #[track_caller]
    pub fn branches_to(&self, block: Block) -> impl Iterator<Item = Op> {
        let edges = self.store.block(block).incoming.iter();
        edges.filter_map(|edge| self.store.op_at(edge.op))
    }

    /// The last op of `block`, if that is declared to be a terminator.
    #[track_caller]
    pub fn terminator(&self, block: Block) -> Option<Op> {
        self.last_op(block).filter(|&op| self.is_terminator(op))
    }

    /// The blocks that the last op of `block` may branch to.
    #[track_caller]
    pub fn block_successors(&self, block: Block) -> List<Block> {
        self.last_op(block)
            .map(|op| self.successors(op))
            .unwrap_or_default()
    }

    /// Whether a use in `region` may come before its definition.
    pub(crate) fn is_graph(&self, region: Region) -> bool {
        let (op, position) = self.region_position(region);
        let data = self.store.region(region);
        let declared = self.info(op).tables.regions;
        data.first == data.last
            && (self.op_kind(op).is_none()
                || declared
                    .get(position)
                    .or(declared.last())
                    .is_some_and(|it| it.graph))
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
}

impl Storage {
    pub(crate) fn live_block(&self, index: u32) -> Block {
        self.block_at(index)
            .expect("a block in use is never erased")
    }

    pub(crate) fn link_block(&mut self, block: u32, region: u32, previous: u32) {
        let next = match previous {
            NONE => std::mem::replace(&mut self.regions[region].first, block),
            _ => std::mem::replace(&mut self.blocks[previous].next, block),
        };
        match next {
            NONE => self.regions[region].last = block,
            _ => self.blocks[next].previous = block,
        }
        let data = &mut self.blocks[block];
        data.region = region;
        data.previous = previous;
        data.next = next;
        label_new_item(&mut self.blocks, block);
    }

    pub(crate) fn unlink_block(&mut self, block: u32) {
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
