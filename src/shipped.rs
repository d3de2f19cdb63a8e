//! The dialects and passes that the command ships.

use opdef_ir::Dialect;
use opdef_opt::Tool;

/// The generated `DEFINITIONS` of a dialect.
type Definitions = &'static [(&'static str, &'static str)];

/// Pairs `DIALECT` with `DEFINITIONS` for each generated module.
macro_rules! dialects {
    ($($($module:ident)::+,)*) => {
        &[$(($($module)::+::DIALECT, $($module)::+::DEFINITIONS)),*]
    };
}

/// Each shipped dialect, with its definitions.
static DIALECTS: &[(&Dialect, Definitions)] = dialects![
    opdef_fir::fir,
    opdef_fir::fircg,
    opdef_fir::hlfir,
    opdef_llvm::llvm,
    opdef_lowering::lowering,
    opdef_openmp::omp,
    opdef_standard::affine,
    opdef_standard::arith,
    opdef_standard::cf,
    opdef_standard::complex,
    opdef_standard::dlti,
    opdef_standard::func,
    opdef_standard::index,
    opdef_standard::math,
    opdef_standard::memref,
    opdef_standard::scf,
    opdef_standard::tensor,
    opdef_standard::ub,
];

/// The compiled form of each shipped dialect.
pub(crate) fn dialects() -> impl Iterator<Item = &'static Dialect> {
    DIALECTS.iter().map(|&(dialect, _)| dialect)
}

/// Each file of the shipped definitions, as its path and its text.
pub(crate) fn definitions() -> impl Iterator<Item = (&'static str, &'static str)> {
    DIALECTS.iter().flat_map(|&(_, files)| files).copied()
}

/// The `opt` tool with all shipped dialects and passes. The other subcommands load definitions
/// through it too.
pub(crate) fn tool() -> Tool {
    let mut tool = Tool::new("opt").version(env!("CARGO_PKG_VERSION"));
    for &(dialect, definitions) in DIALECTS {
        tool = tool.dialect(dialect).definitions(definitions);
    }
    for pass in crate::passes::all() {
        tool = tool.pass(pass);
    }
    tool
}
