//! Finds and reads files of definitions, on disk and in memory.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use opdef_ir::{FileHint, file_hint};

use crate::FileId;
use crate::source::Source;

#[derive(Debug, Default)]
pub(crate) struct Files {
    pub directories: Vec<PathBuf>,
    pub dialect_paths: IndexMap<String, PathBuf>,
    pub memory: IndexMap<PathBuf, Arc<str>>,
    pub sources: Vec<Source>,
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
        let on_disk = |path| Location {
            path,
            in_memory: false,
        };
        let beside = user.map(|user| user.sibling(&file_name));
        let in_directories = self
            .directories
            .iter()
            .map(|directory| on_disk(directory.join(&file_name)));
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
        // The shipped dialects use the one that a user's file of the same name would, so that there are not two.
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

    /// The text of a file, or why there is none.
    pub fn read(&self, location: &Location) -> Result<Arc<str>, String> {
        if location.in_memory {
            return self
                .memory
                .get(&location.path)
                .cloned()
                .ok_or_else(|| "there is no such file".to_owned());
        }
        let mut bytes = Vec::new();
        let read = File::open(&location.path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|error| error.to_string())?;
        let refuse = |cause| match other_format(&bytes, &location.path) {
            Some(hint) => format!("{cause} ({hint})"),
            None => cause,
        };
        match str::from_utf8(&bytes) {
            _ if bytes.len() > MAX_BYTES => Err(refuse(too_long())),
            _ if bytes.contains(&0) => Err(refuse("it is not UTF-8 text".to_owned())),
            Ok(text) => Ok(text.into()),
            Err(error) => {
                let line = with_line_feeds(&bytes[..error.valid_up_to()])
                    .split(|&byte| byte == b'\n')
                    .count();
                Err(refuse(format!(
                    "line {line} is not UTF-8; save the file as UTF-8"
                )))
            }
        }
    }

    pub fn add_source(&mut self, location: &Location, text: Option<Arc<str>>) -> FileId {
        let on_disk = !location.in_memory && text.is_some();
        self.sources.push(Source {
            path: location.path.clone(),
            text,
            on_disk,
        });
        FileId(self.sources.len() as u32 - 1)
    }

    fn exists(&self, location: &Location) -> bool {
        if location.in_memory {
            self.memory.contains_key(&location.path)
        } else {
            location.path.is_file()
        }
    }
}

impl Location {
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

/// Refuses text that is too long, and undoes what editors add.
pub(crate) fn prepare(text: Arc<str>) -> Result<Arc<str>, String> {
    if text.len() > MAX_BYTES {
        return Err(too_long());
    }
    Ok(String::from_utf8_lossy(&with_line_feeds(text.as_bytes())).into())
}

/// A hint for a file that has been refused, if it appears to be something other than definitions.
pub(crate) fn other_format(bytes: &[u8], path: &Path) -> Option<FileHint> {
    file_hint(bytes, Some(path)).filter(|&hint| hint != FileHint::Definitions)
}

/// `text` without a byte-order mark, and with line feeds if its lines end in carriage returns alone.
fn with_line_feeds(text: &[u8]) -> Cow<'_, [u8]> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    if text.trim_ascii_end().contains(&b'\n') || !text.contains(&b'\r') {
        return text.into();
    }
    text.iter()
        .map(|&byte| if byte == b'\r' { b'\n' } else { byte })
        .collect()
}

pub(crate) fn without_dots(path: &Path) -> PathBuf {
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

/// The parser may take 200 times as much memory.
const MAX_BYTES: usize = 2 << 20;

fn too_long() -> String {
    format!(
        "it is longer than {} MiB; split it with `include`",
        MAX_BYTES >> 20
    )
}
