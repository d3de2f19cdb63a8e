//! Setting and removing attributes. The sort of each is checked here, which is why getters cannot
//! fail.

use opdef_tables::Arity;

use super::Edit;
use super::create::check_nested_sizes;
use crate::error::Result;
use crate::ir::{Entry, Ir, Op, Side, wrong_sort};
use crate::values::{Attr, Name, NamedAttr};

pub(super) const TOO_MANY_ENTRIES: &str = "an op holds at most 65,535 discardable attributes";

impl Ir {
    /// Sets an attribute.
    ///
    /// # Errors
    ///
    /// If the op declares it and `value` is of the wrong sort.
    #[inline(always)]
    #[track_caller]
    pub fn set_attr(
        &mut self,
        op: impl Into<Op>,
        name: Name,
        value: impl Into<Attr>,
    ) -> Result<()> {
        let op = op.into();
        let value = value.into();
        match self
            .context
            .registry()
            .names
            .slot_and_tag(self.store.slots(op).row, name)
        {
            Some((slot, tag)) => self.set_checked_slot(op, slot, tag, value),
            None => self.set_entry(op, NamedAttr { name, value }),
        }
    }

    /// Removes an attribute and returns it. One with a stored default goes back to that.
    ///
    /// # Errors
    ///
    /// If it is required.
    #[track_caller]
    pub fn remove_attr(&mut self, op: impl Into<Op>, name: Name) -> Result<Option<Attr>> {
        let op = op.into();
        let Some(slot) = self
            .context
            .registry()
            .names
            .slot(self.store.slots(op).row, name)
        else {
            return Ok(self.remove_entry(op, name));
        };
        let old = self.attr(op, name);
        let groups = self.info(op).tables.operands;
        let counted = groups
            .iter()
            .position(|group| group.arity == Arity::Nested(slot as u16));
        if counted.is_some_and(|group| self.group(op, Side::Operands, group).len() > 0) {
            return self.refuse(
                op,
                "the lengths of a list of lists cannot be removed while it has values",
            );
        }
        match self.info(op).linked(self).attrs.get(slot) {
            Some(field) if field.tables.optional || field.default.is_some() => {
                self.set_slot(op, slot, field.stored_default())
            }
            _ => {
                return self.refuse(
                    op,
                    format_args!("the attribute `{}` is required", self.context.text(name)),
                );
            }
        }
        Ok(old)
    }

    /// Stores a value that the caller knows the slot to admit.
    #[track_caller]
    pub(crate) fn set_slot(&mut self, op: Op, slot: usize, value: Option<Attr>) {
        self.set_plain_slot(op, slot, value);
        if self.context.attr_names_of(self.info(op))[slot] == Name::SYM_NAME {
            self.index_symbol(op);
        }
    }

    /// Replaces the properties of an unregistered op that has some.
    pub(super) fn replace_properties(&mut self, op: Op, properties: Attr) {
        debug_assert!(self.unregistered_properties(op).is_some());
        let slot = self.store.slots(op).start + 1;
        self.store.words[slot] = properties.bits();
        self.report(|_| Edit::AttrChanged {
            op,
            name: Name::EMPTY,
        });
    }

    /// [`Self::set_slot`] for any slot but that of a symbol's name.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn set_plain_slot(&mut self, op: Op, slot: usize, value: Option<Attr>) {
        if let Some(value) = value {
            self.context.interners().check_attr(value);
        }
        let slots = *self.store.slots(op);
        if slot < slots.count.into() {
            self.store.words[slots.start + slot as u32] = value.map_or(0, Attr::bits);
        } else if let Some(value) = value {
            self.add_slot(op, slot, value);
        }
        self.report_slot(op, slot);
    }

    /// An attribute with the tag `admitted_tag` is known to be of the slot's sort, and to be no
    /// symbol's name.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn set_checked_slot(
        &mut self,
        op: Op,
        slot: usize,
        admitted_tag: u8,
        value: Attr,
    ) -> Result<()> {
        let slots = *self.store.slots(op);
        if value.tag() != admitted_tag || slot >= slots.count.into() {
            return self.check_and_set_slot(op, slot, value);
        }
        self.context.interners().check_attr(value);
        self.store.words[slots.start + slot as u32] = value.bits();
        self.report_slot(op, slot);
        Ok(())
    }

    #[inline(never)]
    #[track_caller]
    fn check_and_set_slot(&mut self, op: Op, slot: usize, value: Attr) -> Result<()> {
        self.context.interners().check_attr(value);
        let info = self.info(op);
        let Some(field) = info.linked(self).attrs.get(slot) else {
            return match self.attr_past_slots(op, slot) == Some(value) {
                true => Ok(()),
                false => self.refuse(
                    op,
                    "segment sizes follow from the groups, so change those instead",
                ),
            };
        };
        if !field.sort.admits(&self.context, value) {
            return Err(wrong_sort(self, info.tables.name, field, value).at(self.position(op)));
        }
        for (index, group) in info.tables.operands.iter().enumerate() {
            if group.arity == Arity::Nested(slot as u16) {
                check_nested_sizes(
                    self,
                    info.tables,
                    group,
                    Some(value),
                    self.group_range(op, Side::Operands, index).len(),
                )
                .map_err(|error| error.at(self.position(op)))?;
            }
        }
        self.set_slot(op, slot, Some(value));
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn add_slot(&mut self, op: Op, slot: usize, value: Attr) {
        let old = self.store.slots(op);
        let before = self.info(op).segment_words();
        let start = old.start - before as u32;
        let old_count = usize::from(old.count);
        let slots = self
            .store
            .words
            .resize(start, before + old_count, before + slot + 1)
            + before as u32;
        let words = self.store.words.run_mut(slots, slot + 1);
        words[old_count..].fill(0);
        words[slot] = value.bits();
        let moved = &mut self.store.slots[op.index];
        moved.start = slots;
        moved.count = slot as u16 + 1;
    }

    #[track_caller]
    fn set_entry(&mut self, op: Op, attr: NamedAttr) -> Result<()> {
        self.context.interners().check_name(attr.name);
        self.context.interners().check_attr(attr.value);
        let data = self.store.op(op);
        let mut start = data.discardable;
        let count = usize::from(data.discardable_count);
        let position = self
            .entries(data)
            .iter()
            .position(|entry| entry.0.name == attr.name)
            .unwrap_or(count);
        if position == count {
            let Ok(new_count) = u16::try_from(count + 1) else {
                return self.refuse(op, TOO_MANY_ENTRIES);
            };
            start = self.store.discardable.resize(start, count, count + 1);
            let data = self.store.op_mut(op);
            data.discardable = start;
            data.discardable_count = new_count;
        }
        self.store.discardable[start + position as u32] = Entry(attr);
        if attr.name == Name::SYM_NAME {
            self.index_symbol(op);
        }
        self.report(|_| Edit::AttrChanged {
            op,
            name: attr.name,
        });
        Ok(())
    }

    #[track_caller]
    fn remove_entry(&mut self, op: Op, name: Name) -> Option<Attr> {
        self.context.interners().check_name(name);
        let data = self.store.op(op);
        let start = data.discardable;
        let count = usize::from(data.discardable_count);
        let entries = self.store.discardable.run_mut(start, count);
        let position = entries.iter().position(|entry| entry.0.name == name)?;
        let removed = entries[position].0.value;
        entries.copy_within(position + 1.., position);
        let start = self.store.discardable.resize(start, count, count - 1);
        let data = self.store.op_mut(op);
        data.discardable = start;
        data.discardable_count = count as u16 - 1;
        self.report(|_| Edit::AttrChanged { op, name });
        Some(removed)
    }

    #[inline(always)]
    fn report_slot(&mut self, op: Op, slot: usize) {
        self.report(move |ir| Edit::AttrChanged {
            op,
            name: ir.context.attr_names_of(ir.info(op))[slot],
        });
    }
}
