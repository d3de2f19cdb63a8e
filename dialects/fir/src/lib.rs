//! The dialects of Flang 22, from the highest level to the lowest: [`hlfir`], [`fir`] and [`fircg`].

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
