//! What branches and assertions do when they run.

use opdef_ir::{Error, Flow, Ir, List, Machine, Result};

use crate::__switch;
use crate::cf::{AssertOp, BrOp, CondBrOp, SwitchOp};

pub fn run_assert(ir: &Ir, machine: &mut dyn Machine, assert: AssertOp) -> Result<Flow> {
    if machine.condition(assert.arg(ir))? {
        return Ok(Flow::Next(List::new()));
    }
    let message = ir.context().string_attr(ir.context().bytes(assert.msg(ir)));
    Err(Error::new(format_args!("fails: {}", ir.display(message))))
}

pub fn run_br(ir: &Ir, machine: &mut dyn Machine, branch: BrOp) -> Result<Flow> {
    Ok(machine.branch(ir, branch, 0))
}

pub fn run_cond_br(ir: &Ir, machine: &mut dyn Machine, branch: CondBrOp) -> Result<Flow> {
    let is_taken = machine.condition(branch.condition(ir))?;
    Ok(machine.branch(ir, branch, if is_taken { 0 } else { 1 }))
}

pub fn run_switch(ir: &Ir, machine: &mut dyn Machine, switch: SwitchOp) -> Result<Flow> {
    let cases = switch.case_values(ir);
    __switch::run(ir, machine, switch.into(), cases)
}
