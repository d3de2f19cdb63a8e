//! Says what is wrong with text that the grammar skipped.

use std::ops::Range;

use pest::Parser as _;
use pest::error::{ErrorVariant, InputLocation};

use super::{Node, Reader, Rule};
use crate::diagnostic::MAX_FOUND;
use crate::syntax::grammar::Grammar;
use crate::{Diagnostic, Fix};

const ITEM_KEYWORDS: &str = "op type attribute mixin enum flags constraint fn syntax interface implement annotation \
    entry table dialect use include traits closed lenient unprefixed rewrite rewrites resource conversion";
const MEMBER_KEYWORDS: &str = "operand result attr param derived region argument successor traits effects require \
    expect verify let name alias implements with syntax clause dictionary means poison undefined";

/// The words that start an item of a file.
pub fn item_keywords() -> impl Iterator<Item = &'static str> {
    ITEM_KEYWORDS.split(' ')
}

/// The words that start a member of a definition.
pub fn member_keywords() -> impl Iterator<Item = &'static str> {
    MEMBER_KEYWORDS.split(' ')
}

impl Reader<'_> {
    /// Reads the skipped text again as `rule`, and reports where that stops. Gives the words in it.
    pub(super) fn explain(&mut self, skipped: Node<'_>, rule: Rule) -> Vec<String> {
        self.explain_range(skipped.range(), rule)
    }

    pub(super) fn explain_range(&mut self, range: Range<usize>, rule: Rule) -> Vec<String> {
        let start = range.start;
        let text = &self.text[range];
        if self.diagnostics.len() >= MAX_FOUND {
            return Vec::new();
        }
        let (offset, expected) =
            match Grammar::parse(rule, text).map_err(|error| (error.location, error.variant)) {
                Err((InputLocation::Pos(offset), ErrorVariant::ParsingError { positives, .. })) => {
                    (offset, positives)
                }
                _ => (0, Vec::new()),
            };
        let found = first_token(&self.text[start + offset..]);
        let mut span = self.range(start + offset, start + offset + found.len());
        let described = match found {
            "" => "the end of the file".to_owned(),
            "\n" | "\r" => "the end of the line".to_owned(),
            "\"" => "a string that is never closed".to_owned(),
            _ => format!("`{}`", found.replace(char::is_control, "\u{fffd}")),
        };
        let before = without_trailing_trivia(&text[..offset]);
        let on_next_line = text[before.len()..offset].contains(['\n', '\r']);
        let diagnostic = if expected.contains(&Rule::too_deep) {
            Diagnostic::new(span, "this is nested more than 64 deep")
        } else if expected.contains(&Rule::close_quote) {
            Diagnostic::new(span, "this string is never closed")
        } else if offset == 0
            && matches!(
                rule,
                Rule::item | Rule::member | Rule::rewrite | Rule::conversion_member
            )
        {
            let (what, keywords) = match rule {
                Rule::item => ("an item such as `op` or `type`", ITEM_KEYWORDS),
                Rule::conversion_member => (
                    "a statement such as `type`, `illegal` or `rewrite`",
                    "type legal illegal retype with traits rewrite",
                ),
                Rule::rewrite => ("`rewrite`", "rewrite"),
                _ => (
                    "an item such as `operand`, `param` or `syntax`",
                    MEMBER_KEYWORDS,
                ),
            };
            Diagnostic::new(span, format!("expected {what}, found {described}"))
                .suggest(found, keywords.split(' '))
        } else if expected.contains(&Rule::semicolon)
            && on_next_line
            && !expected.contains(&Rule::body)
        {
            span = self.range(start + before.len(), start + before.len());
            Diagnostic::new(span, format!("expected `;` before {described}"))
                .fix(Fix::Replace(";".to_owned()))
        } else {
            Diagnostic::new(
                span,
                format!("expected {}, found {described}", alternatives(&expected)),
            )
        };
        self.diagnostics.push(diagnostic);
        text.split(|c| !is_letter(c))
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect()
    }
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

fn first_token(text: &str) -> &str {
    let length = match text.chars().next() {
        Some('"') => text[1..]
            .find(['"', '\n', '\r'])
            .filter(|&end| text[1 + end..].starts_with('"'))
            .map_or(1, |end| end + 2),
        Some(first) if is_letter(first) => text.find(|c| !is_letter(c)).unwrap_or(text.len()),
        first => first.map_or(0, char::len_utf8),
    };
    &text[..length]
}

fn alternatives(expected: &[Rule]) -> String {
    let mut words: Vec<String> = Vec::new();
    // After a whole expression much may follow, but only what ends it is worth naming.
    let ends_only = expected.contains(&Rule::infix)
        || expected.contains(&Rule::suffix)
        || expected.contains(&Rule::kw_per);
    let continues = [
        Rule::kw_by,
        Rule::kw_in,
        Rule::kw_per,
        Rule::kw_where,
        Rule::equals,
    ];
    for rule in expected
        .iter()
        .filter(|rule| !(ends_only && continues.contains(rule)))
    {
        words.extend(describe(*rule).filter(|word| !words.contains(word)));
    }
    match words.split_last() {
        None => "something else".to_owned(),
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} or {last}", others.join(", ")),
    }
}

fn describe(rule: Rule) -> Option<String> {
    let text = match rule {
        Rule::semicolon => "`;`",
        Rule::colon => "`:`",
        Rule::comma => "`,`",
        Rule::arrow => "`=>`",
        Rule::equals => "`=`",
        Rule::open_paren | Rule::parameters => "`(`",
        Rule::close_paren => "`)`",
        Rule::open_bracket | Rule::bracket => "`[`",
        Rule::close_bracket => "`]`",
        Rule::open_brace | Rule::body => "`{`",
        Rule::close_brace => "`}`",
        Rule::close_angle => "`>`",

        Rule::literal => "a string",
        Rule::name | Rule::path | Rule::header => "a name",
        Rule::chain | Rule::operand | Rule::generic | Rule::condition | Rule::list => {
            "an expression"
        }
        Rule::element => "an element of syntax",
        Rule::kw_as | Rule::kw_not | Rule::kw_const => return None,
        _ => {
            return format!("{rule:?}")
                .strip_prefix("kw_")
                .map(|keyword| format!("`{keyword}`"));
        }
    };
    Some(text.to_owned())
}

/// `text` up to the end of its last token.
fn without_trailing_trivia(text: &str) -> &str {
    let mut end = 0;
    let mut in_string = false;
    let mut in_comment = false;
    let mut is_escaped = false;
    for (position, character) in text.char_indices() {
        if matches!(character, '\n' | '\r') {
            in_comment = false;
            in_string = false;
        }
        in_comment |= !in_string && text[position..].starts_with("//");
        if in_comment || character.is_whitespace() {
            continue;
        }
        in_string ^= character == '"' && !is_escaped;
        is_escaped = in_string && character == '\\' && !is_escaped;
        end = position + character.len_utf8();
    }
    &text[..end]
}
