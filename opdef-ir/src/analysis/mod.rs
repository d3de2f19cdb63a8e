//! What can be worked out from the IR and the declarations of its ops.

mod control_flow;
mod cse;
mod dead_ops;
mod dominance;
mod effects;
mod equivalence;
mod symbols;

pub use dominance::Dominance;
pub(crate) use dominance::DominatorTree;
pub use effects::{Effect, EffectKind};
pub(crate) use symbols::SymbolIndex;
