//! Files, their items, and the members of those.

pub use opdef_tables::Place;

use super::{Element, Expr, Header, Name};
use crate::Span;

/// A dialect's file, or one that it includes. It displays as source text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct File {
    /// In order.
    pub items: Vec<Item>,
}

/// What stands at the top level of a file.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// Stands for an item that could not be read, and holds the names in it, so that their uses are
    /// not reported.
    Error(Vec<String>),
    /// `dialect toy;`
    Dialect(Header),
    /// `use arith;`
    Use(Name),
    /// `include "memory.opdef";`
    Include(String, Span),
    /// `traits closed_annotations;`
    Traits(Vec<Expr>),
    /// `op`, `type` or `attribute`
    Definition(Definition),
    /// `mixin`
    Mixin(Mixin),
    /// `enum` or `flags`
    Enum(Enum),
    /// `constraint Like(T) = ...;`
    Constraint(NamedExpr),
    /// `fn name(a) = ...;`
    Function(NamedExpr),
    /// `syntax name(a) = ...;`
    Fragment(Fragment),
    /// `interface`
    Interface(Interface),
    /// `trait Evaluate for op;`, which has no members.
    Trait(Interface),
    /// `value Rational;`
    Value(Header),
    /// `resource Debugging;`
    Resource(Header),
    /// `enum ToyOp for op;`
    Variants(Variants),
    /// `implement I for target`
    Implement(Expr, Implementation),
    /// `annotation`
    Annotation(Box<Annotation>),
    /// `entry`
    Entry(Box<Entry>),
    /// `table`
    Table(Table),
    /// `rewrite`
    Rewrite(Rewrite),
    /// `rewrites name { ... }`
    RewriteSet(Header, Vec<Rewrite>),
    /// `conversion name { ... }`
    Conversion(super::Conversion),
}

/// What a definition defines, or what an interface is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DefinitionKind {
    /// `op`
    Op,
    /// `type`
    Type,
    /// `attribute`
    Attribute,
}

/// An op, a type or an attribute.
#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    /// Which of them.
    pub kind: DefinitionKind,
    /// Its name, without the dialect.
    pub header: Header,
    /// The mixins after `:` come first, each as a [`Member::With`].
    pub members: Vec<Member>,
}

/// Members for several definitions.
#[derive(Clone, Debug, PartialEq)]
pub struct Mixin {
    /// Its name.
    pub header: Header,
    /// The names that stand for its arguments.
    pub parameters: Vec<Name>,
    /// As in a [`Definition`].
    pub members: Vec<Member>,
}

/// What stands between the braces of a definition, a mixin or an annotation.
#[derive(Clone, Debug, PartialEq)]
pub enum Member {
    /// As [`Item::Error`].
    Error(Vec<String>),
    /// An operand, a result, an attribute and so on.
    Field(Box<Field>),
    /// `traits a, b(c);`
    Traits(Vec<Expr>),
    /// `effects read(a), write on Resource if e;`
    Effects(Vec<Expr>, Option<Name>, Option<Expr>),
    /// `require` or `expect`
    Rule {
        /// What must hold.
        condition: Expr,
        /// What follows `else`.
        message: Option<Expr>,
        /// Whether it is `expect`.
        warning: bool,
    },
    /// `means`, `poison if` or `undefined if`
    Meaning(Meaning),
    /// `verify name;`
    Verify(Name),
    /// `let x = e;`
    Let(Name, Expr),
    /// `name x = e;`
    Name(Name, Expr),
    /// `alias e;`
    Alias(Expr),
    /// `implements I { member = e; }`
    Implements(Implementation),
    /// `with Mixin(arguments);`
    With(Name, Vec<Expr>),
    /// `syntax ...;`, with the span of its keyword.
    Syntax(Vec<Element>, Span),
    /// `syntax name = ...;`, `syntax name += ...;` or `clause ...;`
    Fragment(Fragment),
}

/// A part of what an op means.
#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// `means result = e;`
    Result(Name, Expr),
    /// `means hook name;`
    Hook(Name),
    /// `poison if e;`
    Poison(Expr),
    /// `undefined if e;`
    Undefined(Expr),
}

impl Meaning {
    /// Where what follows its keywords starts.
    pub fn span(&self) -> Span {
        match self {
            Self::Result(name, _) | Self::Hook(name) => name.span,
            Self::Poison(condition) | Self::Undefined(condition) => condition.span,
        }
    }
}

/// `rewrite pattern => replacement;`
#[derive(Clone, Debug, PartialEq)]
pub struct Rewrite {
    /// As in a [`Header`].
    pub docs: String,
    /// With any `where`.
    pub pattern: Expr,
    /// What follows `=>`.
    pub replacement: Expr,
}

impl Rewrite {
    /// The empty span before its pattern, which stands for the name that it lacks.
    pub(crate) fn start(&self) -> Span {
        Span {
            end: self.pattern.span.start,
            ..self.pattern.span
        }
    }
}

/// A field of a definition, or a member of an interface.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its name.
    pub header: Header,
    /// Its keyword, with what only that kind has.
    pub kind: FieldKind,
    /// Its constraint or sort, with any `where`. For a region or a successor it is `any`.
    pub constraint: Expr,
    /// How many it holds.
    pub arity: Arity,
}

/// The kind of a [`Field`].
#[derive(Clone, Debug, PartialEq)]
pub enum FieldKind {
    /// `operand`, with the attribute after `by`.
    Operand(Option<Name>),
    /// `result`
    Result {
        /// The attribute after `by`.
        sizes: Option<Name>,
        /// The type after `=`, which is inferred but not required.
        usual: Option<Expr>,
    },
    /// `attr`
    Attr {
        /// What follows `=`.
        default: Option<Expr>,
        /// Whether it is a `dictionary attr`.
        in_dictionary: bool,
    },
    /// `param`, with its default.
    Param(Option<Expr>),
    /// `derived`, with its value.
    Derived(Expr),
    /// `region`, with its options.
    Region(Vec<Expr>),
    /// `argument`
    Argument {
        /// What follows `in`.
        region: Name,
        /// What follows `per`.
        count: Option<Expr>,
    },
    /// `successor`, with the operand that is passed to it.
    Successor(Option<Name>),
}

/// The suffix of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// None.
    One,
    /// `?`
    Optional,
    /// `*`
    List,
    /// `**`
    Nested,
}

/// An enum or a set of flags.
#[derive(Clone, Debug, PartialEq)]
pub struct Enum {
    /// Its name.
    pub header: Header,
    /// Whether it is `flags`.
    pub flags: bool,
    /// Whether it is `closed`.
    pub closed: bool,
    /// The integer type that stores it.
    pub storage: Name,
    /// What follows `separator`.
    pub separator: Option<(String, Span)>,
    /// Each case, with what follows its `=`.
    pub cases: Vec<(Header, Option<Expr>)>,
}

/// A named constraint or function.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedExpr {
    /// Its name.
    pub header: Header,
    /// The names that stand for its arguments.
    pub parameters: Vec<Name>,
    /// What it stands for.
    pub body: Expr,
}

/// A named run of syntax elements.
#[derive(Clone, Debug, PartialEq)]
pub struct Fragment {
    /// Its name.
    pub name: Name,
    /// The names that stand for its arguments.
    pub parameters: Vec<Name>,
    /// Whether it is written with `+=`.
    pub appends: bool,
    /// What it stands for.
    pub elements: Vec<Element>,
}

/// What several definitions have in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Interface {
    /// Its name.
    pub header: Header,
    /// What may implement it.
    pub target: DefinitionKind,
    /// Each member, with its sort and suffix.
    pub members: Vec<(Header, Expr, Arity)>,
}

/// A Rust enum with a variant for each op, type or attribute of a dialect.
#[derive(Clone, Debug, PartialEq)]
pub struct Variants {
    /// Its name.
    pub header: Header,
    /// Whether it is `closed`.
    pub closed: bool,
    /// What its variants hold.
    pub kind: DefinitionKind,
    /// The dialect after `in`.
    pub dialect: Option<Name>,
}

/// How something implements an interface.
#[derive(Clone, Debug, PartialEq)]
pub struct Implementation {
    /// The interface, perhaps with its dialect.
    pub interface: Name,
    /// The members that are stated.
    pub members: Vec<(Name, Expr)>,
}

/// An attribute that is declared for other ops.
#[derive(Clone, Debug, PartialEq)]
pub struct Annotation {
    /// Its name, without the dialect.
    pub header: Header,
    /// Whether it is `lenient`.
    pub lenient: bool,
    /// Whether it is `unprefixed`.
    pub unprefixed: bool,
    /// Its sort.
    pub sort: Expr,
    /// Where on the subject it sits.
    pub place: Place,
    /// A constraint on the op.
    pub subject: Expr,
    /// Its rules.
    pub members: Vec<Member>,
}

/// A kind of entry that is added to an annotation.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its keyword.
    pub header: Header,
    /// The annotation, perhaps with its dialect.
    pub annotation: Name,
    /// A constraint on the op.
    pub subject: Expr,
    /// Its parameters and rules.
    pub members: Vec<Member>,
}

/// An enum whose cases have constants.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Its name.
    pub header: Header,
    /// Whether it is `closed`.
    pub closed: bool,
    /// Each is a [`FieldKind::Param`].
    pub columns: Vec<Field>,
    /// Its cases.
    pub rows: Vec<Row>,
}

/// A case of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Its name.
    pub header: Header,
    /// Its constants, by position or by the name of their column.
    pub values: Vec<(Option<Name>, Expr)>,
}

impl Table {
    /// The enum of its rows.
    pub(crate) fn to_enum(&self) -> Enum {
        Enum {
            header: self.header.clone(),
            flags: false,
            closed: self.closed,
            storage: Name::new("i32", self.header.name.span),
            separator: None,
            cases: self
                .rows
                .iter()
                .map(|row| (row.header.clone(), None))
                .collect(),
        }
    }
}
