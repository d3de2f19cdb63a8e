//! An `opt` tool for what Flang emits, and for the `task` dialect.

use opdef_opt::{Pass, Tool};

fn main() -> std::process::ExitCode {
    let pass = Pass::new("zero-locals", "Set local scalars to zero", |ir, _| {
        recipes::zero_locals(ir)
    });
    Tool::new("recipes-opt")
        .dialects(opdef_fir::FLANG_DIALECTS)
        .dialect(recipes::task::DIALECT)
        .pass(pass)
        .main()
}
