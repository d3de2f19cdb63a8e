//! An `opt` tool for your own dialects and passes: it reads, verifies, transforms and prints IR,
//! with the flags of `mlir-opt`.
//!
//! ```
//! use std::process::ExitCode;
//!
//! use opdef_opt::{Pass, Tool};
//! # mod toy { pub static DIALECT: &opdef_ir::Dialect = opdef_ir::builtin::DIALECT; }
//!
//! let sign = Pass::new("sign", "Say which tool wrote the module", |ir, _| {
//!     let name = ir.context().name("toy.tool");
//!     let tool = ir.context().string_attr("toy-opt");
//!     ir.set_attr(ir.root(), name, tool)
//! });
//! let tool = Tool::new("toy-opt").dialect(toy::DIALECT).pass(sign);
//!
//! // A program's `main` returns `tool.main()`, which takes the arguments of the process.
//! # let file = std::env::temp_dir().join(format!("opdef-opt-{}.mlir", std::process::id()));
//! # let file = file.to_str().unwrap();
//! # std::fs::write(file, "module {}")?;
//! assert_eq!(tool.run([file, "--sign", "-o", file]), ExitCode::SUCCESS);
//! assert!(std::fs::read_to_string(file)?.starts_with(r#"module attributes {toy.tool = "toy-opt"}"#));
//! # std::fs::remove_file(file)?;
//! # Ok::<(), std::io::Error>(())
//! ```
//!
//! This crate knows no dialect but `builtin`.

#![warn(unreachable_pub)]

mod arguments;
mod dialects;
mod expectations;
mod failure;
mod flags;
mod input;
mod output;
mod profile;
mod report;
mod roundtrip;
mod session;
mod tool;
mod translation;
mod whole_file;

pub use opdef_pipeline::{Analysis, Pass, PassOption, PassRun, Warnings};
#[doc(no_inline)]
pub use opdef_rewrite::Rule;
pub use tool::Tool;

/// What the `opdef` command shares with every tool. It is not a stable API.
#[doc(hidden)]
pub mod __private {
    pub use crate::dialects::{LoadArguments, SearchArguments};
    pub use crate::failure::{Failure, exit_status};
    pub use crate::flags::normalize_flags;
    pub use crate::translation::TranslationArguments;
    pub use crate::whole_file::with_valid_ir;
}
