//! Dominance of blocks and values, across nested regions.

use rustc_hash::FxHashMap;

use super::DominatorTree;
use crate::ir::{Block, Ir, NONE, Op, Owner, Region, Value};

/// Answers questions of dominance, and remembers the dominator tree of each region that it has
/// seen.
///
/// Make a new one after a change to blocks or branches. Ops may be added, moved and erased
/// meanwhile.
#[derive(Debug, Default)]
pub struct Dominance {
    trees: FxHashMap<Region, DominatorTree>,
    post_trees: FxHashMap<Region, DominatorTree>,
}

impl Dominance {
    /// One that has seen no region.
    pub fn new() -> Self {
        Self::default()
    }

    /// The dominator tree of `region`.
    #[track_caller]
    pub fn tree(&mut self, ir: &Ir, region: Region) -> &DominatorTree {
        self.trees
            .entry(region)
            .or_insert_with(|| DominatorTree::new(ir, region))
    }

    /// The tree of [`DominatorTree::post_dominators`] for `region`.
    #[track_caller]
    pub fn post_tree(&mut self, ir: &Ir, region: Region) -> &DominatorTree {
        self.post_trees
            .entry(region)
            .or_insert_with(|| DominatorTree::post_dominators(ir, region))
    }

    /// Whether the blocks are in one region, and every path from `earlier` to an exit of it goes
    /// through `later`.
    #[track_caller]
    pub fn block_post_dominates(&mut self, ir: &Ir, later: Block, earlier: Block) -> bool {
        let region = ir.block_region(later);
        region == ir.block_region(earlier) && self.post_tree(ir, region).dominates(later, earlier)
    }

    /// Whether a path leads to `block` from the entry of its region.
    #[track_caller]
    pub fn is_reachable(&mut self, ir: &Ir, block: Block) -> bool {
        let data = ir.store.block(block);
        data.previous == NONE || self.tree(ir, ir.block_region(block)).contains(block)
    }

    /// Whether every path to `later`, which may be in a nested region, goes through `earlier`. A
    /// block dominates itself.
    #[track_caller]
    pub fn block_dominates(&mut self, ir: &Ir, earlier: Block, later: Block) -> bool {
        let store = &ir.store;
        let region = ir.store.block(earlier).region;
        store.block(later);
        let mut outward = std::iter::successors(Some(later.index), |&block| {
            Some(store.ops[store.block_owner(block)].block)
        });
        let level = outward.find(|&block| block == NONE || store.blocks[block].region == region);
        level.is_some_and(|later| {
            later != NONE && self.dominates_in_region(ir, earlier.index, later)
        })
    }

    /// Whether `user` may use `value`, as far as dominance goes.
    #[track_caller]
    pub fn is_available(&mut self, ir: &Ir, value: Value, user: impl Into<Op>) -> bool {
        let user = user.into();
        let Some(block) = ir.defining_block(value) else {
            return false;
        };
        let region = ir.block_region(block);
        let level = std::iter::once(user)
            .chain(ir.ancestors(user))
            .find(|&op| ir.parent_region(op) == Some(region));
        level.is_some_and(|user| match (ir.owner(value), ir.store.op(user).block) {
            (Owner::Result(op, _), same) if same == block.index => {
                ir.is_graph(region) || ir.is_before(op, user)
            }
            (_, later) => self.dominates_in_region(ir, block.index, later),
        })
    }

    /// Compares two blocks of one region. Every block dominates one that cannot be reached.
    pub(crate) fn dominates_in_region(&mut self, ir: &Ir, earlier: u32, later: u32) -> bool {
        debug_assert_eq!(
            ir.store.blocks[earlier].region,
            ir.store.blocks[later].region
        );
        if earlier == later || ir.store.blocks[earlier].previous == NONE {
            return true;
        }
        let earlier = ir.store.live_block(earlier);
        self.tree(ir, ir.block_region(earlier))
            .dominates(earlier, ir.store.live_block(later))
    }
}
