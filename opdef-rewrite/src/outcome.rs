//! What a run tells its caller.

use std::fmt;

use opdef_ir::{Diagnostic, Error, Location, OpKind, Position};

/// What a run that reached a fixed point did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether the IR was changed.
    pub changed: bool,
    /// The rewrites that were undone because a rule made an invalid op.
    pub warnings: Vec<Diagnostic>,
}

/// One application of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Firing<'a> {
    /// The rule's name.
    pub rule: &'a str,
    /// The kind of the op that it was applied to, unless that is not registered.
    pub kind: Option<OpKind>,
    /// The location of that op.
    pub location: Location,
}

/// Why a run stopped. The IR is then as it was before the run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RewriteError {
    /// Rules were still firing at [the limit](crate::Rewriter::max_steps).
    #[non_exhaustive]
    NoFixedPoint {
        /// The names of the rules that fired last, sorted, each once.
        rules: Vec<String>,
        /// Where the last one fired.
        position: Option<Position>,
        /// The limit that was reached.
        max_steps: usize,
    },
    /// A rule returned an error.
    #[non_exhaustive]
    RuleFailed {
        /// The rule's name.
        rule: String,
        /// What it returned, at the op that it was tried on unless it has a position of its own.
        error: Error,
    },
}

impl From<RewriteError> for Error {
    fn from(error: RewriteError) -> Self {
        match error {
            RewriteError::NoFixedPoint {
                rules,
                position,
                max_steps,
            } => {
                let names = Vec::from_iter(rules.iter().map(|name| format!("`{name}`"))).join(", ");
                let culprits = match rules.len() {
                    1 => format!("the rule {names} keeps firing"),
                    _ => format!("the rules {names} keep firing"),
                };
                Self::new(format_args!(
                    "no fixed point after {max_steps} steps: {culprits}"
                ))
                .at(position)
            }
            RewriteError::RuleFailed { rule, error } => {
                let mut diagnostics = error.diagnostics().to_vec();
                let note = format!("reported by the rule `{rule}`");
                diagnostics[0] = diagnostics[0].clone().with_note(note, None);
                // An `Error` can be made of warnings alone.
                Self::check(diagnostics).err().unwrap_or(error)
            }
        }
    }
}

impl fmt::Display for RewriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for RewriteError {}
