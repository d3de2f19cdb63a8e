//! An op's attributes: the declared ones in slots, and discardable ones beside them.
//!
//! A declared attribute is found by an indexed load. Discardable ones are searched, since an op
//! seldom has more than a few.

use super::{Entry, Ir, List, Op, OpData, Side};
use crate::eval::{Env, Scratch, This};
use crate::values::{Attr, Name, NamedAttr};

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

    /// The attribute of `op` whose name is `text`. Prefer an accessor, or [`Ir::attr`] with a name
    /// that is kept.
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

    /// Segment sizes, which have a name and an index but are stored in another form.
    #[cold]
    #[inline(never)]
    pub(crate) fn attr_past_slots(&self, op: Op, slot: usize) -> Option<Attr> {
        let info = self.info(op);
        let mut stored = [Side::Operands, Side::Results]
            .into_iter()
            .filter(|&side| info.segments[side as usize] > 0);
        Some(self.segment_sizes(op, stored.nth(slot.checked_sub(info.tables.attrs.len())?)?))
    }

    #[inline]
    pub(crate) fn entries(&self, data: &OpData) -> &[Entry] {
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
}
