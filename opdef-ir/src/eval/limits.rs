//! The limits on what one rule or constraint may evaluate.
//!
//! Lists and numbers are handled in many small functions that see only the `Ir`, so passing a limit
//! is noted for the thread. The rule or constraint that was running then fails, whatever it gave.

use std::cell::Cell;

use super::Env;
use crate::values::number::Int;

/// The most entries of one list that are visited. A splat may stand for more than memory holds.
pub(super) const MAX_LIST: usize = 1 << 24;

/// Calls nested deeper than this give `absent`. It is above the depth that types may have.
pub(super) const MAX_CALL_DEPTH: usize = 1 << 18;

#[derive(Clone, Copy)]
enum Limit {
    ListLength,
    IntegerBits,
    Steps,
}

thread_local! {
    static PASSED: Cell<Option<Limit>> = const { Cell::new(None) };
    /// Only the test of a default sets a budget.
    static STEPS_LEFT: Cell<Option<usize>> = const { Cell::new(None) };
}

/// How many of `len` entries to visit: all, or past a limit none.
#[inline]
pub(super) fn visitable(len: usize) -> usize {
    if len > MAX_LIST {
        PASSED.set(Some(Limit::ListLength));
        return 0;
    }
    if take_steps(len) { len } else { 0 }
}

/// The result of integer arithmetic, which is `None` only if it has too many bits.
#[inline]
pub(super) fn within_bits(result: Option<Int>) -> Option<Int> {
    match &result {
        Some(value) if value.to_i64().is_some() => result,
        Some(value) => take_steps(value.bit_length() as usize / 8).then_some(result)?,
        None => {
            PASSED.set(Some(Limit::IntegerBits));
            None
        }
    }
}

/// Whether the budget, if there is one, has room for `count` more steps.
#[inline]
pub(super) fn take_steps(count: usize) -> bool {
    let Some(left) = STEPS_LEFT.get() else {
        return true;
    };
    STEPS_LEFT.set(Some(left.saturating_sub(count)));
    if left <= count {
        PASSED.set(Some(Limit::Steps));
    }
    left > count
}

/// What `work` gives, unless it needs more than `budget` steps. Those that it takes are deducted.
pub(super) fn with_step_budget<T>(budget: &mut usize, work: impl FnOnce() -> T) -> Option<T> {
    let outer = STEPS_LEFT.replace(Some(*budget));
    let passed_before = PASSED.get();
    let result = work();
    PASSED.set(passed_before);
    *budget = STEPS_LEFT.replace(outer).unwrap_or(0);
    (*budget > 0).then_some(result)
}

impl Env<'_> {
    /// What `step` gives, unless it passed a limit. That is then the reason for the failure.
    #[inline]
    pub(super) fn within_limits<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let outer = PASSED.replace(None);
        let result = step(self);
        let Some(limit) = PASSED.get() else {
            PASSED.set(outer);
            return Some(result);
        };
        self.give_up(limit);
        None
    }

    #[cold]
    fn give_up(&mut self, limit: Limit) {
        let need = match limit {
            Limit::ListLength => format!("a list of more than {MAX_LIST} entries"),
            Limit::IntegerBits => format!("an integer of more than {} bits", Int::MAX_BITS),
            Limit::Steps => "too many steps".to_owned(),
        };
        self.scratch.reason = Some(format!("cannot be checked: that needs {need}"));
        // Some of the cached results may rest on what stood in for the list or the number.
        self.scratch.memo.forget_results();
    }
}
