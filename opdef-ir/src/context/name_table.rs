//! The attribute names of all op kinds: from slot to name, and from name to slot, each by one indexed load.
//!
//! The way back is a sparse matrix with a row for each list of names and a column for each name. The rows
//! are slid into one another's gaps, and each cell says which row it belongs to.

use rustc_hash::FxHashMap;

use crate::{Error, Name, Result};

#[derive(Default)]
pub(crate) struct NameTable {
    names: Vec<Name>,
    /// One for each of `names`.
    hints: Vec<Hint>,
    cells: Vec<Cell>,
}

/// What lets the common case skip a look at an attribute's definition.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Hint {
    /// The tag of attributes that are sure to be of the slot's sort, or 0.
    pub(crate) tag: u8,
    /// The low byte of the name's length.
    pub(crate) length: u8,
}

/// Where a list of names is in the table. The default is the empty list.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NameList {
    start: u16,
    row: u16,
}

/// Fills a table, and lets op kinds with the same names share them.
#[derive(Default)]
pub(super) struct NameTableBuilder {
    table: NameTable,
    lists: FxHashMap<Box<[(Name, Hint)]>, NameList>,
    last_row: usize,
}

#[derive(Clone, Copy)]
struct Cell {
    row: u16,
    slot: u16,
}

const FREE: Cell = Cell { row: u16::MAX, slot: 0 };

impl NameTable {
    #[inline]
    pub(crate) fn name(&self, list: NameList, slot: usize) -> Name {
        self.names[usize::from(list.start) + slot]
    }

    #[inline]
    pub(crate) fn names(&self, list: NameList, count: usize) -> &[Name] {
        &self.names[list.start.into()..][..count]
    }

    #[inline]
    pub(crate) fn slot(&self, list: NameList, name: Name) -> Option<usize> {
        let cell = self.cells.get(usize::from(list.row) + name.id() as usize)?;
        (cell.row == list.row).then_some(cell.slot.into())
    }

    #[inline]
    pub(crate) fn hint(&self, list: NameList, slot: usize) -> Hint {
        self.hints[usize::from(list.start) + slot]
    }

    /// Those of the first `count` slots whose name may have this length.
    #[inline]
    pub(crate) fn slots_of_length(&self, list: NameList, count: usize, length: usize) -> impl Iterator<Item = usize> {
        (0..)
            .zip(&self.hints[list.start.into()..][..count])
            .filter(move |(_, hint)| hint.length == length as u8)
            .map(|(slot, _)| slot)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.names[..]) + size_of_val(&self.hints[..]) + size_of_val(&self.cells[..])
    }
}

impl NameTableBuilder {
    /// `names` must be distinct.
    pub(super) fn add(&mut self, names: &[(Name, Hint)]) -> Result<NameList> {
        if names.is_empty() {
            return Ok(NameList::default());
        }
        if let Some(&list) = self.lists.get(names) {
            return Ok(list);
        }
        let NameTable { names: all_names, hints, cells } = &mut self.table;
        let place = |row: usize, name: &(Name, Hint)| row + name.0.id() as usize;
        let is_free = |place: usize| cells.get(place).is_none_or(|cell| cell.row == FREE.row);
        // Rows only move forward, so that no two have the same number.
        let mut row = self.last_row + 1;
        while !names.iter().all(|name| is_free(place(row, name))) {
            row += 1;
        }
        if row.max(all_names.len() + names.len()) >= FREE.row.into() {
            return Err(Error::new("the registered ops declare too many attributes for one context"));
        }
        let list = NameList { start: all_names.len() as u16, row: row as u16 };
        for (slot, name) in (0..).zip(names) {
            cells.resize(cells.len().max(place(row, name) + 1), FREE);
            cells[place(row, name)] = Cell { row: list.row, slot };
        }
        all_names.extend(names.iter().map(|&(name, _)| name));
        hints.extend(names.iter().map(|&(_, hint)| hint));
        self.last_row = row;
        self.lists.insert(names.into(), list);
        Ok(list)
    }

    pub(super) fn finish(mut self) -> NameTable {
        self.table.names.shrink_to_fit();
        self.table.hints.shrink_to_fit();
        self.table.cells.shrink_to_fit();
        self.table
    }
}
