//! How a dialect's definitions are handed on: to a program as `DEFINITIONS`, and to `#[dialect]` as `__definitions!`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use opdef_dsl::{Loader, model, naming};
use quote::{format_ident, quote};

use super::{Output, Paths, docs};

/// Where some definitions are.
#[derive(Clone, Debug, Hash, PartialEq)]
pub enum Source {
    /// A dialect's name and its main file.
    File(String, PathBuf),
    /// A path and its text, for a dialect that a macro defines.
    Text(PathBuf, String),
}

impl Source {
    /// Reads what `__definitions!` passes on.
    pub fn from_words(words: &[String]) -> Option<Self> {
        match words {
            [kind, name, path] if kind == "file" => Some(Self::File(name.clone(), path.into())),
            [kind, path, text] if kind == "text" => Some(Self::Text(path.into(), text.clone())),
            _ => None,
        }
    }

    /// Lets `loader` find it.
    pub fn add_to(&self, loader: &mut Loader) {
        match self {
            Self::File(name, path) => loader.dialect_path(name, path),
            Self::Text(path, text) => loader.memory_file(path, text.as_str()),
        };
    }

    fn to_words(&self) -> [String; 3] {
        match self {
            Self::File(name, path) => ["file".into(), name.clone(), path.display().to_string()],
            Self::Text(path, text) => ["text".into(), path.display().to_string(), text.clone()],
        }
    }
}

/// `DEFINITIONS`, through which rustc also learns of the files that a macro has read.
pub(super) fn write_constant(output: &mut Output, dialect: &model::Dialect, paths: &Paths) {
    let text = |(index, (file, text)): (usize, &(PathBuf, Arc<str>))| {
        let text = &**text;
        let on_disk = absolute(file).display().to_string();
        match stands_alone(paths) || index == 0 && paths.in_memory.is_some() {
            true => quote!(#text),
            false => quote!(::core::include_str!(#on_disk)),
        }
    };
    let names = relative_names(dialect);
    let texts = dialect.texts.iter().enumerate().map(text);
    let docs = docs(
        "",
        "The files that define the dialect, each as its relative path and its text. The main one is first.",
    );
    output.item(quote!(#docs pub const DEFINITIONS: &[(&str, &str)] = &[#((#names, #texts)),*];));
}

/// `__definitions! { { next } input }` calls `next! { input sources }`.
pub(super) fn write_macro(output: &mut Output, dialect: &model::Dialect, paths: &Paths) {
    let sources = sources(dialect, paths);
    // An exported macro lies at the root of its crate, where another dialect of the same name may have one.
    let mut hasher = DefaultHasher::new();
    sources.hash(&mut hasher);
    let name = format_ident!(
        "__opdef_{}_{:x}",
        naming::module_name(dialect.tables.name),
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
        let name = dialect.tables.name;
        let files = [format!("{name}.opdef")]
            .into_iter()
            .chain(relative_names(dialect).skip(1));
        let source = |(file, (_, text)): (_, &(_, Arc<str>))| {
            Source::Text(format!("{name}/{file}").into(), text.to_string())
        };
        return files.zip(&dialect.texts).map(source).collect();
    }
    let Some((_, received)) = &paths.in_memory else {
        let main_file = |it: &model::Dialect| {
            Some(Source::File(
                it.tables.name.into(),
                absolute(it.files.first()?),
            ))
        };
        return dialect
            .with_dependencies()
            .into_iter()
            .filter_map(main_file)
            .collect();
    };
    let mut sources = Vec::from_iter(
        dialect
            .texts
            .iter()
            .map(|(file, text)| Source::Text(file.clone(), text.to_string())),
    );
    for source in received {
        if !sources.contains(source) {
            sources.push(source.clone());
        }
    }
    sources
}

/// Whether the code may be kept and built elsewhere, so that it must name no file of this machine.
fn stands_alone(paths: &Paths) -> bool {
    paths.runtime.is_some() && paths.in_memory.is_none()
}

/// The path of each of the dialect's own files, from the folder of the main one.
fn relative_names(dialect: &model::Dialect) -> impl Iterator<Item = String> {
    let folder = dialect
        .texts
        .first()
        .and_then(|(main, _)| main.parent())
        .unwrap_or(Path::new(""));
    let relative = dialect
        .texts
        .iter()
        .map(move |(file, _)| file.strip_prefix(folder).unwrap_or(file));
    relative.map(|file| file.to_string_lossy().replace(path::MAIN_SEPARATOR, "/"))
}

fn absolute(file: &Path) -> PathBuf {
    path::absolute(file).unwrap_or_else(|_| file.to_owned())
}
