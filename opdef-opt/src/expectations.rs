//! `--verify-diagnostics`: compares the diagnostics of a section with its `expected-...` comments.

use std::sync::LazyLock;

use opdef_ir::{Diagnostic, Position, Severity};
use regex_lite::{Captures, Regex};

use crate::arguments::DiagnosticCheck;
use crate::input::Section;

static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x)
        expected-(?<severity>error|warning|note|remark)
        (?<regex>-re)? \s*
        (?:@(?<line>[^\s{]*))? \s*
        \{\{ (?:(?<text>.*)\}\})?";
    Regex::new(pattern).expect("the pattern is valid")
});

/// What one comment expects.
struct Expectation {
    /// `None` for a remark, which MLIR has and opdef never gives.
    severity: Option<Severity>,
    text: String,
    /// Under `-re`, the regular expression that `text` stands for.
    pattern: Option<Regex>,
    /// `None` for a diagnostic that has no position in this file.
    line: Option<u32>,
    comment_position: Position,
    is_met: bool,
}

/// An error for each malformed comment, unexpected diagnostic and unmet expectation. A note need
/// not be expected.
pub(crate) fn mismatches(
    section: &Section<'_>,
    diagnostics: Vec<Diagnostic>,
    check: DiagnosticCheck,
) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    let mut expectations = parse_comments(section, &mut errors);
    for mut diagnostic in diagnostics {
        for note in &diagnostic.notes {
            mark_met(&mut expectations, note);
        }
        if !mark_met(&mut expectations, &diagnostic) && check == DiagnosticCheck::All {
            diagnostic.message =
                format!("unexpected {}: {}", diagnostic.severity, diagnostic.message);
            diagnostic.severity = Severity::Error;
            errors.push(diagnostic);
        }
    }
    let unmet = expectations.into_iter().filter(|it| !it.is_met);
    errors.extend(unmet.map(Expectation::into_error));
    errors
}

/// Marks one expectation that matches `diagnostic` as met, and tells whether there is any.
fn mark_met(expectations: &mut [Expectation], diagnostic: &Diagnostic) -> bool {
    let matching = expectations.iter_mut().filter(|it| it.matches(diagnostic));
    // An unmet one is preferred, so that two equal diagnostics meet two equal expectations.
    let Some(expectation) = matching.min_by_key(|it| it.is_met) else {
        return false;
    };
    expectation.is_met = true;
    true
}

fn parse_comments(section: &Section<'_>, errors: &mut Vec<Diagnostic>) -> Vec<Expectation> {
    let lines: Vec<_> = section.lines().map(String::from_utf8_lossy).collect();
    let directives: Vec<_> = lines.iter().map(|line| find_directive(line)).collect();
    let line_number = |index: usize| section.first_line() + index as u32;

    let mut expectations = Vec::new();
    for (index, directive) in directives.iter().enumerate() {
        let Some(directive) = directive else { continue };
        let column = directive.get(0).map_or(0, |whole| whole.start()) as u32 + 1;
        let position = Position::new(section.file_name, line_number(index), column);
        let designator = directive.name("line").map(|it| it.as_str());
        let expectation = target_line(designator, index, &directives).and_then(|target| {
            Expectation::new(directive, target.map(line_number), position.clone())
        });
        match expectation {
            Ok(expectation) => expectations.push(expectation),
            Err(message) => errors.push(Diagnostic::error(message).at(position)),
        }
    }
    expectations
}

fn find_directive(line: &str) -> Option<Captures<'_>> {
    // The search for a substring is much faster, and rules out most lines.
    if line.contains("expected-") {
        DIRECTIVE.captures(line)
    } else {
        None
    }
}

/// The index of the line that the directive on line `index` is about. `designator` is what follows
/// its `@`.
fn target_line(
    designator: Option<&str>,
    index: usize,
    directives: &[Option<Captures<'_>>],
) -> Result<Option<usize>, String> {
    let has_no_directive = |&index: &usize| directives[index].is_none();
    let target = match designator {
        None => index,
        Some("unknown") => return Ok(None),
        Some("above") => (0..index)
            .rfind(has_no_directive)
            .ok_or("there is no line above")?,
        Some("below") => (index..directives.len())
            .find(has_no_directive)
            .ok_or("there is no line below")?,
        Some(offset) => {
            let distance = offset
                .parse()
                .ok()
                .filter(|_| offset.starts_with(['+', '-']));
            let distance = distance.ok_or(
                "expected `above`, `below`, `unknown` or a distance such as `+1` after `@`",
            )?;
            index
                .checked_add_signed(distance)
                .filter(|&target| target < directives.len())
                .ok_or_else(|| format!("there is no line at `@{offset}`"))?
        }
    };
    Ok(Some(target))
}

impl Expectation {
    fn new(
        directive: &Captures<'_>,
        line: Option<u32>,
        comment_position: Position,
    ) -> Result<Self, String> {
        let severity = match &directive["severity"] {
            "error" => Some(Severity::Error),
            "warning" => Some(Severity::Warning),
            "note" => Some(Severity::Note),
            _ => None,
        };
        let text = directive
            .name("text")
            .ok_or("the `{{` of this expectation has no `}}`")?;
        let pattern = match directive.name("regex") {
            Some(_) => Some(compile_pattern(text.as_str())?),
            None => None,
        };
        Ok(Self {
            severity,
            text: text.as_str().to_owned(),
            pattern,
            line,
            comment_position,
            is_met: false,
        })
    }

    fn matches(&self, diagnostic: &Diagnostic) -> bool {
        let line = match &diagnostic.position {
            Some(position) if position.file == self.comment_position.file => Some(position.line),
            _ => None,
        };
        if line != self.line || Some(diagnostic.severity) != self.severity {
            return false;
        }
        match &self.pattern {
            Some(pattern) => pattern.is_match(&diagnostic.message),
            None => diagnostic.message.contains(&self.text),
        }
    }

    fn into_error(self) -> Diagnostic {
        let severity = self
            .severity
            .map_or("remark".to_owned(), |it| it.to_string());
        let message = format!("this {severity} was expected and not given: {}", self.text);
        Diagnostic::error(message).at(self.comment_position)
    }
}

/// Compiles plain text with regular expressions between `{{` and `}}`.
fn compile_pattern(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::new();
    while let Some((plain, rest)) = text.split_once("{{") {
        let (expression, rest) = rest
            .split_once("}}")
            .ok_or("the `{{` of a regular expression has no `}}`")?;
        pattern += &format!("{}(?:{expression})", regex_lite::escape(plain));
        text = rest;
    }
    pattern += &regex_lite::escape(text);
    Regex::new(&pattern).map_err(|error| format!("bad regular expression: {error}"))
}
