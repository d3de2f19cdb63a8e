//! A pass manager: pipelines of passes, nested as the ops that they run on are.
//!
//! ```
//! use opdef_ir::{Context, Ir};
//! use opdef_pipeline::{Pass, PassManager, Pipeline, Registry};
//!
//! let sign = Pass::on_op("sign", "Mark the op", |ir, op, run| {
//!     run.count("ops-marked", 1);
//!     ir.set_attr(op, ir.context().name("demo.seen"), opdef_ir::Attr::UNIT)
//! });
//! let registry = Registry::builtin([]).pass(sign);
//! let pipeline = Pipeline::parse("builtin.module(cse, builtin.module(sign))", &registry)?;
//!
//! let ir = &mut Ir::parse(&Context::builder().build()?, "module @a {}  module @b {}")?;
//! let report = PassManager::new(pipeline).run(ir);
//! report.check()?;
//! assert!(ir.to_string().contains("module @b attributes {demo.seen}"));
//! assert_eq!(report.steps[1].nested[0].counters["ops-marked"], 2);
//! # Ok::<(), opdef_ir::Error>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Write a pass | [`Pass`], [`PassRun`], [`PassOption`], [`Analysis`] |
//! | Put passes in order | [`Pipeline`], [`Registry`] |
//! | Run them, and see what they did | [`PassManager`], [`Report`], [`Dumps`] |
//!
//! This crate knows no dialect.

#![warn(unreachable_pub)]

mod analysis;
mod builtin;
mod conversion;
mod dumps;
mod execution;
mod manager;
mod nested;
mod optimizations;
mod options;
mod parse;
mod pass;
mod pipeline;
mod registry;
mod report;
mod rewriting;

pub use analysis::Analysis;
pub use dumps::{Dumps, Selection};
pub use manager::{Event, PassManager};
pub use options::PassOption;
pub use pass::{Pass, PassRun, Warnings};
pub use pipeline::Pipeline;
pub use registry::Registry;
pub use report::{Report, StepReport};
