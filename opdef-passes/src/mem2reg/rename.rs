//! Carries out a [`Plan`]: a walk down the dominator trees that knows what each slot holds.

use opdef_ir::__passes::recurse;
use opdef_ir::__private::{op_tables, push_value};
use opdef_ir::builtin::{Loop, RegionExit, Store};
use opdef_ir::{At, Block, DominatorTree, Ir, Op, OpState, Region, Result, Value};

use rustc_hash::FxHashSet;

use super::plan::{Access, Plan, SlotIndex};

/// Gives the number of block arguments that were added.
pub(super) fn run(ir: &mut Ir, root: Op, plan: &Plan) -> Result<usize> {
    let mut renamer = Renamer {
        ir,
        plan,
        current: vec![None; plan.slots.len()],
        undo_log: Vec::new(),
        undefined: vec![None; plan.slots.len()],
        arguments_added: 0,
    };
    renamer.visit_regions(root)?;
    let arguments_added = renamer.arguments_added;
    for slot in &plan.slots {
        for &marker in &slot.markers {
            ir.erase(marker)?;
        }
        ir.erase(slot.allocation)?;
    }
    Ok(arguments_added)
}

struct Renamer<'a> {
    ir: &'a mut Ir,
    plan: &'a Plan,
    /// What each slot holds, unless that is undefined.
    current: Vec<Option<Value>>,
    /// The entries of `current` that were overwritten, for leaving a subtree.
    undo_log: Vec<(SlotIndex, Option<Value>)>,
    /// The undefined value of each slot that has needed one.
    undefined: Vec<Option<Value>>,
    arguments_added: usize,
}

impl Renamer<'_> {
    fn visit_regions(&mut self, op: Op) -> Result<()> {
        let mut regions = self.ir.regions(op).into_iter();
        regions.try_for_each(|region| recurse(|| self.visit_region(region, &[])))
    }

    /// The values of the `carried` slots are handed to the op around `region`.
    fn visit_region(&mut self, region: Region, carried: &[SlotIndex]) -> Result<()> {
        let reachable = DominatorTree::preorder(self.ir, region);
        // By depth in the dominator tree, the length of the log at the start of a block there.
        let mut lengths = vec![self.undo_log.len()];
        for &(block, depth) in &reachable {
            self.undo(lengths[depth]);
            self.visit_block(block)?;
            self.pass_on(block, carried, Self::value)?;
            lengths.truncate(depth + 1);
            lengths.push(self.undo_log.len());
        }
        self.undo(lengths[0]);

        if self.ir.blocks(region).count() == reachable.len() {
            return Ok(());
        }
        let reachable = FxHashSet::from_iter(reachable.iter().map(|&(block, _)| block));
        for block in Vec::from_iter(self.ir.blocks(region)) {
            if !reachable.contains(&block) {
                self.clear_unreachable(block)?;
                self.pass_on(block, carried, Self::undefined)?;
            }
        }
        Ok(())
    }

    fn visit_block(&mut self, block: Block) -> Result<()> {
        let plan = self.plan;
        let ops = Vec::from_iter(self.ir.ops(block));
        if let Some(slots) = plan.arguments.get(&block) {
            self.add_arguments(block, slots)?;
        }
        for op in ops {
            match plan.accesses.get(&op).copied() {
                Some((slot, Access::Allocation)) => self.set(slot, None),
                Some((slot, Access::Load)) => {
                    let value = self.value(slot)?;
                    self.ir.replace_op(op, &[value])?;
                }
                Some((slot, Access::Store)) => {
                    let store = self.ir.dyn_cast::<Store>(op);
                    let value = store.and_then(|it| it.value(self.ir));
                    let value = value.expect("the plan has seen it");
                    self.assign(slot, value, At::before(op))?;
                    self.ir.erase(op)?;
                }
                None if self.ir.region_count(op) == 0 => {}
                None if let Some(slots) = plan.carried.get(&op) => self.carry(op, slots)?,
                None => self.visit_regions(op)?,
            }
        }
        Ok(())
    }

    /// What never runs may load anything.
    fn clear_unreachable(&mut self, block: Block) -> Result<()> {
        let ir = &*self.ir;
        for op in Vec::from_iter(ir.ops(block).flat_map(|op| ir.walk(op))) {
            match self.plan.accesses.get(&op).copied() {
                Some((slot, Access::Load)) => {
                    let value = self.undefined(slot)?;
                    self.ir.replace_op(op, &[value])?;
                }
                Some((_, Access::Store)) => self.ir.erase(op)?,
                Some((_, Access::Allocation)) | None => {}
            }
        }
        Ok(())
    }

    /// Has the terminator of `block` pass what the blocks or the op that it leads to now take.
    fn pass_on(
        &mut self,
        block: Block,
        carried: &[SlotIndex],
        value: fn(&mut Self, SlotIndex) -> Result<Value>,
    ) -> Result<()> {
        let Some(terminator) = self.ir.last_op(block) else {
            return Ok(());
        };
        if !carried.is_empty() && self.ir.isa::<RegionExit>(terminator) {
            for &slot in carried {
                let value = value(self, slot)?;
                append_operand(self.ir, terminator, value)?;
            }
        }
        let plan = self.plan;
        let successors = self.ir.successors(terminator);
        if !successors.iter().any(|it| plan.arguments.contains_key(it)) {
            return Ok(());
        }
        let mut added: Vec<Vec<Value>> = Vec::new();
        for successor in successors {
            let slots = plan.arguments.get(&successor).into_iter().flatten();
            added.push(
                slots
                    .map(|&slot| value(self, slot))
                    .collect::<Result<_>>()?,
            );
        }
        self.ir
            .update_successor_operands(terminator, |index, passed| passed.extend(&added[index]))
    }

    /// Threads the values of `slots` through the regions of `op`, and out as new results.
    fn carry(&mut self, op: Op, slots: &[SlotIndex]) -> Result<()> {
        let is_loop = self.ir.isa::<Loop>(op);
        for &slot in slots.iter().filter(|_| is_loop) {
            let value = self.value(slot)?;
            append_operand(self.ir, op, value)?;
        }
        for region in self.ir.regions(op) {
            let outside = self.undo_log.len();
            match self.ir.entry_block(region) {
                Some(entry) if is_loop => self.add_arguments(entry, slots)?,
                Some(_) => {}
                None => {
                    self.ir.add_block(region, &[]);
                    self.ir.ensure_terminator(region)?;
                }
            }
            recurse(|| self.visit_region(region, slots))?;
            self.undo(outside);
        }

        let ir = &mut *self.ir;
        let old_results = ir.results(op);
        let extended = OpState::new(ir.op_kind(op).expect("it has an interface"))
            .location(ir.location(op))
            .operands(ir.operands(op))
            .attrs(ir.attrs(op))
            .result_types(ir.types_of(&old_results))
            .result_types(slots.iter().map(|&slot| self.plan.slots[slot].element))
            .empty_regions(ir.region_count(op))
            .insert(ir, At::before(op))?;
        for (from, to) in ir.regions(op).into_iter().zip(ir.regions(extended)) {
            ir.move_blocks(from, to)?;
        }
        let results = ir.results(extended);
        let (kept, added) = results.split_at(old_results.len());
        ir.replace_op(op, kept)?;
        for (&slot, &value) in slots.iter().zip(added) {
            self.assign(slot, value, At::after(extended))?;
        }
        Ok(())
    }

    fn add_arguments(&mut self, block: Block, slots: &[SlotIndex]) -> Result<()> {
        let at = self.start_of(block);
        for &index in slots {
            let slot = &self.plan.slots[index];
            let location = self.ir.location(slot.allocation);
            let argument = self.ir.add_argument(block, slot.element, location);
            self.assign(index, argument, at)?;
        }
        self.arguments_added += slots.len();
        Ok(())
    }

    /// Where new ops can stand first in `block`. If a call branches to it, its first op may be one
    /// that receives an exception, which must stay first.
    fn start_of(&self, block: Block) -> At {
        let ir = &*self.ir;
        let is_after_call = ir.branches_to(block).any(|op| ir.effects(op).is_none());
        let is_receiver = |&op: &Op| {
            is_after_call
                && ir.result_count(op) > 0
                && ir.region_count(op) == 0
                && !ir.is_terminator(op)
                && !self.plan.accesses.contains_key(&op)
        };
        let receiver = ir.first_op(block).filter(is_receiver);
        receiver.map_or(At::Start(block), At::After)
    }

    /// Notes that `slot` holds `value` from `at` on, and tells that to those who track it.
    fn assign(&mut self, slot: SlotIndex, value: Value, at: At) -> Result<()> {
        self.set(slot, Some(value));
        for &marker in &self.plan.slots[slot].markers {
            if let Some(tracker) = marker.tracker(self.ir) {
                OpState::new(tracker)
                    .location(self.ir.location(marker))
                    .operands([value])
                    .attrs(self.ir.attrs(marker))
                    .insert(self.ir, at)?;
            }
        }
        Ok(())
    }

    fn set(&mut self, slot: SlotIndex, value: Option<Value>) {
        let old = std::mem::replace(&mut self.current[slot], value);
        self.undo_log.push((slot, old));
    }

    fn undo(&mut self, length: usize) {
        for (slot, old) in self.undo_log.drain(length..).rev() {
            self.current[slot] = old;
        }
    }

    fn value(&mut self, slot: SlotIndex) -> Result<Value> {
        self.current[slot].map_or_else(|| self.undefined(slot), Ok)
    }

    fn undefined(&mut self, index: SlotIndex) -> Result<Value> {
        if let Some(known) = self.undefined[index] {
            return Ok(known);
        }
        let slot = &self.plan.slots[index];
        let op = OpState::new(slot.undefined)
            .result_types([slot.element])
            .insert(self.ir, At::before(slot.allocation))?;
        Ok(*self.undefined[index].insert(self.ir.result(op, 0)))
    }
}

fn append_operand(ir: &mut Ir, op: Op, value: Value) -> Result<()> {
    let last_group = op_tables(ir, op).operands.len() - 1;
    push_value(ir, op, last_group, value)
}
