//! Changing the values that a terminator passes to its successors, whichever op it is.
//!
//! The definition says which operand group goes to which successor. An edit works out all the
//! groups anew, checks them, and then stores the operands, the segments and the lengths of any list
//! of lists together.

use opdef_tables::Arity;

use super::create::check_arities;
use crate::error::Result;
use crate::ir::{Ir, Op, Side, Value, write_segments};

impl Ir {
    /// Replaces the values that `op` passes to its successor at `index`.
    ///
    /// # Errors
    ///
    /// As for [`Ir::update_successor_operands`].
    ///
    /// # Panics
    ///
    /// If there is no such successor.
    #[track_caller]
    pub fn set_successor_operands(
        &mut self,
        op: impl Into<Op>,
        index: usize,
        values: &[Value],
    ) -> Result<()> {
        self.update_one_successor(op.into(), index, |passed| *passed = values.to_vec())
    }

    /// Passes one more value to the successor of `op` at `index`.
    ///
    /// # Errors
    ///
    /// As for [`Ir::update_successor_operands`].
    ///
    /// # Panics
    ///
    /// If there is no such successor.
    #[track_caller]
    pub fn append_successor_operand(
        &mut self,
        op: impl Into<Op>,
        index: usize,
        value: Value,
    ) -> Result<()> {
        self.update_one_successor(op.into(), index, |passed| passed.push(value))
    }

    /// Removes the value at `position` from those that `op` passes to its successor at `index`.
    ///
    /// # Errors
    ///
    /// As for [`Ir::update_successor_operands`].
    ///
    /// # Panics
    ///
    /// If there is no such successor or value.
    #[track_caller]
    pub fn erase_successor_operand(
        &mut self,
        op: impl Into<Op>,
        index: usize,
        position: usize,
    ) -> Result<()> {
        self.update_one_successor(op.into(), index, |passed| _ = passed.remove(position))
    }

    /// Calls `update` with the index of each successor of `op` and the values that are passed to
    /// it, and stores what it leaves there.
    ///
    /// This takes time in proportion to the op's operands and successors, and so does each of the
    /// methods for one successor. So use this one to change many cases of a switch.
    ///
    /// # Errors
    ///
    /// If the op's definition does not say what a changed successor is passed, or does not allow
    /// the new values. Then nothing changes.
    #[track_caller]
    pub fn update_successor_operands(
        &mut self,
        op: impl Into<Op>,
        mut update: impl FnMut(usize, &mut Vec<Value>),
    ) -> Result<()> {
        let op = op.into();
        let tables = self.info(op).tables;
        let passed = self.all_successor_operands(op);
        // For each group that goes to successors, its new lists. Only a list of lists has several.
        let mut new_lists: Vec<Option<Vec<Vec<Value>>>> = vec![None; tables.operands.len()];
        for (index, values) in passed.into_iter().enumerate() {
            let mut values = Vec::from(values.unwrap_or_default());
            update(index, &mut values);
            let field = tables.successors.get(index).or(tables.successors.last());
            let Some((group, is_list)) = field.and_then(|it| Some((it.operands?, it.list))) else {
                if values.is_empty() {
                    continue;
                }
                return self.refuse(
                    op,
                    format_args!("its definition names no operands for successor {index}"),
                );
            };
            let lists = new_lists[usize::from(group)].get_or_insert_default();
            if is_list || lists.is_empty() {
                lists.push(values);
            } else if lists[0] != values {
                return self.refuse(
                    op,
                    format_args!("successor {index} must get the same values as an earlier one"),
                );
            }
        }
        self.store_groups(op, &new_lists)
    }

    #[track_caller]
    fn update_one_successor(
        &mut self,
        op: Op,
        index: usize,
        mut update: impl FnMut(&mut Vec<Value>),
    ) -> Result<()> {
        assert!(
            index < self.store.successor_indices(self.store.op(op)).len(),
            "the op has no successor {index}"
        );
        self.update_successor_operands(op, |current, passed| {
            if current == index {
                update(passed);
            }
        })
    }

    /// Replaces each operand group that has an entry in `new_lists`.
    #[track_caller]
    fn store_groups(&mut self, op: Op, new_lists: &[Option<Vec<Vec<Value>>>]) -> Result<()> {
        if new_lists.iter().all(Option::is_none) {
            return Ok(());
        }
        let groups = Vec::from_iter(new_lists.iter().enumerate().map(
            |(index, lists)| match lists {
                Some(lists) => lists.concat(),
                None => self.group(op, Side::Operands, index).collect(),
            },
        ));
        let groups = Vec::from_iter(groups.iter().map(Vec::as_slice));
        let tables = self.info(op).tables;
        check_arities(tables, Side::Operands, &groups)
            .map_err(|error| error.at(self.position(op)))?;

        let lengths_differ = (0..groups.len())
            .any(|index| self.group_range(op, Side::Operands, index).len() != groups[index].len());
        // Listeners hear only of the uses between the first and the last that differ.
        let old = self.operands(op);
        let new = groups.concat();
        let prefix = common_length(old.iter(), new.iter());
        let suffix = common_length(old[prefix..].iter().rev(), new[prefix..].iter().rev());
        if old != new || lengths_differ {
            let replaced = prefix..old.len() - suffix;
            self.splice_operands(op, replaced, &new[prefix..new.len() - suffix]);
        }

        let info = self.info(op);
        let first = info.first_segment(self.store.slots(op), Side::Operands);
        let stored = usize::from(info.segments[0]);
        write_segments(
            self.store.words.run_mut(first, stored),
            groups.iter().map(|group| group.len()),
        );
        for (index, lists) in new_lists.iter().enumerate() {
            let (Some(lists), Arity::Nested(_)) = (lists, tables.operands[index].arity) else {
                continue;
            };
            let lengths = lists.iter().map(Vec::len);
            let old_lengths = self.nested_ranges(op, index).map(|range| range.len());
            if !old_lengths.eq(lengths.clone()) {
                self.set_nested_lengths(op, index, lengths);
            }
        }
        Ok(())
    }
}

/// How many items the two start with that are equal.
fn common_length<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}
