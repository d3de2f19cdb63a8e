//! Symbols for the arguments of directives.
//!
//! A plugin declares each directive as an `entry` in `fir.directives`, and gets a type that reads
//! and attaches it. A directive may name something that another file defines, so these functions
//! declare what the module lacks.

use opdef_ir::{At, Ir, Name, Op, Result, Subtype, Type};
use opdef_standard::func;

use crate::fir;

/// The procedure `name` in the module around `user`. If there is none, it is declared with
/// `function_type`.
///
/// # Errors
///
/// If `name` is something other than a procedure.
pub fn get_or_declare_procedure(
    ir: &mut Ir,
    user: impl Into<Op>,
    name: &str,
    function_type: Type,
) -> Result<Name> {
    get_or_declare::<func::Function>(ir, user.into(), name, "a procedure", |ir, at| {
        func::FuncOp::builder(name, function_type)
            .sym_visibility("private")
            .insert(ir, at)
            .map(Op::from)
    })
}

/// The global variable `name` in the module around `user`. If there is none, it is declared with
/// `variable_type`.
///
/// # Errors
///
/// If `name` is something other than a variable.
pub fn get_or_declare_variable(
    ir: &mut Ir,
    user: impl Into<Op>,
    name: &str,
    variable_type: Type,
) -> Result<Name> {
    get_or_declare::<fir::GlobalOp>(ir, user.into(), name, "a variable", |ir, at| {
        fir::GlobalOp::builder(name, name, variable_type)
            .insert(ir, at)
            .map(Op::from)
    })
}

fn get_or_declare<T: Subtype<Base = Op>>(
    ir: &mut Ir,
    user: Op,
    text: &str,
    wanted: &str,
    declare: impl FnOnce(&mut Ir, At) -> Result<Op>,
) -> Result<Name> {
    let name = ir.context().name(text);
    let found = ir.get_or_declare_symbol(user, name, declare)?;
    if ir.isa::<T>(found) {
        Ok(name)
    } else {
        Err(ir
            .error(found, format_args!("`@{text}` is not {wanted}"))
            .into())
    }
}
