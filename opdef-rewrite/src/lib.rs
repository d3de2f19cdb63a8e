//! Rewriting IR with rules, until none applies.
//!
//! A [`Rewriter`] tries its [`Rule`]s on each op. Along the way it erases dead ops, unreachable
//! blocks and dead block arguments, and merges and hoists constants.
//!
//! ```
//! use opdef_ir::builtin::UnrealizedConversionCastOp as Cast;
//! use opdef_ir::{Context, Ir};
//! use opdef_rewrite::{Rewriter, Rule};
//!
//! let drop_identity = Rule::new("drop-identity", |ir: &mut Ir, cast: Cast| {
//!     let inputs = ir.operands(cast);
//!     if ir.types_of(&inputs) != ir.types_of(&ir.results(cast)) {
//!         return Ok(false);
//!     }
//!     ir.replace_op(cast, &inputs)?;
//!     Ok(true)
//! });
//!
//! let context = Context::builder().allow_unregistered(true).build()?;
//! let ir = &mut Ir::parse(&context, r#"
//!     %0 = "x.make"() : () -> i32
//!     %1 = builtin.unrealized_conversion_cast %0 : i32 to i32
//!     "x.use"(%1) : (i32) -> ()"#)?;
//! Rewriter::new(&context).rule(drop_identity).run(ir, ir.root())?;
//! assert!(ir.to_string().contains(r#""x.use"(%0)"#));
//! # Ok::<(), opdef_ir::Error>(())
//! ```
//!
//! [`Rewriter::canonicalizer`] also folds ops by their meanings, and has the `rewrite` rules of the
//! context's definitions. [`test_rules`] tests those, and [`Meanings`] runs one op.
//!
//! A [`Conversion`] lowers ops to others whose types may differ.
//!
//! This crate knows no dialect.

#![warn(unreachable_pub)]

mod constants;
mod conversion;
mod declared;
mod display;
mod driver;
mod fold;
mod list_uses;
mod materialize;
mod meaning;
mod outcome;
mod rewriter;
mod rule;
mod tester;

pub use constants::Constants;
pub use conversion::{Conversion, ConversionPass, conversion_passes, reconcile_casts};
pub use display::display_datum;
pub use meaning::{Evaluation, Meanings};
pub use outcome::{Firing, Outcome, RewriteError};
pub use rewriter::Rewriter;
pub use rule::Rule;
pub use tester::{TestReport, Verdict, test_rules, test_rules_briefly};
