//! Users' doc comments as Markdown that stays text: no doctest, no link, no HTML and no table cell comes of them.

/// `docs` as paragraphs. A fenced block is kept, and marked as plain text.
pub(crate) fn paragraphs(docs: &str) -> String {
    let mut output = Vec::new();
    let mut lines = docs.lines();
    while let Some(line) = lines.next() {
        let Some(fence) = fence(line) else {
            output.push(escape(line));
            continue;
        };
        let closes = |line: &str| {
            line.trim().starts_with(fence) && line.trim().chars().all(|c| fence.starts_with(c))
        };
        let body = Vec::from_iter(lines.by_ref().take_while(|line| !closes(line))).join("\n");
        output.push(block(&body));
    }
    output.join("\n").trim().to_owned()
}

/// `docs` on one line, for a table.
pub(crate) fn cell(docs: &str) -> String {
    escape(&Vec::from_iter(docs.lines().filter(|line| fence(line).is_none())).join(" "))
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

/// One line. Runs of spaces become one, since indented text is code.
fn escape(line: &str) -> String {
    let line = Vec::from_iter(line.split_whitespace()).join(" ");
    let mut output = String::new();
    let mut rest = line.as_str();
    while let Some(next) = rest.chars().next() {
        let taken = if let Some(length) = code_span(rest) {
            output.push_str(&rest[..length]);
            length
        } else if let Some(length) = address(rest) {
            output.extend(["<", &rest[..length], ">"]);
            length
        } else {
            output.extend(
                "\\`~[]<>|#"
                    .contains(next)
                    .then_some('\\')
                    .into_iter()
                    .chain([next]),
            );
            next.len_utf8()
        };
        rest = &rest[taken..];
    }
    output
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
    let address = text.split([' ', '<', '>', ')', ']', '`', '|']).next()?;
    Some(address.trim_end_matches(['.', ',', ';']).len())
}
