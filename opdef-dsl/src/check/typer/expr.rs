//! Types expressions.

use std::sync::Arc;

use opdef_tables::{Builtin, HookKind, Kinds};

use super::Typer;
use super::mismatch::Cause;
use super::operators::Polarity;
use crate::Diagnostic;
use crate::model::{Expr, ExprKind, ExprType};
use crate::syntax::ast::{self, ExprKind as Written, Name};

impl Typer<'_, '_> {
    pub fn any_expr(&mut self, expr: &ast::Expr) -> Expr {
        self.expr(expr, &ExprType::ANY)
    }

    /// `expected` is what the surroundings suggest. It decides what a name means, and is not
    /// enforced.
    pub(in crate::check) fn expr(&mut self, expr: &ast::Expr, expected: &ExprType) -> Expr {
        self.expr_with_polarity(expr, expected, Polarity::Positive)
    }

    /// An expression of which only the truth is used.
    pub fn condition(&mut self, expr: &ast::Expr) -> Expr {
        self.condition_with_polarity(expr, Polarity::Positive)
    }

    /// A part of a format string, or all of a message or a name. An enum shows its case's name.
    pub(in crate::check) fn text(&mut self, expr: &ast::Expr) -> Expr {
        let typed = self.expr(expr, &ExprType::STRING);
        match &typed.ty.enumeration {
            Some(name) if !typed.ty.may_be(Kinds::STRING) || typed.ty.kinds == Kinds::ANY => {
                let kind = ExprKind::CaseName(name.clone(), typed.into());
                Expr::new(kind, ExprType::STRING, expr.span)
            }
            _ => typed,
        }
    }

    /// An expression that gives a type or a list of types.
    pub fn type_expr(&mut self, expr: &ast::Expr) -> Expr {
        let typed = self.expr(expr, &ExprType::TYPE);
        self.check_is_type(expr, &typed.ty);
        typed
    }

    /// The call, if `expr` is a hook. Without arguments a hook is given `self`.
    pub(in crate::check) fn hook_call(&mut self, expr: &ast::Expr) -> Option<Expr> {
        let Written::Hook(name, arguments) = &expr.kind else {
            return None;
        };
        let arguments: Arc<[Expr]> = match arguments {
            Some(arguments) => arguments.iter().map(|each| self.any_expr(each)).collect(),
            None => [self.any_expr(&Name::new("self", name.span).into())].into(),
        };
        let index = self.session.hook(name, HookKind::Function(arguments.len()));
        Some(Expr::new(
            ExprKind::Hook(index, arguments),
            ExprType::ANY,
            expr.span,
        ))
    }

    /// A `let` is written out where it is used, so this checks those that are not used.
    pub(in crate::check) fn check_lets(&mut self) {
        let Some(outline) = self.scope.outline else {
            return;
        };
        for (name, (_, value)) in &outline.members.lets {
            self.guarded(|this| this.in_place_of(name, |this| this.any_expr(value)));
        }
    }

    pub(super) fn check_is_type(&mut self, expr: &ast::Expr, ty: &ExprType) {
        let one = ty.innermost();
        if one.is_absent() || one.may_be(Kinds::TYPE) {
            return;
        }
        let mut diagnostic =
            Diagnostic::new(expr.span, format!("`{expr}` gives {one}, not a type"));
        if one.may_be(Kinds::VALUE.or(Kinds::ATTRIBUTE)) {
            diagnostic = diagnostic.offer(format!("type({expr})"));
        }
        self.mismatch(expr.span, Cause::Kind, diagnostic);
    }

    /// Whether `written`, whose type is `ty`, may be of one of `kinds`. Reports it if not.
    pub(in crate::check) fn check_kinds(
        &mut self,
        written: &ast::Expr,
        ty: &ExprType,
        kinds: Kinds,
        user: &str,
    ) -> bool {
        if ty.is_absent() || ty.comparable_kinds().intersects(kinds) {
            return true;
        }
        let message = format!(
            "{user} needs {}, but `{written}` is {ty}",
            ExprType::of(kinds)
        );
        let diagnostic = Diagnostic::new(written.span, message);
        let diagnostic = with_conversion_help(diagnostic, written, ty, kinds);
        self.mismatch(written.span, Cause::Kind, diagnostic);
        false
    }

    pub(super) fn misplaced_constraint(&mut self, expr: &ast::Expr) -> Expr {
        let message = format!("`{expr}` is a constraint, where a value is expected");
        let help = "test with `is`; join conditions with `and` or `or`";
        self.report(Diagnostic::new(expr.span, message).help(help));
        Expr::error(expr.span)
    }

    fn condition_with_polarity(&mut self, expr: &ast::Expr, polarity: Polarity) -> Expr {
        let typed = self.expr_with_polarity(expr, &ExprType::ANY, polarity);
        if let ExprKind::Builtin(Builtin::Len | Builtin::Count, _) = typed.kind {
            let message = format!("`{expr}` is always true, since 0 counts as true");
            let diagnostic =
                Diagnostic::new(expr.span, message).help(format!("write `{expr} > 0`"));
            self.mismatch(expr.span, Cause::Kind, diagnostic);
        }
        typed
    }

    fn expr_with_polarity(
        &mut self,
        expr: &ast::Expr,
        expected: &ExprType,
        polarity: Polarity,
    ) -> Expr {
        let typed = self.nested(expr.span, |this| this.expr_kind(expr, expected, polarity));
        let mut typed = typed.unwrap_or_else(|| Expr::error(expr.span));
        self.env.refine(&mut typed.ty);
        self.record(|index| index.add_type(expr.span, &typed.ty));
        typed
    }

    fn expr_kind(&mut self, expr: &ast::Expr, expected: &ExprType, polarity: Polarity) -> Expr {
        let typed = |kind, ty| Expr::new(kind, ty, expr.span);
        match &expr.kind {
            Written::Error => {
                self.session.report.fail_silently();
                Expr::error(expr.span)
            }
            Written::Name(name) => self.name(name, expected),
            Written::Integer(value) => typed(ExprKind::Int(value.clone()), ExprType::INTEGER),
            Written::Float(digits) => typed(
                ExprKind::Float(digits.as_str().into()),
                ExprType::of(Kinds::FLOAT),
            ),
            Written::String(text) => {
                typed(ExprKind::String(text.as_str().into()), ExprType::STRING)
            }
            Written::Format(parts) => {
                let parts = parts.iter().map(|part| self.text(part)).collect();
                typed(ExprKind::Format(parts), ExprType::STRING)
            }
            Written::Instance {
                sigil,
                name,
                arguments,
            } => self.construct(expr, *sigil, name, arguments),
            Written::Shaped {
                name,
                shape,
                element,
            } => {
                let element = self.type_expr(element);
                self.shaped_type(name, shape.as_deref(), element, expr.span)
            }
            Written::Member(base, member) => match self.qualified_name(expr) {
                Some(name) => self.name(&name, expected),
                None => self.member(expr, base, member),
            },
            Written::Call(name, arguments) => self.call(name, arguments, expr.span),
            Written::Hook(..) => {
                let help = "it may be a result's type, a derived attribute, a name, a member of an \
                            interface, or what a result means; for a rule, write `verify name;`";
                let message = "a hook cannot be part of an expression";
                self.report(Diagnostic::new(expr.span, message).help(help));
                Expr::error(expr.span)
            }
            Written::Index(list, position) => self.index(expr, list, position),
            Written::Slice(list, from, to) => {
                let list = self.expr(list, expected);
                let ty = list.ty.entries().list();
                let [from, to] = [from, to].map(|bound| match bound {
                    Some(bound) => self.integer_expr(bound, "a slice"),
                    None => Expr::absent(expr.span),
                });
                typed(ExprKind::Slice([list, from, to].into()), ty)
            }
            Written::List(entries) => {
                let expected = expected.list_entry();
                let entries: Arc<[Expr]> = entries
                    .iter()
                    .map(|each| self.expr(each, &expected))
                    .collect();
                let ty = entries
                    .iter()
                    .fold(ExprType::ABSENT, |all, each| all.union(&each.ty));
                typed(ExprKind::List(entries), ty.list())
            }
            Written::Comprehension {
                item,
                names,
                sources,
                filter,
            } => self.comprehension(expr, item, names, sources, filter.as_deref(), expected),
            Written::If(condition, then, otherwise) => self.guarded(|this| {
                let condition = this.condition(condition);
                let then = this.expr(then, expected);
                let otherwise = match otherwise {
                    Some(otherwise) => this.expr(otherwise, hint(expected, &then.ty)),
                    None => Expr::absent(expr.span),
                };
                let ty = then.ty.union(&otherwise.ty);
                typed(ExprKind::If([condition, then, otherwise].into()), ty)
            }),
            Written::Let(name, value, body) => {
                // The body may use the value only behind a test.
                let value = self.guarded(|this| this.any_expr(value));
                let local = (name.text.clone(), value.ty.clone());
                let body = self.under_locals([local], |this| this.expr(body, expected));
                let ty = body.ty.clone();
                typed(
                    ExprKind::Let {
                        value: value.into(),
                        body: body.into(),
                    },
                    ty,
                )
            }
            Written::Not(inner) => {
                let inner = self.condition_with_polarity(inner, Polarity::Negated);
                typed(ExprKind::Not(inner.into()), ExprType::BOOL)
            }
            Written::Unary(op, operand) => self.unary(expr, *op, operand, expected),
            Written::Binary(op, left, right) => {
                self.binary(expr, *op, [left, right], expected, polarity)
            }
            Written::Is(value, constraint) => self.test(expr, value, constraint, polarity),
            Written::AnyOf(parts) | Written::AllOf(parts) => self.bitwise(expr, parts, expected),
            Written::Where(..) => self.misplaced_constraint(expr),
            Written::Labelled(..) | Written::Const(_) | Written::As(..) => {
                let place = match expr.kind {
                    Written::Labelled(..) => "among the fields of an op in a rule",
                    _ => "in the pattern of a rule",
                };
                self.error(expr.span, format!("`{expr}` belongs {place}"));
                Expr::error(expr.span)
            }
        }
    }

    fn integer_expr(&mut self, expr: &ast::Expr, user: &str) -> Expr {
        let typed = self.any_expr(expr);
        self.check_integer(expr, &typed.ty, user);
        typed
    }

    fn index(&mut self, expr: &ast::Expr, list: &ast::Expr, position: &ast::Expr) -> Expr {
        let typed_list = self.any_expr(list);
        let typed_position = self.any_expr(position);
        let mut ty = ExprType::ANY;
        if self.check_kinds(
            list,
            &typed_list.ty,
            Kinds::LIST.or(Kinds::DICTIONARY),
            "an index",
        ) {
            let mut keys = Kinds::NONE;
            ty = typed_list.ty.list_entry();
            if typed_list.ty.may_be(Kinds::LIST) {
                keys = Kinds::INTEGER;
            }
            if typed_list.ty.may_be(Kinds::DICTIONARY) {
                keys = keys.or(Kinds::STRING);
                ty = ty.union(&ExprType::of(Kinds::STORED));
            }
            if keys != Kinds::NONE {
                self.check_kinds(
                    position,
                    &typed_position.ty,
                    keys,
                    &format!("an index into `{list}`"),
                );
            }
        }
        Expr::new(
            ExprKind::Index(typed_list.into(), typed_position.into()),
            ty,
            expr.span,
        )
    }

    fn comprehension(
        &mut self,
        expr: &ast::Expr,
        item: &ast::Expr,
        names: &[Name],
        sources: &[ast::Expr],
        filter: Option<&ast::Expr>,
        expected: &ExprType,
    ) -> Expr {
        if names.len() != sources.len() {
            let message = format!(
                "there are {} names for {} lists",
                names.len(),
                sources.len()
            );
            self.error(names.first().map_or(item.span, |name| name.span), message);
            return Expr::error(expr.span);
        }
        let report = &mut self.session.report;
        report.check_distinct("name", names.iter().filter(|name| name.text != "_"));
        report.limit_entries(self.scope.local_count() + names.len(), "names", item.span);

        let sources: Arc<[Expr]> = sources.iter().map(|source| self.any_expr(source)).collect();
        let locals = std::iter::zip(names, sources.iter())
            .map(|(name, source)| (name.text.clone(), source.ty.entries()));
        let expected = expected.list_entry();
        let (filter, item) = self.under_locals(locals, |this| match filter {
            None => (None, this.expr(item, &expected)),
            Some(filter) => this.guarded(|this| {
                (
                    Some(this.condition(filter).into()),
                    this.expr(item, &expected),
                )
            }),
        });
        let ty = item.ty.clone().list();
        Expr::new(
            ExprKind::Comprehension {
                sources,
                filter,
                item: item.into(),
            },
            ty,
            expr.span,
        )
    }
}

/// What to expect of an expression that stands beside one of the type `sibling`.
pub(super) fn hint<'h>(expected: &'h ExprType, sibling: &'h ExprType) -> &'h ExprType {
    let says_nothing = expected.is_absent() || expected.kinds == Kinds::ANY;
    if says_nothing && expected.enumeration.is_none() {
        sibling
    } else {
        expected
    }
}

/// Says how to get one of `wanted` from `written`.
fn with_conversion_help(
    diagnostic: Diagnostic,
    written: &ast::Expr,
    ty: &ExprType,
    wanted: Kinds,
) -> Diagnostic {
    let suggestion = if ty.is_only(Kinds::LIST) && ty.list_entry().may_be(wanted) {
        return diagnostic.help(format!(
            "take one entry, as in `{written}[0]`, or go through them with `for`"
        ));
    } else if ty.is_only(Kinds::TYPE) && wanted.intersects(Kinds::VALUE) {
        return diagnostic
            .help("a constraint sees only the type of a value; test the value in a `require`");
    } else if ty.is_only(Kinds::VALUE) && wanted.intersects(Kinds::NUMBER) {
        return diagnostic
            .help("what a value holds is known only in a meaning, and of a `const` in a rule");
    } else if ty.is_only(Kinds::VALUE) && wanted.intersects(Kinds::OP) {
        format!("defining_op({written})")
    } else if ty.is_only(Kinds::SYMBOL) && wanted.intersects(Kinds::OP) {
        format!("lookup({written})")
    } else if ty.is_only(Kinds::OP) && wanted.intersects(Kinds::REGION) {
        format!("regions({written})[0]")
    } else if ty.is_only(Kinds::LIST.or(Kinds::STRING)) && wanted.intersects(Kinds::INTEGER) {
        format!("len({written})")
    } else if ty.is_only(Kinds::TYPE) && wanted.intersects(Kinds::INTEGER) {
        format!("{written}.width")
    } else if ty.is_only(Kinds::NUMBER) && wanted.intersects(Kinds::STRING) {
        format!("\"{{{written}}}\"")
    } else if wanted.intersects(Kinds::OP) {
        return diagnostic.help("the op that is being defined is `self`");
    } else {
        return diagnostic;
    };
    diagnostic.offer(suggestion)
}
