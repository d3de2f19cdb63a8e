//! Parsing the cases of an enum, and sets of flags.

use opdef_tables::Enum;

use crate::syntax::lookahead::{case_value, is_another_flag};
use crate::text::Parser;
use crate::{Error, Result};

/// How many cases an error lists.
const MAX_LISTED_CASES: usize = 12;

/// Reads a case, or flags, bare or in quotes.
pub(super) fn parse_enum(parser: &mut Parser<'_>, cases: &Enum) -> Result<i64> {
    let start = parser.mark();
    let value = if parser.at_string() {
        quoted_value(cases, &parser.parse_string_bytes()?)
    } else {
        parse_bare_cases(parser, cases)
    };
    value.ok_or_else(|| {
        parser.reset(start);
        expected_case(parser, cases)
    })
}

/// The value of what a string holds.
fn quoted_value(cases: &Enum, text: &[u8]) -> Option<i64> {
    let (Ok(text), Some(separator)) = (str::from_utf8(text), cases.separator) else {
        return case_value(cases, text);
    };
    let separator = match separator.trim() {
        "" => " ",
        trimmed => trimmed,
    };
    let mut value = 0;
    for name in text.split(separator) {
        value |= case_value(cases, name.trim().as_bytes())?;
    }
    Some(value)
}

fn parse_bare_cases(parser: &mut Parser<'_>, cases: &Enum) -> Option<i64> {
    let mut value = 0;
    loop {
        let name = parser.eat_identifier().unwrap_or_default();
        value |= case_value(cases, name.as_bytes())?;
        if !is_another_flag(parser, cases) {
            return Some(value);
        }
        parser.advance(
            cases
                .separator
                .map_or(0, |separator| separator.trim().len()),
        );
    }
}

#[cold]
fn expected_case(parser: &Parser<'_>, cases: &Enum) -> Error {
    let listed = cases.cases.iter().take(MAX_LISTED_CASES);
    let mut names: Vec<_> = listed.map(|(name, _)| format!("`{name}`")).collect();
    if cases.cases.len() > MAX_LISTED_CASES {
        names.push("...".into());
    }
    parser.expected(format_args!(
        "a case of `{}` ({})",
        cases.name,
        names.join(", ")
    ))
}
