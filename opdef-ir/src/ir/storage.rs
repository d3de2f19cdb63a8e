//! The arrays behind an `Ir`, and the checks that turn a handle into an entry.
//!
//! Entries refer to one another by bare index. Only a handle, which a user may keep past an
//! erasure, has a stamp to check. The methods here keep the links consistent and report nothing:
//! edits go through the `edit` layer.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::handles::Stamps;
use super::order::Labelled;
use super::pool::{Item, Pool};
use super::{Block, Op, Region, Value};
use crate::context::{NameRow, OpKindIndex};
use crate::values::{Attr, Location, Name, NamedAttr, Type};

/// The index that refers to nothing. Its entry has stamp 0.
pub(crate) const NONE: u32 = 0;

#[derive(Clone, Default)]
pub(crate) struct Storage {
    pub(crate) ops: Pool<OpData>,
    /// One for each of `ops`, at the same index.
    pub(crate) slots: Pool<Slots>,
    pub(crate) values: Pool<ValueData>,
    pub(crate) uses: Pool<UseData>,
    pub(crate) blocks: Pool<BlockData>,
    pub(crate) regions: Pool<RegionData>,
    pub(crate) arguments: Pool<ArgumentData>,
    pub(crate) discardable: Pool<Entry>,
    /// Attribute slots, segments and links.
    pub(crate) words: Pool<u64>,
    pub(crate) stamps: Stamps,
}

/// Where an op's attributes are. Accessors need no more of the op, so this is kept apart, and five
/// share a cache line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slots {
    pub(crate) stamp: u32,
    /// The first slot, in `words`. Before it is a word for each stored segment, with its start and
    /// its end.
    pub(crate) start: u32,
    /// Slots past the last one that was ever set take no room.
    pub(crate) count: u16,
    pub(crate) row: NameRow,
}

/// The fields that a walk reads come first, so that they share a cache line.
#[repr(C)]
pub(crate) struct OpData {
    pub(crate) stamp: u32,
    pub(crate) kind: OpKindIndex,
    /// Where the names of its attributes start in the context's table.
    pub(crate) first_name: u16,
    pub(crate) next: u32,
    /// In `words`: the first region and the number of regions, the number of successors, then each
    /// successor. A successor has its block in the low half, and its position in that block's
    /// `incoming` in the high half. An op with neither has `NONE`, where both words are 0.
    pub(crate) links: u32,
    pub(crate) block: u32,
    pub(crate) previous: u32,
    /// Rises along the block while the block is `ordered`.
    pub(crate) order: AtomicU32,
    pub(crate) operands: u32,
    pub(crate) operand_count: u32,
    pub(crate) results: u32,
    pub(crate) result_count: u16,
    pub(crate) discardable_count: u16,
    pub(crate) discardable: u32,
    pub(crate) location: Location,
}

#[derive(Clone, Copy)]
pub(crate) struct ValueData {
    pub(crate) stamp: u32,
    pub(crate) ty: Type,
    /// An op; or, with `ARGUMENT` set, an entry of `arguments`; or `NONE` for the parser's
    /// placeholders.
    pub(crate) owner: u32,
    pub(crate) first_use: u32,
}

/// An operand, and a link in its value's list of uses.
#[derive(Clone, Copy, Default)]
pub(crate) struct UseData {
    pub(crate) value: u32,
    pub(crate) user: u32,
    pub(crate) previous: u32,
    pub(crate) next: u32,
}

#[derive(Default)]
pub(crate) struct BlockData {
    pub(crate) stamp: u32,
    pub(crate) region: u32,
    pub(crate) previous: u32,
    pub(crate) next: u32,
    pub(crate) first: u32,
    pub(crate) last: u32,
    /// Rises along the region.
    pub(crate) order: u32,
    /// The successors of ops that are this block, in no order.
    pub(crate) incoming: smallvec::SmallVec<[Edge; 2]>,
    /// Whether the `order` of its ops is up to date. A reader brings it up to date.
    pub(crate) ordered: AtomicBool,
    /// Set once a reader has had to do that. From then on insertions keep the order, which a block
    /// that is only being built does not pay for.
    pub(crate) keeps_order: AtomicBool,
    /// Whether the symbol index has an entry for it.
    pub(crate) indexed: AtomicBool,
    pub(crate) arguments: smallvec::SmallVec<[u32; 4]>,
}

/// One successor of one op.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub(crate) op: u32,
    /// Where the successor is stored in `words`.
    pub(crate) word: u32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct RegionData {
    pub(crate) stamp: u32,
    pub(crate) op: u32,
    pub(crate) first: u32,
    pub(crate) last: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct ArgumentData {
    pub(crate) block: u32,
    pub(crate) position: u32,
    pub(crate) location: Location,
}

/// A discardable attribute.
#[derive(Clone, Copy)]
pub(crate) struct Entry(pub(crate) NamedAttr);

const _: () = assert!(size_of::<OpData>() == 56 && size_of::<Slots>() == 12);
const _: () = assert!(size_of::<ValueData>() == 16 && size_of::<UseData>() == 16);

macro_rules! accessors {
    ($($handle:ident $data:ident $pool:ident: $get:ident $get_mut:ident $at:ident,)*) => {
        impl Storage {$(
            #[inline]
            #[track_caller]
            pub(crate) fn $get(&self, handle: $handle) -> &$data {
                match self.$pool.get(handle.index) {
                    Some(data) if data.stamp == handle.stamp.get() => data,
                    _ => stale(stringify!($get)),
                }
            }

            #[inline]
            #[track_caller]
            pub(crate) fn $get_mut(&mut self, handle: $handle) -> &mut $data {
                match self.$pool.get_mut(handle.index) {
                    Some(data) if data.stamp == handle.stamp.get() => data,
                    _ => stale(stringify!($get)),
                }
            }

            /// The handle of an index, unless that is `NONE`.
            #[inline]
            pub(crate) fn $at(&self, index: u32) -> Option<$handle> {
                $handle::new(index, self.$pool[index].stamp)
            }
        )*}
    };
}

accessors! {
    Op OpData ops: op op_mut op_at,
    Value ValueData values: value value_mut value_at,
    Block BlockData blocks: block block_mut block_at,
    Region RegionData regions: region region_mut region_at,
}

impl Storage {
    /// Makes room for about `ops` more ops of the usual size.
    pub(crate) fn reserve(&mut self, ops: usize) {
        self.ops.reserve(ops);
        self.slots.reserve(ops);
        self.values.reserve(ops);
        self.uses.reserve(2 * ops);
        self.words.reserve(3 * ops);
    }

    /// Gives back the room that is not used.
    pub(crate) fn shrink_to_fit(&mut self) {
        self.ops.shrink_to_fit();
        self.slots.shrink_to_fit();
        self.values.shrink_to_fit();
        self.uses.shrink_to_fit();
        self.words.shrink_to_fit();
    }

    /// The indices of an op's regions.
    #[inline]
    pub(crate) fn region_indices(&self, op: &OpData) -> std::ops::Range<u32> {
        let word = self.words[op.links];
        word as u32..word as u32 + (word >> 32) as u32
    }

    /// The words of an op's successors. The low half of each is the index of a block.
    #[inline]
    pub(crate) fn successor_indices(&self, op: &OpData) -> &[u64] {
        self.words
            .run(op.links + 2, self.words[op.links + 1] as usize)
    }

    #[inline]
    #[track_caller]
    pub(crate) fn slots(&self, op: Op) -> &Slots {
        match self.slots.get(op.index) {
            Some(slots) if slots.stamp == op.stamp.get() => slots,
            _ => stale("op"),
        }
    }

    #[inline]
    pub(crate) fn slot(&self, slots: &Slots, index: usize) -> Option<Attr> {
        if index < slots.count.into() {
            Attr::from_bits(self.words[slots.start + index as u32])
        } else {
            None
        }
    }

    /// The slots that `op` has room for.
    #[inline]
    #[track_caller]
    pub(crate) fn stored_slots(&self, op: Op) -> impl ExactSizeIterator<Item = Option<Attr>> {
        let slots = self.slots(op);
        self.words
            .run(slots.start, slots.count.into())
            .iter()
            .map(|&word| Attr::from_bits(word))
    }

    /// Makes the operand `at` of `user` a use of `value`.
    #[inline]
    pub(crate) fn link_use(&mut self, at: u32, user: u32, value: u32) {
        debug_assert_ne!(self.values[value].stamp, 0, "an erased value gets no uses");
        let next = std::mem::replace(&mut self.values[value].first_use, at);
        self.uses[next].previous = at;
        self.uses[at] = UseData {
            value,
            user,
            previous: NONE,
            next,
        };
    }

    /// Makes every use of `old` a use of `new`. Inlining this would hide from the compiler that
    /// nothing else changes the arrays during its loop.
    #[inline(never)]
    pub(crate) fn move_uses(&mut self, old: u32, new: u32) {
        debug_assert_ne!(old, new);
        let first = std::mem::replace(&mut self.values[old].first_use, NONE);
        if first == NONE {
            return;
        }
        let rest = std::mem::replace(&mut self.values[new].first_use, first);
        let mut last = first;
        loop {
            let data = &mut self.uses[last];
            data.value = new;
            if data.next == NONE {
                data.next = rest;
                break;
            }
            last = data.next;
        }
        self.uses[rest].previous = last;
    }

    #[inline]
    pub(crate) fn unlink_use(&mut self, at: u32) {
        let UseData {
            value,
            previous,
            next,
            ..
        } = self.uses[at];
        debug_assert_eq!(
            at,
            match previous {
                NONE => self.values[value].first_use,
                _ => self.uses[previous].next,
            },
            "the use is in its value's list"
        );
        self.uses[next].previous = previous;
        match previous {
            NONE => self.values[value].first_use = next,
            _ => self.uses[previous].next = next,
        }
    }
}

impl Storage {
    /// Makes the successor that is stored at `word` of `op` an edge to `block`.
    pub(crate) fn link_successor(&mut self, word: u32, op: u32, block: u32) {
        let incoming = &mut self.blocks[block].incoming;
        self.words[word] = u64::from(block) | (incoming.len() as u64) << 32;
        incoming.push(Edge { op, word });
    }

    pub(crate) fn unlink_successor(&mut self, word: u32) {
        let stored = self.words[word];
        let position = (stored >> 32) as usize;
        let incoming = &mut self.blocks[stored as u32].incoming;
        let removed = incoming.swap_remove(position);
        debug_assert_eq!(
            removed.word, word,
            "a successor knows its place among the incoming edges"
        );
        if let Some(moved) = incoming.get(position) {
            self.words[moved.word] = stored;
        }
    }
}

impl Labelled for OpData {
    #[inline]
    fn previous(&self) -> u32 {
        self.previous
    }

    #[inline]
    fn next(&self) -> u32 {
        self.next
    }

    #[inline]
    fn label(&mut self) -> &mut u32 {
        self.order.get_mut()
    }
}

impl Labelled for BlockData {
    fn previous(&self) -> u32 {
        self.previous
    }

    fn next(&self) -> u32 {
        self.next
    }

    fn label(&mut self) -> &mut u32 {
        &mut self.order
    }
}

impl ValueData {
    pub(crate) const ARGUMENT: u32 = 1 << 31;

    /// The entry of `arguments`, if this is a block's argument.
    #[inline]
    pub(crate) fn argument(&self) -> Option<u32> {
        (self.owner & Self::ARGUMENT != 0).then_some(self.owner & !Self::ARGUMENT)
    }
}

macro_rules! items {
    ($($data:ident.$link:ident,)*) => {$(
        impl Item for $data {
            #[inline]
            fn next_free(&self) -> u32 {
                self.$link
            }

            #[inline]
            fn set_next_free(&mut self, start: u32) {
                self.$link = start;
            }
        }
    )*};
}

items! { OpData.next, ValueData.first_use, UseData.next, BlockData.next, RegionData.first, ArgumentData.block, }

impl Item for u64 {
    #[inline]
    fn next_free(&self) -> u32 {
        *self as u32
    }

    #[inline]
    fn set_next_free(&mut self, start: u32) {
        *self = start.into();
    }
}

impl Item for Entry {
    #[inline]
    fn next_free(&self) -> u32 {
        self.0.name.id() - 1
    }

    #[inline]
    fn set_next_free(&mut self, start: u32) {
        self.0.name = Name(NonZeroU32::MIN.saturating_add(start));
    }
}

impl Default for OpData {
    #[inline]
    fn default() -> Self {
        Self {
            stamp: 0,
            kind: OpKindIndex::UNREGISTERED,
            first_name: 0,
            block: NONE,
            previous: NONE,
            next: NONE,
            order: AtomicU32::new(0),
            operands: NONE,
            operand_count: 0,
            results: NONE,
            result_count: 0,
            discardable_count: 0,
            discardable: NONE,
            links: NONE,
            location: Location::UNKNOWN,
        }
    }
}

impl Default for ValueData {
    #[inline]
    fn default() -> Self {
        Self {
            stamp: 0,
            ty: Type::NONE,
            owner: NONE,
            first_use: NONE,
        }
    }
}

impl Default for ArgumentData {
    fn default() -> Self {
        Self {
            block: NONE,
            position: 0,
            location: Location::UNKNOWN,
        }
    }
}

impl Default for Entry {
    fn default() -> Self {
        Self(NamedAttr::new(Name::EMPTY, Attr::UNIT))
    }
}

#[cold]
#[track_caller]
fn stale(what: &str) -> ! {
    panic!("this {what} was erased, or belongs to another `Ir`")
}
