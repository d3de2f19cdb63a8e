//! Erasing ops and blocks. What is still used from outside is refused, and nothing changes.

use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Edit;
use crate::error::{Error, Result};
use crate::ir::{Block, Gap, Ir, List, NONE, Op, Side, UseData, Value};

/// An op that is taken out of the IR for a trial, and where it was.
pub(crate) struct HiddenOp {
    pub(crate) op: Op,
    gap: Gap,
}

impl Ir {
    /// Erases `op` and all that it holds.
    ///
    /// # Errors
    ///
    /// If something outside it still uses any of that.
    #[inline]
    #[track_caller]
    pub fn erase(&mut self, op: impl Into<Op>) -> Result<()> {
        self.erase_one(op.into())
    }

    /// Makes each use of a result of `op` a use of the matching one of `values`, and erases `op`.
    ///
    /// # Errors
    ///
    /// If the number of values is wrong, or if `op` cannot be erased.
    #[track_caller]
    pub fn replace_op(&mut self, op: impl Into<Op>, values: &[Value]) -> Result<()> {
        let op = op.into();
        let results = self.results(op);
        if results.len() != values.len() {
            return self.refuse(
                op,
                format_args!(
                    "{} values cannot replace its {} results",
                    values.len(),
                    results.len()
                ),
            );
        }
        let is_inside = |value| {
            self.defining_block(value)
                .is_some_and(|block| self.store.encloses(op.index, block.index))
        };
        if values.iter().any(|&value| {
            self.defining_op(value) == Some(op) || self.region_count(op) > 0 && is_inside(value)
        }) {
            return self.refuse(op, "it cannot be replaced by a value that it defines");
        }
        for (old, &new) in results.into_iter().zip(values) {
            self.replace_all_uses(old, new);
        }
        self.erase(op)
    }

    /// Erases ops, which may use one another's results.
    ///
    /// # Errors
    ///
    /// If something outside them still uses what they hold, or if one is the root.
    #[track_caller]
    pub fn erase_ops(&mut self, ops: &[Op]) -> Result<()> {
        self.erase_all(ops, &[])
    }

    /// Erases blocks, which may refer to one another.
    ///
    /// # Errors
    ///
    /// If something outside still uses one, or what it holds.
    #[track_caller]
    pub fn erase_blocks(&mut self, blocks: &[Block]) -> Result<()> {
        let mut ops = Vec::new();
        for &block in blocks {
            ops.extend(self.ops(block));
        }
        self.erase_all(&ops, blocks)
    }

    #[track_caller]
    fn erase_one(&mut self, op: Op) -> Result<()> {
        let data = self.store.op(op);
        let results = self
            .store
            .values
            .run(data.results, data.result_count.into());
        if data.links == NONE && results.iter().all(|result| result.first_use == NONE) {
            if self.is_observed() {
                self.report_erasure(&[op], &[]);
            }
            self.store.unlink(op.index);
            self.drop_operands(op.index);
            self.release_op(op.index);
            return Ok(());
        }
        self.erase_all(&[op], &[])
    }

    /// All the ops and blocks that go with `roots` and `root_blocks`, if they can be erased.
    pub(super) fn plan_erasure(
        &self,
        roots: &[Op],
        root_blocks: &[Block],
    ) -> Result<(Vec<Op>, Vec<Block>)> {
        if roots.contains(&self.root()) {
            return self.refuse(self.root(), "the root cannot be erased");
        }
        let mut erased_ops = FxHashSet::with_capacity_and_hasher(roots.len(), FxBuildHasher);
        let ops: Vec<Op> = roots
            .iter()
            .flat_map(|&root| self.walk(root))
            .filter(|op| erased_ops.insert(op.index))
            .collect();
        let linked_ops = ops.iter().filter(|&&op| self.has_successor_or_region(op));
        let inner_blocks = linked_ops
            .clone()
            .flat_map(|&op| self.regions(op))
            .flat_map(|region| self.blocks(region));
        let mut erased_blocks = FxHashSet::default();
        let blocks: Vec<Block> = root_blocks
            .iter()
            .copied()
            .chain(inner_blocks)
            .filter(|&block| erased_blocks.insert(block))
            .collect();

        let results = ops.iter().flat_map(|&op| self.values(op, Side::Results));
        let values = results.chain(blocks.iter().flat_map(|&block| self.arguments(block)));
        if let Some(outside) = values
            .flat_map(|value| self.uses(value))
            .find(|it| !erased_ops.contains(&it.op.index))
        {
            return self.refuse(
                outside.op,
                format_args!(
                    "its operand {} is a value that is to be erased",
                    outside.index
                ),
            );
        }
        let branches: u64 = blocks
            .iter()
            .map(|&block| self.store.block(block).incoming.len() as u64)
            .sum();
        if linked_ops
            .flat_map(|&op| self.successors(op))
            .filter(|block| erased_blocks.contains(block))
            .count() as u64
            != branches
        {
            return Err(Error::new(
                "an op still branches to a block that is to be erased",
            ));
        }
        Ok((ops, blocks))
    }

    fn erase_all(&mut self, roots: &[Op], root_blocks: &[Block]) -> Result<()> {
        let (ops, blocks) = self.plan_erasure(roots, root_blocks)?;
        if self.is_observed() {
            self.report_erasure(&ops, &blocks);
        }
        for op in &ops {
            self.store.unlink(op.index);
            self.drop_operands(op.index);
        }
        for block in &blocks {
            self.store.unlink_block(block.index);
        }
        for op in ops {
            self.release_op(op.index);
        }
        for block in blocks {
            self.symbols.forget(block.index);
            let data = std::mem::take(self.store.block_mut(block));
            data.arguments
                .into_iter()
                .for_each(|argument| self.store.release_argument(argument));
            self.store.blocks.release(block.index, 1);
        }
        Ok(())
    }

    /// Reports what is about to be erased, ops first, and the innermost first.
    #[cold]
    fn report_erasure(&mut self, ops: &[Op], blocks: &[Block]) {
        for &op in ops.iter().rev() {
            self.report_removed_uses(op, 0..self.operand_count(op));
        }
        for &op in ops.iter().rev() {
            self.report(|ir| Edit::OpErased {
                op,
                from: ir.parent_block(op),
            });
        }
        for &block in blocks.iter().rev() {
            for value in self.arguments(block) {
                self.report(|_| Edit::ArgumentErased { value, block });
            }
            self.report(|ir| Edit::BlockErased {
                block,
                from: ir.block_region(block),
            });
        }
    }

    /// Makes the IR look as if `op`, whose values must be unused outside it, were erased. No
    /// listener is told, and nothing inside `op` may be edited until it is restored.
    pub(crate) fn hide(&mut self, op: Op) -> HiddenOp {
        let data = self.store.op(op);
        let gap = Gap {
            block: data.block,
            previous: data.previous,
            next: data.next,
        };
        debug_assert_ne!(gap.block, NONE);
        let from = self.store.live_block(gap.block);
        self.outdate_verdicts(Edit::OpDetached { op, from });
        self.store.unlink(op.index);
        for at in self.use_indices_within(op).iter().cloned().flatten() {
            self.store.unlink_use(at);
        }
        HiddenOp { op, gap }
    }

    /// Undoes [`Self::hide`]. Ops are restored in the reverse of the order in which they were
    /// hidden.
    pub(crate) fn restore(&mut self, HiddenOp { op, gap }: HiddenOp) {
        let block = self.store.live_block(gap.block);
        self.outdate_verdicts(Edit::OpInserted { op, block });
        for at in self.use_indices_within(op).iter().cloned().flatten() {
            let UseData { user, value, .. } = self.store.uses[at];
            self.store.link_use(at, user, value);
        }
        self.link(op, gap);
    }

    fn use_indices_within(&self, root: Op) -> List<Range<u32>> {
        let uses = |op| {
            let data = self.store.op(op);
            data.operands..data.operands + data.operand_count
        };
        self.walk(root).map(uses).collect()
    }

    #[inline(always)]
    fn drop_operands(&mut self, op: u32) {
        let start = self.store.ops[op].operands;
        let count = self.store.ops[op].operand_count;
        (start..start + count).for_each(|at| self.store.unlink_use(at));
        self.store.uses.release(start, count as usize);
    }

    #[inline(always)]
    fn release_op(&mut self, op: u32) {
        let store = &mut self.store;
        store.ops[op].stamp = 0;
        store.slots[op].stamp = 0;
        let data = &store.ops[op];
        let slots = store.slots[op];
        let before = self.context.op_info_at(data.kind).segment_words();
        store
            .values
            .run_mut(data.results, data.result_count.into())
            .iter_mut()
            .for_each(|result| result.stamp = 0);
        store.values.release(data.results, data.result_count.into());
        store
            .discardable
            .release(data.discardable, data.discardable_count.into());
        store.words.release(
            slots.start - before as u32,
            before + usize::from(slots.count),
        );
        if data.links != NONE {
            let links = data.links;
            let regions = store.region_indices(data);
            regions
                .clone()
                .for_each(|region| store.regions[region].stamp = 0);
            store.regions.release(regions.start, regions.len());
            store.release_links(links);
        }
        store.ops.release(op, 1);
    }
}
