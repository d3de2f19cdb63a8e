//! Converts between the client's URIs and canonical paths.

use std::path::{Component, Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');

/// `None` unless it is the URI of a file.
pub(crate) fn to_path(uri: &Uri) -> Option<PathBuf> {
    uri.as_str().strip_prefix("file:")?;
    let path = percent_decode_str(uri.path().as_str()).decode_utf8().ok()?;
    let without_slash = path.strip_prefix('/').filter(|_| cfg!(windows));
    Some(without_slash.unwrap_or(&path).into())
}

pub(crate) fn from_path(path: &Path) -> Uri {
    let path = path.to_string_lossy();
    let path = path
        .trim_start_matches(r"\\?\")
        .replace(std::path::MAIN_SEPARATOR, "/");
    let escaped = percent_encode(path.trim_start_matches('/').as_bytes(), ESCAPED);
    format!("file:///{escaped}")
        .parse()
        .expect("all that a URI cannot hold is escaped")
}

/// A name for the file of a document that has none.
pub(crate) fn to_file_name(uri: &Uri) -> String {
    percent_encode(uri.as_str().as_bytes(), NON_ALPHANUMERIC).to_string()
}

/// The one path for all ways to a file, which need not have been saved yet.
pub(crate) fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| {
        let mut components = path.components();
        match components.next_back() {
            Some(Component::Normal(name)) => canonical(components.as_path()).join(name),
            _ => path.to_owned(),
        }
    })
}
