//! The tree of dominators, or of post-dominators, of one region.
//!
//! A tree is built by the Semi-NCA algorithm and laid out in preorder, so that a query compares two
//! numbers. The price is that it cannot be updated: a change to the branches needs a new one.

use std::collections::BinaryHeap;
use std::sync::OnceLock;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::flow_graph::FlowGraph;
use crate::ir::{Block, Ir, List, Region};

/// The dominators of one region's blocks, or their post-dominators.
///
/// It does not follow edits: make a new one after a change to blocks or branches. A block that is
/// not in the tree has no dominator, no children and an empty frontier.
#[derive(Debug)]
pub struct DominatorTree {
    /// In preorder, so each is followed by all that it dominates. The first is a root that stands
    /// for no block.
    nodes: Vec<Node>,
    positions: FxHashMap<Block, u32>,
    /// The edges of the graph as positions (from, to), sorted. So those that leave one subtree are
    /// adjacent.
    edges: Vec<(u32, u32)>,
    /// By position. Their total size may be quadratic, so they are made only when asked for.
    frontiers: OnceLock<Vec<List<Block>>>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    block: Option<Block>,
    parent: u32,
    /// The position after all that this node dominates.
    end: u32,
    depth: u32,
    /// Where the edges from this node start in `edges`.
    first_edge: u32,
    /// The least depth that an edge from its subtree leads to.
    shallowest_target: u32,
}

impl DominatorTree {
    /// The dominators of the blocks that the entry of `region` leads to.
    #[track_caller]
    pub fn new(ir: &Ir, region: Region) -> Self {
        Self::of(&FlowGraph::forward(ir, region))
    }

    /// The post-dominators of all blocks of `region`: the tree of the graph with its branches
    /// reversed. Read "post-dominates" for "dominates" in each method. A block's frontier is then
    /// what it is control dependent on.
    ///
    /// A block without successors is an exit. So is one that leads to no such block, so that code
    /// which an endless loop can keep from running does not post-dominate what comes before the
    /// loop.
    #[track_caller]
    pub fn post_dominators(ir: &Ir, region: Region) -> Self {
        Self::of(&FlowGraph::backward(ir, region))
    }

    /// What [`Self::blocks`] and [`Self::depth`] would give for `region`, for a walk that needs no
    /// more of the tree.
    #[doc(hidden)]
    #[track_caller]
    pub fn preorder(ir: &Ir, region: Region) -> List<(Block, usize)> {
        let entry = ir.entry_block(region);
        if entry == ir.last_block(region) {
            return entry.map(|only| (only, 0)).into_iter().collect();
        }
        let (nodes, _) = Self::lay_out(&FlowGraph::forward(ir, region));
        let with_depth = |node: Node| Some((node.block?, node.depth as usize - 1));
        Vec::from_iter(nodes.into_iter().filter_map(with_depth)).into()
    }

    /// The nodes without their edges, and the position of each node of `graph` among them.
    fn lay_out(graph: &FlowGraph) -> (Vec<Node>, Vec<u32>) {
        let parents = graph.immediate_dominators();
        let count = parents.len();
        let mut sizes = vec![1; count];
        for node in (1..count).rev() {
            sizes[parents[node]] += sizes[node];
        }

        // Of two blocks with the same dominator, the one that comes first in a search is placed
        // first.
        let mut nodes = vec![Node::default(); count];
        nodes[0].end = sizes[0];
        let mut position_of = vec![0; count];
        let mut next_child = vec![1; count];
        for node in 1..count {
            let position = next_child[parents[node]];
            next_child[parents[node]] += sizes[node];
            next_child[node] = position + 1;
            position_of[node] = position;
            let parent = position_of[parents[node]];
            nodes[position as usize] = Node {
                block: graph.blocks[node],
                parent,
                end: position + sizes[node],
                depth: nodes[parent as usize].depth + 1,
                first_edge: 0,
                shallowest_target: u32::MAX,
            };
        }
        (nodes, position_of)
    }

    fn of(graph: &FlowGraph) -> Self {
        let (mut nodes, position_of) = Self::lay_out(graph);
        let count = nodes.len();
        let mut positions = FxHashMap::with_capacity_and_hasher(count, FxBuildHasher);
        let numbered = nodes.iter().zip(0..);
        positions.extend(numbered.filter_map(|(node, position)| Some((node.block?, position))));

        let edges = graph.edges.iter();
        let mut edges =
            Vec::from_iter(edges.map(|&(to, from)| (position_of[from], position_of[to])));
        edges.sort_unstable_by_key(|&(from, to)| u64::from(from) << 32 | u64::from(to));
        for (index, &(from, to)) in edges.iter().enumerate().rev() {
            let depth = nodes[to as usize].depth;
            let node = &mut nodes[from as usize];
            node.first_edge = index as u32;
            node.shallowest_target = node.shallowest_target.min(depth);
        }
        for position in (1..count).rev() {
            let node = nodes[position];
            let above = &mut nodes[node.parent as usize].shallowest_target;
            *above = node.shallowest_target.min(*above);
        }
        Self {
            nodes,
            positions,
            edges,
            frontiers: OnceLock::new(),
        }
    }

    /// Whether `block` is in the tree. For dominators, that is whether it is reachable.
    pub fn contains(&self, block: Block) -> bool {
        self.positions.contains_key(&block)
    }

    /// The blocks in preorder: each is followed at once by all that it dominates.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block> + Clone {
        self.nodes.iter().filter_map(|node| node.block)
    }

    /// The parent of `block` in the tree. The entry has none.
    pub fn immediate_dominator(&self, block: Block) -> Option<Block> {
        let node = self.node(*self.positions.get(&block)?);
        self.node(node.parent).block
    }

    /// The blocks whose immediate dominator is `block`.
    pub fn children(&self, block: Block) -> List<Block> {
        let mut children = List::new();
        if let Some(&position) = self.positions.get(&block) {
            let mut child = position + 1;
            while child < self.node(position).end {
                children.extend(self.node(child).block);
                child = self.node(child).end;
            }
        }
        children
    }

    /// How many other blocks dominate `block`.
    pub fn depth(&self, block: Block) -> Option<usize> {
        Some(self.node(*self.positions.get(&block)?).depth as usize - 1)
    }

    /// Whether every path to `later` goes through `earlier`. A block dominates itself, and any that
    /// is not in the tree.
    pub fn dominates(&self, earlier: Block, later: Block) -> bool {
        self.positions.get(&later).is_none_or(|&later| {
            self.positions
                .get(&earlier)
                .is_some_and(|&earlier| self.is_ancestor(earlier, later))
        })
    }

    /// The deepest block that dominates both, if both are in the tree.
    pub fn nearest_common_dominator(&self, a: Block, b: Block) -> Option<Block> {
        let mut ancestor = *self.positions.get(&a)?;
        let b = *self.positions.get(&b)?;
        while !self.is_ancestor(ancestor, b) {
            ancestor = self.node(ancestor).parent;
        }
        self.node(ancestor).block
    }

    /// The dominance frontier of `block`: the blocks that it does not strictly dominate, though it
    /// dominates one of their predecessors. They are in the order of [`Self::blocks`].
    pub fn frontier(&self, block: Block) -> &[Block] {
        let frontiers = self.frontiers.get_or_init(|| self.all_frontiers());
        match self.positions.get(&block) {
            Some(&position) => &frontiers[position as usize],
            None => &[],
        }
    }

    /// The iterated dominance frontier: where a variable that is assigned in `blocks` needs a block
    /// argument. They are in the order of [`Self::blocks`].
    ///
    /// This builds no frontier, and looks at each branch at most once (Sreedhar and Gao, 1995).
    pub fn iterated_frontier(&self, blocks: impl IntoIterator<Item = Block>) -> Vec<Block> {
        let starts = blocks.into_iter().filter_map(|it| self.positions.get(&it));
        let mut deepest_first = BinaryHeap::from_iter(starts.map(|&it| (self.node(it).depth, it)));
        let mut searched = FxHashSet::with_capacity_and_hasher(24, FxBuildHasher);
        let mut found = FxHashSet::with_capacity_and_hasher(12, FxBuildHasher);
        while let Some((depth, root)) = deepest_first.pop() {
            let mut position = root;
            while position < self.node(root).end {
                // A subtree that was searched from a deeper root has nothing more to give.
                if self.node(position).shallowest_target > depth || !searched.insert(position) {
                    position = self.node(position).end;
                    continue;
                }
                for target in self.targets(position) {
                    let target_depth = self.node(target).depth;
                    if target_depth <= depth && found.insert(target) {
                        deepest_first.push((target_depth, target));
                    }
                }
                position += 1;
            }
        }
        let mut found = Vec::from_iter(found);
        found.sort_unstable();
        Vec::from_iter(found.into_iter().filter_map(|it| self.node(it).block))
    }

    /// Climbs from the source of each edge to the dominator of its target (Cooper, Harvey and
    /// Kennedy, 2001).
    fn all_frontiers(&self) -> Vec<List<Block>> {
        let mut frontiers = vec![List::new(); self.nodes.len()];
        let mut edges = self.edges.clone();
        edges.sort_by_key(|&(_, to)| to);
        for (mut position, to) in edges {
            let Node { block, parent, .. } = *self.node(to);
            while position != parent && frontiers[position as usize].last() != block.as_ref() {
                frontiers[position as usize].extend(block);
                position = self.node(position).parent;
            }
        }
        frontiers
    }

    fn targets(&self, position: u32) -> impl Iterator<Item = u32> {
        self.edges[self.node(position).first_edge as usize..]
            .iter()
            .map_while(move |&(from, to)| (from == position).then_some(to))
    }

    fn is_ancestor(&self, ancestor: u32, position: u32) -> bool {
        (ancestor..self.node(ancestor).end).contains(&position)
    }

    fn node(&self, position: u32) -> &Node {
        &self.nodes[position as usize]
    }
}
