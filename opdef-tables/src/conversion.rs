//! Conversions: rules with a mapping of types, and a statement of which ops may remain.

use crate::{Expr, HookIndex, Rewrite, Text};

/// One dialect's part of a conversion. The parts that have one name make up the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Conversion {
    /// Without the dialect.
    pub name: Text,
    /// What follows `as`, which names its pass.
    pub flag: Option<Text>,
    /// The first line of its docs.
    pub summary: Text,
    /// The conversions whose types, treatments and rules it also has.
    pub includes: &'static [Text],
    pub types: &'static [TypeRule],
    pub treatments: &'static [(OpSet, Treatment)],
    pub rules: &'static [Rewrite],
    /// The hooks of `rewrite _`, which are tried on an illegal op that no rule converts.
    pub fallbacks: &'static [HookIndex],
    /// Whether functions, calls and returns that no rule converts keep their types.
    pub keeps_signatures: bool,
}

/// `type PATTERN => TYPES;` Both expressions have the type as their one local.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TypeRule {
    pub applies: Expr,
    pub converted: Expr,
}

/// The ops that a statement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OpSet {
    Dialect(Text),
    Op(Text),
}

/// What a conversion does with an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Treatment {
    /// It stays as it is, and no rule is tried.
    Legal,
    /// It is an error if no rule converts it.
    Illegal,
    /// If no rule converts it, it stays with its types converted.
    Retype,
}
