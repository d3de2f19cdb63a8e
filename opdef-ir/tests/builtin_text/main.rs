//! The text of builtin types, attributes, locations and aliases.

mod constructors;
mod files;
mod invalid;
mod limits;
mod valid;

use opdef_ir::{Context, Ir, PrintOptions, Result};

fn new_ir() -> Ir {
    Ir::new(&Context::builder().allow_unregistered(true).build().unwrap())
}

fn reprint(text: impl AsRef<[u8]>, options: PrintOptions) -> Result<String> {
    let ir = Ir::parse(new_ir().context(), text)?;
    ir.print(ir.root(), options)
}
