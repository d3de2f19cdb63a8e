//! A compiler for Tiny, a language of functions, variables, `if`, `while` and `print`.
//!
//! Source text becomes the dialect of `tiny.opdef`, whose rules do most of the checking. That is
//! simplified, and then lowered to the LLVM dialect.

mod lower;
mod parse;
mod simplify;

use opdef_ir::{Context, Ir, Result};

/// The dialect.
pub mod tiny {
    opdef_ir::include_dialect!("tiny");

    mod hooks {
        use opdef_ir::{Error, Ir, Result};

        pub use crate::lower::{lower_if, lower_print, lower_variable, lower_while};

        pub fn check_print(ir: &Ir, print: super::PrintOp) -> Result<()> {
            let places = ir.context().text(print.text(ir)).matches("{}").count();
            match print.values(ir).len() {
                given if given == places => Ok(()),
                given => Err(Error::new(format!(
                    "the text has places for {places} values, not {given}"
                ))),
            }
        }
    }
}

/// How far to take a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// The `tiny` dialect, as the program is written.
    Parsed,
    /// The same, without what is known or unused.
    Simplified,
    /// The LLVM dialect.
    Lowered,
}

/// Compiles `source` up to `stage`. Errors name their place in `file`.
pub fn compile(file: &str, source: &str, stage: Stage) -> Result<Ir> {
    let context = Context::builder().dialect(tiny::DIALECT).build()?;
    let mut ir = parse::parse(&context, file, source)?;
    ir.verify(ir.root())?;
    if stage >= Stage::Simplified {
        simplify::simplify(&mut ir)?;
        ir.verify(ir.root())?;
    }
    if stage >= Stage::Lowered {
        lower::lower(&mut ir)?;
        // `if` and `while` have no results, so a variable that is assigned inside one had to wait
        // until now.
        let root = ir.root();
        opdef_passes::mem2reg(&mut ir, root)?;
        ir.verify(ir.root())?;
    }
    Ok(ir)
}
