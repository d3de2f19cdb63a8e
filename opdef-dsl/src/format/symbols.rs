//! The alphabet of the automaton: tokens, and phrases of which only the first token is known.

use std::fmt;

use opdef_ir::__private::{is_in_word, starts_word};
use opdef_tables::{BuiltinSort, FLOAT_NAMES, Token};

use crate::check::Environment;
use crate::model::{self, DefinitionKind, Element, Form, Pattern, Sort, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Symbol {
    pub first: model::Token,
    pub extent: Extent,
    /// A narrower first token, for a type or an attribute whose field admits one definition.
    pub named: Option<model::Token>,
}

/// How far a symbol goes past its first token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    Token,
    /// On to a token that a letter would join, as in `!toy.ref` or `1 : i32`.
    Open,
    /// The same, and it brings a space of its own before it.
    Spaced,
    /// On to a bracket.
    Closed,
    /// On to a bracket, and the first token is only likely.
    Guessed,
    /// What a hook writes. Nothing is known of it.
    Unknown,
}

const TYPE_WORDS: [&str; 7] = [
    "index", "none", "complex", "tuple", "vector", "tensor", "memref",
];

const ATTRIBUTE_WORDS: [&str; 12] = [
    "true",
    "false",
    "unit",
    "dense",
    "dense_resource",
    "sparse",
    "array",
    "affine_map",
    "affine_set",
    "strided",
    "distinct",
    "loc",
];

impl Symbol {
    pub const HOOK: Self = Self {
        first: Token::Word,
        extent: Extent::Unknown,
        named: None,
    };

    fn new(first: Token<&str>, extent: Extent) -> Self {
        Self {
            first: first.map(|&text| text.into()),
            extent,
            named: None,
        }
    }

    /// The same, as the start of a type or an attribute of one definition.
    pub fn of_definition(self, kind: DefinitionKind, name: Text) -> Self {
        let named = match kind {
            DefinitionKind::Type => Token::NamedType(name),
            _ => Token::NamedAttribute(name),
        };
        Self {
            named: Some(named),
            ..self
        }
    }

    pub fn token(first: Token<&str>) -> Self {
        Self::new(first, Extent::Token)
    }

    pub fn open(first: Token<&str>) -> Self {
        Self::new(first, Extent::Open)
    }

    pub fn closed(first: &str) -> Self {
        Self::new(Token::Literal(first), Extent::Closed)
    }

    pub fn first(&self) -> Token<&str> {
        self.first.map(|text| &**text)
    }

    pub fn is_hook(&self) -> bool {
        self.extent == Extent::Unknown
    }

    /// Whether it is a whole type, of which a function type is one.
    pub fn is_type(&self) -> bool {
        self.extent == Extent::Open && matches!(self.first(), Token::Type | Token::Literal("("))
    }

    /// Whether the two may start with the same token.
    pub fn overlaps(&self, other: &Self) -> bool {
        let names_differ = matches!((&self.named, &other.named), (Some(a), Some(b)) if a != b);
        !names_differ && self.overlaps_without_names(other)
    }

    /// The same for a parser that does not look at the name of a type or an attribute.
    pub fn overlaps_without_names(&self, other: &Self) -> bool {
        let partly = |a: Token<&str>, b: Token<&str>| match a {
            Token::Word => matches!(b, Token::Type | Token::Attribute),
            Token::Case(word) => covers(b, Token::Literal(word)) || covers(b, Token::String),
            _ => false,
        };
        let a = self.first();
        let b = other.first();
        self.is_hook()
            || other.is_hook()
            || covers(a, b)
            || covers(b, a)
            || partly(a, b)
            || partly(b, a)
    }

    /// Whether `other` always starts with a token that this starts with.
    pub fn covers(&self, other: &Self) -> bool {
        let has_name = self.named.is_none() || self.named == other.named;
        !other.is_hook() && has_name && covers(self.first(), other.first())
    }

    /// Whether the next op, or what else may follow an op, can start so.
    pub fn may_follow_op(&self) -> bool {
        match self.first() {
            Token::Literal(text) => is_word(text) || text == "}",
            Token::Symbol | Token::Number | Token::Hash | Token::Bang => false,
            _ => true,
        }
    }

    /// Whether `next`, with no space before it, would be read as part of this.
    pub fn merges_with(&self, next: &Self) -> bool {
        let ends_in_word = match (self.extent, self.first()) {
            (Extent::Token, Token::Literal("-")) => return next.first() == Token::Literal(">"),
            (Extent::Token, Token::Literal(text)) => is_word(text),
            (Extent::Token, Token::String) => false,
            (extent, _) => matches!(extent, Extent::Token | Extent::Open | Extent::Spaced),
        };
        ends_in_word
            && !matches!(next.extent, Extent::Unknown | Extent::Spaced)
            && match next.first() {
                Token::Literal("-" | "->") => {
                    self.is_type()
                        || !matches!(
                            self.first(),
                            Token::Literal(_) | Token::Case(_) | Token::Number
                        )
                }
                // It would start the body of a dialect's type or attribute.
                Token::Literal("<") => self.may_end_in_dialect_name(),
                Token::Literal(text) => is_word(text) || text == "...",
                Token::Hash => self.first() == Token::Value,
                Token::Value | Token::Block | Token::Symbol | Token::String | Token::Bang => false,
                _ => true,
            }
    }

    fn may_end_in_dialect_name(&self) -> bool {
        use Token::{Attribute, Bang, Hash, Literal, Type, Value};
        self.extent == Extent::Open
            && matches!(
                self.first(),
                Type | Attribute | Hash | Bang | Value | Literal("(")
            )
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.first() {
            Token::Literal(text) | Token::Case(text) => return write!(f, "`{text}`"),
            Token::Word => "a word",
            Token::Value => "a value",
            Token::Block => "a block",
            Token::Symbol => "a symbol",
            Token::String => "a string",
            Token::Number => "a number",
            Token::Bang | Token::NamedType(_) | Token::Type => "a type",
            Token::Hash | Token::NamedAttribute(_) | Token::Attribute => "an attribute",
        })
    }
}

pub(super) fn is_word(text: &str) -> bool {
    text.bytes().next().is_some_and(starts_word) && text.bytes().all(is_in_word)
}

/// The ways in which an attribute of `sort`, or a type, may be written in `form`.
pub(super) fn of_attribute(env: &Environment, sort: &Sort, form: &Form) -> Vec<Symbol> {
    let one = |first| vec![Symbol::token(first)];
    match (form, sort) {
        (Form::Flag, _) => Vec::new(),
        (Form::Bare(name), &Sort::TYPE) => of_bare(env, DefinitionKind::Type, name),
        (Form::Bare(name), _) => of_bare(env, DefinitionKind::Attribute, name),
        (Form::Unprefixed(_), _) => vec![Symbol::open(Token::Type), Symbol::open(Token::Word)],
        (Form::Verbatim, _) => vec![Symbol::new(Token::Literal("<"), Extent::Guessed)],
        (Form::Dimensions, _) => vec![
            Symbol::new(Token::Number, Extent::Closed),
            Symbol::closed("?"),
        ],
        (Form::Keyword | Form::Quoted, Sort::Attribute(name)) => {
            let definition = env.parametric(DefinitionKind::Attribute, name);
            let wrapped = definition.and_then(|definition| definition.wrapped_enum());
            wrapped.map_or_else(Vec::new, |name| of_cases(env, name, form))
        }
        (Form::Keyword | Form::Quoted | Form::Short, Sort::Enum(name)) => of_cases(env, name, form),
        (Form::Keyword, _) => vec![Symbol::token(Token::Word), Symbol::token(Token::String)],
        (Form::Short, Sort::Number(_)) => one(Token::Number),
        (Form::Short, Sort::Builtin(BuiltinSort::String)) => one(Token::String),
        (Form::Short, Sort::Builtin(BuiltinSort::SymbolName))
        | (_, Sort::Builtin(BuiltinSort::Symbol)) => one(Token::Symbol),
        (Form::Short, Sort::Array(_)) | (_, Sort::List(_)) => vec![Symbol::closed("[")],
        (_, &Sort::BOOL) => ["true", "false"]
            .map(|word| Symbol::token(Token::Literal(word)))
            .into(),
        (_, Sort::Builtin(builtin)) => match builtin.row().first_token {
            Token::Literal(bracket) => vec![Symbol::closed(bracket)],
            first => vec![Symbol::open(first)],
        },
        (_, Sort::Attribute(name)) => {
            vec![Symbol::open(Token::Hash).of_definition(DefinitionKind::Attribute, name.clone())]
        }
        (_, Sort::Number(_) | Sort::Array(_) | Sort::Enum(_)) => {
            vec![Symbol::open(Token::Attribute)]
        }
    }
}

/// The one definition of all the types or attributes that `pattern` admits, if there is one. With
/// `of_entries` it may be the pattern of a list of them.
pub(super) fn only_definition(
    env: &Environment,
    pattern: &Pattern,
    of_entries: bool,
) -> Option<(DefinitionKind, Text)> {
    // A named constraint may be recursive.
    const MAX_DEPTH: usize = 8;

    let mut pending = vec![(pattern, 0)];
    while let Some((pattern, depth)) = pending.pop() {
        match pattern {
            Pattern::Type(name, _) => return Some((DefinitionKind::Type, name.clone())),
            Pattern::Attribute(name, _) | Pattern::Sort(Sort::Attribute(name)) => {
                return Some((DefinitionKind::Attribute, name.clone()));
            }
            Pattern::Each(entry) if of_entries => pending.push((entry, depth)),
            Pattern::AllOf(parts) => pending.extend(parts.iter().rev().map(|part| (part, depth))),
            Pattern::Named(name) if depth < MAX_DEPTH => {
                pending.extend(env.constraints.get(name).map(|body| (body, depth + 1)));
            }
            _ => {}
        }
    }
    None
}

/// The full form, and what the definition's own syntax starts with.
fn of_bare(env: &Environment, kind: DefinitionKind, name: &Text) -> Vec<Symbol> {
    let definition = env.parametric(kind, name);
    let elements = definition.map_or([].as_slice(), |definition| &definition.syntax.elements);
    let extent = match elements {
        [Element::Space, ..] => Extent::Spaced,
        [.., Element::Literal(last)] if !is_word(last) => Extent::Closed,
        _ => Extent::Open,
    };
    let has_text = |element: &&Element| {
        !matches!(
            element,
            Element::Space | Element::Given(_) | Element::Holds { .. }
        )
    };
    let sigil = if kind == DefinitionKind::Type {
        Token::Bang
    } else {
        Token::Hash
    };
    let mut symbols = vec![Symbol::open(sigil).of_definition(kind, name.clone())];
    match (elements.iter().find(has_text), definition) {
        (Some(Element::Literal(text)), _) => {
            symbols.push(Symbol::new(Token::Literal(text), extent))
        }
        // A bare parameter may lead back to this definition.
        (Some(Element::Attr(index, form)), Some(definition))
            if !matches!(form, Form::Bare(_) | Form::Flag | Form::Verbatim) =>
        {
            let of_param = of_attribute(env, &definition.params[usize::from(*index)].sort, form);
            symbols.extend(
                of_param
                    .into_iter()
                    .map(|symbol| Symbol { extent, ..symbol }),
            );
        }
        _ => symbols.push(Symbol::new(Token::Literal("<"), Extent::Guessed)),
    }
    symbols
}

fn of_cases(env: &Environment, name: &Text, form: &Form) -> Vec<Symbol> {
    let Some(enumeration) = env.enums.get(name) else {
        return Vec::new();
    };
    let is_flags = enumeration.separator.is_some();
    let extent = if is_flags {
        Extent::Open
    } else {
        Extent::Token
    };
    let names = enumeration.cases.iter().map(|case| &case.header.name);
    let mut symbols = Vec::from_iter(names.clone().map(|name| Symbol {
        first: Token::Case(name.clone()),
        extent,
        named: None,
    }));
    // Several flags may share one pair of quotes.
    if is_flags && (*form == Form::Quoted || !names.clone().all(|name| is_word(name))) {
        symbols.push(Symbol::token(Token::String));
    }
    symbols
}

/// Whether every token of `inner` is one of `outer`.
fn covers(outer: Token<&str>, inner: Token<&str>) -> bool {
    outer == inner
        || match (outer, inner) {
            (Token::Case(case), Token::Literal(word)) => case == word,
            (Token::Word, Token::Literal(word) | Token::Case(word)) => is_word(word),
            (Token::Number, Token::Literal("-"))
            | (Token::Type, Token::Bang | Token::Literal("(")) => true,
            (Token::Type, Token::Literal(word)) => {
                let width = ["i", "si", "ui"]
                    .iter()
                    .find_map(|prefix| word.strip_prefix(prefix));
                TYPE_WORDS.contains(&word)
                    || FLOAT_NAMES.contains(&word)
                    || width.is_some_and(|it| it.parse::<u64>().is_ok())
            }
            (Token::Attribute, Token::Literal(word)) if ATTRIBUTE_WORDS.contains(&word) => true,
            (
                Token::Attribute,
                Token::Hash | Token::Symbol | Token::String | Token::Literal("[" | "{"),
            ) => true,
            (Token::Attribute, _) => covers(Token::Type, inner) || covers(Token::Number, inner),
            _ => false,
        }
}
