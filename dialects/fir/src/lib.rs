//! The dialects of Flang 22, from the highest level to the lowest: [`hlfir`], [`fir`] and
//! [`fircg`].
//!
//! ```
//! use opdef_fir::fir;
//! use opdef_ir::{Context, Ir};
//!
//! let context = Context::builder().dialects(opdef_fir::FLANG_DIALECTS).build()?;
//! let ir = &mut Ir::parse(&context, "func.func @f() { %0 = fir.alloca i32  cf.br ^end  ^end: return }")?;
//! ir.walk_mut(ir.root(), |ir, variable: fir::AllocaOp| variable.set_uniq_name(ir, "_QFfEi"));
//! assert!(ir.to_string().contains(r#"fir.alloca i32 {uniq_name = "_QFfEi"}"#));
//! # Ok::<(), opdef_ir::Error>(())
//! ```

pub mod directives;
pub mod target;

use opdef_ir::Dialect;
use opdef_standard::{arith, cf, complex, dlti, func, index, math, scf, ub};

/// The dialects that Flang emits, from HLFIR down to the LLVM dialect, with or without OpenMP.
///
/// opdef does not ship those for OpenACC, CUDA Fortran, coarrays and PowerPC's vectors. To read
/// them in generic form, [allow unregistered
/// dialects](opdef_ir::ContextBuilder::allow_unregistered).
pub static FLANG_DIALECTS: [&Dialect; 14] = [
    hlfir::DIALECT,
    fir::DIALECT,
    fircg::DIALECT,
    opdef_llvm::llvm::DIALECT,
    opdef_openmp::omp::DIALECT,
    arith::DIALECT,
    cf::DIALECT,
    complex::DIALECT,
    dlti::DIALECT,
    func::DIALECT,
    index::DIALECT,
    math::DIALECT,
    scf::DIALECT,
    ub::DIALECT,
];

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
