//! Diagnostics on standard error, as `file:line:column: error: cause` and the source line.
//!
//! Editors and FileCheck tests know this shape from MLIR's tools. Colours are dropped unless a
//! terminal shows them.

use std::fmt::Write as _;
use std::io::Write as _;

use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use opdef_ir::{Diagnostic, Position, Severity};

use crate::input::Section;

/// A line of real IR can be megabytes long. This many bytes are shown on each side of the column.
const EXCERPT_BYTES: usize = 100;

/// Prints each diagnostic with the line of `section` that it is about.
pub(crate) fn print(diagnostics: &[Diagnostic], section: &Section<'_>) {
    if diagnostics.is_empty() {
        return;
    }
    let lines: Vec<_> = section.lines().collect();
    let source_line = |position: &Position| {
        if position.file != section.file_name {
            return None;
        }
        let index = position.line.checked_sub(section.first_line())?;
        lines.get(index as usize).copied()
    };
    for diagnostic in diagnostics {
        print_styled(&render(diagnostic, source_line));
    }
}

/// Prints a diagnostic that is about no place in the input.
pub(crate) fn print_without_source(diagnostic: &Diagnostic) {
    print_styled(&render(diagnostic, |_| None));
}

/// Prints text with colour codes in one write, so that tools that run side by side do not mix their
/// lines.
pub(crate) fn print_styled(text: &str) {
    let mut stream = anstream::stderr();
    // The stream would strip the codes too, but with a write for each piece between them.
    let text = match stream.current_choice() {
        ColorChoice::Never => &anstream::adapter::strip_str(text).to_string(),
        _ => text,
    };
    // There is nowhere left to report a failure.
    _ = stream.write_all(text.as_bytes());
}

/// A diagnostic and its notes, with colour codes.
fn render<'a>(
    diagnostic: &Diagnostic,
    source_line: impl Fn(&Position) -> Option<&'a [u8]>,
) -> String {
    let bold = Style::new().bold();
    let mut text = String::new();
    for part in std::iter::once(diagnostic).chain(&diagnostic.notes) {
        let style = severity_style(part.severity);
        if let Some(position) = &part.position {
            _ = write!(text, "{bold}{position}:{bold:#} ");
        }
        _ = write!(text, "{style}{}:{style:#} ", part.severity);
        _ = writeln!(text, "{bold}{}{bold:#}", part.message);
        if let Some(position) = &part.position
            && let Some(line) = source_line(position)
        {
            let (before, after) = excerpt(line, position.column);
            // Tabs are kept, so that the caret lines up at any tab width.
            let margin = before.replace(|character| character != '\t', " ");
            _ = writeln!(text, "{before}{after}\n{margin}{style}^{style:#}");
        }
    }
    text
}

fn severity_style(severity: Severity) -> Style {
    let color = match severity {
        Severity::Error => AnsiColor::Red,
        Severity::Warning => AnsiColor::Yellow,
        _ => AnsiColor::Cyan,
    };
    color.on_default().bold()
}

/// The text before `column`, and from it on. Each is cut short with `...` if it is long.
fn excerpt(line: &[u8], column: u32) -> (String, String) {
    let offset = column.saturating_sub(1) as usize;
    let (before, after) = line.split_at(offset.min(line.len()));
    let before = match before.len().saturating_sub(EXCERPT_BYTES) {
        0 => printable(before),
        start => format!("...{}", printable(&before[start..])),
    };
    let after = if after.len() > EXCERPT_BYTES {
        format!("{}...", printable(&after[..EXCERPT_BYTES]))
    } else {
        printable(after)
    };
    (before, after)
}

/// `bytes` without anything that a terminal would take as a command.
fn printable(bytes: &[u8]) -> String {
    let is_unprintable = |character: char| character.is_control() && character != '\t';
    String::from_utf8_lossy(bytes).replace(is_unprintable, "\u{fffd}")
}
