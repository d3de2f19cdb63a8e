//! The rules of `scf.if` that the language cannot state.

use opdef_ir::{At, Attr, Ir, Region, Result, Value};

use super::results::{body, is_defined_in};
use crate::arith;
use crate::rewriting::{constant_attr, copy_discardable_attrs, replace_by_truth};
use crate::scf::IfOp;

pub(crate) fn propagate_condition(ir: &mut Ir, branch: IfOp) -> Result<bool> {
    let condition = branch.condition(ir);
    let mut changed = false;
    for (region, truth) in regions(ir, branch).into_iter().zip([true, false]) {
        let users = Vec::from_iter(ir.walk_region(region));
        changed |= replace_by_truth(ir, condition, truth, &users, At::before(branch))?;
    }
    Ok(changed)
}

pub(crate) fn select_results(ir: &mut Ir, branch: IfOp) -> Result<bool> {
    let condition = branch.condition(ir);
    let [then_end, else_end] = regions(ir, branch).map(|region| body(ir, region).1);
    let mut changed = false;
    for (index, result) in ir.results(branch).into_iter().enumerate() {
        let choices = [then_end, else_end].map(|end| ir.operand(end, index));
        let is_inside = |&value: &Value| is_defined_in(ir, value, branch.into());
        if !ir.is_used(result) || choices.iter().any(is_inside) {
            continue;
        }
        let select = arith::SelectOp::builder(condition, choices[0], choices[1]);
        let chosen = ir.builder(At::before(branch)).value(select)?;
        ir.replace_all_uses(result, chosen);
        changed = true;
    }
    Ok(changed)
}

/// It goes on with those that follow, so that other rules do not look through the growing regions
/// after each.
pub(crate) fn merge_with_previous(ir: &mut Ir, second: IfOp) -> Result<bool> {
    let mut earlier = ir.previous_op(second).and_then(|op| ir.dyn_cast(op));
    let mut changed = false;
    while let Some(first) = earlier
        && let Some(second) = ir.next_op(first).and_then(|op| ir.dyn_cast(op))
    {
        earlier = merge(ir, first, second)?;
        changed |= earlier.is_some();
    }
    Ok(changed)
}

/// Gives the op that takes the place of both, if there can be one.
fn merge(ir: &mut Ir, first: IfOp, second: IfOp) -> Result<Option<IfOp>> {
    let condition = first.condition(ir);
    let other = second.condition(ir);
    let mut later_regions = regions(ir, second);
    if is_negation(ir, condition, other) || is_negation(ir, other, condition) {
        later_regions.reverse();
    } else if condition != other {
        return Ok(None);
    }
    if ir.discardable_attrs(first) != ir.discardable_attrs(second) {
        return Ok(None);
    }

    let first_results = ir.results(first);
    let old_results = [&first_results[..], &ir.results(second)].concat();
    let merged = IfOp::builder(condition)
        .results(ir.types_of(&old_results))
        .insert(ir, At::before(first))?;
    copy_discardable_attrs(ir, first.into(), merged.into())?;
    let sources = regions(ir, first).into_iter().zip(later_regions);
    for ((earlier, later), target) in sources.zip(regions(ir, merged)) {
        ir.move_blocks(earlier, target)?;
        append(ir, later, target, &first_results)?;
    }
    for (old, new) in old_results.into_iter().zip(ir.results(merged)) {
        ir.replace_all_uses(old, new);
    }
    ir.erase_ops(&[second.into(), first.into()])?;
    Ok(Some(merged))
}

/// Moves the ops of `later` to the end of `target`, which then yields what both did. Those ops use
/// what `target` yielded in the place of its `results`.
fn append(ir: &mut Ir, later: Region, target: Region, results: &[Value]) -> Result<()> {
    if ir.entry_block(later).is_none() {
        return Ok(());
    } else if ir.entry_block(target).is_none() {
        return ir.move_blocks(later, target);
    }
    let (_, end) = body(ir, target);
    let (later_block, later_end) = body(ir, later);
    let yielded = ir.operands(end);
    for (&result, &value) in results.iter().zip(&yielded) {
        ir.replace_uses_if(result, value, |ir, operand| {
            let mut outer = std::iter::once(operand.op).chain(ir.ancestors(operand.op));
            outer.any(|op| ir.parent_block(op) == Some(later_block))
        });
    }
    ir.inline_block(later_block, At::before(end), &[])?;
    let values = [&yielded[..], &ir.operands(later_end)].concat();
    ir.erase(later_end)?;
    ir.set_operands(end, &values)
}

fn is_negation(ir: &Ir, value: Value, of: Value) -> bool {
    ir.defining_op_as::<arith::XOrIOp>(value)
        .is_some_and(|xor| {
            xor.lhs(ir) == of && constant_attr(ir, xor.rhs(ir)) == Some(Attr::bool(true))
        })
}

fn regions(ir: &Ir, branch: IfOp) -> [Region; 2] {
    [branch.then_region(ir), branch.else_region(ir)]
}
