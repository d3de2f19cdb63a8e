//! The tokens of a file, and the comments and blank lines between them.

use std::collections::HashSet;
use std::ops::Range;

use opdef_dsl::syntax::{Node, NodeKind, Rule, Tree};

use crate::document::{Doc, When};

pub(crate) struct Tokens<'t> {
    text: &'t str,
    ranges: Vec<Range<usize>>,
}

impl<'t> Tokens<'t> {
    pub fn new(tree: &'t Tree) -> Self {
        let mut ranges = Vec::new();
        visit(tree.root(), &mut |node| {
            if is_token(node) && !node.kind().is_trivia() && !node.range().is_empty() {
                ranges.push(node.range());
            }
        });
        Self {
            text: tree.text(),
            ranges,
        }
    }

    /// The comments before the token at `offset`, or before the end of the file, and a
    /// [`Doc::BlankLine`] for each run of blank lines among them.
    pub fn trivia_before(&self, offset: usize) -> Vec<Doc<'t>> {
        let earlier = self.ranges.partition_point(|token| token.start < offset);
        let previous = self.ranges[..earlier].last();
        let gap = &self.text[previous.map_or(0, |token| token.end)..offset];
        let last_line = gap.matches('\n').count();
        let mut docs = Vec::new();
        for (number, line) in gap.split('\n').map(str::trim).enumerate() {
            let follows_code = number == 0 && previous.is_some();
            match line {
                "" if follows_code || number == last_line => {}
                "" if matches!(docs.last(), Some(Doc::BlankLine)) => {}
                "" => docs.push(Doc::BlankLine),
                comment if follows_code => docs.push(Doc::TrailingComment(comment)),
                comment => docs.push(Doc::Comment(comment)),
            }
        }
        docs
    }

    /// The offset of the end of the file.
    pub fn end(&self) -> usize {
        self.text.len()
    }

    pub fn comments_before(&self, node: Node<'_>) -> Vec<Doc<'t>> {
        let mut docs = self.trivia_before(node.range().start);
        docs.retain(|doc| !matches!(doc, Doc::BlankLine));
        docs
    }

    /// A break before `node` that follows `when`, unless the author has broken the line there. Such
    /// a break often groups cases or clauses, and is kept if there must be several lines anyway.
    pub fn break_before(&self, node: Node<'_>, when: When) -> Doc<'t> {
        let before = &self.text[..node.range().start];
        let is_written = before.trim_end_matches([' ', '\t']).ends_with('\n');
        Doc::Break(if is_written { When::GroupIsLong } else { when })
    }

    pub fn are_on_one_line(&self, first: Node<'_>, last: Node<'_>) -> bool {
        !self.text[first.range().start..last.range().end].contains('\n')
    }
}

/// Where each `.member` starts that must stay apart from the name before it, since the two would
/// read as one dotted name. Such names are those of types and attributes, as in `!a.b .size`, and
/// the arguments in a custom syntax.
pub(crate) fn detached_selections(tree: &Tree) -> HashSet<usize> {
    let mut starts = HashSet::new();
    let mut end_of_argument = 0;
    visit(tree.root(), &mut |node| {
        if node.is(Rule::argument) {
            end_of_argument = end_of_argument.max(node.range().end);
        }
        if !node.is(Rule::operand) {
            return;
        }
        let parts = Vec::from_iter(node.children().filter(|part| !part.kind().is_trivia()));
        for (before, after) in parts.iter().zip(parts.iter().skip(1)) {
            let may_join = if before.is(Rule::instance) {
                !before.has(Rule::generics)
            } else {
                let is_name = before.is(Rule::name) || before.is(Rule::selection);
                is_name && node.range().start < end_of_argument
            };
            let between = &tree.text()[before.range().end..after.range().end];
            if may_join && after.is(Rule::selection) && between.contains(char::is_whitespace) {
                starts.insert(after.range().start);
            }
        }
    });
    starts
}

/// A string is one token, with all the expressions in it.
pub(crate) fn is_token(node: Node<'_>) -> bool {
    node.is_leaf() || node.is(Rule::string)
}

/// The text of a token as it is printed.
pub(crate) fn spelling(token: Node<'_>) -> &str {
    let text = token.text();
    // This one operator has white space in it.
    let is_not_in = token.is(Rule::infix) && text.split_whitespace().eq(["not", "in"]);
    if is_not_in { "not in" } else { text }
}

/// What formatting must not change: each node with its token or comment, but for commas.
pub(crate) fn outline(tree: &Tree) -> Vec<(NodeKind, &str)> {
    let mut nodes = Vec::new();
    let mut comments = Vec::new();
    visit(tree.root(), &mut |node| match node.kind() {
        NodeKind::Whitespace | NodeKind::Rule(Rule::comma) => {}
        NodeKind::Comment => comments.push((node.kind(), node.text().trim_end())),
        kind if is_token(node) => nodes.push((kind, spelling(node))),
        kind => nodes.push((kind, "")),
    });
    nodes.append(&mut comments);
    nodes
}

/// Visits each node before its children, down to the tokens.
fn visit<'t>(node: Node<'t>, visitor: &mut impl FnMut(Node<'t>)) {
    visitor(node);
    if !is_token(node) {
        node.children().for_each(|child| visit(child, visitor));
    }
}
