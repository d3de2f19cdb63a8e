//! Inlining, from the leaves of the call graph up.
//!
//! A function is copied only when the calls in it have had their turn, and the calls in a copy are
//! not looked at again. So the pass ends on recursion, and each call of the input adds at most
//! [`InlineOptions::max_callee_ops`] ops and what [`InlineHooks`](opdef_ir::builtin::InlineHooks)
//! add to those.

mod legality;
mod splice;

use opdef_ir::builtin::Callable;
use opdef_ir::{Ir, Op, Result};
use rustc_hash::{FxHashMap, FxHashSet};

use self::legality::{Callee, Site};
use crate::calls::{self, PrivateUses};
use crate::checked::{Frozen, run_checked};

/// Which calls [`inline()`] replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InlineOptions {
    /// A function with more ops than this, after its own calls are inlined, is not. It is 1,000 by
    /// default.
    pub max_callee_ops: usize,
}

impl Default for InlineOptions {
    fn default() -> Self {
        Self {
            max_callee_ops: 1000,
        }
    }
}

/// What [`inline()`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct InlineStatistics {
    /// The calls that were replaced with a copy of their callee.
    pub calls_inlined: usize,
    /// The private functions that were unused afterwards.
    pub functions_erased: usize,
}

/// Replaces calls between the functions inside `root` with copies of their callees, and erases the
/// private functions that this leaves unused.
///
/// # Errors
///
/// If an interface does not describe its op, so that an edit is refused. The IR is then as it was.
pub fn inline(
    ir: &mut Ir,
    root: impl Into<Op>,
    options: InlineOptions,
) -> Result<InlineStatistics> {
    let root = root.into();
    run_checked(ir, root, |ir, frozen| run(ir, root, options, frozen))
}

fn run(ir: &mut Ir, root: Op, options: InlineOptions, frozen: &Frozen) -> Result<InlineStatistics> {
    let mut statistics = InlineStatistics::default();
    let functions = callees_first(ir, root);
    let mut finished: FxHashMap<Op, Callee> = FxHashMap::default();
    let mut inlined = FxHashSet::default();
    for &caller in &functions {
        // From the last call to the first, so that splitting a block moves each op only once.
        let calls = (!frozen.covers(ir, caller)).then(|| calls_in(ir, caller));
        for (call, function) in calls.into_iter().flatten().rev() {
            if let Some(callee) = finished.get(&function)
                && let Some(site) = Site::new(ir, call, caller, callee)
            {
                splice::inline_call(ir, &site, callee)?;
                inlined.insert(function);
                statistics.calls_inlined += 1;
            }
        }
        if let Some(callee) = Callee::new(ir, caller, options.max_callee_ops) {
            finished.insert(caller, callee);
        }
    }

    let uses = PrivateUses::new(ir, root);
    for function in functions.into_iter().rev() {
        let is_candidate = inlined.contains(&function) && ir.contains(function);
        if is_candidate && uses.users(ir, function).is_some_and(|all| all.is_empty()) {
            ir.erase(function)?;
            statistics.functions_erased += 1;
        }
    }
    Ok(statistics)
}

/// The functions inside `root`. Outside cycles, each is after those that it calls.
fn callees_first(ir: &Ir, root: Op) -> Vec<Op> {
    let is_function = |&op: &Op| ir.isa::<Callable>(op) && ir.is_isolated(op);
    let all = Vec::from_iter(ir.walk(root).skip(1).filter(is_function));
    let mut unseen = FxHashSet::from_iter(all.iter().copied());
    let mut order = Vec::new();
    let mut path = vec![(None, all.into_iter())];
    while let Some((function, callees)) = path.last_mut() {
        match callees.find(|callee| unseen.remove(callee)) {
            Some(next) => {
                let callees = calls_in(ir, next).into_iter().map(|(_, callee)| callee);
                path.push((Some(next), Vec::from_iter(callees).into_iter()));
            }
            None => {
                order.extend(*function);
                path.pop();
            }
        }
    }
    order
}

/// Each call that `function` itself makes, with its callee.
fn calls_in(ir: &Ir, function: Op) -> Vec<(Op, Op)> {
    let is_closed = |op| ir.is_isolated(op) || ir.op_kind(op).is_none();
    let ops = ir.walk_skipping(function, is_closed);
    Vec::from_iter(ops.filter_map(|op| Some((op, calls::callee(ir, op)?))))
}
