//! The alphabet of the automaton: tokens, and phrases of which only the first token is known.

use std::fmt;

use opdef_tables::{Element, FLOAT_NAMES, Form, Sort, Text, Token};

use crate::scope::{Owner, Scope};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symbol {
    pub(super) first: Token,
    pub(super) extent: Extent,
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
    pub(super) const UNKNOWN: Self = Self {
        first: Token::Word,
        extent: Extent::Unknown,
    };

    pub(super) fn token(first: Token) -> Self {
        Self {
            first,
            extent: Extent::Token,
        }
    }

    pub(super) fn open(first: Token) -> Self {
        Self {
            first,
            extent: Extent::Open,
        }
    }

    pub(super) fn closed(first: Text) -> Self {
        Self {
            first: Token::Literal(first),
            extent: Extent::Closed,
        }
    }

    /// Whether the two may start with the same token.
    pub(super) fn overlaps(self, other: Self) -> bool {
        let partly = |a: Token, b: Token| match a {
            Token::Word => matches!(b, Token::Type | Token::Attribute),
            Token::Case(word) => covers(b, Token::Literal(word)) || covers(b, Token::String),
            _ => false,
        };
        let a = self.first;
        let b = other.first;
        [self, other].iter().any(|it| it.extent == Extent::Unknown)
            || covers(a, b)
            || covers(b, a)
            || partly(a, b)
            || partly(b, a)
    }

    /// Whether `other` always starts with a token that this starts with.
    pub(super) fn covers(self, other: Self) -> bool {
        other.extent != Extent::Unknown && covers(self.first, other.first)
    }

    /// Whether the next op, or what else may follow an op, can start so.
    pub(super) fn may_follow_op(self) -> bool {
        match self.first {
            Token::Literal(text) => is_word(text) || text == "}",
            Token::Symbol | Token::Number | Token::Hash | Token::Bang => false,
            _ => true,
        }
    }

    /// Whether `next`, with no space before it, would be read as part of this.
    pub(super) fn merges_with(self, next: Self) -> bool {
        let ends_in_word = match (self.extent, self.first) {
            (Extent::Token, Token::Literal("-")) => return next.first == Token::Literal(">"),
            (Extent::Token, Token::Literal(text)) => is_word(text),
            (Extent::Token, Token::String) => false,
            (extent, _) => matches!(extent, Extent::Token | Extent::Open | Extent::Spaced),
        };
        ends_in_word
            && !matches!(next.extent, Extent::Unknown | Extent::Spaced)
            && match next.first {
                Token::Literal("-" | "->") => !matches!(
                    self.first,
                    Token::Literal(_) | Token::Case(_) | Token::Number
                ),
                // It would start the body of a dialect's type or attribute.
                Token::Literal("<") => self.may_end_in_dialect_name(),
                Token::Literal(text) => is_word(text) || text == "...",
                Token::Hash => self.first == Token::Value,
                Token::Value | Token::Block | Token::Symbol | Token::String | Token::Bang => false,
                _ => true,
            }
    }

    fn may_end_in_dialect_name(self) -> bool {
        use Token::{Attribute, Bang, Hash, Literal, Type, Value};
        self.extent == Extent::Open
            && matches!(
                self.first,
                Type | Attribute | Hash | Bang | Value | Literal("(")
            )
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.first {
            Token::Literal(text) | Token::Case(text) => return write!(f, "`{text}`"),
            Token::Word => "a word",
            Token::Value => "a value",
            Token::Block => "a block",
            Token::Symbol => "a symbol",
            Token::String => "a string",
            Token::Number => "a number",
            Token::Bang | Token::Type => "a type",
            Token::Hash | Token::Attribute => "an attribute",
        })
    }
}

pub(super) fn is_word(text: &str) -> bool {
    text.bytes().next().is_some_and(opdef_tables::starts_word)
        && text.bytes().all(opdef_tables::is_in_word)
}

/// The ways in which an attribute of `sort`, or a type, may be written in `form`.
pub(super) fn of_attribute(scope: &dyn Scope, sort: Sort, form: Form) -> Vec<Symbol> {
    let one = |first| vec![Symbol::token(first)];
    match (form, sort) {
        (Form::Flag, _) => Vec::new(),
        (Form::Bare(name), Sort::Type) => of_bare(
            scope,
            Token::Bang,
            scope.type_definition(name).map(Body::Type),
        ),
        (Form::Bare(name), _) => of_bare(
            scope,
            Token::Hash,
            scope.attribute_definition(name).map(Body::Attribute),
        ),
        (Form::Unprefixed(_), _) => vec![Symbol::open(Token::Type), Symbol::open(Token::Word)],
        (Form::Dimensions, _) => vec![
            Symbol {
                first: Token::Number,
                extent: Extent::Closed,
            },
            Symbol::closed("?"),
        ],
        (Form::Keyword | Form::Quoted, Sort::Attribute(name)) => {
            let wrapped = scope
                .attribute_definition(name)
                .and_then(|definition| definition.wrapped_enum());
            wrapped.map_or_else(Vec::new, |name| of_cases(scope, name, form))
        }
        (Form::Keyword | Form::Quoted | Form::Short, Sort::Enum(name)) => {
            of_cases(scope, name, form)
        }
        (Form::Keyword, _) => vec![Symbol::token(Token::Word), Symbol::token(Token::String)],
        (Form::Short, Sort::Number(_)) => one(Token::Number),
        (Form::Short, Sort::String) => one(Token::String),
        (Form::Short, Sort::SymbolName) | (_, Sort::Symbol) => one(Token::Symbol),
        (Form::Short, Sort::Array(_)) | (_, Sort::List(_)) => vec![Symbol::closed("[")],
        (_, Sort::Bool) => ["true", "false"]
            .map(|word| Symbol::token(Token::Literal(word)))
            .into(),
        (_, Sort::Dictionary) => vec![Symbol::closed("{")],
        (_, Sort::Type) => vec![Symbol::open(Token::Type)],
        (_, Sort::SymbolPath) => vec![Symbol::open(Token::Symbol)],
        (_, Sort::String | Sort::SymbolName) => vec![Symbol::open(Token::String)],
        (_, Sort::Attribute(_)) => vec![Symbol::open(Token::Hash)],
        _ => vec![Symbol::open(Token::Attribute)],
    }
}

enum Body {
    Type(opdef_tables::Parametric),
    Attribute(opdef_tables::Parametric),
}

/// The full form, and what the definition's own syntax starts with.
fn of_bare(scope: &dyn Scope, sigil: Token, body: Option<Body>) -> Vec<Symbol> {
    let owner = body.as_ref().map(|body| match body {
        Body::Type(definition) => (Owner::Type(definition), definition.syntax),
        Body::Attribute(definition) => (Owner::Attribute(definition), definition.syntax),
    });
    let firsts = owner.and_then(|(owner, syntax)| {
        let is_silent = |element: &&Element| {
            matches!(
                element,
                Element::Space | Element::Given(_) | Element::Holds { .. }
            )
        };
        match *syntax.elements.iter().find(|element| !is_silent(element))? {
            Element::Literal(text) => Some(vec![Token::Literal(text)]),
            // A bare parameter may lead back to this definition.
            Element::Attr(index, form) if !matches!(form, Form::Bare(_) | Form::Flag) => Some(
                of_attribute(scope, owner.attr(index).sort, form)
                    .into_iter()
                    .map(|it| it.first)
                    .collect(),
            ),
            _ => None,
        }
    });
    let extent = match owner.map(|(_, syntax)| syntax.elements) {
        Some([Element::Space, ..]) => Extent::Spaced,
        Some([.., Element::Literal(last)]) if !is_word(last) => Extent::Closed,
        _ => Extent::Open,
    };
    let body = match firsts {
        Some(firsts) => firsts
            .into_iter()
            .map(|first| Symbol { first, extent })
            .collect(),
        None => vec![Symbol {
            first: Token::Literal("<"),
            extent: Extent::Guessed,
        }],
    };
    [vec![Symbol::open(sigil)], body].concat()
}

fn of_cases(scope: &dyn Scope, name: Text, form: Form) -> Vec<Symbol> {
    let Some(definition) = scope.enumeration(name) else {
        return Vec::new();
    };
    let extent = if definition.separator.is_some() {
        Extent::Open
    } else {
        Extent::Token
    };
    // Several flags may share one pair of quotes.
    let has_quotes =
        form == Form::Quoted || definition.cases.iter().any(|(case, _)| !is_word(case));
    let joined =
        (has_quotes && definition.separator.is_some()).then(|| Symbol::token(Token::String));
    definition
        .cases
        .iter()
        .map(|&(case, _)| Symbol {
            first: Token::Case(case),
            extent,
        })
        .chain(joined)
        .collect()
}

/// Whether every token of `inner` is one of `outer`.
fn covers(outer: Token, inner: Token) -> bool {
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
