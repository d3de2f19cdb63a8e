//! Text to a lossless [`Tree`], and that to the typed [`ast`], with every mistake of grammar.
//!
//! This layer resolves no name, and never fails: what it cannot read stays in the tree as skipped
//! text, and in the `ast` as an error item.

pub mod ast;
mod read;
mod tree;

pub use grammar::Rule;
pub use read::{Snippet, docs_before, infix_precedence, item_keywords, member_keywords, read};
pub use tree::{Node, NodeKind, Tree};

/// The parser of `grammar.pest`, which `tests/parser.rs` generates and keeps current. Deriving it
/// here would make every user build pest's generator and syn, a tenth of their first build.
#[allow(
    missing_docs,
    clippy::all,
    reason = "it is generated, and each rule is defined in the grammar"
)]
mod grammar {
    pub(super) struct Grammar;

    include!("parser.rs");
}
