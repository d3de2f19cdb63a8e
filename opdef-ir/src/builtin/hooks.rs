//! The rules of the builtin ops that are written in Rust.

use crate::{Error, Ir, Op, Result};

pub(super) fn check_module(ir: &Ir, module: Op) -> Result<()> {
    if ir.entry_block(ir.region(module, 0)).is_some_and(|body| !ir.arguments(body).is_empty()) {
        return Err(Error::new("its block takes no arguments"));
    }
    let mut names = ir.discardable_attrs(module).into_iter().map(|attr| ir.context().text(attr.name));
    match names.find(|name| !name.contains('.')) {
        Some(name) => Err(Error::new(format_args!("the name of the attribute `{name}` must start with a dialect's"))),
        None => Ok(()),
    }
}

pub(super) fn check_cast(ir: &Ir, cast: Op) -> Result<()> {
    if ir.result_count(cast) == 0 { Err(Error::new("it needs at least one result")) } else { Ok(()) }
}
