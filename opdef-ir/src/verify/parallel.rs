//! Checking isolated ops, such as functions, on several threads.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustc_hash::FxHashMap;

use super::Verifier;
use crate::{Diagnostic, Ir, Op};

/// With fewer ops than this in the whole `Ir`, starting a thread costs more than it saves.
const MIN_OPS: usize = 4096;

/// What each isolated op directly inside `parent` gives. Empty if threads would not help.
pub(super) fn check_isolated_children(ir: &Ir, parent: Op, threads: NonZeroUsize) -> FxHashMap<Op, Vec<Diagnostic>> {
    if threads.get() == 1 || ir.store.ops.bound() < MIN_OPS {
        return FxHashMap::default();
    }
    let children = Vec::from_iter(ir.children(parent).filter(|&op| ir.is_isolated(op)));
    let batches = Vec::from_iter(children.chunks(children.len() / (threads.get() * 16) + 1));
    let next = AtomicUsize::new(0);
    let work = || {
        let mut verifier = Verifier::around(ir, parent);
        let ops = std::iter::from_fn(|| batches.get(next.fetch_add(1, Ordering::Relaxed)).copied()).flatten();
        Vec::from_iter(ops.map(|&op| {
            verifier.jump_to(op);
            verifier.recover(op);
            (op, std::mem::take(&mut verifier.found))
        }))
    };
    std::thread::scope(|scope| {
        // What a thread that cannot be started would have done, the others do.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers = Vec::from_iter((1..threads.get().min(batches.len())).filter_map(spawn));
        let own = work();
        let join = |helper: std::thread::ScopedJoinHandle<'_, _>| {
            helper.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))
        };
        own.into_iter().chain(helpers.into_iter().flat_map(join)).collect()
    })
}
