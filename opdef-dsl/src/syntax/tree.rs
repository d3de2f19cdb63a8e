//! The lossless syntax tree: its leaves, in order, are the whole text with spaces and comments.
//!
//! Nodes are stored in one array in pre-order, so a tree is one allocation and a subtree is a
//! range. The price is that a tree cannot be edited: a changed file is parsed again.

use std::ops::Range;
use std::sync::Arc;

use pest::Parser as _;
use pest::iterators::Pair;

use super::Rule;
use super::grammar::Grammar;

/// The syntax tree of one file.
#[derive(Debug)]
pub struct Tree {
    text: Arc<str>,
    nodes: Vec<NodeData>,
}

/// A node of a [`Tree`].
#[derive(Clone, Copy, Debug)]
pub struct Node<'t> {
    tree: &'t Tree,
    index: usize,
}

/// What a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// A match of a rule of the grammar.
    Rule(Rule),
    /// Spaces, tabs and line ends.
    Whitespace,
    /// From `//` to the end of the line.
    Comment,
    /// A character for which the grammar has no rule of its own.
    Punctuation,
}

#[derive(Debug)]
struct NodeData {
    kind: NodeKind,
    range: Range<u32>,
    /// The index after the last node inside this one.
    subtree_end: u32,
}

impl Tree {
    /// Parses a file. Text that is no item becomes a [`Rule::bad_item`].
    ///
    /// # Panics
    ///
    /// If the text is longer than 4 GiB.
    pub fn parse(text: Arc<str>) -> Self {
        Self::parse_as(Rule::file, text).expect("any text is a file")
    }

    /// Parses text as a rule that runs from its start to its end.
    pub(super) fn parse_as(rule: Rule, text: Arc<str>) -> Option<Self> {
        let root = Grammar::parse(rule, &text).ok()?.next()?;
        let mut builder = Builder {
            text: &text,
            nodes: Vec::new(),
            offset: 0,
        };
        builder.add_pair(root);
        debug_assert_eq!(builder.offset, text.len(), "the leaves cover the text");
        let nodes = builder.nodes;
        Some(Self { text, nodes })
    }

    /// The whole text.
    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    /// The node for the whole file.
    pub fn root(&self) -> Node<'_> {
        self.node(0)
    }

    /// The nodes that hold no others, in order.
    pub fn leaves(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().leaves()
    }

    fn node(&self, index: usize) -> Node<'_> {
        Node { tree: self, index }
    }
}

impl<'t> Node<'t> {
    /// What it is.
    pub fn kind(self) -> NodeKind {
        self.data().kind
    }

    /// Whether it is a match of `rule`.
    pub fn is(self, rule: Rule) -> bool {
        self.kind() == NodeKind::Rule(rule)
    }

    /// Whether it is a word that the grammar reads as a keyword here.
    pub fn is_keyword(self) -> bool {
        let NodeKind::Rule(rule) = self.kind() else {
            return false;
        };
        // The rule of the keyword `x` is `kw_x`.
        self.is_leaf() && format!("{rule:?}").starts_with("kw_")
    }

    /// Its bytes in the file. It neither starts nor ends with a space or a comment.
    pub fn range(self) -> Range<usize> {
        let range = &self.data().range;
        range.start as usize..range.end as usize
    }

    /// Its text.
    pub fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    /// The nodes directly inside it, with spaces and comments.
    pub fn children(self) -> impl Iterator<Item = Node<'t>> {
        let end = self.data().subtree_end as usize;
        let mut next = self.index + 1;
        std::iter::from_fn(move || {
            let child = (next < end).then(|| self.tree.node(next))?;
            next = child.data().subtree_end as usize;
            Some(child)
        })
    }

    /// The leaves that make up its text, in order.
    pub fn leaves(self) -> impl Iterator<Item = Node<'t>> {
        (self.index..self.data().subtree_end as usize)
            .map(move |index| self.tree.node(index))
            .filter(|node| node.is_leaf())
    }

    /// The spaces and comments directly before it, nearest first.
    pub fn trivia_before(self) -> impl Iterator<Item = Node<'t>> {
        let start = self.range().start;
        (0..self.index)
            .rev()
            .map(move |index| self.tree.node(index))
            .skip_while(move |node| node.range().start == start)
            .take_while(|node| node.kind().is_trivia())
    }

    /// Whether it holds no other nodes.
    pub fn is_leaf(self) -> bool {
        self.data().subtree_end as usize == self.index + 1
    }

    fn data(self) -> &'t NodeData {
        &self.tree.nodes[self.index]
    }
}

impl NodeKind {
    /// Whether it is a space or a comment.
    pub fn is_trivia(self) -> bool {
        matches!(self, Self::Whitespace | Self::Comment)
    }
}

/// Copies pest's pairs, and adds leaves for the text between them.
struct Builder<'t> {
    text: &'t str,
    nodes: Vec<NodeData>,
    /// How much of the text is in leaves.
    offset: usize,
}

impl Builder<'_> {
    fn add_pair(&mut self, pair: Pair<'_, Rule>) {
        let rule = pair.as_rule();
        let span = pair.as_span();
        self.add_gap(span.start());
        let children = pair.into_inner();
        // These two have no parts, and yet match the space that pest skips in them.
        if children.is_empty() && !matches!(rule, Rule::elements | Rule::close_angle) {
            return self.add_leaf(NodeKind::Rule(rule), span.end());
        }

        let index = self.nodes.len();
        self.add_leaf(NodeKind::Rule(rule), self.offset);
        for child in children {
            self.add_pair(child);
        }
        // pest also counts the space that it skips while it looks for an optional part. That
        // belongs to the parent, where it may hold the doc comment of the next declaration.
        let inner_end = self.nodes.len();
        self.add_gap(span.end());
        while self.nodes.len() > inner_end
            && let Some(trivia) = self.nodes.pop_if(|last| last.kind.is_trivia())
        {
            self.offset = trivia.range.start as usize;
        }
        self.nodes[index].range.end = to_u32(self.offset);
        self.nodes[index].subtree_end = to_u32(self.nodes.len());
    }

    /// Adds leaves for the text up to `end`, which no rule has matched.
    fn add_gap(&mut self, end: usize) {
        while self.offset < end {
            let rest = &self.text[self.offset..end];
            let after_space = rest.trim_start_matches([' ', '\t', '\n', '\r']);
            let (kind, length) = if after_space.len() < rest.len() {
                (NodeKind::Whitespace, rest.len() - after_space.len())
            } else if rest.starts_with("//") {
                let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
                (NodeKind::Comment, length)
            } else {
                (NodeKind::Punctuation, rest.ceil_char_boundary(1))
            };
            self.add_leaf(kind, self.offset + length);
        }
    }

    fn add_leaf(&mut self, kind: NodeKind, end: usize) {
        self.nodes.push(NodeData {
            kind,
            range: to_u32(self.offset)..to_u32(end),
            subtree_end: to_u32(self.nodes.len() + 1),
        });
        self.offset = end;
    }
}

fn to_u32(offset: usize) -> u32 {
    u32::try_from(offset).expect("a file is shorter than 4 GiB")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const PIECES: &[&str] = &[
        "op a",
        "type t",
        "fn f(x) =",
        "syntax",
        "require",
        "attr n:",
        "{",
        "}",
        ";",
        "(",
        ")",
        "[",
        "]",
        "\"",
        "\" {x} \"",
        "x",
        "1.5",
        "-",
        ".",
        ",",
        "// é\n",
        "/// doc\r",
        " ",
        "\r\n",
        "ü",
    ];

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_leaves_are_the_text(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24)) {
            let text = pieces.concat();
            let tree = Tree::parse(text.as_str().into());
            prop_assert_eq!(tree.leaves().map(Node::text).collect::<String>(), text);
        }
    }

    #[test]
    fn a_comment_after_a_node_is_not_part_of_it() {
        let tree = Tree::parse("op a { require x // why\n; } /// next\nop b;".into());
        let comments: Vec<_> = tree
            .leaves()
            .filter(|leaf| leaf.kind() == NodeKind::Comment)
            .map(Node::text)
            .collect();
        assert_eq!(comments, ["// why", "/// next"]);

        let chain = (0..tree.nodes.len())
            .map(|index| tree.node(index))
            .find(|node| node.kind() == NodeKind::Rule(Rule::chain));
        assert_eq!(chain.map(Node::text), Some("x"));
    }
}
