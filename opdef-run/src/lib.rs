//! An interpreter for any op that has a meaning.
//!
//! It tracks poison, and stops at undefined behaviour or at one of its [`Limits`].
//!
//! ```
//! use opdef_ir::{Context, Datum, Ir};
//! use opdef_run::Interpreter;
//! use opdef_standard::{arith, func};
//!
//! let context = Context::builder().dialects([arith::DIALECT, func::DIALECT]).build()?;
//! let ir = &Ir::parse(&context, "
//!     func.func @second(%a: i8, %b: i8) -> i8 {
//!         return %b : i8
//!     }")?;
//! let second = ir.lookup_symbol(ir.root(), "second").unwrap();
//!
//! let arguments = [Datum::Poison, Datum::integer(&7.into(), 8)];
//! let results = Interpreter::new(ir).call(second, &arguments)?;
//! assert_eq!(results[0].signed(), Some(7.into()));
//! # Ok::<(), opdef_ir::Error>(())
//! ```
//!
//! This crate knows no dialect. Branches, calls, regions and memory are the work of hooks, which
//! see the interpreter as an [`opdef_ir::Machine`].

#![warn(unreachable_pub)]

mod error;
mod frames;
mod interpreter;
mod limits;
mod lists;
mod machine;
mod memory;

pub use error::{Cause, RunError};
pub use interpreter::Interpreter;
pub use limits::Limits;
#[doc(no_inline)]
pub use opdef_rewrite::display_datum;
