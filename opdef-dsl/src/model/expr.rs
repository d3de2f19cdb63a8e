//! Typed expressions.
//!
//! Children are shared, so a copy is cheap. A local is counted from the innermost binding outwards
//! (a de Bruijn index), so an expression without free locals can be put anywhere unchanged.

use std::sync::Arc;

use opdef_ir::number::Int;
use opdef_tables::{BinaryOp, Builtin, Field, HookIndex, Scalar, UnaryOp};

use super::{ExprType, Pattern, Text};
use crate::Span;

/// Two expressions are equal if their `kind`s are.
#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: ExprType,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExprKind {
    /// Also what stands for an expression with a mistake.
    Absent,
    Bool(bool),
    /// Also an enum's case, and `dynamic`, which is `i64::MIN`.
    Int(Int),
    /// A decimal literal. It is rounded to the type of the float that it makes or meets.
    Float(Text),
    /// A number as an attribute of this type.
    Number(Scalar, Arc<Expr>),
    String(Text),
    /// The parts as text, joined.
    Format(Arc<[Expr]>),
    /// The name of the enum's case, or of its flags, for use in a `Format`.
    CaseName(Text, Arc<Expr>),
    Scalar(Scalar),
    /// A dialect's type, from some of its parameters, by index.
    Type(Text, Arc<[(u16, Expr)]>),
    Attribute(Text, Arc<[(u16, Expr)]>),
    /// The op, type or attribute that is being defined.
    This,
    Field(Field),
    /// The type, or the types, of an operand, result or argument field. Known before the op exists.
    TypeOf(Field),
    Local(usize),
    /// Binds one local in `body`.
    Let {
        value: Arc<Expr>,
        body: Arc<Expr>,
    },
    Member(Arc<Expr>, Text),
    Index(Arc<Expr>, Arc<Expr>),
    /// The list, from, to. An absent bound is that end.
    Slice(Arc<[Expr; 3]>),
    List(Arc<[Expr]>),
    /// Binds one local for each source in `filter` and `item`, and stops with the shortest.
    Comprehension {
        sources: Arc<[Expr]>,
        filter: Option<Arc<Expr>>,
        item: Arc<Expr>,
    },
    /// Condition, then, else.
    If(Arc<[Expr; 3]>),
    Not(Arc<Expr>),
    Unary(UnaryOp, Arc<Expr>),
    Binary(BinaryOp, Arc<Expr>, Arc<Expr>),
    Is(Arc<Expr>, Pattern),
    /// A call of a [`Function`](super::Function).
    Call(Text, Arc<[Expr]>),
    Builtin(Builtin, Arc<[Expr]>),
    /// A call of a hook of the dialect that holds the expression.
    Hook(HookIndex, Arc<[Expr]>),
}

impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

impl Expr {
    pub fn new(kind: ExprKind, ty: ExprType, span: Span) -> Self {
        Self { kind, ty, span }
    }

    pub fn absent(span: Span) -> Self {
        Self::new(ExprKind::Absent, ExprType::ABSENT, span)
    }

    /// What stands for an expression with a mistake. Its type suits any use, so it causes no more.
    pub(crate) fn error(span: Span) -> Self {
        Self::new(ExprKind::Absent, ExprType::ANY, span)
    }

    /// The expressions directly inside it, also in its patterns.
    pub fn children(&self) -> Vec<&Expr> {
        use ExprKind::*;
        match &self.kind {
            Absent | Bool(_) | Int(_) | Float(_) | String(_) | Scalar(_) => Vec::new(),
            This | Field(_) | TypeOf(_) | Local(_) => Vec::new(),
            Number(_, inner) | CaseName(_, inner) | Member(inner, _) => vec![inner],
            Not(inner) | Unary(_, inner) => vec![inner],
            Let {
                value: left,
                body: right,
            }
            | Index(left, right)
            | Binary(_, left, right) => {
                vec![left, right]
            }
            Format(list) | List(list) | Call(_, list) | Builtin(_, list) | Hook(_, list) => {
                list.iter().collect()
            }
            Slice(parts) | If(parts) => parts.iter().collect(),
            Type(_, params) | Attribute(_, params) => {
                params.iter().map(|(_, param)| param).collect()
            }
            Comprehension {
                sources,
                filter,
                item,
            } => sources
                .iter()
                .chain(filter.as_deref())
                .chain([&**item])
                .collect(),
            Is(tested, pattern) => [vec![&**tested], pattern.exprs()].concat(),
        }
    }

    /// A copy with `replace` applied to each of [`Self::children`].
    pub fn map_children(&self, replace: &mut dyn FnMut(&Expr) -> Expr) -> Self {
        use ExprKind::*;
        let mut kind = self.kind.clone();
        let mut replace_in = |child: &mut Expr| *child = replace(child);
        match &mut kind {
            Absent | Bool(_) | Int(_) | Float(_) | String(_) | Scalar(_) => {}
            This | Field(_) | TypeOf(_) | Local(_) => {}
            Number(_, inner) | CaseName(_, inner) | Member(inner, _) => {
                replace_in(Arc::make_mut(inner))
            }
            Not(inner) | Unary(_, inner) => replace_in(Arc::make_mut(inner)),
            Let {
                value: left,
                body: right,
            }
            | Index(left, right)
            | Binary(_, left, right) => {
                replace_in(Arc::make_mut(left));
                replace_in(Arc::make_mut(right));
            }
            Format(list) | List(list) | Call(_, list) | Builtin(_, list) | Hook(_, list) => {
                Arc::make_mut(list).iter_mut().for_each(replace_in);
            }
            Slice(parts) | If(parts) => Arc::make_mut(parts).iter_mut().for_each(replace_in),
            Type(_, params) | Attribute(_, params) => {
                for (_, param) in Arc::make_mut(params) {
                    replace_in(param);
                }
            }
            Comprehension {
                sources,
                filter,
                item,
            } => {
                let inner = filter.iter_mut().chain([item]).map(Arc::make_mut);
                Arc::make_mut(sources)
                    .iter_mut()
                    .chain(inner)
                    .for_each(replace_in);
            }
            Is(tested, pattern) => {
                replace_in(Arc::make_mut(tested));
                *pattern = pattern.map_exprs(replace);
            }
        }
        Self::new(kind, self.ty.clone(), self.span)
    }

    /// It and all that is inside it.
    pub fn descendants(&self) -> impl Iterator<Item = &Expr> {
        let mut pending = vec![self];
        std::iter::from_fn(move || {
            let next = pending.pop()?;
            pending.extend(next.children());
            Some(next)
        })
    }

    /// Calls `visit` for each use of a local that is bound outside it, with the local's index
    /// there, and with the built-in function that it is given to.
    pub fn visit_free_locals(&self, visit: &mut dyn FnMut(usize, Option<Builtin>)) {
        self.visit_locals_beyond(0, None, visit);
    }

    fn visit_locals_beyond(
        &self,
        bound: usize,
        user: Option<Builtin>,
        visit: &mut dyn FnMut(usize, Option<Builtin>),
    ) {
        let mut inside =
            |child: &Expr, more: usize, user| child.visit_locals_beyond(bound + more, user, visit);
        match &self.kind {
            ExprKind::Local(index) if *index >= bound => visit(index - bound, user),
            ExprKind::Let { value, body } => {
                inside(value, 0, None);
                inside(body, 1, None);
            }
            ExprKind::Comprehension {
                sources,
                filter,
                item,
            } => {
                sources.iter().for_each(|source| inside(source, 0, None));
                filter
                    .iter()
                    .chain([item])
                    .for_each(|inner| inside(inner, sources.len(), None));
            }
            ExprKind::Is(tested, pattern) => {
                inside(tested, 0, Some(Builtin::Type));
                for (inner, more) in pattern.exprs_with_locals() {
                    inside(inner, more, None);
                }
            }
            ExprKind::Builtin(builtin, arguments) => arguments
                .iter()
                .for_each(|argument| inside(argument, 0, Some(*builtin))),
            _ => self
                .children()
                .into_iter()
                .for_each(|child| inside(child, 0, None)),
        }
    }

    /// Whether it is written out: a literal, or a type, an attribute or a list made of literals.
    pub fn is_constant(&self) -> bool {
        use ExprKind::*;
        match &self.kind {
            Bool(_) | Int(_) | Float(_) | String(_) | Scalar(_) => true,
            Number(..) | List(_) | Type(..) | Attribute(..) => {
                self.children().into_iter().all(Self::is_constant)
            }
            // An absent argument is the shape of an unranked type.
            Builtin(builtin, arguments) => {
                matches!(builtin.row().returns, opdef_tables::Returns::Class(_))
                    && arguments
                        .iter()
                        .all(|each| each.kind == Absent || each.is_constant())
            }
            _ => false,
        }
    }
}
