//! What branches, calls and returns do when they run.
//!
//! The address of a function holds the function's op, and that of a block holds the block.

use opdef_ir::{Block, Datum, Error, Flow, Ir, List, Machine, Name, Op, Result, Value};
use opdef_standard::__switch;

use crate::llvm::{
    AddressOfOp, BlockAddressOp, BlockTagOp, BrOp, CallOp, CondBrOp, FuncOp, FuncType,
    IndirectBrOp, InvokeOp, ReturnOp, SwitchOp, VoidType,
};

pub fn run_br(ir: &Ir, machine: &mut dyn Machine, branch: BrOp) -> Result<Flow> {
    Ok(machine.branch(ir, branch, 0))
}

pub fn run_cond_br(ir: &Ir, machine: &mut dyn Machine, branch: CondBrOp) -> Result<Flow> {
    let is_taken = machine.condition(branch.condition(ir))?;
    Ok(machine.branch(ir, branch, if is_taken { 0 } else { 1 }))
}

pub fn run_switch(ir: &Ir, machine: &mut dyn Machine, switch: SwitchOp) -> Result<Flow> {
    __switch::run(ir, machine, switch.into(), switch.case_values(ir))
}

pub fn run_indirectbr(ir: &Ir, machine: &mut dyn Machine, branch: IndirectBrOp) -> Result<Flow> {
    let target = machine
        .get(branch.address(ir))
        .as_object::<Block>()
        .copied();
    let listed = branch.destinations(ir);
    match listed.iter().position(|&block| Some(block) == target) {
        Some(index) => Ok(machine.branch(ir, branch, index)),
        None => Err(machine.undefined("the address is not that of a listed block")),
    }
}

pub fn run_blockaddress(
    ir: &Ir,
    machine: &mut dyn Machine,
    address: BlockAddressOp,
) -> Result<Flow> {
    let known = machine.static_datum(address.into());
    if known.is_none() {
        let named = address.block_addr(ir);
        let function = named_function(ir, address.into(), named.function(ir))?;
        let mut tags = ir.walk_as::<BlockTagOp>(function);
        let tag = tags.find(|tag| tag.tag(ir) == named.tag(ir));
        *known = tag.and_then(|tag| ir.parent_block(tag)).map(Datum::object);
    }
    let block = known.clone().ok_or_else(|| Error::new("names no block"))?;
    Ok(Flow::result(block))
}

pub fn run_blocktag(_: &Ir, _: &mut dyn Machine, _: BlockTagOp) -> Result<Flow> {
    Ok(Flow::Next(List::new()))
}

pub fn run_addressof(ir: &Ir, _: &mut dyn Machine, address: AddressOfOp) -> Result<Flow> {
    let function = named_function(ir, address.into(), address.global_name(ir))?;
    Ok(Flow::result(Datum::object(function)))
}

pub fn run_return(ir: &Ir, machine: &mut dyn Machine, exit: ReturnOp) -> Result<Flow> {
    Ok(Flow::Leave(machine.get_all(&ir.operands(exit))))
}

pub fn run_call(ir: &Ir, machine: &mut dyn Machine, call: CallOp) -> Result<Flow> {
    let operands = call.callee_operands(ir);
    call_function(ir, machine, call.into(), call.callee(ir), &operands).map(Flow::Next)
}

/// No op that can be run throws.
pub fn run_invoke(ir: &Ir, machine: &mut dyn Machine, call: InvokeOp) -> Result<Flow> {
    let operands = call.callee_operands(ir);
    let results = call_function(ir, machine, call.into(), call.callee(ir), &operands)?;
    for (result, datum) in ir.results(call).into_iter().zip(results) {
        machine.set(result, datum);
    }
    Ok(machine.branch(ir, call, 0))
}

fn call_function(
    ir: &Ir,
    machine: &mut dyn Machine,
    call: Op,
    callee: Option<Name>,
    operands: &[Value],
) -> Result<List<Datum>> {
    let (function, passed) = match callee {
        Some(name) => (named_function(ir, call, name)?, operands),
        None => match machine.get(operands[0]).as_object::<FuncOp>() {
            Some(&function) => (function, &operands[1..]),
            None => return Err(machine.undefined("the address is not that of a function")),
        },
    };
    let passed = match ir.dyn_cast::<FuncType>(function.function_type(ir)) {
        Some(signature) => parameters_among(ir, signature, call, passed),
        None => None,
    };
    let Some(passed) = passed else {
        return Err(machine.undefined("the function has another type than the call"));
    };
    let arguments = machine.get_all(passed);
    machine.call(ir, function.into(), &arguments)
}

/// `passed` without any variadic arguments, if `call` fits `signature`.
fn parameters_among<'v>(
    ir: &Ir,
    signature: FuncType,
    call: Op,
    passed: &'v [Value],
) -> Option<&'v [Value]> {
    let parameters = signature.parameters(ir).to_list(ir);
    let named = match signature.variadic(ir) {
        true => passed.get(..parameters.len())?,
        false => passed,
    };
    let result_fits = match ir.results(call).first() {
        Some(&result) => ir.type_of(result) == signature.result(ir),
        None => ir.isa::<VoidType>(signature.result(ir)),
    };
    (result_fits && ir.types_of(named) == parameters).then_some(named)
}

fn named_function(ir: &Ir, user: Op, name: Name) -> Result<FuncOp> {
    let named = ir.lookup_symbol(user, name);
    let function = named.and_then(|op| ir.dyn_cast(op));
    function.ok_or_else(|| Error::new("cannot be run, since it does not name an `llvm.func`"))
}
