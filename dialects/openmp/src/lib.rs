//! MLIR's OpenMP dialect.

pub mod runtime;

/// OpenMP's directives, for any language and at any level of lowering.
pub mod omp {
    opdef_ir::include_dialect!("omp");
    mod hooks;
}
