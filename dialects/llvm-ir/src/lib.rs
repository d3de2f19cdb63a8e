//! Prints the `llvm` dialect as the text of LLVM IR, which LLVM 22's `clang`, `llc` and `lli` read.
//! Nothing of LLVM is linked.
//!
//! ```
//! use opdef_ir::{Context, Ir};
//! use opdef_llvm::llvm;
//!
//! let context = Context::builder().dialect(llvm::DIALECT).build()?;
//! let text = "llvm.func @twice(%x: i32) -> i32 { %0 = llvm.add %x, %x : i32  llvm.return %0 : i32 }";
//! let ir = Ir::parse(&context, text)?;
//!
//! let llvm_ir = opdef_llvm_ir::translate(&ir, ir.root())?;
//! assert!(llvm_ir.contains("define i32 @twice(i32 %v0) {"));
//! assert!(llvm_ir.contains("%v1 = add i32 %v0, %v0"));
//! # Ok::<(), opdef_ir::Error>(())
//! ```
//!
//! Text is written straight from the ops, with no LLVM module in between. Only constants are built
//! as values first, since LLVM IR spells them inside their users.

#![warn(unreachable_pub)]

mod attributes;
mod constants;
mod function;
mod layout;
mod metadata;
mod module;
mod text;
mod types;

use opdef_ir::builtin::ModuleOp;
use opdef_ir::{Ir, Op, Result, TypedOp};
use opdef_llvm::llvm;

/// The most bytes of LLVM IR that one module may become. A short constant, such as a splat, can
/// stand for any amount of text.
pub const MAX_TEXT_BYTES: usize = 1 << 30;

/// The most bytes that one type may become. Aliases let a short text stand for a vast type.
pub const MAX_TYPE_BYTES: usize = 1 << 24;

/// Verifies `module`, which is a `builtin.module`, and gives it as LLVM IR.
///
/// # Errors
///
/// If the module is not valid, or holds an op, a type or a constant that LLVM IR lacks. The error
/// is at that op.
pub fn translate(ir: &Ir, module: impl Into<Op>) -> Result<String> {
    let module = module.into();
    ir.verify(module)?;
    translate_verified(ir, module)
}

/// As [`translate`], for a module that has just been verified.
///
/// # Panics
///
/// It may panic, or give text that LLVM refuses, if the module is not valid.
pub fn translate_verified(ir: &Ir, module: impl Into<Op>) -> Result<String> {
    let module = module.into();
    llvm::FuncOp::op_kind(ir.context())?;
    match ir.dyn_cast::<ModuleOp>(module) {
        Some(module) => module::translate(ir, module),
        None => Err(ir.error(module, "only a module can become LLVM IR").into()),
    }
}

/// Runs `step`, on a new piece of stack if this one is nearly full. Every recursion over input goes
/// through it.
fn recurse<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(256 << 10, 4 << 20, step)
}
