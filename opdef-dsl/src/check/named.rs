//! Checks named constraints and functions, and the mixins that nothing uses.
//!
//! Their parameters are unknown here. Each use checks them again with what it gives them.

use super::{Environment, Outline, Session, Typer, fields, rules};
use crate::model::{Constraint, ExprType, Function, Header, Pattern};
use crate::resolve::{Binding, Declared, Named, Owner, Substitution};
use crate::syntax::ast::{self, FieldKind, Member};

/// Gives those without parameters, and enters them in the environment.
pub(super) fn check_constraints(
    session: &mut Session<'_>,
    env: &mut Environment,
) -> Vec<Constraint> {
    let mut constraints = Vec::new();
    for declared in session.names.own.items.values() {
        let Named::Constraint(constraint) = &declared.item else {
            continue;
        };
        let mut pattern = Pattern::Any;
        if !env.recursive_constraints.contains(&declared.full_name) {
            pattern = constraint_body(&mut Typer::in_item(session, env, declared.span), constraint);
        }
        if constraint.parameters.is_empty() {
            env.constraints
                .insert(declared.full_name.clone(), pattern.clone());
            let text = constraint.body.to_string();
            constraints.push(Constraint {
                header: header(declared, constraint),
                pattern,
                text,
            });
        }
    }
    constraints
}

pub(super) fn check_functions(session: &mut Session<'_>, env: &Environment) -> Vec<Function> {
    let mut functions = Vec::new();
    for declared in session.names.own.items.values() {
        let Named::Function(function) = &declared.item else {
            continue;
        };
        session
            .report
            .check_distinct("parameter", &function.parameters);
        let parameters = Vec::from_iter(function.parameters.iter().map(|name| name.text.clone()));
        let locals = parameters
            .iter()
            .map(|name| (name.clone(), ExprType::ANY))
            .collect();
        let mut typer = Typer::in_item(session, env, declared.span).with_locals(locals);
        functions.push(Function {
            header: header(declared, function),
            parameters,
            body: typer.any_expr(&function.body),
            text: function.body.to_string(),
        });
    }
    functions
}

/// A mixin is checked where it is used. In one that nothing uses, this checks what does not depend
/// on the user.
pub(super) fn check_unused_mixins(session: &mut Session<'_>, env: &Environment) {
    for declared in session.names.own.mixins.values() {
        let mixin = &declared.item;
        session
            .report
            .check_distinct("parameter", &mixin.parameters);
        if session.used_mixins.contains(&declared.full_name) {
            continue;
        }
        let arguments = vec![ast::Expr::error(declared.span); mixin.parameters.len()];
        let members = [Member::With(mixin.header.name.clone(), arguments)];
        let outline = Outline::new(
            session,
            env,
            Owner::Mixin,
            &declared.full_name,
            declared.span,
            &members,
        );
        let typer = &mut Typer::in_outline(session, env, &outline);
        for field in outline.fields() {
            match field.declaration.kind {
                FieldKind::Attr { .. } | FieldKind::Param(_) => {
                    fields::attr_field(typer, field);
                }
                FieldKind::Operand(_) | FieldKind::Result { .. } => {
                    fields::group_pattern(typer, field);
                }
                _ => {}
            }
        }
        rules::check_requirements(typer, &outline);
    }
}

fn constraint_body(typer: &mut Typer<'_, '_>, constraint: &ast::NamedExpr) -> Pattern {
    let report = &mut typer.session.report;
    report.check_distinct("parameter", &constraint.parameters);
    let unknown = Vec::from_iter(
        constraint
            .parameters
            .iter()
            .map(|name| ast::Expr::error(name.span)),
    );
    let mut body = constraint.body.clone();
    Substitution::new(report).expr(
        &mut body,
        &Binding::to_exprs(&constraint.parameters, &unknown),
    );
    typer.pattern(&body, &ExprType::ANY).pattern
}

fn header(declared: &Declared<Named>, written: &ast::NamedExpr) -> Header<()> {
    Header {
        name: declared.full_name.clone(),
        docs: written.header.docs.clone(),
        rust_name: (),
        span: declared.span,
    }
}
