//! The output as a list of items, and its text.

use indexmap::IndexSet;

use crate::overlay::WrittenName;
use crate::text;

pub(crate) const COMMENT_PREFIX: &str = "// C++: ";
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
    /// What replaces the item if every version of a declaration in its body is refused.
    pub(crate) fallback: Option<Box<Item>>,
}

/// The kinds of item. Each may depend on those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Other,
    Op,
    Rewrite,
}

/// One declaration, in versions from the most exact to the most permissive.
#[derive(Default)]
pub(crate) struct Declaration {
    versions: Vec<Version>,
    /// How many versions the checker has refused.
    refused: usize,
    /// The checker's message for the first version.
    first_error: String,
}

/// One way to write a declaration.
#[derive(PartialEq)]
pub(crate) struct Version {
    pub(crate) text: String,
    pub(crate) source: Source,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Source {
    Records,
    /// It is the overlay's text from this offset on, and must not be refused.
    Overlay {
        start: usize,
    },
    /// It holds these items of the overlay, which other definitions may hold too.
    Shared(Vec<WrittenName>),
}

/// The declaration that a line of the text belongs to.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct LineOwner {
    pub(crate) item: usize,
    /// The index in the item's body, or `None` for its head.
    pub(crate) declaration: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Rendered {
    pub(crate) text: String,
    lines: Vec<Line>,
}

struct Line {
    owner: LineOwner,
    /// Where it starts in the text, and where it does after its indentation.
    start: usize,
    content_start: usize,
    /// Where it starts in its declaration.
    offset: usize,
}

impl From<String> for Version {
    fn from(text: String) -> Self {
        Self {
            text,
            source: Source::Records,
        }
    }
}

impl Declaration {
    pub(crate) fn of(versions: impl IntoIterator<Item = Version>) -> Self {
        let mut versions = Vec::from_iter(versions);
        versions.dedup();
        Self {
            versions,
            ..Self::default()
        }
    }

    pub(crate) fn with_fallbacks(versions: impl IntoIterator<Item = String>) -> Self {
        Self::of(versions.into_iter().map(Version::from))
    }

    fn current(&self) -> Option<&str> {
        Some(&self.versions.get(self.refused)?.text)
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.versions.get(self.refused)?.source)
    }

    /// Moves on to the next version, or to none. Returns false if it cannot.
    fn fall_back(&mut self, error: &str) -> bool {
        if matches!(self.source(), None | Some(Source::Overlay { .. })) {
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
            let exact = text::abbreviate(self.versions[0].text.trim_start_matches("/// "));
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
    pub(crate) fn line(declaration: impl Into<Declaration>) -> Self {
        Self {
            head: declaration.into(),
            ..Self::default()
        }
    }

    /// Puts `members` at the start of its body.
    pub(crate) fn prepend(&mut self, members: Vec<Declaration>) {
        self.body.get_or_insert_default().splice(..0, members);
    }

    /// Its start, such as `op load`.
    pub(crate) fn title(&self) -> &str {
        self.head.versions.first().map_or("", |head| &head.text)
    }

    pub(crate) fn stage(&self) -> Stage {
        let mut lines = self.title().lines();
        match lines
            .find(|line| !line.starts_with("//"))
            .and_then(|line| line.split(' ').next())
        {
            Some("op") => Stage::Op,
            Some("rewrite" | "rewrites" | "conversion") => Stage::Rewrite,
            _ => Stage::Other,
        }
    }

    /// Where the current version of a declaration in its body comes from, or else of its head.
    pub(crate) fn source(&self, declaration: Option<usize>) -> Option<&Source> {
        match (declaration, &self.body) {
            (Some(position), Some(body)) => body[position].source(),
            _ => self.head.source(),
        }
    }

    /// Whether it holds the overlay's item of this name.
    pub(crate) fn shares(&self, name: &WrittenName) -> bool {
        let mut sources = self.body.iter().flatten().filter_map(Declaration::source);
        sources.any(|source| matches!(source, Source::Shared(names) if names.contains(name)))
    }

    /// Gives up the current version of a declaration. Returns false if it cannot.
    pub(crate) fn fall_back(&mut self, declaration: Option<usize>, error: &str) -> bool {
        let (Some(position), Some(body)) = (declaration, &mut self.body) else {
            return self.head.fall_back(error);
        };
        let refused = &mut body[position];
        let changed = refused.fall_back(error);
        if refused.current().is_none()
            && let Some(mut fallback) = self.fallback.take()
        {
            fallback.untranslated.extend(refused.comment());
            *self = *fallback;
        }
        changed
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
        if body.iter().all(|it| it.current().is_none()) && comments.is_empty() {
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
    /// The declaration that holds a byte of the text, and the byte's offset in it.
    pub(crate) fn locate(&self, position: u32) -> Option<(LineOwner, usize)> {
        let position = position as usize;
        let line =
            self.lines[..self.lines.partition_point(|line| line.start <= position)].last()?;
        Some((
            line.owner,
            line.offset + position.saturating_sub(line.content_start),
        ))
    }

    fn write(&mut self, owner: LineOwner, prefix: &str, lines: &str) {
        let mut offset = 0;
        for line in lines.split('\n') {
            self.lines.push(Line {
                owner,
                start: self.text.len(),
                content_start: self.text.len() + prefix.len(),
                offset,
            });
            self.text += format!("{prefix}{line}").trim_end();
            self.text.push('\n');
            offset += line.len() + 1;
        }
    }
}

impl Output {
    pub(crate) fn render(&self) -> Rendered {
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
