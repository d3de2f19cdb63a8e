//! Reads `.opdef` definitions, checks them and lowers them to [`opdef_tables`].
//!
//! Each layer uses only those above it, and [`Loader`] runs them in this order:
//!
//! | Layer | From | To |
//! |---|---|---|
//! | [`syntax`] | Text | A lossless tree, and a typed view of it |
//! | `resolve` | The files of a dialect | Its declarations by name, with mixins written out |
//! | [`model`], built by `check` | Declarations | Owned definitions with typed expressions |
//! | `format` | A definition's `syntax` | Elements with their spaces, lookahead and inferences |
//! | [`lower`](fn@lower) | The model | Static tables |
//!
//! This crate knows nothing of Rust tokens. Of the runtime it uses exact numbers, the rules for
//! words, and the evaluator, which tests defaults. It serves the other opdef crates, and is not a
//! stable API: any release may change it.
//!
//! ```
//! let text = "dialect toy; op add { operand lhs: i32; operand rhs: i32; result sum: i32; }";
//! let toy = opdef_dsl::Loader::new().load_text("toy.opdef", text)?;
//! assert_eq!(toy.ops[0].header.rust_name, "AddOp");
//! assert_eq!(opdef_dsl::lower(&toy).ops[0].operands.len(), 2);
//! # Ok::<(), opdef_dsl::Error>(())
//! ```

mod check;
mod diagnostic;
mod error;
mod format;
mod loader;
mod lower;
pub mod model;
pub mod naming;
mod pipeline;
mod resolve;
mod source;
pub mod syntax;
pub mod words;

pub use diagnostic::{Diagnostic, Fix};
pub use error::Error;
pub use loader::{Loader, on_large_stack};
pub use lower::{lower, lower_sort, runtime_dialect};
pub use resolve::MAX_FILE_BYTES;
pub use source::{FileId, Span};
