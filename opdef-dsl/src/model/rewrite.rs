//! Rewrite rules.
//!
//! Each type here is the owned form of the one of the same name in [`opdef_tables`], which says
//! what its parts mean.

use opdef_tables::{Field, HookIndex};

use super::{Expr, Text};
use crate::Span;

#[derive(Debug)]
pub struct Rewrite {
    pub docs: String,
    /// From its pattern to its replacement.
    pub span: Span,
    pub set: Option<Text>,
    pub text: String,
    pub root: OpMatch,
    /// How many locals the pattern binds.
    pub matched: usize,
    pub conditions: Vec<Expr>,
    pub steps: Vec<Step>,
    pub replacement: Replacement,
}

#[derive(Clone, Debug)]
pub struct OpMatch {
    pub name: Text,
    pub fields: Vec<(Field, Match)>,
}

#[derive(Clone, Debug)]
pub enum Match {
    Any,
    Bind(Text),
    Same(u16),
    Constant { name: Text, is_read: bool },
    Literal(Expr),
    Op(OpMatch, u16),
    List(Vec<Match>),
}

#[derive(Debug)]
pub enum Step {
    Let(Expr),
    Constant {
        value: Expr,
        ty: Expr,
        dialect: Text,
    },
    Op {
        name: Text,
        fields: Vec<(Field, Expr)>,
    },
}

#[derive(Debug)]
pub enum Replacement {
    LastOp,
    Values(Expr),
    Erase,
    Inline { region: Expr, arguments: Expr },
    Hook(HookIndex),
}
