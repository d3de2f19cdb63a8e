//! The rules of `memref` that the language cannot state.

use opdef_ir::{Ir, Op, Result};

use crate::memref::{DeallocOp, StoreOp};

/// Erases a buffer that is only written and freed, with the ops that do so.
pub(crate) fn erase_if_never_read(ir: &mut Ir, allocation: Op) -> Result<bool> {
    let buffer = ir.result(allocation, 0);
    let cannot_read = |op: Op| match ir.dyn_cast::<StoreOp>(op) {
        Some(store) => store.value(ir) != buffer,
        None => ir.isa::<DeallocOp>(op),
    };
    if !ir.uses(buffer).all(|operand| cannot_read(operand.op)) {
        return Ok(false);
    }
    let users = ir.uses(buffer).map(|operand| operand.op);
    ir.erase_ops(&Vec::from_iter(users.chain([allocation])))?;
    Ok(true)
}
