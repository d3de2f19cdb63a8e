//! Finds and reads files of definitions, on disk and in memory.

use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use opdef_ir::{FileHint, file_hint};

use crate::source::end_position;
use crate::syntax::{self, Tree, ast};
use crate::{Diagnostic, FileId, Span};

#[derive(Debug, Default)]
pub(crate) struct Files {
    pub directories: Vec<PathBuf>,
    pub dialect_paths: IndexMap<String, PathBuf>,
    memory: IndexMap<PathBuf, Arc<str>>,
    /// Files that need not be read, by their canonical paths.
    pub parsed: IndexMap<PathBuf, Arc<Tree>>,
    pub sources: Vec<Source>,
}

/// What a [`FileId`] stands for.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub tree: Option<Arc<Tree>>,
    pub on_disk: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Location {
    pub path: PathBuf,
    pub in_memory: bool,
}

impl Files {
    /// Where the dialect `name` is, for a file at `user`.
    pub fn find_dialect(&self, name: &str, user: Option<&Location>) -> Option<Location> {
        let file_name = format!("{name}.opdef");
        let beside = user.map(|user| user.sibling(&file_name));
        let in_directories = self
            .directories
            .iter()
            .map(|directory| Location::on_disk(directory.join(&file_name)));
        let in_memory = self.memory.keys().filter(|path| path.ends_with(&file_name));
        // A dialect's file lies higher up than an included file of the same name.
        let in_memory = in_memory.min_by_key(|path| path.components().count());
        let in_memory = in_memory.map(|path| Location {
            path: path.clone(),
            in_memory: true,
        });
        let stated = self.dialect_paths.get(name).map(|path| Location {
            path: path.clone(),
            in_memory: self.memory.contains_key(path),
        });
        let searched = beside.into_iter().filter(|beside| Some(beside) != user);
        // The shipped dialects use the one that a user's file of the same name would, so that there
        // are not two.
        let (beside_in_memory, beside_on_disk): (Vec<_>, Vec<_>) =
            searched.partition(|beside| beside.in_memory);
        let mut candidates = beside_on_disk
            .into_iter()
            .chain(in_directories)
            .chain(beside_in_memory)
            .chain(in_memory);
        stated.or_else(|| candidates.find(|candidate| self.exists(candidate)))
    }

    /// The names of the dialects that are known without a search, for suggestions.
    pub fn dialect_names(&self) -> impl Iterator<Item = &str> {
        let in_memory = self
            .memory
            .keys()
            .filter_map(|path| path.file_stem()?.to_str());
        self.dialect_paths
            .keys()
            .map(String::as_str)
            .chain(in_memory)
    }

    /// Reads and parses a file. `cause` is the `use` or `include` that names it.
    pub fn read(
        &mut self,
        location: &Location,
        cause: Option<Span>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(FileId, ast::File), Diagnostic> {
        let (file, content) = match self.parsed_tree(location) {
            Some(tree) => self.add_tree(location, tree, diagnostics),
            None => {
                let text = self
                    .text(location)
                    .map_err(|reason| self.unreadable(location, cause, &reason))?;
                self.parse(location, &text, cause, diagnostics)?
            }
        };
        self.sources[file.0 as usize].on_disk = !location.in_memory;
        Ok((file, content))
    }

    /// Parses `text` as if the file at `location` held it.
    pub fn parse(
        &mut self,
        location: &Location,
        text: &str,
        cause: Option<Span>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<(FileId, ast::File), Diagnostic> {
        if text.len() > MAX_FILE_BYTES {
            return Err(self.unreadable(location, cause, &too_long()));
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let tree = Arc::new(Tree::parse(text.into()));
        Ok(self.add_tree(location, tree, diagnostics))
    }

    /// Parses `bytes` as if the file at `location` held them.
    pub fn parse_bytes(
        &mut self,
        location: &Location,
        bytes: &[u8],
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Result<Arc<Tree>, Diagnostic> {
        let text = decode(bytes, &location.path)
            .map_err(|reason| self.unreadable(location, None, &reason))?;
        let (file, _) = self.parse(location, text, None, diagnostics)?;
        Ok(self.source(file).tree.clone().expect("it has been parsed"))
    }

    fn parsed_tree(&self, location: &Location) -> Option<Arc<Tree>> {
        if self.parsed.is_empty() {
            return None;
        }
        let tree = self.parsed.get(&location.path);
        tree.or_else(|| self.parsed.get(&location.identity().path))
            .cloned()
    }

    fn add_tree(
        &mut self,
        location: &Location,
        tree: Arc<Tree>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> (FileId, ast::File) {
        let file = self.add_source(location, Some(tree.clone()));
        let known = diagnostics.len();
        let content = syntax::read(file, &tree, diagnostics);
        if let Some(first) = diagnostics.get_mut(known)
            && let Some(hint) = other_format(tree.text().as_bytes(), &location.path)
        {
            first.help = Some(match &first.help {
                Some(help) => format!("{help}\n{hint}"),
                None => hint.to_string(),
            });
        }
        (file, content)
    }

    /// Gives a file an id. One without a tree is another front end's, or could not be read.
    pub fn add_source(&mut self, location: &Location, tree: Option<Arc<Tree>>) -> FileId {
        let id = FileId(self.sources.len() as u32);
        self.sources.push(Source {
            path: location.path.clone(),
            tree,
            on_disk: false,
        });
        id
    }

    pub fn source(&self, file: FileId) -> &Source {
        &self.sources[file.0 as usize]
    }

    pub fn add_to_memory(&mut self, path: &Path, text: Arc<str>) {
        self.memory.insert(without_dots(path), text);
    }

    /// The text of a file, or why there is none.
    fn text(&self, location: &Location) -> Result<Arc<str>, String> {
        if location.in_memory {
            let text = self.memory.get(&location.path).cloned();
            return text.ok_or_else(|| "there is no such file".to_owned());
        }
        let mut bytes = Vec::new();
        File::open(&location.path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| error.to_string())?;
        decode(&bytes, &location.path).map(Arc::from)
    }

    fn unreadable(&mut self, location: &Location, cause: Option<Span>, reason: &str) -> Diagnostic {
        let span = cause.unwrap_or_else(|| Span::start_of(self.add_source(location, None)));
        Diagnostic::new(
            span,
            format!("cannot read `{}`: {reason}", location.path.display()),
        )
    }

    fn exists(&self, location: &Location) -> bool {
        if location.in_memory {
            self.memory.contains_key(&location.path)
        } else {
            location.path.is_file() || self.parsed_tree(location).is_some()
        }
    }
}

impl Location {
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            in_memory: false,
        }
    }

    pub fn sibling(&self, relative: &str) -> Self {
        let path = self.path.parent().unwrap_or(Path::new("")).join(relative);
        Self {
            path: if self.in_memory {
                without_dots(&path)
            } else {
                path
            },
            in_memory: self.in_memory,
        }
    }

    /// The same for all paths to one file.
    pub fn identity(&self) -> Self {
        let canonical = (!self.in_memory)
            .then(|| self.path.canonicalize().ok())
            .flatten();
        Self {
            path: canonical.unwrap_or_else(|| self.path.clone()),
            in_memory: self.in_memory,
        }
    }
}

/// The text that the content of a file is, or why it is none.
fn decode<'b>(bytes: &'b [u8], path: &Path) -> Result<&'b str, String> {
    let reason = match str::from_utf8(bytes) {
        _ if bytes.len() > MAX_FILE_BYTES => too_long(),
        _ if bytes.contains(&0) => "it is not UTF-8 text".to_owned(),
        Ok(text) => return Ok(text),
        Err(error) => {
            let valid = String::from_utf8_lossy(&bytes[..error.valid_up_to()]);
            let (line, _) = end_position(&valid);
            format!("line {line} is not UTF-8; save the file as UTF-8")
        }
    };
    Err(match other_format(bytes, path) {
        Some(hint) => format!("{reason} ({hint})"),
        None => reason,
    })
}

/// A hint for a file that has been refused, if it appears to be something other than definitions.
fn other_format(bytes: &[u8], path: &Path) -> Option<FileHint> {
    file_hint(bytes, Some(path)).filter(|&hint| hint != FileHint::Definitions)
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if plain.file_name().is_some() => _ = plain.pop(),
            _ => plain.push(component),
        }
    }
    plain
}

/// The longest file of definitions. The parser may take 200 times as much memory.
pub const MAX_FILE_BYTES: usize = 2 << 20;

fn too_long() -> String {
    format!(
        "it is longer than {} MiB; split it with `include`",
        MAX_FILE_BYTES >> 20
    )
}
