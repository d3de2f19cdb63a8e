//! What loops, conditionals and accesses do when they run.

use opdef_ir::{Datum, Error, Flow, Ir, List, Machine, Op, Result, TypeKind, Value};

use crate::affine::parts::{Applied, for_bounds, in_groups, parallel_bounds, reductions};
use crate::affine::{
    ForOp, IfOp, LoadOp, ParallelOp, PrefetchOp, StoreOp, VectorLoadOp, VectorStoreOp,
};
use crate::affine_map::Map;
use crate::descriptor::Descriptor;
use crate::grid::{Grid, element_count};
use crate::reduction;

pub fn run_yield(ir: &Ir, machine: &mut dyn Machine, terminator: Op) -> Result<Flow> {
    Ok(Flow::Leave(machine.get_all(&ir.operands(terminator))))
}

pub fn run_for(ir: &Ir, machine: &mut dyn Machine, op: ForOp) -> Result<Flow> {
    let [lower, upper] = for_bounds(ir, op);
    let lower = evaluate(ir, machine, &lower)?.into_iter().max();
    let upper = evaluate(ir, machine, &upper)?.into_iter().min();
    let mut carried = machine.get_all(&op.inits(ir));
    for point in Grid::checked(machine, lower.as_slice(), upper.as_slice(), &[op.step(ir)])? {
        let mut arguments = List::from([Datum::index(point[0])]);
        arguments.extend(carried);
        carried = machine.run_region(ir, op.region(ir), &arguments)?.values;
    }
    Ok(Flow::Next(carried))
}

pub fn run_parallel(ir: &Ir, machine: &mut dyn Machine, op: ParallelOp) -> Result<Flow> {
    let [(lower, lower_lengths), (upper, upper_lengths)] = parallel_bounds(ir, op);
    let lower = evaluate(ir, machine, &lower)?;
    let upper = evaluate(ir, machine, &upper)?;
    let greatest = in_groups(&lower, &lower_lengths).filter_map(|group| group.iter().max());
    let least = in_groups(&upper, &upper_lengths).filter_map(|group| group.iter().min());
    let lower = List::from_iter(greatest.copied());
    let upper = List::from_iter(least.copied());

    let kinds = reductions(ir, op);
    let types = ir.types_of(&op.results(ir));
    let identities = kinds.iter().zip(types);
    let mut totals: List<_> = identities
        .map(|(&kind, ty)| reduction::identity(ir, kind, ty).unwrap_or(Datum::Poison))
        .collect();
    for point in Grid::checked(machine, &lower, &upper, &op.steps(ir).to_list(ir))? {
        let arguments = List::from_iter(point.into_iter().map(Datum::index));
        let parts = machine.run_region(ir, op.region(ir), &arguments)?.values;
        for (position, total) in totals.iter_mut().enumerate() {
            *total = reduction::combine(kinds[position], total, &parts[position]);
        }
    }
    Ok(Flow::Next(totals))
}

pub fn run_if(ir: &Ir, machine: &mut dyn Machine, op: IfOp) -> Result<Flow> {
    let condition = Applied::new(op.condition(ir), op.set_operands(ir));
    let region = match evaluate(ir, machine, &condition)?.contains(&0) {
        true => op.else_region(ir),
        false => op.then_region(ir),
    };
    Ok(Flow::Next(machine.run_region(ir, region, &[])?.values))
}

pub fn run_load(ir: &Ir, machine: &mut dyn Machine, load: LoadOp) -> Result<Flow> {
    let buffer = Descriptor::accessed(machine, load.memref(ir))?;
    let indices = evaluate(ir, machine, &Applied::new(load.map(ir), load.indices(ir)))?;
    buffer.load(machine, &indices).map(Flow::result)
}

pub fn run_store(ir: &Ir, machine: &mut dyn Machine, store: StoreOp) -> Result<Flow> {
    let buffer = Descriptor::accessed(machine, store.memref(ir))?;
    let indices = evaluate(ir, machine, &Applied::new(store.map(ir), store.indices(ir)))?;
    let datum = machine.get(store.value(ir));
    buffer.store(machine, &indices, datum)?;
    Ok(Flow::Next(List::new()))
}

pub fn run_vector_load(ir: &Ir, machine: &mut dyn Machine, load: VectorLoadOp) -> Result<Flow> {
    let buffer = Descriptor::accessed(machine, load.memref(ir))?;
    let first = evaluate(ir, machine, &Applied::new(load.map(ir), load.indices(ir)))?;
    let lanes = lanes(ir, machine, load.result(ir), first)?;
    let elements = lanes.map(|indices| buffer.load(machine, &indices));
    Ok(Flow::result(Datum::List(elements.collect::<Result<_>>()?)))
}

pub fn run_vector_store(ir: &Ir, machine: &mut dyn Machine, store: VectorStoreOp) -> Result<Flow> {
    let buffer = Descriptor::accessed(machine, store.memref(ir))?;
    let first = evaluate(ir, machine, &Applied::new(store.map(ir), store.indices(ir)))?;
    let vector = machine.get(store.value(ir));
    for (position, indices) in lanes(ir, machine, store.value(ir), first)?.enumerate() {
        let element = vector.element(position).cloned();
        buffer.store(machine, &indices, element.unwrap_or(Datum::Poison))?;
    }
    Ok(Flow::Next(List::new()))
}

pub fn run_prefetch(_: &Ir, _: &mut dyn Machine, _: PrefetchOp) -> Result<Flow> {
    Ok(Flow::Next(List::new()))
}

/// The indices of each element of `vector`, which lies along the last dimensions from `first` on.
fn lanes(ir: &Ir, machine: &mut dyn Machine, vector: Value, first: List<i64>) -> Result<Grid> {
    let shape = match ir.context().type_kind(ir.type_of(vector)) {
        TypeKind::Vector {
            shape, scalable, ..
        } if shape.len() <= first.len() && !scalable.contains(&true) => shape,
        _ => {
            let message = "cannot be run with a vector that is scalable, or of a higher rank";
            return Err(Error::new(message));
        }
    };
    machine.charge(element_count(shape))?;
    let outer = std::iter::repeat_n(&1, first.len() - shape.len());
    let ends = first.iter().zip(outer.chain(shape));
    let ends = List::from_iter(ends.map(|(start, &size)| start.saturating_add(size)));
    Grid::checked(machine, &first, &ends, &vec![1; first.len()])
}

fn evaluate(ir: &Ir, machine: &mut dyn Machine, applied: &Applied) -> Result<List<i64>> {
    let inputs = machine.indices(&applied.operands, "an index")?;
    let map = Map::of(ir.context(), applied.map);
    machine.charge(map.nodes.len())?;
    let results = map.evaluate(&inputs);
    results.ok_or_else(|| machine.undefined("a divisor is not positive"))
}
