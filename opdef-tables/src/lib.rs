//! The tables that describe a dialect: plain static data, with no behaviour. Beside them is
//! one row for each built-in function and each sort of the definition language.
//!
//! `opdef-dsl` lowers definitions to these tables, `opdef-codegen` writes them out as Rust, and
//! `opdef-ir` verifies, parses and prints from them. They are a contract between those crates,
//! which are released together, and are not a stable API: any release may change them.
//!
//! A definition refers to another by its full name, such as `"toy.ref"`, and to its own fields by
//! index.

#![allow(
    missing_docs,
    reason = "most fields and variants are named after a word of the definition language"
)]

mod builtins;
mod conversion;
mod dialect;
mod expr;
mod kinds;
mod meaning;
mod op;
mod pattern;
mod rewrite;
mod sorts;
mod syntax;

pub use builtins::*;
pub use conversion::*;
pub use dialect::*;
pub use expr::*;
pub use kinds::*;
pub use meaning::*;
pub use op::*;
pub use pattern::*;
pub use rewrite::*;
pub use sorts::*;
pub use syntax::*;

/// A name or a piece of source text.
pub type Text = &'static str;
