//! Turns an ODS dialect, as `llvm-tblgen --dump-json` gives it, into opdef definitions.
//!
//! Only what is understood exactly is translated. Everything else becomes a comment that starts
//! with `// C++:`, and the definition makes the cautious choice: it accepts more IR, and promises
//! less about it. The text is then checked, and each declaration that the checker refuses is
//! replaced by a more permissive one, so the result always passes. An [`Overlay`] of hand-written
//! definitions can take the place of the C++.
//!
//! This crate serves the other opdef crates, and is not a stable API: any release may change it.

mod checking;
mod condition;
mod constraint;
mod cpp;
mod default;
mod dialect;
mod effects;
mod enums;
mod expression;
mod format;
mod interfaces;
mod op;
mod output;
mod overlay;
mod parametric;
mod patterns;
mod predicate;
mod property;
mod records;
mod scope;
mod sort;
mod summary;
mod text;
mod traits;

use std::fmt;

use opdef_dsl::{Diagnostic, Loader, model};

pub use overlay::Overlay;
pub use summary::{Suggestion, Summary};

/// The definitions of an imported dialect.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The content of a `.opdef` file.
    pub text: String,
    /// What was carried over, and what was not.
    pub summary: Summary,
}

/// What to import, and how.
#[derive(Debug)]
pub struct Options<'a> {
    /// The dialect.
    pub choice: Choice<'a>,
    /// The hand-written definitions to lay over it.
    pub overlay: Overlay,
    /// The named set for the rules of its DRR patterns. Without one they belong to
    /// `--canonicalize`.
    pub rule_set: Option<&'a str>,
    /// Finds the rules that are wrong, which takes an IR to run them on.
    pub test_rules: fn(&model::Dialect) -> Vec<Diagnostic>,
}

impl<'a> From<Choice<'a>> for Options<'a> {
    fn from(choice: Choice<'a>) -> Self {
        Self {
            choice,
            overlay: Overlay::default(),
            rule_set: None,
            test_rules: |_| Vec::new(),
        }
    }
}

/// Which dialect to import from records that hold several.
#[derive(Clone, Copy, Debug)]
pub enum Choice<'a> {
    /// The one with this name.
    Named(&'a str),
    /// The one with the most ops in the file of this name, or else in all files.
    InFile(&'a str),
}

/// Why nothing could be imported.
#[derive(Clone, Debug)]
pub enum Error {
    /// What is wrong with the records.
    Records(String),
    /// The mistakes in the overlay.
    Overlay(opdef_dsl::Error),
}

/// Imports one dialect from `json`. Other dialects are used if `loader` finds them.
pub fn import(json: &str, options: &Options<'_>, loader: &mut Loader) -> Result<Import, Error> {
    let records = records::Records::parse(json)?;
    let translation = dialect::translate(&records, options, loader)?;
    records.check_references()?;
    let checked = checking::check(translation.output, options, loader)?;
    Ok(Import {
        summary: Summary::new(
            &checked,
            &translation.origins,
            &translation.patterns,
            translation.additions,
        ),
        text: checked.text,
    })
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Records(message) => f.write_str(message),
            Self::Overlay(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
