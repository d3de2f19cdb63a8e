//! The runtime, apart from text: registration, handles, edits and analyses.

mod context;
mod dominance;
mod edits;
mod guarantees;
mod handles;
mod random_edits;
mod rewrites;
mod symbols;

use opdef_ir::{At, Block, Context, Ir, Op, OpState, Type, Value};

fn open_context() -> Context {
    Context::builder().allow_unregistered(true).build().unwrap()
}

/// Adds an unregistered op with one result.
fn add(ir: &mut Ir, at: At, operands: &[Value], regions: usize) -> Op {
    let mut state = OpState::named(ir.context(), "test.op").unwrap();
    state
        .operands(operands.iter().copied())
        .result_types([Type::I32])
        .empty_regions(regions)
        .insert(ir, at)
        .unwrap()
}

/// Adds an op with one region, and returns it with that region's block.
fn add_holder(ir: &mut Ir, at: At) -> (Op, Block) {
    let op = add(ir, at, &[], 1);
    (op, ir.add_block(ir.region(op, 0), &[]))
}

fn branch(ir: &mut Ir, from: Block, to: &[Block]) -> Op {
    OpState::named(ir.context(), "test.branch")
        .unwrap()
        .successors(to.iter().copied())
        .insert(ir, At::End(from))
        .unwrap()
}
