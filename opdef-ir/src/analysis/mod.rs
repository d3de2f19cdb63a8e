//! The analysis layer: what can be worked out from the IR and the declarations of its ops. Nothing here edits.

mod control_flow;
mod dominance;
mod effects;
mod equivalence;

pub use dominance::Dominance;
pub(crate) use dominance::DominatorTree;
pub use effects::{Effect, EffectKind};
pub(crate) use effects::{EffectSummaries, EffectSummary};
pub(crate) use equivalence::EquivalenceHasher;
