//! The custom text form of an op, a type or an attribute, as the engine will run it.
//!
//! Each type here is the owned form of the one of the same name in [`opdef_tables`], which says
//! what its parts mean.

use std::sync::Arc;

use opdef_tables::{Field, HookIndex, Part, RegionStyle};

use super::{Expr, Pattern, Text};

#[derive(Clone, Debug, Default)]
pub struct Syntax {
    pub elements: Vec<Element>,
    pub inferences: Vec<Inference>,
    pub conditions: Vec<Expr>,
    pub patterns: Vec<Pattern>,
    /// As written, with its fragments in place. `None` if the definition states none.
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Element {
    Literal(Text),
    Space,
    Newline,
    Indent(Vec<Element>),
    One(Item),
    Many {
        item: Item,
        start: Option<Lookahead>,
        more: Option<Lookahead>,
    },
    Attr(u16, Form),
    FunctionType(Vec<Field>, Vec<Field>),
    ResultTypes(Vec<Field>),
    Dictionary(Box<Dictionary>),
    Signature {
        function_type: u16,
        argument_attrs: u16,
        result_attrs: u16,
        region: u16,
    },
    Choice(Vec<Branch>),
    Longest(Vec<Branch>),
    AnyOrder {
        branches: Vec<Branch>,
        commas: bool,
    },
    Each(Box<Each>),
    Given(u16),
    Holds {
        condition: u16,
        per_entry: bool,
    },
    Definition {
        elements: Vec<Element>,
        start: Lookahead,
    },
    Hook(HookIndex, Vec<Part>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Operand(u16),
    AnyOperand,
    Argument(u16),
    TypedArgument(u16),
    Successor(u16),
    Region(u16, RegionStyle),
    Type(Arc<[Field]>, Form),
    CommonType(Field),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Qualified,
    Short,
    Terse,
    Bare(Text),
    Flag,
    Keyword,
    Quoted,
    Dimensions,
    Verbatim,
    Unprefixed(u16),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dictionary {
    pub keyword: Option<Text>,
    pub properties: bool,
    pub later: Vec<u16>,
    pub keep: Vec<u16>,
    pub without: Vec<u16>,
    pub start: Lookahead,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub anchors: Vec<Field>,
    pub start: Option<Lookahead>,
    pub elements: Vec<Element>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Each {
    pub lists: Vec<Part>,
    pub padded: Vec<u16>,
    pub start: Option<Lookahead>,
    pub first: Vec<Element>,
    pub more: Lookahead,
    pub later: Vec<Element>,
}

/// The default one matches no text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lookahead {
    pub runs: Vec<Vec<Token>>,
    pub at_end: bool,
    pub fallible: bool,
}

pub type Token = opdef_tables::Token<Text>;

#[derive(Clone, Debug, PartialEq)]
pub struct Inference {
    pub target: Field,
    pub value: Expr,
    pub reads: Vec<Field>,
    pub given: bool,
    pub certain: bool,
}
