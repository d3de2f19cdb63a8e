//! Reads IR from standard input, and prints the line, the name and the memory effects of each op.
//!
//! `tests/reference/effects` compares this with what `fir-opt` says.

#[path = "../tests/dialects/describe_effects.rs"]
mod describe_effects;

use opdef_ir::{Context, Ir, LocationKind};
use opdef_standard::{affine, memref};

use self::describe_effects::describe_effects;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = Context::builder()
        .dialects(opdef_fir::FLANG_DIALECTS)
        .dialects([affine::DIALECT, memref::DIALECT])
        .allow_unregistered(true)
        .build()?;
    let text = std::io::read_to_string(std::io::stdin())?;
    let ir = Ir::parse(&context, &text)?;
    for op in ir.walk(ir.root()) {
        if let LocationKind::File { line, .. } = context.location_kind(ir.location(op)) {
            println!("{line}\t{}\t{}", ir.op_name(op), describe_effects(&ir, op));
        }
    }
    Ok(())
}
