//! Lays out items and their members by their punctuation, whatever their keywords are.

use std::collections::HashSet;

use opdef_dsl::syntax::{Node, Rule, Tree};

use crate::document::{Doc, Indent, When, group, width};
use crate::tokens::{Tokens, detached_selections, is_token, spelling};

/// Brackets no wider than this are not worth breaking: `type(\n    value\n)`.
const SHORT_BRACKETS: usize = 24;

pub(crate) struct Layout<'t> {
    pub tokens: Tokens<'t>,
    detached_selections: HashSet<usize>,
}

impl<'t> Layout<'t> {
    pub fn new(tree: &'t Tree) -> Self {
        Self {
            tokens: Tokens::new(tree),
            detached_selections: detached_selections(tree),
        }
    }

    pub fn file(&self, root: Node<'t>) -> Vec<Doc<'t>> {
        let parts = self.parts(root);
        let mut docs = Vec::new();
        for statement in statements(&parts) {
            docs.push(Doc::Break(When::Always));
            docs.extend(self.tokens.trivia_before(statement[0].range().start));
            docs.extend(self.statement(statement));
        }
        docs.extend(self.tokens.trivia_before(self.tokens.end()));
        docs
    }

    /// A node, with the comments before it.
    pub fn node(&self, node: Node<'t>) -> Vec<Doc<'t>> {
        if is_token(node) {
            let mut docs = self.tokens.comments_before(node);
            docs.push(Doc::Text(spelling(node)));
            return docs;
        }
        let parts = self.parts(node);
        match () {
            _ if node.is(Rule::chain) => self.expression(node),
            _ if node.is(Rule::requirement) => self.requirement(&parts),
            _ if node.is(Rule::elements) => self.elements(&parts),
            _ if self.detached_selections.contains(&node.range().start) => {
                let mut docs = vec![Doc::Space];
                docs.extend(self.joined(&parts));
                docs
            }
            _ if has_no_spaces(node) => self.joined(&parts),
            _ if let [only] = parts[..] => self.node(only),
            _ => self.item(&parts, takes_trailing_comma(node)),
        }
    }

    /// Nodes with nothing between them.
    pub fn joined(&self, nodes: &[Node<'t>]) -> Vec<Doc<'t>> {
        nodes.iter().flat_map(|&node| self.node(node)).collect()
    }

    /// The children that are printed. Those of a pair of braces stand in its place.
    pub fn parts(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let mut children = node
            .children()
            .filter(|child| !child.kind().is_trivia())
            .peekable();
        let mut parts = Vec::new();
        while let Some(child) = children.next() {
            let is_trailing_comma = child.is(Rule::comma)
                && children.peek().is_none_or(|&next| ends_list(next))
                && self.tokens.comments_before(child).is_empty();
            if child.text().starts_with('{') && !child.is_leaf() {
                parts.extend(self.parts(child));
            } else if !child.range().is_empty() && !is_trailing_comma {
                parts.push(child);
            }
        }
        parts
    }

    /// One statement, without the comments before it.
    fn statement(&self, parts: &[Node<'t>]) -> Vec<Doc<'t>> {
        let mut docs = self.item(parts, false);
        // `group` has left those comments before the group, which is last.
        docs.split_off(docs.len() - 1)
    }

    /// One group: a run of parts, and the braces that it may end in.
    fn item(&self, parts: &[Node<'t>], takes_trailing_comma: bool) -> Vec<Doc<'t>> {
        let Some(open) = parts.iter().position(|part| part.is(Rule::open_brace)) else {
            return group(
                Indent::Levels(1),
                self.sequence(parts, takes_trailing_comma),
            );
        };
        let close = parts.iter().rposition(|part| part.is(Rule::close_brace));
        let close = close.expect("a brace that is never closed is a mistake of grammar");
        let head = self.sequence(&parts[..open], takes_trailing_comma);
        let mut docs = group(Indent::Levels(1), head);
        docs.push(Doc::SpaceBeforeBrace);
        docs.extend(self.node(parts[open]));
        docs.extend(self.block(parts[open], &parts[open + 1..close], parts[close]));
        docs.extend(self.sequence(&parts[close + 1..], false));
        group(Indent::Levels(1), docs)
    }

    /// What follows an opening brace. It stays on one line only if it was written on one.
    fn block(&self, open: Node<'t>, members: &[Node<'t>], close: Node<'t>) -> Vec<Doc<'t>> {
        let mut last_comments = self.tokens.trivia_before(close.range().start);
        last_comments.pop_if(|doc| matches!(doc, Doc::BlankLine));
        if members.is_empty() && last_comments.is_empty() {
            return vec![Doc::Text("}")];
        }
        let mut docs = vec![Doc::Break(match self.tokens.are_on_one_line(open, close) {
            true => When::GroupIsLong,
            false => When::Always,
        })];
        if members.iter().any(|member| ends_statement(*member)) {
            for (index, statement) in statements(members).enumerate() {
                docs.extend((index > 0).then_some(Doc::Break(When::GroupIsLong)));
                docs.extend(self.tokens.trivia_before(statement[0].range().start));
                docs.extend(self.statement(statement));
            }
        } else {
            docs.extend(self.cases(members));
        }
        docs.extend(last_comments);
        remove_first_blank_line(&mut docs);
        docs.extend([Doc::Space, Doc::BreakBeforeClosing, Doc::Text("}")]);
        docs
    }

    /// Cases between commas fill their lines, but one with a comment above it has a line to itself.
    fn cases(&self, members: &[Node<'t>]) -> Vec<Doc<'t>> {
        let mut docs = Vec::new();
        let mut after_comment = false;
        for case in members.split_inclusive(|member| member.is(Rule::comma)) {
            let trivia = self.tokens.trivia_before(case[0].range().start);
            if !docs.is_empty() {
                docs.push(match after_comment {
                    true => Doc::Break(When::Always),
                    false => self.tokens.break_before(case[0], When::NextIsLong),
                });
            }
            after_comment = trivia
                .iter()
                .any(|doc| matches!(doc, Doc::Comment(text) if text.starts_with("///")));
            docs.extend(trivia);
            docs.extend(self.statement(case));
        }
        if members.last().is_some_and(|last| !last.is(Rule::comma)) {
            docs.push(Doc::TrailingComma);
        }
        docs
    }

    /// Parts with the spaces and breaks that their punctuation calls for.
    fn sequence(&self, parts: &[Node<'t>], takes_trailing_comma: bool) -> Vec<Doc<'t>> {
        let mut docs = Vec::new();
        let mut index = 0;
        while let Some(&part) = parts.get(index) {
            if index > 0 {
                // `=>` ends its line if a `let` or an `if` follows, so that their lines are
                // aligned.
                let next = parts.get(index + 1).copied();
                docs.extend(
                    match part.is(Rule::arrow) && next.is_some_and(starts_with_clause) {
                        true => Some(Doc::Space),
                        false => self.gap(parts[index - 1], part),
                    },
                );
            }
            let length = bracketed_length(&parts[index..]);
            docs.extend(match length {
                Some(length) => self.brackets(&parts[index..][..length], takes_trailing_comma),
                None => self.node(part),
            });
            index += length.unwrap_or(1);
        }
        docs
    }

    /// `parts` start and end with a bracket. If they are long, the content has lines of its own.
    pub fn brackets(&self, parts: &[Node<'t>], takes_trailing_comma: bool) -> Vec<Doc<'t>> {
        let [open, content @ .., close] = parts else {
            unreachable!("there are two brackets");
        };
        // In `f([...])` the inner brackets break for both.
        if let [only] = content
            && is_list(*only)
        {
            return self.joined(parts);
        }
        let mut inner = Vec::new();
        match content {
            [item @ .., comprehension] if comprehension.is(Rule::comprehension) => {
                inner = self.comprehension(self.sequence(item, false), *comprehension);
            }
            [.., last] => {
                inner = self.sequence(content, false);
                if takes_trailing_comma && content.len() > 1 && !last.is(Rule::comma) {
                    inner.push(Doc::TrailingComma);
                }
            }
            [] => {}
        }
        inner.extend(self.tokens.comments_before(*close));
        let indent = match width(&inner) {
            0..=SHORT_BRACKETS => Indent::Unbreakable,
            _ => Indent::Levels(1),
        };
        let mut docs = self.node(*open);
        docs.push(Doc::BreakAfterOpening);
        docs.extend(inner);
        docs.extend([Doc::BreakBeforeClosing, Doc::Text(close.text())]);
        group(indent, docs)
    }

    /// What goes between two parts.
    fn gap(&self, before: Node<'_>, after: Node<'_>) -> Option<Doc<'t>> {
        let is_attached = [
            Rule::suffix,
            Rule::caret,
            Rule::call,
            Rule::parameters,
            Rule::arguments,
        ];
        let is_call = after.text() == "(" && (!before.is_keyword() || before.is(Rule::kw_given));
        let starts_list =
            before.is(Rule::kw_for) || (before.text() == ":" && after.is(Rule::application));
        let is_value = before.is(Rule::equals) || before.is(Rule::plus_equals);
        Some(match after.text() {
            ";" | "," | ":" => return None,
            _ if is_call || is_attached.into_iter().any(|rule| after.is(rule)) => return None,
            _ if (is_value || before.is(Rule::arrow)) && starts_with_clause(after) => {
                self.tokens.break_before(after, When::NextIsLong)
            }
            _ if is_value || starts_list => self.tokens.break_before(after, When::NextFitsBelow),
            _ if before.is(Rule::comma) || after.is(Rule::arrow) => {
                self.tokens.break_before(after, When::NextIsLong)
            }
            _ if after.is_keyword() && !before.is_keyword() => {
                self.tokens.break_before(after, When::NextIsLong)
            }
            _ => Doc::Space,
        })
    }
}

/// Whether it is an expression that starts with `if` or `let`, whose lines are aligned.
pub(crate) fn starts_with_clause(node: Node<'_>) -> bool {
    let operand = node.get(Rule::operand);
    let prefix = operand.and_then(|operand| operand.get(Rule::prefix));
    prefix.is_some_and(|prefix| prefix.has(Rule::kw_if) || prefix.has(Rule::kw_let))
}

fn is_list(node: Node<'_>) -> bool {
    let operand = node.get(Rule::operand);
    let list = operand.and_then(|operand| operand.get(Rule::list));
    list.is_some_and(|list| list.range() == node.range())
}

fn has_no_spaces(node: Node<'_>) -> bool {
    let rules = [
        Rule::selection,
        Rule::subscript,
        Rule::instance,
        Rule::shaped_type,
    ];
    rules.into_iter().any(|rule| node.is(rule))
}

fn takes_trailing_comma(node: Node<'_>) -> bool {
    let rules = [Rule::call, Rule::list, Rule::parameters, Rule::row];
    rules.into_iter().any(|rule| node.is(rule))
}

/// Whether a comma before this node separates nothing.
fn ends_list(node: Node<'_>) -> bool {
    matches!(node.text(), ")" | "]" | "}" | ";") || node.text().starts_with('{')
}

fn ends_statement(node: Node<'_>) -> bool {
    node.text().ends_with([';', '}'])
}

/// Splits after each `;` and `}`. A spare `;` stays with the statement before it.
fn statements<'p, 't>(parts: &'p [Node<'t>]) -> impl Iterator<Item = &'p [Node<'t>]> {
    let mut depth = 0;
    parts.chunk_by(move |&before, &after| {
        depth += usize::from(before.is(Rule::open_brace));
        depth -= usize::from(before.is(Rule::close_brace));
        depth > 0 || !ends_statement(before) || after.text() == ";"
    })
}

/// If `parts` start with an opening bracket, how many of them reach to its closing one.
fn bracketed_length(parts: &[Node<'_>]) -> Option<usize> {
    let closing = match parts[0].text() {
        "(" => ")",
        "[" => "]",
        "<" => ">",
        _ => return None,
    };
    Some(parts.iter().position(|part| part.text() == closing)? + 1)
}

/// A block does not start with a blank line.
fn remove_first_blank_line(docs: &mut Vec<Doc<'_>>) {
    let is_content =
        |doc: &Doc<'_>| matches!(doc, Doc::BlankLine | Doc::Comment(_) | Doc::Group(_));
    if let Some(first) = docs.iter().position(is_content)
        && matches!(docs[first], Doc::BlankLine)
    {
        docs.remove(first);
    }
}
