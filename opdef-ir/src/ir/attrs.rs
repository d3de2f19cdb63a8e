//! An op's attributes: the declared ones in slots, and discardable ones beside them.

use opdef_tables::Arity;

use super::create::{check_nested_sizes, wrong_sort};
use super::storage::Entry;
use super::{OpData, Side};
use crate::eval::{Env, Scratch, This};
use crate::{Attr, Ir, List, Name, NamedAttr, Op, Result};

pub(super) const TOO_MANY_ENTRIES: &str = "an op holds at most 65,535 discardable attributes";

impl Ir {
    /// The attribute of `op` that is called `name`, declared or discardable. Nothing is hashed.
    #[inline(always)]
    #[track_caller]
    pub fn attr(&self, op: impl Into<Op>, name: Name) -> Option<Attr> {
        let op = op.into();
        let slots = self.store.slots(op);
        match self.context.registry().names.slot(slots.row, name) {
            Some(slot) if slot < slots.count.into() => self.store.slot(slots, slot),
            Some(slot) => self.attr_past_slots(op, slot),
            None => self.entry(&self.store.ops[op.index], name),
        }
    }

    /// The attribute of `op` whose name is `text`. Prefer an accessor, or [`Ir::attr`] with a name that is kept.
    #[track_caller]
    pub fn attr_by_text(&self, op: impl Into<Op>, text: &str) -> Option<Attr> {
        let op = op.into();
        let slots = self.store.slots(op);
        let info = self.info(op);
        let declared = info.tables.attrs;
        match self
            .context
            .registry()
            .names
            .find(info.names, declared.len(), text, |slot| {
                declared[slot].name == text
            }) {
            Some(slot) => self.store.slot(slots, slot),
            None => self.attr(op, self.context.existing_name(text)?),
        }
    }

    /// All the attributes of `op`: the declared ones in order, then the discardable ones.
    #[track_caller]
    pub fn attrs(&self, op: impl Into<Op>) -> List<NamedAttr> {
        let op = op.into();
        self.declared_attrs(op)
            .map(|(_, attr)| attr)
            .chain(self.discardable_attrs(op))
            .collect()
    }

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

    /// The attribute called `name` among those that `op` does not declare.
    #[inline]
    #[track_caller]
    pub fn discardable_attr(&self, op: impl Into<Op>, name: Name) -> Option<Attr> {
        self.entry(self.store.op(op.into()), name)
    }

    /// The attributes that `op` does not declare, in the order in which they were set.
    #[inline]
    #[track_caller]
    pub fn discardable_attrs(&self, op: impl Into<Op>) -> List<NamedAttr> {
        self.entries(self.store.op(op.into()))
            .iter()
            .map(|entry| entry.0)
            .collect()
    }

    /// The derived attributes of `op` that have a value, as a dictionary.
    #[track_caller]
    pub fn derived_attrs(&self, op: impl Into<Op>) -> Attr {
        let op = op.into();
        let info = self.info(op);
        let entries = info
            .linked(self)
            .fields
            .iter()
            .filter_map(|&(name, field)| match field {
                opdef_tables::Field::Derived(index) => {
                    Some(NamedAttr::new(name, self.derived(op, index.into())?))
                }
                _ => None,
            });
        self.context
            .dictionary_attr(&entries.collect::<List<_>>())
            .expect("fields have distinct names")
    }

    /// What stands between `<` and `>` in an op of an unregistered dialect.
    #[track_caller]
    pub fn unregistered_properties(&self, op: impl Into<Op>) -> Option<Attr> {
        let op = op.into();
        self.slot(op, 1).filter(|_| self.op_kind(op).is_none())
    }

    /// The declared attributes that are set, each with its slot. Segment sizes come last.
    #[track_caller]
    pub(crate) fn declared_attrs(&self, op: Op) -> impl Iterator<Item = (usize, NamedAttr)> {
        let slots = self.store.slots(op);
        let stored = self.info(op).tables.attrs.len();
        self.context
            .attr_names_of(self.info(op))
            .iter()
            .enumerate()
            .filter_map(move |(slot, &name)| {
                let value = if slot < stored {
                    self.store.slot(slots, slot)
                } else {
                    self.attr_past_slots(op, slot)
                }?;
                Some((slot, NamedAttr { name, value }))
            })
    }

    #[inline]
    #[track_caller]
    pub(crate) fn slot(&self, op: Op, slot: usize) -> Option<Attr> {
        self.store.slot(self.store.slots(op), slot)
    }

    #[track_caller]
    pub(crate) fn derived(&self, op: Op, index: usize) -> Option<Attr> {
        let (sort, code) = &self.info(op).linked(self).derived[index];
        code.run(&mut Env::new(self, This::Op(op), &mut Scratch::default()))
            .to_attr(self, sort)
    }

    /// Stores a value that the caller knows the slot to admit.
    #[track_caller]
    pub(crate) fn set_slot(&mut self, op: Op, slot: usize, value: Option<Attr>) {
        self.set_plain_slot(op, slot, value);
        if self.context.attr_names_of(self.info(op))[slot] == Name::SYM_NAME {
            self.index_symbol(op);
        }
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
    }

    /// An attribute with the tag `sure` is known to be of the slot's sort, and to be no symbol's name.
    #[inline(always)]
    #[track_caller]
    pub(crate) fn set_checked_slot(
        &mut self,
        op: Op,
        slot: usize,
        sure: u8,
        value: Attr,
    ) -> Result<()> {
        let slots = *self.store.slots(op);
        if value.tag() != sure || slot >= slots.count.into() {
            return self.check_and_set_slot(op, slot, value);
        }
        self.context.interners().check_attr(value);
        self.store.words[slots.start + slot as u32] = value.bits();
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
        (moved.start, moved.count) = (slots, slot as u16 + 1);
    }

    /// Segment sizes, which have a name and an index but are stored in another form.
    #[cold]
    #[inline(never)]
    fn attr_past_slots(&self, op: Op, slot: usize) -> Option<Attr> {
        let info = self.info(op);
        let mut stored = [Side::Operands, Side::Results]
            .into_iter()
            .filter(|&side| info.segments[side as usize] > 0);
        Some(self.segment_sizes(op, stored.nth(slot.checked_sub(info.tables.attrs.len())?)?))
    }

    #[inline]
    fn entries(&self, data: &OpData) -> &[Entry] {
        self.store
            .discardable
            .run(data.discardable, data.discardable_count.into())
    }

    #[inline]
    #[track_caller]
    fn entry(&self, data: &OpData, name: Name) -> Option<Attr> {
        let found = self.entries(data).iter().find(|entry| entry.0.name == name);
        if found.is_none() {
            self.context.interners().check_name(name);
        }
        found.map(|entry| entry.0.value)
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
            (data.discardable, data.discardable_count) = (start, new_count);
        }
        self.store.discardable[start + position as u32] = Entry(attr);
        if attr.name == Name::SYM_NAME {
            self.index_symbol(op);
        }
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
        (data.discardable, data.discardable_count) = (start, count as u16 - 1);
        Some(removed)
    }
}
