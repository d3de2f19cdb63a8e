//! The rules that drop what `scf.for` and `scf.while` need not carry.

use std::collections::HashMap;

use opdef_ir::{At, Ir, Op, Result, Value};

use super::results::{body, erase_arguments, is_defined_in, keep, rebuild, replace_uses};
use crate::rewriting::truth_constant;
use crate::scf::{ForOp, WhileOp};

pub(crate) fn drop_needless_iter_args(ir: &mut Ir, repeat: ForOp) -> Result<bool> {
    let (_, end) = body(ir, repeat.region(ir));
    let inits = repeat.init_args(ir);
    let arguments = repeat.iter_args(ir);
    let results = ir.results(repeat);
    let mut first_with = HashMap::new();
    let mut kept = Vec::new();
    for (index, &init) in inits.iter().enumerate() {
        let next = ir.operand(end, index);
        let first = *first_with.entry((init, next)).or_insert(index);
        if next == init || next == arguments[index] {
            replace_uses(ir, arguments[index], init);
            replace_uses(ir, results[index], init);
        } else if kept.get(first) == Some(&true) {
            replace_uses(ir, arguments[index], arguments[first]);
            replace_uses(ir, results[index], results[first]);
        } else if first != index {
            first_with.insert((init, next), index);
        }
        kept.push(ir.is_used(arguments[index]) || ir.is_used(results[index]));
    }
    if !kept.contains(&false) {
        return Ok(false);
    }

    ir.set_operands(end, &keep(&ir.operands(end), &kept))?;
    erase_arguments(ir, &arguments, &kept)?;
    let bounds = [
        repeat.lower_bound(ir),
        repeat.upper_bound(ir),
        repeat.step(ir),
    ];
    let operands = [&bounds[..], &keep(&inits, &kept)].concat();
    rebuild(ir, repeat.into(), &operands, &kept)?;
    Ok(true)
}

/// Drops each argument of the `before` region that is unused, or that is always its first value.
pub(crate) fn drop_needless_inits(ir: &mut Ir, repeat: WhileOp) -> Result<bool> {
    let (before, test) = body(ir, repeat.before(ir));
    let (after, end) = body(ir, repeat.after(ir));
    let inits = repeat.inits(ir);
    let arguments = ir.arguments(before);
    let sources: HashMap<Value, Value> =
        HashMap::from_iter(ir.arguments(after).into_iter().zip(forwarded(ir, test)));
    for (index, (&init, &argument)) in inits.iter().zip(&arguments).enumerate() {
        let next = ir.operand(end, index);
        let next = sources.get(&next).copied().unwrap_or(next);
        if next == init || next == argument {
            replace_uses(ir, argument, init);
        }
    }
    let kept = Vec::from_iter(arguments.iter().map(|&argument| ir.is_used(argument)));
    if !kept.contains(&false) {
        return Ok(false);
    }

    ir.set_operands(end, &keep(&ir.operands(end), &kept))?;
    erase_arguments(ir, &arguments, &kept)?;
    ir.set_operands(repeat, &keep(&inits, &kept))?;
    Ok(true)
}

/// Drops each value of the `scf.condition` that is known without it, or that nothing uses.
pub(crate) fn drop_needless_results(ir: &mut Ir, repeat: WhileOp) -> Result<bool> {
    let (_, test) = body(ir, repeat.before(ir));
    let (after, _) = body(ir, repeat.after(ir));
    let condition = ir.operand(test, 0);
    let values = forwarded(ir, test);
    let arguments = ir.arguments(after);
    let results = ir.results(repeat);
    let mut first_with = HashMap::new();
    for (index, &value) in values.iter().enumerate() {
        let first = *first_with.entry(value).or_insert(index);
        let (inside, outside) = if !is_defined_in(ir, value, repeat.into()) {
            (value, value)
        } else if value == condition {
            let at = At::before(repeat);
            (
                truth_constant(ir, true, at)?,
                truth_constant(ir, false, at)?,
            )
        } else {
            (arguments[first], results[first])
        };
        replace_uses(ir, arguments[index], inside);
        replace_uses(ir, results[index], outside);
    }
    let pairs = arguments.iter().zip(&results);
    let kept = Vec::from_iter(
        pairs.map(|(&argument, &result)| ir.is_used(argument) || ir.is_used(result)),
    );
    if !kept.contains(&false) {
        return Ok(false);
    }

    ir.set_operands(test, &[&[condition][..], &keep(&values, &kept)].concat())?;
    erase_arguments(ir, &arguments, &kept)?;
    rebuild(ir, repeat.into(), &repeat.inits(ir), &kept)?;
    Ok(true)
}

/// What a `scf.condition` hands on.
fn forwarded(ir: &Ir, test: Op) -> Vec<Value> {
    ir.operands(test)[1..].to_vec()
}
