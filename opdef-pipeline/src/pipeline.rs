//! A list of passes and of nested pipelines.

use opdef_ir::{Context, Error, Ir, Op, Result};

use crate::options::OptionValues;
use crate::pass::VALUE;
use crate::registry::unknown;
use crate::{Pass, Registry, parse};

/// What the text of a pipeline writes in place of an op's name, to mean any op.
pub(crate) const ANY: &str = "any";

/// Passes to run in order on one kind of op, and pipelines to run on the ops directly inside it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Pipeline {
    /// The name of the ops that it runs on. Without one it runs on the root, or if it is nested, on
    /// each isolated op.
    anchor: Option<String>,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(crate) enum Step {
    Pass(PassCall),
    Nested(Pipeline),
}

#[derive(Clone, Debug)]
pub(crate) struct PassCall {
    pub(crate) pass: Pass,
    pub(crate) options: OptionValues,
}

impl Pipeline {
    /// An empty pipeline for the root. If it is nested, it runs on every isolated op.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty pipeline for the ops of this name, such as `func.func`.
    pub fn on(op_name: impl Into<String>) -> Self {
        Self {
            anchor: Some(op_name.into()).filter(|name| name != ANY),
            steps: Vec::new(),
        }
    }

    /// Reads a pipeline as `--pass-pipeline` does:
    /// `builtin.module(func.func(cse, canonicalize{max-steps=100}))`.
    ///
    /// # Errors
    ///
    /// If the text is malformed, or names a pass or an option that there is not.
    pub fn parse(text: &str, registry: &Registry) -> Result<Self> {
        parse::pipeline(text, registry)
    }

    /// Appends a pass, with no options.
    pub fn pass(mut self, pass: &Pass) -> Self {
        self.steps.push(Step::Pass(PassCall {
            pass: pass.clone(),
            options: Vec::new(),
        }));
        self
    }

    /// Appends a pass with what its flag would be given: options such as `a=1 b='x y'`, or the
    /// value of a pass that is made by [`Pass::with_value`].
    ///
    /// # Errors
    ///
    /// If the pass has no such option, or a value is not of the option's type.
    pub fn pass_with(mut self, pass: &Pass, argument: &str) -> Result<Self> {
        let options = match pass.value_name() {
            Some(_) => vec![(VALUE.name, argument.to_owned())],
            None => parse::options(argument, pass)?,
        };
        let pass = pass.clone();
        self.steps.push(Step::Pass(PassCall { pass, options }));
        Ok(self)
    }

    /// Appends a pipeline that runs on each matching op directly inside the current one.
    pub fn nest(mut self, nested: Self) -> Self {
        self.steps.push(Step::Nested(nested));
        self
    }

    /// Checks what can be known before there is IR. A run does this too.
    ///
    /// # Errors
    ///
    /// If the pipeline names an op that `context` cannot have, or if a pass on the whole module is
    /// nested.
    pub fn check(&self, context: &Context) -> Result<()> {
        if let Some(anchor) = &self.anchor
            && context.op_kind(anchor).is_none()
            && !context.allows_unregistered()
        {
            let names = context.op_kinds().map(|kind| context.op_kind_name(kind));
            return Err(unknown("op", anchor, names));
        }
        for step in &self.steps {
            if let Step::Nested(nested) = step {
                nested.check(context)?;
                nested.refuse_module_passes(nested.anchor_name())?;
            }
        }
        Ok(())
    }

    /// The same as [`Pipeline::check`], for a run on the root of `ir`.
    pub(crate) fn check_root(&self, ir: &Ir) -> Result<()> {
        self.check(ir.context())?;
        let root = ir.op_name(ir.root());
        if let Some(anchor) = self.anchor.as_ref().filter(|&anchor| anchor != root) {
            return Err(Error::new(format_args!(
                "the pipeline is for `{anchor}`, but the outermost op is `{root}`; \
                 to run it on the ops inside, write `{root}({anchor}(...))`"
            )));
        }
        match root {
            "builtin.module" => Ok(()),
            _ => self.refuse_module_passes(root),
        }
    }

    fn refuse_module_passes(&self, op_name: &str) -> Result<()> {
        for step in &self.steps {
            if let Step::Pass(PassCall { pass, .. }) = step
                && pass.needs_root
            {
                return Err(Error::new(format_args!(
                    "the pass `{}` runs only on the outermost module, and not on `{op_name}`",
                    pass.name()
                )));
            }
        }
        Ok(())
    }

    pub(crate) fn anchor_name(&self) -> &str {
        self.anchor.as_deref().unwrap_or(ANY)
    }

    /// The ops that this runs on if it is nested in a pipeline on `parent`.
    pub(crate) fn anchors_in(&self, ir: &Ir, parent: Op) -> Vec<Op> {
        let matches = |&op: &Op| match &self.anchor {
            Some(anchor) => ir.op_name(op) == anchor,
            None => ir.is_isolated(op),
        };
        ir.children(parent).filter(matches).collect()
    }
}
