//! Every mistake of one run, and how they are shown.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use crate::diagnostic::MAX_FOUND;
use crate::resolve::Source;
use crate::source::end_position;
use crate::{Diagnostic, Span, model};

/// Showing a diagnostic costs a pass over its file.
const MAX_SHOWN: usize = 50;

/// Every mistake found in one run. It displays as a report with source lines.
#[derive(Clone)]
pub struct Error {
    diagnostics: Vec<Diagnostic>,
    sources: Vec<Source>,
    model: Option<Arc<model::Dialect>>,
}

impl Error {
    /// The mistakes, in order of file and position.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The model of the dialect, unless its file could not be read.
    ///
    /// It has every declaration that could be read. What has a mistake stands in it as something
    /// harmless, so it serves to look things up, and must not be lowered.
    pub fn model(&self) -> Option<&Arc<model::Dialect>> {
        self.model.as_ref()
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
        let text = self.source(span).tree.as_ref()?.text();
        Some(end_position(text.get(..span.start as usize)?))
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

    pub(crate) fn new(
        mut diagnostics: Vec<Diagnostic>,
        sources: Vec<Source>,
        model: Option<Arc<model::Dialect>>,
    ) -> Self {
        diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        Self {
            diagnostics,
            sources,
            model,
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
            let Some(tree) = &source.tree else {
                group = group.element(Origin::path(path));
                continue;
            };
            let range = |span: Span| span.start as usize..span.end as usize;
            let mut snippet = Snippet::source(with_line_feeds(tree.text())).path(path);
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
        if let Some(note) = &diagnostic.note {
            group = group.element(Level::NOTE.message(note));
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

/// The renderer knows only LF and CRLF. Every byte keeps its offset.
fn with_line_feeds(text: &str) -> String {
    let pieces = text.split("\r\n").map(|piece| piece.replace('\r', "\n"));
    Vec::from_iter(pieces).join("\r\n")
}
