//! The fixed words of the language, by the place where they stand. An editor completes them.

pub use crate::check::{effects, expression_keywords, region_options, traits};
pub use crate::format::directives;
pub use crate::syntax::{item_keywords, member_keywords};
