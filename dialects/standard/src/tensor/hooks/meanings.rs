//! What the ops do when they run. One that cannot know its result's sizes, since an operand is
//! poison, gives poison.

use opdef_ir::number::{Float, Int};
use opdef_ir::{Datum, Flow, Ir, List, Machine, Op, Region, Result, TypeKind, Value};

use super::contents::Tensor;
use crate::grid::{Grid, Slice, check_same_count, element_count, shape_of, size_of_dimension};
use crate::mixed_list::{fill_dynamic, numbers_at_run_time, slice_at_run_time};
use crate::tensor::{
    BitcastOp, CastOp, CollapseShapeOp, ConcatOp, DimOp, EmptyOp, ExpandShapeOp, ExtractOp,
    ExtractSliceOp, FromElementsOp, GatherOp, GenerateOp, InsertOp, InsertSliceOp, PadOp,
    ParallelInsertSliceOp, RankOp, ReshapeOp, ScatterOp, SplatOp, YieldOp,
};

/// What an `Option` holds. For `None`, the hook gives poison.
macro_rules! or_poison {
    ($known:expr) => {
        match $known {
            Some(known) => known,
            None => return Ok(Flow::result(Datum::Poison)),
        }
    };
}

/// The sizes of `result`, with `operands` for the dynamic ones.
fn sizes_of(
    ir: &Ir,
    machine: &dyn Machine,
    result: Value,
    operands: &[Value],
) -> Option<List<i64>> {
    fill_dynamic(machine, shape_of(ir, result)?.iter().copied(), operands)
}

fn indices_of(machine: &dyn Machine, values: &[Value]) -> Option<List<i64>> {
    values
        .iter()
        .map(|&value| machine.get(value).to_index())
        .collect()
}

pub fn run_empty(ir: &Ir, machine: &mut dyn Machine, op: EmptyOp) -> Result<Flow> {
    let sizes = or_poison!(sizes_of(ir, machine, op.result(ir), &op.dynamic_sizes(ir)));
    let elements = Datum::Poison;
    Tensor { sizes, elements }.give(ir, machine, op.result(ir))
}

pub fn run_splat(ir: &Ir, machine: &mut dyn Machine, op: SplatOp) -> Result<Flow> {
    let sizes = or_poison!(sizes_of(
        ir,
        machine,
        op.aggregate(ir),
        &op.dynamic_sizes(ir)
    ));
    let elements = match machine.get(op.input(ir)) {
        Datum::Poison => Datum::Poison,
        element => Datum::Splat(element.into()),
    };
    Tensor { sizes, elements }.give(ir, machine, op.aggregate(ir))
}

pub fn run_from_elements(ir: &Ir, machine: &mut dyn Machine, op: FromElementsOp) -> Result<Flow> {
    let elements = machine.get_all(&op.elements(ir));
    machine.charge(elements.len())?;
    Ok(Flow::result(Datum::List(elements.into_iter().collect())))
}

pub fn run_generate(ir: &Ir, machine: &mut dyn Machine, op: GenerateOp) -> Result<Flow> {
    let sizes = or_poison!(sizes_of(
        ir,
        machine,
        op.result(ir),
        &op.dynamic_extents(ir)
    ));
    let tensor = Tensor::from_fn(machine, sizes, |machine, indices| {
        computed_element(ir, machine, op.body(ir), indices)
    })?;
    tensor.give(ir, machine, op.result(ir))
}

pub fn run_yield(ir: &Ir, machine: &mut dyn Machine, op: YieldOp) -> Result<Flow> {
    Ok(Flow::Leave([machine.get(op.value(ir))].into()))
}

fn computed_element(
    ir: &Ir,
    machine: &mut dyn Machine,
    body: Region,
    indices: &[i64],
) -> Result<Datum> {
    let arguments = List::from_iter(indices.iter().copied().map(Datum::index));
    Ok(machine.run_region(ir, body, &arguments)?.values[0].clone())
}

pub fn run_extract(ir: &Ir, machine: &mut dyn Machine, op: ExtractOp) -> Result<Flow> {
    let tensor = or_poison!(Tensor::held_by(ir, machine, op.tensor(ir)));
    let indices = or_poison!(indices_of(machine, &op.indices(ir)));
    tensor.get(machine, &indices).map(Flow::result)
}

pub fn run_insert(ir: &Ir, machine: &mut dyn Machine, op: InsertOp) -> Result<Flow> {
    let tensor = or_poison!(Tensor::held_by(ir, machine, op.dest(ir)));
    let indices = or_poison!(indices_of(machine, &op.indices(ir)));
    let change = (indices, machine.get(op.scalar(ir)));
    tensor
        .with(machine, [change])?
        .give(ir, machine, op.result(ir))
}

pub fn run_dim(ir: &Ir, machine: &mut dyn Machine, op: DimOp) -> Result<Flow> {
    let tensor = or_poison!(Tensor::held_by(ir, machine, op.source(ir)));
    let dimension = or_poison!(machine.get(op.index(ir)).to_index());
    size_of_dimension(machine, &tensor.sizes, dimension).map(Flow::result)
}

pub fn run_rank(ir: &Ir, machine: &mut dyn Machine, op: RankOp) -> Result<Flow> {
    let tensor = or_poison!(Tensor::held_by(ir, machine, op.tensor(ir)));
    Ok(Flow::result(Datum::index(tensor.sizes.len() as i64)))
}

pub fn run_cast(ir: &Ir, machine: &mut dyn Machine, op: CastOp) -> Result<Flow> {
    or_poison!(Tensor::held_by(ir, machine, op.source(ir))).give(ir, machine, op.dest(ir))
}

pub fn run_bitcast(ir: &Ir, machine: &mut dyn Machine, op: BitcastOp) -> Result<Flow> {
    let source = or_poison!(Tensor::held_by(ir, machine, op.source(ir)));
    let TypeKind::Tensor { element, .. } = ir.context().type_kind(ir.type_of(op.dest(ir))) else {
        unreachable!("the op is valid");
    };
    let convert = |datum: Datum| {
        let bits = match datum {
            Datum::Float(number) => Int::from(number.bits()),
            other => other.unsigned()?,
        };
        match ir.context().type_kind(element) {
            TypeKind::Float(kind) => Some(Datum::Float(Float::from_bits(kind, bits.to_u128()?))),
            TypeKind::Integer { width, .. } => Some(Datum::integer(&bits, width)),
            _ => None,
        }
    };
    let converted = Tensor::from_fn(machine, source.sizes.clone(), |machine, indices| {
        Ok(convert(source.get(machine, indices)?).unwrap_or(Datum::Poison))
    })?;
    converted.give(ir, machine, op.dest(ir))
}

pub fn run_reshape(ir: &Ir, machine: &mut dyn Machine, op: ReshapeOp) -> Result<Flow> {
    let shape = or_poison!(Tensor::held_by(ir, machine, op.shape(ir)));
    let rank = element_count(&shape.sizes);
    machine.charge(rank)?;
    let sizes = (0..rank).map(|position| shape.at(position).to_index());
    reshaped(ir, machine, op.into(), or_poison!(sizes.collect()))
}

pub fn run_expand_shape(ir: &Ir, machine: &mut dyn Machine, op: ExpandShapeOp) -> Result<Flow> {
    let sizes = numbers_at_run_time(
        ir,
        machine,
        op.static_output_shape(ir),
        &op.output_shape(ir),
    );
    reshaped(ir, machine, op.into(), or_poison!(sizes))
}

pub fn run_collapse_shape(ir: &Ir, machine: &mut dyn Machine, op: CollapseShapeOp) -> Result<Flow> {
    let mut sizes = or_poison!(Tensor::held_by(ir, machine, op.src(ir)))
        .sizes
        .into_iter();
    let groups = op.reassociation(ir).iter(ir);
    let joined = groups.map(|group| {
        sizes
            .by_ref()
            .take(group.len(ir))
            .fold(1, i64::saturating_mul)
    });
    reshaped(ir, machine, op.into(), joined.collect())
}

/// Gives the elements of the first operand of `op`, with other sizes.
fn reshaped(ir: &Ir, machine: &mut dyn Machine, op: Op, sizes: List<i64>) -> Result<Flow> {
    let source = or_poison!(Tensor::held_by(ir, machine, ir.operand(op, 0)));
    check_same_count(machine, &source.sizes, &sizes)?;
    Tensor { sizes, ..source }.give(ir, machine, ir.result(op, 0))
}

pub fn run_concat(ir: &Ir, machine: &mut dyn Machine, op: ConcatOp) -> Result<Flow> {
    let held = op
        .inputs(ir)
        .into_iter()
        .map(|input| Tensor::held_by(ir, machine, input));
    let parts: Vec<Tensor> = or_poison!(held.collect());
    let along = op.dim(ir) as usize;
    let mut sizes = parts[0].sizes.clone();
    let mut starts = Vec::new();
    let mut length = 0_i64;
    for part in &parts {
        sizes[along] = part.sizes[along];
        if sizes != part.sizes {
            return Err(machine.undefined("the tensors differ in another dimension"));
        }
        starts.push(length);
        length = length.saturating_add(part.sizes[along]);
    }
    sizes[along] = length;
    let joined = Tensor::from_fn(machine, sizes, |machine, indices| {
        let part = starts.partition_point(|&start| start <= indices[along]) - 1;
        let mut within = List::from(indices);
        within[along] -= starts[part];
        parts[part].get(machine, &within)
    })?;
    joined.give(ir, machine, op.result(ir))
}

pub fn run_pad(ir: &Ir, machine: &mut dyn Machine, op: PadOp) -> Result<Flow> {
    let source = or_poison!(Tensor::held_by(ir, machine, op.source(ir)));
    let low = or_poison!(numbers_at_run_time(
        ir,
        machine,
        op.static_low(ir),
        &op.low(ir)
    ));
    let high = or_poison!(numbers_at_run_time(
        ir,
        machine,
        op.static_high(ir),
        &op.high(ir)
    ));
    let amounts = low
        .iter()
        .zip(&high)
        .map(|(low, &high)| low.saturating_add(high));
    let sizes = source.sizes.iter().zip(amounts);
    let sizes = sizes.map(|(size, amount)| size.saturating_add(amount));
    let padded = Tensor::from_fn(machine, sizes.collect(), |machine, indices| {
        let shifted = indices.iter().zip(&low);
        let within = List::from_iter(shifted.map(|(index, &low)| index.saturating_sub(low)));
        let mut pairs = within.iter().zip(&source.sizes);
        match pairs.all(|(index, &size)| (0..size).contains(index)) {
            true => source.get(machine, &within),
            false => computed_element(ir, machine, op.region(ir), indices),
        }
    })?;
    padded.give(ir, machine, op.result(ir))
}

pub fn run_extract_slice(ir: &Ir, machine: &mut dyn Machine, op: ExtractSliceOp) -> Result<Flow> {
    let source = or_poison!(Tensor::held_by(ir, machine, op.source(ir)));
    let slice = or_poison!(slice_at_run_time!(ir, machine, op));
    slice.check_within(machine, &source.sizes)?;
    let part = Tensor::from_fn(machine, slice.sizes.clone(), |machine, indices| {
        source.get(machine, &indices_in_whole(&slice, indices))
    })?;
    // The dimensions that are left out have a static size, so the dynamic ones all stay.
    let sizes = or_poison!(sizes_of(ir, machine, op.result(ir), &op.sizes(ir)));
    Tensor { sizes, ..part }.give(ir, machine, op.result(ir))
}

pub fn run_insert_slice(ir: &Ir, machine: &mut dyn Machine, op: InsertSliceOp) -> Result<Flow> {
    let slice = slice_at_run_time!(ir, machine, op);
    let whole = or_poison!(with_slice(ir, machine, op.into(), slice, &op.sizes(ir))?);
    whole.give(ir, machine, op.result(ir))
}

/// It sets what the shared output holds, which is where `scf.forall` looks for the outcome.
pub fn run_parallel_insert_slice(
    ir: &Ir,
    machine: &mut dyn Machine,
    op: ParallelInsertSliceOp,
) -> Result<Flow> {
    let slice = slice_at_run_time!(ir, machine, op);
    match with_slice(ir, machine, op.into(), slice, &op.sizes(ir))? {
        Some(whole) => drop(whole.assign(ir, machine, op.dest(ir))?),
        None => machine.set(op.dest(ir), Datum::Poison),
    }
    Ok(Flow::Next(List::new()))
}

/// The second operand of `op`, with its first in the place of `slice`. `None` for poison.
fn with_slice(
    ir: &Ir,
    machine: &mut dyn Machine,
    op: Op,
    slice: Option<Slice>,
    dynamic_sizes: &[Value],
) -> Result<Option<Tensor>> {
    let part = Tensor::held_by(ir, machine, ir.operand(op, 0));
    let whole = Tensor::held_by(ir, machine, ir.operand(op, 1));
    let (Some(part), Some(whole), Some(slice)) = (part, whole, slice) else {
        return Ok(None);
    };
    slice.check_within(machine, &whole.sizes)?;
    if sizes_of(ir, machine, ir.operand(op, 0), dynamic_sizes).as_ref() != Some(&part.sizes) {
        return Err(machine.undefined("the source has other sizes than the slice"));
    }
    machine.charge(element_count(&slice.sizes))?;
    let places = Grid::of_sizes(&slice.sizes).map(|indices| indices_in_whole(&slice, &indices));
    let changes = places.zip((0..).map(|position| part.at(position)));
    whole.with(machine, changes).map(Some)
}

fn indices_in_whole(slice: &Slice, indices: &[i64]) -> List<i64> {
    let scaled = indices
        .iter()
        .zip(&slice.steps)
        .map(|(index, step)| index * step);
    scaled
        .zip(&slice.offsets)
        .map(|(distance, offset)| offset + distance)
        .collect()
}

pub fn run_gather(ir: &Ir, machine: &mut dyn Machine, op: GatherOp) -> Result<Flow> {
    let source = or_poison!(Tensor::held_by(ir, machine, op.source(ir)));
    let table = or_poison!(Tensor::held_by(ir, machine, op.indices(ir)));
    let picked = op.gather_dims(ir).to_list(ir);
    let sizes = picked_sizes(ir, &source, &table, &picked, op.result(ir));
    let places = or_poison!(picked_places(machine, &source, &table, &picked)?);
    let elements = places.iter().map(|indices| source.get(machine, indices));
    let elements = Datum::List(elements.collect::<Result<_>>()?);
    Tensor { sizes, elements }.give(ir, machine, op.result(ir))
}

pub fn run_scatter(ir: &Ir, machine: &mut dyn Machine, op: ScatterOp) -> Result<Flow> {
    let source = or_poison!(Tensor::held_by(ir, machine, op.source(ir)));
    let dest = or_poison!(Tensor::held_by(ir, machine, op.dest(ir)));
    let table = or_poison!(Tensor::held_by(ir, machine, op.indices(ir)));
    let picked = op.scatter_dims(ir).to_list(ir);
    if source.sizes != picked_sizes(ir, &dest, &table, &picked, op.source(ir)) {
        return Err(machine.undefined("the source has other sizes than the slices"));
    }
    let places = or_poison!(picked_places(machine, &dest, &table, &picked)?);
    let changes = places
        .into_iter()
        .zip((0..).map(|position| source.at(position)));
    dest.with(machine, changes)?
        .give(ir, machine, op.result(ir))
}

/// The sizes of `parts`, which holds the slices of `whole` that `table` names.
fn picked_sizes(
    ir: &Ir,
    whole: &Tensor,
    table: &Tensor,
    picked: &[i64],
    parts: Value,
) -> List<i64> {
    let mut sizes = List::from(&table.sizes[..table.sizes.len() - 1]);
    let full_rank = sizes.len() + whole.sizes.len();
    let keeps_ones = shape_of(ir, parts).is_some_and(|shape| shape.len() == full_rank);
    for (dimension, &size) in (0..).zip(&whole.sizes) {
        match picked.contains(&dimension) {
            true => sizes.extend(keeps_ones.then_some(1)),
            false => sizes.push(size),
        }
    }
    sizes
}

/// The indices in `whole` of each element of each slice that `table` names. `None` for poison.
fn picked_places(
    machine: &mut dyn Machine,
    whole: &Tensor,
    table: &Tensor,
    picked: &[i64],
) -> Result<Option<Vec<List<i64>>>> {
    let mut slice_sizes = whole.sizes.clone();
    for &dimension in picked {
        slice_sizes[dimension as usize] = 1;
    }
    let rows = element_count(&table.sizes) / picked.len();
    machine.charge(rows.saturating_mul(element_count(&slice_sizes).max(1)))?;
    let mut places = Vec::new();
    for row in 0..rows {
        for mut indices in Grid::of_sizes(&slice_sizes) {
            for (column, &dimension) in picked.iter().enumerate() {
                let Some(index) = table.at(row * picked.len() + column).to_index() else {
                    return Ok(None);
                };
                indices[dimension as usize] = index;
            }
            places.push(indices);
        }
    }
    Ok(Some(places))
}
