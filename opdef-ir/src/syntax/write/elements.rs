//! Following the elements of a syntax over the fields.

use opdef_tables::{Arity, Branch, Each, Element, Field, Form, HookIndex, Item, Lookahead, Part};
use smallvec::SmallVec;

use super::{SyntaxPrinter, require};
use crate::syntax::parts::PartSet;
use crate::syntax::{Inexpressible, Printed};

impl SyntaxPrinter<'_, '_> {
    /// With `tested`, the `given`s directly in `elements` are known to hold.
    pub(super) fn run(&mut self, elements: &'static [Element], tested: bool) -> Printed {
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
                    let [inputs, results] =
                        [inputs, results].map(|fields| self.noted_types(fields));
                    self.printer.print_function_type(&inputs, &results);
                }
                Element::ResultTypes(fields) => {
                    let types = self.noted_types(fields);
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
                Element::Longest(branches) => {
                    let branch = branches
                        .iter()
                        .find(|branch| self.applies(branch))
                        .ok_or(Inexpressible)?;
                    self.run(branch.elements, true)?;
                }
                Element::AnyOrder { branches, commas } => self.any_order(branches, commas)?,
                Element::Each(each) => self.each(each)?,
                Element::Given(index) => {
                    require(tested || self.holds(element))?;
                    self.note_given(index);
                }
                Element::Holds { .. } => require(tested || self.holds(element))?,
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
                self.plan
                    .operands()
                    .for_each(|field| self.note(Part::Itself(field)));
                let count = self.printer.ir().operand_count(self.op());
                return self.separated(0..count, more, |writer, position| {
                    writer.item(item, position)
                });
            }
            Item::Type(fields, form) => {
                let types = self.noted_types(fields);
                return self.separated(0..types.len(), more, |writer, position| {
                    writer.ty(types[position], form)
                });
            }
            Item::CommonType(field) => {
                let types = self.noted_types(&[field]);
                let first = *types
                    .first()
                    .filter(|first| types.iter().all(|ty| ty == *first))
                    .ok_or(Inexpressible)?;
                return self.ty(first, Form::Short).map(|()| 1);
            }
        };
        self.note(Part::Itself(field));
        if matches!(item, Item::TypedArgument(_)) {
            self.note(Part::Types(field));
        }
        self.separated(self.range(field), more, |writer, position| {
            writer.item(item, position)
        })
    }

    /// Prints the operand, argument, successor or region at `position` among all of its kind.
    #[inline]
    pub(super) fn item(&mut self, item: Item, position: usize) -> Printed {
        match item {
            Item::Argument(index) => self
                .printer
                .print_value(self.value(Field::Argument(index), position)),
            Item::TypedArgument(index) => self
                .printer
                .print_typed_argument(self.value(Field::Argument(index), position)),
            Item::Successor(_) => self
                .printer
                .print_successor(self.progress.successors[position]),
            Item::Region(index, style) => return self.region(index, position, style),
            _ => self
                .printer
                .print_value(self.printer.ir().operand(self.op(), position)),
        }
        Ok(())
    }

    #[inline]
    fn separated(
        &mut self,
        positions: std::ops::Range<usize>,
        more: Option<&'static Lookahead>,
        mut print: impl FnMut(&mut Self, usize) -> Printed,
    ) -> Result<usize, Inexpressible> {
        for position in positions.clone() {
            if position > positions.start {
                self.expect(more, true);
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
        self.expect_at(mark, start, count > 0);
        if count > 0 {
            self.expect(more, false);
        }
        require((count > 0 || start.is_some()) && (count <= 1 || more.is_some()))
    }

    #[inline]
    fn noted_types(&mut self, fields: &[Field]) -> crate::List<crate::Type> {
        fields
            .iter()
            .for_each(|&field| self.note(Part::Types(field)));
        self.types(fields)
    }

    #[inline]
    fn applies(&self, branch: &Branch) -> bool {
        let is_test =
            |element: &&Element| matches!(element, Element::Given(_) | Element::Holds { .. });
        (branch.anchors.is_empty() || branch.anchors.iter().any(|&anchor| self.is_present(anchor)))
            && branch
                .elements
                .iter()
                .take_while(is_test)
                .all(|test| self.holds(test))
    }

    fn choice(&mut self, branches: &'static [Branch]) -> Printed {
        let chosen = branches
            .iter()
            .position(|branch| self.applies(branch))
            .ok_or(Inexpressible)?;
        // A reader stops at the first branch that announces itself.
        let announces = branches[chosen]
            .start
            .is_some_and(|start| !start.runs.is_empty());
        for (index, branch) in branches.iter().enumerate().take(if announces {
            chosen + 1
        } else {
            branches.len()
        }) {
            self.expect(branch.start, index == chosen);
        }
        self.run(branches[chosen].elements, true)
    }

    fn any_order(&mut self, branches: &'static [Branch], commas: bool) -> Printed {
        let mut skipped = SmallVec::<[_; 4]>::new();
        let mut is_first = true;
        for branch in branches {
            if !self.applies(branch) {
                skipped.extend(branch.start.filter(|start| start.fallible));
                continue;
            }
            if commas && !std::mem::take(&mut is_first) {
                self.printer.write(", ");
            }
            skipped
                .iter()
                .for_each(|&start| self.expect(Some(start), false));
            self.expect(branch.start, true);
            self.run(branch.elements, true)?;
        }
        skipped
            .iter()
            .for_each(|&start| self.expect(Some(start), false));
        Ok(())
    }

    fn each(&mut self, each: &'static Each) -> Printed {
        let count = self.common_length(each)?;
        require(count > 0 || each.start.is_some())?;
        self.expect(each.start, count > 0);
        for entry in 0..count {
            (self.progress.entry, self.progress.spelt_in_entry) = (Some(entry), PartSet::default());
            self.run(if entry == 0 { each.first } else { each.later }, false)?;
            let is_lost = |&list: &Part| {
                let field = list.field();
                !self.progress.spelt_in_entry.contains(list)
                    && (self.plan.arity(field) == Arity::List || self.is_present(field))
            };
            require(!each.lists.iter().any(is_lost))?;
            self.expect(Some(&each.more), entry + 1 < count);
        }
        self.progress.entry = None;
        for &list in each.lists {
            // Without entries, an optional attribute is read as absent.
            if count > 0
                || !matches!(list, Part::Itself(Field::Attr(index)) if self.plan.attr(index).tables.optional)
            {
                self.note_whole(list);
            }
        }
        Ok(())
    }

    /// The length of the lists in `each`, which must agree.
    fn common_length(&mut self, each: &Each) -> Result<usize, Inexpressible> {
        let mut length = None;
        self.progress.nested.clear();
        for field in each.lists.iter().copied().map(Part::field) {
            match (field, self.plan.arity(field)) {
                (Field::Attr(index), _)
                    if each.padded.contains(&index) && self.stored(index).is_none() =>
                {
                    continue;
                }
                (Field::Operand(index), Arity::Nested(_)) => {
                    self.progress.nested.push((
                        index,
                        self.printer
                            .ir()
                            .nested_ranges(self.op(), index.into())
                            .collect(),
                    ));
                }
                _ => {}
            }
            let count = self.entry_count(field);
            require(*length.get_or_insert(count) == count)?;
        }
        Ok(length.unwrap_or(0))
    }

    fn definition(&mut self, elements: &'static [Element], start: &'static Lookahead) -> Printed {
        if let Some(ty) = self.named_type() {
            let is_open = self.printer.is_open_type(ty);
            require(is_open || !self.printer.ir().is_undefined(ty))?;
            self.expect(Some(start), !is_open);
        }
        self.print_definition(|writer| writer.run(elements, false))
    }

    fn run_hook(&mut self, index: HookIndex, parts: &'static [Part]) -> Printed {
        let hook = self.plan.hook(index).ok_or(Inexpressible)?;
        parts.iter().for_each(|&part| self.note_whole(part));
        self.progress.hook = parts;
        if self.plan.info.is_some() {
            self.printer.forbid_repeating();
        }
        (hook.print)(self)
    }
}
