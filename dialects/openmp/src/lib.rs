//! MLIR's OpenMP dialect.

/// OpenMP's directives, for any language and at any level of lowering.
pub mod omp {
    opdef_ir::include_dialect!("omp");
    mod hooks;
}
