//! What the ops do when they run. A memref holds a [`Descriptor`](crate::descriptor::Descriptor).

mod accesses;
mod allocation;
mod queries;
mod views;

pub use accesses::*;
pub use allocation::*;
use opdef_ir::{Datum, Flow, Ir, Machine, Op, Result};
pub use queries::*;
pub use views::*;

/// Hands the operands of a terminator to the op around it.
pub fn run_terminator(ir: &Ir, machine: &mut dyn Machine, terminator: Op) -> Result<Flow> {
    Ok(Flow::Leave(machine.get_all(&ir.operands(terminator))))
}

/// What an op that touches no memory gives for an operand that is poison.
fn all_poison(ir: &Ir, op: impl Into<Op>) -> Result<Flow> {
    let results = std::iter::repeat_n(Datum::Poison, ir.result_count(op));
    Ok(Flow::Next(results.collect()))
}
