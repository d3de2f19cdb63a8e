//! Which slots can be promoted, and where each needs a block argument or a result.
//!
//! Each region is treated on its own. To the region around it, an op that holds accesses to a slot
//! is itself a load and, if one of them is a store, then also a store.

use opdef_ir::__passes::DenseMap;
use opdef_ir::__private::op_tables;
use opdef_ir::builtin::{
    Load, Loop, NoReturn, RegionBranch, RegionExit, Return, SlotMarker, StackAllocation, Store,
};
use opdef_ir::{Block, Dominance, Ir, List, Op, OpKind, Region, Type, Value};
use opdef_tables::{Arity, Ending, Group, Traits};
use rustc_hash::FxHashMap;

use crate::regions;

/// A position in [`Plan::slots`].
pub(super) type SlotIndex = usize;

#[derive(Default)]
pub(super) struct Plan {
    pub(super) slots: Vec<Slot>,
    pub(super) accesses: FxHashMap<Op, (SlotIndex, Access)>,
    /// The allocations that must stay, at least until the others are gone.
    pub(super) refused: Vec<Op>,
    /// The slots that are stored to inside an op, which must then give their values as results.
    pub(super) carried: FxHashMap<Op, Vec<SlotIndex>>,
    /// The slots for which a block needs an argument.
    pub(super) arguments: FxHashMap<Block, Vec<SlotIndex>>,
}

pub(super) struct Slot {
    pub(super) allocation: Op,
    pub(super) element: Type,
    pub(super) undefined: OpKind,
    pub(super) markers: Vec<SlotMarker>,
}

#[derive(Clone, Copy)]
pub(super) enum Access {
    /// It acts as a store of the undefined value.
    Allocation,
    Load,
    Store,
}

/// What one slot needs. It is cleared for the next, so that its memory serves all.
#[derive(Default)]
pub(super) struct Needs {
    accesses: Vec<(Op, Access)>,
    /// The ops between the slot and its accesses, and whether each holds a store.
    holders: FxHashMap<Op, bool>,
    /// The keys of `by_block`.
    blocks: Vec<Block>,
    by_block: DenseMap<Block, BlockAccesses>,
    /// For each block, the last `serial` at which the slot was live at its start.
    live_in: DenseMap<Block, u32>,
    /// How many slots there have been.
    serial: u32,
}

/// What one block does to one slot.
#[derive(Clone, Copy)]
struct BlockAccesses {
    first: Op,
    first_reads: bool,
    writes: bool,
}

impl Plan {
    /// For the slots among `ops`.
    pub(super) fn new(ir: &Ir, ops: impl Iterator<Item = Op>, needs: &mut Needs) -> Self {
        let mut plan = Self::default();
        let mut dominance = Dominance::new();
        let mut markers = Vec::new();
        for op in ops {
            markers.extend(ir.dyn_cast::<SlotMarker>(op));
            if let Some(allocation) = ir.dyn_cast(op) {
                needs.clear();
                if plan
                    .add_slot(ir, allocation, needs, &mut dominance)
                    .is_none()
                {
                    plan.refused.push(op);
                }
            }
        }
        // The order of a slot's markers shows in the result, and its uses come in no fixed order.
        for marker in markers {
            let source = marker.address(ir).and_then(|it| ir.defining_op(it));
            if let Some(&(slot, Access::Allocation)) = source.and_then(|op| plan.accesses.get(&op))
            {
                plan.slots[slot].markers.push(marker);
            }
        }
        plan
    }

    /// Adds nothing if the slot must stay.
    fn add_slot(
        &mut self,
        ir: &Ir,
        allocation: StackAllocation,
        needs: &mut Needs,
        dominance: &mut Dominance,
    ) -> Option<()> {
        let address = allocation.address(ir)?;
        let slot = Slot {
            allocation: allocation.into(),
            element: allocation.element(ir)?,
            undefined: allocation.undefined(ir)?,
            markers: Vec::new(),
        };
        if ir.results(allocation) != [address] || !is_plain(ir, slot.allocation) {
            return None;
        }

        let home = ir.parent_block(allocation)?;
        needs.add_access(ir, slot.allocation, Access::Allocation, home)?;
        for user in ir.uses(address).map(|operand| operand.op) {
            let operands = (0..ir.operand_count(user)).map(|index| ir.operand(user, index));
            let is_known_plain = ir.parent_region(user) == Some(ir.block_region(home))
                && ir.region_count(user) == 0
                && !ir.is_terminator(user);
            if !(is_known_plain || is_plain(ir, user))
                || operands.filter(|&it| it == address).count() > 1
            {
                return None;
            }
            let marker = ir.dyn_cast::<SlotMarker>(user);
            if marker.and_then(|it| it.address(ir)) != Some(address) || ir.result_count(user) > 0 {
                let access = classify(ir, user, address, &slot)?;
                needs.add_access(ir, user, access, home)?;
            }
        }
        let joins = needs.joins(ir, home, dominance);
        let mut branches = joins.iter().flat_map(|&block| ir.branches_to(block));
        if !branches.all(|branch| can_pass_more(ir, branch)) {
            return None;
        }

        let index = self.slots.len();
        self.slots.push(slot);
        for &(op, access) in &needs.accesses {
            self.accesses.insert(op, (index, access));
        }
        for (&holder, _) in needs.holders.iter().filter(|&(_, &writes)| writes) {
            self.carried.entry(holder).or_default().push(index);
        }
        for block in joins {
            self.arguments.entry(block).or_default().push(index);
        }
        Some(())
    }
}

impl Needs {
    fn clear(&mut self) {
        self.serial += 1;
        self.accesses.clear();
        self.holders = FxHashMap::default();
        for block in self.blocks.drain(..) {
            self.by_block.remove(block);
        }
    }

    /// `None` if the access is inside an op that the slot's value cannot pass through.
    fn add_access(&mut self, ir: &Ir, op: Op, access: Access, home: Block) -> Option<()> {
        let writes = !matches!(access, Access::Load);
        self.accesses.push((op, access));
        self.note(ir, op, !writes, writes);

        let mut inner = op;
        while ir.parent_region(inner)? != ir.block_region(home) {
            let holder = ir.parent_op(inner)?;
            let known = self.holders.get(&holder);
            if known.is_some_and(|&known_to_write| known_to_write || !writes) {
                break;
            }
            let branch = ir.dyn_cast::<RegionBranch>(holder)?;
            if !regions::is_in_sequence(ir, holder) || (writes && !can_carry_more(ir, branch)) {
                return None;
            }
            self.holders.insert(holder, writes);
            self.note(ir, holder, true, writes);
            for region in ir.regions(holder).into_iter().filter(|_| writes) {
                for exit in regions::exits(ir, region) {
                    self.note(ir, exit, true, false);
                }
            }
            inner = holder;
        }
        Some(())
    }

    fn note(&mut self, ir: &Ir, op: Op, reads: bool, writes: bool) {
        let block = ir.parent_block(op).expect("it is inside the root");
        let known = self.by_block.get(block);
        if known.is_none() {
            self.blocks.push(block);
        }
        let earlier = known.filter(|known| !ir.is_before(op, known.first));
        let accesses = BlockAccesses {
            first: earlier.map_or(op, |it| it.first),
            first_reads: earlier.map_or(reads, |it| it.first_reads),
            writes: writes || known.is_some_and(|it| it.writes),
        };
        self.by_block.insert(block, accesses);
    }

    fn writes_in(&self, block: Block) -> bool {
        self.by_block.get(block).is_some_and(|it| it.writes)
    }

    /// The blocks at which different values of the slot meet, and after which it is read.
    fn joins(&mut self, ir: &Ir, home: Block, dominance: &mut Dominance) -> Vec<Block> {
        let mut writers = Vec::new();
        for &block in &self.blocks {
            let region = ir.block_region(block);
            // The block of the allocation dominates every read, so its frontier holds none.
            if self.writes_in(block) && block != home && ir.entry_block(region) != Some(block) {
                writers.push((region, block));
            }
        }
        writers.sort_by_key(|&(region, _)| region);
        let mut joins = Vec::new();
        for in_region in writers.chunk_by(|a, b| a.0 == b.0) {
            let tree = dominance.tree(ir, in_region[0].0);
            joins.extend(tree.iterated_frontier(in_region.iter().map(|&(_, block)| block)));
        }
        if !joins.is_empty() {
            self.mark_live_in_blocks(ir);
            joins.retain(|&block| self.live_in.get(block) == Some(self.serial));
        }
        joins
    }

    /// Marks the blocks from whose start a path leads to a read before any write.
    fn mark_live_in_blocks(&mut self, ir: &Ir) {
        let mut pending = self.blocks.clone();
        pending.retain(|&block| self.by_block.get(block).is_some_and(|it| it.first_reads));
        while let Some(block) = pending.pop() {
            if self.live_in.insert(block, self.serial) != Some(self.serial) {
                let predecessors = ir.branches_to(block).filter_map(|op| ir.parent_block(op));
                pending.extend(predecessors.filter(|&it| !self.writes_in(it)));
            }
        }
    }
}

/// Whether erasing `op` leaves the flow of control as it is.
fn is_plain(ir: &Ir, op: Op) -> bool {
    ir.region_count(op) == 0 && !ir.is_terminator(op) && regions::is_in_sequence(ir, op)
}

/// `None` unless `user` loads or stores the whole slot.
fn classify(ir: &Ir, user: Op, address: Value, slot: &Slot) -> Option<Access> {
    if let Some(load) = ir.dyn_cast::<Load>(user) {
        let is_whole = load.address(ir)? == address
            && ir.result_count(user) == 1
            && ir.type_of(ir.result(user, 0)) == slot.element;
        return is_whole.then_some(Access::Load);
    }
    let store = ir.dyn_cast::<Store>(user)?;
    let value = store.value(ir)?;
    let is_whole = store.address(ir)? == address && ir.type_of(value) == slot.element;
    (is_whole && ir.result_count(user) == 0).then_some(Access::Store)
}

/// Whether the values that `branch` passes to each successor can grow on their own.
fn can_pass_more(ir: &Ir, branch: Op) -> bool {
    let tables = op_tables(ir, branch);
    let mut groups = List::new();
    let has_own_list = |successor: &opdef_tables::Successor| {
        successor.operands.is_some_and(|group| {
            let arity = tables.operands[usize::from(group)].arity;
            let is_new = !groups.contains(&group);
            groups.push(group);
            matches!(arity, Arity::List | Arity::Nested(_)) && is_new
        })
    };
    !tables.successors.is_empty()
        && has_free_lengths(tables)
        && tables.successors.iter().all(has_own_list)
}

/// Whether `branch` is declared extensible, and has the lists that this takes.
fn can_carry_more(ir: &Ir, branch: RegionBranch) -> bool {
    let op = Op::from(branch);
    let is_loop = ir.isa::<Loop>(op);
    let can_exit = |exit: Op| match ir.dyn_cast::<RegionExit>(exit) {
        Some(declared) => can_take_more(ir, exit) && (is_loop || declared.targets(ir).is_empty()),
        None => ir.isa::<Return>(exit) || ir.isa::<NoReturn>(exit),
    };
    let can_end = |region: Region| match ir.entry_block(region) {
        Some(_) => regions::exits(ir, region).all(can_exit),
        None => {
            let ending = regions::declaration(ir, region).map(|declared| declared.ending);
            !is_loop && matches!(ending, Some(Ending::Implicit(_)))
        }
    };
    let tables = op_tables(ir, op);
    let can_start = match is_loop {
        true => can_take_more(ir, op),
        false => !branch.exits(ir),
    };
    branch.extensible(ir)
        && can_start
        && ends_in_list(tables.results)
        && !tables.traits.has(Traits::RESULT_SEGMENTS)
        && ir.regions(op).into_iter().all(can_end)
}

/// Whether an operand can be appended to those of `op`.
fn can_take_more(ir: &Ir, op: Op) -> bool {
    let tables = op_tables(ir, op);
    ends_in_list(tables.operands) && has_free_lengths(tables)
}

fn ends_in_list(groups: &[Group]) -> bool {
    groups.last().is_some_and(|last| last.arity == Arity::List)
}

/// Whether the operand lists need not be equally long.
fn has_free_lengths(tables: &opdef_tables::Op) -> bool {
    let lists = tables.operands.iter().filter(|it| it.arity != Arity::One);
    tables.traits.has(Traits::OPERAND_SEGMENTS) || lists.count() <= 1
}
