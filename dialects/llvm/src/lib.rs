//! The `llvm` dialect of MLIR 22: LLVM IR's instructions, intrinsics, types and metadata.
//!
//! ```
//! use opdef_ir::{Context, Ir};
//! use opdef_llvm::llvm;
//!
//! let context = Context::builder().dialect(llvm::DIALECT).build()?;
//! let text = "llvm.func @get(%p: !llvm.ptr) -> i32 { %0 = llvm.load %p : !llvm.ptr -> i32  llvm.return %0 : i32 }";
//! let ir = &mut Ir::parse(&context, text)?;
//! ir.walk_mut(ir.root(), |ir, load: llvm::LoadOp| load.set_alignment(ir, 4));
//! assert!(ir.to_string().contains("llvm.load %arg0 {alignment = 4 : i64}"));
//! # Ok::<(), opdef_ir::Error>(())
//! ```

pub mod kernel;
pub mod passthrough;
pub mod target;

/// LLVM IR, as MLIR holds it.
pub mod llvm {
    opdef_ir::include_dialect!("llvm");

    mod builders;
    mod hooks;
    mod inlining;

    pub use builders::{GepIndex, constant, gep};
}
