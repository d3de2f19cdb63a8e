//! How a dialect's definitions are handed on: to a program as `DEFINITIONS`, and to `#[dialect]` as `__definitions!`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, PathBuf};

use opdef_dsl::{Loader, model, naming};
use quote::{format_ident, quote};

use super::{Output, Paths, docs};
use crate::portable::{files_in_own_folder, relative_files, with_slashes};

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
    for (index, (relative_path, text)) in relative_files(dialect).enumerate() {
        let name = with_slashes(relative_path);
        // A macro's own text is first, and is in no file.
        if paths.in_memory.is_some() && index > 0 {
            let path = &dialect.sources[index].path;
            let path = path::absolute(path).unwrap_or_else(|_| path.clone());
            let path = path.display().to_string();
            files.push(quote!((#name, ::core::include_str!(#path))));
        } else {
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
    // An exported macro lies at the root of its crate, where another dialect of the same name may have one.
    let mut hasher = DefaultHasher::new();
    sources.hash(&mut hasher);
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
    let Some((_, received)) = &paths.in_memory else {
        let dialects = dialect.with_dependencies();
        return dialects.into_iter().flat_map(own_sources).collect();
    };
    let mut sources = Vec::from_iter(
        dialect
            .sources
            .iter()
            .map(|file| Source::Text(file.path.clone(), file.tree.text().to_string())),
    );
    for source in received {
        if !sources.contains(source) {
            sources.push(source.clone());
        }
    }
    sources
}

fn own_sources(dialect: &model::Dialect) -> Vec<Source> {
    let files = files_in_own_folder(dialect);
    let name = dialect.name.to_string();
    let main_file = files
        .first()
        .map(|(path, _)| Source::Dialect(name, path.clone()));
    let texts = files
        .into_iter()
        .map(|(path, text)| Source::Text(path, text.to_owned()));
    main_file.into_iter().chain(texts).collect()
}

/// Whether the code may be kept and built later, with other versions of the dialects that it uses.
fn stands_alone(paths: &Paths) -> bool {
    paths.runtime.is_some() && paths.in_memory.is_none()
}
