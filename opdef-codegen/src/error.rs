//! Why definitions could not be compiled.

use std::path::{Path, PathBuf};
use std::{fmt, io};

/// Mistakes in definitions, or a failure to write the code. `Debug` shows the same report as
/// `Display`, so that a build script can return it from `main`.
pub struct Error(Cause);

enum Cause {
    Definitions(opdef_dsl::Error),
    File(PathBuf, io::Error),
    Setup(String),
}

impl Error {
    pub(crate) fn definitions(error: opdef_dsl::Error) -> Self {
        Self(Cause::Definitions(error))
    }

    pub(crate) fn file(path: &Path, error: io::Error) -> Self {
        Self(Cause::File(path.to_owned(), error))
    }

    pub(crate) fn setup(message: impl Into<String>) -> Self {
        Self(Cause::Setup(message.into()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Cause::Definitions(error) => error.fmt(formatter),
            Cause::File(path, error) => write!(formatter, "{}: {error}", path.display()),
            Cause::Setup(message) => formatter.write_str(message),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // `main` prints `Error: ` first, which would push the report's first line out of its
        // column.
        let start = if matches!(self.0, Cause::Definitions(_)) {
            "the definitions have mistakes\n\n"
        } else {
            ""
        };
        write!(formatter, "{start}{self}")
    }
}

impl std::error::Error for Error {}
