//! The conversions from MLIR's standard dialects to the LLVM dialect: `--convert-to-llvm` and its
//! parts.
//!
//! ```
//! use opdef_ir::{Context, Ir};
//! use opdef_rewrite::Conversion;
//!
//! let context = Context::builder().dialect(opdef_lowering::lowering::DIALECT).build()?;
//! let text = "func.func @double(%n: index) -> index { %0 = arith.addi %n, %n : index  return %0 : index }";
//! let ir = &mut Ir::parse(&context, text)?;
//!
//! Conversion::named(&context, "to_llvm").unwrap().run(ir, ir.root())?;
//! assert!(ir.to_string().contains("llvm.add %arg0, %arg0 : i64"));
//! # Ok::<(), opdef_ir::Error>(())
//! ```

/// A dialect that has the conversions, and no ops. Registering it registers all that they name.
pub mod lowering {
    opdef_ir::include_dialect!("lowering");
    mod hooks;
}
