//! Puts a copy of a function's body in the place of one call.

use opdef_ir::builtin::{Callable, DynInlineHooks, Return};
use opdef_ir::{At, Block, Ir, Location, LocationKind, Op, OpState, Region, Result};
use rustc_hash::FxHashSet;

use super::legality::{Callee, Site, allocations, is_fixed_allocation, is_movable};
use crate::regions;

pub(super) fn inline_call(ir: &mut Ir, site: &Site, callee: &Callee) -> Result<()> {
    let call = Op::from(site.call);
    let copy = ir.clone_op(callee.function);
    if let Some(hooks) = ir.dyn_cast::<DynInlineHooks>(copy) {
        hooks.with(|function| function.adapt(ir, call, site.caller))?;
    }
    let body = ir.dyn_cast::<Callable>(copy).and_then(|it| it.body(ir));
    let body = body.expect("it is a copy of a function");
    let entry = ir.entry_block(body).expect("the callee has a body");
    let returns = Vec::from_iter(regions::exits(ir, body).filter(|&op| ir.isa::<Return>(op)));
    add_call_site(ir, copy, ir.location(call));
    if let Some(destination) = site.allocation_block {
        let movable = allocations(ir, copy).filter(|&op| is_movable(ir, op, copy));
        hoist(ir, &Vec::from_iter(movable), destination)?;
    }

    if callee.is_straight {
        ir.inline_block(entry, At::before(call), &site.call.arguments(ir))?;
        forward_returned_values(ir, returns[0], call)?;
    } else {
        let rest = splice_blocks(ir, site, body, entry)?;
        join_returns(ir, callee, &returns, call, rest)?;
    }
    ir.erase(copy)
}

/// Has each location inside `copy` say where it was called from.
fn add_call_site(ir: &mut Ir, copy: Op, caller: Location) {
    let context = ir.context().clone();
    let inlined = |callee| context.make_location(LocationKind::CallSite { callee, caller });
    for op in Vec::from_iter(ir.walk(copy)) {
        ir.set_location(op, inlined(ir.location(op)));
        let blocks = ir.regions(op).into_iter().flat_map(|it| ir.blocks(it));
        for argument in Vec::from_iter(blocks.flat_map(|block| ir.arguments(block))) {
            ir.set_value_location(argument, inlined(ir.value_location(argument)));
        }
    }
}

/// Moves allocations of a fixed size to the start of `destination`. The constants that they use
/// come along, but for those of a region around it.
fn hoist(ir: &mut Ir, allocations: &[Op], destination: Block) -> Result<()> {
    let scope = ir.region_op(ir.block_region(destination));
    let is_outside = |size| {
        let mut outward = std::iter::once(scope).chain(ir.ancestors(scope));
        outward.any(|outer| ir.parent_region(outer) == ir.parent_region(size))
    };
    let mut ops = Vec::new();
    for &allocation in allocations {
        let operands = ir.operands(allocation).into_iter();
        let sizes = operands.filter_map(|value| ir.defining_op(value));
        ops.extend(sizes.filter(|&size| !is_outside(size)));
        ops.push(allocation);
    }
    let mut moved = FxHashSet::default();
    let mut at = At::Start(destination);
    for op in ops.into_iter().filter(|&op| moved.insert(op)) {
        ir.insert(op, at)?;
        at = At::after(op);
    }
    Ok(())
}

/// Splits the block of the call, and puts `body` in between. Gives the part that starts with the
/// call.
fn splice_blocks(ir: &mut Ir, site: &Site, body: Region, entry: Block) -> Result<Block> {
    let host = ir.parent_block(site.call).expect("it is in the caller");
    let rest = ir.split_block(site.call);
    // The caller's own allocations must stay in its entry block too.
    if site.allocation_block == Some(host) {
        let fixed = ir.ops(rest).filter(|&op| is_fixed_allocation(ir, op));
        hoist(ir, &Vec::from_iter(fixed), host)?;
    }
    ir.inline_block(entry, At::End(host), &site.call.arguments(ir))?;
    ir.inline_region(body, host)?;
    Ok(rest)
}

/// Has control go on in `rest` where the callee returned, and erases the call.
fn join_returns(ir: &mut Ir, callee: &Callee, returns: &[Op], call: Op, rest: Block) -> Result<()> {
    if let &[only] = returns {
        let block = ir.parent_block(only).expect("it ends a block");
        forward_returned_values(ir, only, call)?;
        return ir.inline_block(rest, At::End(block), &[]);
    }
    let location = ir.location(call);
    let types = ir.types_of(&ir.results(call)).into_iter();
    let results = Vec::from_iter(types.map(|ty| ir.add_argument(rest, ty, location)));
    ir.replace_op(call, &results)?;
    for &exit in returns {
        let jump = callee.function.jump(ir).expect("the site has been checked");
        OpState::new(jump)
            .operands(ir.operands(exit))
            .successors([rest])
            .insert(ir, At::before(exit))?;
        ir.erase(exit)?;
    }
    Ok(())
}

fn forward_returned_values(ir: &mut Ir, exit: Op, call: Op) -> Result<()> {
    ir.replace_op(call, &ir.operands(exit))?;
    ir.erase(exit)
}
