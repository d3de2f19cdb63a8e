//! Rules about the bits of a constant and about locations, which expressions cannot see.

use opdef_ir::{Attr, AttrKind, Context, Error, Ir, Location, LocationKind, Result};

use opdef_ir::Op;

pub fn check_common_is_zero(ir: &Ir, global: Op) -> Result<()> {
    if ir
        .attr_by_text(global, "linkage")
        .is_some_and(|it| matches!(ir.context().attr_kind(it), AttrKind::Enum { value: 10, .. }))
        && ir.attr_by_text(global, "value").is_some_and(|value| !is_zero(ir.context(), value))
    {
        return Err(Error::new("the value of a `common` global must be zero"));
    }
    Ok(())
}

/// Without a location, inlining the call would leave the callee's debug info with no place in the caller's.
pub fn check_call_location(ir: &Ir, call: Op) -> Result<()> {
    if ir.location(call) != Location::UNKNOWN {
        return Ok(());
    }
    let caller = ir.ancestors(call).find(|&outer| ir.op_name(outer) == "llvm.func");
    let callee = ir
        .attr_by_text(call, "callee")
        .and_then(|name| ir.lookup_symbol(call, name))
        .filter(|&it| ir.op_name(it) == "llvm.func");
    let has_debug_info =
        |function: Op| ir.entry_block(ir.region(function, 0)).is_some() && has_subprogram(ir, ir.location(function));
    if caller.is_some_and(has_debug_info) && callee.is_some_and(has_debug_info) {
        return Err(Error::new("a call between two functions with debug info needs a location"));
    }
    Ok(())
}

fn is_zero(context: &Context, value: Attr) -> bool {
    let mut pending = vec![value];
    while let Some(value) = pending.pop() {
        match context.attr_kind(value) {
            AttrKind::Integer { value: 0, .. } => {}
            AttrKind::Float { .. } if context.float_value(value) == Some(0.0) => {}
            AttrKind::Array(entries) => pending.extend(entries),
            AttrKind::SparseElements { values, .. } => pending.push(values),
            AttrKind::DenseElements { splat: true, .. } => pending.extend(context.element_at(value, 0)),
            AttrKind::DenseElements { .. } => pending.extend((0..).map_while(|index| context.element_at(value, index))),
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
            LocationKind::Fused { metadata: Some(metadata), .. } if matches!(ir.context().attr_kind(metadata), AttrKind::Dialect { def, .. } if ir.context().attr_def_name(def) == "llvm.di_subprogram") => {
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
