//! Custom syntax, parsed and printed from the tables.

pub(crate) struct LinkedSyntax;

#[derive(Clone, Copy)]
pub struct OpSyntaxHook;

#[derive(Clone, Copy)]
pub struct ParamSyntaxHook;
