//! What a hook may do while writing.
//!
//! A method that is given the wrong kind of field panics, as that is a mistake in the hook whatever
//! the IR.

use std::ops::{Deref, DerefMut};

use opdef_tables::{Arity, Field, Form, Part};

use super::SyntaxPrinter;
use crate::syntax::part_set::attr_part;
use crate::syntax::{FieldId, Inexpressible, Printed, Signature};
use crate::text::Printer;
use crate::{Attr, List, Op, Type, Value};

impl<'a> SyntaxPrinter<'_, 'a> {
    /// The field in each argument of the hook, in order.
    ///
    /// # Panics
    ///
    /// If there are not `N`.
    #[track_caller]
    pub fn fields<const N: usize>(&self) -> [FieldId; N] {
        self.schema.hook_fields(self.state.hook_arguments)
    }

    /// Any field, by comparing names.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[track_caller]
    pub fn field(&self, name: &str) -> FieldId {
        self.schema.field_by_name(name)
    }

    /// An attribute or a parameter, if it is stored.
    #[track_caller]
    pub fn attr(&self, field: FieldId) -> Option<Attr> {
        self.stored(self.schema.attr_index(field))
    }

    /// The op that is being written. Its text is then not reused for other ops.
    ///
    /// # Panics
    ///
    /// In the hook of a type or an attribute.
    #[track_caller]
    pub fn op(&self) -> Op {
        self.state.saw_more.set(true);
        self.subject_op()
    }

    /// The values of an operand, result or argument field. The op's text is then not reused for
    /// other ops, so prefer [`Self::count`] and [`Self::types`] where they are enough.
    #[track_caller]
    pub fn values(&self, field: FieldId) -> List<Value> {
        self.state.saw_more.set(true);
        self.values_of(field)
    }

    /// How many values, successors or regions a field has.
    #[track_caller]
    pub fn count(&self, field: FieldId) -> usize {
        match field.0 {
            Field::Attr(_) | Field::Derived(_) => self.schema.wrong_field_kind(field.0, "values"),
            _ => self.whole_range(field.0).len(),
        }
    }

    /// The types of an operand, result or argument field.
    #[track_caller]
    pub fn types(&self, field: FieldId) -> List<Type> {
        self.printer.ir().types_of(&self.values_of(field))
    }

    #[track_caller]
    fn values_of(&self, field: FieldId) -> List<Value> {
        match field.0 {
            Field::Operand(_) | Field::Result(_) | Field::Argument(_) => self
                .whole_range(field.0)
                .map(|position| self.value(field.0, position))
                .collect(),
            other => self.schema.wrong_field_kind(other, "values"),
        }
    }

    /// Says that the text brings back a field and its types. The arguments of a hook need not be
    /// marked.
    pub fn mark_spelt(&mut self, field: FieldId) {
        self.cover_whole(Part::Itself(field.0));
        self.cover(Part::Types(field.0));
    }

    /// Says that the text does not bring back a field after all. An attribute is then left to a
    /// later dictionary.
    pub fn mark_unspelt(&mut self, field: FieldId) {
        self.state.covered.remove(Part::Itself(field.0));
        self.state.covered.remove(Part::Types(field.0));
    }

    /// Prints the operand, argument, successor or region at `index` in a field, which then counts
    /// as spelt.
    #[track_caller]
    pub fn print_one(&mut self, field: FieldId, index: usize) -> Printed {
        let position = self.whole_range(field.0).nth(index).ok_or(Inexpressible)?;
        self.cover(Part::Itself(field.0));
        self.item(self.schema.item_of(field), position)
    }

    /// Prints a field as a syntax that names it would. Of a list of lists, this prints all values
    /// as one list.
    #[track_caller]
    pub fn print_field(&mut self, field: FieldId) -> Printed {
        match field.0 {
            Field::Attr(index) => self.attribute(index, Form::Short),
            _ => self.items(self.schema.item_of(field), None).map(drop),
        }
    }

    /// Prints the argument at `index` in a field, and its location if locations are printed.
    #[track_caller]
    pub fn print_located_argument(&mut self, field: FieldId, index: usize) -> Printed {
        self.print_one(field, index)?;
        let argument = self.values_of(field)[index];
        self.printer.print_location_of_argument(argument);
        Ok(())
    }

    /// Prints the types of a field, between commas.
    #[track_caller]
    pub fn print_field_types(&mut self, field: FieldId) -> Printed {
        let types = self.types(field);
        self.cover(Part::Types(field.0));
        self.printer.print_types(types);
        Ok(())
    }

    /// Prints `^bb1(%a : i32)` for the successor at `index` in a field.
    #[track_caller]
    pub fn print_branch(&mut self, successor: FieldId, index: usize) -> Printed {
        let Field::Successor(field) = successor.0 else {
            self.schema.wrong_field_kind(successor.0, "a successor")
        };
        self.print_one(successor, index)?;
        let Some(group) = self.schema.op.successors[usize::from(field)].operands else {
            return Ok(());
        };
        let ir = self.printer.ir();
        let operands = Field::Operand(group);
        let range = if matches!(self.schema.arity(operands), Arity::Nested(_)) {
            // A hook prints the branches of one list in turn, so its ranges are worked out once.
            if !matches!(self.state.nested_ranges[..], [(known, _), ..] if known == group) {
                let ranges = ir.nested_ranges(self.subject_op(), group.into()).collect();
                self.state.nested_ranges = vec![(group, ranges)];
            }
            let (_, ranges) = &self.state.nested_ranges[0];
            ranges.get(index).ok_or(Inexpressible)?.clone()
        } else {
            self.whole_range(operands)
        };
        self.mark_spelt(FieldId(operands));
        let values: List<_> = range
            .map(|position| self.value(operands, position))
            .collect();
        if !values.is_empty() {
            self.printer.write("(");
            self.printer.print_values(values.iter().copied());
            self.printer.write(" : ");
            self.printer.print_types(ir.types_of(&values));
            self.printer.write(")");
        }
        Ok(())
    }

    /// Prints the attributes that are neither spelt so far nor at their default, with a space and
    /// `keyword` before.
    #[track_caller]
    pub fn print_attrs(&mut self, keyword: Option<&str>) {
        let entries = self.cover_remaining_attrs(&[], &[], false);
        self.dictionary_text(&entries, keyword, false);
    }

    /// Prints a function's arguments and results, with the names of the arguments if `region` has a
    /// block.
    #[track_caller]
    pub fn print_signature(&mut self, region: FieldId, signature: &Signature) -> Printed {
        let Field::Region(index) = region.0 else {
            self.schema.wrong_field_kind(region.0, "a region")
        };
        self.signature(index, signature)
    }

    /// Prints the types of a call with the attributes of its arguments and results.
    ///
    /// # Errors
    ///
    /// If a list of those has nothing to show, since it would not be read back.
    pub fn print_call_signature(&mut self, signature: &Signature) -> Printed {
        self.call_signature(signature)
    }

    /// Prints `@f(%a, %b)`, or `%f(%a, %b)` if `callee` is absent and the first of `operands` takes
    /// its place.
    #[track_caller]
    pub fn print_callee(&mut self, callee: FieldId, operands: FieldId) -> Printed {
        let is_indirect = self.attr(callee).is_none();
        if is_indirect {
            self.print_one(operands, 0)?;
        } else {
            self.print_field(callee)?;
        }
        let passed = self
            .values_of(operands)
            .into_iter()
            .skip(is_indirect.into());
        self.cover(Part::Itself(operands.0));
        self.printer.write("(");
        self.printer.print_values(passed);
        self.printer.write(")");
        Ok(())
    }

    /// Runs `body`, which prints the body of an identified type, unless this is inside that body or
    /// there is none.
    pub fn print_definition(
        &mut self,
        body: impl FnOnce(&mut SyntaxPrinter<'_, 'a>) -> Printed,
    ) -> Printed {
        let Some(ty) = self.named_type() else {
            return body(self);
        };
        if self.printer.is_open_type(ty) || self.printer.ir().is_undefined(ty) {
            (1..self.schema.attrs.len() as u16).for_each(|index| self.cover(attr_part(index)));
            return Ok(());
        }
        let schema = self.schema;
        let subject = self.subject;
        let state = &mut *self.state;
        let mut printed = Ok(());
        self.printer.with_open_type(ty, |printer| {
            printed = body(&mut SyntaxPrinter::new(printer, state, schema, subject));
        });
        printed
    }
}

impl<'a> Deref for SyntaxPrinter<'_, 'a> {
    type Target = Printer<'a>;

    #[inline]
    fn deref(&self) -> &Printer<'a> {
        self.printer
    }
}

impl<'a> DerefMut for SyntaxPrinter<'_, 'a> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Printer<'a> {
        self.printer
    }
}

impl std::fmt::Debug for SyntaxPrinter<'_, '_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("SyntaxPrinter")
            .field(&self.schema.name)
            .field(&self.printer)
            .finish()
    }
}
