//! Printing types, attributes and locations.

mod affine;
mod aliases;
mod attrs;
mod dialect;
mod elements;
mod finish;
mod locations;
mod parallel;
mod peek;
mod pieces;
mod types;

pub(super) use pieces::{Note, Pieces};
