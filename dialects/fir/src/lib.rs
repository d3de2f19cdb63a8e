//! The dialects of Flang 22, from the highest level to the lowest: [`hlfir`], [`fir`] and [`fircg`].
//!
//! ```
//! use opdef_fir::fir;
//! use opdef_ir::{Context, Ir};
//!
//! let context = Context::builder().dialect(fir::DIALECT).build()?;
//! let ir = &mut Ir::parse(&context, "func.func @f() { %0 = fir.alloca i32  return }")?;
//! ir.walk_mut(ir.root(), |ir, variable: fir::AllocaOp| variable.set_uniq_name(ir, "_QFfEi"));
//! assert!(ir.to_string().contains(r#"fir.alloca i32 {uniq_name = "_QFfEi"}"#));
//! # Ok::<(), opdef_ir::Error>(())
//! ```

pub mod directives;
pub mod target;

/// Flang's Fortran IR: addresses, descriptors, arrays, derived types and Fortran's control flow.
pub mod fir {
    opdef_ir::include_dialect!("fir");
    mod hooks;
}

/// FIR's ops just before code generation.
pub mod fircg {
    opdef_ir::include_dialect!("fircg");
}

/// Fortran variables, expressions and assignments, before temporaries are chosen.
pub mod hlfir {
    opdef_ir::include_dialect!("hlfir");
    mod hooks;
}
