//! How much the tester tries.

/// A rule is tested with at most this many choices of types.
pub(super) const MAX_TYPINGS: usize = 300;

/// Those are picked among this many, by trying the rule on [`PROBES`] instances of each.
pub(super) const MAX_PROBED_TYPINGS: usize = 4000;
pub(super) const PROBES: usize = 3;

/// For each choice of types, the other rules are let loose on this many instances.
pub(super) const TERMINATION_CHECKS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    Full,
    Brief,
}

/// How much is tried for one choice of types.
pub(super) struct Budget {
    pub(super) instances: usize,
    pub(super) runs: usize,
    /// How many inputs an instance gets, even if that passes `runs`.
    pub(super) least_runs_each: usize,
}

impl Budget {
    /// Enough to try everything at the smallest widths, for all but the largest patterns.
    pub(super) const SMALL_WIDTHS: Self = Self {
        instances: 2048,
        runs: 20_000,
        least_runs_each: 24,
    };

    pub(super) const BRIEF: Self = Self {
        instances: 48,
        runs: 64,
        least_runs_each: 4,
    };

    /// A brief test goes on to other types until it has compared this many cases.
    pub(super) const BRIEF_CASES: usize = 64;

    /// The other types share one budget, but each gets some.
    pub(super) fn shared_among(typings: usize) -> Self {
        Self {
            instances: (1500 / typings).max(16),
            runs: (12_000 / typings).max(256),
            least_runs_each: 16,
        }
    }
}

/// A name for a list of operands is tried with each length from 1 to this.
pub(super) const MAX_LIST_LENGTH: usize = 3;
