//! Reading types, attributes and locations.
//!
//! These modules know only the text. Whether a type or an attribute is well formed is checked where
//! the context makes it, so that text and API refuse the same things.

mod affine;
mod alias_table;
mod aliases;
mod attrs;
mod dialect;
mod elements;
mod locations;
mod numbers;
mod peek;
mod type_cache;
mod types;
mod verbatim;

pub(super) use aliases::Aliases;
pub(super) use type_cache::TypeCache;
pub(super) use verbatim::KeptTexts;
