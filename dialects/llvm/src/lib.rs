//! The `llvm` dialect of MLIR 22: LLVM IR's instructions, intrinsics, types and metadata.

pub mod kernel;
pub mod passthrough;
pub mod target;

/// LLVM IR, as MLIR holds it.
pub mod llvm {
    opdef_ir::include_dialect!("llvm");

    mod hooks;
}
