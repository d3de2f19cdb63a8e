//! What an op's definition says of its regions.

use opdef_ir::__private::op_tables;
use opdef_ir::{Ir, Op, Region};
use opdef_tables::{self as tables, BlockCount, Ending};

/// `None` in an op that is not registered.
pub(crate) fn declaration(ir: &Ir, region: Region) -> Option<&'static tables::Region> {
    let op = ir.region_op(region);
    let (last, others) = op_tables(ir, op).regions.split_last()?;
    let mut others = others.iter().enumerate();
    let found = others.find(|&(index, _)| ir.region(op, index) == region);
    Some(found.map_or(last, |(_, declared)| declared))
}

/// Whether the ops of `region` are known to run in order.
pub(crate) fn is_sequential(ir: &Ir, region: Region) -> bool {
    declaration(ir, region).is_some_and(|declared| !declared.graph)
}

/// Whether the region of `op` is [sequential](is_sequential).
pub(crate) fn is_in_sequence(ir: &Ir, op: Op) -> bool {
    ir.parent_region(op)
        .is_some_and(|region| is_sequential(ir, region))
}

/// Whether a block of `region` may be split in two with a branch.
pub(crate) fn admits_branches(ir: &Ir, region: Region) -> bool {
    declaration(ir, region).is_some_and(|declared| {
        matches!(declared.blocks, BlockCount::Any | BlockCount::AtLeastOne)
            && declared.ending == Ending::AnyTerminator
            && !declared.graph
    })
}

/// The last op of each block that branches to no other.
pub(crate) fn exits(ir: &Ir, region: Region) -> impl Iterator<Item = Op> {
    let last_ops = ir.blocks(region).filter_map(|block| ir.last_op(block));
    last_ops.filter(|&op| ir.successors(op).is_empty())
}
