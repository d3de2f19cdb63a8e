//! Telling the rules that a pass has broken from those that were broken before it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::transaction::defining_ops;
use crate::error::Severity;
use crate::ir::{Ir, Op};

/// An op that breaks its definition.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub struct Violation {
    pub op: Op,
    severity: Severity,
}

/// Checks the ops that edits inside one op can affect.
#[derive(Debug)]
#[doc(hidden)]
pub struct ViolationCheck {
    root: Op,
    /// The ops around the root, those outside it whose results it uses, and those that refer to it.
    outside: Vec<Op>,
    /// What was wrong before the pass. It is not worked out unless something is wrong afterwards.
    inherited: Option<FxHashMap<Op, Severity>>,
}

/// Checks one op and those around it, but nothing that they hold.
#[derive(Debug)]
#[doc(hidden)]
pub struct EnclosingCheck {
    ops: Vec<Op>,
    inherited: FxHashMap<Op, Severity>,
}

impl EnclosingCheck {
    /// Call this before the edits.
    pub fn new(ir: &Ir, innermost: Op) -> Self {
        let ops = Vec::from_iter(std::iter::once(innermost).chain(ir.ancestors(innermost)));
        let inherited = ir.violations(None, &ops);
        Self { ops, inherited }
    }

    /// Whether one of the ops breaks its definition in a way that it did not before.
    pub fn has_new_violation(&self, ir: &Ir) -> bool {
        let mut found = ir.violations(None, &self.ops).into_iter();
        found.any(|(op, severity)| !Violation { op, severity }.is_among(&self.inherited))
    }
}

impl Violation {
    fn is_among(self, known: &FxHashMap<Op, Severity>) -> bool {
        let old = known.get(&self.op);
        old.is_some_and(|&old| old == self.severity || old == Severity::Error)
    }
}

impl ViolationCheck {
    /// Call this before the pass.
    pub fn new(ir: &Ir, root: Op) -> Self {
        // An extract has only stand-ins for the ops around the one that it was made of. The pass
        // manager checks the real ones when it puts the extract back.
        let outward = |&op: &Op| ir.parent_op(op).filter(|_| ir.extracted_op != Some(op));
        let mut outside = FxHashSet::from_iter(std::iter::successors(Some(root), outward).skip(1));
        if !ir.is_isolated(root) {
            let inside = FxHashSet::from_iter(ir.walk(root));
            let sources = inside.iter().flat_map(|&op| defining_ops(ir, op));
            outside.extend(sources.filter(|source| !inside.contains(source)));
        }
        // Nor does an extract have these users.
        if let Some(table) = ir.parent_op(root).filter(|_| ir.open_queries.is_none()) {
            outside.extend(ir.symbol_users(root, table));
        }
        Self {
            root,
            outside: outside.into_iter().collect(),
            inherited: None,
        }
    }

    /// What is wrong after the pass and is not known to have been wrong before, in no particular
    /// order.
    pub fn find(&self, ir: &Ir) -> Vec<Violation> {
        let mut outside = self.outside.clone();
        outside.retain(|&op| ir.contains(op));
        let found = ir.violations(Some(self.root), &outside).into_iter();
        found
            .map(|(op, severity)| Violation { op, severity })
            .filter(|&violation| !self.is_known(violation))
            .collect()
    }

    /// Whether the pass caused `violation`. Its edits must have been undone.
    pub fn is_new(&mut self, ir: &Ir, violation: Violation) -> bool {
        self.inherited
            .get_or_insert_with(|| ir.violations(Some(self.root), &self.outside));
        !self.is_known(violation)
    }

    fn is_known(&self, violation: Violation) -> bool {
        self.inherited
            .as_ref()
            .is_some_and(|known| violation.is_among(known))
    }
}
