//! Erasing unreachable blocks as soon as they arise.
//!
//! No rule may see one: there an op can come to use its own result, and a rule that looks through
//! operands would never stop. Searching the region after each change to a branch would take
//! quadratic time. So blocks are ranked in reverse post-order, where each but the entry has a
//! predecessor of lower rank, and only a block that loses its last such predecessor is looked at.

use opdef_ir::__passes::{DenseMap, OpSet};
use opdef_ir::{Block, Ir, Op, Region};
use rustc_hash::FxHashSet;

#[derive(Default)]
pub(super) struct Reachability {
    /// A block that a rule made has none until its region is searched again.
    ranks: DenseMap<Block, u32>,
}

impl Reachability {
    /// Searches the regions of `ops`, which are in the order of a walk. Returns whether anything
    /// was erased.
    pub(super) fn erase_all(&mut self, ir: &mut Ir, ops: &[Op], frozen: &mut OpSet) -> bool {
        let owners = ops.iter().copied().filter(|&op| ir.region_count(op) > 0);
        let regions = owners.flat_map(|op| ir.regions(op));
        let regions = regions.filter(|&region| ir.entry_block(region) != ir.last_block(region));
        let mut changed = false;
        // Inner regions come first, since erasing a block erases those inside it.
        for region in Vec::from_iter(regions).into_iter().rev() {
            changed |= self.search(ir, region, frozen);
        }
        changed
    }

    /// Erases what has become unreachable because `targets` may have lost a branch. Returns whether
    /// there was any.
    pub(super) fn erase_orphans(
        &mut self,
        ir: &mut Ir,
        targets: &[Block],
        frozen: &mut OpSet,
    ) -> bool {
        let mut pending =
            Vec::from_iter(targets.iter().copied().filter(|&it| ir.contains_block(it)));
        let mut orphans = Vec::new();
        let mut seen = FxHashSet::default();
        while let Some(block) = pending.pop() {
            if !seen.contains(&block) && !self.is_supported(ir, block, &seen) {
                seen.insert(block);
                orphans.push(block);
                pending.extend(ir.block_successors(block));
            }
        }
        let Some(&first) = orphans.first() else {
            return false;
        };
        let region = ir.block_region(first);
        // Erasing is refused if another block still leads to one: a loop has two entries, or the
        // ranks are out of date.
        !holds_frozen_op(ir, &orphans, frozen) && ir.erase_blocks(&orphans).is_ok()
            || self.search(ir, region, frozen)
    }

    /// Whether `block` is an entry, or has a predecessor of lower rank that is not among `orphans`.
    fn is_supported(&self, ir: &Ir, block: Block, orphans: &FxHashSet<Block>) -> bool {
        let is_earlier = |source: Block| match (self.ranks.get(source), self.ranks.get(block)) {
            (Some(from), Some(to)) => from < to,
            _ => source != block,
        };
        let mut sources = ir.branches_to(block).filter_map(|op| ir.parent_block(op));
        ir.entry_block(ir.block_region(block)) == Some(block)
            || sources.any(|source| !orphans.contains(&source) && is_earlier(source))
    }

    /// Ranks the blocks of `region` and erases the unreachable ones. If they must stay, their ops
    /// are frozen.
    fn search(&mut self, ir: &mut Ir, region: Region, frozen: &mut OpSet) -> bool {
        self.rank(ir, region);
        let is_unreachable = |&block: &Block| self.ranks.get(block).is_none();
        let unreachable = Vec::from_iter(ir.blocks(region).filter(is_unreachable));
        if unreachable.is_empty() {
            return false;
        }
        if !holds_frozen_op(ir, &unreachable, frozen) && ir.erase_blocks(&unreachable).is_ok() {
            return true;
        }
        let ops = unreachable.iter().flat_map(|&block| ir.ops(block));
        frozen.extend(ops.flat_map(|op| ir.walk(op)));
        false
    }

    /// A depth-first search, in which each block that is left gets a lower rank than those before.
    fn rank(&mut self, ir: &Ir, region: Region) {
        for block in ir.blocks(region) {
            self.ranks.remove(block);
        }
        let mut next_rank = u32::MAX;
        let mut steps = Vec::from_iter(ir.entry_block(region).map(Step::Enter));
        while let Some(step) = steps.pop() {
            match step {
                Step::Enter(block) if self.ranks.get(block).is_some() => {}
                Step::Enter(block) => {
                    // Any rank marks it as met, until it is left and gets its own.
                    self.ranks.insert(block, 0);
                    steps.push(Step::Leave(block));
                    let successors = ir.block_successors(block);
                    steps.extend(successors.iter().rev().copied().map(Step::Enter));
                }
                Step::Leave(block) => {
                    self.ranks.insert(block, next_rank);
                    next_rank -= 1;
                }
            }
        }
    }
}

enum Step {
    Enter(Block),
    Leave(Block),
}

fn holds_frozen_op(ir: &Ir, blocks: &[Block], frozen: &OpSet) -> bool {
    let mut ops = blocks.iter().flat_map(|&block| ir.ops(block));
    ops.any(|op| frozen.contains(op))
}
