use opdef_ir::{At, Dominance, Ir};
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
    let successors = prop::collection::vec(0..1000usize, 1..4);
    prop::collection::vec(successors, 2..24).prop_map(|mut edges| {
        let count = edges.len();
        for target in edges.iter_mut().flatten() {
            *target = 1 + *target % (count - 1);
        }
        edges
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_block_dominates_what_cannot_be_reached_without_it(edges in graphs()) {
        check_dominance(&edges);
    }
}

fn check_dominance(edges: &[Vec<usize>]) {
    let ir = &mut Ir::new(&open_context());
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
