//! Rules that expressions cannot state, or could only check by scanning a block or a function for
//! each op.

use std::collections::HashSet;

use opdef_ir::{Attr, AttrKind, Context, Error, Ir, Location, LocationKind, Result};

use crate::llvm::{
    BlockAddressOp, BlockTagOp, CallOp, DiSubprogramAttr, FuncOp, GlobalOp, InvokeOp, LandingPadOp,
    Linkage, LoopAnnotationAttr,
};

pub fn check_common_is_zero(ir: &Ir, global: GlobalOp) -> Result<()> {
    if global.linkage(ir) == Linkage::Common
        && let Some(value) = global.value(ir)
        && !is_zero(ir.context(), value)
    {
        return Err(Error::new("the value of a `common` global must be zero"));
    }
    Ok(())
}

/// The ids of the `llvm.blocktag` ops in one function.
struct BlockTags(HashSet<u32>);

pub fn check_block_tag(ir: &Ir, address: BlockAddressOp) -> Result<()> {
    let target = address.block_addr(ir);
    let name = target.function(ir);
    let id = target.tag(ir).id(ir);
    let function = ir
        .lookup_symbol(address, name)
        .and_then(|symbol| ir.dyn_cast::<FuncOp>(symbol));
    if let Some(function) = function {
        let tags = ir.cached_summary(function, || {
            let ops = ir.walk_as::<BlockTagOp>(function);
            BlockTags(ops.map(|op| op.tag(ir).id(ir)).collect())
        });
        if tags.0.contains(&id) {
            return Ok(());
        }
    }
    let symbol = ir.display(Attr::symbol(name));
    Err(Error::new(format_args!(
        "{symbol} does not name a function with the block tag {id}"
    )))
}

pub fn check_unwind_destination(ir: &Ir, invoke: InvokeOp) -> Result<()> {
    let first = ir.first_op(invoke.unwind_destination(ir));
    if first.is_some_and(|op| ir.isa::<LandingPadOp>(op)) {
        return Ok(());
    }
    Err(Error::new(
        "the block to unwind to must start with `llvm.landingpad`",
    ))
}

/// Without a location, inlining the call would leave the callee's debug info with no place in the
/// caller's.
pub fn check_call_location(ir: &Ir, call: CallOp) -> Result<()> {
    if ir.location(call) != Location::UNKNOWN {
        return Ok(());
    }
    let caller = ir
        .ancestors(call)
        .find_map(|outer| ir.dyn_cast::<FuncOp>(outer));
    let callee = call
        .callee(ir)
        .and_then(|name| ir.dyn_cast::<FuncOp>(ir.lookup_symbol(call, name)?));
    let has_debug_info = |function: FuncOp| {
        ir.entry_block(function.body(ir)).is_some() && has_subprogram(ir, ir.location(function))
    };
    if caller.is_some_and(has_debug_info) && callee.is_some_and(has_debug_info) {
        return Err(Error::new(
            "a call between two functions with debug info needs a location",
        ));
    }
    Ok(())
}

/// A fused location carries the scope that LLVM IR needs.
pub fn check_loop_locations(ir: &Ir, annotation: LoopAnnotationAttr) -> Result<()> {
    let is_fused = |location| {
        matches!(
            ir.context().location_kind(location),
            LocationKind::Fused { .. }
        )
    };
    if [annotation.start_loc(ir), annotation.end_loc(ir)]
        .into_iter()
        .flatten()
        .all(is_fused)
    {
        return Ok(());
    }
    Err(Error::new(
        "the start and the end of a loop must be fused locations",
    ))
}

fn is_zero(context: &Context, value: Attr) -> bool {
    let mut pending = vec![value];
    while let Some(value) = pending.pop() {
        match context.attr_kind(value) {
            AttrKind::Integer { value: 0, .. } => {}
            AttrKind::Float { .. } if context.float_value(value) == Some(0.0) => {}
            AttrKind::Array(entries) => pending.extend(entries),
            AttrKind::SparseElements { values, .. } => pending.push(values),
            AttrKind::DenseElements { splat: true, .. } => {
                pending.extend(context.element_at(value, 0))
            }
            AttrKind::DenseElements { .. } => {
                pending.extend((0..).map_while(|index| context.element_at(value, index)))
            }
            _ => return false,
        }
    }
    true
}

fn has_subprogram(ir: &Ir, location: Location) -> bool {
    let mut pending = vec![location];
    let mut seen = HashSet::new();
    while let Some(location) = pending.pop() {
        if !seen.insert(location) {
            continue;
        }
        match ir.context().location_kind(location) {
            LocationKind::Fused {
                metadata: Some(metadata),
                ..
            } if ir.isa::<DiSubprogramAttr>(metadata) => {
                return true;
            }
            LocationKind::Fused { locations, .. } => pending.extend(locations),
            LocationKind::Named { child, .. } => pending.push(child),
            LocationKind::CallSite { callee, caller } => pending.extend([callee, caller]),
            _ => {}
        }
    }
    false
}
