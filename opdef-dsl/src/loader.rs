//! Loads a dialect, with the files that it includes and the dialects that it uses.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, panic, thread};

use indexmap::IndexSet;

use crate::pipeline::{self, Compiled};
use crate::resolve::{self, Files, Location, MAX_NESTED_FILES};
use crate::syntax::{Tree, ast};
use crate::{Diagnostic, Error, FileId, Span, model};

/// Room for the limits on nesting, whatever stack the caller has.
const STACK_BYTES: usize = 64 << 20;

/// Reads and checks dialects. It checks each once, however many use it.
///
/// `use x;` takes the path stated for `x`, or else the first `x.opdef` that is beside the using
/// dialect's file, in a search directory, or in memory.
#[derive(Default)]
pub struct Loader {
    files: Files,
    loaded: HashMap<Location, Arc<Compiled>>,
    /// The dialects that wait for one that they use.
    open: Vec<Location>,
    is_for_editor: bool,
}

impl Loader {
    /// A loader that finds used dialects only beside those that use them.
    pub fn new() -> Self {
        Self::default()
    }

    /// A loader that fills in each dialect's [`index`](model::Dialect::index), and leaks nothing.
    ///
    /// It does not test defaults, since that takes tables, and those are never freed.
    pub fn for_editor() -> Self {
        Self {
            is_for_editor: true,
            ..Self::default()
        }
    }

    /// Takes `tree` for the file at the canonical `path`, whatever the disk holds.
    pub fn parsed_file(&mut self, path: impl Into<PathBuf>, tree: Arc<Tree>) -> &mut Self {
        self.files.parsed.insert(path.into(), tree);
        self
    }

    /// Parses the content of one file, and looks at no name in it.
    ///
    /// # Errors
    ///
    /// If it is not text, is too long, or has mistakes of grammar.
    pub fn parse(path: impl AsRef<Path>, content: &[u8]) -> Result<Arc<Tree>, Error> {
        let location = Location::on_disk(path.as_ref());
        let mut files = Files::default();
        let mut diagnostics = Vec::new();
        let parsed = on_large_stack(|| files.parse_bytes(&location, content, &mut diagnostics));
        match parsed {
            Ok(tree) if diagnostics.is_empty() => return Ok(tree),
            Ok(_) => {}
            Err(diagnostic) => diagnostics.push(diagnostic),
        }
        Err(Error::new(diagnostics, files.sources, None))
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

    /// Adds a file that is not on disk. Called `x.opdef`, in any folder, it serves `use x;`. What
    /// it includes must be in memory too.
    pub fn memory_file(&mut self, path: impl AsRef<Path>, text: impl Into<Arc<str>>) -> &mut Self {
        self.files.add_to_memory(path.as_ref(), text.into());
        self
    }

    /// Loads the dialect in a file on disk.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<Arc<model::Dialect>, Error> {
        let location = Location::on_disk(path.as_ref());
        self.run(|loader| loader.dialect_at(&location, None))
    }

    /// Loads the dialect that `use name;` would.
    pub fn load_dialect(&mut self, name: &str) -> Result<Arc<model::Dialect>, Error> {
        let file = self
            .files
            .add_source(&Location::on_disk(format!("{name}.opdef")), None);
        let name = ast::Name::new(name, Span::start_of(file));
        self.run(|loader| loader.used_dialect(&name, None))
    }

    /// Loads a dialect from text, as if a file at `path` held it.
    pub fn load_text(
        &mut self,
        path: impl AsRef<Path>,
        text: &str,
    ) -> Result<Arc<model::Dialect>, Error> {
        let location = Location::on_disk(path.as_ref());
        self.run(|loader| {
            let mut diagnostics = Vec::new();
            let (file, content) = loader
                .files
                .parse(&location, text, None, &mut diagnostics)?;
            Ok(loader.compile(&location, file, content, diagnostics))
        })
    }

    /// Loads a dialect from items that another front end builds, with spans in the file that it is
    /// given. `include` and `use` look beside `path`.
    ///
    /// `build` adds the mistakes that it finds, and leaves error nodes in their place.
    pub fn load_tree(
        &mut self,
        path: impl AsRef<Path>,
        build: impl FnOnce(FileId, &mut Vec<Diagnostic>) -> ast::File,
    ) -> Result<Arc<model::Dialect>, Error> {
        let location = Location::on_disk(path.as_ref());
        let file = self.files.add_source(&location, None);
        let mut diagnostics = Vec::new();
        let content = build(file, &mut diagnostics);
        self.run(|loader| Ok(loader.compile(&location, file, content, diagnostics)))
    }

    /// Reads text as if a file at `path` held it, and checks only its grammar. Spans in that file
    /// can then be given to [`Self::error`].
    pub fn parse_text(
        &mut self,
        path: impl AsRef<Path>,
        text: &str,
    ) -> Result<(FileId, Arc<Tree>), Error> {
        let location = Location::on_disk(path.as_ref());
        let mut diagnostics = Vec::new();
        let files = &mut self.files;
        match on_large_stack(|| {
            files
                .parse(&location, text, None, &mut diagnostics)
                .map(|(file, _)| file)
        }) {
            Ok(file) if diagnostics.is_empty() => {
                let tree = self.files.source(file).tree.clone();
                Ok((file, tree.expect("a file that was parsed has a tree")))
            }
            Ok(_) => Err(self.error(diagnostics)),
            Err(diagnostic) => Err(self.error(vec![diagnostic])),
        }
    }

    /// An error for mistakes that were found later in a dialect that this loader gave.
    pub fn error(&self, diagnostics: Vec<Diagnostic>) -> Error {
        Error::new(diagnostics, self.files.sources.clone(), None)
    }

    /// Runs `load` on a large stack, and gathers the mistakes of the dialect and its dependencies.
    fn run(
        &mut self,
        load: impl FnOnce(&mut Self) -> Result<Arc<Compiled>, Diagnostic> + Send,
    ) -> Result<Arc<model::Dialect>, Error> {
        let loaded = on_large_stack(|| load(self));
        let sources = || self.files.sources.clone();
        let compiled =
            loaded.map_err(|diagnostic| Error::new(vec![diagnostic], sources(), None))?;
        let diagnostics = IndexSet::<_>::from_iter(compiled.all_diagnostics().cloned());
        let model = compiled.model.clone();
        if diagnostics.is_empty() {
            return Ok(model);
        }
        Err(Error::new(
            Vec::from_iter(diagnostics),
            sources(),
            Some(model),
        ))
    }

    fn used_dialect(
        &mut self,
        name: &ast::Name,
        user: Option<&Location>,
    ) -> Result<Arc<Compiled>, Diagnostic> {
        let ast::Name { text, span, .. } = name;
        let Some(location) = self.files.find_dialect(text, user) else {
            let help = format!(
                "there is no `{text}.opdef` beside this dialect or in a search directory. If \
                 `#[dialect]` defines it, define this one with `#[dialect(file = ..., uses(...))]` \
                 too"
            );
            return Err(
                Diagnostic::new(*span, format!("cannot find the dialect `{text}`"))
                    .help(help)
                    .suggest(text, self.files.dialect_names()),
            );
        };
        if self.open.contains(&location.identity()) {
            return Err(Diagnostic::new(
                *span,
                format!("`{text}` uses this dialect in turn"),
            ));
        }
        if self.open.len() > MAX_NESTED_FILES {
            let message = format!("`use` is nested more than {MAX_NESTED_FILES} deep");
            return Err(Diagnostic::new(*span, message));
        }
        let used = self.dialect_at(&location, Some(*span))?;
        if let Some(header) = &used.declarations.header
            && header.name.text != *text
        {
            let path = location.path.display();
            let message = format!("`{path}` defines `{}`, not `{text}`", header.name.text);
            return Err(Diagnostic::new(*span, message));
        }
        Ok(used)
    }

    /// `cause` is the `use` that names the dialect.
    fn dialect_at(
        &mut self,
        location: &Location,
        cause: Option<Span>,
    ) -> Result<Arc<Compiled>, Diagnostic> {
        if let Some(compiled) = self.loaded.get(&location.identity()) {
            return Ok(compiled.clone());
        }
        let mut diagnostics = Vec::new();
        let (file, content) = self.files.read(location, cause, &mut diagnostics)?;
        let compiled = self.compile(location, file, content, diagnostics);
        self.loaded.insert(location.identity(), compiled.clone());
        Ok(compiled)
    }

    fn compile(
        &mut self,
        location: &Location,
        file: FileId,
        content: ast::File,
        mut diagnostics: Vec<Diagnostic>,
    ) -> Arc<Compiled> {
        let declarations =
            resolve::gather(&mut self.files, location, file, content, &mut diagnostics);

        self.open.push(location.identity());
        let mut uses = Vec::new();
        for name in declarations.uses.values() {
            match self.used_dialect(name, Some(location)) {
                Ok(used) => uses.push(used),
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
        }
        self.open.pop();

        Arc::new(pipeline::compile(
            declarations,
            &uses,
            &self.files,
            diagnostics,
            self.is_for_editor,
        ))
    }
}

/// Runs `work` with room to recurse over any syntax tree.
pub fn on_large_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    thread::scope(|scope| {
        thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, work)
            .expect("cannot start a thread")
            .join()
            .unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

impl fmt::Debug for Loader {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Loader")
            .field("directories", &self.files.directories)
            .finish_non_exhaustive()
    }
}
