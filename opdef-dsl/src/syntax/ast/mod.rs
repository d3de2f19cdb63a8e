//! Definitions as they are written, before any name is resolved.
//!
//! The tree accepts too much, and the checker refuses. Any front end may build one: the fields are
//! public and nothing depends on source text. It is a contract between crates that are released
//! together, and no stable API.

mod conversion;
mod display;
mod element;
mod expr;
mod item;
mod print;

pub use conversion::Conversion;
pub use display::Precedence;
pub(crate) use display::{Joined, OPERATORS, operator};
pub use element::*;
pub use expr::*;
pub use item::*;

use crate::Span;

/// A name. That of an op, a type, an attribute or an annotation may hold dots.
#[derive(Clone, Debug, PartialEq)]
pub struct Name {
    /// Without backticks.
    pub text: String,
    /// Whether it is in backticks, and so never a keyword.
    pub escaped: bool,
    /// Where it is written.
    pub span: Span,
}

impl Name {
    /// A name that is not escaped.
    pub fn new(text: impl Into<String>, span: Span) -> Self {
        Self {
            text: text.into(),
            escaped: false,
            span,
        }
    }

    /// The text, if it may be a keyword.
    pub fn keyword(&self) -> Option<&str> {
        (!self.escaped).then_some(&self.text)
    }
}

/// The start of a declaration.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// The doc comment's lines, without their markers.
    pub docs: String,
    /// The text name.
    pub name: Name,
    /// The name after `as`.
    pub rust_name: Option<Name>,
}
