//! The output as a list of items, and the loop that makes it pass the checker.
//!
//! The importer does not know every rule of the checker. So each declaration carries fallbacks that
//! say less, and one that is refused gives way to the next, with a comment that says why.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use opdef_dsl::Loader;

use crate::{Error, Summary, text};

const COMMENT_PREFIX: &str = "// C++: ";
const FILE_NAME: &str = "imported.opdef";
const INDENT: &str = "    ";

/// The content of a `.opdef` file.
pub(crate) struct Output {
    pub(crate) items: Vec<Item>,
}

/// A top-level definition, such as an op.
#[derive(Default)]
pub(crate) struct Item {
    pub(crate) docs: Vec<String>,
    /// Includes the `;` if there is no body. If every version of it is refused, so is the item.
    pub(crate) head: Declaration,
    pub(crate) body: Option<Vec<Declaration>>,
    /// What could not be translated. Each entry becomes a comment.
    pub(crate) untranslated: Vec<String>,
}

/// One declaration, in versions from the most exact to the most permissive.
#[derive(Default)]
pub(crate) struct Declaration {
    versions: Vec<String>,
    /// How many versions the checker has refused.
    refused: usize,
    /// The checker's message for the first version.
    first_error: String,
}

/// The declaration that a line of the text belongs to.
#[derive(Clone, Copy)]
struct LineOwner {
    item: usize,
    /// The index in the item's body, or `None` for its head.
    declaration: Option<usize>,
}

#[derive(Default)]
struct Rendered {
    text: String,
    /// One for each line.
    owners: Vec<LineOwner>,
}

impl Declaration {
    pub(crate) fn with_fallbacks(versions: impl IntoIterator<Item = String>) -> Self {
        let mut versions = Vec::from_iter(versions);
        versions.dedup();
        Self {
            versions,
            ..Self::default()
        }
    }

    fn current(&self) -> Option<&str> {
        self.versions.get(self.refused).map(String::as_str)
    }

    /// Moves on to the next version, or to none. Returns false if none was left.
    fn fall_back(&mut self, error: &str) -> bool {
        if self.current().is_none() {
            return false;
        }
        if self.refused == 0 {
            self.first_error = error.into();
        }
        self.refused += 1;
        true
    }

    fn comment(&self) -> Option<String> {
        (self.refused > 0).then(|| {
            let exact = text::abbreviate(&self.versions[0]);
            let error = text::abbreviate(&self.first_error);
            format!("`{exact}` was refused: {error}")
        })
    }
}

impl From<String> for Declaration {
    fn from(only: String) -> Self {
        Self::with_fallbacks([only])
    }
}

impl Item {
    /// An item that is a single declaration, such as a `use`.
    pub(crate) fn line(text: String) -> Self {
        Self {
            head: text.into(),
            ..Self::default()
        }
    }

    fn is_op(&self) -> bool {
        self.head
            .current()
            .is_some_and(|head| head.starts_with("op "))
    }

    fn comments(&self) -> IndexSet<String> {
        let declarations = std::iter::once(&self.head).chain(self.body.iter().flatten());
        let refusals = declarations.filter_map(Declaration::comment);
        self.untranslated
            .iter()
            .cloned()
            .chain(refusals)
            .map(|comment| format!("{COMMENT_PREFIX}{}", comment.replace(['\n', '\r'], " ")))
            .collect()
    }

    fn render(&self, index: usize, out: &mut Rendered) {
        let owner = LineOwner {
            item: index,
            declaration: None,
        };
        let comments = self.comments();
        let head = self.head.current();
        if head.is_none() || self.body.is_none() {
            for comment in &comments {
                out.write(owner, "", comment);
            }
        }
        let Some(head) = head else {
            return;
        };
        for line in &self.docs {
            out.write(owner, "/// ", line);
        }
        let Some(body) = &self.body else {
            return out.write(owner, "", head);
        };
        if body.is_empty() && comments.is_empty() {
            return out.write(owner, "", &format!("{head};"));
        }
        out.write(owner, "", &format!("{head} {{"));
        for (position, declaration) in body.iter().enumerate() {
            if let Some(text) = declaration.current() {
                let owner = LineOwner {
                    declaration: Some(position),
                    ..owner
                };
                out.write(owner, INDENT, text);
            }
        }
        for comment in &comments {
            out.write(owner, INDENT, comment);
        }
        out.write(owner, "", "}");
    }
}

impl Rendered {
    fn write(&mut self, owner: LineOwner, prefix: &str, lines: &str) {
        for line in lines.split('\n') {
            self.text += format!("{prefix}{line}").trim_end();
            self.text.push('\n');
            self.owners.push(owner);
        }
    }
}

impl Output {
    /// The text, with fallbacks in place of whatever the checker refuses.
    pub(crate) fn into_checked_text(
        mut self,
        loader: &mut Loader,
        summary: &mut Summary,
    ) -> Result<String, Error> {
        loop {
            let Rendered { text, owners } = self.render();
            let error = match loader.load_text(FILE_NAME, &text) {
                Ok(dialect) => {
                    let ops = dialect.ops.iter();
                    summary.ops_with_syntax = ops.filter(|op| op.syntax.is_some()).count();
                    summary.pieces_of_cpp = text
                        .lines()
                        .filter(|line| line.trim_start().starts_with(COMMENT_PREFIX))
                        .count();
                    return Ok(text);
                }
                Err(error) => error,
            };
            let line_ends = Vec::from_iter(text.match_indices('\n').map(|(offset, _)| offset));
            let errors = error
                .diagnostics()
                .iter()
                .filter(|diagnostic| error.path(diagnostic.span).ends_with(FILE_NAME))
                .filter_map(|diagnostic| {
                    let offset = diagnostic.span.start as usize;
                    let line = line_ends.partition_point(|&end| end < offset);
                    Some((*owners.get(line)?, diagnostic.message.as_str()))
                });
            if !self.fall_back(errors) {
                return Err(Error(format!(
                    "the imported definitions cannot be made to pass:\n{error}"
                )));
            }
        }
    }

    /// Acts on the errors that cannot be caused by another. Returns whether anything changed.
    fn fall_back<'a>(&mut self, errors: impl Iterator<Item = (LineOwner, &'a str)>) -> bool {
        // An error in one declaration may cause more in the rest of its item.
        let mut first_errors = BTreeMap::new();
        for (owner, message) in errors {
            first_errors.entry(owner.item).or_insert((owner, message));
        }
        // Ops depend on all other kinds of item, so those are mended first.
        if first_errors.keys().any(|&item| !self.items[item].is_op()) {
            first_errors.retain(|&item, _| !self.items[item].is_op());
        }
        let mut changed = false;
        for (owner, message) in first_errors.into_values() {
            let item = &mut self.items[owner.item];
            let declaration = match (owner.declaration, &mut item.body) {
                (Some(position), Some(body)) => &mut body[position],
                _ => &mut item.head,
            };
            changed |= declaration.fall_back(message);
        }
        changed
    }

    fn render(&self) -> Rendered {
        let mut out = Rendered::default();
        for (index, item) in self.items.iter().enumerate() {
            if index > 0 {
                out.write(
                    LineOwner {
                        item: index,
                        declaration: None,
                    },
                    "",
                    "",
                );
            }
            item.render(index, &mut out);
        }
        out
    }
}
