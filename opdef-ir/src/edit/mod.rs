//! The edit layer: every method that changes an [`Ir`](crate::Ir), and the listener that they
//! report to.
//!
//! An edit checks what getters rely on: its handles, the number of each kind of part, and the sorts
//! of attributes. It does so before it changes anything. The rest is left to the verifier, so the
//! IR may be invalid between edits.

mod attrs;
mod blocks;
mod build;
mod builder;
mod checkpoint;
mod clone;
mod create;
mod erase;
mod extract;
mod listener;
mod operands;
mod placement;
mod rename;
mod replacer;
mod rewrite;
mod root;
mod state;
mod successor_operands;
mod successors;
mod terminators;
mod transfer;
mod values;

pub use build::BuilderFields;
pub use builder::{BuildOp, Builder};
pub use checkpoint::Checkpoint;
pub use clone::Mapping;
pub(crate) use erase::HiddenOp;
pub use extract::Extract;
pub(crate) use listener::EditQueue;
pub use listener::{Edit, EditCounts, Listener};
pub use placement::At;
pub use replacer::Replacer;
pub use state::OpState;
