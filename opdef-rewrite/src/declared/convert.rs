//! Tries the rules of a conversion on one op.

use std::fmt;

use opdef_ir::__private::Val;
use opdef_ir::{Ir, List, Op, Result};

use super::{Attempt, DeclaredRules, Workspace};
use crate::conversion::Casts;

/// What a rule that fired has done.
pub(crate) struct Fired {
    /// The ops of its pattern, outermost first. The root is gone.
    pub(crate) matched: List<Op>,
    /// The ops of its right side, unless that is a hook.
    pub(crate) made: List<Op>,
}

/// A rule for the kind of an op, which did not convert it.
pub(crate) struct Miss {
    pub(crate) rule: &'static str,
    pub(crate) reason: Reason,
}

/// The closest to firing is first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Invalid(String),
    Declined,
    OtherShape,
}

impl Workspace {
    pub(crate) fn converting(casts: Casts) -> Self {
        Self {
            evaluator: casts.evaluator(),
            casts: Some(casts),
            ..Self::default()
        }
    }

    /// In a conversion, puts the converted values in the place of those that a pattern has matched.
    pub(super) fn convert_locals(&mut self, ir: &mut Ir, root: Op) -> Result<()> {
        if let Some(casts) = &mut self.casts {
            for local in self.evaluator.locals() {
                *local = casts.convert_local(ir, root, local)?;
            }
        }
        Ok(())
    }
}

impl DeclaredRules {
    /// Applies the first rule that fits `op`, or says why each does not. The outer error is that of
    /// a hook.
    pub(crate) fn convert(
        &self,
        ir: &mut Ir,
        workspace: &mut Workspace,
        op: Op,
    ) -> Result<Result<Fired, Vec<Miss>>> {
        let mut reasons = Vec::new();
        for arm in self.tree.candidates(ir, &mut workspace.meanings, op) {
            let rule = &self.rules[arm.rule];
            let reason = match rule.attempt(ir, workspace, op, arm.swaps)? {
                Attempt::Fired => return Ok(Ok(Fired::new(workspace, rule.tables.steps.len()))),
                Attempt::Invalid(error) => Reason::Invalid(error.diagnostics()[0].message.clone()),
                Attempt::Declined => Reason::Declined,
            };
            reasons.push((arm.rule, reason));
        }

        let mut misses = Vec::new();
        for index in self.tree.rules_of_kind(ir, op) {
            let tried = reasons.iter().position(|(rule, _)| rule == index);
            misses.push(Miss {
                rule: self.rules[*index].tables.text,
                reason: tried.map_or(Reason::OtherShape, |position| reasons.remove(position).1),
            });
        }
        misses.sort_by(|first, second| first.reason.cmp(&second.reason));
        Ok(Err(misses))
    }
}

impl Fired {
    /// Each step has added one local after those of the pattern.
    fn new(workspace: &mut Workspace, step_count: usize) -> Self {
        let locals = workspace.evaluator.locals();
        let (matched, made) = locals.split_at(locals.len().saturating_sub(step_count));
        let ops = |locals: &[Val]| {
            List::from_iter(locals.iter().filter_map(|local| match local {
                Val::Op(op) => Some(*op),
                _ => None,
            }))
        };
        Self {
            matched: ops(matched),
            made: ops(made),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(cause) => write!(f, "this rule matches, but fails ({cause})"),
            Self::Declined => {
                f.write_str("a condition of this rule fails, or a list in it has another length")
            }
            Self::OtherShape => f.write_str("this rule wants other operands"),
        }
    }
}
