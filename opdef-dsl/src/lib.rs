//! Reads `.opdef` definitions, checks them and lowers them to [`opdef_tables`].
//!
//! Text is parsed to an [`ast`], which other front ends may also build, and checked to a [`model`]. This
//! crate knows nothing of Rust tokens or of the IR.

pub mod ast;
mod diagnostic;
mod leak;
pub mod model;
pub mod naming;
mod parse;
mod scope;
mod source;
mod syntax;

pub use diagnostic::{Diagnostic, Error};
pub use source::{FileId, Span};
