//! Conversions.
//!
//! Each type here is the owned form of the one of the same name in [`opdef_tables`], which says
//! what its parts mean.

use opdef_tables::{HookIndex, Treatment};

use super::{Expr, Header, Rewrite, Text};

#[derive(Debug)]
pub struct Conversion {
    /// Its name lacks the dialect.
    pub header: Header<()>,
    pub flag: Option<Text>,
    pub includes: Vec<Text>,
    pub types: Vec<TypeRule>,
    pub treatments: Vec<(OpSet, Treatment)>,
    pub rules: Vec<Rewrite>,
    pub fallbacks: Vec<HookIndex>,
    pub keeps_signatures: bool,
}

#[derive(Debug)]
pub struct TypeRule {
    /// As written, without its keyword.
    pub text: String,
    pub applies: Expr,
    pub converted: Expr,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpSet {
    Dialect(Text),
    Op(Text),
}
