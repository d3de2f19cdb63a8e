//! Turns an ODS dialect, as `llvm-tblgen --dump-json` gives it, into opdef definitions.
//!
//! Only what is understood exactly is translated. Everything else becomes a comment that starts with
//! `// C++:`, and the definition makes the cautious choice: it accepts more IR, and promises less
//! about it. The text is then checked, and each declaration that the checker refuses is replaced by
//! a more permissive one, so the result always passes.
//!
//! This crate serves the other opdef crates, and is not a stable API: any release may change it.

mod condition;
mod constraint;
mod cpp;
mod default;
mod dialect;
mod effects;
mod enums;
mod expression;
mod format;
mod op;
mod output;
mod parametric;
mod predicate;
mod property;
mod records;
mod scope;
mod sort;
mod text;
mod traits;

use std::fmt;

use opdef_dsl::Loader;

/// The definitions of an imported dialect.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The content of a `.opdef` file.
    pub text: String,
    /// What was carried over, and what was not.
    pub summary: Summary,
}

/// How much of a dialect was imported. It displays as one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The number of ops.
    pub ops: usize,
    /// The ops that have a custom form in ODS, declared or in C++.
    pub ops_with_custom_form: usize,
    /// The ops that were given a `syntax`.
    pub ops_with_syntax: usize,
    /// The number of `// C++:` comments.
    pub pieces_of_cpp: usize,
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
pub struct Error(String);

/// Imports one dialect from `json`. Types and attributes of other dialects are used if `loader` finds them.
pub fn import(json: &str, choice: Choice<'_>, loader: &mut Loader) -> Result<Import, Error> {
    let records = records::Records::parse(json)?;
    let (output, mut summary) = dialect::translate(&records, choice, loader)?;
    records.check_references()?;
    let text = output.into_checked_text(loader, &mut summary)?;
    Ok(Import { text, summary })
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            ops,
            ops_with_custom_form,
            ops_with_syntax,
            pieces_of_cpp,
        } = self;
        write!(
            f,
            "ops: {ops}; custom forms imported: {ops_with_syntax} of {ops_with_custom_form}; "
        )?;
        write!(f, "pieces of C++ left as comments: {pieces_of_cpp}")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
