//! The items of a dialect other than ops.

use opdef_tables::{Class, HookIndex, HookKind, Place};

use super::{AttrField, DefinitionKind, Expr, FieldHeader, Header, Pattern, Sort, Syntax, Text};
use crate::Span;
use crate::syntax::ast;

/// A type or an attribute.
#[derive(Clone, Debug)]
pub struct Parametric {
    pub header: Header,
    pub params: Vec<AttrField>,
    /// Whether the first parameter, when set, names a body that belongs to one `Ir`.
    pub identified: bool,
    /// For the attribute of a `value`: the name of the Rust type whose text it holds.
    pub rust_value: Option<String>,
    pub rules: Vec<Rule>,
    pub alias: Option<Expr>,
    /// The one that it states, or else the list of its parameters.
    pub syntax: Syntax,
}

impl Parametric {
    /// The enum that an attribute of this definition wraps, if that is all it holds.
    pub fn wrapped_enum(&self) -> Option<&Text> {
        match self.params.as_slice() {
            [
                AttrField {
                    sort: Sort::Enum(name),
                    optional: false,
                    ..
                },
            ] => Some(name),
            _ => None,
        }
    }

    /// Whether it has a builder, which it does if a parameter may be left out.
    pub fn has_builder(&self) -> bool {
        self.params.iter().any(|param| !param.is_required())
    }
}

#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "nearly every rule is the large one"
)]
pub enum Rule {
    /// `require`, or `expect` if it gives only a `warning`.
    Require {
        condition: Expr,
        /// Gives a string: the one written, or one made from `text`.
        message: Expr,
        warning: bool,
        /// The condition as written.
        text: String,
    },
    /// `verify`
    Hook(HookIndex),
}

/// An enum, a set of flags or a table.
#[derive(Clone, Debug)]
pub struct Enum {
    pub header: Header,
    /// The width of the signless integer that stores it.
    pub width: u32,
    /// What joins flags in text. An enum has none.
    pub separator: Option<Text>,
    /// Whether it promises to get no more cases.
    pub closed: bool,
    /// Those of an enum have distinct values.
    pub cases: Vec<Case>,
    /// Those of a table.
    pub columns: Vec<Column>,
}

impl Enum {
    /// The bits of `value` that the enum stores.
    pub fn bits(&self, value: i64) -> u64 {
        value.cast_unsigned() & (u64::MAX >> (64 - self.width))
    }

    /// Whether `value` is a case, or is made of the flags' bits.
    pub fn admits(&self, value: i64) -> bool {
        let mut cases = self.cases.iter().map(|case| self.bits(case.value));
        match self.separator {
            None => cases.any(|case| case == self.bits(value)),
            Some(_) => self.bits(value) & !cases.fold(0, |all, case| all | case) == 0,
        }
    }

    pub fn case(&self, name: &str) -> Option<&Case> {
        self.cases.iter().find(|case| *case.header.name == *name)
    }
}

/// A case of an enum, a flag, or a row of a table.
#[derive(Clone, Debug)]
pub struct Case {
    pub header: Header,
    pub value: i64,
}

#[derive(Clone, Debug)]
pub struct Column {
    /// Its sort is `bool`, an integer, `string`, an enum, or a list of such.
    pub field: AttrField,
    /// One for each row.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    /// A literal, or the column's default. `None` in an optional column that has neither.
    pub value: Option<Expr>,
    /// What the row states, as written.
    pub text: Option<String>,
}

/// A named constraint without parameters.
#[derive(Debug)]
pub struct Constraint {
    pub header: Header<()>,
    pub pattern: Pattern,
    /// The body as written.
    pub text: String,
}

#[derive(Debug)]
pub struct Function {
    pub header: Header<()>,
    /// They are the locals around the body.
    pub parameters: Vec<String>,
    pub body: Expr,
    /// The body as written.
    pub text: String,
}

#[derive(Debug)]
pub struct Interface {
    pub header: Header,
    /// What may implement it.
    pub target: DefinitionKind,
    pub members: Vec<Member>,
    /// For a `trait`: its name in Rust. The header then has that of its handle.
    pub rust_trait: Option<String>,
}

/// A Rust enum with a variant for each op, type or attribute of a dialect.
#[derive(Debug)]
pub struct Variants {
    pub header: Header,
    /// Whether it promises to get no more variants.
    pub closed: bool,
    pub kind: DefinitionKind,
    /// The dialect itself, or one that it uses.
    pub dialect: Text,
}

/// A member of an interface.
#[derive(Clone, Debug)]
pub struct Member {
    pub header: FieldHeader,
    pub sort: MemberSort,
    /// Never nested.
    pub arity: ast::Arity,
}

/// What a member of an interface gives.
#[derive(Clone, Debug, PartialEq)]
pub enum MemberSort {
    Attribute(Sort),
    Value,
    Region,
    Block,
    Op,
}

#[derive(Debug)]
pub struct Implementation {
    pub interface: Text,
    pub target: Target,
    /// One for each member of the interface, over the target's fields.
    pub members: Vec<Expr>,
}

/// What implements an interface.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    Definition(DefinitionKind, Text),
    Class(Class),
}

/// An attribute that is declared for other ops.
///
/// The locals around `rules` are the value, the op, the position and whether that is a result's.
#[derive(Debug)]
pub struct Annotation {
    /// Its name is the annotation's name in IR text, which may lack the dialect.
    pub header: Header,
    pub field: AttrField,
    pub place: Place,
    pub subject: Subject,
    /// Whether a wrong value or subject is only a warning.
    pub lenient: bool,
    pub rules: Vec<Rule>,
    /// If it is a list of [`Entry`]s: the keys of their dialect, keyword and arguments.
    pub entry_keys: Option<[Text; 3]>,
}

impl Annotation {
    /// How many locals are around its rules.
    pub const LOCALS: usize = 4;
}

/// A kind of entry that a dialect adds to an annotation, its own or another's.
///
/// The locals around `rules` are the op, then the parameters.
#[derive(Debug)]
pub struct Entry {
    pub header: Header,
    /// The annotation's name in IR text.
    pub annotation: Text,
    pub subject: Subject,
    pub params: Vec<AttrField>,
    pub rules: Vec<Rule>,
}

/// A constraint on the op that carries an annotation or an entry.
#[derive(Debug)]
pub struct Subject {
    pub pattern: Pattern,
    /// As written.
    pub text: Text,
}

/// A Rust function, or a pair of them, that the definitions name.
#[derive(Clone, Debug)]
pub struct Hook {
    pub name: Text,
    pub kind: HookKind,
    /// Where it is first named.
    pub span: Span,
}
