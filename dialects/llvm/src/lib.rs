//! The `llvm` dialect of MLIR 22: LLVM IR's instructions, intrinsics, types and metadata.

/// LLVM IR, as MLIR holds it.
pub mod llvm {
    opdef_ir::include_dialect!("llvm");

    mod hooks;
}
