//! What a test of rules gives.

use std::fmt;

/// What became of each rule of a dialect. It displays as a summary with all that did not pass.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestReport {
    /// Each rule as it is written, with its verdict, in order of declaration. Those of conversions
    /// are last.
    pub rules: Vec<(&'static str, Verdict)>,
}

/// What testing one rule showed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// The right side refined the left in every case that was tried.
    Passed {
        /// How many times both sides were run.
        cases: usize,
    },
    /// Why its sides could not be run.
    NotTested(String),
    /// What is wrong, with an example.
    Failed(String),
}

impl TestReport {
    /// How many rules passed.
    pub fn passed(&self) -> usize {
        self.rules
            .iter()
            .filter(|(_, verdict)| matches!(verdict, Verdict::Passed { .. }))
            .count()
    }
}

impl fmt::Display for TestReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} of {} rules passed their tests",
            self.passed(),
            self.rules.len()
        )?;
        for (rule, verdict) in &self.rules {
            match verdict {
                Verdict::Passed { .. } => {}
                Verdict::NotTested(reason) => write!(f, "\nnot tested, since {reason}: {rule}")?,
                Verdict::Failed(fault) => write!(f, "\n\nrewrite {rule};\n{fault}")?,
            }
        }
        Ok(())
    }
}
