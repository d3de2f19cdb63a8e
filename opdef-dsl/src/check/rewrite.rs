//! Copies a lowered expression, with other things in place of what it reads.

use opdef_tables::{Expr, Pattern};

use crate::leak::{leak, leak_slice};

/// Says what becomes of `This`, a `Field`, a `TypeOf` or a `Local`, given how many locals have been pushed around it.
/// `None` stops the whole copy.
pub(super) type Leaves<'a> = dyn FnMut(Expr, u16) -> Option<Expr> + 'a;

pub(super) struct Rewriter<'a, 'l> {
    leaves: &'a mut Leaves<'l>,
    locals: u16,
    /// How many nodes have been copied.
    size: usize,
}

impl<'a, 'l> Rewriter<'a, 'l> {
    pub fn new(leaves: &'a mut Leaves<'l>) -> Self {
        Self {
            leaves,
            locals: 0,
            size: 0,
        }
    }

    pub fn expr(&mut self, expr: &Expr) -> Option<Expr> {
        self.size += 1;
        Some(match *expr {
            Expr::Absent
            | Expr::Bool(_)
            | Expr::Int(_)
            | Expr::Float(_)
            | Expr::String(_)
            | Expr::Scalar(_) => *expr,
            Expr::Number(scalar, inner) => Expr::Number(scalar, self.boxed(inner)?),
            Expr::This | Expr::Field(_) | Expr::TypeOf(_) | Expr::Local(_) => {
                (self.leaves)(*expr, self.locals)?
            }
            Expr::Format(parts) => Expr::Format(self.list(parts)?),
            Expr::CaseName(name, inner) => Expr::CaseName(name, self.boxed(inner)?),
            Expr::Type(name, values) => Expr::Type(name, self.indexed(values, Self::expr)?),
            Expr::Attribute(name, values) => {
                Expr::Attribute(name, self.indexed(values, Self::expr)?)
            }
            Expr::Let { value, body } => Expr::Let {
                value: self.boxed(value)?,
                body: self.under(1, body)?,
            },
            Expr::Member(inner, name) => Expr::Member(self.boxed(inner)?, name),
            Expr::Index(list, position) => Expr::Index(self.boxed(list)?, self.boxed(position)?),
            Expr::Slice(parts) => Expr::Slice(self.list(parts)?.try_into().ok()?),
            Expr::List(entries) => Expr::List(self.list(entries)?),
            Expr::Comprehension {
                sources,
                filter,
                item,
            } => Expr::Comprehension {
                sources: self.list(sources)?,
                filter: if let Some(filter) = filter {
                    Some(self.under(sources.len(), filter)?)
                } else {
                    None
                },
                item: self.under(sources.len(), item)?,
            },
            Expr::If(parts) => Expr::If(self.list(parts)?.try_into().ok()?),
            Expr::Not(inner) => Expr::Not(self.boxed(inner)?),
            Expr::Binary(op, left, right) => {
                Expr::Binary(op, self.boxed(left)?, self.boxed(right)?)
            }
            Expr::Is(value, pattern) => Expr::Is(self.boxed(value)?, leak(self.pattern(pattern)?)),
            Expr::Call(name, arguments) => Expr::Call(name, self.list(arguments)?),
            Expr::Builtin(builtin, arguments) => Expr::Builtin(builtin, self.list(arguments)?),
        })
    }

    fn pattern(&mut self, pattern: &Pattern) -> Option<Pattern> {
        self.size += 1;
        Some(match *pattern {
            Pattern::Container(class, inner) => {
                Pattern::Container(class, leak(self.pattern(inner)?))
            }
            Pattern::Type(name, parts) => Pattern::Type(name, self.indexed(parts, Self::pattern)?),
            Pattern::Attribute(name, parts) => {
                Pattern::Attribute(name, self.indexed(parts, Self::pattern)?)
            }
            Pattern::Each(inner) => Pattern::Each(leak(self.pattern(inner)?)),
            Pattern::Not(inner) => Pattern::Not(leak(self.pattern(inner)?)),
            Pattern::Equals(value) => Pattern::Equals(self.boxed(value)?),
            Pattern::Where(condition) => Pattern::Where(self.under(1, condition)?),
            Pattern::AnyOf(parts) => Pattern::AnyOf(self.each(parts, Self::pattern)?),
            Pattern::AllOf(parts) => Pattern::AllOf(self.each(parts, Self::pattern)?),
            _ => *pattern,
        })
    }

    fn boxed(&mut self, expr: &Expr) -> Option<&'static Expr> {
        self.expr(expr).map(leak)
    }

    fn under(&mut self, locals: usize, expr: &Expr) -> Option<&'static Expr> {
        let outer = self.locals;
        self.locals = outer.checked_add(locals.try_into().ok()?)?;
        let copy = self.boxed(expr);
        self.locals = outer;
        copy
    }

    fn list(&mut self, exprs: &[Expr]) -> Option<&'static [Expr]> {
        self.each(exprs, Self::expr)
    }

    fn indexed<T>(
        &mut self,
        parts: &[(u16, T)],
        copy: fn(&mut Self, &T) -> Option<T>,
    ) -> Option<&'static [(u16, T)]> {
        self.each(parts, |this, (position, part)| {
            Some((*position, copy(this, part)?))
        })
    }

    fn each<T>(
        &mut self,
        parts: &[T],
        copy: impl Fn(&mut Self, &T) -> Option<T>,
    ) -> Option<&'static [T]> {
        parts
            .iter()
            .map(|part| copy(self, part))
            .collect::<Option<Vec<_>>>()
            .map(leak_slice)
    }
}

/// `expr`, which was lowered with no locals around it, for a place with `locals` of them.
pub(super) fn shifted(expr: &Expr, locals: u16) -> Option<Expr> {
    let mut shift = |leaf, _| match leaf {
        Expr::Local(position) => position.checked_add(locals).map(Expr::Local),
        _ => Some(leaf),
    };
    Rewriter::new(&mut shift).expr(expr)
}

/// The `This`, `Field` and `TypeOf` in an expression.
pub(super) fn reads(expr: &Expr) -> Vec<Expr> {
    let mut found = Vec::new();
    let mut note = |leaf, _| {
        found.extend(Some(leaf).filter(|leaf| !matches!(leaf, Expr::Local(_))));
        Some(leaf)
    };
    Rewriter::new(&mut note).expr(expr);
    found
}

/// The number of nodes in an expression.
pub(super) fn size(expr: &Expr) -> usize {
    let mut keep = |leaf, _| Some(leaf);
    let mut rewriter = Rewriter::new(&mut keep);
    rewriter.expr(expr);
    rewriter.size
}
