//! Errors and warnings.

use std::fmt;

/// Why reading, building, editing or verifying failed: one diagnostic or more.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Diagnostics>);

/// A result whose error is an [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// One message about the IR.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagnostic {
    /// How bad it is.
    pub severity: Severity,
    /// The cause, as one sentence without a full stop.
    pub message: String,
    /// Where it is, if that is known.
    pub position: Option<Position>,
    /// Other places that bear on it.
    pub notes: Vec<Diagnostic>,
}

/// How bad a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The IR is invalid.
    Error,
    /// The IR is valid, but probably not what was meant.
    Warning,
    /// Part of another diagnostic.
    Note,
}

/// A place in a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The file's name.
    pub file: String,
    /// The line, counted from 1. It is 0 for the file as a whole, as for the module that is put
    /// around its ops.
    pub line: u32,
    /// The byte in the line, counted from 1.
    pub column: u32,
}

#[derive(Clone, PartialEq, Eq)]
struct Diagnostics(Vec<Diagnostic>);

impl Error {
    /// An error without a position. The parser and the verifier give one to the errors of hooks.
    #[cold]
    pub fn new(message: impl fmt::Display) -> Self {
        Diagnostic::error(message).into()
    }

    /// Gives `position` to each diagnostic that has none.
    #[must_use]
    pub fn at(mut self, position: impl Into<Option<Position>>) -> Self {
        let position = position.into();
        for diagnostic in self
            .0
            .0
            .iter_mut()
            .filter(|diagnostic| diagnostic.position.is_none())
        {
            diagnostic.position.clone_from(&position);
        }
        self
    }

    /// The diagnostics, in the order in which they were found. There is at least one.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0.0
    }

    /// Turns a list of diagnostics into a result.
    ///
    /// # Errors
    ///
    /// If one of `diagnostics` is an error. It then has them all.
    pub fn check(diagnostics: Vec<Diagnostic>) -> Result<()> {
        match diagnostics
            .iter()
            .any(|diagnostic| diagnostic.severity == Severity::Error)
        {
            true => Err(Self(Box::new(Diagnostics(diagnostics)))),
            false => Ok(()),
        }
    }
}

impl Diagnostic {
    /// An error without a position.
    pub fn error(message: impl fmt::Display) -> Self {
        Self {
            severity: Severity::Error,
            message: message.to_string(),
            position: None,
            notes: Vec::new(),
        }
    }

    /// A warning without a position.
    pub fn warning(message: impl fmt::Display) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(message)
        }
    }

    /// Sets the position.
    #[must_use]
    pub fn at(self, position: impl Into<Option<Position>>) -> Self {
        Self {
            position: position.into(),
            ..self
        }
    }

    /// Adds a note about another place.
    #[must_use]
    pub fn with_note(
        mut self,
        message: impl fmt::Display,
        position: impl Into<Option<Position>>,
    ) -> Self {
        self.notes.push(Self {
            severity: Severity::Note,
            ..Self::error(message).at(position)
        });
        self
    }
}

impl Position {
    /// The position at `line` and `column` of `file`.
    pub fn new(file: impl Into<String>, line: u32, column: u32) -> Self {
        Self {
            file: file.into(),
            line,
            column,
        }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(Box::new(Diagnostics(vec![diagnostic])))
    }
}

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, diagnostic) in self.diagnostics().iter().enumerate() {
            write!(f, "{}{diagnostic}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

/// The same as `Display`, since this is what `main` and `unwrap` show.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(position) = &self.position {
            write!(f, "{position}: ")?;
        }
        write!(f, "{}: {}", self.severity, self.message)?;
        self.notes.iter().try_for_each(|note| write!(f, "\n{note}"))
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Note => "note",
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.file),
            line => write!(f, "{}:{line}:{}", self.file, self.column),
        }
    }
}

/// `1 value`, `2 values`
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
