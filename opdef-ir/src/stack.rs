//! Recursion that does not depend on the size of the caller's stack.

/// Runs `step`, on a new piece of stack if this one is nearly full. Every recursion over input goes
/// through it.
#[inline]
pub fn recurse<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, step)
}
