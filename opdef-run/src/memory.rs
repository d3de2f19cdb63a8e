//! The allocations of a running program.
//!
//! The slot of a freed allocation is used again, so a loop that allocates and frees needs no more
//! room as it goes on. A serial number tells the new allocation from the old.

use opdef_ir::{Allocation, Datum, Lifetime};

/// What an allocation counts as beyond its cells, so that empty ones cannot fill the memory.
const OVERHEAD: usize = 2;

/// What a program has done wrong.
type Fault = String;

#[derive(Default)]
pub(crate) struct Memory {
    slots: Vec<Slot>,
    vacant: Vec<usize>,
    /// The slots of the allocations that end with a scope, oldest first.
    scoped: Vec<usize>,
    last_serial: u64,
    held: usize,
}

struct Slot {
    /// 0 while the slot is vacant.
    serial: u64,
    is_constant: bool,
    cells: Vec<Datum>,
}

/// Where a scope began.
#[derive(Clone, Copy)]
pub(crate) struct ScopeStart(usize);

impl Memory {
    pub(crate) fn allocate(&mut self, cells: usize, lifetime: Lifetime) -> Allocation {
        self.last_serial += 1;
        self.held += cells + OVERHEAD;
        let slot = Slot {
            serial: self.last_serial,
            is_constant: false,
            cells: vec![Datum::Poison; cells],
        };
        let index = self.vacant.pop().unwrap_or(self.slots.len());
        match self.slots.get_mut(index) {
            Some(vacant) => *vacant = slot,
            None => self.slots.push(slot),
        }
        if lifetime == Lifetime::Scope {
            self.scoped.push(index);
        }
        Allocation {
            slot: index,
            serial: self.last_serial,
            lifetime,
        }
    }

    pub(crate) fn free(&mut self, allocation: Allocation) -> Result<(), Fault> {
        match allocation.lifetime {
            Lifetime::Scope => Err("frees memory that is on the stack".into()),
            Lifetime::Program => Err("frees a global".into()),
            _ if self.slot(allocation).is_err() => Err("frees memory that is already freed".into()),
            _ => {
                self.vacate(allocation.slot);
                Ok(())
            }
        }
    }

    pub(crate) fn load(&mut self, allocation: Allocation, cell: i64) -> Result<Datum, Fault> {
        Ok(self.slot(allocation)?.cell(cell)?.clone())
    }

    pub(crate) fn store(
        &mut self,
        allocation: Allocation,
        cell: i64,
        datum: Datum,
    ) -> Result<(), Fault> {
        let slot = self.slot(allocation)?;
        if slot.is_constant {
            return Err("writes to a constant".into());
        }
        *slot.cell(cell)? = datum;
        Ok(())
    }

    pub(crate) fn make_constant(&mut self, allocation: Allocation) {
        if let Ok(slot) = self.slot(allocation) {
            slot.is_constant = true;
        }
    }

    pub(crate) fn begin_scope(&self) -> ScopeStart {
        ScopeStart(self.scoped.len())
    }

    pub(crate) fn end_scope(&mut self, start: ScopeStart) {
        for index in self.scoped.split_off(start.0) {
            self.vacate(index);
        }
    }

    /// How many values it holds.
    pub(crate) fn held(&self) -> usize {
        self.held
    }

    fn slot(&mut self, allocation: Allocation) -> Result<&mut Slot, Fault> {
        let slot = self.slots.get_mut(allocation.slot);
        slot.filter(|slot| slot.serial == allocation.serial)
            .ok_or_else(|| match allocation.lifetime {
                Lifetime::Scope => "uses memory on the stack after its scope has ended".into(),
                _ => "uses memory after it is freed".into(),
            })
    }

    fn vacate(&mut self, index: usize) {
        let slot = &mut self.slots[index];
        debug_assert!(slot.serial != 0, "an allocation is freed once");
        self.held -= slot.cells.len() + OVERHEAD;
        slot.serial = 0;
        slot.cells = Vec::new();
        self.vacant.push(index);
    }
}

impl Slot {
    fn cell(&mut self, position: i64) -> Result<&mut Datum, Fault> {
        let count = self.cells.len();
        let index = usize::try_from(position).ok();
        index
            .and_then(|index| self.cells.get_mut(index))
            .ok_or_else(|| {
                format!("element {position} is out of bounds for an allocation of {count}")
            })
    }
}
