//! Runs the `rewrite` rules of definitions.
//!
//! A [decision tree](tree) finds the few rules whose shape an op has. Each is then
//! [matched](pattern) in order, and the first whose conditions hold is [applied](replace).

mod convert;
mod pattern;
mod replace;
mod tree;

use std::fmt;
use std::sync::OnceLock;

use opdef_ir::__private::{CompiledExpr, Evaluator};
use opdef_ir::{Context, Dialect, Error, Ir, Op, Result};
use opdef_tables as tables;

pub(crate) use self::convert::Miss;
pub(crate) use self::pattern::literal_datum;
use self::pattern::{OpPattern, Swaps};
use self::replace::Replacement;
use self::tree::Tree;
use crate::fold::Folder;
use crate::meaning::Meanings;
use crate::rewriter::RuleFailure;

/// One set of rules, from all the dialects of a context.
pub(crate) struct DeclaredRules {
    rules: Vec<Rule>,
    tree: Tree,
}

/// Working memory for folding and rewriting, in one context.
#[derive(Debug, Default)]
pub(crate) struct Workspace {
    pub(crate) meanings: Meanings,
    /// Its locals are those of the rule at hand.
    pub(crate) evaluator: Evaluator,
    folder: Folder,
    /// The conversion that is under way, if any.
    pub(crate) casts: Option<crate::conversion::Casts>,
}

impl Workspace {
    /// Gives whether it changed anything.
    pub(crate) fn fold(&mut self, ir: &mut Ir, op: Op) -> Result<bool> {
        self.folder.fold(ir, &mut self.meanings, op)
    }
}

pub(crate) struct Rule {
    pub(crate) tables: &'static tables::Rewrite,
    dialect: &'static Dialect,
    /// Most rules never come to be tried, so none is compiled before it is.
    compiled: OnceLock<CompiledRule>,
}

struct CompiledRule {
    root: OpPattern,
    conditions: Vec<CompiledExpr>,
    replacement: Replacement,
}

/// What came of trying a rule. Unless it fired, the IR is as it was.
pub(crate) enum Attempt {
    Fired,
    Declined,
    /// It matched, but its right side would not be valid.
    Invalid(Error),
}

impl DeclaredRules {
    /// The rules of the named set, or those that are in none. A dialect's own come before those of
    /// the dialects that it uses.
    pub(crate) fn new(context: &Context, set: Option<&str>) -> Self {
        let mut dialects = Vec::from_iter(context.dialects());
        dialects.sort_by_cached_key(|dialect| {
            (
                std::cmp::Reverse(use_depth(context, dialect)),
                dialect.name(),
            )
        });
        let mut rules = Vec::new();
        for dialect in dialects {
            let own = dialect
                .tables()
                .rewrites
                .iter()
                .filter(|rule| rule.set == set);
            rules.extend(own.map(|tables| Rule::new(dialect, tables)));
        }
        Self::from_rules(context, rules)
    }

    pub(crate) fn from_rules(context: &Context, rules: Vec<Rule>) -> Self {
        Self {
            tree: Tree::new(context, &rules),
            rules,
        }
    }

    #[inline]
    pub(crate) fn has_rules_for(&self, ir: &Ir, op: Op) -> bool {
        !self.tree.rules_of_kind(ir, op).is_empty()
    }

    /// Applies the first rule that fits `op`, and gives its text.
    pub(crate) fn apply(
        &self,
        ir: &mut Ir,
        workspace: &mut Workspace,
        op: Op,
    ) -> Result<Option<&'static str>, RuleFailure<'static>> {
        for arm in self.tree.candidates(ir, &mut workspace.meanings, op) {
            let rule = &self.rules[arm.rule];
            let failure = |error| RuleFailure {
                rule: rule.tables.text,
                error,
            };
            if let Attempt::Fired = rule
                .attempt(ir, workspace, op, arm.swaps)
                .map_err(failure)?
            {
                return Ok(Some(rule.tables.text));
            }
            if !ir.contains(op) {
                return Err(failure(Error::new(
                    "the hook erased its op, but returned `false`",
                )));
            }
        }
        Ok(None)
    }
}

impl Rule {
    pub(crate) fn new(dialect: &'static Dialect, tables: &'static tables::Rewrite) -> Self {
        Self {
            tables,
            dialect,
            compiled: OnceLock::new(),
        }
    }

    /// Tries the rule on `op` with each operand where the pattern has it.
    pub(crate) fn attempt_as_written(
        &self,
        ir: &mut Ir,
        workspace: &mut Workspace,
        op: Op,
    ) -> Result<Attempt> {
        self.attempt(ir, workspace, op, Swaps::NONE)
    }

    fn attempt(
        &self,
        ir: &mut Ir,
        workspace: &mut Workspace,
        op: Op,
        swaps: Swaps,
    ) -> Result<Attempt> {
        let rule = self.compiled.get_or_init(|| self.compile(ir.context()));
        workspace.evaluator.locals().clear();
        if !rule.root.matches(ir, workspace, op, swaps) {
            return Ok(Attempt::Declined);
        }
        if let Err(error) = workspace.convert_locals(ir, op) {
            return Ok(Attempt::Invalid(error));
        }
        if !rule
            .conditions
            .iter()
            .all(|condition| workspace.evaluator.run(ir, op, condition).is_true(ir))
        {
            return Ok(Attempt::Declined);
        }
        rule.replacement.apply(ir, workspace, op)
    }

    fn compile(&self, context: &Context) -> CompiledRule {
        let conditions = self.tables.conditions.iter();
        CompiledRule {
            root: OpPattern::new(context, &self.tables.root),
            conditions: conditions
                .map(|condition| CompiledExpr::new(context, condition))
                .collect(),
            replacement: Replacement::new(context, self.dialect, self.tables),
        }
    }
}

impl fmt::Debug for DeclaredRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list()
            .entries(self.rules.iter().map(|rule| rule.tables.text))
            .finish()
    }
}

/// The length of the longest chain of `use`s that starts at `dialect`.
pub(crate) fn use_depth(context: &Context, dialect: &Dialect) -> usize {
    let mut level = vec![dialect.name()];
    let mut depth = 0;
    while !level.is_empty() {
        let current = context
            .dialects()
            .filter(|each| level.contains(&each.name()));
        level = Vec::from_iter(current.flat_map(|each| each.tables().uses).copied());
        depth += 1;
    }
    depth
}

/// The kind of an op that a rule names. A dialect is registered with all those that it uses.
pub(crate) fn kind_named(context: &Context, name: &str) -> opdef_ir::OpKind {
    context
        .op_kind(name)
        .expect("a rule names only ops of the dialects that its own uses")
}
