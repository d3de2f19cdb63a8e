//! Changing the operands of an op, and the uses of a value.

use std::ops::Range;

use opdef_tables::Arity;

use super::Edit;
use super::state::split_into_groups;
use crate::error::Result;
use crate::ir::{Ir, List, Op, Side, Use, Value, pack_segment, unpack_segment};
use crate::values::Type;

impl Ir {
    /// Replaces the operand at `index`.
    ///
    /// # Panics
    ///
    /// If there is none.
    #[inline]
    #[track_caller]
    pub fn set_operand(&mut self, op: impl Into<Op>, index: usize, value: Value) {
        let op = op.into();
        self.store.value(value);
        let data = self.store.op(op);
        assert!(
            index < data.operand_count as usize,
            "the op has no operand {index}"
        );
        let at = data.operands + index as u32;
        let old = self.store.uses[at].value;
        if old == value.index {
            return;
        }
        self.store.unlink_use(at);
        self.store.link_use(at, op.index, value.index);
        self.report(|ir| Edit::UseRemoved {
            value: ir.store.live_value(old),
            user: op,
        });
        self.report(|_| Edit::OperandsChanged { op });
    }

    /// Replaces all the operands.
    ///
    /// # Errors
    ///
    /// If their number changes, unless the op has one group of variable length.
    #[track_caller]
    pub fn set_operands(&mut self, op: impl Into<Op>, values: &[Value]) -> Result<()> {
        let op = op.into();
        let info = self.info(op);
        let count = self.operand_count(op);
        if count != values.len() {
            if info.segments[0] > 0
                || info
                    .tables
                    .operands
                    .iter()
                    .any(|group| matches!(group.arity, Arity::Nested(_)))
            {
                return self.refuse(
                    op,
                    "its operands come in groups, so change their number through a group's setter",
                );
            }
            split_into_groups(info, Side::Operands, values, &[])
                .map_err(|error| error.at(self.position(op)))?;
        }
        self.splice_operands(op, 0..count, values);
        Ok(())
    }

    /// Makes every use of `old` a use of `new`.
    #[track_caller]
    pub fn replace_all_uses(&mut self, old: Value, new: Value) {
        self.store.value(old);
        self.store.value(new);
        if old == new {
            return;
        }
        if self.is_observed() {
            self.report_replacement(old, new);
        }
        self.store.move_uses(old.index, new.index);
    }

    /// Makes each use of `old` that `filter` accepts a use of `new`.
    #[track_caller]
    pub fn replace_uses_if(
        &mut self,
        old: Value,
        new: Value,
        mut filter: impl FnMut(&Ir, Use) -> bool,
    ) {
        for Use { op, index } in self
            .uses(old)
            .filter(|&it| filter(self, it))
            .collect::<List<_>>()
        {
            self.set_operand(op, index, new);
        }
    }

    /// Replaces one operand group. The caller has checked that its arity allows `values`.
    #[track_caller]
    pub(crate) fn set_group(&mut self, op: Op, index: usize, values: &[Value]) -> Result<()> {
        self.splice_group(
            op,
            index,
            self.group_range(op, Side::Operands, index),
            values,
        )
    }

    /// Appends to an operand group. This moves the operands of later groups, and no others.
    #[track_caller]
    pub(crate) fn extend_group(&mut self, op: Op, index: usize, values: &[Value]) -> Result<()> {
        let end = self.group_range(op, Side::Operands, index).end;
        self.splice_group(op, index, end..end, values)
    }

    /// Appends a list to an operand group that is a list of lists. Their lengths are an attribute,
    /// which is made anew.
    #[track_caller]
    pub(crate) fn push_nested_list(&mut self, op: Op, index: usize, list: &[Value]) -> Result<()> {
        let mut lengths = Vec::from_iter(self.nested_ranges(op, index).map(|range| range.len()));
        lengths.push(list.len());
        self.extend_group(op, index, list)?;
        self.set_nested_lengths(op, index, lengths);
        Ok(())
    }

    pub(super) fn set_nested_lengths(
        &mut self,
        op: Op,
        index: usize,
        lengths: impl IntoIterator<Item = usize>,
    ) {
        if let Arity::Nested(slot) = self.info(op).tables.operands[index].arity {
            let lengths = lengths.into_iter().map(|length| length as i64);
            self.set_slot(
                op,
                slot.into(),
                Some(self.context.dense_integers(Type::I32, lengths)),
            );
        }
    }

    /// Replaces the operands in `range`, which lies within the group at `index`.
    #[track_caller]
    fn splice_group(
        &mut self,
        op: Op,
        index: usize,
        range: Range<usize>,
        values: &[Value],
    ) -> Result<()> {
        let info = self.info(op);
        let first = info.first_segment(self.store.slots(op), Side::Operands);
        let stored = usize::from(info.segments[0]);
        let variable = info
            .tables
            .operands
            .iter()
            .filter(|group| group.arity != Arity::One);
        if range.len() != values.len() && stored == 0 && variable.count() > 1 {
            return self.refuse(
                op,
                "its operand lists are equally long, so change them together with `set_operands`",
            );
        }
        self.splice_operands(op, range.clone(), values);
        let moved = |end: usize| end - range.len() + values.len();
        for (group, word) in self
            .store
            .words
            .run_mut(first, stored)
            .iter_mut()
            .enumerate()
            .skip(index)
        {
            let Range { start, end } = unpack_segment(*word);
            *word = pack_segment(if group == index { start } else { moved(start) }..moved(end));
        }
        Ok(())
    }

    /// Replaces an operand group that is a list of lists, and the attribute that holds their
    /// lengths.
    #[track_caller]
    pub(crate) fn set_nested_group(
        &mut self,
        op: Op,
        index: usize,
        lists: &[List<Value>],
    ) -> Result<()> {
        self.set_group(
            op,
            index,
            &lists.iter().flatten().copied().collect::<List<_>>(),
        )?;
        self.set_nested_lengths(op, index, lists.iter().map(|list| list.len()));
        Ok(())
    }

    #[track_caller]
    pub(super) fn splice_operands(&mut self, op: Op, range: Range<usize>, values: &[Value]) {
        for &value in values {
            self.store.value(value);
        }
        if self.is_observed() {
            self.report_removed_uses(op, range.clone());
            self.report(|_| Edit::OperandsChanged { op });
        }
        let store = &mut self.store;
        let old_start = store.op(op).operands;
        let old_count = store.op(op).operand_count as usize;
        let count = old_count - range.len() + values.len();

        // A use is linked by its index, so each one that moves in the pool must be linked again.
        let relinked = if !store.uses.fits(old_count, count) {
            0..old_count
        } else if count != old_count {
            range.start..old_count
        } else {
            range.clone()
        };
        let value_at = |position: usize| store.uses[old_start + position as u32].value;
        let mut new = List::from_iter((relinked.start..range.start).map(value_at));
        new.extend(values.iter().map(|value| value.index));
        new.extend((range.end..relinked.end).map(value_at));

        for position in relinked.clone() {
            store.unlink_use(old_start + position as u32);
        }
        let start = store.uses.resize(old_start, old_count, count);
        for (value, position) in new.into_iter().zip(relinked.start as u32..) {
            store.link_use(start + position, op.index, value);
        }
        let data = store.op_mut(op);
        data.operands = start;
        data.operand_count = count as u32;
    }

    /// Reports that `op` is about to lose its operands in `range`.
    #[cold]
    pub(super) fn report_removed_uses(&mut self, op: Op, range: Range<usize>) {
        for index in range {
            let value = self.operand(op, index);
            self.report(|_| Edit::UseRemoved { value, user: op });
        }
    }

    #[cold]
    fn report_replacement(&mut self, old: Value, new: Value) {
        self.report(|_| Edit::ValueReplaced { old, new });
        for op in List::from_iter(self.uses(old).map(|it| it.op)) {
            self.report(|_| Edit::UseRemoved {
                value: old,
                user: op,
            });
            self.report(|_| Edit::OperandsChanged { op });
        }
    }
}
