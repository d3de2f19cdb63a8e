//! Asking about a buffer.

use opdef_ir::{Datum, Flow, Ir, List, Machine, Op, Result};

use super::all_poison;
use crate::descriptor::Descriptor;
use crate::grid::size_of_dimension;
use crate::memref::{DimOp, ExtractAlignedPointerAsIndexOp, ExtractStridedMetadataOp, RankOp};

pub fn run_dim(ir: &Ir, machine: &mut dyn Machine, dim: DimOp) -> Result<Flow> {
    let buffer = Descriptor::held_by(machine, dim.source(ir));
    let Some((buffer, dimension)) = buffer.zip(machine.get(dim.index(ir)).to_index()) else {
        return all_poison(ir, dim);
    };
    size_of_dimension(machine, &buffer.sizes, dimension).map(Flow::result)
}

pub fn run_rank(ir: &Ir, machine: &mut dyn Machine, rank: RankOp) -> Result<Flow> {
    match Descriptor::held_by(machine, rank.memref(ir)) {
        Some(buffer) => Ok(Flow::result(Datum::index(buffer.sizes.len() as i64))),
        None => all_poison(ir, rank),
    }
}

pub fn run_extract_pointer(
    ir: &Ir,
    machine: &mut dyn Machine,
    query: ExtractAlignedPointerAsIndexOp,
) -> Result<Flow> {
    let Some(buffer) = Descriptor::held_by(machine, query.source(ir)) else {
        return all_poison(ir, query);
    };
    let address = buffer.allocation.address().wrapping_add(buffer.base);
    Ok(Flow::result(Datum::index(address)))
}

pub fn run_extract_metadata(
    ir: &Ir,
    machine: &mut dyn Machine,
    query: ExtractStridedMetadataOp,
) -> Result<Flow> {
    let Some(buffer) = Descriptor::held_by(machine, query.source(ir)) else {
        return all_poison(ir, query);
    };
    let base = Descriptor {
        offset: 0,
        sizes: List::new(),
        strides: List::new(),
        ..buffer
    };
    let mut results = List::from([Datum::object(base), Datum::index(buffer.offset)]);
    let numbers = buffer.sizes.iter().chain(&buffer.strides);
    results.extend(numbers.copied().map(Datum::index));
    Ok(Flow::Next(results))
}

/// For an op that only makes a promise about its operands, and gives them back.
pub fn run_identity(ir: &Ir, machine: &mut dyn Machine, op: Op) -> Result<Flow> {
    Ok(Flow::Next(machine.get_all(&ir.operands(op))))
}
