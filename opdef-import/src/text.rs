//! Writing names, strings and docs in the definition language.

use crate::records::Record;

/// Words that would mean something else in an expression or a syntax.
const RESERVED: &str = "absent and attrs dynamic else false for given hook if implies in is let not or params parent \
    properties self then true where";

/// A name as a definition must write it.
pub(crate) fn name(text: &str) -> String {
    let is_plain = is_word(text) && !RESERVED.split(' ').any(|reserved| reserved == text);
    if is_plain {
        text.into()
    } else {
        format!("`{}`", text.replace(['`', '\n', '\r'], "_"))
    }
}

/// A name with dots, as a definition must write it.
pub(crate) fn path(text: &str) -> String {
    let escape = |part| {
        if is_word(part) {
            part.into()
        } else {
            name(part)
        }
    };
    Vec::from_iter(text.split('.').map(escape)).join(".")
}

pub(crate) fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Text on one line, cut short.
pub(crate) fn abbreviate(text: &str) -> String {
    let mut line = Vec::from_iter(text.split_whitespace()).join(" ");
    if line.len() > 160 {
        line.replace_range(line.floor_char_boundary(160).., "...");
    }
    line
}

/// The summary and the description of a record, as lines.
pub(crate) fn docs(record: Record<'_>) -> Vec<String> {
    let lines: Vec<&str> = record
        .raw_text("description")
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(str::trim_end)
        .collect();
    let common_indent = lines
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| line.len() - line.trim_start_matches(' ').len())
        .min()
        .unwrap_or(0);
    let unindented = lines
        .iter()
        .map(|line| line.get(common_indent..).unwrap_or_default());
    let description = Vec::from_iter(unindented).join("\n");
    let summary = Vec::from_iter(record.text("summary").split_whitespace()).join(" ");
    let docs = format!("{summary}\n\n{}", description.trim_matches('\n'));
    docs.trim().lines().map(String::from).collect()
}
