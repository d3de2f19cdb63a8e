//! Following the elements of a syntax over the fields.

use opdef_tables::{Element, Field, Form, HookIndex, Item, Lookahead, Part};

use super::{SyntaxPrinter, require};
use crate::syntax::{Inexpressible, Printed};

impl SyntaxPrinter<'_, '_> {
    /// Prints `elements` in order. With `guards_hold`, the `given`s directly in them are known to
    /// hold.
    pub(super) fn run(&mut self, elements: &'static [Element], guards_hold: bool) -> Printed {
        for element in elements {
            match *element {
                Element::Literal(text) => self.printer.write(text),
                Element::Space => self.printer.write(" "),
                Element::Newline => self.printer.newline(),
                Element::Indent(elements) => {
                    self.printer.indent();
                    self.run(elements, false)?;
                    self.printer.dedent();
                }
                Element::One(item) => require(self.items(item, None)? == 1)?,
                Element::Many { item, start, more } => self.many(item, start, more)?,
                Element::Attr(index, form) => self.attribute(index, form)?,
                Element::FunctionType(inputs, results) => {
                    let inputs = self.cover_types(inputs);
                    let results = self.cover_types(results);
                    self.printer.print_function_type(&inputs, &results);
                }
                Element::ResultTypes(fields) => {
                    let types = self.cover_types(fields);
                    self.printer.print_result_types(&types);
                }
                Element::Dictionary(dictionary) => self.dictionary(dictionary),
                Element::Signature {
                    function_type,
                    argument_attrs,
                    result_attrs,
                    region,
                } => {
                    self.function_signature([function_type, argument_attrs, result_attrs], region)?;
                }
                Element::Choice(branches) => self.choice(branches)?,
                Element::Longest(branches) => self.longest(branches)?,
                Element::AnyOrder { branches, commas } => self.any_order(branches, commas)?,
                Element::Each(each) => self.each(each)?,
                Element::Given(index) => {
                    require(guards_hold || self.holds(element))?;
                    self.cover_given(index);
                }
                Element::Holds { .. } => require(guards_hold || self.holds(element))?,
                Element::Definition { elements, start } => self.definition(elements, start)?,
                Element::Hook(index, parts) => self.run_hook(index, parts)?,
            }
        }
        Ok(())
    }

    /// Prints all that `item` stands for, between commas, and gives how many that was.
    pub(super) fn items(
        &mut self,
        item: Item,
        more: Option<&'static Lookahead>,
    ) -> Result<usize, Inexpressible> {
        let field = match item {
            Item::Operand(index) => Field::Operand(index),
            Item::Argument(index) | Item::TypedArgument(index) => Field::Argument(index),
            Item::Successor(index) => Field::Successor(index),
            Item::Region(index, _) => Field::Region(index),
            Item::AnyOperand => {
                for field in self.schema.operands() {
                    self.cover(Part::Itself(field));
                }
                let count = self.printer.ir().operand_count(self.subject_op());
                return self.separated(0..count, more, |this, position| this.item(item, position));
            }
            Item::Type(fields, form) => {
                let types = self.cover_types(fields);
                return self.separated(0..types.len(), more, |this, position| {
                    this.ty(types[position], form)
                });
            }
            Item::CommonType(field) => {
                let types = self.cover_types(&[field]);
                let first = *types.first().ok_or(Inexpressible)?;
                require(types.iter().all(|&ty| ty == first))?;
                self.ty(first, Form::Short)?;
                return Ok(1);
            }
        };
        self.cover(Part::Itself(field));
        if matches!(item, Item::TypedArgument(_)) {
            self.cover(Part::Types(field));
        }
        self.separated(self.range(field), more, |this, position| {
            this.item(item, position)
        })
    }

    /// Prints the operand, argument, successor or region at `position` among all of its kind.
    #[inline]
    pub(super) fn item(&mut self, item: Item, position: usize) -> Printed {
        match item {
            Item::Argument(index) => {
                let argument = self.value(Field::Argument(index), position);
                self.printer.print_value(argument);
            }
            Item::TypedArgument(index) => {
                let argument = self.value(Field::Argument(index), position);
                self.printer.print_typed_argument(argument);
            }
            Item::Successor(_) => {
                let block = self.state.successors[position];
                self.printer.print_successor(block);
            }
            Item::Region(index, style) => self.region(index, position, style)?,
            _ => {
                let operand = self.printer.ir().operand(self.subject_op(), position);
                self.printer.print_value(operand);
            }
        }
        Ok(())
    }

    /// Prints each of `positions` between commas, at which the lookahead `more` must match, and
    /// gives their number.
    #[inline]
    fn separated(
        &mut self,
        positions: std::ops::Range<usize>,
        more: Option<&'static Lookahead>,
        mut print: impl FnMut(&mut Self, usize) -> Printed,
    ) -> Result<usize, Inexpressible> {
        for position in positions.clone() {
            if position > positions.start {
                self.expect_lookahead(more, true);
                self.printer.write(", ");
            }
            print(self, position)?;
        }
        Ok(positions.len())
    }

    fn many(
        &mut self,
        item: Item,
        start: Option<&'static Lookahead>,
        more: Option<&'static Lookahead>,
    ) -> Printed {
        let mark = self.printer.offset();
        let count = self.items(item, more)?;
        self.expect_lookahead_at(mark, start, count > 0);
        if count > 0 {
            self.expect_lookahead(more, false);
        }
        // Without `start` the parser wants at least one item, and without `more` it stops after
        // one.
        require(count > 0 || start.is_some())?;
        require(count <= 1 || more.is_some())
    }

    /// The types of `fields`, which the caller is about to print.
    #[inline]
    fn cover_types(&mut self, fields: &[Field]) -> crate::List<crate::Type> {
        for &field in fields {
            self.cover(Part::Types(field));
        }
        self.types_of_fields(fields)
    }

    /// Prints the body of an identified type, unless this is inside that body.
    fn definition(&mut self, elements: &'static [Element], start: &'static Lookahead) -> Printed {
        if let Some(ty) = self.named_type() {
            let is_open = self.printer.is_open_type(ty);
            require(is_open || !self.printer.ir().is_undefined(ty))?;
            self.expect_lookahead(Some(start), !is_open);
        }
        self.print_definition(|this| this.run(elements, false))
    }

    fn run_hook(&mut self, index: HookIndex, parts: &'static [Part]) -> Printed {
        let hook = self.schema.hook(index).ok_or(Inexpressible)?;
        for &part in parts {
            self.cover_whole(part);
        }
        self.state.hook_arguments = parts;
        (hook.print)(self)
    }
}
