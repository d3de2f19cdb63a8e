//! Reading types, attributes and locations.
//!
//! These modules know only the text. Whether a type or an attribute is well formed is checked where
//! the context makes it, so that text and API refuse the same things.

mod affine;
mod alias_table;
mod aliases;
mod attrs;
mod dialect;
mod dictionary;
mod elements;
mod locations;
mod numbers;
mod peek;
mod text_cache;
mod types;
mod verbatim;

pub(super) use aliases::Aliases;
pub(super) use dialect::CachedType;
pub(super) use dictionary::DictionaryCache;
pub(super) use text_cache::TextCache;
pub(super) use verbatim::KeptTexts;
