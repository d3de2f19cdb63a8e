//! The limit on how many entries of a list an expression visits. A splat may stand for more than memory holds.
//!
//! Lists are spelt out in many small functions that see only the `Ir`, so going past the limit is noted for the thread.
//! The rule or constraint that was running then fails, whatever it gave.

use std::cell::Cell;

use super::Env;

pub(super) const MAX_LIST: usize = 1 << 24;

thread_local! {
    static MET_TOO_LONG: Cell<bool> = const { Cell::new(false) };
}

/// How many of `len` entries to visit: all, or past the limit none.
#[inline]
pub(super) fn visitable(len: usize) -> usize {
    if len <= MAX_LIST {
        return len;
    }
    MET_TOO_LONG.set(true);
    0
}

impl Env<'_> {
    /// What `step` gives, unless it met a list that is too long. That is then the reason for the failure.
    #[inline]
    pub(super) fn unless_too_long<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let outer = MET_TOO_LONG.replace(false);
        let result = step(self);
        if !MET_TOO_LONG.get() {
            MET_TOO_LONG.set(outer);
            return Some(result);
        }
        self.scratch.reason = Some(format!(
            "cannot be checked: that needs a list of more than {MAX_LIST} entries"
        ));
        // Some of these may rest on the list having been empty.
        self.scratch.tests.clear();
        self.scratch.calls.retain(|_, result| result.is_none());
        None
    }
}
