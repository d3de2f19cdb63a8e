//! Visiting nested ops. No walk recurses, or keeps a stack.

use super::{Ir, NONE, Op, Storage, Subtype};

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
    fn next_across_regions(&self, mut op: u32, root: u32) -> u32 {
        let first_in = |block: u32| {
            let blocks = std::iter::successors(Some(block), |&block| Some(self.blocks[block].next));
            blocks
                .take_while(|&block| block != NONE)
                .map(|block| self.blocks[block].first)
                .find(|&op| op != NONE)
        };
        let first_of = |mut regions: std::ops::Range<u32>| {
            regions.find_map(|region| first_in(self.regions[region].first))
        };
        let mut found = first_of(self.region_indices(&self.ops[op]));
        while found.is_none() && op != root {
            let data = &self.ops[op];
            let block = &self.blocks[data.block];
            op = self.regions[block.region].op;
            found = Some(data.next)
                .filter(|&next| next != NONE)
                .or_else(|| first_in(block.next))
                .or_else(|| first_of(block.region + 1..self.region_indices(&self.ops[op]).end));
        }
        found.unwrap_or(NONE)
    }
}
