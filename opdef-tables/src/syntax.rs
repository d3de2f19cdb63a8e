//! The custom text form of an op, a type or an attribute.

use crate::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Syntax {
    pub elements: &'static [Element],
}

impl Syntax {
    pub const EMPTY: Self = Self { elements: &[] };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Literal(Text),
}
