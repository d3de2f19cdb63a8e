//! How one crate's build script tells another's where its dialects are.
//!
//! Cargo hands the metadata of a package with a `links` key to the build scripts of its direct dependents. A
//! package therefore also passes on the dialects that its own use.

use std::collections::BTreeMap;
use std::env;
use std::path::PathBuf;

/// A dialect that a dependency offers.
#[derive(Debug)]
pub(crate) struct Published {
    pub(crate) name: String,
    /// The path of its module, from outside the dependency.
    pub(crate) rust_path: String,
    /// A copy of its main file, in the dependency's `OUT_DIR`.
    pub(crate) file: PathBuf,
}

impl Published {
    /// What all direct dependencies offer, by name. Of several ways to one dialect, the shortest is taken.
    pub(crate) fn from_dependencies() -> BTreeMap<String, Self> {
        let variables = env::vars_os().filter(|(key, _)| key.to_string_lossy().starts_with("DEP_"));
        let mut offered: Vec<_> = variables
            .filter_map(|(_, value)| Self::parse(value.to_str()?))
            .collect();
        offered.sort_by_key(|dialect| {
            std::cmp::Reverse((dialect.rust_path.len(), dialect.rust_path.clone()))
        });
        offered
            .into_iter()
            .map(|dialect| (dialect.name.clone(), dialect))
            .collect()
    }

    /// The line that offers this dialect, which is `through` or is used by it.
    pub(crate) fn instruction(&self, through: &str) -> String {
        let Self {
            name,
            rust_path,
            file,
        } = self;
        format!(
            "cargo::metadata=opdef_{through}__{name}={MARKER}{name};{rust_path};{}",
            file.display()
        )
    }

    fn parse(value: &str) -> Option<Self> {
        let mut parts = value.strip_prefix(MARKER)?.splitn(3, ';');
        Some(Self {
            name: parts.next()?.into(),
            rust_path: parts.next()?.into(),
            file: parts.next()?.into(),
        })
    }
}

const MARKER: &str = "opdef-dialect;";
