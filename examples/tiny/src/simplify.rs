//! Works out what is known before the program runs, and erases what is not needed.

use opdef_ir::{At, Ir, Result, Value};
use opdef_passes::{InlineOptions, inline, mem2reg};

use crate::tiny::{BinaryOp, EndOp, IfOp, NumberOp, Operator};

/// Folds arithmetic, then each `if` whose condition that made known. Then runs two general passes, which need
/// nothing but the interfaces in `tiny.opdef`.
pub fn simplify(ir: &mut Ir) -> Result<()> {
    ir.try_walk_mut(ir.root(), fold_binary)?;
    ir.try_walk_mut(ir.root(), fold_if)?;
    mem2reg(ir, ir.root())?;
    inline(ir, ir.root(), InlineOptions::default())?;
    ir.erase_dead_ops(ir.root());
    Ok(())
}

fn fold_binary(ir: &mut Ir, binary: BinaryOp) -> Result<()> {
    let operands = known(ir, binary.lhs(ir)).zip(known(ir, binary.rhs(ir)));
    let Some(value) = operands.and_then(|(lhs, rhs)| evaluate(binary.operator(ir), lhs, rhs))
    else {
        return Ok(());
    };
    ir.replace_with_new(binary, NumberOp::builder(value))
}

/// Puts the branch that is taken in the place of the `if`.
fn fold_if(ir: &mut Ir, choice: IfOp) -> Result<()> {
    let Some(condition) = known(ir, choice.condition(ir)) else {
        return Ok(());
    };
    let region = if condition != 0 {
        choice.then(ir)
    } else {
        choice.otherwise(ir)
    };
    let taken = ir.entry_block(region).expect("a branch has one block");
    let last = ir.terminator(taken).expect("a branch has a terminator");
    ir.inline_block(taken, At::before(choice), &[])?;
    if ir.isa::<EndOp>(last) {
        ir.erase(last)?;
        ir.erase(choice)
    } else {
        let after_return = ir.split_block_after(last);
        ir.erase_blocks(&[after_return])
    }
}

fn known(ir: &Ir, value: Value) -> Option<i64> {
    Some(ir.defining_op_as::<NumberOp>(value)?.value(ir))
}

fn evaluate(operator: Operator, lhs: i64, rhs: i64) -> Option<i64> {
    Some(match operator {
        Operator::Add => lhs.wrapping_add(rhs),
        Operator::Subtract => lhs.wrapping_sub(rhs),
        Operator::Multiply => lhs.wrapping_mul(rhs),
        Operator::Divide => lhs.checked_div(rhs)?,
        Operator::Remainder => lhs.checked_rem(rhs)?,
        Operator::Equal => (lhs == rhs).into(),
        Operator::Unequal => (lhs != rhs).into(),
        Operator::Less => (lhs < rhs).into(),
        Operator::AtMost => (lhs <= rhs).into(),
        Operator::Greater => (lhs > rhs).into(),
        Operator::AtLeast => (lhs >= rhs).into(),
    })
}
