//! Checks rewrite rules.
//!
//! A pattern binds locals, and a replacement becomes a list of steps that each bind one more. Both
//! are written as expressions, in which a call may name an op.

mod conversion;
mod hidden;
mod namesakes;
mod parts;
mod pattern;
mod replacement;
mod same_types;

use std::collections::HashMap;

use opdef_tables::Field;

pub(super) use self::conversion::check_conversions;
use super::outline::FieldOutline;
use super::typer::find_builtin;
use super::{Environment, Outline, Session, Typer};
use crate::Diagnostic;
use crate::model::{self, DefinitionKind, Header, Rewrite, Text};
use crate::syntax::ast::{self, ExprKind as Written, Name};

/// The ops that a rule may name.
type Ops<'m> = HashMap<&'m str, &'m model::Op>;

/// What a rule is part of.
#[derive(Clone, PartialEq)]
enum Purpose {
    /// `--canonicalize`, or the named set.
    Rewriting(Option<Text>),
    Conversion,
}

fn ops_by_name(dialect: &model::Dialect) -> Ops<'_> {
    let dialects = dialect.with_dependencies().into_iter();
    let all_ops = dialects.flat_map(|dialect| &dialect.ops);
    all_ops.map(|op| (&*op.header.name, op)).collect()
}

pub(super) fn check_sets(session: &Session<'_>) -> Vec<Header<()>> {
    let sets = session.names.own.rewrite_sets.values();
    let header = |header: &ast::Header| Header {
        name: header.name.text.as_str().into(),
        docs: header.docs.clone(),
        rust_name: (),
        span: header.name.span,
    };
    sets.map(|declared| header(&declared.item)).collect()
}

/// `dialect` has its ops. A rule with a mistake is left out.
pub(super) fn check_all(
    session: &mut Session<'_>,
    env: &Environment,
    dialect: &model::Dialect,
) -> Vec<Rewrite> {
    let ops = ops_by_name(dialect);
    let mut rules = Vec::new();
    for (set, written) in &session.names.own.rewrites {
        let mut typer = Typer::in_item(session, env, written.start());
        let checkpoint = typer.checkpoint();
        let rule = check_rule(&mut typer, &ops, Purpose::Rewriting(set.clone()), written);
        rules.extend(rule.filter(|_| typer.is_clean_since(checkpoint)));
    }
    hidden::refuse_hidden(&mut session.report, &ops, &rules);
    rules
}

fn check_rule(
    typer: &mut Typer<'_, '_>,
    ops: &Ops<'_>,
    purpose: Purpose,
    written: &ast::Rewrite,
) -> Option<Rewrite> {
    let text = written.to_string();
    let converts = purpose == Purpose::Conversion;
    let (set, written) = match purpose {
        Purpose::Rewriting(set) => (set, written),
        Purpose::Conversion => (None, &parts::write_out(typer, ops, written)),
    };
    let checkpoint = typer.checkpoint();
    let (mut root, conditions) = pattern::check(typer, ops, written)?;
    if !typer.is_clean_since(checkpoint) {
        // Names that the pattern failed to bind would be reported again.
        return None;
    }
    let matched = typer.local_count();
    let (steps, replacement) =
        replacement::check(typer, ops, ops[&*root.name], converts, &written.replacement)?;
    pattern::mark_read_constants(&mut root, matched, &conditions, &steps, &replacement);
    Some(Rewrite {
        docs: written.docs.clone(),
        span: written.pattern.span.to(written.replacement.span),
        set,
        text,
        root,
        matched,
        conditions,
        steps,
        replacement,
    })
}

/// A call that names an op, in a pattern or a replacement.
struct OpCall<'a> {
    name: &'a Name,
    op: &'a model::Op,
    outline: &'a Outline,
    arguments: &'a [ast::Expr],
    /// The result that follows it, as in `arith.mului_extended(a, b).low`.
    selected: Option<&'a Name>,
}

impl<'a> OpCall<'a> {
    /// `None` if `expr` is anything else, such as the call of a function.
    fn of<'t: 'a>(typer: &Typer<'t, '_>, ops: &'a Ops<'_>, expr: &'a ast::Expr) -> Option<Self> {
        let (call, selected) = match &expr.kind {
            Written::Member(call, result) => (&**call, Some(result)),
            _ => (expr, None),
        };
        let Written::Call(name, arguments) = &call.kind else {
            return None;
        };
        if find_builtin(&name.text).is_some() {
            return None;
        }
        let full_name = typer.names().find_definition(DefinitionKind::Op, name)?;
        Some(Self {
            name,
            op: ops.get(&*full_name)?,
            outline: typer.env.outline(DefinitionKind::Op, &full_name)?,
            arguments,
            selected,
        })
    }

    /// Each argument with its field. Operands are given by position, and any field by its name.
    fn fields(&self, typer: &mut Typer<'_, '_>) -> Vec<(FieldOutline<'a>, &'a ast::Expr)> {
        let all = self.outline.fields();
        let mut operands = all.filter(|field| matches!(field.field, Field::Operand(_)));
        let mut given: Vec<(FieldOutline<'a>, &ast::Expr)> = Vec::new();
        for argument in self.arguments {
            let (field, value) = match &argument.kind {
                Written::Labelled(label, value) => (self.named_field(typer, label), &**value),
                _ => (
                    operands.next().or_else(|| self.too_many(typer, argument)),
                    argument,
                ),
            };
            let Some(field) = field else {
                continue;
            };
            if given
                .iter()
                .any(|(earlier, _)| earlier.field == field.field)
            {
                typer.error(value.span, format!("`{}` is given twice", field.name()));
            }
            given.push((field, value));
        }
        given
    }

    /// The result field that the call stands for, where one value or list of values is wanted.
    fn result(&self, typer: &mut Typer<'_, '_>) -> Option<FieldOutline<'a>> {
        let results = &self.op.fields.results;
        let field = match (self.selected, results.as_slice()) {
            (Some(name), _) => self.named_field(typer, name)?,
            (None, [only]) => self.outline.field(&only.header.name)?,
            (None, []) => {
                typer.error(self.name.span, format!("`{}` has no result", self.name));
                return None;
            }
            (None, [first, ..]) => {
                let message = format!("`{}` has several results", self.name);
                let help = format!("pick one, as in `{}(...).{}`", self.name, first.header.name);
                typer.report(Diagnostic::new(self.name.span, message).help(help));
                return None;
            }
        };
        if !matches!(field.field, Field::Result(_)) {
            typer.error(
                self.name.span,
                format!("`{}` is not a result", field.name()),
            );
            return None;
        }
        Some(field)
    }

    fn named_field(&self, typer: &mut Typer<'_, '_>, name: &Name) -> Option<FieldOutline<'a>> {
        let field = self.outline.field(&name.text);
        if let Some(field) = field {
            typer.names().refer(name, field.name().span);
        } else if self.outline.members.may_declare(&name.text) {
            typer.session.report.fail_silently();
        } else {
            let message = format!("`{}` has no field `{name}`", self.op.header.name);
            typer.report(
                Diagnostic::new(name.span, message).suggest(&name.text, self.outline.field_names()),
            );
        }
        field
    }

    fn too_many(
        &self,
        typer: &mut Typer<'_, '_>,
        argument: &ast::Expr,
    ) -> Option<FieldOutline<'a>> {
        let message = format!("`{}` has no more operands", self.op.header.name);
        let help = "give a list of operands as `[a, b]`, and any other field as `name: value`";
        typer.report(Diagnostic::new(argument.span, message).help(help));
        None
    }
}

/// Reports `expr` as an op that does not exist, if it is a call.
fn report_not_an_op(typer: &mut Typer<'_, '_>, expr: &ast::Expr, expected: &str) {
    match &expr.kind {
        Written::Call(name, _) if find_builtin(&name.text).is_none() => {
            if typer.definition(DefinitionKind::Op, name).is_some() {
                typer.error(name.span, format!("a rule cannot name `{name}`"));
            }
        }
        _ => typer.expected(expected, expr),
    }
}
