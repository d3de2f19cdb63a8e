//! Formats `.opdef` files. It serves the `opdef` command, and is not a stable API.
//!
//! The layout follows from the tokens and the nesting of the lossless tree, so a new kind of item
//! needs no code here. No name is resolved. Of the white space in the input only this counts: where
//! comments and blank lines are, whether a pair of braces is on one line, and at which of the
//! permitted places the author has broken something that is too long for one.
//!
//! ```
//! let formatted = opdef_fmt::format("toy.opdef", b"op  stop{traits terminator ;}")?;
//! assert_eq!(formatted, "op stop { traits terminator; }\n");
//! # Ok::<(), opdef_fmt::Error>(())
//! ```

mod document;
mod expression;
mod layout;
mod printer;
mod syntax;
mod tokens;

use std::fmt;
use std::path::Path;

use opdef_dsl::syntax::Tree;
use opdef_dsl::{Loader, MAX_FILE_BYTES, on_large_stack};

use self::layout::Layout;

/// Why a file is left as it is.
#[derive(Debug)]
pub enum Error {
    /// It is not text, or has mistakes of grammar.
    Syntax(opdef_dsl::Error),
    /// The result would be longer than a file may be.
    TooLong,
    /// The result would not parse to the same tree, which is a fault of the formatter.
    Changed,
}

/// The formatted text of a file, with its byte-order mark and the kind of its first line end.
///
/// `path` is only for messages.
///
/// # Errors
///
/// If the content has mistakes of grammar, or the result would be too long to be loaded.
pub fn format(path: impl AsRef<Path>, content: &[u8]) -> Result<String, Error> {
    let tree = Loader::parse(path, content).map_err(Error::Syntax)?;
    let text = tree.text();
    let formatted = on_large_stack(|| {
        if text.contains('\r') {
            let with_line_feeds = text.replace("\r\n", "\n").replace('\r', "\n");
            format_tree(&Tree::parse(with_line_feeds.into()))
        } else {
            format_tree(&tree)
        }
    })?;
    let byte_order_mark = &"\u{feff}"[..content.len() - text.len()];
    let formatted = byte_order_mark.to_owned() + &formatted.replace('\n', line_end(text));
    if formatted.len() > MAX_FILE_BYTES {
        return Err(Error::TooLong);
    }
    Ok(formatted)
}

fn format_tree(tree: &Tree) -> Result<String, Error> {
    let formatted = printer::print(&Layout::new(tree).file(tree.root()));
    if formatted.len() > MAX_FILE_BYTES {
        return Err(Error::TooLong);
    }
    // The file is about to be overwritten, so this is checked in every build.
    let is_same = formatted == **tree.text()
        || tokens::outline(&Tree::parse(formatted.as_str().into())) == tokens::outline(tree);
    is_same.then_some(formatted).ok_or(Error::Changed)
}

fn line_end(text: &str) -> &'static str {
    match text.find(['\n', '\r']).map(|start| &text[start..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax(error) => error.fmt(formatter),
            Self::TooLong => write!(
                formatter,
                "formatted, it would be longer than {} MiB; split it with `include`",
                MAX_FILE_BYTES >> 20
            ),
            Self::Changed => formatter
                .write_str("formatting would change its meaning, which is a fault of opdef"),
        }
    }
}

impl std::error::Error for Error {}
