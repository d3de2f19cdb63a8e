//! Definitions as lines, each with weaker lines to fall back on, and the loop that makes them pass the checker.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use opdef_dsl::Loader;

use crate::{Error, Summary, words};

const MARK: &str = "// C++: ";

#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) items: Vec<Item>,
}

/// A definition, such as an op.
#[derive(Default)]
pub(crate) struct Item {
    pub(crate) docs: Vec<String>,
    /// An item without a body has its `;` here. An item whose head is refused to the end is left out.
    pub(crate) head: Piece,
    pub(crate) body: Option<Vec<Piece>>,
    /// What could not be translated.
    pub(crate) cpp: Vec<String>,
}

/// One declaration, with its wordings from the most exact to the weakest.
#[derive(Default)]
pub(crate) struct Piece {
    wordings: Vec<String>,
    refused: usize,
    /// Why the first wording was refused.
    reason: String,
}

/// An item, and a piece of its body or else its head.
type Address = (usize, Option<usize>);

impl Piece {
    pub(crate) fn new(wordings: impl IntoIterator<Item = String>) -> Self {
        let mut wordings = Vec::from_iter(wordings);
        wordings.dedup();
        Self {
            wordings,
            ..Self::default()
        }
    }

    fn current(&self) -> Option<&str> {
        self.wordings.get(self.refused).map(String::as_str)
    }

    fn comment(&self) -> Option<String> {
        let first = self.wordings.first().filter(|_| self.refused > 0)?;
        Some(format!(
            "what `{}` relies on: {}",
            words::brief(first),
            words::brief(&self.reason)
        ))
    }
}

impl From<String> for Piece {
    fn from(only: String) -> Self {
        Self::new([only])
    }
}

impl Draft {
    /// Weakens what the checker refuses until it refuses nothing, and gives the text.
    pub(crate) fn settle(
        mut self,
        loader: &mut Loader,
        summary: &mut Summary,
    ) -> Result<String, Error> {
        loop {
            let (text, lines) = self.render();
            let error = match loader.load_text("imported.opdef", &text) {
                Err(error) => error,
                Ok(dialect) => {
                    summary.ops_with_syntax = dialect
                        .tables
                        .ops
                        .iter()
                        .filter(|op| op.syntax.is_some())
                        .count();
                    summary.pieces_of_cpp = text
                        .lines()
                        .filter(|line| line.trim_start().starts_with(MARK))
                        .count();
                    return Ok(text);
                }
            };
            let starts = Vec::from_iter(text.match_indices('\n').map(|(at, _)| at));
            // A fault in one piece may cause others after it in the same item, so only the first is acted on.
            let mut faults = BTreeMap::new();
            for diagnostic in error
                .diagnostics()
                .iter()
                .filter(|it| error.path(it.span).ends_with("imported.opdef"))
            {
                let line = starts.partition_point(|&end| end < diagnostic.span.start as usize);
                if let Some(&(item, piece)) = lines.get(line) {
                    faults.entry(item).or_insert((piece, &diagnostic.message));
                }
            }
            // Other items rest on those without a body, and on types and attributes, which come before ops.
            let is_op = |item: usize| {
                self.items[item]
                    .head
                    .current()
                    .is_some_and(|head| head.starts_with("op "))
            };
            if faults.keys().any(|&item| !is_op(item)) {
                faults.retain(|&item, _| !is_op(item));
            }
            if !faults
                .into_iter()
                .fold(false, |any, (item, (piece, reason))| {
                    self.weaken((item, piece), reason) | any
                })
            {
                return Err(Error(format!(
                    "the imported definitions cannot be made to pass:\n{error}"
                )));
            }
        }
    }

    fn weaken(&mut self, (item, piece): Address, reason: &str) -> bool {
        let item = &mut self.items[item];
        let piece = piece
            .zip(item.body.as_mut())
            .map_or(&mut item.head, |(index, body)| &mut body[index]);
        if piece.refused == 0 {
            piece.reason = reason.into();
        }
        piece.refused += 1;
        piece.refused <= piece.wordings.len()
    }

    /// The text, and what each of its lines belongs to.
    fn render(&self) -> (String, Vec<Address>) {
        let mut text = String::new();
        let mut lines = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let mut write = |piece: Option<usize>, indent: &str, line: &str| {
                for line in line.split('\n') {
                    text += format!("{indent}{line}").trim_end();
                    text.push('\n');
                    lines.push((index, piece));
                }
            };
            if index > 0 {
                write(None, "", "");
            }
            let pieces = item.body.iter().flatten();
            let comments = item.cpp.iter().cloned().chain(
                std::iter::once(&item.head)
                    .chain(pieces.clone())
                    .filter_map(Piece::comment),
            );
            let comments = IndexSet::<String>::from_iter(
                comments.map(|comment| format!("{MARK}{}", comment.replace(['\n', '\r'], " "))),
            );
            let has_body = item.body.is_some() && item.head.current().is_some();
            comments
                .iter()
                .filter(|_| !has_body)
                .for_each(|comment| write(None, "", comment));
            let Some(head) = item.head.current() else {
                continue;
            };
            item.docs.iter().for_each(|line| write(None, "/// ", line));
            if !has_body {
                write(None, "", head);
            } else if comments.is_empty() && pieces.clone().next().is_none() {
                write(None, "", &format!("{head};"));
            } else {
                write(None, "", &format!("{head} {{"));
                for (at, piece) in pieces.enumerate() {
                    piece
                        .current()
                        .into_iter()
                        .for_each(|line| write(Some(at), "    ", line));
                }
                comments
                    .iter()
                    .for_each(|comment| write(None, "    ", comment));
                write(None, "", "}");
            }
        }
        (text, lines)
    }
}
