//! Files, and places in them.

/// A file that a loader has read, or that another front end has announced to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub(crate) u32);

/// A range of bytes in a file.
///
/// In a file of another front end the two numbers mean what that front end likes, such as the first
/// and last index in a table of its own spans. They come back unchanged in diagnostics.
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
        if self.file != last.file || last.end < self.end {
            return self;
        }
        Span {
            end: last.end,
            ..self
        }
    }

    pub(crate) fn start_of(file: FileId) -> Span {
        Span {
            file,
            start: 0,
            end: 0,
        }
    }
}

/// The line and the column, from 1, of what follows `text`. A line ends in LF, CRLF or CR.
pub(crate) fn end_position(text: &str) -> (usize, usize) {
    let line_ends = text.matches(['\n', '\r']).count() - text.matches("\r\n").count();
    let last_line = text.rsplit(['\n', '\r']).next().unwrap_or_default();
    (line_ends + 1, last_line.chars().count() + 1)
}
