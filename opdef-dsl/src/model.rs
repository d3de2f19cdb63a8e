//! A checked dialect: its tables, and beside them what only generators need.
//!
//! Each list here is parallel to the list of the same name in the tables. Like the tables, the model is a
//! contract between crates that are released together.

use std::path::PathBuf;
use std::sync::Arc;

use opdef_tables::{self as tables, Sort};

pub use crate::ast::{Arity, DefinitionKind};

/// A dialect without mistakes.
#[derive(Debug)]
#[non_exhaustive]
pub struct Dialect {
    /// What the runtime registers.
    pub tables: &'static tables::Dialect,
    /// Its doc comment.
    pub docs: String,
    /// The dialects that it uses directly. Its tables may also name items of those that they use.
    pub uses: Vec<Arc<Dialect>>,
    /// Every file on disk that was read for it, those of used dialects too. Its own file is first.
    pub files: Vec<PathBuf>,
    /// The path and text of its own files, on disk or not. The main one is first.
    pub texts: Vec<(PathBuf, Arc<str>)>,
    /// Its ops.
    pub ops: Vec<Op>,
    /// Its types.
    pub types: Vec<Parametric>,
    /// Its attributes.
    pub attributes: Vec<Parametric>,
    /// Its enums and flags.
    pub enums: Vec<Enum>,
    /// Its constraints without parameters.
    pub constraints: Vec<Abbreviation>,
    /// Its functions.
    pub functions: Vec<Abbreviation>,
    /// Its interfaces.
    pub interfaces: Vec<Interface>,
    /// Its annotations.
    pub annotations: Vec<Annotation>,
    /// The entries that it adds to annotations.
    pub entries: Vec<Entry>,
}

/// An op.
#[derive(Debug)]
#[non_exhaustive]
pub struct Op {
    /// Its tables.
    pub tables: &'static tables::Op,
    /// Its doc comment.
    pub docs: String,
    /// The name of its Rust type, such as `LoadOp`.
    pub rust_name: String,
    /// Its operands.
    pub operands: Vec<Field>,
    /// Its results.
    pub results: Vec<Field>,
    /// Its attributes, without the segment sizes.
    pub attrs: Vec<Field>,
    /// Its regions.
    pub regions: Vec<Field>,
    /// The arguments of its regions.
    pub arguments: Vec<Field>,
    /// Its successors.
    pub successors: Vec<Field>,
    /// Its derived attributes.
    pub derived: Vec<Field>,
    /// All its fields, in order of declaration.
    pub order: Vec<tables::Field>,
    /// The condition of each rule as source text, or the name of its hook.
    pub rules: Vec<String>,
    /// Its syntax as source text, with fragments expanded.
    pub syntax: Option<String>,
}

/// A type or an attribute.
#[derive(Debug)]
#[non_exhaustive]
pub struct Parametric {
    /// Its tables.
    pub tables: &'static tables::Parametric,
    /// Its doc comment.
    pub docs: String,
    /// The name of its Rust type, such as `RefType` or `FastmathAttr`.
    pub rust_name: String,
    /// Its parameters.
    pub params: Vec<Field>,
    /// As [`Op::rules`].
    pub rules: Vec<String>,
    /// As [`Op::syntax`].
    pub syntax: Option<String>,
}

/// A field, a parameter or a member of an interface.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Field {
    /// Its doc comment.
    pub docs: String,
    /// What the names of its accessors are made from.
    pub rust_name: crate::naming::Stem,
    /// Its default, or a derived attribute's value, as source text.
    pub value: Option<String>,
}

/// An enum or a set of flags.
#[derive(Debug)]
#[non_exhaustive]
pub struct Enum {
    /// Its tables.
    pub tables: &'static tables::Enum,
    /// Its doc comment.
    pub docs: String,
    /// The name of its Rust type.
    pub rust_name: String,
    /// Whether it promises to get no more cases.
    pub closed: bool,
    /// Its cases. Those of an enum have distinct values.
    pub cases: Vec<Case>,
    /// Its columns, if it is a table.
    pub columns: Vec<Column>,
}

/// A column of a table.
#[derive(Debug)]
#[non_exhaustive]
pub struct Column {
    /// Its name and sort: `bool`, an integer, `string`, an enum, or a list of such.
    pub tables: tables::AttrField,
    /// Its docs and Rust name.
    pub field: Field,
    /// A literal for each row, or [`tables::Expr::Absent`].
    pub values: Vec<tables::Expr>,
    /// What each row states, as source text.
    pub written: Vec<Option<String>>,
}

/// A case of an enum, or a flag.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Case {
    /// Its doc comment.
    pub docs: String,
    /// The name of its variant, such as `SeqCst`, or for a flag of its constant, such as `NO_WRAP`.
    pub rust_name: String,
}

/// A named constraint or function.
#[derive(Debug)]
#[non_exhaustive]
pub struct Abbreviation {
    /// Its doc comment.
    pub docs: String,
    /// The names of its parameters.
    pub parameters: Vec<String>,
    /// Its body as source text.
    pub body: String,
}

/// An interface.
#[derive(Debug)]
#[non_exhaustive]
pub struct Interface {
    /// Its tables.
    pub tables: &'static tables::Interface,
    /// Its doc comment.
    pub docs: String,
    /// The name of its Rust type.
    pub rust_name: String,
    /// What may implement it.
    pub target: DefinitionKind,
    /// Its members.
    pub members: Vec<Member>,
}

/// A member of an interface.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Member {
    /// Its docs and Rust name.
    pub field: Field,
    /// What it gives.
    pub sort: MemberSort,
    /// How many. Never [`Arity::Nested`].
    pub arity: Arity,
}

/// What a member of an interface gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MemberSort {
    /// An attribute of this sort.
    Attribute(Sort),
    /// A value.
    Value,
    /// A region.
    Region,
    /// A block.
    Block,
    /// An op.
    Op,
}

/// An annotation.
#[derive(Debug)]
#[non_exhaustive]
pub struct Annotation {
    /// Its tables.
    pub tables: &'static tables::Annotation,
    /// Its doc comment.
    pub docs: String,
    /// The name of its Rust type, such as `TargetCpuAnnotation`.
    pub rust_name: String,
    /// As [`Op::rules`].
    pub rules: Vec<String>,
}

/// A kind of entry in an annotation.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its tables.
    pub tables: &'static tables::Entry,
    /// Its doc comment.
    pub docs: String,
    /// The name of its Rust type, such as `CustomRuleEntry`.
    pub rust_name: String,
    /// Its parameters.
    pub params: Vec<Field>,
    /// As [`Op::rules`].
    pub rules: Vec<String>,
}

impl Dialect {
    /// This dialect and all that it uses, directly or not, each once and after those that it uses.
    pub fn with_dependencies(&self) -> Vec<&Dialect> {
        let mut found = Vec::new();
        self.add_with_dependencies(&mut found);
        found
    }

    /// The dialect, among [`Self::with_dependencies`], that defines an item with a full name such as `toy.ref`.
    pub fn owner(&self, full_name: &str) -> Option<&Dialect> {
        let (prefix, _) = full_name.split_once('.')?;
        self.with_dependencies()
            .into_iter()
            .find(|dialect| dialect.tables.name == prefix)
    }

    fn add_with_dependencies<'a>(&'a self, found: &mut Vec<&'a Dialect>) {
        if found
            .iter()
            .all(|dialect| dialect.tables.name != self.tables.name)
        {
            self.uses
                .iter()
                .for_each(|used| used.add_with_dependencies(found));
            found.push(self);
        }
    }
}

impl Op {
    /// The docs and Rust name of one of its fields.
    pub fn field(&self, field: tables::Field) -> &Field {
        let (fields, index) = match field {
            tables::Field::Operand(index) => (&self.operands, index),
            tables::Field::Result(index) => (&self.results, index),
            tables::Field::Attr(index) => (&self.attrs, index),
            tables::Field::Region(index) => (&self.regions, index),
            tables::Field::Argument(index) => (&self.arguments, index),
            tables::Field::Successor(index) => (&self.successors, index),
            tables::Field::Derived(index) => (&self.derived, index),
        };
        &fields[usize::from(index)]
    }
}
