//! The rules that change the dimensions of a `scf.parallel`.

use opdef_ir::{At, Ir, Result, Value};

use super::results::{body, erase_arguments, is_defined_in, keep};
use crate::rewriting::constant_attr;
use crate::scf::ParallelOp;

/// Drops each dimension that has one point, and the loop if that leaves none.
pub(crate) fn drop_single_steps(ir: &mut Ir, grid: ParallelOp) -> Result<bool> {
    let starts = grid.lower_bound(ir);
    let ends = grid.upper_bound(ir);
    let steps = grid.step(ir);
    let has_one_point = |dimension: usize| {
        let length = small_constant(ir, ends[dimension])? - small_constant(ir, starts[dimension])?;
        Some((1..=small_constant(ir, steps[dimension])?).contains(&length))
    };
    let kept = Vec::from_iter((0..steps.len()).map(|it| has_one_point(it) != Some(true)));
    if !kept.contains(&false) {
        return Ok(false);
    } else if !kept.contains(&true) {
        return inline_only_point(ir, grid).map(|()| true);
    }

    let variables = grid.induction_vars(ir);
    for dimension in (0..kept.len()).filter(|&it| !kept[it]) {
        ir.replace_all_uses(variables[dimension], starts[dimension]);
    }
    erase_arguments(ir, &variables, &kept)?;
    grid.set_lower_bound(ir, keep(&starts, &kept));
    grid.set_upper_bound(ir, keep(&ends, &kept));
    grid.set_step(ir, keep(&steps, &kept));
    Ok(true)
}

/// Runs the body once, and then each reduction on its first value and the body's.
fn inline_only_point(ir: &mut Ir, grid: ParallelOp) -> Result<()> {
    let (block, reduce) = body(ir, grid.region(ir));
    ir.inline_block(block, At::before(grid), &grid.lower_bound(ir))?;
    let mut results = Vec::new();
    for (index, init) in grid.init_vals(ir).into_iter().enumerate() {
        let (combiner, end) = body(ir, ir.region(reduce, index));
        ir.inline_block(
            combiner,
            At::before(grid),
            &[init, ir.operand(reduce, index)],
        )?;
        results.push(ir.operand(end, 0));
        ir.erase(end)?;
    }
    ir.erase(reduce)?;
    ir.replace_op(grid, &results)
}

/// A loop whose whole body is another takes that one's dimensions, if they do not depend on its
/// own. Neither may reduce, or have an attribute, which could speak of its dimensions.
pub(crate) fn merge_with_inner(ir: &mut Ir, outer: ParallelOp) -> Result<bool> {
    let (block, end) = body(ir, outer.region(ir));
    let Some(inner) = ir
        .first_op(block)
        .and_then(|op| ir.dyn_cast::<ParallelOp>(op))
    else {
        return Ok(false);
    };
    let is_plain = |grid| ir.result_count(grid) == 0 && ir.discardable_attrs(grid).is_empty();
    let is_inside = |value| is_defined_in(ir, value, outer.into());
    if ir.next_op(inner) != Some(end)
        || !(is_plain(outer) && is_plain(inner))
        || ir.operands(inner).into_iter().any(is_inside)
    {
        return Ok(false);
    }

    let join = |list: fn(ParallelOp, &Ir) -> opdef_ir::List<Value>| {
        [&list(outer, ir)[..], &list(inner, ir)].concat()
    };
    let starts = join(ParallelOp::lower_bound);
    let ends = join(ParallelOp::upper_bound);
    let steps = join(ParallelOp::step);
    outer.set_lower_bound(ir, starts);
    outer.set_upper_bound(ir, ends);
    outer.set_step(ir, steps);

    let (inner_block, inner_end) = body(ir, inner.region(ir));
    let mut variables = Vec::new();
    for variable in ir.arguments(inner_block) {
        variables.push(ir.add_argument(block, ir.type_of(variable), ir.value_location(variable)));
    }
    ir.erase(inner_end)?;
    ir.inline_block(inner_block, At::before(inner), &variables)?;
    ir.erase(inner)?;
    Ok(true)
}

/// The value of an `arith.constant`, if every width of `index` can hold it.
fn small_constant(ir: &Ir, value: Value) -> Option<i64> {
    let number = ir.context().integer_value(constant_attr(ir, value)?)?;
    i32::try_from(number).ok().map(i64::from)
}
