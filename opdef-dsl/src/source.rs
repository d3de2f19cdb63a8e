//! Files, and places in them.

use std::path::PathBuf;
use std::sync::Arc;

/// A file that a loader has read, or that another front end has announced to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub(crate) u32);

/// A range of bytes in a file.
///
/// In a file of another front end the two numbers mean what that front end likes, such as the first and last
/// index in a table of its own spans. They come back unchanged in diagnostics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    /// The file. It also says in which dialect a name is looked up.
    pub file: FileId,
    /// The first byte.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`, if that comes later in the same file.
    #[must_use]
    pub fn to(self, last: Span) -> Span {
        if self.file == last.file && self.end <= last.end {
            Span {
                end: last.end,
                ..self
            }
        } else {
            self
        }
    }
}

/// What a [`FileId`] stands for.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    pub path: PathBuf,
    /// Another front end's file has none, nor has one that could not be read.
    pub text: Option<Arc<str>>,
    pub on_disk: bool,
}
