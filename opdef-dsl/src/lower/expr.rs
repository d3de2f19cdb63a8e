//! Lowers expressions, constraints and sorts.

use opdef_tables::{Expr, Pattern, Sort, Text};

use super::intern::{intern, intern_text};
use super::lower_all;
use crate::model::{self, ExprKind};

/// Where in a dialect the lowering is.
#[derive(Clone, Copy)]
pub(super) struct Lowering {
    pub dialect: Text,
    /// How many locals are bound here. The model counts them from the innermost, and the tables
    /// from the outermost.
    locals: usize,
}

impl Lowering {
    pub fn new(dialect: &model::Dialect) -> Self {
        Self {
            dialect: intern_text(&dialect.name),
            locals: 0,
        }
    }

    /// The same, inside `count` more locals.
    pub fn under(self, count: usize) -> Self {
        Self {
            locals: self.locals + count,
            ..self
        }
    }

    pub fn expr_ref(self, expr: &model::Expr) -> &'static Expr {
        intern(self.expr(expr))
    }

    pub fn optional_expr(self, expr: Option<&model::Expr>) -> Option<&'static Expr> {
        expr.map(|expr| self.expr_ref(expr))
    }

    pub fn exprs(self, exprs: &[model::Expr]) -> &'static [Expr] {
        lower_all(exprs, |expr| self.expr(expr))
    }

    pub fn expr(self, expr: &model::Expr) -> Expr {
        let params = |params: &[(u16, model::Expr)]| {
            lower_all(params, |(index, value)| (*index, self.expr(value)))
        };
        let triple =
            |parts: &[model::Expr; 3]| intern(parts.each_ref().map(|part| self.expr(part)));
        match &expr.kind {
            ExprKind::Absent => Expr::Absent,
            ExprKind::Bool(value) => Expr::Bool(*value),
            ExprKind::Int(value) => match value.to_i64() {
                Some(small) => Expr::Int(small),
                None => Expr::BigInt(intern_text(&value.to_string())),
            },
            ExprKind::Float(digits) => Expr::Float(intern_text(digits)),
            ExprKind::Number(scalar, value) => Expr::Number(*scalar, self.expr_ref(value)),
            ExprKind::String(text) => Expr::String(intern_text(text)),
            ExprKind::Format(parts) => Expr::Format(self.exprs(parts)),
            ExprKind::CaseName(name, value) => {
                Expr::CaseName(intern_text(name), self.expr_ref(value))
            }
            ExprKind::Scalar(scalar) => Expr::Scalar(*scalar),
            ExprKind::Type(name, given) => Expr::Type(intern_text(name), params(given)),
            ExprKind::Attribute(name, given) => Expr::Attribute(intern_text(name), params(given)),
            ExprKind::This => Expr::This,
            ExprKind::Field(field) => Expr::Field(*field),
            ExprKind::TypeOf(field) => Expr::TypeOf(*field),
            ExprKind::Local(index) => Expr::Local(
                u16::try_from(self.locals - 1 - index).expect("the checker limits locals"),
            ),
            ExprKind::Let { value, body } => Expr::Let {
                value: self.expr_ref(value),
                body: self.under(1).expr_ref(body),
            },
            ExprKind::Member(base, name) => Expr::Member(self.expr_ref(base), intern_text(name)),
            ExprKind::Index(list, position) => {
                Expr::Index(self.expr_ref(list), self.expr_ref(position))
            }
            ExprKind::Slice(parts) => Expr::Slice(triple(parts)),
            ExprKind::List(entries) => Expr::List(self.exprs(entries)),
            ExprKind::Comprehension {
                sources,
                filter,
                item,
            } => Expr::Comprehension {
                sources: self.exprs(sources),
                filter: self.under(sources.len()).optional_expr(filter.as_deref()),
                item: self.under(sources.len()).expr_ref(item),
            },
            ExprKind::If(parts) => Expr::If(triple(parts)),
            ExprKind::Not(operand) => Expr::Not(self.expr_ref(operand)),
            ExprKind::Unary(op, operand) => Expr::Unary(*op, self.expr_ref(operand)),
            ExprKind::Binary(op, left, right) => {
                Expr::Binary(*op, self.expr_ref(left), self.expr_ref(right))
            }
            ExprKind::Is(tested, pattern) => {
                Expr::Is(self.expr_ref(tested), intern(self.pattern(pattern)))
            }
            ExprKind::Call(name, arguments) => Expr::Call(intern_text(name), self.exprs(arguments)),
            ExprKind::Builtin(builtin, arguments) => Expr::Builtin(*builtin, self.exprs(arguments)),
            ExprKind::Hook(index, arguments) => Expr::Hook {
                dialect: self.dialect,
                index: *index,
                arguments: self.exprs(arguments),
            },
        }
    }

    pub fn pattern(self, pattern: &model::Pattern) -> Pattern {
        let one = |inner: &model::Pattern| intern(self.pattern(inner));
        let all = |parts: &[model::Pattern]| lower_all(parts, |part| self.pattern(part));
        let params = |params: &[(u16, model::Pattern)]| {
            lower_all(params, |(index, param)| (*index, self.pattern(param)))
        };
        match pattern {
            model::Pattern::Any => Pattern::Any,
            model::Pattern::Scalar(scalar) => Pattern::Scalar(*scalar),
            model::Pattern::Class(class) => Pattern::Class(*class),
            model::Pattern::Container(class, element) => Pattern::Container(*class, one(element)),
            model::Pattern::Type(name, given) => Pattern::Type(intern_text(name), params(given)),
            model::Pattern::Attribute(name, given) => {
                Pattern::Attribute(intern_text(name), params(given))
            }
            model::Pattern::Op(name) => Pattern::Op(intern_text(name)),
            model::Pattern::Interface(name) => Pattern::Interface(intern_text(name)),
            model::Pattern::Sort(sort) => Pattern::Sort(lower_sort(sort)),
            model::Pattern::Each(entry) => Pattern::Each(one(entry)),
            model::Pattern::Named(name) => Pattern::Named(intern_text(name)),
            model::Pattern::Equals(value) => Pattern::Equals(self.expr_ref(value)),
            model::Pattern::Where(condition) => Pattern::Where(self.under(1).expr_ref(condition)),
            model::Pattern::AnyOf(parts) => Pattern::AnyOf(all(parts)),
            model::Pattern::AllOf(parts) => Pattern::AllOf(all(parts)),
            model::Pattern::Not(inner) => Pattern::Not(one(inner)),
        }
    }
}

/// A sort as the tables hold it.
pub fn lower_sort(sort: &model::Sort) -> Sort {
    match sort {
        model::Sort::Builtin(builtin) => Sort::Builtin(*builtin),
        model::Sort::Number(scalar) => Sort::Number(*scalar),
        model::Sort::List(entry) => Sort::List(intern(lower_sort(entry))),
        model::Sort::Array(scalar) => Sort::Array(*scalar),
        model::Sort::Enum(name) => Sort::Enum(intern_text(name)),
        model::Sort::Attribute(name) => Sort::Attribute(intern_text(name)),
    }
}
