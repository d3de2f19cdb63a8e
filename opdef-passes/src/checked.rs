//! Running a pass so that it cannot break a rule of any definition.
//!
//! Interfaces say what an op does, but a rule of another op may still forbid an edit: it may count
//! the ops in a region, or refuse a divisor once that is known to be 0. So the result of a pass is
//! verified. If an op has come to break its definition, the IR is rolled back, the function around
//! that op is frozen, and the pass runs again. The price is one copy of the IR, and one
//! verification if anything changed.

use opdef_ir::__passes::{Checkpoint, ViolationCheck};
use opdef_ir::{Ir, Op, Result};
use rustc_hash::FxHashSet;

/// An error hides those inside its op, so one more attempt may not be enough.
const MAX_ATTEMPTS: usize = 8;

/// The isolated ops inside which a pass must change nothing.
pub(crate) struct Frozen(FxHashSet<Op>);

impl Frozen {
    pub(crate) fn contains(&self, op: Op) -> bool {
        self.0.contains(&op)
    }

    /// Whether `op` or an op around it is frozen.
    pub(crate) fn covers(&self, ir: &Ir, op: Op) -> bool {
        let mut outward = std::iter::once(op).chain(ir.ancestors(op));
        !self.0.is_empty() && outward.any(|outer| self.contains(outer))
    }

    /// The ops inside `root` that may be changed, each before those that it holds.
    pub(crate) fn walk(&self, ir: &Ir, root: Op) -> impl Iterator<Item = Op> {
        let ops = ir.walk_skipping(root, |op| self.contains(op)).skip(1);
        ops.filter(|&op| !self.contains(op))
    }
}

/// `pass` gives the default statistics exactly if it changes nothing. If it fails, so does this,
/// and the IR is as it was.
pub(crate) fn run_checked<Statistics: Default + PartialEq>(
    ir: &mut Ir,
    root: Op,
    mut pass: impl FnMut(&mut Ir, &Frozen) -> Result<Statistics>,
) -> Result<Statistics> {
    let mut check = ViolationCheck::new(ir, root);
    let mut frozen = Frozen(FxHashSet::default());
    for _ in 0..MAX_ATTEMPTS {
        let checkpoint = Checkpoint::new(ir);
        let statistics = match pass(ir, &frozen) {
            Ok(statistics) if statistics == Statistics::default() => return Ok(statistics),
            Ok(statistics) => statistics,
            Err(error) => {
                checkpoint.roll_back(ir);
                return Err(error);
            }
        };
        let violations = check.find(ir);
        if violations.is_empty() {
            return Ok(statistics);
        }

        // An op that the pass made has no ancestors once the pass is undone.
        let candidates = Vec::from_iter(violations.iter().map(|violation| {
            let outward = std::iter::once(violation.op).chain(ir.ancestors(violation.op));
            let inside_root = outward.take_while(|&op| op != root);
            Vec::from_iter(inside_root.filter(|&op| ir.is_isolated(op) && !frozen.contains(op)))
        }));
        checkpoint.roll_back(ir);
        for (violation, candidates) in violations.into_iter().zip(candidates) {
            if check.is_new(ir, violation) {
                let function = candidates.into_iter().find(|&op| ir.contains(op));
                frozen.0.insert(function.unwrap_or(root));
            }
        }
        if frozen.contains(root) {
            break;
        }
    }
    Ok(Statistics::default())
}
