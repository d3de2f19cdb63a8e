//! MLIR's OpenMP dialect.
//!
//! ```
//! use opdef_ir::{Context, Ir};
//! use opdef_openmp::omp;
//!
//! let context = Context::builder().dialect(omp::DIALECT).build()?;
//! let ir = Ir::parse(&context, "omp.parallel proc_bind(close) { omp.terminator }")?;
//! let parallel = ir.walk_as::<omp::ParallelOp>(ir.root()).next().unwrap();
//! assert_eq!(parallel.proc_bind_kind(&ir).unwrap().to_string(), "close");
//! # Ok::<(), opdef_ir::Error>(())
//! ```

pub mod runtime;

/// OpenMP's directives, for any language and at any level of lowering.
pub mod omp {
    opdef_ir::include_dialect!("omp");
    mod hooks;
}
