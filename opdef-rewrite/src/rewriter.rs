//! [`Rewriter`]: a set of rules, and how they are tried on one op.

use opdef_ir::{Context, Error, Ir, Listener, Op};

use crate::declared::{DeclaredRules, Workspace};
use crate::rule::RuleTable;
use crate::{Firing, Outcome, RewriteError, Rule, driver, fold};

/// Rules for the ops of one [`Context`], and the driver that applies them.
///
/// Threads may share one.
#[derive(Debug)]
#[must_use]
pub struct Rewriter {
    context: Context,
    rules: RuleTable,
    /// Those of the definitions, which are tried after `rules`.
    declared: Option<DeclaredRules>,
    folds: bool,
    pub(crate) max_steps: Option<usize>,
}

/// What a trace calls the folder.
const FOLD: &str = "fold";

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
            declared: None,
            folds: false,
            max_steps: None,
        }
    }

    /// What `--canonicalize` runs. It folds ops by their meanings, and has each `rewrite` rule that
    /// is in no named set.
    pub fn canonicalizer(context: &Context) -> Self {
        Self {
            declared: Some(DeclaredRules::new(context, None)),
            folds: true,
            ..Self::new(context)
        }
    }

    /// A rewriter with the rules that any dialect declares in `rewrites name { ... }`. It does not
    /// fold, since a set may well make ops that are meant to stay. `None` if there is no such set.
    pub fn for_set(context: &Context, name: &str) -> Option<Self> {
        let mut sets = context
            .dialects()
            .flat_map(|dialect| dialect.tables().rewrite_sets);
        sets.any(|set| set.name == name).then(|| Self {
            declared: Some(DeclaredRules::new(context, Some(name))),
            ..Self::new(context)
        })
    }

    /// Adds a rule. Rules are tried in the order in which they were added, and before those of
    /// definitions, until one fires.
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rules.add(&self.context, rule);
        self
    }

    /// Adds each of `rules`.
    pub fn rules(self, rules: impl IntoIterator<Item = Rule>) -> Self {
        rules.into_iter().fold(self, Self::rule)
    }

    /// Sets the number of steps after which a run gives up. A step is a rule that fires, or an op
    /// that it makes.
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
    /// No edit is kept that would give a new error or warning on `root`, on an op inside or around
    /// it, or on one whose results it uses. To be able to undo such an edit, a run starts by
    /// copying the arrays of the whole `Ir`. So one run on a module is much faster than one on each
    /// of its functions.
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
    /// Rewrites that were undone to keep the IR valid are left out. Those that led to an error are
    /// not.
    ///
    /// # Errors
    ///
    /// As for [`Rewriter::run`].
    ///
    /// # Panics
    ///
    /// If `ir` belongs to another context.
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

    /// If not, neither a rule nor the folder takes ops of this kind.
    #[inline]
    pub(crate) fn may_change(&self, ir: &Ir, op: Op) -> bool {
        self.declared
            .as_ref()
            .is_some_and(|it| it.has_rules_for(ir, op))
            || self.folds && fold::may_change(ir, op)
            || self.rules.candidates(ir, op).next().is_some()
    }

    /// Tries the rules on `op` until one fires, and gives its name. Only that rule's edits stay
    /// with `listener`.
    pub(crate) fn try_op(
        &self,
        ir: &mut Ir,
        op: Op,
        listener: &Listener,
        workspace: &mut Workspace,
    ) -> Result<Option<&str>, RuleFailure<'_>> {
        let edits_before = ir.edit_counts().all;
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
        if self.folds
            && workspace
                .fold(ir, op)
                .map_err(|error| RuleFailure { rule: FOLD, error })?
        {
            return Ok(Some(FOLD));
        }
        let fired = match &self.declared {
            Some(declared) => declared.apply(ir, workspace, op)?,
            None => None,
        };
        if fired.is_none() && ir.edit_counts().all != edits_before {
            ir.take_edits(listener);
        }
        Ok(fired)
    }
}
