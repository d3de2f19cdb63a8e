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

#[allow(missing_docs, reason = "each rule is defined in the grammar")]
mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "syntax/grammar.pest"]
    pub(super) struct Grammar;
}
