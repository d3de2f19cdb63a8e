//! Turns the rules for spaces into elements.

use super::node::{Grouping, Kind, Node};
use super::symbols::is_word;
use crate::model::{Element, Form};

pub(super) fn place(nodes: Vec<Node>) -> Vec<Node> {
    Spacing { after: After::Word }.run(nodes)
}

/// What came last in the definition.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    /// A keyword or a field.
    Word,
    Punctuation,
    /// An opening bracket, `""` or `" "`.
    Opening,
    /// The dictionary, after an opening.
    EarlyDictionary,
}

struct Spacing {
    after: After,
}

impl Spacing {
    fn run(&mut self, nodes: Vec<Node>) -> Vec<Node> {
        let mut spaced = Vec::new();
        for mut node in nodes {
            if self.step(&mut node) {
                spaced.push(Node::leaf(Element::Space, node.span));
            }
            if !matches!(node.kind, Kind::NoSpace) {
                spaced.push(node);
            }
        }
        spaced
    }

    fn run_in_place(&mut self, nodes: &mut Vec<Node>) {
        *nodes = self.run(std::mem::take(nodes));
    }

    /// Moves past `node`, and gives whether a space comes before it.
    fn step(&mut self, node: &mut Node) -> bool {
        match &mut node.kind {
            Kind::Leaf(Element::Literal(text)) => return self.literal(text),
            Kind::NoSpace | Kind::Leaf(Element::Space) => self.after = After::Opening,
            Kind::Leaf(Element::Newline | Element::Given(_) | Element::Holds { .. }) => {}
            Kind::Leaf(Element::Attr(_, Form::Flag | Form::Verbatim)) => {}
            Kind::Leaf(_) | Kind::Many(..) => return self.field(),
            Kind::Dictionary(_) => {
                let early = matches!(self.after, After::Opening | After::EarlyDictionary);
                self.after = if early {
                    After::EarlyDictionary
                } else {
                    After::Word
                };
            }
            Kind::Each(each) => {
                each.later.extend(each.first.iter().cloned());
                self.run_in_place(&mut each.first);
                self.run_in_place(&mut each.later);
            }
            Kind::Branches(grouping @ (Grouping::OneOf | Grouping::Struct), branches) => {
                let is_struct = *grouping == Grouping::Struct;
                let before = self.after;
                let mut last = self.after;
                for branch in branches {
                    self.after = if is_struct { After::Opening } else { before };
                    let has_text = !branch.nodes.iter().all(Node::is_given);
                    self.run_in_place(&mut branch.nodes);
                    last = if has_text { self.after } else { last };
                }
                self.after = last;
                if is_struct {
                    self.after = before;
                    return self.field();
                }
            }
            Kind::Branches(..) | Kind::Indent(_) | Kind::Definition(_) => {
                for run in node.runs_mut() {
                    self.run_in_place(run);
                }
            }
        }
        false
    }

    fn field(&mut self) -> bool {
        std::mem::replace(&mut self.after, After::Word) != After::Opening
    }

    fn literal(&mut self, text: &str) -> bool {
        let opens = matches!(text, "<" | "(" | "{" | "[");
        let closes = matches!(text, ">" | ")" | "}" | "]" | ",");
        let space = match self.after {
            After::Word => !opens && !closes,
            After::Punctuation => !closes,
            After::Opening | After::EarlyDictionary => false,
        };
        self.after = match text {
            _ if opens => After::Opening,
            _ if is_word(text) => After::Word,
            _ => After::Punctuation,
        };
        space
    }
}
