//! The analysis layer: what can be worked out from the IR and the declarations of its ops. Nothing
//! here edits.

mod control_flow;
mod dense;
mod dominance;
mod dominator_tree;
mod effects;
mod equivalence;
mod flow_graph;

pub use dense::{DenseMap, Handle, OpSet};
pub use dominance::Dominance;
pub use dominator_tree::DominatorTree;
pub use effects::EffectSummaries;
pub use effects::{Effect, EffectKind};
pub(crate) use effects::{EffectSummary, Resources};
pub use equivalence::EquivalenceHasher;
