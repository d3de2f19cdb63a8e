//! Loop-invariant code motion.
//!
//! One walk keeps a stack of the ops around the current one. That tells at once the outermost place
//! to which an op can go, so no op is moved twice, however deep its loop is.

use std::collections::BinaryHeap;

use opdef_ir::__passes::recurse;
use opdef_ir::__private::op_tables;
use opdef_ir::builtin::{Loop, RegionExit, Speculatable};
use opdef_ir::{At, Block, Ir, Op, Result};
use opdef_rewrite::Constants;
use opdef_tables::EffectKind;
use rustc_hash::FxHashMap;

use crate::checked::{Frozen, run_checked};

/// What [`loop_invariant_code_motion`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct LicmStatistics {
    /// The ops that left one loop or more.
    pub ops_hoisted: usize,
}

/// Moves ops out of each [`Loop`] inside `root`, if they have no effects, may be speculated, and
/// use no value from inside it.
///
/// # Errors
///
/// If an edit is refused. The IR is then as it was.
pub fn loop_invariant_code_motion(ir: &mut Ir, root: impl Into<Op>) -> Result<LicmStatistics> {
    let root = root.into();
    run_checked(ir, root, |ir, frozen| {
        let mut hoister = Hoister {
            ir,
            frozen,
            constants: Constants::default(),
            levels: Vec::new(),
            depths: FxHashMap::default(),
            statistics: LicmStatistics::default(),
        };
        hoister.visit_regions(root)?;
        Ok(hoister.statistics)
    })
}

struct Hoister<'a> {
    ir: &'a mut Ir,
    frozen: &'a Frozen,
    constants: Constants,
    /// One for each op around the current one. An op's depth is the index of its parent's.
    levels: Vec<Level>,
    /// The depth of the ops in each block that has been met.
    depths: FxHashMap<Block, usize>,
    statistics: LicmStatistics,
}

struct Level {
    owner: Op,
    /// The least depth that an op here can get by leaving only loops.
    floor: usize,
    is_in_loop: bool,
    /// The depths of the values that the ops here use, unless one of those ops cannot be moved.
    used_depths: Option<BinaryHeap<usize>>,
}

impl Hoister<'_> {
    /// Gives the depths of the outer values that the regions use, unless they keep `op` in its
    /// place.
    fn visit_regions(&mut self, op: Op) -> Result<Option<BinaryHeap<usize>>> {
        let depth = self.levels.len();
        let is_loop = self.ir.isa::<Loop>(op) && !self.ir.keeps_constants(op);
        let outer = self.levels.last();
        self.levels.push(Level {
            owner: op,
            floor: outer.filter(|_| is_loop).map_or(depth, |outer| outer.floor),
            is_in_loop: outer.is_some_and(|outer| is_loop || outer.is_in_loop),
            used_depths: Some(BinaryHeap::new()),
        });
        for region in self.ir.regions(op) {
            // Blocks may form a cycle that never ends.
            if self.ir.entry_block(region) != self.ir.last_block(region) {
                self.levels[depth].used_depths = None;
            }
            let blocks = self.ir.reachable_blocks(region);
            self.depths
                .extend(blocks.iter().map(|&block| (block, depth)));
            for block in blocks {
                for inner in Vec::from_iter(self.ir.ops(block)) {
                    self.visit(inner)?;
                }
            }
        }
        let level = self.levels.pop().expect("it was pushed above");
        Ok(level.used_depths.map(|mut used| {
            while used.peek().is_some_and(|&deepest| deepest >= depth) {
                used.pop();
            }
            used
        }))
    }

    fn visit(&mut self, op: Op) -> Result<()> {
        let depth = self.levels.len() - 1;
        let inner_uses = if self.frozen.contains(op) {
            None
        } else if self.ir.region_count(op) == 0 {
            Some(BinaryHeap::new())
        } else {
            recurse(|| self.visit_regions(op))?
        };
        let is_in_loop = self.levels[depth].is_in_loop;
        let Some(mut used) = inner_uses.filter(|_| is_in_loop && self.can_speculate(op)) else {
            self.levels[depth].used_depths = None;
            return Ok(());
        };

        let blocks = self.ir.operands(op).into_iter();
        let blocks = blocks.filter_map(|value| self.ir.defining_block(value));
        used.extend(blocks.filter_map(|block| self.depths.get(&block)));
        let target = match self.ir.is_terminator(op) {
            true => depth,
            false => self.levels[depth].floor.max(*used.peek().unwrap_or(&0)),
        };
        if target < depth {
            let outermost_loop = self.levels[target + 1].owner;
            self.ir.insert(op, At::before(outermost_loop))?;
            self.statistics.ops_hoisted += 1;
        }
        if let Some(all) = &mut self.levels[target].used_depths {
            all.append(&mut used);
        }
        Ok(())
    }

    /// Whether `op` may run where it would not have, if the ops in its regions may.
    fn can_speculate(&mut self, op: Op) -> bool {
        let ir = &*self.ir;
        let has_no_effects = if ir.region_count(op) == 0 {
            ir.effects(op).is_some_and(|effects| effects.is_empty())
        } else {
            let declared = op_tables(ir, op).effects;
            declared.is_some_and(|all| all.iter().all(|it| it.kind == EffectKind::Recursive))
        };
        if !has_no_effects {
            return false;
        }
        if ir.is_terminator(op) {
            return ir.isa::<RegionExit>(op);
        }
        match ir.dyn_cast::<Speculatable>(op) {
            Some(declared) => !declared.unless(ir),
            None => ir.is_constant(op) || self.constants.is_always_defined(ir, op),
        }
    }
}
