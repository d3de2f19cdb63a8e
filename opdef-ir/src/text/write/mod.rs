//! Printing types, attributes and locations.
//!
//! A file starts with the definitions of its aliases, whose numbers depend on all that follows.
//! MLIR walks the IR twice for this. Here one pass is enough, because text is made in two stages:
//!
//! 1. Each distinct type or attribute is rendered once, as a fragment (`fragments`). The printer's
//!    output holds short references to fragments (`references`), and so do the fragments.
//! 2. At the end the aliases are chosen and numbered (`aliases`), and each reference is replaced by
//!    its alias or its text (`finish`).
//!
//! This also keeps the output small while long types recur. The price is that all output waits in
//! memory to the end.
//!
//! Methods called `print_*` append to the output. Those called `render_*` make the text of a new
//! fragment.

mod affine;
mod aliases;
mod attrs;
mod dialect;
mod elements;
mod finish;
mod fragments;
mod locations;
mod parallel;
mod peek;
mod recursion;
mod references;
mod render;
mod subject_map;
mod types;

pub(super) use fragments::{FragmentTable, FragmentUse};
pub(super) use subject_map::SubjectMap;
