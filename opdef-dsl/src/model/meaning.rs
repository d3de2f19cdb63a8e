//! What an op computes.

use opdef_tables::HookIndex;

use super::Expr;

#[derive(Debug)]
pub enum Meaning {
    Formula(Formula),
    Hook(HookIndex),
}

/// The owned form of [`opdef_tables::Formula`].
#[derive(Debug, Default)]
pub struct Formula {
    /// One for each result field, with its text. An op that is always poison has none.
    pub results: Vec<(Expr, String)>,
    pub poison: Vec<Hazard>,
    pub undefined: Vec<Hazard>,
    pub tolerates_poison: Vec<u16>,
}

/// The condition of a `poison if` or an `undefined if`.
#[derive(Debug)]
pub struct Hazard {
    pub condition: Expr,
    pub reads_results: bool,
    /// The condition as written.
    pub text: String,
}
