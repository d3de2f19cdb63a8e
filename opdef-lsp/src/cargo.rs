//! Finds the folders in which a package's build script would find dialects, without running it.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::rc::Rc;

use serde::Deserialize;

/// What `cargo metadata` has said, by the folder of each package.
#[derive(Clone, Default)]
pub(crate) struct Packages(HashMap<PathBuf, Option<Rc<Metadata>>>);

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    manifest_path: PathBuf,
    links: Option<String>,
    dependencies: Vec<Dependency>,
}

#[derive(Deserialize)]
struct Dependency {
    name: String,
    /// `None` unless it is only for tests or for the build script.
    kind: Option<String>,
    path: Option<PathBuf>,
}

const MANIFEST: &str = "Cargo.toml";

/// The folder of the package that a file is in.
pub(crate) fn package_of(file: &Path) -> Option<&Path> {
    file.ancestors()
        .find(|folder| folder.join(MANIFEST).is_file())
}

/// The folders that the build script gives to `search_directory` as plain strings.
pub(crate) fn search_directories(package: &Path) -> Vec<PathBuf> {
    let script = fs::read_to_string(package.join("build.rs")).unwrap_or_default();
    let calls = script.split(".search_directory(").skip(1);
    let literals = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    literals.map(|folder| package.join(folder)).collect()
}

impl Packages {
    /// The packages that offer their dialects to `package`, nearest first: its dependencies that
    /// have a `links` key, and theirs.
    pub(crate) fn offering_to(&mut self, package: &Path) -> Vec<PathBuf> {
        let mut found = vec![package.to_owned()];
        let mut seen = HashSet::from([package.to_owned()]);
        let mut next = 0;
        while let Some(user) = found.get(next).cloned() {
            for folder in self.dependencies(&user) {
                let has_links = |metadata: Rc<Metadata>| {
                    metadata
                        .package_in(&folder)
                        .is_some_and(|it| it.links.is_some())
                };
                if seen.insert(folder.clone()) && self.metadata(&folder).is_some_and(has_links) {
                    found.push(folder);
                }
            }
            next += 1;
        }
        found.split_off(1)
    }

    fn dependencies(&mut self, folder: &Path) -> Vec<PathBuf> {
        let Some(metadata) = self.metadata(folder) else {
            return Vec::new();
        };
        let all = metadata
            .package_in(folder)
            .into_iter()
            .flat_map(|it| &it.dependencies);
        let folder_of = |dependency: &Dependency| {
            let fetched = metadata
                .packages
                .iter()
                .find(|it| it.name == dependency.name);
            dependency
                .path
                .clone()
                .or_else(|| Some(fetched?.folder().to_owned()))
        };
        all.filter(|it| it.kind.is_none())
            .filter_map(folder_of)
            .collect()
    }

    fn metadata(&mut self, folder: &Path) -> Option<Rc<Metadata>> {
        if let Some(known) = self.0.get(folder) {
            return known.clone();
        }
        // The first needs a lock file and all that it names. The second knows only local packages.
        let metadata = ask_cargo(folder, "--filter-platform=host-tuple")
            .or_else(|| ask_cargo(folder, "--no-deps"))
            .map(Rc::new);
        let packages = metadata.iter().flat_map(|metadata| &metadata.packages);
        for described in packages.map(Package::folder).chain([folder]) {
            self.0.insert(described.to_owned(), metadata.clone());
        }
        metadata
    }
}

impl Metadata {
    fn package_in(&self, folder: &Path) -> Option<&Package> {
        self.packages
            .iter()
            .find(|package| package.folder() == folder)
    }
}

impl Package {
    fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(&self.manifest_path)
    }
}

/// Changes no file and downloads nothing.
fn ask_cargo(folder: &Path, flag: &str) -> Option<Metadata> {
    let output = Command::new("cargo")
        .args([
            "metadata",
            "--format-version=1",
            "--frozen",
            flag,
            "--manifest-path",
        ])
        .arg(folder.join(MANIFEST))
        // Cargo and rustup read their settings from the working directory and those above it. A
        // project's settings can name programs to run, so they must not be seen.
        .current_dir(folder.ancestors().last()?)
        .stdin(Stdio::null())
        .output();
    serde_json::from_slice(&output.ok()?.stdout).ok()
}
