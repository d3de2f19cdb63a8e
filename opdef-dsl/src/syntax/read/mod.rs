//! Builds the typed [`ast`] of a [`Tree`], and reports the text that the grammar skipped.

mod element;
mod expr;
mod item;
mod member;
mod precedence;
mod skipped;
mod snippet;

pub use precedence::infix_precedence;
pub use skipped::{item_keywords, member_keywords};
pub use snippet::Snippet;

use super::{Node, NodeKind, Rule, Tree, ast};
use crate::{Diagnostic, FileId, Span};

/// The items of a file. Their spans are in `file`.
pub fn read(file: FileId, tree: &Tree, diagnostics: &mut Vec<Diagnostic>) -> ast::File {
    let mut reader = Reader {
        file,
        start: 0,
        text: tree.text(),
        diagnostics,
    };
    ast::File {
        items: reader.items(tree),
    }
}

struct Reader<'a> {
    file: FileId,
    /// The position of the text in the file.
    start: u32,
    text: &'a str,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Reader<'_> {
    fn items(&mut self, tree: &Tree) -> Vec<ast::Item> {
        let mut items = Vec::new();
        for node in tree.root().parts() {
            match node.rule() {
                Rule::item => self.item(node.first_part(), &mut items),
                Rule::bad_item => items.push(ast::Item::Error(self.explain(node, Rule::item))),
                _ => {}
            }
        }
        items
    }

    fn report(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::new(span, message));
    }

    fn range(&self, start: usize, end: usize) -> Span {
        // A tree's offsets fit in 32 bits.
        Span {
            file: self.file,
            start: self.start + start as u32,
            end: self.start + end as u32,
        }
    }

    fn span(&self, node: Node<'_>) -> Span {
        self.range(node.range().start, node.range().end)
    }

    fn text_at(&self, span: Span) -> &str {
        &self.text[(span.start - self.start) as usize..(span.end - self.start) as usize]
    }

    fn name(&self, node: Node<'_>) -> ast::Name {
        ast::Name {
            text: node.text().replace('`', ""),
            escaped: node.text().contains('`'),
            span: self.span(node),
        }
    }

    /// The header of a declaration, with the doc comment above that declaration.
    fn header(&self, declaration: Node<'_>) -> ast::Header {
        let header = declaration.one(Rule::header);
        ast::Header {
            docs: docs_before(declaration),
            name: self.name(header.one(Rule::path)),
            rust_name: header.get(Rule::name).map(|name| self.name(name)),
        }
    }

    fn parameters(&self, declaration: Node<'_>) -> Vec<ast::Name> {
        let lists = declaration.all(Rule::parameters);
        let names = lists.flat_map(|list| list.all(Rule::name));
        names.map(|name| self.name(name)).collect()
    }

    fn literal(&mut self, node: Node<'_>) -> String {
        let quoted = node.text();
        self.unescape(&quoted[1..quoted.len() - 1], self.span(node))
    }

    fn unescape(&mut self, text: &str, span: Span) -> String {
        let mut characters = text.chars();
        let mut unescaped = String::with_capacity(text.len());
        while let Some(character) = characters.next() {
            if character != '\\' {
                unescaped.push(character);
                continue;
            }
            unescaped.push(match characters.next() {
                Some('n') => '\n',
                Some('t') => '\t',
                Some('"') => '"',
                Some('\\') | None => '\\',
                Some(other) => {
                    let known = r#"there are `\n`, `\t`, `\"` and `\\`"#;
                    self.report(span, format!(r"unknown escape `\{other}`; {known}"));
                    other
                }
            });
        }
        unescaped
    }
}

/// A node's parts are its children that match a rule of the grammar.
impl<'t> Node<'t> {
    /// Its children that match a rule of the grammar.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children()
            .filter(|child| matches!(child.kind(), NodeKind::Rule(_)))
    }

    fn rule(self) -> Rule {
        match self.kind() {
            NodeKind::Rule(rule) => rule,
            other => unreachable!("{other:?} is not a part"),
        }
    }

    fn first_part(self) -> Self {
        self.parts().next().expect("the grammar requires a part")
    }

    /// Its children that match `rule`.
    pub fn all(self, rule: Rule) -> impl Iterator<Item = Self> {
        self.parts().filter(move |part| part.rule() == rule)
    }

    /// Its first child that matches `rule`.
    pub fn get(self, rule: Rule) -> Option<Self> {
        self.all(rule).next()
    }

    fn one(self, rule: Rule) -> Self {
        self.get(rule).expect("the grammar requires this part")
    }

    /// Whether a child matches `rule`.
    pub fn has(self, rule: Rule) -> bool {
        self.get(rule).is_some()
    }
}

/// The `///` lines above a declaration. One that follows code on its line documents nothing.
pub fn docs_before(declaration: Node<'_>) -> String {
    let mut trivia = declaration.trivia_before().peekable();
    let mut lines = Vec::new();
    while let Some(node) = trivia.next() {
        let starts_line = node.range().start == 0
            || trivia.peek().is_some_and(|space| {
                space.range().start == 0 || space.text().contains(['\n', '\r'])
            });
        if let Some(line) = node.text().strip_prefix("///")
            && !line.starts_with('/')
            && starts_line
        {
            lines.push(line.strip_prefix(' ').unwrap_or(line).trim_end());
        }
    }
    lines.reverse();
    lines.join("\n")
}
