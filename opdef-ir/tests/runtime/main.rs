//! The runtime, apart from text: registration, handles, edits and analyses.

mod builder;
mod builtin_handles;
mod cloning;
mod context;
mod dominance;
mod edits;
mod expressions;
mod foreign_handles;
mod guarantees;
mod handles;
mod kept_verdicts;
mod listener;
mod messages;
mod passes;
mod random_edits;
mod renaming;
mod replacer;
mod rewrites;
mod successor_operands;
mod symbols;
mod transfer;
mod walks;

use opdef_ir::{At, Block, Context, Ir, Op, OpState, Type, Value};
use proptest::prelude::*;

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
    let dialect = opdef_dsl::runtime_dialect(&model);
    Context::builder()
        .dialect(dialect)
        .allow_unregistered(true)
        .build()
        .unwrap()
}

/// The text of `ir`, with single spaces for all white space.
fn one_line(ir: &Ir) -> String {
    Vec::from_iter(ir.to_string().split_whitespace()).join(" ")
}

/// Settings for a property test that tries the same `cases` on every run.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The decisions of one random edit. What they choose among depends on the IR, so they are plain
/// numbers, which shrink towards the first option.
#[derive(Clone, Debug)]
struct Choices(Vec<usize>);

impl Choices {
    fn for_up_to(edits: usize) -> impl Strategy<Value = Vec<Self>> {
        prop::collection::vec(
            prop::collection::vec(0..10_000usize, 8).prop_map(Self),
            0..edits,
        )
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.rotate_left(1);
        self.0[0] % bound
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.below(options.len().max(1))).copied()
    }
}
