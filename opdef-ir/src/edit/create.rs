//! Making an op from its groups. The counts and sorts are checked first, because getters rely on
//! them.

use opdef_tables::{self as tables, Arity, Group, Traits};

use super::Edit;
use crate::context::{OpInfo, OpKindIndex};
use crate::error::Result;
use crate::ir::{
    Block, Ir, NONE, Op, OpData, RegionData, Side, Slots, Storage, Value, ValueData, refuse,
    write_segments,
};
use crate::values::{Attr, Interners, Location, Type};

pub(super) struct NewOp<'a> {
    pub(super) kind: OpKindIndex,
    pub(super) location: Location,
    /// One entry for each declared group.
    pub(super) operands: &'a [&'a [Value]],
    pub(super) results: &'a [&'a [Type]],
    /// It may end early. An empty slot takes its stored default.
    pub(super) slots: &'a [Option<Attr>],
    pub(super) successors: &'a [Block],
    pub(super) regions: usize,
}

impl Ir {
    /// Checks the number of each kind of part, and the sorts of the attributes.
    pub(super) fn check_new_op(&self, new: &NewOp<'_>) -> Result<()> {
        let info = self.context.op_info_at(new.kind);
        let op = info.tables;
        self.check_fields(op.name, &info.linked(self).attrs, new.slots)?;
        self.check_groups(op, new.operands, new.results, new.slots)?;
        check_count(
            op,
            "region",
            op.regions.len(),
            op.regions.last().is_some_and(|it| it.list),
            new.regions,
        )?;
        check_successor_count(op, new.successors.len())
    }

    pub(super) fn check_groups(
        &self,
        op: &tables::Op,
        operands: &[&[Value]],
        results: &[&[Type]],
        slots: &[Option<Attr>],
    ) -> Result<()> {
        if total(results) > u16::MAX.into() {
            return refuse(op.name, "an op has at most 65,535 results");
        }
        check_arities(op, Side::Operands, operands)?;
        check_arities(op, Side::Results, results)?;
        op.operands
            .iter()
            .zip(operands)
            .try_for_each(|(group, values)| match group.arity {
                Arity::Nested(slot) => check_nested_sizes(
                    self,
                    op,
                    group,
                    slots.get(usize::from(slot)).copied().flatten(),
                    values.len(),
                ),
                _ => Ok(()),
            })
    }

    #[track_caller]
    pub(super) fn assemble(&mut self, new: &NewOp<'_>) -> Op {
        let info = self.context.op_info_at(new.kind);
        let initial = &info.linked(self).initial_slots;
        let op = self
            .store
            .assemble(self.context.interners(), info, initial, new);
        self.report(|_| Edit::OpCreated { op });
        op
    }
}

impl Storage {
    /// Stores an op whose parts fit its definition. It is inlined so that a caller's constant
    /// lengths unroll its loops.
    #[inline(always)]
    #[track_caller]
    pub(super) fn assemble(
        &mut self,
        interners: &Interners,
        info: &OpInfo,
        initial: &[u64],
        new: &NewOp<'_>,
    ) -> Op {
        let mut operand_count = 0;
        for group in new.operands {
            operand_count += group.len();
            for &value in *group {
                self.value(value);
            }
        }
        for &block in new.successors {
            self.block(block);
        }
        for group in new.results {
            for &ty in *group {
                interners.check_type(ty);
            }
        }
        let slot_count = new
            .slots
            .iter()
            .rposition(Option::is_some)
            .map_or(0, |last| last + 1);
        for &attr in new.slots[..slot_count].iter().flatten() {
            interners.check_attr(attr);
        }

        let stamp = self.stamps.fresh();
        let index = self.ops.allocate(1);

        let operands = self.make_uses(index, new.operands, operand_count);
        let result_count = total(new.results);
        let results = self.values.allocate(result_count);
        let mut at = results;
        for group in new.results {
            for &ty in *group {
                self.values[at] = ValueData {
                    stamp: stamp.get(),
                    ty,
                    owner: index,
                    first_use: NONE,
                };
                at += 1;
            }
        }

        let slot_count = slot_count.max(initial.len());
        let before = info.segment_words();
        let start = self.words.allocate(before + slot_count);
        let (segments, slots) = self
            .words
            .run_mut(start, before + slot_count)
            .split_at_mut(before);
        for (slot, word) in slots.iter_mut().enumerate() {
            let given = new.slots.get(slot).copied().flatten();
            *word = given.map_or_else(|| initial.get(slot).copied().unwrap_or(0), Attr::bits);
        }
        if before > 0 {
            let (of_operands, of_results) = segments.split_at_mut(info.segments[0].into());
            write_segments(of_operands, new.operands.iter().map(|group| group.len()));
            write_segments(of_results, new.results.iter().map(|group| group.len()));
        }

        let op = Op { index, stamp };
        let start = start + before as u32;
        let count = slot_count as u16;
        self.slots.put(
            index,
            Slots {
                stamp: stamp.get(),
                start,
                count,
                row: info.names.row,
            },
        );
        let has_links = new.regions + new.successors.len() > 0;
        self.ops[index] = OpData {
            stamp: stamp.get(),
            kind: new.kind,
            first_name: info.names.first,
            operands,
            operand_count: operand_count as u32,
            results,
            result_count: result_count as u16,
            links: if has_links {
                self.make_regions_and_links(op, new.regions, new.successors)
            } else {
                NONE
            },
            location: new.location,
            ..OpData::default()
        };
        op
    }

    /// Stores an op like `model`, but with these operands and successors, empty regions and no
    /// discardable attributes.
    #[inline]
    pub(super) fn duplicate(
        &mut self,
        model: u32,
        info: &OpInfo,
        operands: &[Value],
        successors: &[Block],
        location: Location,
    ) -> Op {
        debug_assert_eq!(operands.len(), self.ops[model].count(Side::Operands));
        let stamp = self.stamps.fresh();
        let index = self.ops.allocate(1);
        let op = Op { index, stamp };
        let slots = self.slots[model];
        let before = info.segment_words() as u32;
        let start = self.words.duplicate(
            slots.start - before,
            before as usize + usize::from(slots.count),
        ) + before;
        self.slots.put(
            index,
            Slots {
                stamp: stamp.get(),
                start,
                ..slots
            },
        );

        let OpData {
            kind,
            first_name,
            links,
            result_count,
            results: model_results,
            ..
        } = self.ops[model];
        let results = self.values.allocate(result_count.into());
        for at in 0..result_count.into() {
            let ty = self.values[model_results + at].ty;
            self.values[results + at] = ValueData {
                stamp: stamp.get(),
                ty,
                owner: index,
                first_use: NONE,
            };
        }
        let regions = |store: &Self| store.region_indices(&store.ops[model]).len();
        self.ops[index] = OpData {
            stamp: stamp.get(),
            kind,
            first_name,
            operands: self.make_uses(index, &[operands], operands.len()),
            operand_count: operands.len() as u32,
            results,
            result_count,
            links: if links == NONE {
                NONE
            } else {
                self.make_regions_and_links(op, regions(self), successors)
            },
            location,
            ..OpData::default()
        };
        op
    }

    /// The same as [`Self::duplicate`] for a `model` in `source`. Its operands have their room, and
    /// the caller must link each.
    pub(super) fn import(
        &mut self,
        source: &Self,
        model: Op,
        info: &OpInfo,
        successors: &[Block],
    ) -> Op {
        let data = source.op(model);
        let stamp = self.stamps.fresh();
        let index = self.ops.allocate(1);
        let op = Op { index, stamp };

        let slots = *source.slots(model);
        let before = info.segment_words() as u32;
        let length = before as usize + usize::from(slots.count);
        let first_word = self.words.allocate(length);
        let words = source.words.run(slots.start - before, length);
        self.words
            .run_mut(first_word, length)
            .copy_from_slice(words);
        let slots = Slots {
            stamp: stamp.get(),
            start: first_word + before,
            ..slots
        };
        self.slots.put(index, slots);

        let results = self.values.allocate(data.result_count.into());
        for at in 0..data.result_count.into() {
            self.values[results + at] = ValueData {
                stamp: stamp.get(),
                ty: source.values[data.results + at].ty,
                owner: index,
                first_use: NONE,
            };
        }
        let links = match data.links {
            NONE => NONE,
            _ => self.make_regions_and_links(op, source.region_indices(data).len(), successors),
        };
        self.ops[index] = OpData {
            stamp: stamp.get(),
            kind: data.kind,
            first_name: data.first_name,
            operands: self.uses.allocate(data.operand_count as usize),
            operand_count: data.operand_count,
            results,
            result_count: data.result_count,
            links,
            location: data.location,
            ..OpData::default()
        };
        op
    }

    /// `count` is the number of values in all `groups`.
    #[inline(always)]
    fn make_uses(&mut self, user: u32, groups: &[&[Value]], count: usize) -> u32 {
        let first = self.uses.allocate(count);
        let mut at = first;
        for group in groups {
            for value in *group {
                self.link_use(at, user, value.index);
                at += 1;
            }
        }
        first
    }

    #[inline(never)]
    fn make_regions_and_links(&mut self, op: Op, regions: usize, successors: &[Block]) -> u32 {
        let first = self.regions.allocate(regions);
        let region = RegionData {
            stamp: op.stamp.get(),
            op: op.index,
            first: NONE,
            last: NONE,
        };
        self.regions.run_mut(first, regions).fill(region);
        self.make_links(op.index, first..first + regions as u32, successors)
    }
}

#[inline]
fn total<T>(groups: &[&[T]]) -> usize {
    groups.iter().map(|group| group.len()).sum()
}

pub(super) fn check_arities<T>(op: &tables::Op, side: Side, given: &[&[T]]) -> Result<()> {
    let is_stored = op
        .traits
        .has([Traits::OPERAND_SEGMENTS, Traits::RESULT_SEGMENTS][side as usize]);
    let mut common_length = None;
    for (group, items) in side.groups(op).iter().zip(given) {
        let bound = match group.arity {
            Arity::One if items.len() == 1 => continue,
            Arity::One => "one value".to_owned(),
            Arity::Optional if items.len() > 1 => "at most one value".to_owned(),
            _ if is_stored || *common_length.get_or_insert(items.len()) == items.len() => continue,
            _ => format!(
                "as many values as the lists before it, which is {}",
                common_length.unwrap_or_default()
            ),
        };
        return refuse(
            op.name,
            format_args!(
                "{} `{}` takes {bound}, not {}",
                side.noun(),
                group.name,
                items.len()
            ),
        );
    }
    Ok(())
}

pub(super) fn check_successor_count(op: &tables::Op, count: usize) -> Result<()> {
    check_count(
        op,
        "successor",
        op.successors.len(),
        op.successors.last().is_some_and(|it| it.list),
        count,
    )
}

fn check_count(
    op: &tables::Op,
    noun: &str,
    declared: usize,
    ends_in_list: bool,
    count: usize,
) -> Result<()> {
    let fixed = declared - usize::from(ends_in_list);
    if count == fixed || count > fixed && ends_in_list || op.traits.has(Traits::OPEN) {
        return Ok(());
    }
    wrong_count(op.name, noun, fixed, ends_in_list, count)
}

#[cold]
pub(super) fn wrong_count<T>(
    op: &str,
    noun: &str,
    fixed: usize,
    allows_more: bool,
    given: usize,
) -> Result<T> {
    let bound = if allows_more { "at least " } else { "" };
    refuse(
        op,
        format_args!(
            "takes {bound}{}, not {given}",
            crate::error::count(fixed, noun)
        ),
    )
}

pub(super) fn check_nested_sizes(
    ir: &Ir,
    op: &tables::Op,
    group: &Group,
    sizes: Option<Attr>,
    count: usize,
) -> Result<()> {
    let mut sizes = sizes
        .and_then(|sizes| ir.context.dense_integer_values(sizes))
        .into_iter()
        .flatten();
    if sizes.try_fold(0usize, |sum, size| sum.checked_add(size.try_into().ok()?)) == Some(count) {
        return Ok(());
    }
    refuse(
        op.name,
        format_args!(
            "the lengths of the lists in `{}` must add up to {count}, and none be negative",
            group.name
        ),
    )
}
