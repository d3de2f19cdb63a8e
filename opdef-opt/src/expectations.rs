//! `--verify-diagnostics`: comments that announce the diagnostics of a section.

use std::sync::LazyLock;

use opdef_ir::{Diagnostic, Position, Severity};
use regex_lite::Regex;

use crate::input::Section;

pub(crate) struct Expectations {
    expected: Vec<Expectation>,
    /// Comments that cannot be understood.
    mistakes: Vec<Diagnostic>,
}

struct Expectation {
    /// As [`Severity`] displays it.
    severity: String,
    text: String,
    /// What `text` stands for, under `-re`.
    pattern: Option<Regex>,
    /// `None` for a diagnostic that has no place in this file.
    line: Option<u32>,
    comment: Position,
    met: bool,
}

static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern =
        r"expected-(error|warning|note|remark)(-re)?\s*(?:@([^\s{]*))?\s*\{\{(?:(.*)\}\})?";
    Regex::new(pattern).expect("the pattern is valid")
});

impl Expectations {
    pub(crate) fn of(section: &Section<'_>) -> Self {
        let lines = Vec::from_iter(section.lines().map(String::from_utf8_lossy));
        let directive = |line| {
            if str::contains(line, "expected-") {
                DIRECTIVE.captures(line)
            } else {
                None
            }
        };
        let directives = Vec::from_iter(lines.iter().map(|line| directive(line)));
        let is_plain = |&index: &usize| directives[index].is_none();

        let mut expectations = Self {
            expected: Vec::new(),
            mistakes: Vec::new(),
        };
        for (index, parts) in directives.iter().enumerate() {
            let Some(parts) = parts else { continue };
            let number = |index: usize| section.first_line() + index as u32;
            let column = parts.get(0).map_or(0, |whole| whole.start()) as u32 + 1;
            let comment = Position::new(section.file_name, number(index), column);
            let read = || -> Result<Expectation, String> {
                let line = match parts.get(3).map(|place| place.as_str()) {
                    None => Some(index),
                    Some("unknown") => None,
                    Some("above") => {
                        Some((0..index).rfind(is_plain).ok_or("there is no line above")?)
                    }
                    Some("below") => Some(
                        (index..lines.len())
                            .find(is_plain)
                            .ok_or("there is no line below")?,
                    ),
                    Some(offset) => Some(shifted(index, offset, lines.len())?),
                };
                let text = parts
                    .get(4)
                    .ok_or("the `{{` of this expectation has no `}}`")?
                    .as_str()
                    .to_owned();
                let pattern = parts.get(2).map(|_| pattern(&text)).transpose()?;
                let severity = parts[1].to_owned();
                let comment = comment.clone();
                Ok(Expectation {
                    severity,
                    text,
                    pattern,
                    line: line.map(number),
                    comment,
                    met: false,
                })
            };
            match read() {
                Ok(expectation) => expectations.expected.push(expectation),
                Err(message) => expectations
                    .mistakes
                    .push(Diagnostic::error(message).at(comment)),
            }
        }
        expectations
    }

    /// An error for each diagnostic that is not announced, and for each announcement that is not met. A note may be
    /// announced and need not be.
    pub(crate) fn mismatches(mut self, diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
        for mut diagnostic in diagnostics {
            diagnostic.notes.iter().for_each(|note| _ = self.meet(note));
            if !self.meet(&diagnostic) {
                diagnostic.message =
                    format!("unexpected {}: {}", diagnostic.severity, diagnostic.message);
                diagnostic.severity = Severity::Error;
                self.mistakes.push(diagnostic);
            }
        }
        for Expectation {
            severity,
            text,
            comment,
            ..
        } in self.expected.into_iter().filter(|it| !it.met)
        {
            self.mistakes.push(
                Diagnostic::error(format_args!(
                    "this {severity} was announced and not given: {text}"
                ))
                .at(comment),
            );
        }
        self.mistakes
    }

    fn meet(&mut self, diagnostic: &Diagnostic) -> bool {
        let matching = self
            .expected
            .iter_mut()
            .filter(|expectation| expectation.matches(diagnostic));
        matching
            .min_by_key(|expectation| expectation.met)
            .map(|expectation| expectation.met = true)
            .is_some()
    }
}

impl Expectation {
    fn matches(&self, diagnostic: &Diagnostic) -> bool {
        let position = diagnostic
            .position
            .as_ref()
            .filter(|position| position.file == self.comment.file);
        position.map(|position| position.line) == self.line
            && diagnostic.severity.to_string() == self.severity
            && match &self.pattern {
                Some(pattern) => pattern.is_match(&diagnostic.message),
                None => diagnostic.message.contains(&self.text),
            }
    }
}

fn shifted(index: usize, offset: &str, line_count: usize) -> Result<usize, String> {
    let distance = offset
        .parse()
        .ok()
        .filter(|_| offset.starts_with(['+', '-']));
    let distance = distance
        .ok_or("expected `above`, `below`, `unknown` or a distance such as `+1` after `@`")?;
    let line = index
        .checked_add_signed(distance)
        .filter(|&line| line < line_count);
    line.ok_or_else(|| format!("there is no line at `@{offset}`"))
}

/// Plain text, with regular expressions between `{{` and `}}`.
fn pattern(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::new();
    while let Some((plain, rest)) = text.split_once("{{") {
        let (expression, rest) = rest
            .split_once("}}")
            .ok_or("the `{{` of a regular expression has no `}}`")?;
        pattern += &format!("{}(?:{expression})", regex_lite::escape(plain));
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text)))
        .map_err(|error| format!("bad regular expression: {error}"))
}
