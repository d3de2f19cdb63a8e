use opdef_ir::{Ir, Result, Value};

use crate::calc::{AddOp, NumberOp};

/// Replaces each sum of two known numbers with a number.
pub fn fold(ir: &mut Ir) -> Result<()> {
    ir.try_walk_mut(ir.root(), |ir, add: AddOp| {
        let operands = known(ir, add.lhs(ir)).zip(known(ir, add.rhs(ir)));
        let Some(sum) = operands.and_then(|(lhs, rhs)| lhs.checked_add(rhs)) else {
            return Ok(());
        };
        ir.replace_with_new(add, NumberOp::builder(sum))
    })
}

fn known(ir: &Ir, value: Value) -> Option<i64> {
    Some(ir.defining_op_as::<NumberOp>(value)?.value(ir))
}
