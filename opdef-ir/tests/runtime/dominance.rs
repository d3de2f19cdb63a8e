use opdef_ir::{At, Block, Dominance, DominatorTree, Ir, Region};
use proptest::prelude::*;

use super::{add, add_holder, branch, open_context, seeded};

/// The nodes that node 0 leads to without going through `removed`.
fn reachable(edges: &[Vec<usize>], removed: Option<usize>) -> Vec<bool> {
    let mut seen = vec![false; edges.len()];
    let mut pending = vec![0];
    while let Some(node) = pending.pop() {
        if Some(node) != removed && !std::mem::replace(&mut seen[node], true) {
            pending.extend(&edges[node]);
        }
    }
    seen
}

/// The successors of each node. None leads back to the entry.
fn graphs() -> impl Strategy<Value = Vec<Vec<usize>>> {
    let successors = prop::collection::vec(0..1000usize, 0..4);
    prop::collection::vec(successors, 2..24).prop_map(|mut edges| {
        let count = edges.len();
        for target in edges.iter_mut().flatten() {
            *target = 1 + *target % (count - 1);
        }
        edges
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_block_dominates_what_cannot_be_reached_without_it(edges in graphs()) {
        check_dominance(&edges);
    }

    #[test]
    fn a_block_post_dominates_what_cannot_leave_without_it(edges in graphs()) {
        check_post_dominance(&edges);
    }
}

fn build(ir: &mut Ir, edges: &[Vec<usize>]) -> (Region, Vec<Block>) {
    let holder = add(ir, At::End(ir.body()), &[], 1);
    let blocks = Vec::from_iter(
        edges
            .iter()
            .map(|_| ir.add_block(ir.region(holder, 0), &[])),
    );
    for (&block, targets) in blocks.iter().zip(edges) {
        branch(
            ir,
            block,
            &Vec::from_iter(targets.iter().map(|&target| blocks[target])),
        );
    }
    (ir.region(holder, 0), blocks)
}

/// Holds every query of `tree` to its definition in terms of `dominates`. `sources` gives the edges
/// into a block.
fn check_tree(tree: &DominatorTree, sources: impl Fn(Block) -> Vec<Block>) {
    let blocks = Vec::from_iter(tree.blocks());
    let all = |accept: &dyn Fn(Block) -> bool| {
        Vec::from_iter(blocks.iter().copied().filter(|&block| accept(block)))
    };
    for &block in &blocks {
        let above = all(&|other| other != block && tree.dominates(other, block));
        assert_eq!(tree.immediate_dominator(block), above.last().copied());
        assert_eq!(tree.depth(block), Some(above.len()));
        assert_eq!(
            tree.children(block),
            all(&|child| tree.immediate_dominator(child) == Some(block))
        );
        let common =
            all(&|it| tree.dominates(it, block) && tree.dominates(it, blocks[blocks.len() / 2]));
        assert_eq!(
            tree.nearest_common_dominator(block, blocks[blocks.len() / 2]),
            common.last().copied()
        );
        let frontier = all(&|target| {
            let mut sources = sources(target).into_iter();
            (target == block || !tree.dominates(block, target))
                && sources.any(|source| tree.contains(source) && tree.dominates(block, source))
        });
        assert_eq!(tree.frontier(block), frontier);
    }
    for starts in blocks.chunks(3) {
        let mut pending = starts.to_vec();
        let mut closure = Vec::new();
        while let Some(block) = pending.pop() {
            for &next in tree.frontier(block) {
                if !closure.contains(&next) {
                    closure.push(next);
                    pending.push(next);
                }
            }
        }
        assert_eq!(
            tree.iterated_frontier(starts.iter().copied()),
            all(&|block| closure.contains(&block))
        );
    }
}

fn check_post_dominance(edges: &[Vec<usize>]) {
    let ir = &mut Ir::new(&open_context());
    let (region, blocks) = build(ir, edges);
    // The reversed graph, in which node 0 leads to the exits and block `n` is node `n + 1`.
    let mut reversed = vec![Vec::new(); edges.len() + 1];
    for (from, targets) in edges.iter().enumerate() {
        targets
            .iter()
            .for_each(|to| reversed[to + 1].push(from + 1));
        if targets.is_empty() {
            reversed[0].push(from + 1);
        }
    }
    let leads_to_exit = reachable(&reversed, None);
    reversed[0].extend((1..=edges.len()).filter(|&node| !leads_to_exit[node]));

    let mut dominance = Dominance::new();
    for (node, &later) in blocks.iter().enumerate() {
        let escapes = blocks
            .iter()
            .map(|&it| !dominance.block_post_dominates(ir, later, it));
        assert_eq!(
            Vec::from_iter(escapes),
            reachable(&reversed, Some(node + 1))[1..]
        );
    }
    check_tree(dominance.post_tree(ir, region), |block| {
        ir.block_successors(block).into()
    });
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let count = 50_000;
    let mut edges = Vec::from_iter((1..count).map(|next| vec![next]));
    edges.push(vec![1]);
    let ir = &mut Ir::new(&open_context());
    let (region, blocks) = build(ir, &edges);
    let tree = DominatorTree::new(ir, region);
    assert_eq!(tree.depth(blocks[count - 1]), Some(count - 1));
    assert_eq!(tree.iterated_frontier(blocks.clone()), [blocks[1]]);
    assert_eq!(
        DominatorTree::post_dominators(ir, region).blocks().count(),
        count
    );
}

fn check_dominance(edges: &[Vec<usize>]) {
    let ir = &mut Ir::new(&open_context());
    let (region, blocks) = build(ir, edges);
    check_tree(&DominatorTree::new(ir, region), |block| {
        ir.predecessors(block).into()
    });
    let mut dominance = Dominance::new();
    let reached = Vec::from_iter(
        blocks
            .iter()
            .map(|&block| dominance.is_reachable(ir, block)),
    );
    assert_eq!(reached, reachable(edges, None));
    for (node, &earlier) in blocks.iter().enumerate() {
        let escapes = Vec::from_iter(
            blocks
                .iter()
                .map(|&later| !dominance.block_dominates(ir, earlier, later)),
        );
        assert_eq!(escapes, reachable(edges, Some(node)), "node {node}");
    }
}

#[test]
fn a_value_is_available_after_its_definition_and_in_regions_there() {
    let ir = &mut Ir::new(&open_context());
    let (outer, entry) = add_holder(ir, At::End(ir.body()));
    let exit = ir.add_block(ir.region(outer, 0), &[]);
    let before = add(ir, At::End(entry), &[], 0);
    let definition = add(ir, At::End(entry), &[], 0);
    branch(ir, entry, &[exit]);
    let (holder, block) = add_holder(ir, At::End(exit));
    let nested = add(ir, At::End(block), &[], 0);
    let is_available = |op, user| Dominance::new().is_available(ir, ir.result(op, 0), user);
    assert!(is_available(definition, nested));
    assert!(!is_available(definition, before) && !is_available(definition, definition));
    assert!(!is_available(holder, nested) && !is_available(nested, holder));
}
