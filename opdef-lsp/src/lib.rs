//! A language server for `.opdef` files and for MLIR's text. It serves the `opdef` command, and is
//! not a stable API.
//!
//! | Module | Job |
//! |---|---|
//! | `transport`, `server`, `requests` | Read messages, and answer them one at a time |
//! | `files`, `text`, `uri` | The text of open and saved files, and positions in it |
//! | `workspace`, `cargo` | Which dialect a file belongs to, and where those that it uses are |
//! | `definitions` | What names mean in definitions, and the features built on that |
//! | `ir` | The same for IR |
//! | `diagnostics`, `jobs`, `worker` | What is wrong, and when to say so |
//!
//! The server itself never makes tables, because those are never freed. Verifying IR and testing
//! defaults and rules need them, so each such job runs in a process of its own. That also keeps
//! requests from waiting, and lets the next keystroke cancel the job.

#![warn(unreachable_pub)]

mod cargo;
mod definitions;
mod diagnostics;
mod files;
mod ir;
mod jobs;
mod problem;
mod requests;
mod server;
mod text;
mod transport;
mod uri;
mod worker;
mod workspace;

use std::io;
use std::path::PathBuf;
use std::process::Command;

use opdef_dsl::{Diagnostic, model, on_large_stack};
use opdef_ir::Dialect;

/// What the server needs of the program that it is part of.
#[derive(Debug)]
pub struct Host {
    /// The dialects that are compiled in.
    pub dialects: Vec<&'static Dialect>,
    /// The files that define them, each as its relative path and its text.
    pub definitions: Vec<(&'static str, &'static str)>,
    /// More folders in which `use` looks.
    pub search_directories: Vec<PathBuf>,
    /// Gives a command that calls [`work`].
    pub worker: fn() -> io::Result<Command>,
    /// Gives the dialect to register for a model, with its hooks if they are compiled in.
    pub runnable: fn(&model::Dialect) -> &'static Dialect,
    /// Tests the rewrite rules of a dialect, and gives a diagnostic for each that is wrong.
    pub wrong_rules: fn(&model::Dialect) -> opdef_ir::Result<Vec<Diagnostic>>,
}

/// Serves one client on standard input and output.
///
/// # Errors
///
/// If the client goes away without asking for a shutdown, or no temporary folder can be made.
pub fn serve(host: &Host) -> io::Result<()> {
    on_large_stack(|| server::run(host))
}

/// Does the one job that the server writes to standard input.
///
/// # Errors
///
/// If that is no job, or the server has gone away.
pub fn work(host: &Host) -> io::Result<()> {
    on_large_stack(|| worker::run(host))
}
