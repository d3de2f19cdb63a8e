//! The ops of arith and math that LLVM has no instruction or intrinsic for.

use opdef_ir::builtin::{FloatType, IntegerType, VectorType};
use opdef_ir::{Converter, Error, FloatKind, Ir, Op, Result, Type, Value};
use opdef_llvm::llvm;
use opdef_standard::math;

use super::emitter::Emitter;
use super::helpers::Helper;

pub fn refuse_scaling(_: &mut Ir, _: &mut dyn Converter, _: Op) -> Result<bool> {
    Err(Error::new(
        "LLVM has no type for its small floats, so it must be expanded to integer arithmetic first",
    ))
}

/// An op on vectors is left to be unrolled.
pub fn call_math_library(ir: &mut Ir, converter: &mut dyn Converter, op: Op) -> Result<bool> {
    let operand = ir.operand(op, 0);
    if ir.isa::<VectorType>(ir.type_of(operand)) {
        return Ok(false);
    }
    let name = ir.op_name(op).trim_start_matches("math.").to_owned();
    let mut e = Emitter::new(ir, converter, op)?;
    let operand = e.converted(operand)?;
    let result = call_on_floats(&mut e, &name, &[operand])?;
    e.finish(&[result])
}

/// Calls the function of C's library whose version for `double` is `name`.
pub(super) fn call_on_floats(e: &mut Emitter<'_>, name: &str, operands: &[Value]) -> Result<Value> {
    let ty = e.b.type_of(operands[0]);
    let (suffix, working_type) = match e.b.dyn_cast::<FloatType>(ty).map(|float| float.kind(&e.b)) {
        Some(FloatKind::F16 | FloatKind::BF16 | FloatKind::F32) => ("f", Type::F32),
        Some(FloatKind::F64) => ("", ty),
        Some(FloatKind::F80) => ("l", ty),
        Some(FloatKind::F128) => ("f128", ty),
        _ => {
            return Err(Error::new(
                "C's library has no such function for a float of this type",
            ));
        }
    };
    let arguments = operands
        .iter()
        .map(|&operand| widen(e, operand, working_type));
    let arguments = arguments.collect::<Result<Vec<_>>>()?;
    let call = e.call_library(&format!("{name}{suffix}"), &arguments, Some(working_type))?;
    let result = e.b.result(call, 0);
    narrow(e, result, ty)
}

pub(super) fn widen(e: &mut Emitter<'_>, float: Value, ty: Type) -> Result<Value> {
    if e.b.type_of(float) == ty {
        return Ok(float);
    }
    e.b.value(llvm::FPExtOp::builder(float, ty))
}

pub(super) fn narrow(e: &mut Emitter<'_>, float: Value, ty: Type) -> Result<Value> {
    if e.b.type_of(float) == ty {
        return Ok(float);
    }
    e.b.value(llvm::FPTruncOp::builder(float, ty))
}

/// An op on vectors is left to be unrolled.
pub fn lower_integer_power(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: math::IPowIOp,
) -> Result<bool> {
    let operands = ir.operands(op);
    if ir.isa::<VectorType>(ir.type_of(operands[0])) {
        return Ok(false);
    }
    let mut e = Emitter::new(ir, converter, op)?;
    let operands = e.all_converted(&operands)?;
    let ty = e.b.type_of(operands[0]);
    let power = Helper::INTEGER_POWER.call(&mut e, ty, &operands, Some(ty))?;
    e.finish(power.as_slice())
}

/// LLVM's targets have `powi` only for an `i32`. An op on vectors is left to be unrolled.
pub fn lower_float_power(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: math::FPowIOp,
) -> Result<bool> {
    let operands = ir.operands(op);
    let mut e = Emitter::new(ir, converter, op)?;
    let base = e.converted(operands[0])?;
    let mut exponent = e.converted(operands[1])?;
    let ty = e.b.type_of(base);
    let width =
        e.b.dyn_cast::<IntegerType>(e.b.type_of(exponent))
            .map(|integer| integer.width(&e.b));
    match width {
        _ if !e.b.isa::<FloatType>(ty) => return Ok(false),
        Some(..128) => {
            let wide = IntegerType::new(&e.b, 128)?;
            exponent = e.b.value(llvm::SExtOp::builder(exponent, wide))?;
        }
        Some(128) => {}
        _ => return Err(Error::new("its exponent may have at most 128 bits")),
    }
    let power = Helper::FLOAT_POWER.call(&mut e, ty, &[base, exponent], Some(ty))?;
    e.finish(power.as_slice())
}
