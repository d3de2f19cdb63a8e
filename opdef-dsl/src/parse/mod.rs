//! Text to [`ast`], with every mistake of grammar. No pest type leaves this module.

mod element;
mod expr;
mod item;
mod member;
mod mistake;
mod precedence;

use pest::Parser as _;

use self::grammar::{Grammar, Rule};
use crate::{Diagnostic, FileId, Span, ast};

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "parse/grammar.pest"]
    pub(super) struct Grammar;
}

pub(crate) fn parse(file: FileId, text: &str, diagnostics: &mut Vec<Diagnostic>) -> ast::File {
    let mut reader = Reader {
        file,
        text,
        diagnostics,
    };
    let pairs = Grammar::parse(Rule::file, text).expect("what is no item is a bad item");
    let mut items = Vec::new();
    for pair in pairs.flat_map(Pair::into_inner) {
        match pair.as_rule() {
            Rule::item => reader.item(first_child(pair), &mut items),
            Rule::bad_item => items.push(ast::Item::Error(reader.explain(&pair, Rule::item))),
            _ => {}
        }
    }
    ast::File { items }
}

type Pair<'a> = pest::iterators::Pair<'a, Rule>;

/// Builds the tree of one file.
struct Reader<'a> {
    file: FileId,
    text: &'a str,
    diagnostics: &'a mut Vec<Diagnostic>,
}

impl Reader<'_> {
    fn report(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::new(span, message));
    }

    fn range(&self, start: usize, end: usize) -> Span {
        // The loader refuses a file whose offsets do not fit.
        Span {
            file: self.file,
            start: start as u32,
            end: end as u32,
        }
    }

    /// pest counts the space after a rule's last token when an optional part is missing.
    fn span(&self, pair: &Pair<'_>) -> Span {
        let start = pair.as_span().start();
        self.range(start, start + pair.as_str().trim_end().len())
    }

    fn name(&self, pair: &Pair<'_>) -> ast::Name {
        let text = pair.as_str();
        let escaped = text.contains('`');
        ast::Name {
            text: if escaped {
                text.replace('`', "")
            } else {
                text.to_owned()
            },
            escaped,
            span: self.span(pair),
        }
    }

    /// The header among the parts of a declaration, with the doc comment above that declaration.
    fn header(&self, parts: &Parts<'_>) -> ast::Header {
        let header = Parts::of(parts.one(Rule::header));
        ast::Header {
            docs: docs_before(&self.text[..parts.start]),
            name: self.name(&header.one(Rule::path)),
            rust_name: header.get(Rule::name).map(|name| self.name(&name)),
        }
    }

    fn parameters(&self, parts: &Parts<'_>) -> Vec<ast::Name> {
        let names = parts
            .get(Rule::parameters)
            .into_iter()
            .flat_map(Pair::into_inner);
        names
            .filter(|pair| pair.as_rule() == Rule::name)
            .map(|name| self.name(&name))
            .collect()
    }

    fn literal(&mut self, pair: &Pair<'_>) -> String {
        let text = pair.as_str();
        self.unescape(&text[1..text.len() - 1], self.span(pair))
    }

    fn unescape(&mut self, text: &str, span: Span) -> String {
        let mut characters = text.chars();
        let mut unescaped = String::with_capacity(text.len());
        while let Some(character) = characters.next() {
            unescaped.push(
                match (character == '\\').then(|| characters.next()).flatten() {
                    None => character,
                    Some('n') => '\n',
                    Some('t') => '\t',
                    Some(escaped @ ('\\' | '"')) => escaped,
                    Some(other) => {
                        self.report(
                            span,
                            format!(
                                r#"unknown escape `\{other}`; there are `\n`, `\t`, `\"` and `\\`"#
                            ),
                        );
                        other
                    }
                },
            );
        }
        unescaped
    }
}

/// The children of a pair, to be picked by rule.
struct Parts<'a> {
    start: usize,
    pairs: Vec<Pair<'a>>,
}

impl<'a> Parts<'a> {
    fn of(pair: Pair<'a>) -> Self {
        Self {
            start: pair.as_span().start(),
            pairs: pair.into_inner().collect(),
        }
    }

    fn all(&self, rule: Rule) -> impl Iterator<Item = Pair<'a>> {
        self.pairs
            .iter()
            .filter(move |pair| pair.as_rule() == rule)
            .cloned()
    }

    fn get(&self, rule: Rule) -> Option<Pair<'a>> {
        self.all(rule).next()
    }

    fn one(&self, rule: Rule) -> Pair<'a> {
        self.get(rule).expect("the grammar requires this part")
    }

    fn has(&self, rule: Rule) -> bool {
        self.get(rule).is_some()
    }
}

fn first_child(pair: Pair<'_>) -> Pair<'_> {
    pair.into_inner()
        .next()
        .expect("the grammar requires a child")
}

/// The doc comment at the end of `text`, which stops where a declaration starts.
fn docs_before(text: &str) -> String {
    let text = text.trim_end_matches([' ', '\t']);
    if !text.ends_with('\n') {
        return String::new();
    }
    let comments = text
        .lines()
        .rev()
        .map(str::trim)
        .take_while(|line| line.is_empty() || line.starts_with("//"));
    let docs = comments
        .filter_map(|line| line.strip_prefix("///"))
        .filter(|line| !line.starts_with('/'));
    let mut lines: Vec<_> = docs
        .map(|line| line.strip_prefix(' ').unwrap_or(line))
        .collect();
    lines.reverse();
    lines.join("\n")
}
