//! Optimizations that work on any dialect.
//!
//! Each pass is a function that edits what is inside one op, and counts what it did. It learns
//! about ops from their effects, their meanings and the interfaces in [`opdef_ir::builtin`], and
//! leaves alone those that declare none. A function in which the edits would break a rule of some
//! definition is left as it was.
//!
//! [`dataflow`] is the solver under [`sccp()`], for analyses of your own.
//!
//! This crate knows no dialect.

#![warn(unreachable_pub)]

mod calls;
mod checked;
pub mod dataflow;
mod inline;
mod licm;
mod mem2reg;
mod regions;
mod sccp;
mod strip_debuginfo;
mod symbol_dce;

pub use inline::{InlineOptions, InlineStatistics, inline};
pub use licm::{LicmStatistics, loop_invariant_code_motion};
pub use mem2reg::{Mem2RegStatistics, mem2reg};
pub use sccp::{SccpStatistics, sccp};
pub use strip_debuginfo::{StripDebugInfoStatistics, strip_debuginfo};
pub use symbol_dce::{SymbolDceStatistics, symbol_dce};
