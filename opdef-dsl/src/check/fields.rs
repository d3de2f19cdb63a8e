//! Checks operands, results, attributes and successors.

use opdef_tables::{Arity, Field, Scalar};

use super::outline::{FieldOutline, FieldType};
use super::rust_names::field_header;
use super::{Outline, Typer, WrittenDefault, only_match};
use crate::Diagnostic;
use crate::model::{
    AttrField, DefaultValue, Derived, ExprKind, Group, Pattern, Reads, Sort, Successor,
};
use crate::resolve::cycles;
use crate::syntax::ast::{self, FieldKind, Name};

/// An operand, a result or an argument. A result's `inferred` is its usual type, if it states one.
pub(super) fn group(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    field: FieldOutline<'_>,
) -> Group {
    let declaration = field.declaration;
    let (sizes, usual) = match &declaration.kind {
        FieldKind::Operand(sizes) => (sizes.as_ref(), None),
        FieldKind::Result { sizes, usual } => (sizes.as_ref(), usual.as_ref()),
        _ => (None, None),
    };
    let span = declaration.constraint.span;
    let pattern = group_pattern(typer, field);
    if only_match(typer.env, &pattern, span)
        .is_some_and(|only| only.kind == ExprKind::TypeOf(field.field))
    {
        typer.error(
            span,
            format!("the type of `{}` is defined by itself", field.name().text),
        );
    }
    Group {
        header: field_header(&declaration.header),
        arity: arity(typer, outline, field, sizes),
        pattern,
        text: declaration.constraint.to_string().into(),
        inferred: usual.map(|usual| {
            typer
                .hook_call(usual)
                .unwrap_or_else(|| typer.type_expr(usual))
        }),
    }
}

/// The constraint of a field of values. That of a result may be a hook that computes its type.
pub(super) fn group_pattern(typer: &mut Typer<'_, '_>, field: FieldOutline<'_>) -> Pattern {
    let constraint = &field.declaration.constraint;
    if let Field::Result(_) = field.field
        && let Some(call) = typer.hook_call(constraint)
    {
        return Pattern::Equals(call.into());
    }
    typer.type_pattern(constraint).pattern
}

/// An attribute, a parameter or a column.
pub(super) fn attr_field(typer: &mut Typer<'_, '_>, field: FieldOutline<'_>) -> AttrField {
    let declaration = field.declaration;
    refuse_list(typer, field);
    let checkpoint = typer.checkpoint();
    let typed = typer.sort(&declaration.constraint);
    let mut attr = AttrField {
        header: field_header(&declaration.header),
        optional: declaration.arity == ast::Arity::Optional || typed.sort == Sort::UNIT,
        sort: typed.sort,
        pattern: typed.pattern,
        text: declaration.constraint.to_string().into(),
        default: None,
        in_dictionary: matches!(
            declaration.kind,
            FieldKind::Attr {
                in_dictionary: true,
                ..
            }
        ),
    };
    if let Some(written) = field.default().filter(|_| typer.is_clean_since(checkpoint)) {
        attr.default = Some(default_value(typer, written, field.holds));
        if typer.is_clean_since(checkpoint) {
            typer.session.defaults.push(WrittenDefault {
                field: attr.clone(),
                span: written.span,
            });
        }
    }
    attr
}

pub(super) fn derived(
    typer: &mut Typer<'_, '_>,
    field: FieldOutline<'_>,
    value: &ast::Expr,
) -> Derived {
    refuse_list(typer, field);
    let sort = typer.sort(&field.declaration.constraint).sort;
    Derived {
        header: field_header(&field.declaration.header),
        sort,
        value: typer
            .hook_call(value)
            .unwrap_or_else(|| typer.field_value(value, field.holds)),
        text: value.to_string(),
    }
}

pub(super) fn refuse_recursive_derived(typer: &mut Typer<'_, '_>, derived: &[Derived]) {
    let needed_by = |each: &Derived| {
        let reads = Reads::of(&each.value);
        let others = reads
            .mentioned_fields()
            .filter(|field| matches!(field, Field::Derived(_)));
        others.map(|field| usize::from(field.index())).collect()
    };
    for position in cycles(&Vec::from_iter(derived.iter().map(needed_by))) {
        let header = &derived[position].header;
        typer.error(
            header.span,
            format!("`{}` is defined by itself", header.name),
        );
    }
}

pub(super) fn successor(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    field: FieldOutline<'_>,
    passed: Option<&Name>,
) -> Successor {
    let list = is_last_list(typer, outline, field, "successor");
    let operands = passed.and_then(|name| {
        let operand = field_named(typer, outline, name, "an operand", |field| {
            matches!(field, Field::Operand(_))
        })?;
        if list != (operand.declaration.arity == ast::Arity::Nested) {
            let message = match list {
                true => {
                    "a list of successors takes a list of lists of operands, declared with `**`"
                }
                false => "one successor cannot take a list of lists of operands",
            };
            typer.report(
                Diagnostic::new(name.span, message).related(operand.name().span, "declared here"),
            );
        }
        Some(operand.field.index())
    });
    Successor {
        header: field_header(&field.declaration.header),
        list,
        operands,
    }
}

/// Whether a region or a successor is a list, which only the last of its kind may be.
pub(super) fn is_last_list(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    field: FieldOutline<'_>,
    what: &str,
) -> bool {
    let span = field.name().span;
    let kind = std::mem::discriminant(&field.field);
    match field.declaration.arity {
        ast::Arity::One => return false,
        ast::Arity::List => {
            let last = outline
                .fields()
                .rfind(|other| std::mem::discriminant(&other.field) == kind);
            if last.is_some_and(|last| last.field != field.field) {
                typer.error(span, format!("only the last {what} may be a list"));
            }
        }
        _ => typer.error(span, format!("a {what} has no suffix but `*`")),
    }
    field.declaration.arity == ast::Arity::List
}

/// The field of this name, which must be `what`.
pub(super) fn field_named<'o>(
    typer: &mut Typer<'_, '_>,
    outline: &'o Outline,
    name: &Name,
    what: &str,
    suits: impl Fn(Field) -> bool,
) -> Option<FieldOutline<'o>> {
    match outline.field(&name.text) {
        Some(found) if suits(found.field) => {
            typer.names().refer(name, found.name().span);
            return Some(found);
        }
        Some(found) => {
            let diagnostic = Diagnostic::new(name.span, format!("`{}` is not {what}", name.text));
            typer.report(diagnostic.related(found.name().span, "declared here"));
        }
        None => {
            let suitable = outline.fields().filter(|other| suits(other.field));
            let candidates = Vec::from_iter(suitable.map(|other| other.name().text.clone()));
            typer.unknown("field", name, &candidates);
        }
    }
    None
}

fn default_value(
    typer: &mut Typer<'_, '_>,
    written: &ast::Expr,
    holds: &FieldType,
) -> DefaultValue {
    if holds.sort == Sort::UNIT {
        typer.error(written.span, "a `unit` has no default: it is there or not");
    }
    DefaultValue {
        value: typer.default_value(written, holds),
        text: written.to_string(),
    }
}

/// `sizes` is what follows `by`.
fn arity(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    field: FieldOutline<'_>,
    sizes: Option<&Name>,
) -> Arity {
    let span = field.name().span;
    match (field.declaration.arity, sizes) {
        (ast::Arity::One, None) => return Arity::One,
        (ast::Arity::Optional, None) => return Arity::Optional,
        (ast::Arity::List, None) => {}
        (ast::Arity::Nested, _) if !matches!(field.field, Field::Operand(_)) => {
            typer.error(span, "only operands can be a list of lists");
        }
        (ast::Arity::Nested, Some(sizes)) => {
            return sizes_attr(typer, outline, field, sizes).map_or(Arity::List, Arity::Nested);
        }
        (ast::Arity::Nested, None) => {
            typer.error(
                span,
                "a list of lists needs `by` and the attribute that holds its sizes",
            );
        }
        (_, Some(sizes)) => typer.error(
            sizes.span,
            "only a list of lists, declared with `**`, has sizes",
        ),
    }
    Arity::List
}

/// The index of the attribute that holds the sizes of the list of lists `field`.
fn sizes_attr(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    field: FieldOutline<'_>,
    name: &Name,
) -> Option<u16> {
    let sizes = field_named(typer, outline, name, "an attribute", |field| {
        matches!(field, Field::Attr(_))
    })?;
    if sizes.holds.sort != Sort::Array(Scalar::Signless(32)) {
        let diagnostic = Diagnostic::new(
            name.span,
            format!("`{}` must be an `array<i32>`", name.text),
        );
        typer.report(diagnostic.related(sizes.name().span, "declared here"));
    }
    if let Some(default) = sizes.default()
        && default.kind != ast::ExprKind::List(Vec::new())
    {
        typer.error(
            default.span,
            "the sizes of a list of lists are worked out, so their only default is `[]`",
        );
    }
    let has_same_sizes = |other: &FieldOutline<'_>| matches!(&other.declaration.kind, FieldKind::Operand(Some(by)) if by.text == name.text);
    if let Some(other) = outline
        .fields()
        .find(has_same_sizes)
        .filter(|first| first.field != field.field)
    {
        let message = format!("`{}` cannot hold the sizes of two fields", name.text);
        typer.report(
            Diagnostic::new(name.span, message)
                .related(other.name().span, "it holds those of this one"),
        );
    }
    Some(sizes.field.index())
}

fn refuse_list(typer: &mut Typer<'_, '_>, field: FieldOutline<'_>) {
    if matches!(
        field.declaration.arity,
        ast::Arity::List | ast::Arity::Nested
    ) {
        let help = format!(
            "a list of attributes is `[{}]`",
            field.declaration.constraint
        );
        let message = "only values, regions and successors take `*`";
        typer.report(Diagnostic::new(field.name().span, message).help(help));
    }
}
