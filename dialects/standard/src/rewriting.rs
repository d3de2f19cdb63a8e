//! Edits that the rule hooks of several dialects share.

use opdef_ir::{At, Attr, Block, Ir, Op, Result, Value};

use crate::arith;

/// As a rule without a hook does for the op that takes the place of its root.
pub(crate) fn copy_discardable_attrs(ir: &mut Ir, from: Op, to: Op) -> Result<()> {
    for attr in ir.discardable_attrs(from) {
        ir.set_attr(to, attr.name, attr.value)?;
    }
    Ok(())
}

/// Has `users` use the constant `truth` in place of `condition`, and gives whether any did use it.
/// The constant is made at `at`.
pub(crate) fn replace_by_truth(
    ir: &mut Ir,
    condition: Value,
    truth: bool,
    users: &[Op],
    at: At,
) -> Result<bool> {
    if ir
        .defining_op(condition)
        .is_some_and(|op| ir.is_constant(op))
    {
        return Ok(false);
    }
    let operands = users
        .iter()
        .flat_map(|&op| (0..ir.operand_count(op)).map(move |index| (op, index)));
    let uses = Vec::from_iter(operands.filter(|&(op, index)| ir.operand(op, index) == condition));
    if uses.is_empty() {
        return Ok(false);
    }
    let constant = truth_constant(ir, truth, at)?;
    for (op, index) in uses {
        ir.set_operand(op, index, constant);
    }
    Ok(true)
}

pub(crate) fn truth_constant(ir: &mut Ir, truth: bool, at: At) -> Result<Value> {
    let constant = arith::ConstantOp::builder(Attr::bool(truth));
    ir.builder(at).value(constant)
}

/// The attribute of `value`, if that is an `arith.constant`.
pub(crate) fn constant_attr(ir: &Ir, value: Value) -> Option<Attr> {
    let constant: arith::ConstantOp = ir.defining_op_as(value)?;
    Some(constant.value(ir))
}

pub(crate) fn only_branch_to(ir: &Ir, block: Block) -> Option<Op> {
    let mut branches = ir.branches_to(block);
    branches.next().filter(|_| branches.next().is_none())
}
