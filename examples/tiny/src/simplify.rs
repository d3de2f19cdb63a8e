//! Works out what is known before the program runs, and erases what is not needed.

use opdef_ir::{At, Ir, Result};
use opdef_passes::{InlineOptions, inline, mem2reg};
use opdef_rewrite::{Rewriter, Rule};

use crate::tiny::{EndOp, IfOp, NumberOp};

/// Folds arithmetic by its meaning, and each `if` whose condition is known. Then runs two general
/// passes, which need nothing but the interfaces in `tiny.opdef`.
pub fn simplify(ir: &mut Ir) -> Result<()> {
    let root = ir.root();
    let rewriter = Rewriter::canonicalizer(ir.context()).rule(Rule::new("known-if", fold_if));
    rewriter.run(ir, root)?;
    mem2reg(ir, root)?;
    inline(ir, root, InlineOptions::default())?;
    rewriter.run(ir, root)?;
    Ok(())
}

/// Puts the branch that is taken in the place of the `if`.
fn fold_if(ir: &mut Ir, choice: IfOp) -> Result<bool> {
    let Some(condition) = ir.defining_op_as::<NumberOp>(choice.condition(ir)) else {
        return Ok(false);
    };
    let region = if condition.value(ir) != 0 {
        choice.then(ir)
    } else {
        choice.otherwise(ir)
    };
    let taken = ir.entry_block(region).expect("a branch has one block");
    let last = ir.terminator(taken).expect("a branch has a terminator");
    ir.inline_block(taken, At::before(choice), &[])?;
    if ir.isa::<EndOp>(last) {
        ir.erase(last)?;
        ir.erase(choice)?;
    } else {
        let after_return = ir.split_block_after(last);
        ir.erase_blocks(&[after_return])?;
    }
    Ok(true)
}
