//! Which dialect a file belongs to, where the dialects that it uses are, and what checking it gave.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::{fs, io};

use lsp_types::Uri;
use opdef_dsl::Loader;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::cargo::{self, Packages};
use crate::definitions::Analysis;
use crate::files::{File, Files, Language};
use crate::{Host, uri};

/// The root may be a home folder, or all of a disk.
const MAX_ENTRIES_SEARCHED: usize = 200_000;

/// A dialect is known by the canonical path of its main file. A clone is cheap, and serves to try
/// an edit.
#[derive(Clone)]
pub(crate) struct Workspace {
    pub files: Files,
    /// The canonical path of each folder of the workspace, with the client's path for it.
    roots: BTreeMap<PathBuf, PathBuf>,
    shipped: Rc<Shipped>,
    search_directories: Vec<PathBuf>,
    packages: Packages,
    /// The files of definitions under each folder that has been searched.
    listings: HashMap<PathBuf, Rc<[PathBuf]>>,
    analyses: HashMap<PathBuf, Rc<Analysis>>,
}

/// The shipped definitions, with a copy on disk that the editor can show.
struct Shipped {
    folder: PathBuf,
    files: Vec<(PathBuf, Arc<str>)>,
    _removed_on_drop: TempDir,
}

/// Where `use` looks, besides beside the dialect and among the shipped ones.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Search {
    pub directories: Vec<PathBuf>,
    pub stated: BTreeMap<String, PathBuf>,
}

impl Workspace {
    pub(crate) fn new(host: &Host) -> io::Result<Self> {
        Ok(Self {
            files: Files::default(),
            roots: BTreeMap::new(),
            shipped: Rc::new(Shipped::write(&host.definitions)?),
            search_directories: host
                .search_directories
                .iter()
                .map(|it| uri::canonical(it))
                .collect(),
            packages: Packages::default(),
            listings: HashMap::new(),
            analyses: HashMap::new(),
        })
    }

    pub(crate) fn add_root(&mut self, root: &Uri) {
        self.roots
            .extend(uri::to_path(root).map(|path| (uri::canonical(&path), path)));
    }

    pub(crate) fn remove_root(&mut self, root: &Uri) {
        self.roots.remove(&self.path(root));
    }

    /// Files may have been made or removed.
    pub(crate) fn forget_listings(&mut self) {
        self.listings.clear();
        self.analyses
            .retain(|main, _| main.starts_with(&self.shipped.folder));
    }

    /// A dialect with errors may be waiting for a file that it has not been able to read.
    pub(crate) fn forget_unsound(&mut self) {
        self.analyses
            .retain(|_, analysis| analysis.problems.is_empty());
    }

    /// A manifest may have changed.
    pub(crate) fn forget_packages(&mut self) {
        self.packages = Packages::default();
    }

    pub(crate) fn path(&self, uri: &Uri) -> PathBuf {
        match uri::to_path(uri) {
            Some(path) => uri::canonical(&path),
            None => self
                .shipped
                .folder
                .join("unsaved")
                .join(uri::to_file_name(uri)),
        }
    }

    /// The client's name for a file, which may lead through links.
    pub(crate) fn uri(&self, path: &Path) -> Uri {
        if let Some(document) = self.files.open.get(path) {
            return document.uri.clone();
        }
        let mut roots = self.roots.iter();
        let in_root =
            roots.find_map(|(root, named)| Some(named.join(path.strip_prefix(root).ok()?)));
        uri::from_path(in_root.as_deref().unwrap_or(path))
    }

    /// Whether the file is the user's to change, and not shipped or fetched by Cargo.
    pub(crate) fn is_editable(&self, path: &Path) -> bool {
        let is_shipped = self
            .shipped
            .files
            .iter()
            .any(|(shipped, _)| shipped == path);
        // Cargo marks each package that it unpacks or checks out.
        !is_shipped
            && !path
                .ancestors()
                .any(|folder| folder.join(".cargo-ok").exists())
    }

    /// The main file of the dialect that a file is part of. A file that nothing includes is its
    /// own.
    pub(crate) fn main_file(&mut self, path: &Path) -> PathBuf {
        let mut main = path.to_owned();
        let mut seen = BTreeSet::new();
        while seen.insert(main.clone())
            && self.dialect_name(&main).is_none()
            && let Some(includer) = self.includer(&main)
        {
            main = includer;
        }
        main
    }

    /// The dialect whose main file is `main`, as its files are now.
    pub(crate) fn analysis(&mut self, main: &Path) -> Rc<Analysis> {
        if let Some(known) = self.analyses.get(main)
            && known.files().next().is_some()
            && known.files().all(|file| self.files.is_current(file))
        {
            return known.clone();
        }
        let search = self.search(main);
        let mut loader = Loader::for_editor();
        search.configure(&mut loader);
        for (path, text) in &self.shipped.files {
            loader.memory_file(path, text.clone());
        }
        for file in self.files.current() {
            loader.parsed_file(&file.path, file.tree.clone());
        }
        let loaded = match self.files.open.get(main).cloned() {
            // It is too long, and the loader will say so.
            Some(open) if self.files.get(main).is_none() => loader.load_text(main, &open.content),
            _ => loader.load(main),
        };
        let analysis = Rc::new(Analysis::new(main, loaded, search, &mut self.files));
        self.analyses.insert(main.to_owned(), analysis.clone());
        analysis
    }

    /// The dialect that a file of definitions is part of, and the file.
    pub(crate) fn analysis_of_file(&mut self, path: &Path) -> Option<(Rc<Analysis>, Rc<File>)> {
        let main = self.main_file(path);
        let analysis = self.analysis(&main);
        let file = analysis.files().find(|file| file.path == path)?.clone();
        Some((analysis, file))
    }

    /// The files of definitions in the workspace's folders, the open ones, and those beside them.
    pub(crate) fn definition_files(&mut self) -> BTreeSet<PathBuf> {
        let mut paths = BTreeSet::from_iter(self.files.open_in(Language::Definitions));
        let folders = BTreeSet::from_iter(self.files.open.keys().filter_map(|path| path.parent()));
        let folders = folders
            .into_iter()
            .filter(|folder| !folder.starts_with(&self.shipped.folder));
        paths.extend(folders.flat_map(|folder| list(folder, 1)));
        for root in Vec::from_iter(self.roots.keys().cloned()) {
            paths.extend(self.listing(&root).iter().cloned());
        }
        paths
    }

    /// The workspace's own dialects by name. Of two with one name, that nearer to `user` is taken.
    pub(crate) fn own_dialects(&mut self, user: &Path) -> BTreeMap<String, PathBuf> {
        let mut paths = Vec::from_iter(self.definition_files());
        paths.retain(|path| self.is_editable(path));
        paths.sort_by_key(|path| {
            let shared = path
                .iter()
                .zip(user)
                .take_while(|(ours, theirs)| ours == theirs);
            (shared.count(), std::cmp::Reverse(path.iter().count()))
        });
        paths
            .into_iter()
            .filter_map(|path| Some((self.dialect_name(&path)?, path)))
            .collect()
    }

    /// The main file of a shipped dialect.
    pub(crate) fn shipped_dialect(&self, name: &str) -> Option<PathBuf> {
        let main = self.shipped.folder.join(format!("{name}.opdef"));
        self.shipped
            .files
            .iter()
            .any(|(path, _)| *path == main)
            .then_some(main)
    }

    /// The names of the dialects that `use` can find for `analysis`.
    pub(crate) fn usable_dialects(&mut self, analysis: &Analysis) -> BTreeSet<String> {
        let search = &analysis.search;
        let folders = search.directories.iter().map(PathBuf::as_path);
        let folders = folders
            .chain(analysis.main.parent())
            .chain([&*self.shipped.folder]);
        let paths = Vec::from_iter(folders.flat_map(|folder| list(folder, 1)));
        let others = paths.iter().filter(|path| **path != analysis.main);
        let found = others.filter_map(|path| self.dialect_name(path));
        found.chain(search.stated.keys().cloned()).collect()
    }

    fn dialect_name(&mut self, path: &Path) -> Option<String> {
        Some(self.files.get(path)?.outline.dialect()?.name.text.clone())
    }

    fn includer(&mut self, path: &Path) -> Option<PathBuf> {
        let includes_it = |files: &mut Files, candidate: &PathBuf| {
            files
                .get(candidate)
                .is_some_and(|file| file.included().any(|it| it == path))
        };
        // It is nearly always in the same folder or just above.
        let mut near = path
            .ancestors()
            .skip(1)
            .take(3)
            .flat_map(|folder| list(folder, 1));
        near.find(|it| includes_it(&mut self.files, it))
            .or_else(|| {
                let mut all = self.definition_files().into_iter();
                all.find(|it| includes_it(&mut self.files, it))
            })
    }

    /// Where the build script of the dialect's package would look.
    fn search(&mut self, main: &Path) -> Search {
        if main.starts_with(&self.shipped.folder) {
            return Search::default();
        }
        let mut directories = self.search_directories.clone();
        let mut stated = BTreeMap::new();
        if let Some(package) = cargo::package_of(main) {
            directories.extend(cargo::search_directories(package));
            for offering in self.packages.offering_to(package) {
                for path in self.listing(&offering).iter() {
                    if let Some(name) = self.dialect_name(path) {
                        stated.entry(name).or_insert_with(|| path.clone());
                    }
                }
            }
        } else {
            stated = self.own_dialects(main);
            stated.retain(|name, _| self.shipped_dialect(name).is_none());
        }
        stated.retain(|name, _| {
            let folders = directories
                .iter()
                .map(PathBuf::as_path)
                .chain(main.parent());
            let mut namesakes = folders.map(|folder| folder.join(format!("{name}.opdef")));
            !namesakes.any(|path| self.dialect_name(&uri::canonical(&path)).is_some())
        });
        Search {
            directories,
            stated,
        }
    }

    fn listing(&mut self, folder: &Path) -> Rc<[PathBuf]> {
        let listing = self.listings.entry(folder.to_owned());
        listing
            .or_insert_with(|| list(folder, usize::MAX).into())
            .clone()
    }
}

impl Search {
    pub(crate) fn configure(&self, loader: &mut Loader) {
        for directory in &self.directories {
            loader.search_directory(directory);
        }
        for (name, path) in &self.stated {
            loader.dialect_path(name, path);
        }
    }
}

impl Shipped {
    fn write(definitions: &[(&str, &str)]) -> io::Result<Self> {
        let temporary = TempDir::with_prefix("opdef-shipped-")?;
        let folder = temporary.path().canonicalize()?;
        let mut files = Vec::new();
        for &(name, text) in definitions {
            let path = folder.join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(&path, text)?;
            let mut permissions = fs::metadata(&path)?.permissions();
            permissions.set_readonly(true);
            fs::set_permissions(&path, permissions)?;
            files.push((path, text.into()));
        }
        Ok(Self {
            folder,
            files,
            _removed_on_drop: temporary,
        })
    }
}

/// The files of definitions under `folder`, higher ones first, but for copies in build output.
fn list(folder: &Path, depth: usize) -> Vec<PathBuf> {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_cache = entry.file_type().is_dir()
            && (name == "node_modules" || entry.path().join("CACHEDIR.TAG").exists());
        entry.depth() == 0 || !(name.starts_with('.') || is_cache)
    };
    let entries = WalkDir::new(folder)
        .max_depth(depth)
        .into_iter()
        .filter_entry(is_searched);
    let paths = entries
        .take(MAX_ENTRIES_SEARCHED)
        .flatten()
        .map(DirEntry::into_path);
    let definitions = paths.filter(|path| path.extension().is_some_and(|it| it == "opdef"));
    let mut found = Vec::from_iter(definitions.map(|path| uri::canonical(&path)));
    found.sort_by_key(|path| (path.iter().count(), path.clone()));
    found
}
