//! Reading the fields of what is being printed. Inside `each`, a list stands for its current entry.

use std::ops::Range;

use opdef_tables::{Arity, Field, Part};

use super::{SyntaxPrinter, require};
use crate::eval::{Code, Env, Scratch, Seen, This, Val};
use crate::ir::Side;
use crate::syntax::Printed;
use crate::syntax::part_set::attr_part;
use crate::syntax::sorts::absent_entry;
use crate::{Attr, AttrKind, Ir, List, Op, Type, Value};

/// Where the attributes or parameters of the subject are. A syntax asks for each several times, so
/// they are found once.
#[derive(Clone, Copy)]
pub(super) enum AttrStorage<'a> {
    Slots(&'a [u64]),
    Params(&'a [Option<Attr>]),
    /// The subject is a type, or an attribute that wraps an enum.
    Elsewhere,
}

impl<'a> AttrStorage<'a> {
    #[inline]
    pub(super) fn of(ir: &'a Ir, subject: This<'_>) -> Self {
        match subject {
            This::Op(op) => Self::Slots(ir.store.segments_and_slots(op.index, ir.info(op)).1),
            This::Attr(attr) if let Some(params) = ir.context().dialect_params(attr) => {
                Self::Params(params)
            }
            _ => Self::Elsewhere,
        }
    }
}

impl SyntaxPrinter<'_, '_> {
    #[inline]
    #[track_caller]
    pub(super) fn subject_op(&self) -> Op {
        match self.subject {
            This::Op(op) => op,
            _ => panic!("a hook of `{}` asks for an op", self.schema.name),
        }
    }

    /// Finds what would take too long to find for each entry of a list.
    #[inline]
    pub(super) fn locate_fields(&mut self) -> Printed {
        let ir = self.printer.ir();
        if !self.schema.op.successors.is_empty() {
            self.state.successors = ir.successors(self.subject_op());
        }
        if self.schema.op.arguments.is_empty() {
            return Ok(());
        }
        self.state
            .arguments
            .resize(self.schema.op.arguments.len(), 0..0);
        let op = self.subject_op();
        for region in 0..self.schema.op.regions.len().min(ir.region_count(op)) {
            let Some(entry) = ir.entry_block(ir.region(op, region)) else {
                continue;
            };
            let total = ir.arguments(entry).len();
            let scratch = &mut Scratch::default();
            for (index, range) in
                Env::new(ir, self.subject, scratch).argument_ranges(op, region, total)
            {
                require(range.end <= total)?;
                self.state.arguments[index] = range;
            }
        }
        Ok(())
    }

    /// An attribute or a parameter, without its default.
    #[inline]
    pub(super) fn stored(&self, index: u16) -> Option<Attr> {
        let index = usize::from(index);
        match self.storage {
            AttrStorage::Slots(words) => Attr::from_bits(*words.get(index)?),
            AttrStorage::Params(params) => *params.get(index)?,
            AttrStorage::Elsewhere => self.stored_elsewhere(index),
        }
    }

    fn stored_elsewhere(&self, index: usize) -> Option<Attr> {
        let ir = self.printer.ir();
        match self.subject {
            This::Type(ty) => ir.type_param(ty, index),
            This::Attr(attr) => ir.attr_param(attr, index),
            _ => None,
        }
    }

    /// An attribute, or its current entry.
    #[inline]
    pub(super) fn current(&self, index: u16) -> Option<Attr> {
        let attr = self.stored(index)?;
        self.state
            .entry
            .map_or(Some(attr), |entry| self.entry_of(attr, entry))
    }

    pub(super) fn entry_of(&self, list: Attr, index: usize) -> Option<Attr> {
        match self.printer.context().attr_kind(list) {
            AttrKind::Array(entries) => entries.get(index).copied(),
            _ => self.printer.context().element_at(list, index),
        }
    }

    pub(super) fn length_of(&self, list: Attr) -> usize {
        Val::Attr(list).list_len(self.printer.ir()).unwrap_or(0)
    }

    /// Where all of a field lies among the operands, results, arguments, regions or successors.
    #[inline]
    pub(super) fn whole_range(&self, field: Field) -> Range<usize> {
        let ir = self.printer.ir();
        let up_to = |index: u16, total: usize| match self.schema.arity(field) {
            Arity::One => usize::from(index)..usize::from(index) + 1,
            _ => usize::from(index)..total,
        };
        match field {
            Field::Operand(index) => {
                ir.group_range(self.subject_op(), Side::Operands, index.into())
            }
            Field::Result(index) => ir.group_range(self.subject_op(), Side::Results, index.into()),
            Field::Argument(index) => self.state.arguments[usize::from(index)].clone(),
            Field::Region(index) => up_to(index, ir.region_count(self.subject_op())),
            Field::Successor(index) => up_to(index, self.state.successors.len()),
            Field::Attr(_) | Field::Derived(_) => 0..0,
        }
    }

    /// Where a field lies, or inside `each` its current entry.
    #[inline]
    pub(super) fn range(&self, field: Field) -> Range<usize> {
        let whole = self.whole_range(field);
        let Some(entry) = self.state.entry else {
            return whole;
        };
        let mut nested = self.state.nested_ranges.iter();
        match nested.find(|(group, _)| Field::Operand(*group) == field) {
            Some((_, lists)) => lists[entry].clone(),
            None => whole.start + entry..whole.start + entry + 1,
        }
    }

    /// The value at `position` in the list that `field` is a part of.
    #[inline]
    pub(super) fn value(&self, field: Field, position: usize) -> Value {
        let ir = self.printer.ir();
        let op = self.subject_op();
        match field {
            Field::Operand(_) => ir.operand(op, position),
            Field::Argument(index) => {
                let region = self.schema.op.arguments[usize::from(index)].region;
                let entry = ir.entry_block(ir.region(op, region.into()));
                ir.argument(
                    entry.expect("a region with arguments has a block"),
                    position,
                )
            }
            _ => ir.result(op, position),
        }
    }

    #[inline]
    pub(super) fn types_of_fields(&self, fields: &[Field]) -> List<Type> {
        let mut types = List::new();
        for &field in fields {
            self.range(field).for_each(|position| {
                types.push(self.printer.ir().type_of(self.value(field, position)))
            });
        }
        types
    }

    /// The number of entries in a list, or of lists in a list of lists.
    pub(super) fn entry_count(&self, field: Field) -> usize {
        match (field, self.schema.arity(field)) {
            (Field::Attr(index), _) | (_, Arity::Nested(index)) => {
                self.stored(index).map_or(0, |list| self.length_of(list))
            }
            _ => self.whole_range(field).len(),
        }
    }

    /// Whether a field has anything to print, so that a branch anchored on it applies.
    #[inline]
    pub(super) fn is_present(&self, field: Field) -> bool {
        let ir = self.printer.ir();
        match (field, self.schema.arity(field), self.state.entry) {
            (Field::Attr(index), _, None) => !self.is_implied(index),
            (Field::Attr(index), ..) => self
                .current(index)
                .is_some_and(|entry| Some(entry) != absent_entry(self.schema.sort(index, true))),
            (Field::Region(_), Arity::One, _) | (Field::Region(_), _, Some(_)) => ir
                .entry_block(ir.region(self.subject_op(), self.range(field).start))
                .is_some(),
            (_, Arity::Nested(_), None) => self.entry_count(field) > 0,
            _ => !self.range(field).is_empty(),
        }
    }

    /// Whether an attribute is what it would be if the text left it out.
    #[inline]
    pub(super) fn is_implied(&self, index: u16) -> bool {
        self.stored(index)
            .is_none_or(|attr| Some(attr) == self.schema.linked.implied[usize::from(index)])
    }

    /// Records that the text restores `part`, or inside `each` its current entry.
    #[inline]
    pub(super) fn cover(&mut self, part: Part) {
        match self.state.entry {
            Some(_) => self.state.covered_in_entry.insert(part),
            None => self.state.covered.insert(part),
        }
    }

    /// Covers all of a field, with the lengths of its lists if it has several.
    pub(super) fn cover_whole(&mut self, part: Part) {
        self.state.covered.insert(part);
        if let Part::Itself(field) = part
            && let Arity::Nested(sizes) = self.schema.arity(field)
        {
            self.state.covered.insert(attr_part(sizes));
        }
    }

    pub(super) fn evaluate(&self, code: &Code) -> Val {
        let mut scratch = Scratch::default();
        let value = code.run(&mut Env::new(self.printer.ir(), self.subject, &mut scratch));
        self.state
            .saw_more
            .update(|before| before || scratch.saw != Seen::Signature);
        value
    }
}
