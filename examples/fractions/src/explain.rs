//! Shows the steps of a run, with a `match` that stops compiling when the dialect gets a new op.

use std::collections::HashMap;

use opdef_ir::{Ir, Op};

use crate::frac::FracOp;
use crate::rational::Rational;

/// What `op` has computed, as an equation. Constants and other dialects' ops have none.
pub fn equation(ir: &Ir, op: Op, results: &HashMap<Op, Rational>) -> Option<String> {
    let of = |value| results.get(&ir.defining_op(value)?);
    let step = match ir.dyn_cast::<FracOp>(op)? {
        FracOp::ConstantOp(_) => return None,
        FracOp::WholeOp(whole) => of(whole.input(ir))?.parts().0.to_string(),
        FracOp::AddOp(add) => format!("{} + {}", of(add.lhs(ir))?, of(add.rhs(ir))?),
        FracOp::DivOp(div) => format!("{} : {}", of(div.lhs(ir))?, of(div.rhs(ir))?),
    };
    Some(format!("{step} = {}", results.get(&op)?))
}
