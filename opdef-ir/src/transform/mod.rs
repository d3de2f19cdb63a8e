//! The passes that need nothing but declared effects. They are above the verifier, which checks
//! their edits.

mod cse;
mod dead_ops;
mod transaction;
mod violation_check;

pub use violation_check::{EnclosingCheck, Violation, ViolationCheck};
