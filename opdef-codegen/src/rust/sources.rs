//! How a dialect's definitions are handed on: to a program as `DEFINITIONS`, and to `#[dialect]` as
//! `__definitions!`.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter;
use std::path::{self, Path, PathBuf};

use opdef_dsl::syntax::ast;
use opdef_dsl::{Loader, model, naming};
use quote::{format_ident, quote};

use super::{HookPath, Output, Paths, docs};
use crate::portable::{files_in_own_folder, folder_for, relative_files, with_slashes};

/// The module from which a macro defines a dialect.
#[derive(Clone, Debug)]
pub struct MacroModule {
    /// What the module says, as it was given to the loader.
    pub content: ast::File,
    /// The folder with `Cargo.toml`, which must not show in generated code.
    pub crate_folder: PathBuf,
    /// The sources of the dialects that it uses.
    pub received: Vec<Source>,
    /// The hooks that are named by a path, by their names in the model.
    pub hook_paths: BTreeMap<String, HookPath>,
    /// Tells the module from others in its crate that say the same.
    pub identity: String,
}

impl MacroModule {
    /// The dialect's files, as relative paths and texts: the module as a main file, and beside that
    /// a folder that stands for the crate's.
    fn files(&self, dialect: &model::Dialect) -> Vec<(PathBuf, String)> {
        let included = dialect.sources.iter().map(|file| self.in_crate(&file.path));
        let folder = folder_for(&dialect.name, included);
        let mut content = self.content.clone();
        for item in &mut content.items {
            if let ast::Item::Include(path, _) = item {
                *path = with_slashes(&folder.join(self.in_crate(Path::new(path))));
            }
        }
        let main_path = PathBuf::from(format!("{}.opdef", dialect.name));
        let mut files = vec![(main_path, content.to_string())];
        for file in &dialect.sources {
            let path = folder.join(self.in_crate(&file.path));
            files.push((path, file.tree.text().to_string()));
        }
        files
    }

    fn in_crate<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.crate_folder).unwrap_or(path)
    }
}

/// A part of the definitions that are handed to a macro. None refers to a file on disk.
#[derive(Clone, Debug, Hash, PartialEq)]
pub enum Source {
    /// A dialect's name, and the path of the text that is its main file.
    Dialect(String, PathBuf),
    /// A path and its text.
    Text(PathBuf, String),
}

impl Source {
    /// Reads what `__definitions!` passes on.
    pub fn from_words(words: &[String]) -> Option<Self> {
        match words {
            [kind, name, path] if kind == "dialect" => {
                Some(Self::Dialect(name.clone(), path.into()))
            }
            [kind, path, text] if kind == "text" => Some(Self::Text(path.into(), text.clone())),
            _ => None,
        }
    }

    /// Lets `loader` find it.
    pub fn add_to(&self, loader: &mut Loader) {
        match self {
            Self::Dialect(name, path) => loader.dialect_path(name, path),
            Self::Text(path, text) => loader.memory_file(path, text.as_str()),
        };
    }

    fn to_words(&self) -> [String; 3] {
        match self {
            Self::Dialect(name, path) => ["dialect".into(), name.clone(), with_slashes(path)],
            Self::Text(path, text) => ["text".into(), with_slashes(path), text.clone()],
        }
    }
}

/// `DEFINITIONS`, through which rustc also learns of the files that a macro has read.
pub(super) fn write_constant(output: &mut Output, dialect: &model::Dialect, paths: &Paths) {
    let mut files = Vec::new();
    if let Some(module) = &paths.module {
        // The module itself is first, and is in no file.
        let on_disk = iter::once(None).chain(dialect.sources.iter().map(Some));
        for ((name, text), file) in module.files(dialect).into_iter().zip(on_disk) {
            let name = with_slashes(&name);
            files.push(match file {
                None => quote!((#name, #text)),
                Some(file) => {
                    let path = path::absolute(&file.path).unwrap_or_else(|_| file.path.clone());
                    let path = path.display().to_string();
                    quote!((#name, ::core::include_str!(#path)))
                }
            });
        }
    } else {
        for (name, text) in relative_files(dialect) {
            let name = with_slashes(name);
            files.push(quote!((#name, #text)));
        }
    }
    let docs = docs(
        "",
        "The files that define the dialect, each as its relative path and its text. The main one is first.",
    );
    output.item(quote!(#docs pub const DEFINITIONS: &[(&str, &str)] = &[#(#files),*];));
}

/// `__definitions! { { next } input }` calls `next! { input sources }`.
pub(super) fn write_macro(output: &mut Output, dialect: &model::Dialect, paths: &Paths) {
    let sources = sources(dialect, paths);
    // An exported macro lies at the root of its crate, where another dialect of the same name may
    // have one.
    let mut hasher = DefaultHasher::new();
    sources.hash(&mut hasher);
    if let Some(module) = &paths.module {
        module.identity.hash(&mut hasher);
    }
    let name = format_ident!(
        "__opdef_{}_{:x}",
        naming::module_name(&dialect.name),
        hasher.finish()
    );
    let groups = sources
        .iter()
        .map(Source::to_words)
        .map(|words| quote!((#(#words)*)));
    output.item(quote! {
        #[doc(hidden)]
        #[macro_export]
        #[allow(non_local_definitions)]
        macro_rules! #name { ({ $($next:tt)* } $($input:tt)*) => { $($next)*! { $($input)* #(#groups)* } }; }
        #[doc(hidden)]
        #[allow(unused_imports, unreachable_pub)]
        pub use #name as __definitions;
    });
}

/// Those of the dialect, and unless the code stands alone, of all that it uses.
fn sources(dialect: &model::Dialect, paths: &Paths) -> Vec<Source> {
    if stands_alone(paths) {
        return own_sources(dialect);
    }
    let Some(module) = &paths.module else {
        let dialects = dialect.with_dependencies();
        return dialects.into_iter().flat_map(own_sources).collect();
    };
    let folder = Path::new(&*dialect.name);
    let files = module.files(dialect).into_iter();
    let files = files.map(|(path, text)| (folder.join(path), text));
    let mut sources = sources_of_files(dialect, files.collect());
    for source in &module.received {
        if !sources.contains(source) {
            sources.push(source.clone());
        }
    }
    sources
}

fn own_sources(dialect: &model::Dialect) -> Vec<Source> {
    let files = files_in_own_folder(dialect).into_iter();
    let files = files.map(|(path, text)| (path, text.to_owned()));
    sources_of_files(dialect, files.collect())
}

/// The main one of `files` is first.
fn sources_of_files(dialect: &model::Dialect, files: Vec<(PathBuf, String)>) -> Vec<Source> {
    let name = dialect.name.to_string();
    let main_file = files
        .first()
        .map(|(path, _)| Source::Dialect(name, path.clone()));
    let texts = files
        .into_iter()
        .map(|(path, text)| Source::Text(path, text));
    main_file.into_iter().chain(texts).collect()
}

/// Whether the code may be kept and built later, with other versions of the dialects that it uses.
fn stands_alone(paths: &Paths) -> bool {
    paths.runtime.is_some() && paths.module.is_none()
}
