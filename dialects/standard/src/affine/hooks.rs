//! The text forms, the rules and the meanings that the definitions cannot state.

mod indices;
mod meanings;
mod roles;
mod rules;
mod text;

pub(super) use indices::*;
pub(super) use meanings::*;
pub(super) use rules::*;
pub(super) use text::*;
