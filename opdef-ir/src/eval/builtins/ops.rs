//! The built-in functions that ask about one op.

use opdef_tables::Traits;

use crate::eval::Val;
use crate::eval::reentry::Task;
use crate::ir::{Ir, Op, Side};
use crate::values::{Attr, Name};

pub(super) fn attr(ir: &Ir, op: Op, name: Name) -> Option<Attr> {
    ir.attr(op, name)
}

pub(super) fn operands(ir: &Ir, op: Op) -> Val {
    Val::list(ir.values(op, Side::Operands))
}

pub(super) fn results(ir: &Ir, op: Op) -> Val {
    Val::list(ir.values(op, Side::Results))
}

pub(super) fn regions(ir: &Ir, op: Op) -> Val {
    Val::list(ir.regions(op))
}

pub(super) fn successors(ir: &Ir, op: Op) -> Val {
    Val::list(ir.successors(op))
}

pub(super) fn is_terminator(ir: &Ir, op: Op) -> bool {
    ir.is_terminator(op)
}

pub(super) fn is_registered(ir: &Ir, op: Op) -> bool {
    ir.op_kind(op).is_some()
}

pub(super) fn is_isolated(ir: &Ir, op: Op) -> bool {
    ir.is_isolated(op)
}

pub(super) fn is_symbol_table(ir: &Ir, op: Op) -> bool {
    ir.has_trait(op, Traits::SYMBOL_TABLE)
}

/// Absent if the op's effects depend on this very answer.
pub(super) fn has_effects(ir: &Ir, op: Op) -> Option<bool> {
    match ir.info(op).tables.effects {
        None => return Some(true),
        Some([]) => return Some(false),
        Some(_) => {}
    }
    let effects =
        Task::FindEffects(op).run(|is_repeated| (!is_repeated).then(|| ir.effects(op)))?;
    Some(effects.is_none_or(|effects| !effects.is_empty()))
}

pub(super) fn has_discardable_attrs(ir: &Ir, op: Op) -> bool {
    !ir.discardable_attrs(op).is_empty()
}
