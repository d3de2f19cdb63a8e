//! Checks that an expression suits the attribute or the type that it gives.

use opdef_tables::{BinaryOp, Builtin, Expr, Pattern, Scalar, Sort};

use super::Checker;
use super::kind::{self, Kind};
use crate::ast::{self, ExprKind};
use crate::leak::{leak, leak_slice};
use crate::{Diagnostic, Span};

impl Checker<'_> {
    /// Lowers the value of an attribute or a parameter. What is not known until it runs is let through.
    pub(super) fn value_of_sort(&mut self, expr: &ast::Expr, sort: Sort) -> Expr {
        let mistakes = self.mistakes;
        let (value, kind) = self.expr(expr, &kind::of_sort(sort));
        if self.mistakes != mistakes {
            return Expr::Absent;
        }
        if let Some(span) = too_large(expr, sort) {
            self.error(
                span,
                "a number this large can be written only for an `i64`, an `index` or an enum",
            );
            return Expr::Absent;
        }
        let converted = self
            .convert(value, sort)
            .filter(|_| self.may_hold(sort, &kind));
        converted.unwrap_or_else(|| {
            self.error(expr.span, format!("`{expr}` is not {}", describe(sort)));
            Expr::Absent
        })
    }

    /// Lowers a default, which must be written out so that it is known to suit its sort.
    pub(super) fn default_value(&mut self, expr: &ast::Expr, sort: Sort) -> Expr {
        let mistakes = self.mistakes;
        let value = self.without_fields(|this| this.value_of_sort(expr, sort));
        if self.mistakes == mistakes && !is_constant(&value) {
            let diagnostic = Diagnostic::new(expr.span, "a default must be a constant");
            self.report(diagnostic.help(
                "write out a number, a string, a case, a type, an attribute or a list of them",
            ));
        }
        value
    }

    /// Lowers an expression that gives a type or a list of types.
    pub(super) fn type_expr(&mut self, expr: &ast::Expr) -> Expr {
        let (value, kind) = self.expr(expr, &Kind::TYPE);
        self.check_is_type(expr, &kind);
        value
    }

    pub(super) fn check_is_type(&mut self, expr: &ast::Expr, kind: &Kind) {
        let kind = kind.innermost();
        if !matches!(kind, Kind::Unknown | Kind::Type(_)) {
            let diagnostic = Diagnostic::new(
                expr.span,
                format!("`{expr}` gives {}, not a type", kind.description()),
            );
            self.report(match kind {
                Kind::Value(_) | Kind::Attribute(_) => {
                    diagnostic.help(format!("did you mean `type({expr})`?"))
                }
                _ => diagnostic,
            });
        }
    }

    fn may_hold(&self, sort: Sort, kind: &Kind) -> bool {
        let wanted = kind::of_sort(sort);
        match (&wanted, kind) {
            (_, Kind::Value(_) | Kind::Op(_)) => false,
            (Kind::Unknown, _) | (_, Kind::Unknown) => true,
            (Kind::List(_), Kind::List(entry)) => match sort {
                Sort::List(inner) => self.may_hold(*inner, entry),
                _ => true,
            },
            (Kind::Type(_), Kind::Type(_))
            | (Kind::Integer, Kind::Enum(_))
            | (Kind::Enum(_) | Kind::Float, Kind::Integer) => true,
            _ => {
                wanted == *kind
                    || self
                        .enum_of(&wanted)
                        .is_some_and(|wanted| self.enum_of(kind) == Some(wanted))
            }
        }
    }

    /// `None` for a literal that the sort cannot hold. A case becomes the attribute that wraps its enum.
    fn convert(&self, value: Expr, sort: Sort) -> Option<Expr> {
        let fits = match (value, sort) {
            (Expr::List(entries), Sort::List(entry)) => return self.convert_all(entries, *entry),
            (Expr::List(entries), Sort::Array(scalar)) => {
                return self.convert_all(entries, Sort::Number(scalar));
            }
            (Expr::Int(_), Sort::Attribute(name)) => {
                let case = self.convert(value, Sort::Enum(self.enum_of(&kind::of_sort(sort))?))?;
                return Some(Expr::Attribute(name, leak([(0, case)])));
            }
            (_, Sort::Any) => true,
            (Expr::Int(value), Sort::Number(scalar)) => holds(scalar, value),
            (Expr::Int(value), Sort::Enum(name)) => self
                .known
                .enums
                .get(name)
                .is_none_or(|known| known.admits(value)),
            (Expr::Int(_), _) => matches!(sort, Sort::Integer | Sort::Float),
            (Expr::Float(value), Sort::Number(Scalar::Float(name))) => {
                name != "f32" || (value as f32).is_finite()
            }
            (Expr::Float(_), _) => sort == Sort::Float,
            (Expr::Bool(_), _) => matches!(
                sort,
                Sort::Unit | Sort::Bool | Sort::Number(Scalar::Signless(1))
            ),
            (Expr::String(_), _) => matches!(
                sort,
                Sort::String | Sort::SymbolName | Sort::Symbol | Sort::SymbolPath
            ),
            (Expr::Scalar(_) | Expr::Type(..) | Expr::Builtin(Builtin::ComplexOf, _), _) => {
                sort == Sort::Type
            }
            (Expr::Attribute(name, _), _) => sort == Sort::Attribute(name),
            (Expr::List(_), _) => false,
            _ => true,
        };
        fits.then_some(value)
    }

    fn convert_all(&self, entries: &[Expr], sort: Sort) -> Option<Expr> {
        if sort == Sort::Unit && entries.contains(&Expr::Bool(false)) {
            return None;
        }
        let entries: Option<Vec<_>> = entries
            .iter()
            .map(|entry| self.convert(*entry, sort))
            .collect();
        Some(Expr::List(leak_slice(entries?)))
    }
}

/// A literal that is kept as the negative `i64` with its bits, which for `sort` would be another number.
fn too_large(expr: &ast::Expr, sort: Sort) -> Option<Span> {
    match (&expr.kind, sort) {
        (ExprKind::List(entries), Sort::List(&entry)) => {
            entries.iter().find_map(|each| too_large(each, entry))
        }
        (ExprKind::List(entries), Sort::Array(scalar)) => entries
            .iter()
            .find_map(|each| too_large(each, Sort::Number(scalar))),
        (_, Sort::Number(Scalar::Signless(64) | Scalar::Index)) => None,
        (&ExprKind::Integer(value), Sort::Number(_) | Sort::Integer | Sort::Float) => {
            (value > i64::MAX.into()).then_some(expr.span)
        }
        _ => None,
    }
}

/// Whether a number of this type can be `value`. A signless one may be written with a sign or without.
pub(super) fn holds(scalar: Scalar, value: i64) -> bool {
    let (width, signed, unsigned) = match scalar {
        Scalar::Signless(width) => (width, true, true),
        Scalar::Signed(width) => (width, true, false),
        Scalar::Unsigned(width) => (width, false, true),
        _ => return true,
    };
    (unsigned && value >> width.min(63) == 0)
        || (signed && matches!(value >> (width.clamp(1, 64) - 1), 0 | -1))
}

/// `value` with each number made in the type that `pattern` asks for, where the sort is wider than that, as for `f16`.
/// `None` if one does not fit.
pub(super) fn with_number_types(value: Expr, pattern: &Pattern) -> Option<Expr> {
    match (value, *pattern) {
        (_, Pattern::AllOf(parts)) => parts.iter().try_fold(value, with_number_types),
        (Expr::List(entries), Pattern::Each(entry)) => {
            let entries: Option<Vec<_>> = entries
                .iter()
                .map(|each| with_number_types(*each, entry))
                .collect();
            Some(Expr::List(leak_slice(entries?)))
        }
        (
            Expr::Int(_) | Expr::Float(_),
            Pattern::Where(&Expr::Binary(
                BinaryOp::Equal,
                Expr::Builtin(Builtin::Type, [Expr::Local(_)]),
                &Expr::Scalar(scalar),
            )),
        ) => {
            let fits = match (value, scalar) {
                (_, Scalar::None) => false,
                (Expr::Int(value), _) => holds(scalar, value),
                _ => matches!(scalar, Scalar::Float(_)),
            };
            fits.then(|| Expr::Number(scalar, leak(value)))
        }
        _ => Some(value),
    }
}

pub(super) fn is_constant(value: &Expr) -> bool {
    match value {
        Expr::Bool(_) | Expr::Int(_) | Expr::Float(_) | Expr::String(_) | Expr::Scalar(_) => true,
        Expr::Number(_, value) => is_constant(value),
        Expr::List(entries) => entries.iter().all(is_constant),
        Expr::Builtin(Builtin::ComplexOf, [element]) => matches!(element, Expr::Scalar(_)),
        Expr::Type(_, values) | Expr::Attribute(_, values) => {
            values.iter().all(|(_, value)| is_constant(value))
        }
        _ => false,
    }
}

fn describe(sort: Sort) -> String {
    let text = match sort {
        Sort::Number(Scalar::Signless(width)) => return format!("an `i{width}`"),
        Sort::Number(Scalar::Signed(width)) => return format!("an `si{width}`"),
        Sort::Number(Scalar::Unsigned(width)) => return format!("a `ui{width}`"),
        Sort::Number(Scalar::Float(name)) => return format!("an `{name}`"),
        Sort::List(entry) => return format!("a list in which each is {}", describe(*entry)),
        Sort::Array(scalar) => {
            return format!("a list in which each is {}", describe(Sort::Number(scalar)));
        }
        Sort::Enum(name) => return format!("a case of `{name}`"),
        Sort::Attribute(name) => return format!("a `#{name}`"),
        Sort::Unit | Sort::Bool => "`true` or `false`",
        Sort::Number(_) | Sort::Integer => "an integer",
        Sort::Float => "a number",
        Sort::String | Sort::SymbolName | Sort::Symbol | Sort::SymbolPath => "a string",
        Sort::Type => "a type",
        Sort::Any => "an attribute",
        _ => "an attribute of this field's sort",
    };
    text.to_owned()
}
