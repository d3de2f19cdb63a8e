//! Merging equal constants, and hoisting them to the start of their scope.

use opdef_ir::__passes::EquivalenceHasher;
use opdef_ir::{At, Edit, Ir, List, Op, Region};
use rustc_hash::{FxHashMap, FxHashSet};

/// The constants that have only constants before them in the entry block of their scope, and so
/// dominate all of it.
#[derive(Default)]
pub(super) struct Constants {
    /// By scope and hash. Some may have been erased.
    table: FxHashMap<(Region, u64), List<Op>>,
    placed: FxHashSet<Op>,
    hasher: EquivalenceHasher,
}

/// What became of a constant.
pub(super) enum Placement {
    Kept,
    Hoisted,
    /// It was replaced by an equal one, and is erased.
    Merged,
}

impl Constants {
    /// `op` must be a constant without operands or regions, inside `scope`.
    pub(super) fn place(&mut self, ir: &mut Ir, op: Op, scope: Region) -> Placement {
        if self.placed.contains(&op) {
            return Placement::Kept;
        }
        let entry = ir.entry_block(scope).expect("the scope holds the op");
        let key = (scope, self.hasher.hash(ir, op));
        let candidates = self.table.entry(key).or_default();
        *candidates = List::from_iter(
            candidates
                .iter()
                .copied()
                .filter(|&other| ir.contains(other) && ir.parent_block(other) == Some(entry)),
        );
        if let Some(&equal) = candidates
            .iter()
            .find(|&&other| ir.are_equivalent(other, op))
        {
            ir.replace_op(op, &ir.results(equal))
                .expect("equivalent ops have as many results");
            return Placement::Merged;
        }

        candidates.push(op);
        self.placed.insert(op);
        let follows_constants = ir
            .previous_op(op)
            .is_none_or(|previous| self.placed.contains(&previous));
        if ir.parent_block(op) == Some(entry) && follows_constants {
            return Placement::Kept;
        }
        ir.insert(op, At::Start(entry))
            .expect("the op has no regions");
        Placement::Hoisted
    }

    /// Forgets all constants if a rule has moved one, or put an op before one. The next round finds
    /// them again.
    pub(super) fn follow(&mut self, ir: &Ir, edits: &[Edit]) {
        let is_placed = |op| self.placed.contains(&op);
        let disturbs = |edit: &Edit| match *edit {
            Edit::OpInserted { op, .. } | Edit::OpMoved { op, .. } if ir.contains(op) => {
                is_placed(op) || ir.next_op(op).is_some_and(is_placed)
            }
            _ => false,
        };
        if edits.iter().any(disturbs) {
            *self = Self::default();
        }
    }
}
