//! The passes that run rewrite rules.

use std::sync::OnceLock;

use opdef_ir::{Context, Diagnostic, Severity};
use opdef_rewrite::{Firing, Rewriter};

use crate::arguments::is_taken;
use crate::{Pass, Tool, report};

impl Tool {
    /// The passes for one run of the tool, but for those whose flags are taken.
    pub(crate) fn rewriting_passes(&self, trace: bool) -> Vec<Pass> {
        let rules = self.rules.clone();
        let mut passes = vec![rewriting_pass(
            "canonicalize",
            "Apply the rewrite rules, merge constants, and erase what is dead",
            trace,
            move |context| Rewriter::canonicalizer(context).rules(rules.clone()),
        )];
        let command = self.command_without_rewriting();
        passes.retain(|pass| !is_taken(&command, pass.flag));
        passes
    }
}

/// The rewriter is made when the pass first runs, so the pass serves only one context.
fn rewriting_pass(
    flag: &'static str,
    help: &'static str,
    trace: bool,
    make_rewriter: impl Fn(&Context) -> Rewriter + Send + Sync + 'static,
) -> Pass {
    let rewriter = OnceLock::new();
    Pass::new(flag, help, move |ir, warnings| {
        let context = ir.context().clone();
        let rewriter = rewriter.get_or_init(|| make_rewriter(&context));
        let outcome = rewriter.run_traced(ir, ir.root(), |firing| {
            if trace {
                report::print_without_source(&describe(&context, firing));
            }
        })?;
        warnings.extend(outcome.warnings);
        Ok(())
    })
}

fn describe(context: &Context, firing: Firing<'_>) -> Diagnostic {
    let op = match firing.kind {
        Some(kind) => format!("`{}`", context.op_kind_name(kind)),
        None => "an unregistered op".to_owned(),
    };
    let mut note = Diagnostic::error(format_args!("the rule `{}` fired on {op}", firing.rule));
    note.severity = Severity::Note;
    note.at(context.position(firing.location))
}
