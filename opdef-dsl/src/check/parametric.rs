//! Checks the definitions of types and attributes.

use std::sync::Arc;

use opdef_tables::BuiltinSort;

use super::options::{find_traits, state_once};
use super::rust_names::{item_header, stated_name};
use super::{Environment, Outline, Session, Typer, fields, rules};
use crate::model::{AttrField, DefinitionKind, Parametric, Sort, Syntax};
use crate::naming::{self, TypeKind};
use crate::syntax::ast::{self, Member};

/// Without their syntax. They are also entered in the environment.
pub(super) fn check_all(
    session: &mut Session<'_>,
    env: &mut Environment,
    kind: DefinitionKind,
) -> Vec<Arc<Parametric>> {
    let mut all = Vec::new();
    for declared in session.names.own.definitions(kind).values() {
        let key = (kind, declared.full_name.clone());
        let outline = &env.outlines[&key];
        let typer = &mut Typer::in_outline(session, env, outline);
        let definition = Arc::new(check_parametric(typer, outline, &declared.item.header));
        env.parametrics.insert(key, definition.clone());
        all.push(definition);
    }
    all
}

fn check_parametric(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    header: &ast::Header,
) -> Parametric {
    let checkpoint = typer.checkpoint();
    let params = Vec::from_iter(
        outline
            .fields()
            .map(|field| fields::attr_field(typer, field)),
    );
    let identified = check_identified(typer, outline, &params);
    if !typer.is_clean_since(checkpoint) {
        typer.session.mark_unsound(outline);
    }

    let mut alias = None;
    let mut alias_span = None;
    for member in &outline.members.others {
        if let Member::Alias(name) = member {
            state_once(typer, &mut alias_span, name.span, "the alias");
            alias = Some(typer.text(name));
        }
    }
    let type_kind = match outline.kind {
        Some(DefinitionKind::Type) => TypeKind::Type,
        _ => TypeKind::Attribute,
    };
    let rust_value = (typer.names().own.rust_values.get(&header.name.text))
        .filter(|_| type_kind == TypeKind::Attribute)
        .map(|value| naming::type_name(TypeKind::Plain, stated_name(value)));
    Parametric {
        rust_value,
        header: item_header(type_kind, outline.name.clone(), header),
        params,
        identified,
        rules: rules::check_rules(typer, outline),
        alias,
        syntax: Syntax::default(),
    }
}

/// Whether it has the trait `identified`, the only one that it may have.
fn check_identified(typer: &mut Typer<'_, '_>, outline: &Outline, params: &[AttrField]) -> bool {
    let [Some(span)] = find_traits(typer, outline.members.traits(), ["identified"]) else {
        return false;
    };
    let is_name = |first: &AttrField| {
        first.sort == Sort::Builtin(BuiltinSort::String) && first.default.is_none()
    };
    if outline.kind != Some(DefinitionKind::Type) {
        typer.error(span, "only a type can be `identified`");
    } else if !outline.members.has_errors && !params.first().is_some_and(is_name) {
        let message =
            "the first parameter of an `identified` type is its name: a `string` without a default";
        typer.error(span, message);
    }
    true
}
