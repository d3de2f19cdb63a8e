//! Loads a dialect, with the files that it includes and the dialects that it uses.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, panic, thread};

use indexmap::{IndexMap, IndexSet};

use crate::check::{Checked, check};
use crate::files::{self, Files, Location};
use crate::unit::Unit;
use crate::{Diagnostic, Error, FileId, Span, ast, model, parse};

/// Reads and checks dialects. It checks each once, however many use it.
///
/// `use x;` takes the path stated for `x`, or else the first `x.opdef` that is beside the using dialect's file,
/// in a search directory, or in memory.
#[derive(Default)]
pub struct Loader {
    files: Files,
    loaded: HashMap<Location, Arc<Checked>>,
    /// The dialects that wait for one that they use.
    open: Vec<Location>,
}

impl Loader {
    /// A loader that finds used dialects only beside those that use them.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a directory in which to look for used dialects.
    pub fn search_directory(&mut self, directory: impl Into<PathBuf>) -> &mut Self {
        self.files.directories.push(directory.into());
        self
    }

    /// States where a dialect is.
    pub fn dialect_path(&mut self, name: impl Into<String>, path: impl Into<PathBuf>) -> &mut Self {
        self.files.dialect_paths.insert(name.into(), path.into());
        self
    }

    /// Adds a file that is not on disk. Called `x.opdef`, in any folder, it serves `use x;`. What it includes
    /// must be in memory too.
    pub fn memory_file(&mut self, path: impl AsRef<Path>, text: impl Into<Arc<str>>) -> &mut Self {
        self.files
            .memory
            .insert(files::without_dots(path.as_ref()), text.into());
        self
    }

    /// Loads the dialect in a file on disk.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<Arc<model::Dialect>, Error> {
        let location = Location {
            path: path.as_ref().to_owned(),
            in_memory: false,
        };
        self.run(|loader| loader.dialect_at(&location, None))
    }

    /// Loads the dialect that `use name;` would.
    pub fn load_dialect(&mut self, name: &str) -> Result<Arc<model::Dialect>, Error> {
        self.run(|loader| {
            let span = loader.nowhere(&Location {
                path: format!("{name}.opdef").into(),
                in_memory: true,
            });
            loader.used_dialect(&ast::Name::new(name, span), None)
        })
    }

    /// Loads a dialect from text, as if a file at `path` held it.
    pub fn load_text(
        &mut self,
        path: impl AsRef<Path>,
        text: &str,
    ) -> Result<Arc<model::Dialect>, Error> {
        let location = Location {
            path: path.as_ref().to_owned(),
            in_memory: false,
        };
        self.run(|loader| {
            let mut diagnostics = Vec::new();
            let (file, tree) = loader.parse(&location, Ok(text.into()), None, &mut diagnostics)?;
            loader.files.sources[file.0 as usize].on_disk = false;
            Ok(loader.dialect(&location, file, tree, diagnostics))
        })
    }

    /// Loads a dialect from a tree that another front end builds, with spans in the file that it is given.
    /// `include` and `use` look beside `path`.
    pub fn load_tree(
        &mut self,
        path: impl AsRef<Path>,
        build: impl FnOnce(FileId) -> ast::File,
    ) -> Result<Arc<model::Dialect>, Error> {
        let location = Location {
            path: path.as_ref().to_owned(),
            in_memory: false,
        };
        let file = self.files.add_source(&location, None);
        let tree = build(file);
        self.run(|loader| Ok(loader.dialect(&location, file, tree, Vec::new())))
    }

    /// Works on a stack that has room for the limits on nesting, whatever the caller's has.
    fn run(
        &mut self,
        load: impl FnOnce(&mut Self) -> Result<Arc<Checked>, Diagnostic> + Send,
    ) -> Result<Arc<model::Dialect>, Error> {
        let checked = thread::scope(|scope| {
            let worker = thread::Builder::new()
                .stack_size(STACK_BYTES)
                .spawn_scoped(scope, || load(self));
            worker
                .expect("cannot start a thread")
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause))
        });
        let diagnostics: IndexSet<_> = match &checked {
            Ok(checked) => checked
                .with_dependencies()
                .iter()
                .flat_map(|each| each.diagnostics.clone())
                .collect(),
            Err(diagnostic) => [diagnostic.clone()].into(),
        };
        match checked {
            Ok(checked) if diagnostics.is_empty() => Ok(checked.model.clone()),
            _ => Err(Error::new(
                diagnostics.into_iter().collect(),
                self.files.sources.clone(),
            )),
        }
    }

    fn used_dialect(
        &mut self,
        name: &ast::Name,
        user: Option<&Location>,
    ) -> Result<Arc<Checked>, Diagnostic> {
        let Some(location) = self.files.find_dialect(&name.text, user) else {
            return Err(Diagnostic::new(name.span, format!("cannot find the dialect `{}`", name.text))
                .help(format!(
                    "there is no `{}.opdef` beside this dialect or in a search directory. If `#[dialect]` defines it, \
                     define this one with `#[dialect(file = ..., uses(...))]` too",
                    name.text
                ))
                .suggest(&name.text, self.files.dialect_names()));
        };
        if self.open.contains(&location.identity()) {
            return Err(Diagnostic::new(
                name.span,
                format!("`{}` uses this dialect in turn", name.text),
            ));
        }
        if self.open.len() > MAX_NESTED_FILES {
            return Err(Diagnostic::new(
                name.span,
                format!("`use` is nested more than {MAX_NESTED_FILES} deep"),
            ));
        }
        let used = self.dialect_at(&location, Some(name.span))?;
        if used.unit.name != name.text && used.unit.header.is_some() {
            let message = format!(
                "`{}` defines `{}`, not `{}`",
                location.path.display(),
                used.unit.name,
                name.text
            );
            return Err(Diagnostic::new(name.span, message));
        }
        Ok(used)
    }

    fn dialect_at(
        &mut self,
        location: &Location,
        cause: Option<Span>,
    ) -> Result<Arc<Checked>, Diagnostic> {
        if let Some(checked) = self.loaded.get(&location.identity()) {
            return Ok(checked.clone());
        }
        let mut diagnostics = Vec::new();
        let (file, tree) =
            self.parse(location, self.files.read(location), cause, &mut diagnostics)?;
        let checked = self.dialect(location, file, tree, diagnostics);
        self.loaded.insert(location.identity(), checked.clone());
        Ok(checked)
    }

    fn dialect(
        &mut self,
        location: &Location,
        file: FileId,
        tree: ast::File,
        found: Vec<Diagnostic>,
    ) -> Arc<Checked> {
        let mut gathered = Gathered {
            diagnostics: found,
            ..Gathered::default()
        };
        gathered.included.insert(
            location.identity(),
            Span {
                file,
                start: 0,
                end: 0,
            },
        );
        self.gather(location, file, tree, 0, &mut gathered);
        let Gathered {
            items,
            files,
            mut diagnostics,
            incomplete,
            ..
        } = gathered;
        let unit = Unit::new(items, files, incomplete, &mut diagnostics);

        if let Some(header) = unit.header.as_ref().filter(|_| unit.name == "builtin") {
            diagnostics.push(Diagnostic::new(
                header.name.span,
                "`builtin` is the runtime's own dialect",
            ));
        }

        self.open.push(location.identity());
        let mut uses = Vec::new();
        for name in unit.uses.values() {
            match self.used_dialect(name, Some(location)) {
                Ok(used) => uses.push(used),
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        self.open.pop();

        let sources = Vec::from_iter(
            unit.files
                .iter()
                .map(|file| &self.files.sources[file.0 as usize]),
        );
        Arc::new(check(unit, uses, &sources, diagnostics))
    }

    /// Puts the items of each included file in place of its `include`.
    fn gather(
        &mut self,
        location: &Location,
        file: FileId,
        tree: ast::File,
        depth: usize,
        gathered: &mut Gathered,
    ) {
        gathered.files.push(file);
        for item in tree.items {
            let ast::Item::Include(path, span) = item else {
                gathered.items.push(item);
                continue;
            };
            let included = location.sibling(&path);
            let parsed = if let Some(first) = gathered.included.get(&included.identity()) {
                let diagnostic =
                    Diagnostic::new(span, format!("`{path}` is part of this dialect already"));
                gathered
                    .diagnostics
                    .push(diagnostic.related(*first, "from here"));
                continue;
            } else if depth == MAX_NESTED_FILES {
                Err(Diagnostic::new(
                    span,
                    format!("`include` is nested more than {MAX_NESTED_FILES} deep"),
                ))
            } else {
                gathered.included.insert(included.identity(), span);
                self.parse(
                    &included,
                    self.files.read(&included),
                    Some(span),
                    &mut gathered.diagnostics,
                )
            };
            match parsed {
                Ok((file, tree)) => self.gather(&included, file, tree, depth + 1, gathered),
                Err(diagnostic) => {
                    gathered.diagnostics.push(diagnostic);
                    gathered.incomplete = true;
                }
            }
        }
    }

    /// `cause` is the `use` or `include` that names the file.
    fn parse(
        &mut self,
        location: &Location,
        text: Result<Arc<str>, String>,
        cause: Option<Span>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(FileId, ast::File), Diagnostic> {
        let parsed = text.and_then(files::prepare).map(|text| {
            let file = self.files.add_source(location, Some(text.clone()));
            let known = diagnostics.len();
            let tree = parse::parse(file, &text, diagnostics);
            if let Some(first) = diagnostics.get_mut(known)
                && let Some(hint) = files::other_format(text.as_bytes(), &location.path)
            {
                first.help = Some(match &first.help {
                    Some(help) => format!("{help}\n{hint}"),
                    None => hint.to_string(),
                });
            }
            (file, tree)
        });
        parsed.map_err(|reason| {
            let span = cause.unwrap_or_else(|| self.nowhere(location));
            Diagnostic::new(
                span,
                format!("cannot read `{}`: {reason}", location.path.display()),
            )
        })
    }

    fn nowhere(&mut self, location: &Location) -> Span {
        Span {
            file: self.files.add_source(location, None),
            start: 0,
            end: 0,
        }
    }
}

impl fmt::Debug for Loader {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Loader")
            .field("directories", &self.files.directories)
            .finish_non_exhaustive()
    }
}

/// What the files of one dialect hold.
#[derive(Default)]
struct Gathered {
    items: Vec<ast::Item>,
    files: Vec<FileId>,
    included: IndexMap<Location, Span>,
    diagnostics: Vec<Diagnostic>,
    incomplete: bool,
}

const MAX_NESTED_FILES: usize = 64;
const STACK_BYTES: usize = 64 << 20;
