//! Erasing the ops and block arguments that nothing with an effect depends on, though they may use
//! one another.
//!
//! All is dead until it is shown to be live. A branch makes what it passes live only if the block's
//! argument is.

use opdef_ir::__passes::{EffectSummaries, OpSet};
use opdef_ir::{Block, Ir, List, Op, Owner, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// Returns whether anything under `root` was dead.
pub(super) fn erase_dead_code(ir: &mut Ir, root: Op, frozen: &OpSet) -> bool {
    let liveness = Liveness::compute(ir, root, frozen);
    let mut dead_ops = Vec::new();
    let mut dead_arguments = Vec::new();
    let mut branches = Vec::new();
    let mut seen_branches = FxHashSet::default();
    let is_dead = |op| !liveness.live_ops.contains(op);
    for op in ir.walk_skipping(root, is_dead) {
        if is_dead(op) {
            dead_ops.push(op);
            continue;
        } else if ir.region_count(op) == 0 {
            continue;
        }
        let regions = ir.regions(op).into_iter();
        for block in regions.flat_map(|region| ir.blocks(region).skip(1)) {
            let count_before = dead_arguments.len();
            dead_arguments.extend(
                ir.arguments(block)
                    .into_iter()
                    .filter(|&it| liveness.is_dead(it)),
            );
            if dead_arguments.len() > count_before {
                branches.extend(ir.branches_to(block).filter(|&it| seen_branches.insert(it)));
            }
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
}

impl Liveness {
    fn compute(ir: &Ir, root: Op, frozen: &OpSet) -> Self {
        let mut effects = EffectSummaries::default();
        let mut inside = OpSet::default();
        let mut essential = OpSet::default();
        // Inner ops come first, so that the effects of an op's regions are known without recursion.
        for op in ir.walk_post_order(root) {
            inside.insert(op);
            if !effects.is_dead_if_unused(ir, op) || frozen.contains(op) {
                essential.insert(op);
            }
        }

        let mut this = Self::default();
        let mut pending_ops = vec![root];
        while let Some(op) = pending_ops.pop().or_else(|| this.next_live_definition(ir)) {
            if !inside.contains(op) || !this.live_ops.insert(op) {
                continue;
            }
            if op != root {
                this.mark_operands(ir, op, frozen.contains(op));
            }
            if ir.region_count(op) > 0 {
                pending_ops.extend(ir.children(op).filter(|&child| essential.contains(child)));
            }
        }
        this
    }

    /// For an argument of a block other than an entry.
    fn is_dead(&self, argument: Value) -> bool {
        !self.live_arguments.contains(&argument)
    }

    /// Marks pending values until one is the result of an op.
    fn next_live_definition(&mut self, ir: &Ir) -> Option<Op> {
        while let Some(value) = self.pending.pop() {
            if let Owner::Argument(..) = ir.owner(value) {
                self.live_arguments.insert(value);
                self.pending
                    .extend(self.incoming.remove(&value).into_iter().flatten());
            } else {
                return ir.defining_op(value);
            }
        }
        None
    }

    fn mark_operands(&mut self, ir: &Ir, op: Op, is_frozen: bool) {
        let successors = ir.successors(op);
        if successors.is_empty() {
            let operands = (0..ir.operand_count(op)).map(|index| ir.operand(op, index));
            return self.pending.extend(operands);
        }
        // How many times each value is an operand only to be passed on.
        let mut forwarded = FxHashMap::<Value, usize>::default();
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
