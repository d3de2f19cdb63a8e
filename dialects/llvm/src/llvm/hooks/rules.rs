//! Rules about the bits of a constant and about locations, which expressions cannot see.

use opdef_ir::{Attr, AttrKind, Context, Error, Ir, Location, LocationKind, Result};

use crate::llvm::{CallOp, DiSubprogramAttr, FuncOp, GlobalOp, Linkage, LoopAnnotationAttr};

pub fn check_common_is_zero(ir: &Ir, global: GlobalOp) -> Result<()> {
    if global.linkage(ir) == Linkage::Common
        && global
            .value(ir)
            .is_some_and(|value| !is_zero(ir.context(), value))
    {
        return Err(Error::new("the value of a `common` global must be zero"));
    }
    Ok(())
}

/// Without a location, inlining the call would leave the callee's debug info with no place in the caller's.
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
    let mut seen = std::collections::HashSet::new();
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
