//! Visiting nested ops. No walk recurses, or keeps a stack.

use std::ops::Range;

use super::{Ir, NONE, Op, Region, Storage, Subtype};

impl Ir {
    /// `root` and every op inside it, each before those that it holds.
    #[inline]
    #[track_caller]
    pub fn walk(&self, root: impl Into<Op>) -> impl Iterator<Item = Op> + Clone {
        let root = root.into();
        self.store.op(root);
        let mut next = root.index;
        std::iter::from_fn(move || {
            let op = self.store.op_at(next)?;
            next = self.store.next_in_walk(op.index, root.index);
            Some(op)
        })
    }

    /// Every op of the kind or interface `T` that [`Ir::walk`] meets.
    #[inline]
    #[track_caller]
    pub fn walk_as<T: Subtype<Base = Op>>(
        &self,
        root: impl Into<Op>,
    ) -> impl Iterator<Item = T> + Clone {
        self.walk(root).filter_map(|op| T::cast(self, op))
    }

    /// Every op inside `region`, each before those that it holds.
    #[track_caller]
    pub fn walk_region(&self, region: Region) -> impl Iterator<Item = Op> + Clone {
        self.blocks(region)
            .flat_map(|block| self.ops(block))
            .flat_map(|op| self.walk(op))
    }

    /// Every op inside `root` and then `root`, each after those that it holds.
    #[track_caller]
    pub fn walk_post_order(&self, root: impl Into<Op>) -> impl Iterator<Item = Op> + Clone {
        let root = root.into();
        let store = &self.store;
        store.op(root);
        std::iter::successors(store.op_at(store.first_leaf(root.index)), move |&op| {
            if op == root {
                return None;
            }
            store.op_at(match store.next_sibling(op.index) {
                Some(next) => store.first_leaf(next),
                None => store.block_owner(store.ops[op.index].block),
            })
        })
    }

    /// The same as [`Ir::walk`], without what is inside the ops that `skip_inside` accepts. It is
    /// asked about each op that has regions, except `root`.
    #[track_caller]
    pub fn walk_skipping(
        &self,
        root: impl Into<Op>,
        mut skip_inside: impl FnMut(Op) -> bool,
    ) -> impl Iterator<Item = Op> {
        let root = root.into();
        let store = &self.store;
        store.op(root);
        std::iter::successors(Some(root), move |&op| {
            if op != root && self.region_count(op) > 0 && skip_inside(op) {
                store.op_at(store.next_after_subtree(op.index, root.index))
            } else {
                store.op_at(store.next_in_walk(op.index, root.index))
            }
        })
    }
}

impl Storage {
    /// The op that a walk of `root` meets after `op`, or `NONE`.
    #[inline]
    fn next_in_walk(&self, op: u32, root: u32) -> u32 {
        let data = &self.ops[op];
        if data.links == NONE && data.next != NONE && op != root {
            data.next
        } else {
            self.next_across_regions(op, root)
        }
    }

    /// The slow path of [`Self::next_in_walk`], which enters or leaves a region.
    fn next_across_regions(&self, op: u32, root: u32) -> u32 {
        self.first_child(op)
            .unwrap_or_else(|| self.next_after_subtree(op, root))
    }

    /// The op that a walk of `root` meets after `op` and all that it holds, or `NONE`.
    fn next_after_subtree(&self, mut op: u32, root: u32) -> u32 {
        while op != root {
            match self.next_sibling(op) {
                Some(next) => return next,
                None => op = self.block_owner(self.ops[op].block),
            }
        }
        NONE
    }

    /// The op that a post-order walk of `root` starts with.
    fn first_leaf(&self, mut root: u32) -> u32 {
        while let Some(child) = self.first_child(root) {
            root = child;
        }
        root
    }

    #[inline]
    fn first_child(&self, op: u32) -> Option<u32> {
        let data = &self.ops[op];
        if data.links == NONE {
            return None;
        }
        self.first_in_regions(self.region_indices(data))
    }

    /// The next op with the same parent op, which may be in a later block or region.
    fn next_sibling(&self, op: u32) -> Option<u32> {
        let data = &self.ops[op];
        if data.next != NONE {
            return Some(data.next);
        }
        let block = &self.blocks[data.block];
        let regions = self.region_indices(&self.ops[self.regions[block.region].op]);
        self.first_from_block(block.next)
            .or_else(|| self.first_in_regions(block.region + 1..regions.end))
    }

    fn first_in_regions(&self, mut regions: Range<u32>) -> Option<u32> {
        regions.find_map(|region| self.first_from_block(self.regions[region].first))
    }

    /// The first op in `block`, or in one after it.
    fn first_from_block(&self, block: u32) -> Option<u32> {
        std::iter::successors(Some(block), |&block| Some(self.blocks[block].next))
            .take_while(|&block| block != NONE)
            .map(|block| self.blocks[block].first)
            .find(|&op| op != NONE)
    }
}
