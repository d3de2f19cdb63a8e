//! The control-flow graph of a region, numbered for finding dominators.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::ir::{Block, Ir, List, Region};

/// The blocks that some starting blocks lead to, numbered in the order of a depth-first search.
pub(super) struct FlowGraph {
    /// Node 0 is no block. It has an edge to each starting block, so that there is one root however
    /// many those are.
    pub(super) blocks: Vec<Option<Block>>,
    /// The node from which the search reached each.
    parents: Vec<usize>,
    /// As (to, from), sorted by `to`.
    pub(super) edges: Vec<(usize, usize)>,
}

impl FlowGraph {
    /// The graph of branches, from the entry of `region`.
    #[track_caller]
    pub(super) fn forward(ir: &Ir, region: Region) -> Self {
        let size = ir.blocks(region).count();
        Self::search(ir.entry_block(region).as_slice(), size, |block| {
            successors_within(ir, block, region)
        })
    }

    /// The graph of reversed branches, from the exits of `region` and the blocks that lead to none.
    #[track_caller]
    pub(super) fn backward(ir: &Ir, region: Region) -> Self {
        let is_exit = |&block: &Block| successors_within(ir, block, region).is_empty();
        let mut starts = Vec::from_iter(ir.blocks(region).filter(is_exit));
        let size = ir.blocks(region).count();
        let graph = Self::search(&starts, size, |block| ir.predecessors(block));
        let leads_to_exit = FxHashSet::from_iter(graph.blocks.iter().flatten());
        let exit_count = starts.len();
        starts.extend(ir.blocks(region).filter(|it| !leads_to_exit.contains(it)));
        if starts.len() == exit_count {
            return graph;
        }
        Self::search(&starts, size, |block| ir.predecessors(block))
    }

    /// `size` is the number of blocks that it may meet.
    fn search(starts: &[Block], size: usize, targets: impl Fn(Block) -> List<Block>) -> Self {
        let mut graph = Self {
            blocks: Vec::with_capacity(size + 1),
            parents: Vec::with_capacity(size + 1),
            edges: Vec::with_capacity(2 * size),
        };
        graph.blocks.push(None);
        graph.parents.push(0);
        let mut numbers = FxHashMap::with_capacity_and_hasher(size, FxBuildHasher);
        let mut pending = Vec::from_iter(starts.iter().rev().map(|&block| (block, 0)));
        while let Some((block, from)) = pending.pop() {
            let node = *numbers.entry(block).or_insert(graph.blocks.len());
            graph.edges.push((node, from));
            if node == graph.blocks.len() {
                graph.blocks.push(Some(block));
                graph.parents.push(from);
                pending.extend(targets(block).iter().rev().map(|&to| (to, node)));
            }
        }
        graph.edges.sort_unstable_by_key(|&(to, _)| to);
        graph
    }

    /// Finds semidominators with path compression, then each dominator as the nearest ancestor no
    /// deeper than that.
    pub(super) fn immediate_dominators(&self) -> Vec<usize> {
        let count = self.blocks.len();
        let mut semi = Vec::from_iter(0..count);
        let mut best = Vec::from_iter(0..count);
        let mut ancestors = self.parents.clone();
        let mut path = Vec::new();
        for &(node, from) in self.edges.iter().rev() {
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

/// Invalid IR may branch out of its region.
fn successors_within(ir: &Ir, block: Block, region: Region) -> List<Block> {
    let mut successors = ir.block_successors(block);
    successors
        .0
        .retain(|target| ir.store.blocks[target.index].region == region.index);
    successors
}
