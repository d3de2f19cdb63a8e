//! Mistakes in definitions, and how they are shown.

use std::fmt;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::source::{Source, Span};

/// Every mistake found in one run. It displays as a report with source lines.
#[derive(Clone)]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
    sources: Vec<Source>,
}

/// One mistake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong.
    pub message: String,
    /// Where.
    pub span: Span,
    /// Other places that take part, each with what it is.
    pub related: Vec<(Span, String)>,
    /// How to put it right.
    pub help: Option<String>,
}

impl Error {
    /// The mistakes, in order of file and position.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Every file on disk that was read.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources
            .iter()
            .filter(|source| source.on_disk)
            .map(|source| source.path.as_path())
    }

    /// The path of the file that a span is in.
    pub fn path(&self, span: Span) -> &Path {
        &self.source(span).path
    }

    /// The line and column at which a span starts, from 1, if its file has text.
    pub fn position(&self, span: Span) -> Option<(usize, usize)> {
        let before = self
            .source(span)
            .text
            .as_deref()?
            .get(..span.start as usize)?;
        let line = before.rsplit('\n').next().unwrap_or_default();
        Some((before.matches('\n').count() + 1, line.chars().count() + 1))
    }

    /// The report, with terminal colours or without.
    pub fn render(&self, colored: bool) -> String {
        let renderer = if colored {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        let shown = self.diagnostics.iter().take(MAX_SHOWN);
        let mut reports: Vec<_> = shown
            .map(|diagnostic| renderer.render(&[self.group(diagnostic)]))
            .collect();
        if self.diagnostics.len() > MAX_SHOWN {
            let bound = if self.diagnostics.len() >= MAX_FOUND {
                "at least "
            } else {
                ""
            };
            reports.push(format!(
                "and {bound}{} more errors",
                self.diagnostics.len() - MAX_SHOWN
            ));
        }
        reports.join("\n\n")
    }

    pub(crate) fn new(mut diagnostics: Vec<Diagnostic>, sources: Vec<Source>) -> Self {
        diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        Self {
            diagnostics,
            sources,
        }
    }

    fn source(&self, span: Span) -> &Source {
        &self.sources[span.file.0 as usize]
    }

    fn group<'a>(&'a self, diagnostic: &'a Diagnostic) -> Group<'a> {
        let mut group = Group::with_title(Level::ERROR.primary_title(&diagnostic.message));
        let mut files = vec![diagnostic.span.file];
        for (span, _) in &diagnostic.related {
            if !files.contains(&span.file) {
                files.push(span.file);
            }
        }
        for file in files {
            let source = &self.sources[file.0 as usize];
            let path = source.path.display().to_string();
            let Some(text) = source.text.as_deref() else {
                group = group.element(Origin::path(path));
                continue;
            };
            let range = |span: Span| span.start as usize..span.end as usize;
            let mut snippet = Snippet::source(text).path(path);
            if diagnostic.span.file == file {
                snippet = snippet.annotation(AnnotationKind::Primary.span(range(diagnostic.span)));
            }
            for (span, label) in diagnostic
                .related
                .iter()
                .filter(|(span, _)| span.file == file)
            {
                snippet =
                    snippet.annotation(AnnotationKind::Context.span(range(*span)).label(label));
            }
            group = group.element(snippet);
        }
        match &diagnostic.help {
            Some(help) => group.element(Level::HELP.message(help)),
            None => group,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(false))
    }
}

/// The same as `Display`, because that is what `main` and `unwrap` show.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}

impl Diagnostic {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            span,
            related: Vec::new(),
            help: None,
        }
    }

    pub(crate) fn related(mut self, span: Span, label: impl Into<String>) -> Self {
        self.related.push((span, label.into()));
        self
    }

    /// The second declaration of `name`, which is a `what`.
    pub(crate) fn duplicate(what: &str, name: &crate::ast::Name, first: Span) -> Self {
        Self::new(
            name.span,
            format!("the {what} `{}` is declared twice", name.text),
        )
        .related(first, "first declared here")
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Offers the candidate that is closest to the misspelt `name`, if one is close.
    pub(crate) fn suggest<S: AsRef<str>>(
        self,
        name: &str,
        candidates: impl IntoIterator<Item = S>,
    ) -> Self {
        if name.len() > LONGEST_MISSPELLING {
            return self;
        }
        let lowercase = name.to_lowercase();
        let allowed = (name.len() / 3).clamp(1, 4);
        let closest = candidates
            .into_iter()
            .filter(|candidate| {
                candidate.as_ref() != name
                    && candidate.as_ref().len().abs_diff(name.len()) <= allowed
            })
            .map(|candidate| {
                (
                    strsim::osa_distance(&lowercase, &candidate.as_ref().to_lowercase()),
                    candidate,
                )
            })
            .filter(|(distance, _)| *distance <= allowed && *distance < name.len())
            .min_by_key(|(distance, _)| *distance);
        match closest {
            Some((_, candidate)) => self.help(format!("did you mean `{}`?", candidate.as_ref())),
            None => self,
        }
    }
}

/// Showing a diagnostic costs a pass over its file.
const MAX_SHOWN: usize = 50;

/// After this many mistakes no more are looked for, since explaining one costs a pass over all names.
pub(crate) const MAX_FOUND: usize = 128;

/// Comparing two names takes the product of their lengths.
const LONGEST_MISSPELLING: usize = 64;
