//! Deciding from the next few tokens whether an optional element is present.
//!
//! The checker of definitions has worked out which runs of tokens start each such element, so the
//! parser seldom backtracks. The printer asks the same questions of its own text, to learn whether
//! that would be misread. The functions that other modules call leave the cursor where it was.

use opdef_tables::{Enum, Lookahead, Text, Token};

use crate::Context;
use crate::text::Parser;

/// Whether the text starts with one of the runs of `lookahead`.
#[inline]
pub(super) fn is_next(parser: &mut Parser<'_>, lookahead: &Lookahead) -> bool {
    lookahead.runs.iter().any(|run| match run.split_first() {
        // Most runs are one token, and are decided without moving the cursor.
        Some((&first, rest)) if is_token(parser, first) => {
            let is_decided = rest.is_empty() && !lookahead.at_end;
            is_decided || is_run(parser, run, lookahead.at_end)
        }
        _ => false,
    })
}

/// Whether text that starts with `byte` can match. It saves the printer from parsing most of its
/// own text.
pub(super) fn may_start_with(lookahead: &Lookahead, byte: u8) -> bool {
    lookahead
        .runs
        .iter()
        .filter_map(|run| run.first())
        .any(|token| match token {
            Token::Literal(text) => text.as_bytes()[0] == byte,
            Token::Case(text) => text.as_bytes().first() == Some(&byte) || byte == b'"',
            Token::Value => byte == b'%',
            Token::Block => byte == b'^',
            Token::Symbol => byte == b'@',
            Token::String => byte == b'"',
            _ => true,
        })
}

/// Whether the separator of `flags` is next, and one of them after it.
pub(super) fn is_another_flag(parser: &mut Parser<'_>, flags: &Enum) -> bool {
    let Some(separator) = flags.separator.map(str::trim) else {
        return false;
    };
    let start = parser.mark();
    let found = (separator.is_empty() || parser.eat(separator))
        && case_value(flags, parser.peek_word()).is_some();
    parser.reset(start);
    found
}

/// The value of the case called `name`.
pub(super) fn case_value(cases: &Enum, name: &[u8]) -> Option<i64> {
    let (_, value) = cases
        .cases
        .iter()
        .find(|(case, _)| case.as_bytes() == name)?;
    Some(*value)
}

#[inline]
fn is_token(parser: &mut Parser<'_>, token: Token) -> bool {
    match token {
        Token::Literal(text) => parser.at(text),
        Token::Case(text) => is_case(parser, text),
        Token::Word => !parser.peek_word().is_empty(),
        Token::Value => parser.peek() == b'%',
        Token::Block => parser.peek() == b'^',
        Token::Symbol => parser.at_symbol(),
        Token::String => parser.at_string(),
        Token::Number => parser.at_number(),
        Token::Hash => parser.peek() == b'#',
        Token::Bang => parser.peek() == b'!',
        Token::NamedType(name) => parser.at_type_named(name),
        Token::NamedAttribute(name) => parser.at_attr_named(name),
        Token::Type => parser.at_type(),
        Token::Attribute => parser.at_attr(),
    }
}

#[inline]
fn is_case(parser: &Parser<'_>, name: Text) -> bool {
    match parser.rest() {
        [b'"', text @ ..] => text
            .strip_prefix(name.as_bytes())
            .is_some_and(|rest| rest.starts_with(b"\"")),
        _ => parser.at(name),
    }
}

/// With `at_end` the op may have ended, so tokens that belong to what follows it do not count.
fn is_run(parser: &mut Parser<'_>, run: &[Token], at_end: bool) -> bool {
    let start = parser.mark();
    let found = run.iter().enumerate().all(|(index, &token)| {
        is_token(parser, token)
            && !(at_end && is_after_op(parser))
            && (index + 1 == run.len() || skip(parser, token))
    });
    parser.reset(start);
    found
}

/// Moves past `token`, which is next. Gives `false` if it turns out to be malformed.
fn skip(parser: &mut Parser<'_>, token: Token) -> bool {
    match token {
        Token::Literal(text) => parser.eat(text),
        Token::Value => parser.parse_operand().is_ok(),
        Token::Block => parser.parse_prefixed_name(b'^').is_ok(),
        Token::Symbol => parser.parse_symbol_name().is_ok(),
        Token::Number => {
            parser.eat("-");
            parser.skip_number()
        }
        _ => parser.eat_identifier().is_some() || parser.parse_string_bytes().is_ok(),
    }
}

/// Whether the next token is past the end of the op: its location, the end of its region, or a new
/// line that starts an op or a block.
pub(crate) fn is_after_op(parser: &mut Parser<'_>) -> bool {
    let start = parser.mark();
    let found = match parser.peek() {
        b'}' => true,
        b'l' if parser.eat("loc") => parser.at("("),
        _ if !parser.starts_line() => false,
        b'^' => true,
        b'%' => is_result_list(parser),
        b'"' => parser.parse_string_bytes().is_ok() && parser.at("("),
        _ => parser
            .peek_identifier()
            .is_some_and(|word| names_op(parser.context(), word)),
    };
    parser.reset(start);
    found
}

/// Whether `word` is the name of an op, with its dialect's prefix or in some region's default
/// dialect.
fn names_op(context: &Context, word: &str) -> bool {
    if word.contains('.') {
        return context.op_kind(word).is_some();
    }
    let defaults = context
        .op_kinds()
        .filter_map(|kind| context.op_info(kind).tables.default_dialect);
    defaults
        .chain(["builtin"])
        .any(|dialect| context.op_kind(&format!("{dialect}.{word}")).is_some())
}

/// Whether the names of results are next, as in `%a, %b:2 =`. This moves the cursor.
fn is_result_list(parser: &mut Parser<'_>) -> bool {
    while parser.peek() == b'%' && parser.parse_prefixed_name(b'%').is_ok() {
        if parser.eat(":") && !parser.skip_number() {
            return false;
        }
        if !parser.eat(",") {
            return parser.at("=");
        }
    }
    false
}
