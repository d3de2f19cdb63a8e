//! The passes that run rewrite rules.

use std::sync::{Arc, Mutex, PoisonError};

use opdef_ir::{Context, Diagnostic, Error, Result, Severity};
use opdef_rewrite::{Firing, Rewriter, Rule};
use opdef_tables::RewriteSet;

use crate::{Pass, PassOption};

const MAX_STEPS: PassOption<usize> = PassOption::new(
    "max-steps",
    "Fail after this many rules have fired or made an op",
);

/// The help of the options that steer MLIR's driver. Ours always goes on to a fixed point, or
/// fails.
const NO_EFFECT: &str = "Accepted as in mlir-opt, and changes nothing";

const REGION_SIMPLIFY: PassOption<()> =
    PassOption::with_parser("region-simplify", NO_EFFECT, |level| match level {
        "normal" | "aggressive" => Ok(()),
        _ => Err("regions are always simplified, so it is `normal` or `aggressive`".to_owned()),
    });

pub(crate) fn canonicalize(rules: Vec<Rule>) -> Pass {
    let help = "Apply the rewrite rules, merge constants, and erase what is dead";
    let pass = rewriting_pass("canonicalize", help, move |context| {
        Ok(Rewriter::canonicalizer(context).rules(rules.clone()))
    });
    pass.title("Canonicalizer")
        .option(PassOption::<i64>::new("max-iterations", NO_EFFECT))
        .option(PassOption::flag("test-convergence", NO_EFFECT))
        .option(PassOption::flag("top-down", NO_EFFECT))
        .option(REGION_SIMPLIFY)
}

/// The pass of a named set, which has the rules of that name in all dialects.
pub(crate) fn set_pass(set: &'static RewriteSet) -> Pass {
    let name = set.name.replace('_', "-");
    let help = match set.summary.trim_end_matches('.') {
        "" => format!("Apply the rules of the set `{}`", set.name),
        summary => summary.to_owned(),
    };
    rewriting_pass(&name, &help, |context| {
        Rewriter::for_set(context, set.name).ok_or_else(|| {
            Error::new(format_args!(
                "no registered dialect has the set `{}`",
                set.name
            ))
        })
    })
}

fn rewriting_pass(
    name: &str,
    help: &str,
    make_rewriter: impl Fn(&Context) -> Result<Rewriter> + Send + Sync + 'static,
) -> Pass {
    let rewriters = Cache::default();
    let pass = Pass::on_op(name, help, move |ir, op, run| {
        let context = ir.context().clone();
        let max_steps = run.option(MAX_STEPS);
        let rewriter = rewriters.get(&context, max_steps, || {
            let rewriter = make_rewriter(&context)?;
            Ok(match max_steps {
                Some(max_steps) => rewriter.max_steps(max_steps),
                None => rewriter,
            })
        })?;
        let mut fired = 0;
        let outcome = rewriter.run_traced(ir, op, |firing| {
            fired += 1;
            run.trace(|| describe(&context, firing));
        })?;
        run.count("rules-fired", fired);
        run.warnings().extend(outcome.warnings);
        Ok(())
    });
    pass.option(MAX_STEPS)
}

/// What a pass builds from the rules of a context, so that it does so once and not for each
/// function.
pub(crate) struct Cache<K, T>(Mutex<Vec<(Context, K, Arc<T>)>>);

impl<K, T> Default for Cache<K, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: PartialEq, T> Cache<K, T> {
    pub(crate) fn get(
        &self,
        context: &Context,
        key: K,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        // An entry keeps its context alive, so only those of the latest one stay.
        entries.retain(|(other, ..)| other == context);
        if let Some((.., made)) = entries.iter().find(|(_, other, _)| *other == key) {
            return Ok(made.clone());
        }
        let made = Arc::new(make()?);
        entries.push((context.clone(), key, made.clone()));
        Ok(made)
    }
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
