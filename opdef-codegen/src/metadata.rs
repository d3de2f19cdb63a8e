//! How one crate's build script tells another's where its dialects are.
//!
//! Cargo hands the metadata of a package with a `links` key to the build scripts of its direct
//! dependents. A package therefore also passes on the dialects that its own use.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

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
    /// What all direct dependencies offer, by name. Of several ways to one dialect, the shortest is
    /// taken.
    pub(crate) fn from_dependencies() -> BTreeMap<String, Self> {
        let variables = env::vars_os().filter(|(key, _)| key.to_string_lossy().starts_with("DEP_"));
        Self::choose(
            variables
                .filter_map(|(_, value)| Self::parse(value.to_str()?))
                .collect(),
        )
    }

    fn choose(mut offered: Vec<Self>) -> BTreeMap<String, Self> {
        offered.sort_by_key(|dialect| (dialect.rust_path.len(), dialect.rust_path.clone()));
        let mut chosen = BTreeMap::<String, Self>::new();
        for dialect in offered {
            // A dialect that opdef ships gives way to another of its name.
            let is_taken = chosen.get(&dialect.name).is_some_and(|earlier| {
                !earlier.rust_path.starts_with("::opdef_") || earlier.has_text_of(&dialect.file)
            });
            if !is_taken {
                chosen.insert(dialect.name.clone(), dialect);
            }
        }
        chosen
    }

    /// Whether `folder` defines another dialect of this name. A file that is only included, or is a
    /// copy, does not.
    pub(crate) fn has_namesake_in(&self, folder: &Path) -> bool {
        let file = folder.join(format!("{}.opdef", self.name));
        let header = format!("dialect {};", self.name);
        fs::read_to_string(&file).is_ok_and(|text| text.contains(&header))
            && !self.has_text_of(&file)
    }

    fn has_text_of(&self, file: &Path) -> bool {
        fs::read(&self.file).ok() == fs::read(file).ok()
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

#[cfg(test)]
mod tests {
    use super::*;

    /// An offer of `index` from `package`, whose file is in a folder of that name.
    fn offer(root: &Path, package: &str, text: &str) -> Published {
        let file = root.join(package).join("index.opdef");
        fs::create_dir_all(root.join(package)).unwrap();
        fs::write(&file, text).unwrap();
        Published {
            name: "index".into(),
            rust_path: format!("::{package}::index"),
            file,
        }
    }

    #[test]
    fn a_users_own_dialect_wins_over_a_shipped_namesake() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        let shipped = || offer(root, "opdef_standard", "dialect index;");
        let chosen = |text| {
            let other = offer(root, "a_package_with_a_long_name", text);
            Published::choose(vec![other, shipped()])["index"]
                .rust_path
                .clone()
        };
        assert_eq!(chosen("dialect index;"), "::opdef_standard::index");
        assert_eq!(
            chosen("dialect index; op mine;"),
            "::a_package_with_a_long_name::index"
        );

        let hides = ["dialect index; op mine;", "dialect index;", "op included;"].map(|text| {
            offer(root, "own", text);
            shipped().has_namesake_in(&root.join("own"))
        });
        assert_eq!(hides, [true, false, false]);
    }
}
