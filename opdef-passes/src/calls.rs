//! Functions, and the calls that are known to run them.

use opdef_ir::builtin::{Callable, DirectCall};
use opdef_ir::{Block, Ir, Op};

/// The entry block of `op`, if it is a function whose calls run that block.
pub(crate) fn entry_block(ir: &Ir, op: Op) -> Option<Block> {
    let function = ir.dyn_cast::<Callable>(op)?;
    let entry = ir.entry_block(function.body(ir)?)?;
    (ir.is_isolated(op) && !function.opaque(ir)).then_some(entry)
}

/// The function whose [`entry_block`] `op` runs, with an argument of the right type for each.
pub(crate) fn callee(ir: &Ir, op: Op) -> Option<Op> {
    callee_among(ir, op, |function| entry_block(ir, function))
}

/// The same, for a caller that knows the entry block of each function that it cares for.
pub(crate) fn callee_among(ir: &Ir, op: Op, entry_of: impl Fn(Op) -> Option<Block>) -> Option<Op> {
    let call = ir.dyn_cast::<DirectCall>(op)?;
    let function = ir.lookup_symbol(op, call.callee(ir)?)?;
    let parameters = ir.arguments(entry_of(function)?);
    (ir.types_of(&call.arguments(ir)) == ir.types_of(&parameters)).then_some(function)
}

/// Tells which ops refer to a private function.
pub(crate) struct PrivateUses {
    /// An unregistered op with one region may be a symbol table, so the references in it cannot be
    /// resolved.
    may_be_hidden: bool,
}

impl PrivateUses {
    pub(crate) fn new(ir: &Ir, root: Op) -> Self {
        let may_be_table = |op| ir.op_kind(op).is_none() && ir.region_count(op) == 1;
        Self {
            may_be_hidden: ir.walk(root).any(may_be_table),
        }
    }

    /// `None` unless it is certain that nothing else refers to `function`.
    pub(crate) fn users(&self, ir: &Ir, function: Op) -> Option<Vec<Op>> {
        let is_private = ir.dyn_cast::<Callable>(function)?.private(ir);
        let table = ir.parent_op(function)?;
        (is_private && !self.may_be_hidden).then(|| ir.symbol_users(function, table))
    }
}
