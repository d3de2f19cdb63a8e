//! Refuses the defaults that the evaluator could not even try to make.
//!
//! All others are tested by the evaluator once the dialect has tables.

use super::{Environment, Session};
use crate::Span;
use crate::model::{AttrField, DefinitionKind, Expr, ExprKind, Text};
use crate::resolve::cycles;

/// A field whose default suits its sort.
pub(crate) struct WrittenDefault {
    pub field: AttrField,
    /// Where the default is written.
    pub span: Span,
}

pub(super) fn refuse_impossible(session: &mut Session<'_>, env: &Environment) {
    refuse_recursive(session, env);
    for WrittenDefault { field, span } in &session.defaults {
        if let Some(default) = &field.default
            && default
                .value
                .descendants()
                .any(|part| defines_named_type(env, part))
        {
            let reason = "the body of a named type belongs to one `Ir`";
            session.report.error(
                *span,
                format!("the default `{}` cannot be made: {reason}", default.text),
            );
        }
    }
}

fn defines_named_type(env: &Environment, expr: &Expr) -> bool {
    let ExprKind::Type(name, given) = &expr.kind else {
        return false;
    };
    let has_name_and_body = given.len() > 1 && given.iter().any(|(index, _)| *index == 0);
    has_name_and_body
        && env
            .parametric(DefinitionKind::Type, name)
            .is_some_and(|found| found.identified)
}

/// Nothing of a definition can be made before all its defaults are.
fn refuse_recursive(session: &mut Session<'_>, env: &Environment) {
    let definitions = &env.parametrics;
    let needs = definitions.values().map(|definition| {
        let defaults = definition
            .params
            .iter()
            .filter_map(|param| param.default.as_ref());
        defaults
            .flat_map(|default| default.value.descendants())
            .filter_map(|part| definitions.get_index_of(&definition_made_by(part)?))
            .collect()
    });
    for position in cycles(&Vec::from_iter(needs)) {
        let header = &definitions[position].header;
        let name = &header.name;
        session.report.error(
            header.span,
            format!("a default in `{name}` is made of a `{name}` in turn"),
        );
    }
}

fn definition_made_by(expr: &Expr) -> Option<(DefinitionKind, Text)> {
    match &expr.kind {
        ExprKind::Type(name, _) => Some((DefinitionKind::Type, name.clone())),
        ExprKind::Attribute(name, _) => Some((DefinitionKind::Attribute, name.clone())),
        _ => None,
    }
}
