//! Checks ops.

use super::rust_names::item_header;
use super::{
    Environment, Outline, Session, Typer, fields, inference, meaning, op_traits, regions, rules,
};
use crate::model::{DefinitionKind, Fields, Op};
use crate::naming::TypeKind;
use crate::syntax::ast::{self, FieldKind};

/// Without their syntax.
pub(super) fn check_all(session: &mut Session<'_>, env: &Environment) -> Vec<Op> {
    let mut ops = Vec::new();
    for declared in session.names.own.ops.values() {
        let outline = &env.outlines[&(DefinitionKind::Op, declared.full_name.clone())];
        let typer = &mut Typer::in_outline(session, env, outline);
        ops.push(check_op(typer, outline, &declared.item.header));
    }
    ops
}

fn check_op(typer: &mut Typer<'_, '_>, outline: &Outline, header: &ast::Header) -> Op {
    let checkpoint = typer.checkpoint();
    let fields = check_fields(typer, outline);
    let traits = op_traits::check_traits(typer, outline, &fields);
    if !typer.is_clean_since(checkpoint) {
        typer.session.mark_unsound(outline);
    }
    Op {
        header: item_header(TypeKind::Op, outline.name.clone(), header),
        names: op_traits::check_value_names(typer, outline, &fields, traits.named_results),
        traits: traits.stored,
        default_dialect: traits.default_dialect,
        effects: op_traits::check_effects(typer, outline),
        rules: rules::check_rules(typer, outline),
        meaning: meaning::check_meaning(typer, outline),
        fields,
        syntax: None,
    }
}

fn check_fields(typer: &mut Typer<'_, '_>, outline: &Outline) -> Fields {
    let checkpoint = typer.checkpoint();
    let mut all = Fields::default();
    for field in outline.fields() {
        all.order.push(field.field);
        match &field.declaration.kind {
            FieldKind::Operand(_) => all.operands.push(fields::group(typer, outline, field)),
            FieldKind::Result { .. } => all.results.push(fields::group(typer, outline, field)),
            FieldKind::Attr { .. } | FieldKind::Param(_) => {
                all.attrs.push(fields::attr_field(typer, field))
            }
            FieldKind::Derived(value) => all.derived.push(fields::derived(typer, field, value)),
            FieldKind::Region(options) => all
                .regions
                .push(regions::region(typer, outline, field, options)),
            FieldKind::Argument { region, count } => {
                all.arguments.push(regions::argument(
                    typer,
                    outline,
                    field,
                    region,
                    count.as_ref(),
                ));
            }
            FieldKind::Successor(passed) => {
                all.successors
                    .push(fields::successor(typer, outline, field, passed.as_ref()));
            }
        }
    }
    if typer.is_clean_since(checkpoint) && !typer.session.report.is_over_limit() {
        fields::refuse_recursive_derived(typer, &all.derived);
        regions::check_argument_counts(typer, &all.arguments);
        inference::infer_results(typer, &all.operands, &mut all.results);
    }
    all
}
