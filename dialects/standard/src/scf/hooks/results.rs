//! Rules on the results of ops with regions, and the edits that they share with those on loops.

use opdef_ir::{At, Block, Ir, List, Op, OpState, Region, Result, Value};

use crate::cf;
use crate::scf::{ExecuteRegionOp, YieldOp};

/// For an op whose every `scf.yield` gives its results.
pub(crate) fn drop_unused_results(ir: &mut Ir, op: Op) -> Result<bool> {
    let kept = Vec::from_iter(ir.results(op).iter().map(|&result| ir.is_used(result)));
    for end in yields(ir, op) {
        ir.set_operands(end, &keep(&ir.operands(end), &kept))?;
    }
    rebuild(ir, op, &ir.operands(op), &kept)?;
    Ok(true)
}

/// Replaces each result for which every `scf.yield` gives the same value from outside the region.
pub(crate) fn forward_outer_values(ir: &mut Ir, once: ExecuteRegionOp) -> Result<bool> {
    let ends = yields(ir, once.into());
    let Some(&first) = ends.first() else {
        return Ok(false);
    };
    let mut changed = false;
    for (index, result) in ir.results(once).into_iter().enumerate() {
        let value = ir.operand(first, index);
        if !is_defined_in(ir, value, once.into())
            && ends.iter().all(|&end| ir.operand(end, index) == value)
        {
            changed |= replace_uses(ir, result, value);
        }
    }
    Ok(changed)
}

/// The region around the op must allow several blocks. The later such ops of its block are inlined
/// too, from the last, so that splitting the block moves each op only once.
pub(crate) fn inline_blocks(ir: &mut Ir, first: ExecuteRegionOp) -> Result<bool> {
    let rest = std::iter::successors(Some(first.into()), |&op: &Op| ir.next_op(op));
    let candidates = rest.filter_map(|op| ir.dyn_cast::<ExecuteRegionOp>(op));
    let all = Vec::from_iter(candidates.filter(|once| !once.no_inline(ir)));
    for once in all.into_iter().rev() {
        split_around(ir, once)?;
    }
    Ok(true)
}

fn split_around(ir: &mut Ir, once: ExecuteRegionOp) -> Result<()> {
    let region = once.region(ir);
    let before = ir.parent_block(once).expect("the op is in a block");
    let entry = ir.entry_block(region).expect("the region is not empty");
    let after = ir.split_block_after(once);
    for end in yields(ir, once.into()) {
        let jump = cf::BrOp::builder(after).dest_operands(ir.operands(end));
        ir.replace_with_new(end, jump)?;
    }
    ir.inline_region(region, before)?;
    cf::BrOp::builder(entry).insert(ir, At::before(once))?;
    let mut arguments = Vec::new();
    for result in ir.results(once) {
        arguments.push(ir.add_argument(after, ir.type_of(result), ir.location(once)));
    }
    ir.replace_op(once, &arguments)
}

/// Replaces `op` by one with the same attributes and regions, these operands, and the results that
/// are `kept`. The others must be unused.
pub(super) fn rebuild(ir: &mut Ir, op: Op, operands: &[Value], kept: &[bool]) -> Result<()> {
    let results = keep(&ir.results(op), kept);
    let new = OpState::new(ir.op_kind(op).expect("a rule names a registered op"))
        .operands(operands.iter().copied())
        .result_types(ir.types_of(&results))
        .attrs(ir.attrs(op))
        .empty_regions(ir.region_count(op))
        .insert(ir, At::before(op))?;
    for (from, to) in ir.regions(op).into_iter().zip(ir.regions(new)) {
        ir.move_blocks(from, to)?;
    }
    for (old, new) in results.into_iter().zip(ir.results(new)) {
        ir.replace_all_uses(old, new);
    }
    ir.erase(op)
}

pub(super) fn keep(values: &[Value], kept: &[bool]) -> List<Value> {
    let pairs = values.iter().zip(kept);
    List::from_iter(pairs.filter_map(|(&value, kept)| kept.then_some(value)))
}

/// Erases the `arguments` that are not `kept`, which must be unused.
pub(super) fn erase_arguments(ir: &mut Ir, arguments: &[Value], kept: &[bool]) -> Result<()> {
    let pairs = arguments.iter().zip(kept).rev();
    pairs
        .filter(|(_, kept)| !**kept)
        .try_for_each(|(&argument, _)| ir.erase_argument(argument))
}

/// Gives whether `old` had a use. In a graph region `new` may be `old` itself.
pub(super) fn replace_uses(ir: &mut Ir, old: Value, new: Value) -> bool {
    let changes = old != new && ir.is_used(old);
    if changes {
        ir.replace_all_uses(old, new);
    }
    changes
}

/// For a value that a terminator of `op` uses, which cannot come from a deeper region.
pub(super) fn is_defined_in(ir: &Ir, value: Value, op: Op) -> bool {
    ir.defining_block(value)
        .is_some_and(|block| ir.region_op(ir.block_region(block)) == op)
}

/// The block of a region that has exactly one, and its terminator.
pub(super) fn body(ir: &Ir, region: Region) -> (Block, Op) {
    let block = ir.entry_block(region).expect("the region has one block");
    let end = ir.last_op(block).expect("the block has a terminator");
    (block, end)
}

fn yields(ir: &Ir, op: Op) -> Vec<YieldOp> {
    let blocks = ir.regions(op).into_iter().flat_map(|it| ir.blocks(it));
    Vec::from_iter(blocks.filter_map(|block| ir.dyn_cast(ir.last_op(block)?)))
}
