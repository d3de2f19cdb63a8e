//! Dead code elimination, by declared effects.

use rustc_hash::FxHashSet;

use super::transaction::{Transaction, defining_ops, run_checked};
use crate::analysis::EffectSummaries;
use crate::ir::{Ir, Op};

impl Ir {
    /// Erases each op inside `root` that [is dead](Ir::is_dead), or that becomes so when others are
    /// erased.
    ///
    /// An op stays if a rule of another op needs it, as for
    /// [`Ir::eliminate_common_subexpressions`].
    #[track_caller]
    pub fn erase_dead_ops(&mut self, root: impl Into<Op>) {
        let root = root.into();
        run_checked(self, root, |transaction| erase_dead_ops(transaction, root));
    }
}

fn erase_dead_ops(transaction: &mut Transaction<'_>, root: Op) {
    let mut worklist = Vec::from_iter(transaction.ir().walk(root).skip(1));
    let mut summaries = EffectSummaries::default();
    // The ops that were live when visited. They are visited again when they lose a use.
    let mut live = FxHashSet::default();
    while let Some(op) = worklist.pop() {
        let ir = transaction.ir();
        if transaction.is_erased(op) || transaction.is_pinned(op) {
            continue;
        }
        if summaries.of(ir, op).is_dead(ir, op) {
            let sources = ir.walk(op).flat_map(|inner| defining_ops(ir, inner));
            worklist.extend(sources.filter(|source| live.remove(source)));
            transaction.erase(op);
        } else {
            live.insert(op);
        }
    }
}
