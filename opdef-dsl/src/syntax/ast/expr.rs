//! Expressions, constraints and sorts. They share one tree, because a mixin's argument may be any
//! of them.

use opdef_ir::number::Int;
pub use opdef_tables::{BinaryOp, UnaryOp};

use super::Name;
use crate::{Diagnostic, Span};

/// An expression, a constraint or a sort. It displays as source text.
#[derive(Clone, Debug, PartialEq)]
pub struct Expr {
    /// Its form.
    pub kind: ExprKind,
    /// Where it is written.
    pub span: Span,
}

/// The form of an [`Expr`].
#[derive(Clone, Debug, PartialEq)]
pub enum ExprKind {
    /// Stands for a mistake that has been reported.
    Error,
    /// A name without dots. `true`, `absent`, `self` and `i32` are names too.
    Name(Name),
    /// `12`, `-0x10`
    Integer(Int),
    /// `1.5`, `-2e-3`, as written but for underscores.
    Float(String),
    /// `"text"`
    String(String),
    /// `"c{value}"`: strings and expressions in turn.
    Format(Vec<Expr>),
    /// `!toy.ref`, `#toy.order<acquire>`, `vector<float>`
    Instance {
        /// What comes before the name.
        sigil: Sigil,
        /// The name, with its dialect.
        name: Name,
        /// What is between `<` and `>`, by position or by name.
        arguments: Vec<(Option<Name>, Expr)>,
    },
    /// `tensor<2x?xf32>`, `memref<*xfloat>`
    Shaped {
        /// `vector`, `tensor` or `memref`.
        name: Name,
        /// `None` for `*`.
        shape: Option<Vec<Dimension>>,
        /// What follows the last `x`.
        element: Box<Expr>,
    },
    /// `hook name(a, b)`, or `hook name` without arguments.
    Hook(Name, Option<Vec<Expr>>),
    /// `x.member`, and also `arith.Name`, `toy.load` and `Ordering.acquire`.
    Member(Box<Expr>, Name),
    /// `f(a, b)`. The name may hold a dialect and a dot.
    Call(Name, Vec<Expr>),
    /// `list[i]`
    Index(Box<Expr>, Box<Expr>),
    /// `list[from:to]`
    Slice(Box<Expr>, Option<Box<Expr>>, Option<Box<Expr>>),
    /// `[a, b]`, and the sort `[S]`.
    List(Vec<Expr>),
    /// `[item for names in sources if filter]`
    Comprehension {
        /// What is made of each entry.
        item: Box<Expr>,
        /// A name for the entries of each source.
        names: Vec<Name>,
        /// The lists.
        sources: Vec<Expr>,
        /// Which entries count.
        filter: Option<Box<Expr>>,
    },
    /// `if c then a else b`
    If(Box<Expr>, Box<Expr>, Option<Box<Expr>>),
    /// `let x = a in b`
    Let(Name, Box<Expr>, Box<Expr>),
    /// `not a`, of an expression or a constraint.
    Not(Box<Expr>),
    /// `-a`, `~a`
    Unary(UnaryOp, Box<Expr>),
    /// `a + b`
    Binary(BinaryOp, Box<Expr>, Box<Expr>),
    /// `x is C`
    Is(Box<Expr>, Box<Expr>),
    /// `A | B`, of constraints or of bits.
    AnyOf(Vec<Expr>),
    /// `A & B`, of constraints or of bits.
    AllOf(Vec<Expr>),
    /// `A where e`
    Where(Box<Expr>, Box<Expr>),
    /// `field: value`, among the arguments of an op in a rule.
    Labelled(Name, Box<Expr>),
    /// `const name`, in a pattern.
    Const(Name),
    /// `op(...) as name`, in a pattern.
    As(Box<Expr>, Name),
}

/// One dimension of a shaped type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dimension {
    /// `None` for `?`.
    pub size: Option<i64>,
    /// Whether it is in square brackets.
    pub scalable: bool,
}

/// What marks the name of a type or an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sigil {
    /// Nothing: the name is builtin.
    None,
    /// `!`
    Type,
    /// `#`
    Attribute,
}

impl Expr {
    /// What stands for a mistake that has been reported, or for an argument that is not known.
    pub fn error(span: Span) -> Self {
        Self {
            kind: ExprKind::Error,
            span,
        }
    }

    /// The name, with dots, if this is nothing but names and dots.
    pub fn path(&self) -> Option<Name> {
        match &self.kind {
            ExprKind::Name(name) => Some(name.clone()),
            ExprKind::Member(base, member) => {
                let base = base.path()?;
                Some(Name::new(
                    format!("{}.{}", base.text, member.text),
                    base.span.to(member.span),
                ))
            }
            _ => None,
        }
    }
}

impl From<Name> for Expr {
    fn from(name: Name) -> Self {
        Self {
            span: name.span,
            kind: ExprKind::Name(name),
        }
    }
}

/// Lists the expressions directly inside one, by shared or by mutable reference.
macro_rules! children {
    ($kind:expr, $($reference:tt)+) => {{
        let mut children: Vec<$($reference)+ Expr> = Vec::new();
        match $kind {
            ExprKind::Error
            | ExprKind::Const(_)
            | ExprKind::Name(_)
            | ExprKind::Integer(_)
            | ExprKind::Float(_)
            | ExprKind::String(_) => {}
            ExprKind::Format(list)
            | ExprKind::Call(_, list)
            | ExprKind::List(list)
            | ExprKind::AnyOf(list)
            | ExprKind::AllOf(list) => children.extend(list),
            ExprKind::Instance { arguments, .. } => {
                for (_, argument) in arguments {
                    children.push(argument);
                }
            }
            ExprKind::Hook(_, arguments) => children.extend(arguments.into_iter().flatten()),
            ExprKind::Member(inner, _)
            | ExprKind::Labelled(_, inner)
            | ExprKind::As(inner, _)
            | ExprKind::Not(inner)
            | ExprKind::Unary(_, inner)
            | ExprKind::Shaped { element: inner, .. } => children.push(inner),
            ExprKind::Index(left, right)
            | ExprKind::Let(_, left, right)
            | ExprKind::Binary(_, left, right)
            | ExprKind::Is(left, right)
            | ExprKind::Where(left, right) => children.extend([$($reference)+ **left, right]),
            ExprKind::Slice(list, from, to) => {
                children.push(list);
                children.extend([from, to].into_iter().flatten().map(|bound| $($reference)+ **bound));
            }
            ExprKind::Comprehension { item, sources, filter, .. } => {
                children.push(item);
                children.extend(sources);
                if let Some(filter) = filter {
                    children.push(filter);
                }
            }
            ExprKind::If(condition, then, otherwise) => {
                children.extend([$($reference)+ **condition, then]);
                if let Some(otherwise) = otherwise {
                    children.push(otherwise);
                }
            }
        }
        children
    }};
}

impl Expr {
    pub(crate) fn depth(&self) -> usize {
        1 + self
            .children()
            .into_iter()
            .map(Self::depth)
            .max()
            .unwrap_or(0)
    }

    pub(crate) fn children(&self) -> Vec<&Expr> {
        children!(&self.kind, &)
    }

    pub(crate) fn children_mut(&mut self) -> Vec<&mut Expr> {
        children!(&mut self.kind, &mut)
    }
}

/// How deep an expression may be, as written and as expanded. Whatever reads tables recurses this
/// far.
pub(crate) const MAX_DEPTH: usize = 128;

pub(crate) fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::new(span, format!("this is nested more than {MAX_DEPTH} deep"))
}
