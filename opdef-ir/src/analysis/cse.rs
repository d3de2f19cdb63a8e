//! Common subexpression elimination, by declared effects alone.

use rustc_hash::{FxHashMap, FxHashSet};

use super::DominatorTree;
use super::effects::{Summaries, Summary};
use crate::{Block, Ir, List, Location, Op, Region};

impl Ir {
    /// Inside `root`, merges each op into an equivalent one that dominates it, and erases the ops that are dead when met.
    ///
    /// Ops without effects are merged. Ops that only read are merged within a block, if nothing between them may write.
    #[track_caller]
    pub fn eliminate_common_subexpressions(&mut self, root: impl Into<Op>) {
        let mut pass = Pass {
            ir: self,
            known: Known::default(),
            summaries: Summaries::default(),
            doomed: Vec::new(),
        };
        pass.regions_of(root.into());
        for op in pass.doomed {
            if self.contains(op) {
                self.erase(op).expect("a merged or dead op has no uses");
            }
        }
    }
}

struct Pass<'a> {
    ir: &'a mut Ir,
    known: Known,
    summaries: Summaries,
    /// Erased at the end, so that an op which only they use is not dead yet when it is met.
    doomed: Vec<Op>,
}

/// The ops that dominate the current one.
#[derive(Default)]
struct Known {
    /// By hash, latest last, each with the number of possible writes before it in its block.
    ops: FxHashMap<u64, List<(Op, usize)>>,
    /// The hashes in order of arrival, for leaving a scope.
    log: Vec<u64>,
}

impl Pass<'_> {
    fn regions_of(&mut self, op: Op) {
        let may_be_isolated = self.ir.is_isolated(op) || self.ir.op_kind(op).is_none();
        let outer = may_be_isolated.then(|| std::mem::take(&mut self.known));
        for region in self.ir.regions(op) {
            crate::stack::recurse(|| self.region(region));
        }
        if let Some(outer) = outer {
            self.known = outer;
        }
    }

    fn region(&mut self, region: Region) {
        if self.ir.entry_block(region).is_none() {
            return;
        }
        let tree = DominatorTree::new(&self.ir.store, region.index);
        let is_graph = self.ir.is_graph(region);
        // For each block that dominates the current one: where its part of the tree ends, and the log before it.
        let mut scopes: Vec<(usize, usize)> = Vec::new();
        let outermost = self.known.log.len();
        for (position, &index) in tree.blocks.iter().enumerate() {
            while let Some((_, mark)) = scopes.pop_if(|(end, _)| *end <= position) {
                self.known.rewind(mark);
            }
            scopes.push((tree.end_of(index), self.known.log.len()));
            if let Some(block) = self.ir.store.block_at(index) {
                self.block(block, is_graph);
            }
        }
        self.known.rewind(outermost);
    }

    fn block(&mut self, block: Block, is_graph: bool) {
        let mut writes = 0;
        let mut kept = FxHashSet::default();
        for op in Vec::from_iter(self.ir.ops(block)) {
            if self.ir.region_count(op) > 0 {
                self.regions_of(op);
            }
            let effects = self.summaries.of(self.ir, op);
            if effects.is_dead(self.ir, op) {
                self.doomed.push(op);
            } else if !self.ir.is_terminator(op)
                && self.visit(op, effects, writes, is_graph.then_some(&kept))
                && is_graph
            {
                kept.insert(op);
            }
            writes += usize::from(!effects.never_writes);
        }
    }

    /// Merges `op` or remembers it, and says whether it was remembered. In a graph, ops already `kept` must not change.
    fn visit(
        &mut self,
        op: Op,
        effects: Summary,
        writes: usize,
        kept: Option<&FxHashSet<Op>>,
    ) -> bool {
        let ir = &mut *self.ir;

        let is_simple = ir
            .regions(op)
            .iter()
            .all(|&region| ir.entry_block(region) == ir.last_block(region));
        if !is_simple || !effects.only_reads {
            return false;
        }
        let hash = ir.equivalence_hash(op);
        let candidates = self.known.ops.entry(hash).or_default();
        let latest = candidates
            .iter()
            .rev()
            .find(|&&(other, _)| ir.are_equivalent(other, op));
        let usable = latest.filter(|&&(other, then)| {
            effects.is_pure || then == writes && ir.parent_block(other) == ir.parent_block(op)
        });
        let Some(&(existing, _)) = usable else {
            candidates.push((op, writes));
            self.known.log.push(hash);
            return true;
        };
        for (old, new) in ir.results(op).into_iter().zip(ir.results(existing)) {
            ir.replace_uses_if(old, new, |_, it| {
                kept.is_none_or(|kept| !kept.contains(&it.op))
            });
        }
        if !ir.results(op).iter().any(|&result| ir.is_used(result)) {
            self.doomed.push(op);
        }
        if ir.location(existing) == Location::UNKNOWN {
            ir.set_location(existing, ir.location(op));
        }
        false
    }
}

impl Known {
    fn rewind(&mut self, mark: usize) {
        for hash in self.log.drain(mark..) {
            self.ops.entry(hash).or_default().0.pop();
        }
    }
}
