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

impl ViolationCheck {
    /// Call this before the pass.
    pub fn new(ir: &Ir, root: Op) -> Self {
        let mut outside = FxHashSet::from_iter(ir.ancestors(root));
        if !ir.is_isolated(root) {
            let inside = FxHashSet::from_iter(ir.walk(root));
            let sources = inside.iter().flat_map(|&op| defining_ops(ir, op));
            outside.extend(sources.filter(|source| !inside.contains(source)));
        }
        // An extract has none of these users. The pass manager checks them when it puts the extract
        // back.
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
        let found = ir.violations(self.root, &outside).into_iter();
        found
            .map(|(op, severity)| Violation { op, severity })
            .filter(|&violation| !self.is_known(violation))
            .collect()
    }

    /// Whether the pass caused `violation`. Its edits must have been undone.
    pub fn is_new(&mut self, ir: &Ir, violation: Violation) -> bool {
        self.inherited
            .get_or_insert_with(|| ir.violations(self.root, &self.outside));
        !self.is_known(violation)
    }

    fn is_known(&self, Violation { op, severity }: Violation) -> bool {
        let old = self.inherited.as_ref().and_then(|all| all.get(&op));
        old.is_some_and(|&old| old == severity || old == Severity::Error)
    }
}
