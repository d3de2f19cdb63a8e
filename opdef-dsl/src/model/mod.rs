//! A checked dialect: owned definitions whose names are resolved and whose expressions have types.
//!
//! Generators, the checker of a dialect that uses this one, and [`lower`](fn@crate::lower) all read
//! it. It exists even for a dialect with mistakes, through [`Error::model`](crate::Error::model).
//! Like the tables, it is a contract between crates that are released together.
//!
//! A definition refers to another by its full name, such as `toy.ref`, and to its own fields by
//! index.

#![allow(
    missing_docs,
    reason = "most fields and variants are named after a word of the definition language"
)]

mod conversion;
mod expr;
mod expr_type;
mod index;
mod items;
mod meaning;
mod op;
mod pattern;
mod reads;
mod rewrite;
mod syntax;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

pub use conversion::*;
pub use expr::{Expr, ExprKind};
pub use expr_type::{Classes, ExprType};
pub use index::Index;
pub use items::*;
pub use meaning::*;
pub use op::*;
pub use pattern::{Pattern, Sort};
pub use reads::{Access, Reads};
pub use rewrite::*;
pub use syntax::*;

pub use crate::resolve::builtin_interface;
use crate::syntax::Tree;
pub use crate::syntax::ast::DefinitionKind;
use crate::{FileId, Span};

/// A name or a piece of source text.
pub type Text = Arc<str>;

/// Everything that one dialect defines.
#[derive(Debug, Default)]
pub struct Dialect {
    pub name: Text,
    pub docs: String,
    /// The dialects that it uses directly. Its items may also name items of those that they use.
    pub uses: Vec<Arc<Dialect>>,
    /// Every file on disk that was read for it, those of used dialects too. Its own file is first.
    pub files: Vec<PathBuf>,
    /// Its own files, on disk or not. The main one is first.
    pub sources: Vec<SourceFile>,
    pub ops: Vec<Op>,
    pub types: Vec<Arc<Parametric>>,
    pub attributes: Vec<Arc<Parametric>>,
    pub enums: Vec<Arc<Enum>>,
    /// Those without parameters. The others are written out where they are used.
    pub constraints: Vec<Constraint>,
    pub functions: Vec<Function>,
    pub interfaces: Vec<Arc<Interface>>,
    pub implementations: Vec<Implementation>,
    pub variants: Vec<Variants>,
    pub annotations: Vec<Annotation>,
    pub entries: Vec<Entry>,
    pub rewrites: Vec<Rewrite>,
    /// Their names lack the dialect.
    pub rewrite_sets: Vec<Header<()>>,
    pub conversions: Vec<Conversion>,
    /// Whether an attribute with this dialect's prefix must be one of `annotations`.
    pub closed_annotations: bool,
    /// Whether it is only a warning to put an annotation for ops in a signature, or the reverse.
    pub lenient_placement: bool,
    /// Whether a type with this dialect's prefix that is none of `types` is kept as text.
    pub open_types: bool,
    /// The same for attributes.
    pub open_attributes: bool,
    /// What a [`HookIndex`](opdef_tables::HookIndex) counts in.
    pub hooks: Vec<Hook>,
    pub index: Index,
    /// What it was lowered to, if it has been.
    pub(crate) tables: OnceLock<&'static opdef_tables::Dialect>,
}

/// A file of definitions, with all its text.
#[derive(Debug)]
pub struct SourceFile {
    pub id: FileId,
    pub path: PathBuf,
    pub tree: Arc<Tree>,
}

/// What every declaration has.
#[derive(Clone, Debug)]
pub struct Header<RustName = String> {
    /// An item's full name, or the name of a field or a case.
    pub name: Text,
    pub docs: String,
    /// Such as `LoadOp` for an op, and `SeqCst` for a case.
    pub rust_name: RustName,
    /// Where the name is written.
    pub span: Span,
}

/// The header of a field, whose accessors are named after its stem.
pub type FieldHeader = Header<crate::naming::Stem>;

impl Dialect {
    /// This dialect and all that it uses, directly or not, each once and after those that it uses.
    pub fn with_dependencies(&self) -> Vec<&Dialect> {
        let mut found = Vec::new();
        self.add_with_dependencies(&mut found);
        found
    }

    /// The dialect, among [`Self::with_dependencies`], that defines an item such as `toy.ref`.
    pub fn owner(&self, full_name: &str) -> Option<&Dialect> {
        let (prefix, _) = full_name.split_once('.')?;
        let mut dialects = self.with_dependencies().into_iter();
        dialects.find(|dialect| *dialect.name == *prefix)
    }

    /// The headers of its ops, types or attributes, in order.
    pub fn headers(&self, kind: DefinitionKind) -> Vec<&Header> {
        let parametrics = match kind {
            DefinitionKind::Op => return self.ops.iter().map(|op| &op.header).collect(),
            DefinitionKind::Type => &self.types,
            DefinitionKind::Attribute => &self.attributes,
        };
        parametrics.iter().map(|each| &each.header).collect()
    }

    fn add_with_dependencies<'a>(&'a self, found: &mut Vec<&'a Dialect>) {
        if found.iter().any(|dialect| dialect.name == self.name) {
            return;
        }
        for used in &self.uses {
            used.add_with_dependencies(found);
        }
        found.push(self);
    }
}
