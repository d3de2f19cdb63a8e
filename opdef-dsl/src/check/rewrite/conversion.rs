//! Checks conversions.

use opdef_tables::{HookKind, Treatment};

use super::{Ops, Purpose, check_rule, hidden, ops_by_name};
use crate::Diagnostic;
use crate::check::{Environment, Session, Typer, options};
use crate::model::{
    self, Conversion, DefinitionKind, Expr, ExprKind, ExprType, Header, OpSet, Text, TypeRule,
};
use crate::syntax::ast::{self, ExprKind as Written, Name};

/// `dialect` has its ops. A rule with a mistake is left out.
pub(in crate::check) fn check_conversions(
    session: &mut Session<'_>,
    env: &Environment,
    dialect: &model::Dialect,
) -> Vec<Conversion> {
    let ops = ops_by_name(dialect);
    let written = session.names.own.conversions.values();
    written
        .map(|declared| check(session, env, &ops, &declared.item))
        .collect()
}

fn check(
    session: &mut Session<'_>,
    env: &Environment,
    ops: &Ops<'_>,
    written: &ast::Conversion,
) -> Conversion {
    let header = &written.header;
    let typer = &mut Typer::in_item(session, env, header.name.span);
    let [keeps_signatures] = options::find_traits(typer, &written.traits, ["keeps_signatures"]);
    let includes = written
        .includes
        .iter()
        .filter_map(|name| included(typer, name));
    let mut conversion = Conversion {
        header: Header {
            name: header.name.text.as_str().into(),
            docs: header.docs.clone(),
            rust_name: (),
            span: header.name.span,
        },
        flag: header
            .rust_name
            .as_ref()
            .map(|flag| flag.text.as_str().into()),
        includes: includes.collect(),
        types: Vec::new(),
        treatments: treatments(typer, &written.treatments),
        rules: Vec::new(),
        fallbacks: Vec::new(),
        keeps_signatures: keeps_signatures.is_some(),
    };
    for rule in &written.types {
        let typer = &mut Typer::in_item(session, env, rule.start());
        conversion.types.push(type_rule(typer, rule));
    }
    for rule in &written.rules {
        let typer = &mut Typer::in_item(session, env, rule.start());
        let checkpoint = typer.checkpoint();
        let matches_any_op =
            matches!(&rule.pattern.kind, Written::Name(name) if name.keyword() == Some("_"));
        match &rule.replacement.kind {
            Written::Hook(name, None) if matches_any_op => {
                conversion
                    .fallbacks
                    .push(typer.session.hook(name, HookKind::Conversion));
            }
            _ if matches_any_op => {
                typer.expected("a hook, since `_` binds no names", &rule.replacement);
            }
            _ => {
                let checked = check_rule(typer, ops, Purpose::Conversion, rule);
                conversion
                    .rules
                    .extend(checked.filter(|_| typer.is_clean_since(checkpoint)));
            }
        }
    }
    hidden::refuse_hidden(&mut session.report, ops, &conversion.rules);
    conversion
}

/// A conversion of this dialect, or of one that it uses.
fn included(typer: &mut Typer<'_, '_>, name: &Name) -> Option<Text> {
    let dialects = typer.names().visible(name.span);
    let known = Vec::from_iter(dialects.flat_map(|dialect| dialect.conversions.keys().cloned()));
    if !known.contains(&name.text) {
        typer.unknown("conversion", name, &known);
        return None;
    }
    Some(name.text.as_str().into())
}

fn treatments(typer: &mut Typer<'_, '_>, written: &[(Name, Treatment)]) -> Vec<(OpSet, Treatment)> {
    let mut stated: Vec<(OpSet, Treatment, &Name)> = Vec::new();
    for (name, treatment) in written {
        let Some(ops) = op_set(typer, name) else {
            continue;
        };
        if let Some((_, _, first)) = stated.iter().find(|(earlier, ..)| *earlier == ops) {
            let message = format!("what becomes of `{name}` is stated twice");
            typer.report(
                Diagnostic::new(name.span, message).related(first.span, "first stated here"),
            );
        }
        stated.push((ops, *treatment, name));
    }
    stated
        .into_iter()
        .map(|(ops, treatment, _)| (ops, treatment))
        .collect()
}

fn op_set(typer: &mut Typer<'_, '_>, name: &Name) -> Option<OpSet> {
    let names = typer.names();
    let mut candidates = Vec::from_iter(names.visible(name.span).map(|each| each.name.to_string()));
    if candidates.contains(&name.text) {
        return Some(OpSet::Dialect(name.text.as_str().into()));
    }
    let op = names.find_definition(DefinitionKind::Op, name);
    if op.is_none() {
        candidates.extend(names.definition_names(DefinitionKind::Op, name.span));
        typer.unknown("dialect or op", name, &candidates);
    }
    op.map(OpSet::Op)
}

/// The type is `self` on the right side, as it is in a `where` on the left.
fn type_rule(typer: &mut Typer<'_, '_>, written: &ast::Rewrite) -> TypeRule {
    let span = written.pattern.span;
    let local = typer.bind(String::new(), ExprType::TYPE);
    let tested = typer.local_at(local, span);
    let typed = typer.type_pattern(&written.pattern);
    let applies = Expr::new(
        ExprKind::Is(tested.clone().into(), typed.pattern),
        ExprType::BOOL,
        span,
    );

    // What the pattern admits is known only now, so the type is bound again.
    typer.bind("self".to_owned(), typed.admits);
    let body = typer.hook_call(&written.replacement);
    let body = body.unwrap_or_else(|| typer.type_expr(&written.replacement));
    let ty = body.ty.clone();
    let kind = ExprKind::Let {
        value: tested.into(),
        body: body.into(),
    };
    TypeRule {
        text: written.to_string(),
        applies,
        converted: Expr::new(kind, ty, written.replacement.span),
    }
}
