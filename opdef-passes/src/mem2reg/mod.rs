//! Promotion of stack slots to values.
//!
//! [`plan`] finds the slots that are only loaded from and stored to, and where their values must be
//! merged. [`rename`] then removes all of them in one walk.

mod plan;
mod rename;

use opdef_ir::builtin::StackAllocation;
use opdef_ir::{Ir, Op, Result};

use self::plan::{Needs, Plan};
use crate::checked::{Frozen, run_checked};

/// A slot whose address is kept in another can be promoted only after that one. Each level of such
/// pointers takes a round.
const MAX_ROUNDS: usize = 16;

/// What [`mem2reg()`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mem2RegStatistics {
    /// The allocations that are gone.
    pub slots_promoted: usize,
    /// The block arguments that were added to merge their values.
    pub arguments_added: usize,
}

/// Replaces each [`StackAllocation`](opdef_ir::builtin::StackAllocation) inside `root` that is only
/// loaded from and stored to with the values that it holds.
///
/// # Errors
///
/// If an interface does not describe its op, so that an edit is refused. The IR is then as it was.
pub fn mem2reg(ir: &mut Ir, root: impl Into<Op>) -> Result<Mem2RegStatistics> {
    let root = root.into();
    run_checked(ir, root, |ir, frozen| {
        let mut statistics = Mem2RegStatistics::default();
        let mut needs = Needs::default();
        for part in independent_parts(ir, root, frozen) {
            for _ in 0..MAX_ROUNDS {
                let plan = Plan::new(ir, frozen.walk(ir, part), &mut needs);
                if plan.slots.is_empty() {
                    break;
                }
                statistics.slots_promoted += plan.slots.len();
                statistics.arguments_added += rename::run(ir, part, &plan)?;
                // This asks no more than the next round would, and spares its walk.
                let refused = plan.refused.into_iter().filter(|&op| ir.contains(op));
                if Plan::new(ir, refused, &mut needs).slots.is_empty() {
                    break;
                }
            }
        }
        Ok(statistics)
    })
}

/// The functions of a module, or else `root` alone. One function is still in the processor's cache
/// when its plan is carried out.
fn independent_parts(ir: &Ir, root: Op, frozen: &Frozen) -> Vec<Op> {
    let children = Vec::from_iter(ir.children(root));
    let is_independent = |&op: &Op| {
        (ir.is_isolated(op) || ir.region_count(op) == 0) && !ir.isa::<StackAllocation>(op)
    };
    if !children.iter().all(is_independent) {
        return vec![root];
    }
    let may_change = |&op: &Op| ir.region_count(op) > 0 && !frozen.contains(op);
    children.into_iter().filter(may_change).collect()
}
