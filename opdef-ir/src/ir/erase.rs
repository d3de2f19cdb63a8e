//! Erasing ops and blocks. What is still used from outside is refused, and nothing changes.

use rustc_hash::FxHashSet;

use super::{NONE, Side};
use crate::{Block, Error, Ir, Op, Result, Value};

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
        if values
            .iter()
            .any(|&value| results.contains(&value) || self.region_count(op) > 0 && is_inside(value))
        {
            return self.refuse(op, "it cannot be replaced by a value that it defines");
        }
        results
            .into_iter()
            .zip(values)
            .for_each(|(old, &new)| self.replace_all_uses(old, new));
        self.erase(op)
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
            self.store.unlink(op.index);
            self.drop_operands(op.index);
            self.release_op(op.index);
            return Ok(());
        } else if op == self.root() {
            return self.refuse(op, "the root cannot be erased");
        }
        self.erase_all(&[op], &[])
    }

    fn erase_all(&mut self, roots: &[Op], root_blocks: &[Block]) -> Result<()> {
        let mut doomed = FxHashSet::default();
        let ops: Vec<Op> = roots
            .iter()
            .flat_map(|&root| self.walk(root))
            .filter(|op| doomed.insert(op.index))
            .collect();
        let inner_blocks = ops
            .iter()
            .flat_map(|&op| self.regions(op))
            .flat_map(|region| self.blocks(region));
        let mut seen = FxHashSet::default();
        let blocks: Vec<Block> = root_blocks
            .iter()
            .copied()
            .chain(inner_blocks)
            .filter(|&block| seen.insert(block))
            .collect();

        let results = ops.iter().flat_map(|&op| self.values(op, Side::Results));
        let values = results.chain(blocks.iter().flat_map(|&block| self.arguments(block)));
        if let Some(outside) = values
            .flat_map(|value| self.uses(value))
            .find(|it| !doomed.contains(&it.op.index))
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
            .map(|&block| u64::from(self.store.block(block).use_count))
            .sum();
        if ops
            .iter()
            .flat_map(|&op| self.successors(op))
            .filter(|block| seen.contains(block))
            .count() as u64
            != branches
        {
            return Err(Error::new(
                "an op still branches to a block that is to be erased",
            ));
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
        (store.ops[op].stamp, store.slots[op].stamp) = (0, 0);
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
