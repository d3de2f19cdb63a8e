//! Splits an op on vectors that no rule converts into one op for each row, or for each lane.

use opdef_ir::builtin::VectorType;
use opdef_ir::{Converter, Ir, Op, OpState, Result, Type, Value};
use opdef_llvm::llvm;

use super::emitter::Emitter;

/// The new ops are of the same kind, and are converted in their turn.
pub fn unroll_vector(ir: &mut Ir, converter: &mut dyn Converter, op: Op) -> Result<bool> {
    // This hook sees every illegal op, and only these two dialects are known to work on each
    // element by itself.
    let is_elementwise = matches!(ir.op_name(op).split_once('.'), Some(("arith" | "math", _)));
    let result_types = ir.types_of(&ir.results(op));
    let vector = result_types
        .first()
        .and_then(|&ty| ir.dyn_cast::<VectorType>(ty));
    let (Some(kind), Some(vector)) = (ir.op_kind(op), vector) else {
        return Ok(false);
    };
    if !is_elementwise || ir.operand_count(op) == 0 || vector.scalable(ir).first() == Some(&true) {
        return Ok(false);
    }
    let count = vector.shape(ir).first().copied().unwrap_or(1);

    let mut e = Emitter::new(ir, converter, op)?;
    let mut wholes = Vec::new();
    let mut part_types = Vec::new();
    for &ty in &result_types {
        let converted = e.converted_type(ty)?;
        wholes.push(e.aggregate(converted, &[])?);
        part_types.push(part_type(&e.b, ty)?);
    }
    for position in 0..count {
        let operands =
            e.b.operands(op)
                .into_iter()
                .map(|operand| part(&mut e, operand, position));
        let operands = operands.collect::<Result<Vec<_>>>()?;
        let mut state = OpState::new(kind);
        state
            .operands(operands)
            .result_types(part_types.iter().copied())
            .attrs(e.b.attrs(op));
        let new = e.b.op(&state)?;
        for (whole, result) in wholes.iter_mut().zip(e.b.results(new)) {
            let result = e.converted(result)?;
            *whole = if e.b.isa::<VectorType>(e.b.type_of(*whole)) {
                let lane = e.number(position)?;
                e.b.value(llvm::InsertElementOp::builder(*whole, result, lane))?
            } else {
                e.insert(*whole, &[position], result)?
            };
        }
    }
    e.finish(&wholes)
}

/// A row or a lane of `value`, with its original type. A scalar stands for all its lanes.
fn part(e: &mut Emitter<'_>, value: Value, position: i64) -> Result<Value> {
    let ty = e.b.type_of(value);
    if !e.b.isa::<VectorType>(ty) {
        return Ok(value);
    }
    let whole = e.converted(value)?;
    let part = if e.b.isa::<VectorType>(e.b.type_of(whole)) {
        let lane = e.number(position)?;
        e.b.value(llvm::ExtractElementOp::builder(whole, lane))?
    } else {
        e.extract(whole, &[position])?
    };
    let ty = part_type(&e.b, ty)?;
    e.converter.original(&mut e.b, part, ty)
}

fn part_type(ir: &Ir, ty: Type) -> Result<Type> {
    match ir.dyn_cast::<VectorType>(ty) {
        Some(vector) if vector.rank(ir) > 1 => {
            let row = VectorType::new_scalable(
                ir,
                &vector.shape(ir)[1..],
                &vector.scalable(ir)[1..],
                vector.element(ir),
            );
            row.map(Type::from)
        }
        Some(vector) => Ok(vector.element(ir)),
        None => Ok(ty),
    }
}
