//! What calls and returns do when they run. A value of a function type holds the function's op.

use opdef_ir::{Datum, Error, Flow, Ir, Machine, Name, Op, Result};

use crate::func::{CallIndirectOp, CallOp, ConstantOp, ReturnOp};

pub fn run_return(ir: &Ir, machine: &mut dyn Machine, exit: ReturnOp) -> Result<Flow> {
    Ok(Flow::Leave(machine.get_all(&exit.operands(ir))))
}

pub fn run_call(ir: &Ir, machine: &mut dyn Machine, call: CallOp) -> Result<Flow> {
    let function = named_function(ir, call.into(), call.callee(ir))?;
    let arguments = machine.get_all(&call.operands(ir));
    machine.call(ir, function, &arguments).map(Flow::Next)
}

pub fn run_call_indirect(ir: &Ir, machine: &mut dyn Machine, call: CallIndirectOp) -> Result<Flow> {
    let Some(&function) = machine.get(call.callee(ir)).as_object::<Op>() else {
        return Err(machine.undefined("the function to call is poison"));
    };
    let arguments = machine.get_all(&call.callee_operands(ir));
    machine.call(ir, function, &arguments).map(Flow::Next)
}

pub fn run_constant(ir: &Ir, _: &mut dyn Machine, constant: ConstantOp) -> Result<Flow> {
    let function = named_function(ir, constant.into(), constant.value(ir))?;
    Ok(Flow::result(Datum::object(function)))
}

fn named_function(ir: &Ir, user: Op, name: Name) -> Result<Op> {
    let function = ir.lookup_symbol(user, name);
    function.ok_or_else(|| Error::new("names no function"))
}
