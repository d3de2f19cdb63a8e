//! Erasing what nothing needs, by declared effects alone.

use rustc_hash::FxHashSet;

use super::effects::Summaries;
use crate::{Ir, Op};

impl Ir {
    /// Erases each op inside `root` that [is dead](Ir::is_dead), or that becomes so when others are erased.
    #[track_caller]
    pub fn erase_dead_ops(&mut self, root: impl Into<Op>) {
        let mut pending = Vec::from_iter(self.walk(root).skip(1));
        let mut summaries = Summaries::default();
        let mut kept = FxHashSet::default();
        while let Some(op) = pending.pop() {
            if !self.contains(op) {
                continue;
            }
            if !summaries.of(self, op).is_dead(self, op) {
                kept.insert(op);
                continue;
            }
            let sources = self
                .walk(op)
                .flat_map(|inner| self.operands(inner))
                .filter_map(|it| self.defining_op(it));
            pending.extend(sources.filter(|source| kept.remove(source)));
            // Only in IR that is not valid is a value inside it used from outside. Then it stays.
            _ = self.erase(op);
        }
    }
}
