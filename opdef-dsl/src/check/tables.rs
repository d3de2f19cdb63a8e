//! Checks the columns of tables. Their rows are known already, as the cases of an enum.

use std::sync::Arc;

use opdef_tables::{BuiltinSort, Scalar};

use super::outline::FieldOutline;
use super::{Environment, Outline, Session, Typer, fields};
use crate::Diagnostic;
use crate::model::{AttrField, Cell, Column, Enum, Expr, ExprKind, Pattern, Sort};
use crate::resolve::Owner;
use crate::syntax::ast::{self, Member};

pub(super) fn check_columns(session: &mut Session<'_>, env: &Environment, enums: &mut [Arc<Enum>]) {
    let own = session.names.own;
    for table in &own.tables {
        let declared = &own.items[&table.header.name.text];
        let members = Vec::from_iter(
            table
                .columns
                .iter()
                .map(|column| Member::Field(column.clone().into())),
        );
        let outline = Outline::new(
            session,
            env,
            Owner::Table,
            &declared.full_name,
            declared.span,
            &members,
        );

        let checkpoint = session.report.checkpoint();
        let typer = &mut Typer::in_item(session, env, declared.span);
        let mut columns = Vec::from_iter(outline.fields().map(|field| column(typer, field)));
        if typer.is_clean_since(checkpoint) {
            for row in &table.rows {
                add_row(
                    &mut Typer::in_item(session, env, declared.span),
                    &outline,
                    row,
                    &mut columns,
                );
            }
        }
        let checked = enums
            .iter_mut()
            .find(|each| each.header.name == declared.full_name);
        Arc::make_mut(checked.expect("a table is an enum")).columns = columns;
    }
}

fn column(typer: &mut Typer<'_, '_>, outline: FieldOutline<'_>) -> Column {
    let checkpoint = typer.checkpoint();
    let field = fields::attr_field(typer, outline);
    if typer.is_clean_since(checkpoint)
        && !(is_rust_constant(&field.sort) && field.pattern == Pattern::Any)
    {
        let written = &outline.declaration.constraint;
        let help = "it may be `bool`, an integer of 8 to 64 bits, `string`, an enum, a table, or a list of such";
        typer.report(
            Diagnostic::new(written.span, format!("a column cannot be `{written}`")).help(help),
        );
    }
    Column {
        field,
        cells: Vec::new(),
    }
}

fn add_row(typer: &mut Typer<'_, '_>, outline: &Outline, row: &ast::Row, columns: &mut [Column]) {
    let checkpoint = typer.checkpoint();
    let name = &row.header.name;
    let given = typer.match_arguments(outline, "column", name, &row.values);
    let mut missing = None;
    for (position, Column { field, cells }) in columns.iter_mut().enumerate() {
        let written = given
            .iter()
            .find(|(given, _)| *given == position)
            .map(|(_, value)| *value);
        if written.is_none() && field.is_required() {
            missing.get_or_insert(&field.header.name);
        }
        let stated = written.and_then(|written| cell_value(typer, written, field));
        cells.push(Cell {
            value: stated.or_else(|| Some(field.default.as_ref()?.value.clone())),
            text: written.map(ToString::to_string),
        });
    }
    if let Some(column) = missing.filter(|_| typer.is_clean_since(checkpoint)) {
        typer.error(
            name.span,
            format!("the row `{}` lacks its `{column}`", name.text),
        );
    }
}

fn cell_value(typer: &mut Typer<'_, '_>, written: &ast::Expr, column: &AttrField) -> Option<Expr> {
    let checkpoint = typer.checkpoint();
    let value = typer.value_of_sort(written, &column.sort);
    if column.optional && value.kind == ExprKind::Absent {
        return None;
    }
    if typer.is_clean_since(checkpoint) && !value.is_constant() {
        typer.error(
            written.span,
            format!("the `{}` of a row must be a constant", column.header.name),
        );
    }
    Some(value)
}

/// Whether values of this sort can be made without a context.
fn is_rust_constant(sort: &Sort) -> bool {
    match sort {
        Sort::Builtin(BuiltinSort::Bool | BuiltinSort::String) | Sort::Enum(_) => true,
        Sort::Number(Scalar::Signless(width) | Scalar::Signed(width) | Scalar::Unsigned(width)) => {
            matches!(width, 8 | 16 | 32 | 64)
        }
        Sort::List(entry) => is_rust_constant(entry),
        _ => false,
    }
}
