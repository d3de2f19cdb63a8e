//! Reads `.opdef` definitions, checks them and lowers them to [`opdef_tables`].
//!
//! Text is parsed to an [`ast`], and checked to a [`model`]. This
//! crate knows nothing of Rust tokens or of the IR.
//!
//! It serves the other opdef crates, and is not a stable API: any release may change it.
//!
//! ```
//! let text = "dialect toy; op add { operand lhs: i32; operand rhs: i32; result sum: i32; }";
//! let toy = opdef_dsl::Loader::new().load_text("toy.opdef", text)?;
//! assert_eq!(toy.ops[0].rust_name, "AddOp");
//! assert_eq!(toy.tables.ops[0].operands.len(), 2);
//! # Ok::<(), opdef_dsl::Error>(())
//! ```

pub mod ast;
mod check;
mod diagnostic;
mod files;
mod leak;
mod loader;
pub mod model;
pub mod naming;
mod parse;
mod scope;
mod source;
mod syntax;
mod unit;

pub use diagnostic::{Diagnostic, Error};
pub use loader::Loader;
pub use source::{FileId, Span};
