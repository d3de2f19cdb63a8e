//! Rules that are Rust functions, and finding those for an op.

use std::fmt;
use std::sync::Arc;

use opdef_ir::__private::{Definition, op_kind};
use opdef_ir::{Context, Ir, Op, Result, Subtype};

/// A Rust function that may rewrite an op.
#[derive(Clone)]
pub struct Rule {
    name: Arc<str>,
    /// The only kind of op that it takes, if there is one.
    definition: Option<Definition>,
    function: Arc<RuleFunction>,
}

type RuleFunction = dyn Fn(&mut Ir, Op) -> Result<bool> + Send + Sync;

impl Rule {
    /// A rule for each op that is a `T`: a typed op, an interface, or [`Op`] for all.
    ///
    /// `function` edits the IR as it likes, and returns whether it changed anything. If it returns
    /// `false`, it must leave the IR as it found it, though it may have made and erased ops to
    /// decide. An error ends the run.
    ///
    /// It may be called on an op any number of times, and should keep no state.
    pub fn new<T: Subtype<Base = Op>>(
        name: impl Into<String>,
        function: impl Fn(&mut Ir, T) -> Result<bool> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into().into(),
            definition: T::OP_DEFINITION,
            function: Arc::new(move |ir, op| match ir.dyn_cast(op) {
                Some(typed) => function(ir, typed),
                None => Ok(false),
            }),
        }
    }

    /// What traces and errors call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn apply(&self, ir: &mut Ir, op: Op) -> Result<bool> {
        (self.function)(ir, op)
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rule").field(&self.name).finish()
    }
}

/// Rules by op kind, so that those for other kinds cost nothing.
#[derive(Clone, Debug)]
pub(crate) struct RuleTable {
    rules: Vec<Rule>,
    /// By [`Ir::op_kind_index`]: positions in `rules`, rising.
    by_kind: Vec<Vec<usize>>,
}

impl RuleTable {
    pub(crate) fn new(context: &Context) -> Self {
        Self {
            rules: Vec::new(),
            by_kind: vec![Vec::new(); context.op_kinds().count() + 1],
        }
    }

    pub(crate) fn add(&mut self, context: &Context, rule: Rule) {
        let position = self.rules.len();
        if let Some(definition) = rule.definition {
            // If its dialect is not registered, no op is of that kind.
            let wanted = op_kind(context, definition).ok();
            if let Some(index) = context.op_kinds().position(|kind| Some(kind) == wanted) {
                self.by_kind[index + 1].push(position);
            }
        } else {
            for positions in &mut self.by_kind {
                positions.push(position);
            }
        }
        self.rules.push(rule);
    }

    /// The rules that may take `op`, in the order in which they were added.
    pub(crate) fn candidates<'a>(
        &'a self,
        ir: &Ir,
        op: Op,
    ) -> impl Iterator<Item = &'a Rule> + use<'a> {
        let positions = &self.by_kind[ir.op_kind_index(op)];
        positions.iter().map(|&position| &self.rules[position])
    }
}
