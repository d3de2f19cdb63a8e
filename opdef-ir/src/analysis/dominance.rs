//! Dominance of blocks and values.
//!
//! A tree is built by the Semi-NCA algorithm and laid out in preorder, so that a query compares two numbers. The price
//! is that it cannot be updated: a change to the branches needs a new one.

use rustc_hash::FxHashMap;

use crate::ir::{Block, Ir, NONE, Op, Owner, Storage, Value};

/// Answers questions of dominance, and remembers the dominator tree of each region that it has seen.
///
/// Make a new one after a change to blocks or branches. Ops may be added, moved and erased meanwhile.
#[derive(Debug, Default)]
pub struct Dominance {
    trees: FxHashMap<u32, DominatorTree>,
}

/// The dominators of one region's reachable blocks.
#[derive(Debug)]
pub(crate) struct DominatorTree {
    /// The blocks, each before those that it dominates, which follow it without a gap.
    pub(crate) blocks: Vec<u32>,
    /// By block: its position in `blocks`, and the position after all that it dominates.
    spans: FxHashMap<u32, (u32, u32)>,
}

impl Dominance {
    /// One that has seen no region.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a path leads to `block` from the entry of its region.
    #[track_caller]
    pub fn is_reachable(&mut self, ir: &Ir, block: Block) -> bool {
        let data = ir.store.block(block);
        data.previous == NONE || self.tree(ir, data.region).spans.contains_key(&block.index)
    }

    /// Whether every path to `later`, which may be in a nested region, goes through `earlier`. A block dominates itself.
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
        let spans = &self.tree(ir, ir.store.blocks[earlier].region).spans;
        spans.get(&later).is_none_or(|(position, _)| {
            spans
                .get(&earlier)
                .is_some_and(|&(from, to)| (from..to).contains(position))
        })
    }

    fn tree(&mut self, ir: &Ir, region: u32) -> &DominatorTree {
        self.trees
            .entry(region)
            .or_insert_with(|| DominatorTree::new(&ir.store, region))
    }
}

impl DominatorTree {
    /// `region` must have a block.
    pub(crate) fn new(store: &Storage, region: u32) -> Self {
        debug_assert_ne!(store.regions[region].first, NONE);
        let graph = Graph::new(store, region);
        let parents = graph.immediate_dominators();
        let mut sizes = vec![1; parents.len()];
        for node in (1..parents.len()).rev() {
            sizes[parents[node]] += sizes[node];
        }
        // Of two blocks with the same dominator, the one that comes first in a search is placed first.
        let mut free = vec![0u32; parents.len()];
        let mut blocks = vec![NONE; parents.len()];
        let mut spans = FxHashMap::default();
        for (node, &block) in graph.blocks.iter().enumerate() {
            let position = if node == 0 { 0 } else { free[parents[node]] };
            free[parents[node]] += sizes[node];
            free[node] = position + 1;
            blocks[position as usize] = block;
            spans.insert(block, (position, position + sizes[node]));
        }
        Self { blocks, spans }
    }

    /// The position in `blocks` after all that `block` dominates.
    pub(crate) fn end_of(&self, block: u32) -> usize {
        self.spans[&block].1 as usize
    }
}

/// The reachable blocks of a region, numbered in the order of a depth-first search.
struct Graph {
    blocks: Vec<u32>,
    /// The node from which the search reached each.
    parents: Vec<usize>,
    /// As (to, from), sorted.
    edges: Vec<(usize, usize)>,
}

impl Graph {
    fn new(store: &Storage, region: u32) -> Self {
        let mut graph = Self {
            blocks: Vec::new(),
            parents: Vec::new(),
            edges: Vec::new(),
        };
        let mut numbers = FxHashMap::default();
        let mut pending = vec![(store.regions[region].first, 0)];
        while let Some((block, from)) = pending.pop() {
            let node = *numbers.entry(block).or_insert(graph.blocks.len());
            graph.edges.push((node, from));
            if node == graph.blocks.len() {
                graph.blocks.push(block);
                graph.parents.push(from);
                let successors = store
                    .successor_indices(&store.ops[store.blocks[block].last])
                    .iter()
                    .rev();
                pending.extend(
                    successors
                        .map(|&to| (to as u32, node))
                        .filter(|&(to, _)| store.blocks[to].region == region),
                );
            }
        }
        graph.edges.sort_unstable();
        graph
    }

    /// Finds semidominators with path compression, then each dominator as the nearest ancestor no deeper than that.
    fn immediate_dominators(&self) -> Vec<usize> {
        let count = self.blocks.len();
        let mut semi = Vec::from_iter(0..count);
        let mut best = Vec::from_iter(0..count);
        let mut ancestors = self.parents.clone();
        let mut path = Vec::new();
        for &(node, from) in self.edges.iter().rev().filter(|&&(node, _)| node > 0) {
            // Only nodes after `node` are finished, so a path is followed through those alone.
            let mut top = from;
            while top > node && ancestors[top] > node {
                path.push(top);
                top = ancestors[top];
            }
            while let Some(below) = path.pop() {
                best[below] = best[below].min(best[top]);
                ancestors[below] = ancestors[top];
                top = below;
            }
            semi[node] = semi[node].min(if from > node { best[from] } else { from });
            best[node] = semi[node];
        }
        let mut dominators = self.parents.clone();
        for node in 1..count {
            while dominators[node] > semi[node] {
                dominators[node] = dominators[dominators[node]];
            }
        }
        dominators
    }
}
