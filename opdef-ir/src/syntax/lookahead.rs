//! Whether an optional piece comes next. The writer asks the same of its own text.

use opdef_tables::{Enum, Lookahead, Text, Token};

use crate::Context;
use crate::text::Parser;

#[inline]
pub(super) fn is_next(parser: &mut Parser<'_>, lookahead: &Lookahead) -> bool {
    lookahead.runs.iter().any(|run| match run.split_first() {
        Some((&first, rest)) if is_token(parser, first) => {
            rest.is_empty() && !lookahead.at_end || is_run(parser, run, lookahead.at_end)
        }
        _ => false,
    })
}

/// Whether text that starts with `byte` can match. It saves the writer from reading most of its own text.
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
    let (start, Some(separator)) = (parser.mark(), flags.separator.map(str::trim)) else {
        return false;
    };
    let found = (separator.is_empty() || parser.eat(separator))
        && case(flags, parser.peek_word()).is_some();
    parser.reset(start);
    found
}

pub(super) fn case(cases: &Enum, name: &[u8]) -> Option<i64> {
    cases
        .cases
        .iter()
        .find(|case| case.0.as_bytes() == name)
        .map(|case| case.1)
}

#[inline]
fn is_token(parser: &Parser<'_>, token: Token) -> bool {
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

/// Whether the next token is past the end of the op: its location, the end of its region, or a new line that starts
/// an op or a block.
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

/// Whether `word` is the name of an op, in full or in a dialect that some region lets go without saying.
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

/// `%a, %b:2 =`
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
