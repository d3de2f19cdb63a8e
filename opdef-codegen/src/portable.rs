//! A dialect's files under paths that do not depend on where they were read.
//!
//! Cargo reuses build output after a workspace is moved or copied, so that output must not point at
//! the sources. It carries their text instead.

use std::path::{self, Component, Path, PathBuf};

use opdef_dsl::model;

/// Each of the dialect's own files, as its path from the folder of the main one and its text. The
/// main one is first.
pub(crate) fn relative_files(dialect: &model::Dialect) -> impl Iterator<Item = (&Path, &str)> {
    let main_file = dialect.sources.first().map(|file| &file.path);
    let folder = main_file
        .and_then(|path| path.parent())
        .unwrap_or(Path::new(""));
    dialect.sources.iter().map(move |file| {
        let path = file.path.strip_prefix(folder).unwrap_or(&file.path);
        (path, &**file.tree.text())
    })
}

/// The same files in a folder named after the dialect, where they cannot collide with another
/// dialect's.
///
/// A file that is included by an absolute path keeps that path.
pub(crate) fn files_in_own_folder(dialect: &model::Dialect) -> Vec<(PathBuf, &str)> {
    let folder = folder_for(&dialect.name, relative_files(dialect).map(|(path, _)| path));
    relative_files(dialect)
        .map(|(path, text)| (folder.join(path), text))
        .collect()
}

/// A folder inside `root`, deep enough that `paths` such as `../x.opdef` do not lead out of `root`.
pub(crate) fn folder_for<'a>(root: &str, paths: impl Iterator<Item = &'a Path>) -> PathBuf {
    let levels_up = |path: &Path| {
        let components = path.components();
        components.filter(|it| *it == Component::ParentDir).count()
    };
    let depth = paths.map(levels_up).max().unwrap_or(0);
    let mut folder = PathBuf::from(root);
    folder.extend(std::iter::repeat_n("_", depth));
    folder
}

/// `path` as every platform reads it.
pub(crate) fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/")
}
