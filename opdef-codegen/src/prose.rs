//! Users' doc comments as Markdown that stays text.
//!
//! Paragraphs, code spans, fenced blocks and web addresses keep their meaning. Every other
//! character is shown as it was written, so no doctest, link, emphasis, list, heading, HTML or
//! table comes of it.

/// What will render the Markdown.
#[derive(Clone, Copy, PartialEq)]
enum Renderer {
    Common,
    /// It also turns straight quotes, `--` and `...` into typographic ones.
    Rustdoc,
}

/// `docs` as paragraphs of a Markdown page.
pub(crate) fn paragraphs(docs: &str) -> String {
    blocks(docs, Renderer::Common)
}

/// `docs` as paragraphs of a Rust doc comment.
pub(crate) fn rustdoc(docs: &str) -> String {
    blocks(docs, Renderer::Rustdoc)
}

/// `docs` on one line, for a table. The table has to escape `|`, in code spans too.
pub(crate) fn cell(docs: &str) -> String {
    let lines = docs.lines().filter(|line| fence(line).is_none());
    let words = Vec::from_iter(lines.flat_map(str::split_whitespace));
    escape(&words.join(" "), Renderer::Common, &[])
}

/// `text` as a block of code that is not Rust.
pub(crate) fn block(text: &str) -> String {
    let fence = "`".repeat(longest_backticks(text).max(2) + 1);
    format!("{fence}text\n{}\n{fence}", text.replace('\t', "    "))
}

/// `text` as code within a line.
pub(crate) fn code(text: &str) -> String {
    let quotes = "`".repeat(longest_backticks(text) + 1);
    let padding = if quotes.len() > 1 || text.is_empty() {
        " "
    } else {
        ""
    };
    format!(
        "{quotes}{padding}{}{padding}{quotes}",
        text.replace(['\n', '\r'], " ")
    )
}

/// The docs of a function that fails if `condition` holds.
pub(crate) fn with_errors(summary: &str, condition: &str) -> String {
    format!("{summary}\n\n# Errors\n\nIf {condition}.")
}

/// Escapes each paragraph. A fenced block is kept, and marked as plain text.
fn blocks(docs: &str, renderer: Renderer) -> String {
    let is_text = |line: &&str| !line.trim().is_empty() && fence(line).is_none();
    let mut blocks = Vec::new();
    let mut lines = docs.lines().peekable();
    while let Some(line) = lines.next() {
        if let Some(fence) = fence(line) {
            let is_inside = |line: &&str| {
                let line = line.trim();
                !(line.starts_with(fence) && line.chars().all(|mark| fence.starts_with(mark)))
            };
            let body = Vec::from_iter(lines.by_ref().take_while(is_inside));
            blocks.push(block(&body.join("\n")));
        } else if is_text(&line) {
            // Lines are trimmed, since indented text would be code.
            let mut paragraph = vec![line.trim()];
            while let Some(line) = lines.next_if(is_text) {
                paragraph.push(line.trim());
            }
            blocks.push(escape(&paragraph.join("\n"), renderer, &['|']));
        }
    }
    blocks.join("\n\n")
}

/// The run of backticks or tildes with which `line` opens a fenced block.
fn fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let mark = line
        .chars()
        .next()
        .filter(|mark| matches!(mark, '`' | '~'))?;
    let rest = line.trim_start_matches(mark);
    Some(&line[..line.len() - rest.len()]).filter(|fence| fence.len() >= 3 && !rest.contains('`'))
}

fn longest_backticks(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// Escapes one paragraph, and the characters in `also` besides those that Markdown reads.
fn escape(text: &str, renderer: Renderer, also: &[char]) -> String {
    let mut output = String::new();
    let mut offset = 0;
    while let Some(next) = text[offset..].chars().next() {
        let (before, rest) = text.split_at(offset);
        let starts_line = before.is_empty() || before.ends_with('\n');
        if starts_line && let Some(mark) = block_mark(rest) {
            // What was meant as a list keeps a line for each item, by a hard line break.
            if output.pop().is_some() {
                output.push_str("\\\n");
            }
            output.extend([&rest[..mark], "\\", &rest[mark..=mark]]);
            offset += mark + 1;
        } else if let Some(length) = code_span(rest) {
            output.push_str(&rest[..length].replace('\n', " "));
            offset += length;
        } else if next == '`' {
            let length = rest.len() - rest.trim_start_matches('`').len();
            output.push_str(&"\\`".repeat(length));
            offset += length;
        } else if let Some(length) = address(rest) {
            output.extend(["<", &rest[..length], ">"]);
            offset += length;
        } else {
            offset += next.len_utf8();
            if also.contains(&next) || is_markup(before, next, &text[offset..], renderer) {
                output.push('\\');
            }
            output.push(next);
        }
    }
    output
}

/// The offset of the character that would make `line` a list item, a rule or the underline of a
/// heading.
fn block_mark(line: &str) -> Option<usize> {
    if line.starts_with(['-', '+', '=']) || line.starts_with("* ") {
        return Some(0);
    }
    let after_digits = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let digits = line.len() - after_digits.len();
    let after_mark = after_digits.strip_prefix(['.', ')'])?;
    let ends_word = after_mark.chars().next().is_none_or(char::is_whitespace);
    (digits > 0 && ends_word).then_some(digits)
}

/// Whether `character` could be read as inline markup, given the text around it.
fn is_markup(before: &str, character: char, after: &str, renderer: Renderer) -> bool {
    match character {
        '\\' | '*' | '~' | '[' | ']' | '<' | '>' | '#' | '$' => true,
        // Within a word, an underscore is no emphasis.
        '_' => {
            !before.ends_with(char::is_alphanumeric) || !after.starts_with(char::is_alphanumeric)
        }
        // This would start an entity.
        '&' => after.starts_with(char::is_alphabetic),
        // This would start the line under a table's heading.
        ':' => before.ends_with('\n'),
        '"' | '\'' => renderer == Renderer::Rustdoc,
        '-' | '.' => renderer == Renderer::Rustdoc && before.ends_with(character),
        _ => false,
    }
}

/// The length of the code span that `text` starts with.
fn code_span(text: &str) -> Option<usize> {
    let run = |at: usize| text[at..].len() - text[at..].trim_start_matches('`').len();
    let opening = Some(run(0)).filter(|&length| length > 0)?;
    let mut at = opening;
    loop {
        at += text[at..].find('`')?;
        let closing = run(at);
        at += closing;
        if closing == opening {
            return Some(at);
        }
    }
}

/// The length of the web address that `text` starts with.
fn address(text: &str) -> Option<usize> {
    text.strip_prefix("https://")
        .or_else(|| text.strip_prefix("http://"))?;
    let ends_address = |it: char| it.is_whitespace() || it.is_control() || "<>)]`|".contains(it);
    let address = text.split(ends_address).next()?;
    Some(address.trim_end_matches(['.', ',', ';']).len())
}
