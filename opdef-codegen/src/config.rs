//! The build script's side: finding definitions, writing code, and telling Cargo.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use opdef_dsl::{Loader, model, naming};
use opdef_output::OutputFile;
use proc_macro2::{TokenStream, TokenTree};

use crate::Error;
use crate::metadata::Published;
use crate::portable;
use crate::rust::{self, Paths};

/// Settings for [`compile`](crate::compile).
///
/// ```
/// # let folder = std::env::temp_dir().join(format!("opdef-config-{}", std::process::id()));
/// # std::fs::create_dir_all(&folder)?;
/// std::fs::write(folder.join("base.opdef"), "dialect base; type token {}")?;
/// std::fs::write(folder.join("toy.opdef"), "dialect toy; use base; op wait { operand on: !base.token; }")?;
///
/// opdef_codegen::Config::new()
///     .rust_path("base", "::renamed_dependency::base")
///     .output_directory(&folder)
///     .compile(folder.join("toy.opdef"))?;
///
/// assert!(std::fs::read_to_string(folder.join("toy.rs"))?.contains("pub struct WaitOp"));
/// # std::fs::remove_dir_all(&folder)?;
/// # Ok::<(), Box<dyn std::error::Error + Send + Sync>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Config {
    search_directories: Vec<PathBuf>,
    rust_paths: BTreeMap<String, String>,
    public_path: Option<String>,
    output_directory: Option<PathBuf>,
    runtime_path: Option<String>,
}

impl Config {
    /// The settings of [`compile`](crate::compile).
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks for `x.opdef` in `directory` too, for each `use x;`.
    pub fn search_directory(&mut self, directory: impl Into<PathBuf>) -> &mut Self {
        self.search_directories.push(directory.into());
        self
    }

    /// Says which module holds a used dialect, as a path that starts with `::`, `crate` or `super`.
    ///
    /// This is needed for a renamed dependency, and for a dialect of this crate that is not in a
    /// sibling module.
    pub fn rust_path(&mut self, dialect: impl Into<String>, path: impl Into<String>) -> &mut Self {
        self.rust_paths.insert(dialect.into(), path.into());
        self
    }

    /// Says by which path other crates reach the compiled dialect. The default is
    /// `::package_name::dialect_name`.
    pub fn public_path(&mut self, path: impl Into<String>) -> &mut Self {
        self.public_path = Some(path.into());
        self
    }

    /// Writes `NAME.rs` to `directory` and not to `OUT_DIR`. Such a file stands alone: take it in
    /// with `include!`.
    ///
    /// It works only with the `opdef-ir` of this same version.
    pub fn output_directory(&mut self, directory: impl Into<PathBuf>) -> &mut Self {
        self.output_directory = Some(directory.into());
        self
    }

    /// Says where `opdef_ir` is, for a file in an [output directory](Self::output_directory).
    /// `include_dialect!` finds it under any name.
    pub fn runtime_path(&mut self, path: impl Into<String>) -> &mut Self {
        self.runtime_path = Some(path.into());
        self
    }

    /// Generates the Rust for the dialect defined at `path`. The output file is touched only if it
    /// changes.
    ///
    /// # Errors
    ///
    /// If the definitions have mistakes, a setting is no Rust path, or a file cannot be read or
    /// written.
    pub fn compile(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.compile_paths(&[path.as_ref().to_owned()])
    }

    /// Compiles several dialects. What more than one of them uses is checked only once.
    ///
    /// # Errors
    ///
    /// As for [`Self::compile`].
    pub fn compile_all(&self, paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<(), Error> {
        let paths = Vec::from_iter(paths.into_iter().map(|path| path.as_ref().to_owned()));
        self.compile_paths(&paths)
    }

    /// This is not generic, so that each build script need not compile it again.
    fn compile_paths(&self, paths: &[PathBuf]) -> Result<(), Error> {
        let beside = paths.iter().filter_map(|path| path.parent());
        let folders = beside.chain(self.search_directories.iter().map(PathBuf::as_path));
        let mut published = Published::from_dependencies();
        published.retain(|_, offered| !folders.clone().any(|it| offered.has_namesake_in(it)));
        let mut loader = self.loader(&published);
        let rust_paths = self.paths(&published)?;
        for path in paths {
            // Cargo always runs a failed build script again, so there is nothing to tell it after
            // an error.
            let dialect = loader.load(path).map_err(Error::definitions)?;
            for file in files_to_watch(&dialect, &published) {
                println!("cargo::rerun-if-changed={}", file.display());
            }
            let output = self.directory()?.join(format!("{}.rs", dialect.name));
            write_if_changed(&output, &rust::generate(&dialect, &rust_paths))?;
            if env::var_os("CARGO_MANIFEST_LINKS").is_some()
                && let Some(out_dir) = env::var_os("OUT_DIR")
            {
                self.publish(&dialect, &Path::new(&out_dir).join("opdef-definitions"))?;
            }
        }
        Ok(())
    }

    fn loader(&self, published: &BTreeMap<String, Published>) -> Loader {
        let mut loader = Loader::new();
        for directory in &self.search_directories {
            loader.search_directory(directory);
        }
        for dialect in published.values() {
            loader.dialect_path(&dialect.name, &dialect.file);
        }
        loader
    }

    fn paths(&self, published: &BTreeMap<String, Published>) -> Result<Paths, Error> {
        let mut given = self
            .rust_paths
            .values()
            .chain(&self.public_path)
            .chain(&self.runtime_path);
        if let Some(path) = given.find(|path| !is_rust_path(path)) {
            return Err(Error::setup(format!("`{path}` is not a Rust path")));
        }
        let offered = published
            .iter()
            .map(|(name, dialect)| (name.clone(), dialect.rust_path.clone()));
        let standalone = self
            .output_directory
            .as_ref()
            .map(|_| self.runtime_path.as_deref().unwrap_or(rust::RUNTIME));
        Ok(Paths {
            runtime: standalone.map(str::to_owned),
            dialects: offered.chain(self.rust_paths.clone()).collect(),
            module: None,
        })
    }

    fn directory(&self) -> Result<PathBuf, Error> {
        let directory = self
            .output_directory
            .clone()
            .or_else(|| env::var_os("OUT_DIR").map(PathBuf::from));
        directory.ok_or_else(|| {
            Error::setup("`OUT_DIR` is not set; outside a build script, give an output directory")
        })
    }

    /// Offers `dialect` and those that it uses to dependent packages, as copies in `folder`.
    ///
    /// When a built workspace is moved or copied, Cargo corrects paths in the metadata only if they
    /// are in `OUT_DIR`.
    fn publish(&self, dialect: &model::Dialect, folder: &Path) -> Result<(), Error> {
        let own = &*dialect.name;
        let package = env::var("CARGO_PKG_NAME")
            .unwrap_or_default()
            .replace('-', "_");
        let module = self
            .public_path
            .clone()
            .unwrap_or_else(|| format!("::{package}::{}", naming::module_name(own)));
        for offered in dialect.with_dependencies() {
            let name = &*offered.name;
            let files = portable::files_in_own_folder(offered);
            for (path, text) in files.iter().filter(|(path, _)| path.is_relative()) {
                write_if_changed(&folder.join(path), text)?;
            }
            let (main_file, _) = &files[0];
            let rust_path = if name == own {
                module.clone()
            } else {
                rust::path_through(&module, name)
            };
            let published = Published {
                name: name.to_owned(),
                rust_path,
                file: folder.join(main_file),
            };
            println!("{}", published.instruction(own));
        }
        Ok(())
    }
}

/// The files that were read for `dialect`, but for those of dependencies. Cargo runs this build
/// script again whenever it has run a dependency's, and their paths would not follow a workspace
/// that is moved.
fn files_to_watch<'a>(
    dialect: &'a model::Dialect,
    published: &BTreeMap<String, Published>,
) -> Vec<&'a Path> {
    let is_published = |used: &model::Dialect| {
        let offer = published.get(&*used.name);
        offer.is_some_and(|offer| used.files.first() == Some(&offer.file))
    };
    let mut files = Vec::from_iter(dialect.files.iter().map(PathBuf::as_path));
    for used in dialect.with_dependencies() {
        if is_published(used) {
            files.retain(|file| used.sources.iter().all(|source| source.path != *file));
        }
    }
    files
}

fn is_rust_path(path: &str) -> bool {
    let is_identifier = |segment: &str| {
        let tokens = segment.parse::<TokenStream>().map(Vec::from_iter);
        matches!(tokens.as_deref(), Ok([TokenTree::Ident(_)]))
    };
    let relative = path.trim_start().strip_prefix("::").unwrap_or(path);
    relative.split("::").all(is_identifier)
}

fn write_if_changed(path: &Path, text: &str) -> Result<(), Error> {
    if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
        return Ok(());
    }
    replace_file(path, text).map_err(|error| Error::file(path, error))
}

fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = OutputFile::create(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
