//! Prints a default from the definitions of `base`, as a build script and as a macro have read it.

use opdef_ir::{At, Context, Ir};

mod user {
    opdef_ir::include_dialect!("user");
}

#[opdef_macros::dialect(file = "gauge.opdef", uses(base::base))]
mod gauge {}

fn main() -> opdef_ir::Result<()> {
    let context = Context::builder()
        .dialects([user::DIALECT, gauge::DIALECT])
        .build()?;
    let ir = &mut Ir::new(&context);
    let end = At::End(ir.body());
    let from_script = user::ProbeOp::builder().insert(ir, end)?;
    let from_macro = gauge::ProbeOp::builder().insert(ir, end)?;
    println!("{} {}", from_script.version(ir), from_macro.version(ir));
    Ok(())
}
