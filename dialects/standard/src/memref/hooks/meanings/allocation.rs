//! Making and freeing buffers.

use opdef_ir::{
    Attr, AttrKind, DYNAMIC, Datum, Error, Flow, IndexWidth, Ir, Lifetime, List, Machine, Result,
    Value,
};

use super::super::layout::{Buffer, Strided};
use crate::affine_map::Map;
use crate::descriptor::Descriptor;
use crate::grid::{Grid, check_sizes, element_count, row_major_strides};
use crate::memref::{
    AllocOp, AllocaOp, AllocaScopeOp, DeallocOp, GetGlobalOp, GlobalOp, ReallocOp,
};
use crate::mixed_list::fill_dynamic;

pub fn run_alloc(ir: &Ir, machine: &mut dyn Machine, alloc: AllocOp) -> Result<Flow> {
    let ty = Buffer::of_ranked(ir, alloc.memref(ir));
    let sizes = sizes_of(machine, ty, &alloc.dynamic_sizes(ir))?;
    let symbols = machine.indices(&alloc.symbol_operands(ir), "a symbol")?;
    let buffer = allocate(ir, machine, ty, sizes, &symbols, Lifetime::Heap)?;
    Ok(Flow::result(Datum::object(buffer)))
}

pub fn run_alloca(ir: &Ir, machine: &mut dyn Machine, alloca: AllocaOp) -> Result<Flow> {
    let ty = Buffer::of_ranked(ir, alloca.memref(ir));
    let sizes = sizes_of(machine, ty, &alloca.dynamic_sizes(ir))?;
    let symbols = machine.indices(&alloca.symbol_operands(ir), "a symbol")?;
    let buffer = allocate(ir, machine, ty, sizes, &symbols, Lifetime::Scope)?;
    Ok(Flow::result(Datum::object(buffer)))
}

pub fn run_alloca_scope(ir: &Ir, machine: &mut dyn Machine, scope: AllocaScopeOp) -> Result<Flow> {
    let exit = machine.run_region(ir, scope.body_region(ir), &[])?;
    Ok(Flow::Next(exit.values))
}

pub fn run_realloc(ir: &Ir, machine: &mut dyn Machine, realloc: ReallocOp) -> Result<Flow> {
    let old = Descriptor::accessed(machine, realloc.source(ir))?;
    let ty = Buffer::of_ranked(ir, realloc.result(ir));
    let sizes = sizes_of(machine, ty, realloc.dynamic_result_size(ir).as_slice())?;
    let new = allocate(ir, machine, ty, sizes, &[], Lifetime::Heap)?;
    for index in 0..old.sizes[0].min(new.sizes[0]) {
        let element = old.load(machine, &[index])?;
        new.store(machine, &[index], element)?;
    }
    machine.free(old.allocation)?;
    Ok(Flow::result(Datum::object(new)))
}

pub fn run_dealloc(ir: &Ir, machine: &mut dyn Machine, dealloc: DeallocOp) -> Result<Flow> {
    let buffer = Descriptor::accessed(machine, dealloc.memref(ir))?;
    machine.free(buffer.allocation)?;
    Ok(Flow::Next(List::new()))
}

/// A global is made when it is first asked for.
pub fn run_get_global(ir: &Ir, machine: &mut dyn Machine, get: GetGlobalOp) -> Result<Flow> {
    let named = ir.lookup_symbol(get, get.name(ir));
    let Some(global) = named.and_then(|op| ir.dyn_cast::<GlobalOp>(op)) else {
        return Err(Error::new("names no global"));
    };
    if let Some(known) = machine.static_datum(global.into()) {
        return Ok(Flow::result(known.clone()));
    }
    let Some(contents) = global.initial_value(ir) else {
        return Err(Error::new(
            "cannot be run, since the global is only declared",
        ));
    };
    let ty = Buffer::of_ranked(ir, get.result(ir));
    let buffer = allocate(ir, machine, ty, ty.shape.into(), &[], Lifetime::Program)?;
    if contents != Attr::UNIT {
        initialize(ir, machine, &buffer, contents)?;
    }
    if global.constant(ir) {
        machine.make_constant(buffer.allocation);
    }
    let datum = Datum::object(buffer);
    *machine.static_datum(global.into()) = Some(datum.clone());
    Ok(Flow::result(datum))
}

fn initialize(
    ir: &Ir,
    machine: &mut dyn Machine,
    buffer: &Descriptor,
    contents: Attr,
) -> Result<()> {
    let context = ir.context();
    let ty = context.attr_type(contents);
    let Some(elements) =
        ty.and_then(|ty| Datum::from_attr(context, contents, ty, IndexWidth::Wide))
    else {
        let message = "cannot be run, since the global's value is not a dense list of numbers";
        return Err(Error::new(message));
    };
    machine.charge(element_count(&buffer.sizes))?;
    for (position, indices) in Grid::of_sizes(&buffer.sizes).enumerate() {
        let element = elements.element(position).cloned();
        buffer.store(machine, &indices, element.unwrap_or(Datum::Poison))?;
    }
    Ok(())
}

fn sizes_of(machine: &mut dyn Machine, ty: Buffer<'_>, operands: &[Value]) -> Result<List<i64>> {
    let Some(sizes) = fill_dynamic(machine, ty.shape.iter().copied(), operands) else {
        return Err(machine.undefined("a size is poison"));
    };
    check_sizes(machine, &sizes)?;
    Ok(sizes)
}

/// Allocates the cells from the lowest to the highest that the layout reaches.
fn allocate(
    ir: &Ir,
    machine: &mut dyn Machine,
    ty: Buffer<'_>,
    sizes: List<i64>,
    symbols: &[i64],
    lifetime: Lifetime,
) -> Result<Descriptor> {
    // No op can observe a layout that is not strided, so any order will do for that.
    let layout = layout_at_run_time(ir, ty, symbols).unwrap_or_else(|| Strided {
        offset: 0,
        strides: row_major_strides(&sizes).into(),
    });
    let mut lowest = layout.offset.min(0);
    let mut highest = layout.offset;
    for (&size, &stride) in sizes.iter().zip(&layout.strides) {
        let reach = (size - 1).max(0).saturating_mul(stride);
        lowest = lowest.saturating_add(reach.min(0));
        highest = highest.saturating_add(reach.max(0));
    }
    let cells = match element_count(&sizes) {
        0 => 0,
        // The strides may have wrapped.
        count if ty.layout.is_none() => count,
        _ => element_count(&[highest.saturating_sub(lowest).saturating_add(1)]),
    };
    Ok(Descriptor {
        allocation: machine.allocate(cells, lifetime)?,
        base: lowest.wrapping_neg(),
        offset: layout.offset,
        sizes,
        strides: layout.strides.into(),
        encoding: None,
    })
}

/// The layout that the type states, with `symbols` in it, if it is strided.
fn layout_at_run_time(ir: &Ir, ty: Buffer<'_>, symbols: &[i64]) -> Option<Strided> {
    match ir.context().attr_kind(ty.layout?) {
        AttrKind::Strided { offset, strides } => {
            let mut symbols = symbols.iter().copied();
            let mut fill = |number| match number {
                DYNAMIC => symbols.next(),
                _ => Some(number),
            };
            Some(Strided {
                offset: fill(offset)?,
                strides: strides.iter().copied().map(fill).collect::<Option<_>>()?,
            })
        }
        AttrKind::AffineMap { .. } => {
            ty.strided(ir).ok()?;
            let map = Map::of(ir.context(), ty.layout?);
            let mut point = vec![0; ty.shape.len()];
            point.extend(symbols);
            let offset = map.evaluate(&point)?[0];
            let mut strides = Vec::new();
            for dimension in 0..ty.shape.len() {
                point[dimension] = 1;
                let neighbour = map.evaluate(&point)?[0];
                strides.push(neighbour.wrapping_sub(offset));
                point[dimension] = 0;
            }
            Some(Strided { offset, strides })
        }
        _ => None,
    }
}
