//! Which functions can be inlined, and at which calls.

use opdef_ir::builtin::{
    AllocationScope, Callable, DirectCall, DynInlineHooks, Loop, NoReturn, NotInlinable,
    RegionBranch, Return, StackAllocation,
};
use opdef_ir::{Block, Ir, List, Op, Type};

use crate::{calls, regions};

/// A function that can be inlined.
pub(super) struct Callee {
    pub(super) function: Callable,
    /// Whether it is one block that ends by returning.
    pub(super) is_straight: bool,
    /// The types that each of its returns gives.
    returned: Vec<List<Type>>,
    has_movable_allocations: bool,
}

/// A call that can be replaced.
pub(super) struct Site {
    pub(super) call: DirectCall,
    pub(super) caller: Op,
    /// The block at whose start memory lasts long enough, and is allocated only once.
    pub(super) allocation_block: Option<Block>,
}

impl Callee {
    pub(super) fn new(ir: &Ir, op: Op, max_ops: usize) -> Option<Self> {
        let function = ir.dyn_cast::<Callable>(op)?;
        let entry = calls::entry_block(ir, op)?;
        let body = ir.block_region(entry);
        let hooks = ir.dyn_cast::<DynInlineHooks>(op);
        let lacks_hooks = hooks.is_none() && DynInlineHooks::is_declared(ir, op);
        if function.no_inline(ir)
            || lacks_hooks
            || !regions::is_sequential(ir, body)
            || ir.walk_region(body).nth(max_ops).is_some()
            || !ir.walk_region(body).all(|inner| can_move(ir, inner, op))
        {
            return None;
        }

        let mut returned = Vec::new();
        for exit in regions::exits(ir, body) {
            if ir.isa::<Return>(exit) {
                returned.push(ir.types_of(&ir.operands(exit)));
            } else if !ir.isa::<NoReturn>(exit) {
                return None;
            }
        }

        let frees_stack = hooks.is_some_and(|hooks| hooks.with(|it| it.frees_stack()));
        let (movable, others): (Vec<_>, Vec<_>) =
            allocations(ir, op).partition(|&allocation| is_movable(ir, allocation, op));
        if !others.is_empty() && !frees_stack {
            return None;
        }
        Some(Self {
            function,
            is_straight: ir.last_block(body) == Some(entry) && returned.len() == 1,
            returned,
            // Hooks may add some.
            has_movable_allocations: !movable.is_empty() || hooks.is_some(),
        })
    }
}

impl Site {
    pub(super) fn new(ir: &Ir, op: Op, caller: Op, callee: &Callee) -> Option<Self> {
        let call = ir.dyn_cast::<DirectCall>(op)?;
        let region = ir.parent_region(op)?;
        let results = ir.results(op);
        let result_types = ir.types_of(&results);
        let is_plain = !ir.is_terminator(op)
            && ir.region_count(op) == 0
            && regions::is_sequential(ir, region)
            // In a block that never runs, a call may be passed its own result.
            && !call.arguments(ir).iter().any(|it| results.contains(it));
        let can_branch = regions::admits_branches(ir, region)
            && (callee.returned.len() <= 1 || callee.function.jump(ir).is_some());
        let allocation_block = allocation_block(ir, op, caller);
        let hooks = ir.dyn_cast::<DynInlineHooks>(callee.function);

        let is_legal = is_plain
            && !call.no_inline(ir)
            // The symbols that the callee names must mean the same in the caller.
            && ir.parent_op(caller) == ir.parent_op(callee.function)
            && callee.returned.iter().all(|types| *types == result_types)
            && (callee.is_straight || can_branch)
            && (allocation_block.is_some() || !callee.has_movable_allocations)
            && hooks.is_none_or(|hooks| hooks.with(|it| it.accepts(ir, op, caller)));
        is_legal.then_some(Self {
            call,
            caller,
            allocation_block,
        })
    }
}

/// The allocations in `function` that may hold the stack until it returns. A loop may be lowered to
/// branches that free nothing, even if it is a scope.
pub(super) fn allocations(ir: &Ir, function: Op) -> impl Iterator<Item = Op> {
    let frees = |op| ir.isa::<AllocationScope>(op) && !is_sequential_loop(ir, op);
    let ops = ir.walk_skipping(function, frees);
    ops.filter(|&op| ir.isa::<StackAllocation>(op))
}

/// Whether one allocation before `function` runs can serve for all that `allocation` makes, since
/// no two of those are in use at once.
pub(super) fn is_movable(ir: &Ir, allocation: Op, function: Op) -> bool {
    let mut is_freed = false;
    let mut inner = allocation;
    for outer in ir.ancestors(allocation).take_while(|&op| op != function) {
        let may_repeat = !is_freed && !is_in_entry_block(ir, inner);
        is_freed |= ir.isa::<AllocationScope>(outer);
        if may_repeat || (!is_freed && ir.isa::<Loop>(outer)) || !ir.isa::<RegionBranch>(outer) {
            return false;
        }
        inner = outer;
    }
    (is_freed || is_in_entry_block(ir, inner)) && is_fixed_allocation(ir, allocation)
}

fn is_in_entry_block(ir: &Ir, op: Op) -> bool {
    ir.parent_block(op) == ir.parent_region(op).and_then(|it| ir.entry_block(it))
}

fn is_sequential_loop(ir: &Ir, op: Op) -> bool {
    ir.isa::<Loop>(op) && ir.isa::<RegionBranch>(op)
}

/// Whether `op` allocates an amount of stack memory that is known beforehand.
pub(super) fn is_fixed_allocation(ir: &Ir, op: Op) -> bool {
    let is_constant = |value| {
        let source = ir.defining_op(value);
        source.is_some_and(|source| ir.is_constant(source) && ir.operand_count(source) == 0)
    };
    ir.isa::<StackAllocation>(op) && ir.operands(op).into_iter().all(is_constant)
}

/// Whether `op`, which is inside `function`, would do the same in another.
fn can_move(ir: &Ir, op: Op, function: Op) -> bool {
    let is_nested_return = ir.isa::<Return>(op) && ir.parent_op(op) != Some(function);
    ir.op_kind(op).is_some()
        && ir.symbol_name(op).is_none()
        && !is_nested_return
        && ir
            .dyn_cast::<NotInlinable>(op)
            .is_none_or(|it| it.unless(ir))
}

/// There is none beyond an op that may run its regions at the same time, since the runs would share
/// the memory. Nor is there one in a loop, where the stack may grow with each iteration.
fn allocation_block(ir: &Ir, call: Op, caller: Op) -> Option<Block> {
    let mut inner = call;
    loop {
        let outer = ir.parent_op(inner)?;
        if outer == caller || (ir.isa::<AllocationScope>(outer) && !is_sequential_loop(ir, outer)) {
            let entry = ir.entry_block(ir.parent_region(inner)?);
            return entry.filter(|_| !ir.isa::<Loop>(outer));
        }
        inner = ir.dyn_cast::<RegionBranch>(outer)?.into();
    }
}
