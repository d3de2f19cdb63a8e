//! How much a program may use.

/// How much a program may use. Passing a limit is an error at the op that does so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The steps of one [call](crate::Interpreter::call). An op takes one, and more if it works on
    /// many elements or on an integer of over 64 bits.
    pub steps: u64,
    /// The calls and regions that have been entered and not left.
    pub depth: usize,
    /// The values held at once: in memory, in vectors and tensors, and by the calls in progress.
    pub values: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            steps: 50_000_000,
            depth: 50_000,
            values: 8_000_000,
        }
    }
}
