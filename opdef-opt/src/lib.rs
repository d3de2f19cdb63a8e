//! An `opt` tool for your own dialects and passes: it reads, verifies, transforms and prints IR, with the flags
//! of `mlir-opt`.
//!
//! ```no_run
//! use opdef_opt::{Pass, Tool};
//! # mod toy { pub static DIALECT: &opdef_ir::Dialect = opdef_ir::builtin::DIALECT; }
//! # fn fold_loads(_: &mut opdef_ir::Ir) -> opdef_ir::Result<()> { Ok(()) }
//!
//! fn main() -> std::process::ExitCode {
//!     Tool::new("toy-opt")
//!         .dialect(toy::DIALECT)
//!         .pass(Pass::new("fold-loads", "Replace each load of a known value", |ir, _| fold_loads(ir)))
//!         .main()
//! }
//! ```
//!
//! This crate knows no dialect but `builtin`.

#![warn(unreachable_pub)]

mod arguments;
mod dialects;
mod expectations;
mod failure;
mod input;
mod output;
mod pass;
mod pipeline;
mod report;
mod tool;

pub use pass::{Pass, Warnings};
pub use tool::Tool;

/// What the `opdef` command shares with every tool. It is not a stable API.
#[doc(hidden)]
pub mod __private {
    pub use crate::arguments::with_two_dashes;
    pub use crate::dialects::{LoadArguments, SearchArguments};
    pub use crate::failure::{Failure, exit_status};
}
