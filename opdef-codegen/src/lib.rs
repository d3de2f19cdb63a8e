//! Turns opdef definitions into Rust, from a build script.
//!
//! ```no_run
//! // build.rs
//! fn main() -> Result<(), opdef_codegen::Error> {
//!     opdef_codegen::compile("toy.opdef")
//! }
//! ```
//!
//! The crate then takes the code in with `mod toy { opdef_ir::include_dialect!("toy"); }`.
//! [`Config`] covers the other cases. This crate reads only the checked model of `opdef-dsl`, and
//! knows nothing of how that is parsed.

#![warn(unreachable_pub)]

mod config;
mod error;
mod markdown;
mod metadata;
mod portable;
mod prose;
mod rust;

use std::path::Path;

pub use config::Config;
pub use error::Error;

/// What the macros and the `opdef` command use. It is not a stable API.
#[doc(hidden)]
pub mod __private {
    pub use crate::markdown::{op_to_markdown, parametric_to_markdown, to_markdown};
    pub use crate::rust::{HookPath, MacroModule, Paths, Source, generate_tokens, to_rust};
}

/// Generates the Rust for the dialect defined at `path`, for `opdef_ir::include_dialect!` to
/// include.
///
/// A dialect that it uses is found in a dependency that has a `links` key, or else beside the file.
/// In the second case it is expected in a sibling module of the same name.
///
/// # Errors
///
/// If the definitions have mistakes, or a file cannot be read or written. Returned from `main`, it
/// shows the report.
pub fn compile(path: impl AsRef<Path>) -> Result<(), Error> {
    Config::new().compile(path)
}
