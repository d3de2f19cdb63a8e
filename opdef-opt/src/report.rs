//! Diagnostics on standard error, as `file:line:column: error: cause` and the source line.
//!
//! Editors and FileCheck tests know this shape from MLIR's tools. Colours are dropped unless a terminal shows them.

use std::fmt::Write as _;
use std::io::Write as _;

use anstream::ColorChoice;
use anstyle::{AnsiColor, Style};
use opdef_ir::{Diagnostic, Position, Severity};

use crate::input::Section;

/// A line of real IR can be megabytes long. This many bytes are shown on each side of the column.
const CONTEXT: usize = 100;

pub(crate) fn show(diagnostics: &[Diagnostic], section: &Section<'_>) {
    if diagnostics.is_empty() {
        return;
    }
    let lines = Vec::from_iter(section.lines());
    let source_line = |position: &Position| {
        let index = position
            .line
            .checked_sub(section.first_line())
            .filter(|_| position.file == section.file_name)?;
        lines.get(index as usize).copied()
    };
    for diagnostic in diagnostics {
        write(diagnostic, &source_line);
    }
}

/// Shows a diagnostic that is about no place in the input.
pub(crate) fn show_alone(diagnostic: &Diagnostic) {
    write(diagnostic, &|_| None);
}

fn write<'a>(diagnostic: &Diagnostic, source_line: &dyn Fn(&Position) -> Option<&'a [u8]>) {
    let bold = Style::new().bold();
    let mut text = String::new();
    for Diagnostic {
        severity,
        message,
        position,
        ..
    } in std::iter::once(diagnostic).chain(&diagnostic.notes)
    {
        let color = match severity {
            Severity::Error => AnsiColor::Red,
            Severity::Warning => AnsiColor::Yellow,
            _ => AnsiColor::Cyan,
        };
        let style = color.on_default().bold();
        if let Some(position) = position {
            _ = write!(text, "{bold}{position}:{bold:#} ");
        }
        _ = writeln!(text, "{style}{severity}:{style:#} {bold}{message}{bold:#}");
        if let Some((line, column)) = position
            .as_ref()
            .and_then(|at| Some((source_line(at)?, at.column)))
        {
            let (before, after) = excerpt(line, column);
            let margin = String::from_iter(
                before
                    .chars()
                    .map(|character| if character == '\t' { '\t' } else { ' ' }),
            );
            _ = writeln!(text, "{before}{after}\n{margin}{style}^{style:#}");
        }
    }
    write_styled(&text);
}

/// Writes in one piece, so that tools that run side by side do not mix their lines.
pub(crate) fn write_styled(text: &str) {
    let mut stream = anstream::stderr();
    _ = match stream.current_choice() {
        ColorChoice::Never => {
            stream.write_all(anstream::adapter::strip_str(text).to_string().as_bytes())
        }
        _ => stream.write_all(text.as_bytes()),
    };
}

/// The text before `column`, and from it on.
fn excerpt(line: &[u8], column: u32) -> (String, String) {
    let readable = |bytes| {
        String::from_utf8_lossy(bytes).replace(|it: char| it.is_control() && it != '\t', "\u{fffd}")
    };
    let dots = |cut| if cut { "..." } else { "" };
    let (before, after) = line.split_at((column.saturating_sub(1) as usize).min(line.len()));
    let start = before.len().saturating_sub(CONTEXT);
    let end = after.len().min(CONTEXT);
    (
        dots(start > 0).to_owned() + &readable(&before[start..]),
        readable(&after[..end]) + dots(end < after.len()),
    )
}
