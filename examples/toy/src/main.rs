//! Reads, checks, edits and prints IR of the dialect in `toy.opdef`. It reads the file given, or
//! else `input.mlir`.

use opdef_ir::{At, Attr, Context, Error, Ir, ParseOptions, Result};

mod toy {
    opdef_ir::include_dialect!("toy");
}

fn main() -> Result<()> {
    let path = std::env::args().nth(1);
    let text = &match &path {
        Some(path) => {
            std::fs::read_to_string(path).map_err(|error| Error::new(format!("{path}: {error}")))?
        }
        None => include_str!("../input.mlir").to_owned(),
    };
    let context = Context::builder().dialect(toy::DIALECT).build()?;
    let options = ParseOptions::new().file_name(path.as_deref().unwrap_or("input.mlir"));
    let ir = &mut Ir::parse_with(&context, text, &options)?;
    ir.verify(ir.root())?;
    println!("// As read:\n{ir}");

    let other: toy::LoadOp = ir
        .walk_as(ir.root())
        .next()
        .ok_or_else(|| Error::new("there is no `toy.load`"))?;

    // Required fields are arguments, and the others are methods. The result's type is inferred.
    let b = &mut ir.builder(At::after(other));
    let load = b.op(toy::LoadOp::builder(other.address(b)).alignment(8))?;
    assert_eq!(load.alignment(ir), Some(8));
    assert_eq!(load.ordering(ir), toy::Ordering::NotAtomic);
    load.set_volatile(ir, other.volatile(ir));
    load.remove_alignment(ir);

    // The names of the attributes were interned at registration, so none of this hashes a string.
    assert_eq!(
        toy::LoadOp::ATTR_NAMES,
        ["alignment", "volatile", "ordering"]
    );
    let name = load.ordering_attr_name(ir);
    assert_eq!(
        name,
        toy::LoadOp::attr_names(&context)[toy::LoadOp::ORDERING_INDEX]
    );
    let raw: Option<Attr> = ir.attr(load, name);
    assert_eq!(raw, Some(load.ordering_attr(ir)));

    ir.verify(ir.root())?;
    println!("// With one more load:\n{ir}");

    load.set_alignment(ir, 3);
    if let Err(error) = ir.verify(ir.root()) {
        println!("// With an alignment of 3:\n// {error}");
    }
    Ok(())
}
