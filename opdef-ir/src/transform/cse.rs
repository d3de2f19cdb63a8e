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
    /// In order of insertion.
    entries: Vec<Entry>,
    /// By hash, the position of the latest entry.
    latest: FxHashMap<u64, u32>,
    /// The entries before this are outside an isolated op around the current one.
    first_visible: usize,
}

struct Entry {
    op: Op,
    /// The number of possible writes before it in its block.
    writes: usize,
    hash: u64,
    /// The position of the entry before it that has the same hash.
    shadowed: Option<u32>,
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
        let outer = self.available.first_visible;
        if may_be_isolated {
            self.available.first_visible = self.available.entries.len();
        }
        for region in ir.regions(op) {
            crate::stack::recurse(|| self.visit_region(region));
        }
        self.available.first_visible = outer;
    }

    fn visit_region(&mut self, region: Region) {
        let ir = self.transaction.ir();
        let is_graph = ir.is_graph(region);
        // By depth in the dominator tree, how many entries a block there may use.
        let mut lengths = List::from([self.available.entries.len()]);
        for (block, depth) in DominatorTree::preorder(ir, region) {
            self.available.truncate(lengths[depth]);
            self.visit_block(block, is_graph);
            lengths.0.truncate(depth + 1);
            lengths.push(self.available.entries.len());
        }
        self.available.truncate(lengths[0]);
    }

    fn visit_block(&mut self, block: Block, is_graph: bool) {
        let mut state = BlockState {
            writes: 0,
            latest_writes: List::new(),
            hashed: is_graph.then(FxHashSet::default),
        };
        // Nothing is erased or moved before the end of the pass.
        let mut next = self.transaction.ir().first_op(block);
        while let Some(op) = next {
            next = self.transaction.ir().next_op(op);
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
        let latest = self
            .available
            .candidates(hash)
            .find(|other| ir.are_equivalent(other.op, op));
        let usable = latest.filter(|other| {
            effects.is_pure
                || !state.is_written_since(effects.reads, other.writes)
                    && ir.parent_block(other.op) == ir.parent_block(op)
        });
        if let Some(existing) = usable {
            return self.merge(op, existing.op, state);
        }
        self.available.insert(op, hash, state.writes);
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
    effects.only_reads
        && !ir.is_terminator(op)
        && (ir.region_count(op) == 0 || ir.regions(op).iter().all(has_at_most_one_block))
}

impl ScopedTable {
    /// The visible entries with this hash, latest first.
    fn candidates(&self, hash: u64) -> impl Iterator<Item = &Entry> {
        let entry_at = |position: u32| {
            let position = position as usize;
            (position >= self.first_visible).then(|| &self.entries[position])
        };
        let latest = self.latest.get(&hash).copied().and_then(entry_at);
        std::iter::successors(latest, move |entry| entry_at(entry.shadowed?))
    }

    fn insert(&mut self, op: Op, hash: u64, writes: usize) {
        let shadowed = self.latest.insert(hash, self.entries.len() as u32);
        self.entries.push(Entry {
            op,
            writes,
            hash,
            shadowed,
        });
    }

    /// Removes all but the first `length` ops that were inserted.
    fn truncate(&mut self, length: usize) {
        for entry in self.entries.drain(length..).rev() {
            match entry.shadowed {
                Some(earlier) => self.latest.insert(entry.hash, earlier),
                None => self.latest.remove(&entry.hash),
            };
        }
    }
}
