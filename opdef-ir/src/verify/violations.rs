//! Which ops break their definitions, for a pass that must undo the edits at fault.

use rustc_hash::FxHashMap;

use super::Verifier;
use crate::error::Severity;
use crate::ir::{Ir, Op};

impl Ir {
    /// The ops in `root`, if given, or among `others` that break their definitions, each with how badly.
    ///
    /// Unlike [`Ir::diagnose`] this goes on after an error, and skips only the ops inside the one
    /// at fault. It does not check dominance.
    pub(crate) fn violations(&self, root: Option<Op>, others: &[Op]) -> FxHashMap<Op, Severity> {
        // The whole verifier costs little more, and a pass manager then need not run it.
        let unclean_root = root.filter(|&root| !self.diagnose(root).is_empty());
        let _hook_cache = self.hook_cache.enable();
        let mut verifier = Verifier::new(self);
        verifier.use_passed_signatures();
        let mut violations = FxHashMap::default();
        let mut passes = |op: Op| {
            let outcome = verifier.check_declarations(op, self.store.op(op), self.info(op));
            if outcome.is_err() {
                violations.insert(op, Severity::Error);
            } else if !verifier.diagnostics.is_empty() {
                violations.insert(op, Severity::Warning);
            }
            verifier.diagnostics.clear();
            outcome.is_ok()
        };
        for &op in others {
            passes(op);
        }
        let mut pending = Vec::from_iter(unclean_root);
        while let Some(op) = pending.pop() {
            if passes(op) {
                pending.extend(self.children(op));
            }
        }
        violations
    }
}
