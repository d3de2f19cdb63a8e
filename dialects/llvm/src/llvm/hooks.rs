//! The text forms and the rules that the definitions cannot state.

mod addresses;
mod calls;
mod data_layout;
mod functions;
mod math;
mod meanings;
mod numbers;
mod rules;

pub(super) use addresses::*;
pub(super) use calls::*;
pub(super) use data_layout::*;
pub(super) use functions::*;
pub(super) use math::*;
pub(super) use meanings::*;
pub(super) use numbers::*;
pub(super) use rules::*;
