//! What the definitions cannot state.

mod meanings;

pub(super) use meanings::*;
