//! Whether an op is under the root, and the region that its constants are hoisted to.
//!
//! Answers are kept for each region, so that deep nesting is climbed once.

use opdef_ir::__passes::OpSet;
use opdef_ir::{Edit, Ir, List, Op, Region};
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) struct Scopes<'a> {
    root: Op,
    /// The ops whose own regions take no constant from further inside.
    closed: &'a OpSet,
    known: FxHashMap<Region, Option<Region>>,
    /// The entry of `known` that was last asked for.
    last: Option<(Region, Option<Region>)>,
}

impl<'a> Scopes<'a> {
    pub(super) fn new(root: Op, closed: &'a OpSet) -> Self {
        Self {
            root,
            closed,
            known: FxHashMap::default(),
            last: None,
        }
    }

    /// The outermost region that `op` could be hoisted to if it were a constant. `None` if it is
    /// not under the root.
    pub(super) fn of(&mut self, ir: &Ir, op: Op) -> Option<Region> {
        let region = ir.parent_region(op)?;
        match self.last {
            Some((last, scope)) if last == region => scope,
            _ => {
                let scope = self.of_region(ir, region);
                self.last = Some((region, scope));
                scope
            }
        }
    }

    fn of_region(&mut self, ir: &Ir, innermost: Region) -> Option<Region> {
        let mut unknown = List::new();
        let mut next = Some(innermost);
        let mut scope = None;
        while let Some(region) = next {
            if let Some(&known) = self.known.get(&region) {
                scope = known;
                break;
            }
            unknown.push(region);
            let op = ir.region_op(region);
            next = ir.parent_region(op).filter(|_| op != self.root);
        }
        for &region in unknown.iter().rev() {
            let op = ir.region_op(region);
            scope = match scope {
                _ if op == self.root => Some(region),
                Some(outer)
                    if ir.keeps_constants(op) || self.closed.contains(ir.region_op(outer)) =>
                {
                    Some(region)
                }
                inherited => inherited,
            };
            self.known.insert(region, scope);
        }
        scope
    }

    /// Forgets all answers if `edits` may have taken a region to another scope.
    pub(super) fn follow(&mut self, ir: &Ir, edits: &[Edit]) {
        // A rule may move one large block many times.
        let mut moved_blocks = FxHashSet::default();
        for &edit in edits {
            match edit {
                Edit::OpInserted { op, .. }
                | Edit::OpMoved { op, .. }
                | Edit::OpDetached { op, .. } => {
                    self.check_moved(ir, op);
                }
                Edit::BlockMoved { block, .. }
                    if ir.contains_block(block) && moved_blocks.insert(block) =>
                {
                    for op in ir.ops(block) {
                        self.check_moved(ir, op);
                    }
                }
                _ => {}
            }
        }
    }

    fn check_moved(&mut self, ir: &Ir, op: Op) {
        if !ir.contains(op) || ir.region_count(op) == 0 {
            return;
        }
        self.last = None;
        for region in ir.regions(op) {
            if let Some(old) = self.known.remove(&region)
                && self.of_region(ir, region) != old
            {
                self.known = FxHashMap::default();
            }
        }
    }
}
