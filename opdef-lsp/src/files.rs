//! The text of each file: the editor's if it is open there, and otherwise the saved one.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::SystemTime;

use lsp_types::{TextDocumentContentChangeEvent, Uri};
use opdef_dsl::MAX_FILE_BYTES;
use opdef_dsl::syntax::Tree;

use crate::definitions::Outline;
use crate::text::Text;

/// All paths are canonical.
#[derive(Clone, Default)]
pub(crate) struct Files {
    pub open: BTreeMap<PathBuf, Document>,
    parsed: HashMap<PathBuf, (Version, Rc<File>)>,
}

/// A file that is open in the editor.
#[derive(Clone)]
pub(crate) struct Document {
    pub uri: Uri,
    pub language: Language,
    pub version: i32,
    /// With any byte-order mark.
    pub content: Arc<str>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Language {
    Definitions,
    Ir,
}

/// One version of a file of definitions.
pub(crate) struct File {
    pub path: PathBuf,
    pub text: Text,
    pub tree: Arc<Tree>,
    pub outline: Outline,
}

/// What tells whether a file has changed.
#[derive(Clone, PartialEq)]
enum Version {
    Open(Arc<str>),
    Saved { modified: SystemTime, length: u64 },
}

impl Files {
    /// `None` if the file cannot be read as definitions.
    pub(crate) fn get(&mut self, path: &Path) -> Option<Rc<File>> {
        let version = self.version(path)?;
        if let Some((known, file)) = self.parsed.get(path)
            && *known == version
        {
            return Some(file.clone());
        }
        let text = match &version {
            Version::Open(content) if content.len() > MAX_FILE_BYTES => return None,
            Version::Open(content) => Text::of_document(content),
            Version::Saved { length, .. } if *length > MAX_FILE_BYTES as u64 => return None,
            Version::Saved { .. } => {
                // An editor does not show the byte-order mark of a file that it reads.
                let content = fs::read_to_string(path).ok()?;
                Text::new(content.strip_prefix('\u{feff}').unwrap_or(&content).into())
            }
        };
        let tree = Arc::new(Tree::parse(text.content().clone()));
        let file = File::new(path, text, tree);
        self.parsed.insert(path.to_owned(), (version, file.clone()));
        Some(file)
    }

    /// The file whose tree a loader has used. If the loader parsed it, it is kept for next time.
    pub(crate) fn adopt(&mut self, path: &Path, tree: &Arc<Tree>) -> Rc<File> {
        if let Some((_, file)) = self.parsed.get(path)
            && Arc::ptr_eq(&file.tree, tree)
        {
            return file.clone();
        }
        let file = File::new(path, Text::new(tree.text().clone()), tree.clone());
        if let Some(version @ Version::Saved { .. }) = self.version(path) {
            self.parsed.insert(path.to_owned(), (version, file.clone()));
        }
        file
    }

    /// The open files of definitions, and the others that have been parsed and not changed since.
    pub(crate) fn current(&mut self) -> Vec<Rc<File>> {
        for path in self.open_in(Language::Definitions) {
            self.get(&path);
        }
        let mut parsed = std::mem::take(&mut self.parsed);
        parsed.retain(|path, (version, _)| self.version(path).as_ref() == Some(version));
        self.parsed = parsed;
        self.parsed.values().map(|(_, file)| file.clone()).collect()
    }

    pub(crate) fn is_current(&mut self, file: &Rc<File>) -> bool {
        self.get(&file.path)
            .is_some_and(|current| Rc::ptr_eq(&current, file))
    }

    pub(crate) fn open_in(&self, language: Language) -> Vec<PathBuf> {
        let open = self
            .open
            .iter()
            .filter(|(_, document)| document.language == language);
        open.map(|(path, _)| path.clone()).collect()
    }

    /// Acts as if the editor held `content` for the file of definitions at `path`.
    pub(crate) fn pretend(&mut self, path: &Path, content: &str) {
        let document = Document {
            uri: crate::uri::from_path(path),
            language: Language::Definitions,
            version: 0,
            content: content.into(),
        };
        self.open.insert(path.to_owned(), document);
    }

    fn version(&self, path: &Path) -> Option<Version> {
        if let Some(document) = self.open.get(path) {
            return Some(Version::Open(document.content.clone()));
        }
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some(Version::Saved {
            modified: metadata.modified().ok()?,
            length: metadata.len(),
        })
    }
}

impl Document {
    pub(crate) fn apply(&mut self, change: &TextDocumentContentChangeEvent) {
        let Some(range) = change.range else {
            self.content = change.text.as_str().into();
            return;
        };
        let text = Text::new(self.content.clone());
        let start = text.offset(range.start);
        let end = text.offset(range.end).max(start);
        self.content = [&self.content[..start], &change.text, &self.content[end..]]
            .concat()
            .into();
    }
}

impl File {
    fn new(path: &Path, text: Text, tree: Arc<Tree>) -> Rc<Self> {
        Rc::new(Self {
            path: path.to_owned(),
            outline: Outline::new(&tree),
            text,
            tree,
        })
    }

    pub(crate) fn content(&self) -> &str {
        self.text.content()
    }

    /// The canonical path of a file that it includes.
    pub(crate) fn sibling(&self, relative: &str) -> PathBuf {
        crate::uri::canonical(&self.path.with_file_name("").join(relative))
    }

    pub(crate) fn included(&self) -> impl Iterator<Item = PathBuf> {
        self.outline
            .includes
            .iter()
            .map(|include| self.sibling(&include.text))
    }
}
