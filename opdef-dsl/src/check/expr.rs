//! Lowers expressions.

use opdef_tables::{BinaryOp, Expr};

use super::Checker;
use super::kind::Kind;
use crate::Diagnostic;
use crate::ast::{self, ExprKind, Name};
use crate::leak::{leak, leak_slice, leak_text};

/// What stands for an expression with a mistake.
pub(super) const SPOILT: (Expr, Kind) = (Expr::Absent, Kind::Unknown);

impl Checker<'_> {
    pub(super) fn any_expr(&mut self, expr: &ast::Expr) -> Expr {
        self.expr(expr, &Kind::Unknown).0
    }

    /// `expected` is what the surroundings suggest. It decides what a name means, and is not enforced.
    pub(super) fn expr(&mut self, expr: &ast::Expr, expected: &Kind) -> (Expr, Kind) {
        if self.outlining {
            return SPOILT;
        }
        self.nested(expr.span, |this| this.expr_kind(expr, expected))
            .unwrap_or(SPOILT)
    }

    /// A part of a format string, or all of a message or a name.
    pub(super) fn text(&mut self, expr: &ast::Expr) -> Expr {
        let (lowered, kind) = self.expr(expr, &Kind::String);
        self.enum_of(&kind)
            .map_or(lowered, |name| Expr::CaseName(name, leak(lowered)))
    }

    fn expr_kind(&mut self, expr: &ast::Expr, expected: &Kind) -> (Expr, Kind) {
        match &expr.kind {
            ExprKind::Error => self.spoilt(),
            ExprKind::Name(name) => self.name(name, expected),
            ExprKind::Integer(value) => (Expr::Int(self.integer(*value, expr)), Kind::Integer),
            ExprKind::Float(value) => (Expr::Float(*value), Kind::Float),
            ExprKind::String(text) => (Expr::String(leak_text(text.as_str())), Kind::String),
            ExprKind::Format(parts) => (
                Expr::Format(leak_slice(parts.iter().map(|part| self.text(part)))),
                Kind::String,
            ),
            ExprKind::Instance {
                sigil,
                name,
                arguments,
            } => self.make(*sigil, name, arguments),
            ExprKind::Member(base, member) => match self.qualified_name(expr) {
                Some(name) => self.name(&name, expected),
                None => self.member(base, member),
            },
            ExprKind::Call(name, arguments) => self.call(name, arguments),
            ExprKind::Index(list, position) => {
                let (list, kind) = self.expr(list, &Kind::Unknown);
                (
                    Expr::Index(leak(list), leak(self.any_expr(position))),
                    kind.entry(),
                )
            }
            ExprKind::Slice(list, from, to) => {
                let (list, kind) = self.expr(list, expected);
                let [from, to] = [from, to].map(|bound| {
                    bound
                        .as_ref()
                        .map_or(Expr::Absent, |bound| self.any_expr(bound))
                });
                (Expr::Slice(leak([list, from, to])), kind)
            }
            ExprKind::List(items) => {
                let (items, kinds): (Vec<_>, Vec<_>) = items
                    .iter()
                    .map(|item| self.expr(item, &expected.entry()))
                    .unzip();
                (
                    Expr::List(leak_slice(items)),
                    kinds
                        .into_iter()
                        .reduce(Kind::or)
                        .unwrap_or(Kind::Unknown)
                        .list(),
                )
            }
            ExprKind::Comprehension {
                item,
                names,
                sources,
                filter,
            } => self.comprehension(item, names, sources, filter.as_deref(), expected),
            ExprKind::If(condition, then, otherwise) => {
                let condition = self.any_expr(condition);
                let (then, kind) = self.expr(then, expected);
                let (otherwise, kind) = match otherwise
                    .as_ref()
                    .map(|other| self.expr(other, &expected.clone().and(kind.clone())))
                {
                    None | Some((Expr::Absent, _)) => (Expr::Absent, kind),
                    Some((otherwise, other_kind)) => (otherwise, kind.or(other_kind)),
                };
                (Expr::If(leak([condition, then, otherwise])), kind)
            }
            ExprKind::Let(name, value, body) => {
                let (value, kind) = self.expr(value, &Kind::Unknown);
                let (body, kind) = self.with_locals(vec![(name.text.clone(), kind)], |this| {
                    this.expr(body, expected)
                });
                (
                    Expr::Let {
                        value: leak(value),
                        body: leak(body),
                    },
                    kind,
                )
            }
            ExprKind::Not(inner) => (Expr::Not(leak(self.any_expr(inner))), Kind::Bool),
            ExprKind::Binary(op, left, right) => self.binary(*op, left, right, expected),
            ExprKind::Is(value, constraint) => {
                let (value, kind) = self.expr(value, &Kind::Unknown);
                let subject = if let Kind::Value(of_type) = kind {
                    *of_type
                } else {
                    kind
                };
                let pattern = self.pattern(constraint, &subject);
                if matches!(subject, Kind::Integer | Kind::Float)
                    && matches!(self.kind_of_pattern(&pattern), Kind::Type(_))
                {
                    let diagnostic = Diagnostic::new(
                        constraint.span,
                        format!("`{constraint}` tests a type, not a number"),
                    );
                    self.report(diagnostic.help(format!("did you mean `attr<{constraint}>`?")));
                }
                (Expr::Is(leak(value), leak(pattern)), Kind::Bool)
            }
            ExprKind::AnyOf(parts) => self.flags(expr, parts, expected),
            ExprKind::AllOf(_) | ExprKind::Where(..) => self.misplaced_constraint(expr),
        }
    }

    /// An integer of 64 bits, signed or not.
    fn integer(&mut self, value: i128, expr: &ast::Expr) -> i64 {
        if value < i64::MIN.into() || value > u64::MAX.into() {
            self.error(expr.span, "this does not fit in 64 bits");
        }
        value as i64
    }

    /// `a | b`, of flags that are named.
    fn flags(&mut self, expr: &ast::Expr, parts: &[ast::Expr], expected: &Kind) -> (Expr, Kind) {
        let mistakes = self.mistakes;
        let mut bits = 0;
        let mut kind = expected.clone();
        for part in parts {
            match self.expr(part, &kind) {
                (Expr::Int(flag), Kind::Enum(name))
                    if self.known.enums[name].separator.is_some() =>
                {
                    (bits, kind) = (bits | flag, Kind::Enum(name));
                }
                _ if self.mistakes != mistakes => return SPOILT,
                _ => return self.misplaced_constraint(expr),
            }
        }
        (Expr::Int(bits), kind)
    }

    pub(super) fn misplaced_constraint(&mut self, expr: &ast::Expr) -> (Expr, Kind) {
        let diagnostic = Diagnostic::new(
            expr.span,
            format!("`{expr}` is a constraint, where a value is expected"),
        );
        self.report(diagnostic.help("test with `is`; join conditions with `and` or `or`"));
        SPOILT
    }

    fn binary(
        &mut self,
        op: BinaryOp,
        left: &ast::Expr,
        right: &ast::Expr,
        expected: &Kind,
    ) -> (Expr, Kind) {
        use BinaryOp::*;
        let is_comparison = matches!(
            op,
            Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual
        );
        let other_side = |kind: &Kind, adapt: fn(&Kind) -> Kind| match op {
            In => adapt(kind),
            Implies | Or | And => Kind::Unknown,
            _ => kind.clone(),
        };
        let case_first =
            matches!(&left.kind, ExprKind::Name(name) if !self.frame.binds(&name.text));
        let ((lowered_left, left_kind), (lowered_right, right_kind)) =
            if case_first && (is_comparison || op == In) {
                let right = self.expr(right, &Kind::Unknown);
                (self.expr(left, &other_side(&right.1, Kind::entry)), right)
            } else {
                let expected = if matches!(op, OrElse | Add) {
                    expected
                } else {
                    &Kind::Unknown
                };
                let left = self.expr(left, expected);
                let right = self.expr(
                    right,
                    &other_side(&left.1.clone().and(expected.clone()), |kind| {
                        kind.clone().list()
                    }),
                );
                (left, right)
            };
        if is_comparison {
            self.check_comparable([&left_kind, &right_kind], left.span.to(right.span));
        }
        if matches!(op, Add | Subtract | Multiply | Divide | Remainder)
            && [&left_kind, &right_kind].contains(&&Kind::Float)
        {
            let diagnostic =
                Diagnostic::new(left.span.to(right.span), "there is no arithmetic on floats");
            self.report(
                diagnostic.help("they can be compared; anything more needs a `verify` hook"),
            );
        }
        let kind = match op {
            OrElse if self.enum_of(&left_kind).is_some() => left_kind,
            OrElse | Add => left_kind.or(right_kind),
            Subtract | Multiply | Divide | Remainder => Kind::Integer,
            _ => Kind::Bool,
        };
        (
            Expr::Binary(op, leak(lowered_left), leak(lowered_right)),
            kind,
        )
    }

    fn check_comparable(&mut self, kinds: [&Kind; 2], span: crate::Span) {
        let message = match kinds.map(Kind::innermost) {
            [Kind::Value(_), Kind::Type(_)] | [Kind::Type(_), Kind::Value(_)] => {
                "a value is never equal to a type; compare its `type(...)`"
            }
            [Kind::Enum(_), Kind::String] | [Kind::String, Kind::Enum(_)] => {
                "an enum's case is never equal to a string; write the case without quotes"
            }
            _ => return,
        };
        self.error(span, message);
    }

    fn comprehension(
        &mut self,
        item: &ast::Expr,
        names: &[Name],
        sources: &[ast::Expr],
        filter: Option<&ast::Expr>,
        expected: &Kind,
    ) -> (Expr, Kind) {
        if names.len() != sources.len() {
            let message = format!(
                "there are {} names for {} lists",
                names.len(),
                sources.len()
            );
            self.error(names.first().map_or(item.span, |name| name.span), message);
            return SPOILT;
        }
        self.check_distinct("name", names.iter().filter(|name| name.text != "_"));
        self.limit_entries(self.frame.locals.len() + names.len(), "names", item.span);
        let (sources, kinds): (Vec<_>, Vec<_>) = sources
            .iter()
            .map(|source| self.expr(source, &Kind::Unknown))
            .unzip();
        let locals = names
            .iter()
            .zip(kinds)
            .map(|(name, kind)| (name.text.clone(), kind.entry()))
            .collect();
        self.with_locals(locals, |this| {
            let filter = filter.map(|filter| leak(this.any_expr(filter)));
            let (item, kind) = this.expr(item, &expected.entry());
            (
                Expr::Comprehension {
                    sources: leak_slice(sources),
                    filter,
                    item: leak(item),
                },
                kind.list(),
            )
        })
    }

    pub(super) fn spoilt(&mut self) -> (Expr, Kind) {
        self.spoil();
        SPOILT
    }
}
