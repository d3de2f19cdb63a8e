//! A checked dialect with its files, and the checker's index arranged for looking things up.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use lsp_types::TextEdit;
use opdef_dsl::model::{self, ExprType};
use opdef_dsl::{Diagnostic, Error, FileId, Fix, Span};

use super::outline::{Kind, Role};
use super::resolve::Symbol;
use crate::files::{File, Files};
use crate::problem::{Problem, QuickFix};
use crate::uri;
use crate::workspace::Search;

pub(crate) struct Analysis {
    pub main: PathBuf,
    pub search: Search,
    /// Those of the dialects that it uses too.
    pub problems: Vec<Problem>,
    /// `None` if the main file could not be read.
    model: Option<Arc<model::Dialect>>,
    /// Its own and those of the dialects that it uses, directly or not.
    files: BTreeMap<FileId, Rc<File>>,
    /// A keystroke needs only the problems, so this waits for a request.
    lookup: OnceCell<Lookup>,
}

/// A file and an offset in it.
type Point = (FileId, usize);

#[derive(Default)]
pub(super) struct Lookup {
    ids: HashMap<PathBuf, FileId>,
    /// The items of each dialect, by their names.
    pub items: HashMap<model::Text, HashMap<String, Vec<Symbol>>>,
    /// By the end of a name: the declarations that the checker has found for it.
    references: HashMap<Point, Vec<Span>>,
    /// By the end of a member whose owner has no known definition: what is known of the owner.
    open_members: HashMap<Point, Vec<ExprType>>,
    /// The start of each name and expression that the checker has looked at.
    checked: BTreeSet<Point>,
}

impl Analysis {
    pub(crate) fn new(
        main: &Path,
        loaded: Result<Arc<model::Dialect>, Error>,
        search: Search,
        cache: &mut Files,
    ) -> Self {
        let model = loaded.as_ref().map_or_else(Error::model, Some).cloned();
        let dialects = model.iter().flat_map(|model| model.with_dependencies());
        let sources = dialects.flat_map(|dialect| &dialect.sources);
        let files = sources
            .map(|source| {
                (
                    source.id,
                    cache.adopt(&uri::canonical(&source.path), &source.tree),
                )
            })
            .collect();
        Self {
            main: main.to_owned(),
            search,
            problems: loaded
                .err()
                .map(|error| problems(&error, main, cache))
                .unwrap_or_default(),
            model,
            files,
            lookup: OnceCell::new(),
        }
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = &Rc<File>> {
        self.files.values()
    }

    /// This dialect, after those that it uses.
    pub(crate) fn dialects(&self) -> Vec<&model::Dialect> {
        self.model
            .as_ref()
            .map(|model| model.with_dependencies())
            .unwrap_or_default()
    }

    /// The dialect that a file is part of.
    pub(super) fn home(&self, file: &File) -> Option<&model::Dialect> {
        let id = self.id(file)?;
        let mut dialects = self.dialects().into_iter();
        dialects.find(|dialect| dialect.sources.iter().any(|source| source.id == id))
    }

    /// The names of the dialects whose items a file can name, its own first.
    pub(super) fn visible(&self, file: &File) -> Vec<model::Text> {
        let dialects = self
            .home(file)
            .into_iter()
            .flat_map(|home| std::iter::once(home).chain(home.uses.iter().map(|used| &**used)));
        dialects.map(|dialect| dialect.name.clone()).collect()
    }

    /// The items of a dialect that have this name, which are of different kinds.
    pub(crate) fn items_named(&self, dialect: &str, name: &str) -> &[Symbol] {
        let items = self.lookup().items.get(dialect);
        items
            .and_then(|items| items.get(name))
            .map_or(&[], Vec::as_slice)
    }

    /// The name at a span of the model. What is built in has an empty span.
    pub(super) fn symbol(&self, span: Span) -> Option<Symbol> {
        if span.start == span.end {
            return None;
        }
        Some(Symbol {
            file: self.files.get(&span.file)?.clone(),
            range: range_of(span),
        })
    }

    /// The declarations that the checker has found for the name that ends at `end`.
    pub(super) fn checked_targets(&self, file: &File, end: usize) -> impl Iterator<Item = Symbol> {
        let spans = self
            .id(file)
            .and_then(|id| self.lookup().references.get(&(id, end)));
        spans
            .into_iter()
            .flatten()
            .filter_map(|&span| self.symbol(span))
    }

    /// What may own the member that ends at `end`, in each use where its definition is not known.
    pub(super) fn open_owners(&self, file: &File, end: usize) -> &[ExprType] {
        let types = self
            .id(file)
            .and_then(|id| self.lookup().open_members.get(&(id, end)));
        types.map_or(&[], Vec::as_slice)
    }

    /// Whether the checker can be trusted to have seen all the names in a statement.
    pub(super) fn is_checked(&self, file: &File, statement: &Range<usize>) -> bool {
        self.problems.is_empty()
            && self.id(file).is_some_and(|id| {
                self.lookup()
                    .checked
                    .range((id, statement.start)..(id, statement.end))
                    .next()
                    .is_some()
            })
    }

    /// Each expression of a file, with the types that it has been found to have.
    pub(super) fn typed_expressions(&self, file: &File) -> Vec<(Range<usize>, &[ExprType])> {
        let id = self.id(file);
        let all = self
            .dialects()
            .into_iter()
            .flat_map(|dialect| &dialect.index.types);
        let in_file = all.filter(|(span, _)| Some(span.file) == id);
        in_file
            .map(|(&span, types)| (range_of(span), types.as_slice()))
            .collect()
    }

    /// The pairs of declarations that must keep the same name. The second may be built in.
    pub(super) fn namesakes(&self) -> impl Iterator<Item = (Symbol, Option<Symbol>)> {
        let pairs = self
            .dialects()
            .into_iter()
            .flat_map(|dialect| &dialect.index.namesakes);
        pairs.filter_map(|&(first, second)| Some((self.symbol(first)?, self.symbol(second))))
    }

    pub(super) fn lookup(&self) -> &Lookup {
        self.lookup.get_or_init(|| {
            let mut lookup = Lookup::default();
            for dialect in self.dialects() {
                lookup.add_index(&dialect.index);
                for source in &dialect.sources {
                    lookup.add_file(&dialect.name, source.id, &self.files[&source.id]);
                }
            }
            lookup
        })
    }

    fn id(&self, file: &File) -> Option<FileId> {
        self.lookup().ids.get(&file.path).copied()
    }
}

impl Lookup {
    fn add_file(&mut self, dialect: &model::Text, id: FileId, file: &Rc<File>) {
        self.ids.insert(file.path.clone(), id);
        let items = self.items.entry(dialect.clone()).or_default();
        for item in file.outline.items() {
            items
                .entry(item.name.text.clone())
                .or_default()
                .push(Symbol::of(file, item));
        }
    }

    fn add_index(&mut self, index: &model::Index) {
        let start = |span: &Span| (span.file, span.start as usize);
        let end = |span: &Span| (span.file, span.end as usize);
        for (name, declaration) in &index.references {
            self.references
                .entry(end(name))
                .or_default()
                .push(*declaration);
            // The name of a field may be an argument of a mixin, and so look like a use.
            self.references
                .entry(end(declaration))
                .or_default()
                .push(*declaration);
            self.checked.insert(start(name));
        }
        for (member, owner) in &index.open_members {
            self.open_members
                .entry(end(member))
                .or_default()
                .push(owner.clone());
        }
        self.checked.extend(index.types.keys().map(start));
    }
}

/// The mistakes of the dialect in `main`. Those in a file that cannot be shown are put at its
/// start.
pub(crate) fn problems(error: &Error, main: &Path, files: &mut Files) -> Vec<Problem> {
    let mut file_of = |span: Span| {
        let path = error.path(span);
        path.is_absolute()
            .then(|| files.get(&uri::canonical(path)))?
    };
    let problems = error.diagnostics().iter().map(|diagnostic| {
        let details = diagnostic.note.iter().chain(&diagnostic.help);
        let message = details.fold(diagnostic.message.clone(), |all, detail| {
            all + "\n" + detail
        });
        let Some(file) = file_of(diagnostic.span) else {
            return Problem::error(main, Default::default(), message);
        };
        let related = diagnostic.related.iter().filter_map(|(span, label)| {
            let file = file_of(*span)?;
            Some((
                file.path.clone(),
                file.text.range(&range_of(*span)),
                label.clone(),
            ))
        });
        Problem {
            related: related.collect(),
            fix: quick_fix(diagnostic, &file),
            ..Problem::error(
                &file.path,
                file.text.range(&range_of(diagnostic.span)),
                message,
            )
        }
    });
    problems.collect()
}

fn quick_fix(diagnostic: &Diagnostic, file: &File) -> Option<QuickFix> {
    let range = range_of(diagnostic.span);
    let (title, range, text) = match diagnostic.fix.as_deref()? {
        Fix::Replace(text) if range.is_empty() => (format!("Insert `{text}`"), range, text.clone()),
        Fix::Replace(text) => (format!("Change to `{text}`"), range, text.clone()),
        Fix::Respell { wrong, right } => {
            let start = range.start + find_word(file.content().get(range)?, wrong)?;
            // A case may be offered that only backticks make a name.
            let needs_backticks =
                right.contains(['-', ' ', '$']) && !file.content()[..start].ends_with('`');
            let text = if needs_backticks {
                format!("`{right}`")
            } else {
                right.clone()
            };
            (
                format!("Change to `{right}`"),
                start..start + wrong.len(),
                text,
            )
        }
        Fix::Use(dialect) => {
            let end = end_of_uses(file);
            let line_end = file.text.line_end();
            let text = match end {
                0 => format!("use {dialect};{line_end}"),
                _ => format!("{line_end}use {dialect};"),
            };
            (format!("Add `use {dialect};`"), end..end, text)
        }
    };
    let edit = TextEdit::new(file.text.range(&range), text);
    Some(QuickFix { title, edit })
}

/// Where `word` is in `text`, other than as a part of a longer one.
fn find_word(text: &str, word: &str) -> Option<usize> {
    let is_letter = super::outline::is_letter;
    let mut starts = text.match_indices(word).map(|(start, _)| start);
    starts.find(|&start| {
        !text[..start].ends_with(is_letter) && !text[start + word.len()..].starts_with(is_letter)
    })
}

/// The end of the last `dialect` or `use` item, or 0.
fn end_of_uses(file: &File) -> usize {
    let is_use = |path: &&super::outline::NamePath| {
        path.role == Role::Only(Kind::Dialect) && path.item.is_none()
    };
    let uses = file
        .outline
        .paths
        .iter()
        .filter(is_use)
        .map(|path| path.statement.end);
    uses.chain(file.outline.dialect().map(|it| it.range.end))
        .max()
        .unwrap_or(0)
}

fn range_of(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}
