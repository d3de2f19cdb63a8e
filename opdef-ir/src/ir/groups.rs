//! Where each declared group lies among an op's operands or results.
//!
//! An op with several groups of independent length stores a segment, a start and an end, for each.
//! For any other op the ranges follow from the number of values.

use std::ops::Range;

use opdef_tables::{self as tables, Arity, Group};

use super::{Ir, NONE, Op, OpData, Slots, Storage, Value};
use crate::context::OpInfo;
use crate::values::{Attr, Type};

/// An op's operands or its results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Side {
    Operands,
    Results,
}

impl Side {
    #[inline]
    pub(crate) fn groups(self, op: &tables::Op) -> &'static [Group] {
        match self {
            Self::Operands => op.operands,
            Self::Results => op.results,
        }
    }

    pub(crate) fn noun(self) -> &'static str {
        ["operand", "result"][self as usize]
    }

    pub(crate) fn sizes_name(self) -> &'static str {
        [tables::OPERAND_SEGMENT_SIZES, tables::RESULT_SEGMENT_SIZES][self as usize]
    }
}

impl Ir {
    /// All the operands or all the results.
    #[inline]
    #[track_caller]
    pub(crate) fn values(
        &self,
        op: Op,
        side: Side,
    ) -> impl ExactSizeIterator<Item = Value> + Clone {
        self.values_in(op, side, 0..self.store.op(op).count(side))
    }

    /// The values of the declared group at `index`.
    #[inline]
    #[track_caller]
    pub(crate) fn group(
        &self,
        op: Op,
        side: Side,
        index: usize,
    ) -> impl ExactSizeIterator<Item = Value> + Clone {
        self.values_in(op, side, self.group_range(op, side, index))
    }

    #[inline]
    #[track_caller]
    pub(crate) fn values_in(
        &self,
        op: Op,
        side: Side,
        range: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Value> + Clone {
        let data = self.store.op(op);
        range.map(move |position| {
            self.store
                .live_value(self.store.value_index(data, side, position))
        })
    }

    #[inline]
    #[track_caller]
    pub(crate) fn group_range(&self, op: Op, side: Side, index: usize) -> Range<usize> {
        let data = self.store.op(op);
        self.store
            .group_range(op.index, self.context.op_info_at(data.kind), side, index)
    }

    /// The ranges of the lists in an operand group that is a list of lists.
    #[track_caller]
    pub(crate) fn nested_ranges(&self, op: Op, index: usize) -> impl Iterator<Item = Range<usize>> {
        let sizes = match self.info(op).tables.operands[index].arity {
            Arity::Nested(sizes) => self.slot(op, sizes.into()),
            _ => None,
        };
        let sizes = sizes
            .and_then(|sizes| self.context.dense_integer_values(sizes))
            .into_iter()
            .flatten();
        sizes.scan(
            self.group_range(op, Side::Operands, index).start,
            |start, size| {
                let range = *start..*start + size as usize;
                *start = range.end;
                Some(range)
            },
        )
    }

    pub(crate) fn nested_range(&self, op: Op, index: usize, list: usize) -> Option<Range<usize>> {
        self.nested_ranges(op, index).nth(list)
    }

    /// The value of `operandSegmentSizes` or `resultSegmentSizes`, for an op that stores it.
    pub(crate) fn segment_sizes(&self, op: Op, side: Side) -> Attr {
        let groups = 0..self.info(op).segments[side as usize].into();
        self.context.dense_integers(
            Type::I32,
            groups.map(|index| self.group_range(op, side, index).len() as i64),
        )
    }
}

impl Storage {
    #[inline]
    pub(crate) fn group_range(
        &self,
        op: u32,
        info: &OpInfo,
        side: Side,
        index: usize,
    ) -> Range<usize> {
        if info.segments[side as usize] > 0 {
            return unpack_segment(
                self.words[info.first_segment(&self.slots[op], side) + index as u32],
            );
        }
        let groups = side.groups(info.tables);
        let count_variadic = |groups: &[Group]| {
            groups
                .iter()
                .filter(|group| group.arity != Arity::One)
                .count()
        };
        let variadic = count_variadic(groups);
        if variadic == 0 {
            return index..index + 1;
        }
        // Without stored segments, the variadic groups are equally long.
        let variadic_length = (self.ops[op].count(side) + variadic - groups.len()) / variadic;
        let variadic_before = count_variadic(&groups[..index]);
        let start = index - variadic_before + variadic_before * variadic_length;
        match groups[index].arity {
            Arity::One => start..start + 1,
            _ => start..start + variadic_length,
        }
    }

    /// The words that hold an op's stored segments, and those that hold its attributes.
    #[inline]
    pub(crate) fn segments_and_slots(&self, op: u32, info: &OpInfo) -> (&[u64], &[u64]) {
        let slots = &self.slots[op];
        let before = info.segment_words();
        self.words
            .run(
                slots.start - before as u32,
                before + usize::from(slots.count),
            )
            .split_at(before)
    }

    /// The index in `values` of an operand or a result.
    #[inline]
    pub(crate) fn value_index(&self, data: &OpData, side: Side, position: usize) -> u32 {
        match side {
            Side::Operands => self.uses[data.operands + position as u32].value,
            Side::Results => data.results + position as u32,
        }
    }

    #[inline]
    pub(crate) fn live_value(&self, index: u32) -> Value {
        debug_assert_ne!(index, NONE);
        self.value_at(index)
            .expect("a value in use is never erased")
    }
}

impl OpData {
    #[inline]
    pub(crate) fn count(&self, side: Side) -> usize {
        match side {
            Side::Operands => self.operand_count as usize,
            Side::Results => self.result_count.into(),
        }
    }
}

impl OpInfo {
    /// The number of words before an op's slots.
    #[inline]
    pub(crate) fn segment_words(&self) -> usize {
        usize::from(self.segments[0]) + usize::from(self.segments[1])
    }

    #[inline]
    pub(crate) fn first_segment(&self, slots: &Slots, side: Side) -> u32 {
        slots.start - self.segment_words() as u32
            + if side == Side::Results {
                self.segments[0].into()
            } else {
                0
            }
    }
}

/// Writes the segment words of groups with these lengths.
#[inline]
pub(crate) fn write_segments(words: &mut [u64], lengths: impl Iterator<Item = usize>) {
    let mut start = 0;
    for (word, length) in words.iter_mut().zip(lengths) {
        *word = pack_segment(start..start + length);
        start += length;
    }
}

#[inline]
pub(crate) fn pack_segment(range: Range<usize>) -> u64 {
    range.start as u64 | (range.end as u64) << 32
}

#[inline]
pub(crate) fn unpack_segment(word: u64) -> Range<usize> {
    word as u32 as usize..(word >> 32) as usize
}
