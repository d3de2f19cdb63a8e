//! A syntax between the tree that was written and the model: names are resolved, and spans are
//! still there.

use opdef_tables::{Field, Part};

use super::automaton::State;
use super::owner::Owner;
use crate::Span;
use crate::model::{Element, Item, Text};

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub kind: Kind,
    pub span: Span,
    /// The fields that a `^` has marked here, until a group claims them.
    pub marks: Vec<Field>,
    /// Where the automaton is after it.
    pub exit: State,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    /// An element that holds neither others nor a lookahead.
    Leaf(Element),
    /// `""`, until spaces are placed.
    NoSpace,
    Many(Item, Repetition),
    Each(Each),
    Dictionary(Dictionary),
    Branches(Grouping, Vec<Branch>),
    Indent(Vec<Node>),
    Definition(Branch),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Repetition {
    pub at_least_one: bool,
    pub at_most_one: bool,
    /// Where the automaton is before the first entry, and before the separator of another.
    pub first: State,
    pub again: State,
}

#[derive(Clone, Debug)]
pub(super) struct Each {
    pub lists: Vec<Part>,
    pub padded: Vec<u16>,
    pub repetition: Repetition,
    pub first: Vec<Node>,
    /// Only the separator, until spaces are placed.
    pub later: Vec<Node>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Dictionary {
    pub keyword: Option<Text>,
    pub properties: bool,
    pub later: Vec<u16>,
    pub keep: Vec<u16>,
    pub without: Vec<u16>,
    pub entry: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grouping {
    /// A group and its `else`, which may be empty.
    Optional,
    OneOf,
    AnyOrder,
    Struct,
}

#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub anchors: Vec<Field>,
    pub nodes: Vec<Node>,
    pub span: Span,
    /// Where the automaton is before it and after it.
    pub entry: State,
    pub exit: State,
}

impl Node {
    pub fn new(kind: Kind, span: Span) -> Self {
        Self {
            kind,
            span,
            marks: Vec::new(),
            exit: State::default(),
        }
    }

    pub fn leaf(element: Element, span: Span) -> Self {
        Self::new(Kind::Leaf(element), span)
    }

    pub fn literal(text: &str, span: Span) -> Self {
        Self::leaf(Element::Literal(text.into()), span)
    }

    /// `[nodes]`, with these anchors.
    pub fn optional(anchors: Vec<Field>, nodes: Vec<Node>, span: Span) -> Self {
        let branches = vec![
            Branch::new(anchors, nodes, span),
            Branch::new(Vec::new(), Vec::new(), span),
        ];
        Self::new(Kind::Branches(Grouping::Optional, branches), span)
    }

    /// What the node itself spells, without the nodes inside it.
    pub fn parts(&self, owner: Owner<'_>) -> Vec<Part> {
        let types = |fields: &[Field]| {
            fields
                .iter()
                .map(|&field| Part::Types(field))
                .collect::<Vec<_>>()
        };
        match &self.kind {
            Kind::Many(item, _) | Kind::Leaf(Element::One(item)) => match *item {
                Item::Operand(index) => vec![Part::Itself(Field::Operand(index))],
                Item::AnyOperand => owner.operands().into_iter().map(Part::Itself).collect(),
                Item::Argument(index) => vec![Part::Itself(Field::Argument(index))],
                Item::TypedArgument(index) => [Part::Itself, Part::Types]
                    .map(|of| of(Field::Argument(index)))
                    .into(),
                Item::Successor(index) => vec![Part::Itself(Field::Successor(index))],
                Item::Region(index, _) => vec![Part::Itself(Field::Region(index))],
                Item::Type(ref fields, _) => types(fields),
                Item::CommonType(field) => types(&[field]),
            },
            &Kind::Leaf(Element::Attr(index, _)) => vec![Part::Itself(Field::Attr(index))],
            Kind::Leaf(Element::FunctionType(inputs, results)) => {
                [types(inputs), types(results)].concat()
            }
            Kind::Leaf(Element::ResultTypes(fields)) => types(fields),
            &Kind::Leaf(Element::Signature {
                function_type,
                argument_attrs,
                result_attrs,
                ..
            }) => [function_type, argument_attrs, result_attrs]
                .map(|index| Part::Itself(Field::Attr(index)))
                .into(),
            Kind::Leaf(Element::Hook(_, parts)) => parts.clone(),
            _ => Vec::new(),
        }
    }

    /// The runs of nodes directly inside it. The repeated text of an `each` counts once.
    pub fn runs(&self) -> Vec<&Vec<Node>> {
        match &self.kind {
            Kind::Each(Each { first: nodes, .. })
            | Kind::Indent(nodes)
            | Kind::Definition(Branch { nodes, .. }) => {
                vec![nodes]
            }
            Kind::Branches(_, branches) => branches.iter().map(|branch| &branch.nodes).collect(),
            _ => Vec::new(),
        }
    }

    pub fn runs_mut(&mut self) -> Vec<&mut Vec<Node>> {
        match &mut self.kind {
            Kind::Each(Each { first: nodes, .. })
            | Kind::Indent(nodes)
            | Kind::Definition(Branch { nodes, .. }) => {
                vec![nodes]
            }
            Kind::Branches(_, branches) => branches
                .iter_mut()
                .map(|branch| &mut branch.nodes)
                .collect(),
            _ => Vec::new(),
        }
    }

    pub fn is_hook(&self) -> bool {
        matches!(self.kind, Kind::Leaf(Element::Hook(..)))
    }

    pub fn is_given(&self) -> bool {
        matches!(
            self.kind,
            Kind::Leaf(Element::Given(_) | Element::Holds { .. })
        )
    }
}

impl Branch {
    pub fn new(anchors: Vec<Field>, nodes: Vec<Node>, span: Span) -> Self {
        Self {
            anchors,
            nodes,
            span,
            entry: State::default(),
            exit: State::default(),
        }
    }
}

/// `nodes` and all inside them, in the order of the text.
pub(super) fn descendants(nodes: &[Node]) -> Vec<&Node> {
    let mut found = Vec::new();
    for node in nodes {
        found.push(node);
        found.extend(node.runs().into_iter().flat_map(|run| descendants(run)));
    }
    found
}

/// Everything that `nodes` may spell.
pub(super) fn all_parts(owner: Owner<'_>, nodes: &[Node]) -> Vec<Part> {
    descendants(nodes)
        .into_iter()
        .flat_map(|node| node.parts(owner))
        .collect()
}
