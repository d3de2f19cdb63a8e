//! Lowers the columns of tables. Their rows are already known, as the cases of an enum.

use opdef_tables::{AttrField, Expr, Pattern, Scalar, Sort};

use super::Checker;
use super::frame::Frame;
use super::mixin::Expansion;
use super::rust_names::{Namespace, field_model};
use super::shape::{Shape, Slot};
use super::value::is_constant;
use crate::ast::{self, DefinitionKind, Member};
use crate::{Diagnostic, model, naming};

impl Checker<'_> {
    pub(super) fn tables(&mut self, enums: &mut [model::Enum]) {
        for table in &self.unit.tables {
            let name = self.unit.items[&table.header.name.text].full_name;
            let lowered = enums
                .iter_mut()
                .find(|each| each.tables.name == name)
                .expect("a table is an enum");
            let mut members = Expansion::default();
            members.members.extend(
                table
                    .columns
                    .iter()
                    .cloned()
                    .map(Box::new)
                    .map(Member::Field),
            );
            let mut shape = self.shape(
                Some(DefinitionKind::Attribute),
                name,
                table.header.name.span,
                members,
            );
            self.outline_fields(&mut shape);
            let headers = shape.fields.values().map(|slot| &slot.declaration.header);
            self.check_getter_names(Namespace::reserving(naming::RESERVED_ON_TABLE), headers);

            let mistakes = self.mistakes;
            lowered.columns = shape
                .fields
                .values()
                .map(|slot| self.column(slot))
                .collect();
            if self.mistakes == mistakes {
                for row in &table.rows {
                    self.in_frame(Frame::default(), |this| {
                        this.row(&shape, row, &mut lowered.columns)
                    });
                }
            }
        }
    }

    fn column(&mut self, slot: &Slot) -> model::Column {
        let mistakes = self.mistakes;
        let written = &slot.declaration.constraint;
        let tables = self.attr_field(slot);
        if self.mistakes == mistakes
            && !(needs_no_context(tables.sort) && *tables.pattern == Pattern::Any)
        {
            let help = "it may be `bool`, an integer of 8 to 64 bits, `string`, an enum, a table, or a list of such";
            self.report(
                Diagnostic::new(written.span, format!("a column cannot be `{written}`")).help(help),
            );
        }
        let field = field_model(&slot.declaration.header, slot.default());
        model::Column {
            tables,
            field,
            values: Vec::new(),
            written: Vec::new(),
        }
    }

    fn row(&mut self, shape: &Shape, row: &ast::Row, columns: &mut [model::Column]) {
        let mistakes = self.mistakes;
        let name = &row.header.name;
        let given = self.match_parameters(shape, "column", name, &row.values);
        let mut missing = None;
        for (position, column) in columns.iter_mut().enumerate() {
            let written = given
                .iter()
                .find(|given| given.0 == position)
                .map(|given| given.1);
            column.written.push(written.map(ToString::to_string));
            let value = match written {
                Some(written) => self.cell(written, &column.tables),
                None if column.tables.optional || column.tables.default.is_some() => Expr::Absent,
                None => {
                    missing.get_or_insert(column.tables.name);
                    Expr::Absent
                }
            };
            column.values.push(if value == Expr::Absent {
                *column.tables.default.unwrap_or(&value)
            } else {
                value
            });
        }
        if let Some(column) = missing.filter(|_| self.mistakes == mistakes) {
            self.error(
                name.span,
                format!("the row `{}` lacks its `{column}`", name.text),
            );
        }
    }

    fn cell(&mut self, written: &ast::Expr, column: &AttrField) -> Expr {
        let mistakes = self.mistakes;
        let value = self.value_of_sort(written, column.sort);
        if self.mistakes == mistakes
            && !is_constant(&value)
            && !(column.optional && value == Expr::Absent)
        {
            self.error(
                written.span,
                format!("the `{}` of a row must be a constant", column.name),
            );
        }
        value
    }
}

/// Whether values of this sort can be Rust constants.
fn needs_no_context(sort: Sort) -> bool {
    match sort {
        Sort::Bool | Sort::String | Sort::Enum(_) => true,
        Sort::Number(Scalar::Signless(width) | Scalar::Signed(width) | Scalar::Unsigned(width)) => {
            matches!(width, 8 | 16 | 32 | 64)
        }
        Sort::List(entry) => needs_no_context(*entry),
        _ => false,
    }
}
