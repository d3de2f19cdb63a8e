//! Custom syntax, parsed and printed from the tables.

pub(crate) struct LinkedSyntax;

#[derive(Clone, Copy)]
pub struct OpSyntaxHook;

#[derive(Clone, Copy)]
pub struct ParamSyntaxHook;

pub(crate) struct Inexpressible;

pub(crate) fn parse_op(parser: &mut crate::Parser<'_>, _: crate::OpKind, _: &mut crate::OpState) -> crate::Result<()> {
    Err(parser.error("the custom form cannot be read yet"))
}

pub(crate) fn print_op(_: &mut crate::Printer<'_>, _: crate::Op) -> Result<(), Inexpressible> {
    Err(Inexpressible)
}

pub(crate) fn can_print(_: &crate::Ir, _: crate::Op) -> bool {
    false
}
