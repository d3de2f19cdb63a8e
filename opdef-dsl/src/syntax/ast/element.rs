//! The elements of a custom syntax.

use super::{Expr, Name};
use crate::Span;

/// One element of a `syntax`. It displays as source text.
#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    /// Its form.
    pub kind: ElementKind,
    /// Whether `^` follows it.
    pub anchor: bool,
    /// Where it is written.
    pub span: Span,
}

/// The form of an [`Element`].
#[derive(Clone, Debug, PartialEq)]
pub enum ElementKind {
    /// `"to"`, with its escapes resolved.
    Literal(String),
    /// A field, a directive without arguments, or a fragment.
    Name(Name),
    /// `type(x)`, `each(a ":" b, separator: "")`
    Call(Name, Vec<Argument>),
    /// `given(target = value)` or `given(value)`. Also an expression that is passed to a fragment,
    /// whose span is then the element's.
    Given {
        /// What is left of the `=`.
        target: Option<Box<Element>>,
        /// The value, or the condition.
        value: Expr,
    },
    /// `[a b]` or `[a b] else [c]`. `[a]` and `[]` are groups even where a list is meant.
    Group {
        /// The first group.
        elements: Vec<Element>,
        /// The group after `else`. In `[a] else [b] else [c]` it holds one element, the group
        /// `[b] else [c]`.
        otherwise: Option<Vec<Element>>,
    },
    /// `[a, b]`, with at least one comma.
    List(Vec<Element>),
    /// `hook name(x, type(x))`, or `hook name` without arguments.
    Hook(Name, Option<Vec<Argument>>),
}

/// What is between two commas of a call.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    /// The name before a `:`.
    pub label: Option<Name>,
    /// Empty only if a fragment in it is.
    pub elements: Vec<Element>,
    /// Where it is written.
    pub span: Span,
}

impl From<Name> for Element {
    fn from(name: Name) -> Self {
        Self {
            span: name.span,
            kind: ElementKind::Name(name),
            anchor: false,
        }
    }
}

impl Element {
    /// Whether this is an expression that is written without `given`.
    pub(crate) fn is_expression(&self) -> bool {
        matches!(&self.kind, ElementKind::Given { target: None, value } if value.span == self.span)
    }
}
