//! Compiles functions on matrices to LLVM IR: tensors become memrefs, ops become loops, and the
//! shipped conversions do the rest.

use opdef_ir::{Context, Ir, ParseOptions, Result};
use opdef_lowering::lowering;
use opdef_rewrite::{Conversion, Rewriter};

/// The dialect.
pub mod matrix {
    opdef_ir::include_dialect!("matrix");
    mod hooks;
}

/// Reads a program, simplifies it, and lowers it to scf and memref.
pub fn to_loops(file: &str, text: &str) -> Result<Ir> {
    let context = Context::builder()
        .dialects([matrix::DIALECT, lowering::DIALECT])
        .build()?;
    let mut ir = Ir::parse_with(&context, text, &ParseOptions::new().file_name(file))?;
    let root = ir.root();
    Rewriter::canonicalizer(&context).run(&mut ir, root)?;
    convert(&mut ir, "to_loops")?;
    Ok(ir)
}

/// Lowers what [`to_loops`] gives, and prints it as LLVM IR.
pub fn to_llvm_ir(mut ir: Ir) -> Result<String> {
    convert(&mut ir, "scf_to_cf")?;
    convert(&mut ir, "to_llvm")?;
    opdef_llvm_ir::translate(&ir, ir.root())
}

fn convert(ir: &mut Ir, name: &str) -> Result<()> {
    let conversion = Conversion::named(ir.context(), name).expect("its dialect is registered");
    conversion.run(ir, ir.root())?;
    ir.verify(ir.root())
}
