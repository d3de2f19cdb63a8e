//! Lowers sorts, to what an attribute holds and a pattern for whatever narrows that.

use opdef_tables::{BinaryOp, Builtin, Expr, Pattern, Scalar, Sort};

use super::call::Arguments;
use super::name::{class, scalar};
use super::pattern::{all_of, any_of};
use super::{Checker, index};
use crate::Diagnostic;
use crate::ast::{self, DefinitionKind, ExprKind, Name, Sigil};
use crate::leak::leak;
use crate::unit::Named;

pub(super) const SORTS: [(&str, Sort); 15] = [
    ("any", Sort::Any),
    ("unit", Sort::Unit),
    ("bool", Sort::Bool),
    ("integer", Sort::Integer),
    ("float", Sort::Float),
    ("string", Sort::String),
    ("symbol_name", Sort::SymbolName),
    ("symbol", Sort::Symbol),
    ("symbol_path", Sort::SymbolPath),
    ("type", Sort::Type),
    ("dictionary", Sort::Dictionary),
    ("elements", Sort::Elements),
    ("affine_map", Sort::AffineMap),
    ("location", Sort::Location),
    ("distinct", Sort::Distinct),
];

const ANY: (Sort, Pattern) = (Sort::Any, Pattern::Any);

pub(super) fn plain_sort(name: &Name) -> Option<Sort> {
    SORTS
        .iter()
        .find(|sort| Some(sort.0) == name.keyword())
        .map(|sort| sort.1)
}

/// A pattern that tests the sort too.
pub(super) fn as_pattern(sort: Sort, pattern: Pattern) -> Pattern {
    match (sort, pattern) {
        (Sort::Any, _) | (Sort::Attribute(_), Pattern::Attribute(..)) => pattern,
        (Sort::Attribute(name), _) => all_of([Pattern::Attribute(name, &[]), pattern]),
        _ => all_of([Pattern::Sort(sort), pattern]),
    }
}

impl Checker<'_> {
    pub(super) fn sort(&mut self, expr: &ast::Expr) -> (Sort, Pattern) {
        self.nested(expr.span, |this| this.sort_kind(expr))
            .unwrap_or(ANY)
    }

    fn sort_kind(&mut self, expr: &ast::Expr) -> (Sort, Pattern) {
        if let Some(body) = self.applied_constraint(expr) {
            return self.sort(&body);
        }
        if let Some(name) = expr.path() {
            return self.named_sort(&name);
        }
        match &expr.kind {
            ExprKind::Instance {
                sigil: Sigil::None,
                name,
                arguments,
            } => self.generic_sort(expr, name, arguments),
            ExprKind::Instance {
                sigil,
                name,
                arguments,
            } => match self.instance_pattern(*sigil, name, arguments) {
                Pattern::Attribute(name, []) => (Sort::Attribute(name), Pattern::Any),
                pattern @ Pattern::Attribute(name, _) => (Sort::Attribute(name), pattern),
                pattern @ Pattern::Type(..) => (Sort::Type, pattern),
                _ => ANY,
            },
            ExprKind::List(entries) if entries.len() == 1 => match self.sort(&entries[0]) {
                (sort, Pattern::Any) => (Sort::List(leak(sort)), Pattern::Any),
                (sort, pattern) => (Sort::List(leak(sort)), Pattern::Each(leak(pattern))),
            },
            ExprKind::Where(base, condition) => {
                let (sort, pattern) = self.sort(base);
                (
                    sort,
                    self.narrowed(pattern, self.kind_of_sort(sort, &pattern), condition),
                )
            }
            ExprKind::Not(inner) => {
                let (sort, pattern) = self.sort(inner);
                (Sort::Any, Pattern::Not(leak(as_pattern(sort, pattern))))
            }
            ExprKind::AnyOf(parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.sort(part)).collect();
                let first = parts.first().map(|part| part.0);
                let sort = first
                    .filter(|first| parts.iter().all(|part| part.0 == *first))
                    .unwrap_or(Sort::Any);
                (sort, any_of(beyond(sort, parts)))
            }
            ExprKind::AllOf(parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.sort(part)).collect();
                let sort = parts
                    .iter()
                    .map(|part| part.0)
                    .find(|sort| *sort != Sort::Any)
                    .unwrap_or(Sort::Any);
                (sort, all_of(beyond(sort, parts)))
            }
            _ => {
                self.expected("a sort", expr);
                ANY
            }
        }
    }

    fn named_sort(&mut self, name: &Name) -> (Sort, Pattern) {
        if let Some(sort) = plain_sort(name) {
            return (sort, Pattern::Any);
        }
        if let Some(scalar) = scalar(name).filter(|scalar| *scalar != Scalar::None) {
            return self.number(scalar);
        }
        let Some(declared) = self.find_item(name) else {
            if class(name).is_some() || scalar(name).is_some() {
                self.type_as_sort(&name.clone().into());
            } else {
                let mut candidates = self.names_in(name.span, |unit| &unit.items);
                candidates.extend(
                    SORTS
                        .iter()
                        .map(|sort| sort.0)
                        .chain(["index"])
                        .map(str::to_owned),
                );
                let attributes = self.definition_names(DefinitionKind::Attribute, name.span);
                candidates.extend(attributes.iter().map(|name| format!("#{name}")));
                self.unknown("sort", name, candidates);
            }
            return ANY;
        };
        let full_name = declared.full_name;
        match &declared.item {
            Named::Enum(_) => (Sort::Enum(full_name), Pattern::Any),
            Named::Interface(interface) if interface.target == DefinitionKind::Attribute => {
                (Sort::Any, Pattern::Interface(full_name))
            }
            Named::Interface(interface) if interface.target == DefinitionKind::Type => {
                (Sort::Type, Pattern::Interface(full_name))
            }
            Named::Constraint(_) if self.frame.open.iter().any(|open| open == full_name) => {
                (Sort::Any, Pattern::Named(full_name))
            }
            // It is written out because `i64` in it is now a sort, and not the type that its own table tests for.
            Named::Constraint(constraint) => self.without_fields(|this| {
                this.in_place_of(full_name, |this| this.sort(&constraint.body))
            }),
            other => {
                self.error(
                    name.span,
                    format!(
                        "`{name}` is {} that no attribute can meet",
                        other.description()
                    ),
                );
                ANY
            }
        }
    }

    /// A number that no Rust primitive holds is one of any type, whose type is then tested.
    fn number(&self, scalar: Scalar) -> (Sort, Pattern) {
        let sort = match scalar {
            Scalar::Signless(1..=64 | 128)
            | Scalar::Signed(1..=64 | 128)
            | Scalar::Unsigned(1..=64 | 128) => None,
            Scalar::Index | Scalar::Float("f32" | "f64") => None,
            Scalar::Float(_) => Some(Sort::Float),
            _ => Some(Sort::Integer),
        };
        let Some(sort) = sort else {
            return (Sort::Number(scalar), Pattern::Any);
        };
        let of_self = Expr::Builtin(
            Builtin::Type,
            leak([Expr::Local(index(self.frame.locals.len()))]),
        );
        (
            sort,
            Pattern::Where(leak(Expr::Binary(
                BinaryOp::Equal,
                leak(of_self),
                leak(Expr::Scalar(scalar)),
            ))),
        )
    }

    fn generic_sort(
        &mut self,
        expr: &ast::Expr,
        name: &Name,
        arguments: &Arguments,
    ) -> (Sort, Pattern) {
        let Some(argument) = self.only_argument(name, arguments) else {
            return ANY;
        };
        match name.text.as_str() {
            "type" => return (Sort::Type, self.type_pattern(argument)),
            "attr" => return self.sort(argument),
            "array" => match argument.path().and_then(|name| scalar(&name)) {
                Some(
                    scalar
                    @ (Scalar::Signless(1 | 8 | 16 | 32 | 64) | Scalar::Float("f32" | "f64")),
                ) => {
                    return (Sort::Array(scalar), Pattern::Any);
                }
                _ => self.expected("`i1`, `i8`, `i16`, `i32`, `i64`, `f32` or `f64`", argument),
            },
            _ => self.type_as_sort(expr),
        }
        ANY
    }

    fn type_as_sort(&mut self, expr: &ast::Expr) {
        let diagnostic = Diagnostic::new(
            expr.span,
            format!("`{expr}` tests a type, but a sort is expected"),
        );
        self.report(diagnostic.help(format!(
            "an attribute that holds such a type is a `type<{expr}>`"
        )));
    }
}

/// What each part asks of an attribute that is known to be of `sort`.
fn beyond(sort: Sort, parts: Vec<(Sort, Pattern)>) -> impl Iterator<Item = Pattern> {
    parts.into_iter().map(move |(own, pattern)| {
        if own == sort {
            pattern
        } else {
            as_pattern(own, pattern)
        }
    })
}
