//! The text forms, names and rules that the definitions cannot state.

mod loop_names;
mod maps;

pub(super) use loop_names::*;
pub(super) use maps::*;
