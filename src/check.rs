//! `opdef check`: checks definitions, and tests their rewrite rules.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use opdef_dsl::{Diagnostic, model};
use opdef_ir::{Context, Dialect};
use opdef_opt::__private::{Failure, SearchArguments};
use opdef_opt::Tool;
use opdef_rewrite::{TestReport, Verdict};

#[derive(Args)]
pub(crate) struct Check {
    /// The main file of each dialect
    #[arg(required = true, value_name = "FILE.opdef", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,

    #[command(flatten)]
    search: SearchArguments,
}

impl Check {
    pub(crate) fn run(&self, tool: &Tool) -> Result<(), Failure> {
        let mut result = Ok(());
        for file in &self.files {
            if let Err(failure) = self.check_file(tool, file) {
                failure.report();
                result = Err(Failure::Reported);
            }
        }
        result
    }

    fn check_file(&self, tool: &Tool, file: &Path) -> Result<(), Failure> {
        // Each file has a loader of its own, since two may define the same dialect.
        let mut loader = tool.loader(&self.search);
        let model = loader.load(file)?;
        let Some(report) = test_rules(&model)? else {
            return Ok(());
        };
        let faults = faults(&model, &report);
        if !faults.is_empty() {
            return Err(loader.error(faults).into());
        }
        Ok(writeln!(io::stdout(), "{}: {report}", file.display())?)
    }
}

/// `None` if the dialect has no rules.
pub(crate) fn test_rules(model: &model::Dialect) -> opdef_ir::Result<Option<TestReport>> {
    if rules(model).next().is_none() {
        return Ok(None);
    }
    let dialects = model.with_dependencies().into_iter().map(runnable);
    let context = Context::builder().dialects(dialects).build()?;
    Ok(Some(TestReport::new(&context, runnable(model))))
}

/// A mistake for each rule that has failed its test.
pub(crate) fn faults(model: &model::Dialect, report: &TestReport) -> Vec<Diagnostic> {
    let verdicts = rules(model).zip(&report.rules);
    Vec::from_iter(verdicts.filter_map(|(rule, (_, verdict))| match verdict {
        Verdict::Failed(fault) => {
            let (message, details) = fault.split_once('\n').unzip();
            let mut diagnostic = Diagnostic::new(rule.span, message.unwrap_or(fault));
            diagnostic.note = details.map(str::to_owned);
            Some(diagnostic)
        }
        _ => None,
    }))
}

/// In the order of a [`TestReport`].
fn rules(model: &model::Dialect) -> impl Iterator<Item = &model::Rewrite> {
    let converting = model
        .conversions
        .iter()
        .flat_map(|conversion| &conversion.rules);
    model.rewrites.iter().chain(converting)
}

/// The dialect with its hooks if it is a shipped one, as are all that it uses.
pub(crate) fn runnable(model: &model::Dialect) -> &'static Dialect {
    let shipped = |model: &model::Dialect| {
        let tables = opdef_dsl::lower(model);
        crate::shipped::dialects().find(|dialect| dialect.tables() == tables)
    };
    let uses_only_shipped = model
        .with_dependencies()
        .into_iter()
        .all(|used| shipped(used).is_some());
    let compiled = shipped(model).filter(|_| uses_only_shipped);
    compiled.unwrap_or_else(|| opdef_dsl::runtime_dialect(model))
}
