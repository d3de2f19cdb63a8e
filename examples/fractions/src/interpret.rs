//! An interpreter, whose loop knows no op.

use std::collections::HashMap;

use opdef_ir::{Block, Error, Ir, Op, Result};
use opdef_standard::arith;

use crate::frac::{self, DynInterpret, Interpret};
use crate::rational::Rational;

/// The result of each op in `block`.
pub fn run(ir: &Ir, block: Block) -> Result<HashMap<Op, Rational>> {
    let mut results = HashMap::new();
    for op in ir.ops(block) {
        let known = |value| results.get(&ir.defining_op(value)?).copied();
        let Some(operands) = ir
            .operands(op)
            .into_iter()
            .map(known)
            .collect::<Option<Vec<_>>>()
        else {
            return Err(ir.error(op, "uses a value before it is computed").into());
        };
        let Some(runnable) = ir.dyn_cast::<DynInterpret>(op) else {
            return Err(ir.error(op, "cannot be interpreted").into());
        };
        let result = runnable.with(|op| op.interpret(ir, &operands))?;
        results.insert(op, result);
    }
    Ok(results)
}

impl Interpret for frac::ConstantOp {
    fn interpret(&self, ir: &Ir, _: &[Rational]) -> Result<Rational> {
        Ok(*self.value(ir).value(ir))
    }
}

impl Interpret for arith::ConstantOp {
    fn interpret(&self, ir: &Ir, _: &[Rational]) -> Result<Rational> {
        let integer = ir.context().integer_value(self.value(ir));
        let whole = integer.and_then(|integer| Rational::new(integer.into(), 1));
        whole.ok_or_else(|| failure(ir, *self, "is not an integer"))
    }
}

impl Interpret for frac::WholeOp {
    fn interpret(&self, _: &Ir, operands: &[Rational]) -> Result<Rational> {
        Ok(operands[0])
    }
}

impl Interpret for frac::AddOp {
    fn interpret(&self, ir: &Ir, operands: &[Rational]) -> Result<Rational> {
        let sum = operands[0].checked_add(operands[1]);
        sum.ok_or_else(|| failure(ir, *self, "overflows"))
    }
}

impl Interpret for frac::DivOp {
    fn interpret(&self, ir: &Ir, operands: &[Rational]) -> Result<Rational> {
        let quotient = operands[0].checked_div(operands[1]);
        quotient.ok_or_else(|| failure(ir, *self, "divides by zero, or overflows"))
    }
}

fn failure(ir: &Ir, op: impl Into<Op>, reason: &str) -> Error {
    ir.error(op.into(), reason).into()
}
