//! Reading types, attributes and locations.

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

pub(super) use aliases::Aliases;
pub(super) use type_cache::TypeCache;
