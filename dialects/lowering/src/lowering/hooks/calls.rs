//! Calls and returns.

use opdef_ir::{Converter, Ir, Op, Result};
use opdef_llvm::llvm;
use opdef_standard::func;

use super::convention::Convention;
use super::emitter::Emitter;
use super::functions::{is_variadic, parameter_attrs, result_attrs};

pub fn lower_return(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: func::ReturnOp,
) -> Result<bool> {
    let convention = Convention::of(ir, ir.parent_op(op));
    let values = ir.operands(op);
    let mut e = Emitter::new(ir, converter, op)?;
    let mut new = llvm::ReturnOp::builder();
    if let Some(value) = convention.returned(&mut e, &values)? {
        new = new.value(value);
    }
    let new = e.b.op(new)?;
    e.finish_with(new)
}

pub fn lower_call(ir: &mut Ir, converter: &mut dyn Converter, op: func::CallOp) -> Result<bool> {
    let callee = ir.lookup_symbol(op, op.callee(ir));
    let call = llvm::CallOp::builder()
        .callee(op.callee(ir))
        .no_inline(op.no_inline(ir));
    lower(Emitter::new(ir, converter, op)?, call, callee)
}

pub fn lower_indirect_call(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: func::CallIndirectOp,
) -> Result<bool> {
    lower(
        Emitter::new(ir, converter, op)?,
        llvm::CallOp::builder(),
        None,
    )
}

/// The address that an indirect call calls is its first operand, in both dialects.
fn lower(mut e: Emitter<'_>, mut call: llvm::CallOpBuilder, callee: Option<Op>) -> Result<bool> {
    let convention = Convention::of(&e.b, callee);
    let operands = e.b.operands(e.op);
    let result_types = e.b.types_of(&e.b.results(e.op));
    let arguments = convention.arguments(&mut e, &operands)?;
    let return_type = convention.return_type(&e, &result_types)?;
    if let Some(ty) = return_type {
        call = call.result(ty);
    }
    if callee.is_some_and(|callee| is_variadic(&e.b, callee)) {
        call =
            call.var_callee_type(e.function_type(&e.b.types_of(&arguments), return_type, true)?);
    }
    let call = e.b.op(call.callee_operands(arguments))?;
    e.pass_attrs_to(call.into())?;

    let passed = &operands[usize::from(e.b.isa::<func::CallIndirectOp>(e.op))..];
    let for_parameters = parameter_attrs(&e, convention, &e.b.types_of(passed))?;
    let for_result = result_attrs(&e, &result_types)?;
    call.set_arg_attrs_attr(&mut e.b, for_parameters)?;
    call.set_res_attrs_attr(&mut e.b, for_result)?;

    let results = match call.result(&e.b) {
        Some(returned) => convention.received(&mut e, &result_types, returned)?,
        None => Vec::new(),
    };
    e.finish(&results)
}
