//! Reading and writing elements.

use opdef_ir::{Flow, Ir, List, Machine, Result};

use crate::descriptor::Descriptor;
use crate::grid::{Grid, element_count};
use crate::memref::{AtomicRmwOp, CopyOp, GenericAtomicRmwOp, LoadOp, PrefetchOp, StoreOp};
use crate::reduction;

pub fn run_load(ir: &Ir, machine: &mut dyn Machine, load: LoadOp) -> Result<Flow> {
    let buffer = Descriptor::accessed(machine, load.memref(ir))?;
    let indices = machine.indices(&load.indices(ir), "an index")?;
    buffer.load(machine, &indices).map(Flow::result)
}

pub fn run_store(ir: &Ir, machine: &mut dyn Machine, store: StoreOp) -> Result<Flow> {
    let buffer = Descriptor::accessed(machine, store.memref(ir))?;
    let indices = machine.indices(&store.indices(ir), "an index")?;
    let datum = machine.get(store.value(ir));
    buffer.store(machine, &indices, datum)?;
    Ok(Flow::Next(List::new()))
}

/// All elements are read before any is written, so the buffers may overlap.
pub fn run_copy(ir: &Ir, machine: &mut dyn Machine, copy: CopyOp) -> Result<Flow> {
    let source = Descriptor::accessed(machine, copy.source(ir))?;
    let target = Descriptor::accessed(machine, copy.target(ir))?;
    if source.sizes != target.sizes {
        return Err(machine.undefined(&format!(
            "the source has the sizes {:?}, and the target {:?}",
            source.sizes, target.sizes
        )));
    }
    machine.charge(element_count(&source.sizes))?;
    let loads = Grid::of_sizes(&source.sizes).map(|indices| source.load(machine, &indices));
    let elements = loads.collect::<Result<Vec<_>>>()?;
    for (indices, element) in Grid::of_sizes(&target.sizes).zip(elements) {
        target.store(machine, &indices, element)?;
    }
    Ok(Flow::Next(List::new()))
}

pub fn run_prefetch(_: &Ir, _: &mut dyn Machine, _: PrefetchOp) -> Result<Flow> {
    Ok(Flow::Next(List::new()))
}

pub fn run_atomic_rmw(ir: &Ir, machine: &mut dyn Machine, update: AtomicRmwOp) -> Result<Flow> {
    let buffer = Descriptor::accessed(machine, update.memref(ir))?;
    let indices = machine.indices(&update.indices(ir), "an index")?;
    let old = buffer.load(machine, &indices)?;
    let new = reduction::combine(update.kind(ir), &old, &machine.get(update.value(ir)));
    buffer.store(machine, &indices, new)?;
    Ok(Flow::result(old))
}

pub fn run_generic_atomic_rmw(
    ir: &Ir,
    machine: &mut dyn Machine,
    update: GenericAtomicRmwOp,
) -> Result<Flow> {
    let buffer = Descriptor::accessed(machine, update.memref(ir))?;
    let indices = machine.indices(&update.indices(ir), "an index")?;
    let old = [buffer.load(machine, &indices)?];
    let exit = machine.run_region(ir, update.atomic_body(ir), &old)?;
    buffer.store(machine, &indices, exit.values[0].clone())?;
    Ok(Flow::Next(old.into()))
}
