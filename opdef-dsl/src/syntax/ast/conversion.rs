//! `conversion name { ... }`

use opdef_tables::Treatment;

use super::{Expr, Header, Name, Rewrite};

/// A set of rules with a mapping of types, and a statement of which ops may remain.
#[derive(Clone, Debug, PartialEq)]
pub struct Conversion {
    /// Its name, and after `as` that of its pass.
    pub header: Header,
    /// The names after `with`.
    pub includes: Vec<Name>,
    /// What follows `traits`.
    pub traits: Vec<Expr>,
    /// `type pattern => replacement;`
    pub types: Vec<Rewrite>,
    /// Each dialect or op after `legal`, `illegal` or `retype`.
    pub treatments: Vec<(Name, Treatment)>,
    /// `rewrite`
    pub rules: Vec<Rewrite>,
}
