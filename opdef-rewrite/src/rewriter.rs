//! [`Rewriter`]: a set of rules, and how they are tried on one op.

use opdef_ir::{Context, Error, Ir, Listener, Op};

use crate::rule::RuleTable;
use crate::{Firing, Outcome, RewriteError, Rule, driver};

/// Rules for the ops of one [`Context`], and the driver that applies them.
///
/// Threads may share one.
#[derive(Debug)]
#[must_use]
pub struct Rewriter {
    context: Context,
    rules: RuleTable,
    pub(crate) max_steps: Option<usize>,
}

/// An error that a rule returned.
pub(crate) struct RuleFailure<'a> {
    pub(crate) rule: &'a str,
    pub(crate) error: Error,
}

impl Rewriter {
    /// A rewriter without rules. It only removes what is dead, and merges and hoists constants.
    pub fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            rules: RuleTable::new(context),
            max_steps: None,
        }
    }

    /// Adds a rule. Rules are tried in the order in which they were added, until one fires.
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rules.add(&self.context, rule);
        self
    }

    /// Adds each of `rules`.
    pub fn rules(self, rules: impl IntoIterator<Item = Rule>) -> Self {
        rules.into_iter().fold(self, Self::rule)
    }

    /// Sets the number of steps after which a run gives up. A step is a rule that fires, or an op that it makes.
    ///
    /// The default is 20,000, and 20 more for each op and each operand under the root.
    pub fn max_steps(self, max_steps: usize) -> Self {
        Self {
            max_steps: Some(max_steps),
            ..self
        }
    }

    /// Rewrites the ops inside `root` until nothing changes. No rule is tried on `root` itself.
    ///
    /// No edit is kept that would give a new error or warning on `root`, on an op inside or around it, or on one whose
    /// results it uses. To be able to undo such an edit, a run starts by copying the arrays of the whole `Ir`. So one
    /// run on a module is much faster than one on each of its functions.
    ///
    /// # Errors
    ///
    /// If rules keep firing, or one returns an error. The IR is then as it was.
    ///
    /// # Panics
    ///
    /// If `ir` belongs to another context.
    #[track_caller]
    pub fn run(&self, ir: &mut Ir, root: impl Into<Op>) -> Result<Outcome, RewriteError> {
        self.run_traced(ir, root, |_| {})
    }

    /// The same as [`Rewriter::run`], and then calls `trace` for each rule that fired, in order.
    ///
    /// Rewrites that were undone to keep the IR valid are left out. Those that led to an error are not.
    ///
    /// # Errors
    ///
    /// As for [`Rewriter::run`].
    #[track_caller]
    pub fn run_traced<'a>(
        &'a self,
        ir: &mut Ir,
        root: impl Into<Op>,
        mut trace: impl FnMut(Firing<'a>),
    ) -> Result<Outcome, RewriteError> {
        assert!(
            *ir.context() == self.context,
            "the `Ir` belongs to another context than the rewriter"
        );
        driver::run(self, ir, root.into(), &mut trace)
    }

    /// Tries the rules on `op` until one fires, and gives its name. Only that rule's edits stay with `listener`.
    pub(crate) fn try_op(
        &self,
        ir: &mut Ir,
        op: Op,
        listener: &Listener,
    ) -> Result<Option<&str>, RuleFailure<'_>> {
        for rule in self.rules.candidates(ir, op) {
            let failure = |error| RuleFailure {
                rule: rule.name(),
                error,
            };
            if rule.apply(ir, op).map_err(failure)? {
                return Ok(Some(rule.name()));
            }
            if !ir.contains(op) {
                return Err(failure(Error::new(
                    "the rule erased its op, but returned `false`",
                )));
            }
            ir.take_edits(listener);
        }
        Ok(None)
    }
}
