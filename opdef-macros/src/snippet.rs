//! The tokens inside an attribute, as text for the parser of the definition language.
//!
//! Rust's spellings become the language's on the way: `&&`, `||`, `!`, `r#name`, the paths of
//! generated types, and the paths of hooks.

use std::collections::BTreeMap;

use opdef_codegen::__private::HookPath;
use proc_macro2::{Delimiter, Group, Ident, Spacing, Span, TokenTree};
use syn::ext::IdentExt;

use crate::names::{Named, Names, is_plain};
use crate::spans::Spans;
use crate::tokens::{RustPath, is_punct, is_word, starts_with_pair, string};

/// The words of the language after which `<` opens a list of arguments.
const GENERIC_WORDS: [&str; 9] = [
    "complex", "vector", "tensor", "memref", "shaped", "tuple", "type", "attr", "array",
];

/// The words that the name of a hook follows.
const HOOK_KEYWORDS: [&str; 2] = ["hook", "verify"];

/// Which single words may name a generated type.
#[derive(Clone)]
pub(crate) enum TypeWords {
    /// All but these, which are the parameters of a mixin.
    Except(Vec<String>),
    /// None, since the text declares names of its own.
    None,
}

pub(crate) struct Writer<'a> {
    pub(crate) text: String,
    pub(crate) names: &'a Names,
    pub(crate) type_words: &'a TypeWords,
    pub(crate) spans: &'a mut Spans,
    pub(crate) hook_paths: &'a mut BTreeMap<String, HookPath>,
}

impl Writer<'_> {
    pub(crate) fn tokens(&mut self, tokens: &[TokenTree]) {
        let mut index = 0;
        while index < tokens.len() {
            let previous = tokens[..index].last();
            index += self.next(previous, &tokens[index..]);
        }
    }

    /// Appends `piece`, which stands for the token at `span`.
    pub(crate) fn push(&mut self, piece: &str, span: Span) {
        let is_word_part = |c: char| c.is_alphanumeric() || matches!(c, '_' | '"' | '`');
        let start = self.text.len();
        if self.text.ends_with(is_word_part) && piece.starts_with(is_word_part) {
            self.text.push(' ');
        }
        self.text.push_str(piece);
        self.spans.add(span, self.text.len() - start);
    }

    /// Writes what `rest` starts with, and gives the number of its tokens.
    fn next(&mut self, previous: Option<&TokenTree>, rest: &[TokenTree]) -> usize {
        let span = rest[0].span();
        if HOOK_KEYWORDS.iter().any(|word| is_word(&rest[0], word)) {
            self.push(&rest[0].to_string(), span);
            return match RustPath::at_start_of(&rest[1..]) {
                Some(path) if path.length > 1 => 1 + self.hook(&path),
                _ => 1,
            };
        }
        if let Some(path) = RustPath::at_start_of(rest) {
            let is_member = previous.is_some_and(|token| is_punct(token, '.'));
            return self.path(&path, is_member);
        }
        for (character, word) in [('&', " and "), ('|', " or ")] {
            if starts_with_pair(rest, [character; 2]) {
                self.push(word, span);
                return 2;
            }
        }
        if let Some(length) = self.negation(rest) {
            // Rust's `!` binds more tightly than `not` does.
            self.push("(not ", span);
            self.tokens(&rest[1..length]);
            self.push(")", rest[length - 1].span());
            return length;
        }
        if let Some(docs) = doc_comment(rest) {
            for line in docs.split(['\n', '\r']) {
                let line = line.strip_prefix(' ').unwrap_or(line);
                self.push(&format!("\n/// {line}\n"), span);
            }
            return 2;
        }
        match &rest[0] {
            TokenTree::Group(group) => self.group(group),
            TokenTree::Punct(punct) => {
                let is_separate = matches!(previous, Some(TokenTree::Punct(previous))
                    if previous.spacing() == Spacing::Alone);
                let space = if is_separate { " " } else { "" };
                self.push(&format!("{space}{punct}"), span);
            }
            token => self.push(&token.to_string(), span),
        }
        1
    }

    fn group(&mut self, group: &Group) {
        let (open, close) = match group.delimiter() {
            Delimiter::Parenthesis => ("(", ")"),
            Delimiter::Bracket => ("[", "]"),
            Delimiter::Brace => ("{", "}"),
            Delimiter::None => ("", ""),
        };
        self.push(open, group.span_open());
        self.tokens(&Vec::from_iter(group.stream()));
        self.push(close, group.span_close());
    }

    /// A path that names no generated type keeps its words, as `arith::SignlessLike` does.
    fn path(&mut self, path: &RustPath<'_>, is_member: bool) -> usize {
        match self.named_by(path).filter(|_| !is_member) {
            Some(Named { sigil, path: words }) => {
                let words = words.iter().map(|word| escaped(word, !is_plain(word)));
                let text = format!("{sigil}{}", Vec::from_iter(words).join("."));
                // Both ends of the path are underlined.
                let (start, end) = text.split_at(1);
                self.push(start, path.segments[0].span());
                self.text.push_str(end);
                self.spans.add(last_segment(path).span(), end.len());
            }
            None => {
                for (index, segment) in path.segments.iter().enumerate() {
                    if index > 0 {
                        self.push(".", segment.span());
                    }
                    let word = segment.unraw().to_string();
                    self.push(&escaped(&word, **segment != word), segment.span());
                }
            }
        }
        path.length
    }

    fn named_by(&self, path: &RustPath<'_>) -> Option<Named> {
        let segments = path.segments.iter();
        let segments = Vec::from_iter(segments.map(|segment| segment.unraw().to_string()));
        if let [word] = &segments[..] {
            let TypeWords::Except(parameters) = self.type_words else {
                return None;
            };
            if parameters.contains(word) || self.names.is_constraint(word) {
                return None;
            }
        }
        self.names.find(&segments).cloned()
    }

    /// In the language a hook has a plain name, so a path is given one that spells it out.
    fn hook(&mut self, path: &RustPath<'_>) -> usize {
        let function = last_segment(path);
        let words = path.segments.iter().map(|word| word.unraw().to_string());
        let name = Vec::from_iter(words).join("__");
        let parents = &path.segments[..path.segments.len() - 1];
        let parents = Vec::from_iter(parents.iter().map(ToString::to_string));
        let root = if path.is_global { "::" } else { "" };
        self.push(&name, function.span());
        let stated = HookPath {
            parent: format!("{root}{}", parents.join("::")),
            name: function.unraw().to_string(),
        };
        self.hook_paths.insert(name, stated);
        path.length
    }

    /// The number of tokens in `!operand`, if `tokens` start with that and not with a type.
    fn negation(&self, tokens: &[TokenTree]) -> Option<usize> {
        if !is_punct(&tokens[0], '!') || self.starts_with_type(tokens) {
            return None;
        }
        Some(1 + self.operand_length(&tokens[1..])?)
    }

    /// Whether `tokens` start like `!toy.ref`.
    fn starts_with_type(&self, tokens: &[TokenTree]) -> bool {
        matches!(tokens, [sigil, TokenTree::Ident(dialect), dot, ..]
            if is_punct(sigil, '!')
                && is_punct(dot, '.')
                && self.names.is_dialect(&dialect.unraw().to_string()))
    }

    /// The number of tokens in an operand with its prefixes, members, arguments and indices.
    fn operand_length(&self, tokens: &[TokenTree]) -> Option<usize> {
        let is_prefix = |token: &&TokenTree| "!#-~".chars().any(|c| is_punct(token, c));
        let prefixes = tokens.iter().take_while(is_prefix).count();
        let path = RustPath::at_start_of(&tokens[prefixes..]);
        let takes_generics = prefixes > 0
            || path.as_ref().is_some_and(|path| {
                let is_generic_word = |word: &&str| last_segment(path) == word;
                GENERIC_WORDS.iter().any(is_generic_word) || self.named_by(path).is_some()
            });
        let mut length = match (path, tokens.get(prefixes)?) {
            (Some(path), _) => prefixes + path.length,
            (None, TokenTree::Punct(_)) => return None,
            (None, _) => prefixes + 1,
        };
        loop {
            length += match &tokens[length..] {
                [dot, TokenTree::Ident(_), ..] if is_punct(dot, '.') => 2,
                [TokenTree::Group(group), ..] if group.delimiter() != Delimiter::Brace => 1,
                rest @ [open, ..] if takes_generics && is_punct(open, '<') => {
                    generics_length(rest)?
                }
                _ => return Some(length),
            };
        }
    }
}

fn last_segment<'a>(path: &RustPath<'a>) -> &'a Ident {
    path.segments.last().expect("a path has a segment")
}

fn escaped(word: &str, needs_backticks: bool) -> String {
    if needs_backticks {
        format!("`{word}`")
    } else {
        word.to_owned()
    }
}

/// The number of tokens from a `<` to its `>`.
fn generics_length(tokens: &[TokenTree]) -> Option<usize> {
    let mut depth = 0;
    let last = tokens.iter().position(|token| {
        depth += i32::from(is_punct(token, '<')) - i32::from(is_punct(token, '>'));
        depth == 0
    })?;
    Some(last + 1)
}

/// The text, if `tokens` start with `#[doc = "text"]`.
fn doc_comment(tokens: &[TokenTree]) -> Option<String> {
    let [hash, TokenTree::Group(group), ..] = tokens else {
        return None;
    };
    match &Vec::from_iter(group.stream())[..] {
        [doc, _, text] if is_punct(hash, '#') && is_word(doc, "doc") => string(text.clone().into()),
        _ => None,
    }
}
