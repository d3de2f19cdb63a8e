//! Undoing any edits, by going back to a copy of the arrays.
//!
//! A copy needs no log, so edits cost nothing more, and every handle survives a rollback. The price
//! is that it takes time and memory in proportion to the whole `Ir`.

use std::fmt;
use std::sync::Weak;

use super::EditCounts;
use crate::ir::{Ir, Storage, TypeBodies};

/// A state of an [`Ir`] to go back to. Resources, which can be large, are not part of it.
#[doc(hidden)]
pub struct Checkpoint {
    store: Storage,
    bodies: TypeBodies,
    edit_counts: EditCounts,
    /// How many edits each listener had yet to take.
    queue_lengths: Vec<(Weak<()>, usize)>,
}

impl Checkpoint {
    pub fn new(ir: &mut Ir) -> Self {
        let queues = ir.edit_queues.iter();
        Self {
            store: ir.store.clone(),
            bodies: ir.bodies.clone(),
            edit_counts: ir.edit_counts,
            queue_lengths: queues
                .map(|queue| (queue.listener.clone(), queue.edits.len()))
                .collect(),
        }
    }

    /// Undoes all edits since the checkpoint, and takes them out of the queues of the listeners
    /// that there were then.
    pub fn roll_back(self, ir: &mut Ir) {
        // Stamps are not given out again, so that handles to what was made in the meantime stay
        // stale.
        ir.store = Storage {
            stamps: std::mem::take(&mut ir.store.stamps),
            ..self.store
        };
        ir.bodies = self.bodies;
        ir.edit_counts = self.edit_counts;
        ir.verified = Default::default();
        ir.symbols = Default::default();
        ir.symbol_uses = Default::default();
        for (listener, length) in self.queue_lengths {
            let mut queues = ir.edit_queues.iter_mut();
            if let Some(queue) = queues.find(|queue| queue.listener.ptr_eq(&listener)) {
                queue.edits.truncate(length);
            }
        }
    }
}

impl fmt::Debug for Checkpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Checkpoint").finish_non_exhaustive()
    }
}
