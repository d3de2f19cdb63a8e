//! The text form, the meanings and the folding that the definitions cannot state.

mod contents;
mod folding;
mod meanings;

pub(super) use folding::*;
pub(super) use meanings::*;

pub(super) use crate::mixed_list::{parse_mixed_list, print_mixed_list};
