//! The dialects and passes that the command ships.

use opdef_ir::Dialect;
use opdef_opt::Tool;

/// The generated `DEFINITIONS` of a dialect.
type Definitions = &'static [(&'static str, &'static str)];

macro_rules! dialects {
    ($($($module:ident)::+,)*) => {
        &[$(($($module)::+::DIALECT, $($module)::+::DEFINITIONS)),*]
    };
}

/// The module of each dialect, such as `opdef_standard::arith`.
static DIALECTS: &[(&Dialect, Definitions)] = dialects![
    opdef_fir::fir,
    opdef_fir::fircg,
    opdef_fir::hlfir,
    opdef_llvm::llvm,
    opdef_openmp::omp,
    opdef_standard::arith,
    opdef_standard::cf,
    opdef_standard::complex,
    opdef_standard::dlti,
    opdef_standard::func,
    opdef_standard::math,
    opdef_standard::scf,
];

pub(crate) fn tool() -> Tool {
    let tool = crate::passes::all()
        .into_iter()
        .fold(Tool::new("opt"), Tool::pass);
    DIALECTS.iter().fold(tool, |tool, &(dialect, files)| {
        tool.dialect(dialect).definitions(files)
    })
}
