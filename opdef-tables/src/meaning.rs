//! What an op computes.

use crate::{Expr, HookIndex, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Meaning {
    Formula(&'static Formula),
    /// `means hook name;`
    Hook(HookIndex),
}

/// The `means`, `poison if` and `undefined if` of an op.
///
/// Their locals are what each operand field holds, and then what each result field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    /// One for each result field.
    pub results: &'static [Expr],
    pub poison: &'static [Hazard],
    pub undefined: &'static [Hazard],
    /// The operand fields whose poison does not simply pass to the results.
    pub tolerates_poison: &'static [u16],
    /// The attributes that it reads.
    pub attrs: &'static [u16],
}

/// The condition of a `poison if` or an `undefined if`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hazard {
    pub condition: Expr,
    /// If not, it is tested before the results are computed.
    pub reads_results: bool,
    /// The condition as written.
    pub text: Text,
}
