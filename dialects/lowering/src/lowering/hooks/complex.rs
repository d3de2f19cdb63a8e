//! The ops of complex that take more than a formula.

use opdef_ir::builtin::{ComplexType, FloatType};
use opdef_ir::{Converter, Error, Ir, Op, Result, Type, Value};
use opdef_llvm::llvm;
use opdef_standard::complex;

use super::emitter::Emitter;
use super::helpers::Helper;
use super::math::{call_on_floats, narrow, widen};

/// `hypot` neither overflows nor underflows on the way.
pub fn lower_complex_abs(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: complex::AbsOp,
) -> Result<bool> {
    let operand = op.complex(ir);
    let mut e = Emitter::new(ir, converter, op)?;
    let parts = parts(&mut e, operand)?;
    let length = call_on_floats(&mut e, "hypot", &parts)?;
    e.finish(&[length])
}

/// It works in `f64` at least, as the op's meaning does.
pub fn lower_complex_division(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: complex::DivOp,
) -> Result<bool> {
    let operands = ir.operands(op);
    let mut e = Emitter::new(ir, converter, op)?;
    let given = [parts(&mut e, operands[0])?, parts(&mut e, operands[1])?].concat();
    let part_type = e.b.type_of(given[0]);
    let working_type = match e.b.dyn_cast::<FloatType>(part_type) {
        Some(float) if float.width(&e.b) < 64 => Type::F64,
        Some(_) => part_type,
        None => return Err(Error::new("LLVM has no type for its floats")),
    };
    let arguments = given
        .iter()
        .map(|&part| widen(&mut e, part, working_type))
        .collect::<Result<Vec<_>>>()?;
    let pair = llvm::ArrayType::new(&e.b, 2, working_type)?;
    let quotient =
        Helper::COMPLEX_DIVISION.call(&mut e, working_type, &arguments, Some(pair.into()))?;
    let mut members = Vec::new();
    for position in [0, 1] {
        let part = e.extract(quotient.expect("the helper has a result"), &[position])?;
        members.push(narrow(&mut e, part, part_type)?);
    }
    let ty = e.converted_type(e.b.type_of(operands[0]))?;
    let result = e.aggregate(ty, &members)?;
    e.finish(&[result])
}

/// A vector of the two parts has the bits that the number has in memory, and LLVM can cast a
/// vector.
pub fn lower_complex_bitcast(
    ir: &mut Ir,
    converter: &mut dyn Converter,
    op: complex::BitcastOp,
) -> Result<bool> {
    let operand = op.operand(ir);
    let from = ir.type_of(operand);
    let to = ir.type_of(op.result(ir));
    let mut e = Emitter::new(ir, converter, op)?;
    let converted = e.converted(operand)?;
    let result_type = e.converted_type(to)?;
    if from == to {
        return e.finish(&[converted]);
    }
    let complex =
        e.b.dyn_cast::<ComplexType>(from)
            .or(e.b.dyn_cast(to))
            .expect("one side is complex");
    let part_type = e.converted_type(complex.element(&e.b))?;
    let vector_type = opdef_ir::builtin::VectorType::new(&e.b, &[2], part_type)?;
    let lanes = [e.number(0)?, e.number(1)?];
    if to == complex.into() {
        let vector =
            e.b.value(llvm::BitcastOp::builder(converted, vector_type))?;
        let parts = lanes
            .iter()
            .map(|&lane| e.b.value(llvm::ExtractElementOp::builder(vector, lane)));
        let parts = parts.collect::<Result<Vec<_>>>()?;
        let result = e.aggregate(result_type, &parts)?;
        return e.finish(&[result]);
    }
    let mut vector = e.b.value(llvm::PoisonOp::builder(vector_type))?;
    for (part, lane) in parts(&mut e, operand)?.into_iter().zip(lanes) {
        vector =
            e.b.value(llvm::InsertElementOp::builder(vector, part, lane))?;
    }
    let result = e.b.op(llvm::BitcastOp::builder(vector, result_type))?;
    e.finish_with(result)
}

pub fn refuse_complex_function(_: &mut Ir, _: &mut dyn Converter, _: Op) -> Result<bool> {
    Err(Error::new(
        "it needs a call of C's library, and how C passes a complex number depends on the target; \
         call a wrapper that takes its two parts",
    ))
}

fn parts(e: &mut Emitter<'_>, number: Value) -> Result<[Value; 2]> {
    let converted = e.converted(number)?;
    Ok([e.extract(converted, &[0])?, e.extract(converted, &[1])?])
}
