//! The text forms and the rules that the definitions cannot state.

mod dma;
mod layout;
mod meanings;
mod rewrites;
mod rules;
mod text;
mod views;

pub(super) use dma::*;
pub use layout::offset_and_strides;
pub(super) use meanings::*;
pub(super) use rewrites::*;
pub(super) use rules::*;
pub(super) use text::*;
pub(super) use views::*;

pub(super) use crate::mixed_list::{parse_mixed_list, print_mixed_list};
