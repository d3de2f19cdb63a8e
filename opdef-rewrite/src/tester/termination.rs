//! Finds rules that undo one another, by letting them run on what a rule has made.

use opdef_ir::builtin::UnrealizedConversionCastOp;
use opdef_ir::{Ir, Op};

use crate::declared::{DeclaredRules, Workspace};

/// An instance has a handful of ops, so rules that end need far fewer steps than this.
const MAX_STEPS: usize = 200;

/// The rules that still fire after many steps, in order of their text.
pub(super) fn endless_rules(
    mut ir: Ir,
    workspace: &mut Workspace,
    rules: &DeclaredRules,
) -> Vec<&'static str> {
    let mut late = Vec::new();
    for step in 0..MAX_STEPS {
        // The casts stand for the rest of a program, and are kept.
        let is_own = |op: &Op| !ir.isa::<UnrealizedConversionCastOp>(*op);
        let ops = Vec::from_iter(ir.ops(ir.body()).filter(is_own));
        for &op in ops.iter().rev() {
            if ir.is_dead(op) {
                ir.erase(op).expect("a dead op has no uses");
            }
        }
        let mut fired = None;
        let has_changed = ops.iter().any(|&op| {
            if !ir.contains(op) {
                return false;
            }
            if matches!(workspace.fold(&mut ir, op), Ok(true)) {
                return true;
            }
            fired = rules.apply(&mut ir, workspace, op).ok().flatten();
            fired.is_some()
        });
        if !has_changed {
            return Vec::new();
        }
        late.extend(fired.filter(|_| step >= MAX_STEPS / 2));
    }
    late.sort_unstable();
    late.dedup();
    late
}
