//! Sharing the ops of a block among threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use crate::ir::{Ir, Op};

/// With fewer ops than this in the whole `Ir`, starting a thread costs more than it saves.
const MIN_OPS: usize = 4096;

/// Ops differ much in size, so a thread that is done early should find more to take.
const BATCHES_PER_THREAD: usize = 16;

/// The runs of ops that one thread gets, each with its position among all runs.
pub(crate) type Batches<'i, 'a> = &'i mut dyn Iterator<Item = (usize, &'a [Op])>;

pub(crate) fn would_help(ir: &Ir, threads: NonZeroUsize) -> bool {
    threads.get() > 1 && ir.store.ops.bound() >= MIN_OPS
}

/// Runs `work` on this thread and on others, until each of `ops` has been in a batch. Gives at
/// least one result.
pub(crate) fn share<'a, R: Send>(
    ops: &'a [Op],
    threads: NonZeroUsize,
    work: impl Fn(Batches<'_, 'a>) -> R + Sync,
) -> Vec<R> {
    let size = ops.len() / threads.get().saturating_mul(BATCHES_PER_THREAD) + 1;
    let batches = Vec::from_iter(ops.chunks(size).enumerate());
    let next = AtomicUsize::new(0);
    let work = || {
        work(&mut std::iter::from_fn(|| {
            batches.get(next.fetch_add(1, Ordering::Relaxed)).copied()
        }))
    };
    thread::scope(|scope| {
        // If a thread cannot be started, the others take its batches.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let workers = Vec::from_iter((1..threads.get().min(batches.len())).filter_map(spawn));
        let own = work();
        let others = workers.into_iter().map(|it| {
            it.join()
                .unwrap_or_else(|cause| std::panic::resume_unwind(cause))
        });
        std::iter::once(own).chain(others).collect()
    })
}
