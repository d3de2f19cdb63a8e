//! Checking isolated ops, such as functions, on several threads.

use std::num::NonZeroUsize;

use rustc_hash::FxHashMap;

use super::Verifier;
use crate::error::Diagnostic;
use crate::ir::{Ir, Op};
use crate::threads;

/// What each isolated op directly inside `parent` gives. Empty if threads would not help.
pub(super) fn check_isolated_children(
    ir: &Ir,
    parent: Op,
    threads: NonZeroUsize,
) -> FxHashMap<Op, Vec<Diagnostic>> {
    if !threads::would_help(ir, threads) {
        return FxHashMap::default();
    }
    let children = Vec::from_iter(ir.children(parent).filter(|&op| ir.is_isolated(op)));
    let found = threads::share(&children, threads, |batches| {
        let mut verifier = Verifier::starting_at(ir, parent);
        Vec::from_iter(batches.flat_map(|(_, ops)| ops).map(|&op| {
            verifier.jump_to(op);
            verifier.verify_recovering(op);
            (op, std::mem::take(&mut verifier.diagnostics))
        }))
    });
    found.into_iter().flatten().collect()
}
