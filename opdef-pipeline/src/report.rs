//! What a run of a pipeline tells its caller.

use std::collections::BTreeMap;
use std::time::Duration;

use opdef_ir::{Diagnostic, Error, Result};

use crate::Pipeline;
use crate::pipeline::Step;

/// The diagnostics and the statistics of one run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[must_use = "the run may have failed"]
pub struct Report {
    /// Those of the verifier and of the passes, in an order that does not depend on threads.
    pub diagnostics: Vec<Diagnostic>,
    /// One for each step of the pipeline, even if it did not run.
    pub steps: Vec<StepReport>,
    /// The time that went into verifying the whole IR.
    pub verifier_time: Duration,
}

/// What a pass or a nested pipeline did, over all the ops that it ran on.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct StepReport {
    /// The name of the pass, or of the ops that the nested pipeline runs on.
    pub name: String,
    /// On how many ops it ran.
    pub runs: usize,
    /// How long it took. Inside a nested pipeline this is the sum over all threads.
    pub time: Duration,
    /// What the pass counted, with the ops that it created and erased.
    pub counters: BTreeMap<&'static str, usize>,
    /// The steps of a nested pipeline.
    pub nested: Vec<StepReport>,
}

impl Report {
    /// Whether the run succeeded.
    ///
    /// # Errors
    ///
    /// If one of the diagnostics is an error.
    pub fn check(&self) -> Result<()> {
        Error::check(self.diagnostics.clone())
    }

    /// Adds the diagnostics, times and counts of another run of the same pipeline.
    pub fn merge(&mut self, other: Self) {
        self.diagnostics.extend(other.diagnostics);
        self.verifier_time += other.verifier_time;
        merge_steps(&mut self.steps, other.steps);
    }
}

impl StepReport {
    /// A report of no runs for each step of `pipeline`.
    pub(crate) fn for_steps(pipeline: &Pipeline) -> Vec<Self> {
        let report = |step: &Step| match step {
            Step::Pass(call) => Self {
                name: call.pass.name().to_owned(),
                ..Self::default()
            },
            Step::Nested(nested) => Self {
                name: nested.anchor_name().to_owned(),
                nested: Self::for_steps(nested),
                ..Self::default()
            },
        };
        pipeline.steps.iter().map(report).collect()
    }

    pub(crate) fn count(&mut self, counter: &'static str, amount: usize) {
        *self.counters.entry(counter).or_default() += amount;
    }
}

pub(crate) fn merge_steps(totals: &mut Vec<StepReport>, steps: Vec<StepReport>) {
    if totals.is_empty() {
        *totals = steps;
        return;
    }
    for (total, step) in totals.iter_mut().zip(steps) {
        total.runs += step.runs;
        total.time += step.time;
        for (counter, amount) in step.counters {
            total.count(counter, amount);
        }
        merge_steps(&mut total.nested, step.nested);
    }
}
