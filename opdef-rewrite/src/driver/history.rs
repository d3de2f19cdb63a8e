//! Which rules fired in an attempt, and what they made.

use std::collections::BTreeSet;

use opdef_ir::{Edit, Ir, Op};
use rustc_hash::FxHashMap;

use crate::{Firing, RewriteError};

/// At most this many of the last firings are blamed for a run that does not end.
const BLAMED_FIRINGS: usize = 1000;

pub(super) struct History<'r> {
    /// Each with the op that the rule was applied to.
    firings: Vec<(Op, Firing<'r>)>,
    /// Each new op, with the position in `firings` of what made it.
    created: Vec<(Op, usize)>,
    max_steps: usize,
}

/// How an op came to be as it is.
#[derive(Clone, Copy)]
pub(super) struct Origin<'r> {
    /// The op from before the attempt that was rewritten into it, in any number of steps.
    pub(super) original: Op,
    /// The rule that made it, or else the last that was applied to it.
    pub(super) rule: &'r str,
}

impl<'r> History<'r> {
    pub(super) fn new(max_steps: usize) -> Self {
        Self {
            firings: Vec::new(),
            created: Vec::new(),
            max_steps,
        }
    }

    /// Notes that a rule was applied to `op`, and fails if that is past the limit.
    pub(super) fn record(
        &mut self,
        ir: &Ir,
        op: Op,
        firing: Firing<'r>,
        edits: &[Edit],
    ) -> Result<(), RewriteError> {
        for &edit in edits {
            if let Edit::OpCreated { op: new } = edit {
                self.created.push((new, self.firings.len()));
            }
        }
        self.firings.push((op, firing));
        if self.firings.len() + self.created.len() <= self.max_steps {
            return Ok(());
        }
        let blamed = self.firings.len().div_ceil(2).min(BLAMED_FIRINGS);
        let rules = BTreeSet::from_iter(self.firings().rev().take(blamed).map(|it| it.rule));
        Err(RewriteError::NoFixedPoint {
            rules: rules.into_iter().map(str::to_owned).collect(),
            position: ir.context().position(firing.location),
            max_steps: self.max_steps,
        })
    }

    pub(super) fn firings(&self) -> impl DoubleEndedIterator<Item = Firing<'r>> {
        self.firings.iter().map(|&(_, firing)| firing)
    }

    /// The origin of each op that a rule made or was applied to.
    pub(super) fn origins(&self) -> FxHashMap<Op, Origin<'r>> {
        let mut origins = FxHashMap::default();
        for &(op, Firing { rule, .. }) in &self.firings {
            origins.insert(op, Origin { original: op, rule });
        }
        // An op is made before a rule is applied to it, so the entry for `source` is final.
        for &(new, position) in &self.created {
            let (source, Firing { rule, .. }) = self.firings[position];
            let original = origins[&source].original;
            origins.insert(new, Origin { original, rule });
        }
        origins
    }
}
