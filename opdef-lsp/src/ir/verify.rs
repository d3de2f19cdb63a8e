//! Parses and verifies IR, and puts each diagnostic at its place in the text.

use std::path::Path;

use lsp_types::{DiagnosticSeverity, Range};
use opdef_ir::{Context, Diagnostic, Ir, ParseOptions, Position, Severity};

use super::lexer::tokens;
use crate::problem::Problem;
use crate::text::Text;

/// What the parser is told that the file is called. No location in the text is likely to say it.
const FILE_NAME: &str = "<editor>";
/// An editor gains nothing from more.
const MAX_PROBLEMS: usize = 1000;

pub(crate) fn verify(context: &Context, path: &Path, document: &str) -> Vec<Problem> {
    let text = Text::of_document(document);
    let mut problems = Vec::new();
    for (_, first_line, section) in super::sections(text.content()) {
        let mut diagnostics = diagnose(context, section.as_bytes(), first_line);
        diagnostics.truncate(MAX_PROBLEMS.saturating_sub(problems.len()));
        if diagnostics
            .iter()
            .any(|it| range(&text, it.position.as_ref()).is_none())
        {
            place_at_ops(
                &mut diagnostics,
                diagnose(context, &without_locations(section), first_line),
            );
        }
        let start = lsp_types::Position::new(first_line as u32, 0);
        problems.extend(
            diagnostics
                .iter()
                .map(|it| problem(it, path, &text, Range::new(start, start))),
        );
    }
    problems
}

/// Says that a file has not been looked at.
pub(crate) fn not_verified(path: &Path, reason: &str) -> Problem {
    Problem {
        severity: DiagnosticSeverity::WARNING,
        ..Problem::error(
            path,
            Range::default(),
            format!("this file is not fully checked: {reason}"),
        )
    }
}

fn diagnose(context: &Context, section: &[u8], first_line: usize) -> Vec<Diagnostic> {
    let options = ParseOptions::new()
        .file_name(FILE_NAME)
        .first_line(first_line as u32 + 1)
        .verify(false);
    match Ir::parse_with(context, section, &options) {
        Ok(ir) => ir.diagnose(ir.root()),
        Err(error) => error.diagnostics().to_vec(),
    }
}

/// An op with a `loc(...)` is reported at that location, which is in the program that it was
/// compiled from. `plain` are the diagnostics of the same text without those.
fn place_at_ops(diagnostics: &mut [Diagnostic], mut plain: Vec<Diagnostic>) {
    for diagnostic in diagnostics {
        if let Some(position) = plain.iter().position(|it| it.message == diagnostic.message) {
            *diagnostic = plain.remove(position);
        }
    }
}

/// The text with spaces in place of the locations after ops and arguments.
fn without_locations(section: &str) -> Vec<u8> {
    let mut bytes = section.as_bytes().to_vec();
    let mut tokens = tokens(section, 0).peekable();
    let mut previous = "";
    while let Some(token) = tokens.next() {
        // After these a location is an attribute.
        let is_trailing = !matches!(previous, "=" | "<" | "[" | "(" | "," | ":");
        previous = token.text;
        if token.text == "loc" && is_trailing && tokens.next_if(|it| it.text == "(").is_some() {
            let mut depth = 1;
            let close = tokens.find(|it| {
                depth += i32::from(it.text == "(") - i32::from(it.text == ")");
                depth == 0
            });
            let location = &mut bytes[token.start..close.map_or(token.start, |it| it.start + 1)];
            location
                .iter_mut()
                .filter(|it| !it.is_ascii_whitespace())
                .for_each(|it| *it = b' ');
        }
    }
    bytes
}

fn problem(diagnostic: &Diagnostic, path: &Path, text: &Text, fallback: Range) -> Problem {
    let place = range(text, diagnostic.position.as_ref());
    let mut problem = Problem::error(path, place.unwrap_or(fallback), &diagnostic.message);
    if diagnostic.severity == Severity::Warning {
        problem.severity = DiagnosticSeverity::WARNING;
    }
    for note in &diagnostic.notes {
        match range(text, note.position.as_ref()) {
            Some(range) => problem
                .related
                .push((path.to_owned(), range, note.message.clone())),
            None => problem.message.extend(["\n", &note.message]),
        }
    }
    problem
}

/// The token at a position, if that is in this text.
fn range(text: &Text, position: Option<&Position>) -> Option<Range> {
    let position = position.filter(|it| it.file == FILE_NAME)?;
    let line = text.line(position.line.checked_sub(1)? as usize);
    let start = (line.start + position.column.saturating_sub(1) as usize).min(line.end);
    let start = text.content().floor_char_boundary(start);
    let token = tokens(&text.content()[start..line.end], start)
        .next()
        .filter(|it| it.start == start);
    Some(text.range(&token.map_or(start..start, |token| token.range())))
}
