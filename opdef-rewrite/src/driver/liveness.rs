//! Erasing the ops and block arguments that nothing with an effect depends on, though they may use
//! one another.
//!
//! All is dead until it is shown to be live. A branch makes what it passes live only if the block's
//! argument is.

use opdef_ir::__passes::{EffectSummaries, OpSet};
use opdef_ir::{Block, Ir, List, Op, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// Returns whether anything under `root` was dead.
pub(super) fn erase_dead_code(ir: &mut Ir, root: Op, frozen: &OpSet) -> bool {
    let liveness = Liveness::compute(ir, root, frozen);
    let mut dead_ops = Vec::from_iter(liveness.removable.iter().rev().copied());
    dead_ops.retain(|&op| !liveness.live_ops.contains(op));
    let mut dead_arguments = Vec::new();
    let mut branches = Vec::new();
    let mut seen_branches = FxHashSet::default();
    for &block in &liveness.joins {
        let count_before = dead_arguments.len();
        let arguments = ir.arguments(block).into_iter();
        dead_arguments.extend(arguments.filter(|&it| liveness.is_dead(it)));
        if dead_arguments.len() > count_before {
            branches.extend(ir.branches_to(block).filter(|&it| seen_branches.insert(it)));
        }
    }

    // Each of these edits is refused only where the IR is invalid, or a branch's definition needs
    // its operands. What stays is then still used, so it is not erased either.
    let mut changed = false;
    for branch in branches {
        let successors = ir.successors(branch);
        let arguments = Vec::from_iter(successors.iter().map(|&block| ir.arguments(block)));
        let update = ir.update_successor_operands(branch, |index, passed| {
            let mut arguments = arguments[index].iter();
            passed.retain(|_| !arguments.next().is_some_and(|&it| liveness.is_dead(it)));
        });
        changed |= update.is_ok();
    }
    changed |= !dead_ops.is_empty() && ir.erase_ops(&dead_ops).is_ok();
    for &argument in dead_arguments.iter().rev() {
        changed |= ir.erase_argument(argument).is_ok();
    }
    changed
}

#[derive(Default)]
struct Liveness {
    live_ops: OpSet,
    live_arguments: FxHashSet<Value>,
    /// For each argument that is not known to be live, what branches pass to it.
    incoming: FxHashMap<Value, List<Value>>,
    /// Live values whose definitions have yet to be marked.
    pending: Vec<Value>,
    /// The ops directly inside live ones that have yet to be looked at.
    unvisited: Vec<Op>,
    /// Those that were looked at, and are dead unless a live op uses them.
    removable: Vec<Op>,
    /// The blocks of live ops that have arguments, but for the entries.
    joins: Vec<Block>,
}

impl Liveness {
    /// Ops are visited from last to first. So most are live through a use by then, and nobody need
    /// ask for their effects.
    fn compute(ir: &Ir, root: Op, frozen: &OpSet) -> Self {
        let mut effects = EffectSummaries::default();
        let mut this = Self::default();
        this.live_ops.insert(root);
        this.enter_regions(ir, root);
        let inside = (!ir.is_isolated(root)).then(|| {
            let mut inside = OpSet::default();
            inside.extend(ir.walk(root));
            inside
        });
        while let Some(visited) = this.unvisited.pop() {
            if this.live_ops.contains(visited) {
                continue;
            }
            if !frozen.contains(visited) && effects.is_dead_if_unused(ir, visited) {
                this.removable.push(visited);
                continue;
            }
            let mut next = Some(visited);
            while let Some(op) = next {
                let is_inside = inside.as_ref().is_none_or(|inside| inside.contains(op));
                if is_inside && this.live_ops.insert(op) {
                    this.mark_operands(ir, op, frozen.contains(op));
                    this.enter_regions(ir, op);
                }
                next = this.next_live_definition(ir);
            }
        }
        this
    }

    fn enter_regions(&mut self, ir: &Ir, op: Op) {
        for index in 0..ir.region_count(op) {
            for (position, block) in ir.blocks(ir.region(op, index)).enumerate() {
                if position > 0 && !ir.arguments(block).is_empty() {
                    self.joins.push(block);
                }
                self.unvisited.extend(ir.ops(block));
            }
        }
    }

    /// For an argument of a block other than an entry.
    fn is_dead(&self, argument: Value) -> bool {
        !self.live_arguments.contains(&argument)
    }

    /// Marks pending values until one is the result of an op.
    fn next_live_definition(&mut self, ir: &Ir) -> Option<Op> {
        while let Some(value) = self.pending.pop() {
            match ir.defining_op(value) {
                Some(op) if self.live_ops.contains(op) => {}
                Some(op) => return Some(op),
                None if self.live_arguments.insert(value) => {
                    let passed = self.incoming.remove(&value);
                    self.pending.extend(passed.into_iter().flatten());
                }
                None => {}
            }
        }
        None
    }

    fn mark_operands(&mut self, ir: &Ir, op: Op, is_frozen: bool) {
        let has_arguments = |&block: &Block| !ir.arguments(block).is_empty();
        if !ir.has_successor_or_region(op) || !ir.successors(op).iter().any(has_arguments) {
            let operands = (0..ir.operand_count(op)).map(|index| ir.operand(op, index));
            return self.pending.extend(operands);
        }
        // How many times each value is an operand only to be passed on.
        let mut forwarded = FxHashMap::<Value, usize>::default();
        let successors = ir.successors(op);
        for (block, passed) in successors.into_iter().zip(ir.all_successor_operands(op)) {
            match passed.filter(|_| !is_frozen) {
                Some(passed) => {
                    for &value in &passed {
                        *forwarded.entry(value).or_default() += 1;
                    }
                    self.pass(ir, &passed, block);
                }
                // The branch cannot be changed, so neither can the arguments.
                None => self.pending.extend(ir.arguments(block)),
            }
        }
        for operand in ir.operands(op) {
            match forwarded.get_mut(&operand) {
                Some(count) if *count > 0 => *count -= 1,
                _ => self.pending.push(operand),
            }
        }
    }

    fn pass(&mut self, ir: &Ir, values: &[Value], block: Block) {
        for (&value, argument) in values.iter().zip(ir.arguments(block)) {
            if self.is_dead(argument) {
                self.incoming.entry(argument).or_default().push(value);
            } else {
                self.pending.push(value);
            }
        }
    }
}
