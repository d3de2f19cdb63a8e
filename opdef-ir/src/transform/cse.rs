//! Common subexpression elimination, by declared effects: value numbering along the dominator tree.

use rustc_hash::{FxHashMap, FxHashSet};

use super::transaction::{Transaction, run_checked};
use crate::analysis::{
    DominatorTree, EffectSummaries, EffectSummary, EquivalenceHasher, Resources,
};
use crate::ir::{Block, Ir, List, Op, Region};
use crate::values::Location;

impl Ir {
    /// Inside `root`, merges each op into an equivalent one that dominates it, and erases the ops
    /// that are dead when met.
    ///
    /// Ops without effects are merged. Ops that only read are merged within a block, if nothing
    /// between them may write to a resource that they read.
    ///
    /// No edit is kept that would give a new error or warning: on `root`, on an op inside or around
    /// it, or on one whose results it uses. So an op stays if a rule of another op needs it.
    #[track_caller]
    pub fn eliminate_common_subexpressions(&mut self, root: impl Into<Op>) {
        let root = root.into();
        run_checked(self, root, |transaction| {
            let mut pass = Cse {
                transaction,
                available: ScopedTable::default(),
                summaries: EffectSummaries::default(),
                hasher: EquivalenceHasher::default(),
                unused: Vec::new(),
            };
            pass.visit_regions(root);
            for op in pass.unused {
                transaction.erase(op);
            }
        });
    }
}

struct Cse<'t, 'a> {
    transaction: &'t mut Transaction<'a>,
    available: ScopedTable,
    summaries: EffectSummaries,
    hasher: EquivalenceHasher,
    /// Erased at the end, so that an op which only they use is not dead yet when it is met.
    unused: Vec<Op>,
}

/// The ops that dominate the current one.
#[derive(Default)]
struct ScopedTable {
    /// By hash, latest last, each with the number of possible writes before it in its block.
    ops: FxHashMap<u64, List<(Op, usize)>>,
    /// The hashes in order of insertion, for leaving a scope.
    log: Vec<u64>,
}

/// What is known of the block that is being visited.
struct BlockState {
    /// How many of its ops so far may write.
    writes: usize,
    /// Each set of resources that one of those writes, with the value of `writes` after the last.
    latest_writes: List<(Resources, usize)>,
    /// In a graph region, its ops that are in the table. Their operands must not change, since
    /// those are in their hashes.
    hashed: Option<FxHashSet<Op>>,
}

impl BlockState {
    fn note_write(&mut self, written: Resources) {
        if written.is_empty() {
            return;
        }
        self.writes += 1;
        self.latest_writes.0.retain(|(other, _)| *other != written);
        self.latest_writes.push((written, self.writes));
    }

    /// Whether any of `read` may have been written after the first `writes` writes.
    fn is_written_since(&self, read: Resources, writes: usize) -> bool {
        let mut latest = self.latest_writes.iter();
        latest.any(|&(written, count)| count > writes && written.intersects(read))
    }
}

impl Cse<'_, '_> {
    fn visit_regions(&mut self, op: Op) {
        let ir = self.transaction.ir();
        let may_be_isolated = ir.is_isolated(op) || ir.op_kind(op).is_none();
        let outer = may_be_isolated.then(|| std::mem::take(&mut self.available));
        for region in ir.regions(op) {
            crate::stack::recurse(|| self.visit_region(region));
        }
        if let Some(outer) = outer {
            self.available = outer;
        }
    }

    fn visit_region(&mut self, region: Region) {
        let ir = self.transaction.ir();
        if ir.entry_block(region).is_none() {
            return;
        }
        let tree = DominatorTree::new(ir, region);
        let is_graph = ir.is_graph(region);
        // Each block that dominates the current one, and the length of the log before it.
        let mut scopes: Vec<(Block, usize)> = Vec::new();
        let outermost = self.available.log.len();
        for block in tree.blocks() {
            let parent = tree.immediate_dominator(block);
            while let Some((_, length)) = scopes.pop_if(|(open, _)| Some(*open) != parent) {
                self.available.truncate(length);
            }
            scopes.push((block, self.available.log.len()));
            self.visit_block(block, is_graph);
        }
        self.available.truncate(outermost);
    }

    fn visit_block(&mut self, block: Block, is_graph: bool) {
        let mut state = BlockState {
            writes: 0,
            latest_writes: List::new(),
            hashed: is_graph.then(FxHashSet::default),
        };
        for op in Vec::from_iter(self.transaction.ir().ops(block)) {
            if self.transaction.ir().region_count(op) > 0 {
                self.visit_regions(op);
            }
            let ir = self.transaction.ir();
            let effects = self.summaries.of(ir, op);
            if !self.transaction.is_pinned(op) {
                if effects.is_dead(ir, op) {
                    self.unused.push(op);
                } else if is_mergeable(ir, op, effects) {
                    self.merge_or_insert(op, effects, &mut state);
                }
            }
            state.note_write(effects.writes);
        }
    }

    fn merge_or_insert(&mut self, op: Op, effects: EffectSummary, state: &mut BlockState) {
        let ir = self.transaction.ir();
        let hash = self.hasher.hash(ir, op);
        let candidates = self.available.ops.entry(hash).or_default();
        let latest = candidates
            .iter()
            .rfind(|&&(other, _)| ir.are_equivalent(other, op));
        let usable = latest.filter(|&&(other, writes)| {
            effects.is_pure
                || !state.is_written_since(effects.reads, writes)
                    && ir.parent_block(other) == ir.parent_block(op)
        });
        if let Some(&(existing, _)) = usable {
            return self.merge(op, existing, state);
        }
        candidates.push((op, state.writes));
        self.available.log.push(hash);
        if let Some(hashed) = &mut state.hashed {
            hashed.insert(op);
        }
    }

    fn merge(&mut self, op: Op, existing: Op, state: &BlockState) {
        let ir = self.transaction.ir();
        let may_change = |user| {
            state
                .hashed
                .as_ref()
                .is_none_or(|hashed| !hashed.contains(&user))
        };
        for (old, new) in ir.results(op).into_iter().zip(ir.results(existing)) {
            self.transaction.replace_uses(old, new, may_change);
        }
        let ir = self.transaction.ir();
        if !ir.results(op).iter().any(|&result| ir.is_used(result)) {
            self.unused.push(op);
        }
        if ir.location(existing) == Location::UNKNOWN {
            let location = ir.location(op);
            self.transaction.set_location(existing, location);
        }
    }
}

fn is_mergeable(ir: &Ir, op: Op, effects: EffectSummary) -> bool {
    let has_at_most_one_block = |&region: &Region| ir.entry_block(region) == ir.last_block(region);
    effects.only_reads && !ir.is_terminator(op) && ir.regions(op).iter().all(has_at_most_one_block)
}

impl ScopedTable {
    /// Removes all but the first `length` ops that were inserted.
    fn truncate(&mut self, length: usize) {
        for hash in self.log.drain(length..) {
            self.ops.entry(hash).or_default().0.pop();
        }
    }
}
