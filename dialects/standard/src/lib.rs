//! The dialects of MLIR that most others build on: functions, arithmetic, control flow, buffers and
//! data layout.
//!
//! ```
//! use opdef_ir::{At, Context, Ir, Type};
//! use opdef_standard::{arith, func};
//!
//! let context = Context::builder().dialects([arith::DIALECT, func::DIALECT]).build()?;
//! let ir = &mut Ir::new(&context);
//! let signature = context.function_type(&[Type::I32], &[Type::I32]);
//! let b = &mut ir.builder(At::End(ir.body()));
//! let double = b.op(func::FuncOp::builder("double", signature))?;
//! b.fill(double.body(b), |b, x| {
//!     let sum = b.value(arith::AddIOp::builder(x[0], x[0]))?;
//!     b.op(func::ReturnOp::builder().operands([sum]))
//! })?;
//!
//! ir.verify(double)?;
//! assert!(ir.to_string().contains("%0 = arith.addi %arg0, %arg0 : i32"));
//! # Ok::<(), opdef_ir::Error>(())
//! ```

/// Loops and accesses to memory with affine indices.
pub mod affine {
    opdef_ir::include_dialect!("affine");
    mod hooks;
    mod lower;
    mod parts;

    pub use lower::lower;
}

/// Arithmetic on integers and floats.
pub mod arith {
    opdef_ir::include_dialect!("arith");
    mod builders;

    pub use builders::constant;
}

/// Branches between blocks.
pub mod cf {
    opdef_ir::include_dialect!("cf");
    mod expansion;
    mod hooks;

    pub use expansion::Expansion;
}

/// Arithmetic on complex numbers.
pub mod complex {
    opdef_ir::include_dialect!("complex");
    mod hooks;
}

/// Data layout and other facts about the target.
pub mod dlti {
    opdef_ir::include_dialect!("dlti");
    mod hooks;
}

/// Functions and calls.
pub mod func {
    opdef_ir::include_dialect!("func");
    mod hooks;
}

/// Arithmetic on `index`.
pub mod index {
    opdef_ir::include_dialect!("index");
}

/// Mathematical functions.
pub mod math {
    opdef_ir::include_dialect!("math");

    /// Shared with the LLVM dialect. It is no stable API.
    #[doc(hidden)]
    pub mod hooks;
}

/// Buffers with a shape and a layout.
pub mod memref {
    opdef_ir::include_dialect!("memref");
    mod hooks;

    pub use hooks::offset_and_strides;
}

/// Conditionals and loops whose bodies are regions.
pub mod scf {
    opdef_ir::include_dialect!("scf");
    mod hooks;
}

/// Arrays of any rank as values.
pub mod tensor {
    opdef_ir::include_dialect!("tensor");
    mod hooks;
}

/// Poison and unreachable code.
pub mod ub {
    opdef_ir::include_dialect!("ub");
}

mod affine_map;
mod descriptor;
mod grid;
mod mixed_list;
mod power;
mod reduction;
mod rewriting;

/// Shared with the LLVM dialect. It is no stable API.
#[doc(hidden)]
#[path = "switch.rs"]
pub mod __switch;
