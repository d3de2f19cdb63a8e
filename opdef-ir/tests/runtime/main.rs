//! The runtime, apart from text: registration, handles, edits and analyses.

mod context;
mod dominance;
mod edits;
mod foreign_handles;
mod guarantees;
mod handles;
mod messages;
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

/// A context with the dialect that `definitions` define.
fn context_with(definitions: &str) -> Context {
    let model = opdef_dsl::Loader::new()
        .load_text("d.opdef", definitions)
        .unwrap();
    let dialect = Box::leak(Box::new(opdef_ir::Dialect::from_tables(
        model.tables,
        &[],
        &[],
    )));
    Context::builder()
        .dialect(dialect)
        .allow_unregistered(true)
        .build()
        .unwrap()
}
