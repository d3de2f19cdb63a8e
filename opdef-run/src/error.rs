//! Why a program stops early.

use std::fmt;

use opdef_ir::Error;

/// A program has stopped before its end.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RunError {
    /// What kind of thing stopped it.
    pub cause: Cause,
    /// The message, at the op that was running, with a note for each of the latest calls.
    pub error: Error,
}

/// What kind of thing has stopped a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The program has undefined behaviour.
    Undefined,
    /// It has passed one of the [`Limits`](crate::Limits).
    Limit,
    /// An op has no meaning, or its hook has given an error of its own, as a failed assertion does.
    Other,
}

impl From<RunError> for Error {
    fn from(stop: RunError) -> Self {
        stop.error
    }
}

impl std::error::Error for RunError {}

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)
    }
}

/// The same as `Display`, since this is what `main` and `unwrap` show.
impl fmt::Debug for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
