//! The attribute names of all op kinds: from slot to name, and from name to slot, each by one
//! indexed load.
//!
//! From name to slot is a sparse matrix with a row for each list of names and a column for each
//! name. It is compressed by row displacement: rows overlap where their cells do not collide, and
//! each cell says which row it belongs to.

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::values::{IdBase, Name};

#[derive(Default)]
pub(crate) struct NameTable {
    names: Vec<Name>,
    /// One for each of `names`, to skip most of them in a search by text, and a chunk of padding.
    fingerprints: Vec<u8>,
    cells: Vec<Cell>,
    /// The column of a name is its index in the interner.
    base: IdBase,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct NewName {
    pub(super) name: Name,
    pub(super) text: &'static str,
    /// The tag of attributes that can be stored in the slot without further checks, or 0.
    pub(super) tag: u8,
}

/// Where a list of names is in the table. The default is the empty list.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NameList {
    pub(crate) first: u16,
    pub(crate) row: NameRow,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NameRow(u16);

/// Fills a table, and lets op kinds with the same names share them.
#[derive(Default)]
pub(super) struct NameTableBuilder {
    table: NameTable,
    lists: FxHashMap<Box<[NewName]>, NameList>,
    last_row: usize,
}

#[derive(Clone, Copy)]
struct Cell {
    row: NameRow,
    slot: u16,
    tag: u8,
}

/// How many fingerprints are compared at once.
const CHUNK: usize = 8;

const FREE: Cell = Cell {
    row: NameRow(u16::MAX),
    slot: 0,
    tag: 0,
};

impl NameTable {
    #[inline]
    pub(crate) fn name(&self, first: u16, slot: usize) -> Name {
        self.names[usize::from(first) + slot]
    }

    #[inline]
    pub(crate) fn names(&self, list: NameList, count: usize) -> &[Name] {
        &self.names[list.first.into()..][..count]
    }

    #[inline]
    pub(crate) fn slot(&self, row: NameRow, name: Name) -> Option<usize> {
        self.slot_and_tag(row, name).map(|(slot, _)| slot)
    }

    /// The slot, and its [`NewName::tag`].
    #[inline]
    pub(crate) fn slot_and_tag(&self, row: NameRow, name: Name) -> Option<(usize, u8)> {
        let cell_in = |column: u32| self.cells.get(usize::from(row.0) + column as usize);
        // Constants are tried second, which keeps a comparison off the common path.
        let cell = match cell_in(self.base.offset(name.id())) {
            Some(cell) => cell,
            None if name.is_constant() => cell_in(name.id())?,
            None => return None,
        };
        (cell.row == row).then_some((cell.slot.into(), cell.tag))
    }

    /// The first of `count` slots that `is_named` accepts, which is asked only about those that may
    /// be called `text`.
    #[inline]
    pub(crate) fn find(
        &self,
        list: NameList,
        count: usize,
        text: &str,
        is_named: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let chunks = self.fingerprints[list.first.into()..]
            .as_chunks::<CHUNK>()
            .0;
        let wanted = fingerprint(text);
        for (chunk, first) in chunks.iter().zip((0..count).step_by(CHUNK)) {
            // The top bit of each byte that is equal, and of a few that follow one.
            let differences = u64::from_le_bytes(*chunk) ^ u64::from_le_bytes([wanted; CHUNK]);
            let mut equal = differences.wrapping_sub(u64::from_le_bytes([1; CHUNK])) & !differences;
            equal &= u64::from_le_bytes([0x80; CHUNK]);
            while equal != 0 {
                let slot = first + equal.trailing_zeros() as usize / 8;
                if slot < count && is_named(slot) {
                    return Some(slot);
                }
                equal &= equal - 1;
            }
        }
        None
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.names[..])
            + size_of_val(&self.fingerprints[..])
            + size_of_val(&self.cells[..])
    }
}

impl NameTableBuilder {
    pub(super) fn new(base: IdBase) -> Self {
        let mut builder = Self::default();
        builder.table.base = base;
        builder
    }

    /// `names` must be distinct.
    pub(super) fn add(&mut self, names: &[NewName]) -> Result<NameList> {
        if names.is_empty() {
            return Ok(NameList::default());
        }
        if let Some(&list) = self.lists.get(names) {
            return Ok(list);
        }
        let NameTable {
            names: all_names,
            fingerprints,
            cells,
            base,
        } = &mut self.table;
        let place = |row: usize, new: &NewName| row + base.index(new.name.id()) as usize;
        let is_free = |place: usize| cells.get(place).is_none_or(|cell| cell.row == FREE.row);
        // Rows only move forward, so that no two have the same number.
        let mut row = self.last_row + 1;
        while !names.iter().all(|name| is_free(place(row, name))) {
            row += 1;
        }
        if row.max(all_names.len() + names.len()) >= FREE.row.0.into() {
            return Err(Error::new(
                "the registered ops declare too many attributes for one context",
            ));
        }
        let list = NameList {
            first: all_names.len() as u16,
            row: NameRow(row as u16),
        };
        for (slot, name) in (0..).zip(names) {
            cells.resize(cells.len().max(place(row, name) + 1), FREE);
            cells[place(row, name)] = Cell {
                row: list.row,
                slot,
                tag: name.tag,
            };
        }
        all_names.extend(names.iter().map(|new| new.name));
        fingerprints.extend(names.iter().map(|new| fingerprint(new.text)));
        self.last_row = row;
        self.lists.insert(names.into(), list);
        Ok(list)
    }

    pub(super) fn finish(mut self) -> NameTable {
        self.table.names.shrink_to_fit();
        self.table.fingerprints.extend([0; CHUNK]);
        self.table.fingerprints.shrink_to_fit();
        self.table.cells.shrink_to_fit();
        self.table
    }
}

#[inline]
fn fingerprint(text: &str) -> u8 {
    (text.len() as u8)
        .wrapping_mul(29)
        .wrapping_add(text.bytes().next_back().unwrap_or(0))
}
