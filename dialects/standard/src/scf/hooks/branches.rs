//! The rules of `cf.cond_br` that make ops of `arith`.

use opdef_ir::{At, Ir, Result};

use crate::arith;
use crate::cf::{BrOp, CondBrOp};
use crate::rewriting::{copy_discardable_attrs, only_branch_to, replace_by_truth};

/// Both successors are one block. If nothing else leads there, `arith.select` can choose its
/// arguments, and the two blocks then merge.
pub(crate) fn select_arguments(ir: &mut Ir, branch: CondBrOp) -> Result<bool> {
    let target = branch.true_dest(ir);
    if ir.branches_to(target).any(|other| other != branch.into()) {
        return Ok(false);
    }
    let condition = branch.condition(ir);
    let if_true = branch.true_dest_operands(ir);
    let if_false = branch.false_dest_operands(ir);
    let b = &mut ir.builder(At::before(branch));
    let mut values = Vec::new();
    for (first, second) in if_true.into_iter().zip(if_false) {
        values.push(match first == second {
            true => first,
            false => b.value(arith::SelectOp::builder(condition, first, second))?,
        });
    }
    let jump = b.op(BrOp::builder(target).dest_operands(values))?;
    copy_discardable_attrs(ir, branch.into(), jump.into())?;
    ir.erase(branch)?;
    Ok(true)
}

pub(crate) fn propagate_along_edges(ir: &mut Ir, branch: CondBrOp) -> Result<bool> {
    let condition = branch.condition(ir);
    let mut changed = false;
    for (target, truth) in [(branch.true_dest(ir), true), (branch.false_dest(ir), false)] {
        if only_branch_to(ir, target).is_some() {
            let users = Vec::from_iter(ir.ops(target));
            changed |= replace_by_truth(ir, condition, truth, &users, At::before(branch))?;
        }
    }
    Ok(changed)
}
