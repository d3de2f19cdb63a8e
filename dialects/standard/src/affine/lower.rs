//! Replaces the ops of this dialect with those of arith, scf and memref.

mod arithmetic;

use opdef_ir::__private::op_tables;
use opdef_ir::{At, BuildOp, Builder, Ir, List, Op, Result, Signedness, Type, TypeKind, Value};

use self::arithmetic::{basis, condition, delinearize, expand, greatest, index, least, linearize};
use super::parts::{Applied, Transfer, for_bounds, in_groups, parallel_bounds, reductions};
use super::{
    ApplyOp, DelinearizeIndexOp, DmaStartOp, DmaWaitOp, ForOp, IfOp, LinearizeIndexOp, LoadOp,
    MaxOp, MinOp, ParallelOp, PrefetchOp, StoreOp, VectorLoadOp, VectorStoreOp, YieldOp,
};
use crate::affine_map::Map;
use crate::grid::shape_of;
use crate::memref::AtomicRmwKind as Kind;
use crate::{arith, memref, reduction, scf};

/// Replaces each affine op inside `root`, which must be valid, with ops of arith, scf and memref.
///
/// # Errors
///
/// If one of those dialects is not registered. Also, before any edit, if an op has no counterpart
/// there: an access to a vector, a DMA whose map does not fit its memref, or a reduction that is
/// `assign` or whose type has a sign.
pub fn lower(ir: &mut Ir, root: Op) -> Result<()> {
    let ops = Vec::from_iter(ir.walk(root).skip(1));
    for &op in &ops {
        check_has_counterpart(ir, op)?;
    }
    // An op is lowered before those in its regions, and lowers its own terminators.
    for op in ops {
        if ir.contains(op) {
            lower_op(&mut ir.builder(At::before(op)), op)?;
        }
    }
    Ok(())
}

fn check_has_counterpart(ir: &Ir, op: Op) -> Result<()> {
    if ir.isa::<VectorLoadOp>(op) || ir.isa::<VectorStoreOp>(op) {
        return Err(ir
            .error(op, "cannot be lowered without the vector dialect")
            .into());
    }
    for (memref, indices) in dma_accesses(ir, op) {
        let count = Map::of(ir.context(), indices.map).result_count();
        if shape_of(ir, memref).is_none_or(|shape| shape.len() != count) {
            let message = "cannot be lowered unless each map gives an index for each dimension";
            return Err(ir.error(op, message).into());
        }
    }
    let Some(parallel) = ir.dyn_cast::<ParallelOp>(op) else {
        return Ok(());
    };
    let types = ir.types_of(&parallel.results(ir));
    for (kind, ty) in reductions(ir, parallel).into_iter().zip(types) {
        let has_sign = matches!(
            ir.context().type_kind(ty),
            TypeKind::Integer { signedness, .. } if signedness != Signedness::Signless
        );
        if has_sign || kind == Kind::Assign {
            let message = format!("arith has no op for `{kind}` of `{}`", ir.display(ty));
            return Err(ir.error(op, message).into());
        }
    }
    Ok(())
}

/// The verifier lets the maps of these ops have any number of results, as MLIR's does.
fn dma_accesses(ir: &Ir, op: Op) -> Vec<(Value, Applied)> {
    if let Some(wait) = ir.dyn_cast::<DmaWaitOp>(op) {
        return vec![(
            wait.memref(ir),
            Applied::new(wait.tag_map(ir), wait.indices(ir)),
        )];
    }
    let transfer = ir.dyn_cast(op).and_then(|start| Transfer::of(ir, start));
    transfer.map_or_else(Vec::new, |transfer| transfer.accesses.into())
}

fn lower_op(b: &mut Builder<'_>, op: Op) -> Result<()> {
    if let Some(values) = computed_indices(b, op)? {
        b.replace_op(op, &values)
    } else if let Some(repeat) = b.dyn_cast(op) {
        lower_for(b, repeat)
    } else if let Some(parallel) = b.dyn_cast(op) {
        lower_parallel(b, parallel)
    } else if let Some(branch) = b.dyn_cast(op) {
        lower_if(b, branch)
    } else {
        lower_access(b, op)
    }
}

/// The results of `op`, if it only computes indices.
fn computed_indices(b: &mut Builder<'_>, op: Op) -> Result<Option<List<Value>>> {
    let value = if let Some(apply) = b.dyn_cast::<ApplyOp>(op) {
        expand(b, &Applied::new(apply.map(b), b.operands(op)))?[0]
    } else if let Some(min) = b.dyn_cast::<MinOp>(op) {
        let results = expand(b, &Applied::new(min.map(b), b.operands(op)))?;
        least(b, &results)?
    } else if let Some(max) = b.dyn_cast::<MaxOp>(op) {
        let results = expand(b, &Applied::new(max.map(b), b.operands(op)))?;
        greatest(b, &results)?
    } else if let Some(join) = b.dyn_cast::<LinearizeIndexOp>(op) {
        let sizes = basis(b, join.static_basis(b), &join.dynamic_basis(b))?;
        linearize(b, &join.multi_index(b), &sizes)?
    } else if let Some(split) = b.dyn_cast::<DelinearizeIndexOp>(op) {
        let sizes = basis(b, split.static_basis(b), &split.dynamic_basis(b))?;
        return delinearize(b, split.linear_index(b), &sizes, b.result_count(op)).map(Some);
    } else {
        return Ok(None);
    };
    Ok(Some([value].into()))
}

fn lower_for(b: &mut Builder<'_>, op: ForOp) -> Result<()> {
    let [lower, upper] = for_bounds(b, op);
    let lower = expand(b, &lower)?;
    let lower = greatest(b, &lower)?;
    let upper = expand(b, &upper)?;
    let upper = least(b, &upper)?;
    let step = index(b, op.step(b))?;
    let repeat = scf::ForOp::builder(lower, upper, step).init_args(op.inits(b));
    replace_with_regions(b, op.into(), repeat, lower_yield)
}

fn lower_if(b: &mut Builder<'_>, op: IfOp) -> Result<()> {
    let holds = condition(b, &Applied::new(op.condition(b), op.set_operands(b)))?;
    let branch = scf::IfOp::builder(holds).results(b.types_of(&op.results(b)));
    replace_with_regions(b, op.into(), branch, lower_yield)
}

fn lower_yield(b: &mut Builder<'_>, end: Op) -> Result<()> {
    replace(b, end, scf::YieldOp::builder().results(b.operands(end)))
}

fn lower_parallel(b: &mut Builder<'_>, op: ParallelOp) -> Result<()> {
    let [(lower, lower_lengths), (upper, upper_lengths)] = parallel_bounds(b, op);
    let lower = expand(b, &lower)?;
    let lower = in_groups(&lower, &lower_lengths).map(|group| greatest(b, group));
    let mut lower = lower.collect::<Result<Vec<_>>>()?;
    let upper = expand(b, &upper)?;
    let upper = in_groups(&upper, &upper_lengths).map(|group| least(b, group));
    let mut upper = upper.collect::<Result<Vec<_>>>()?;
    let steps = op
        .steps(b)
        .to_list(b)
        .into_iter()
        .map(|step| index(b, step));
    let mut steps = steps.collect::<Result<Vec<_>>>()?;
    if steps.is_empty() {
        // `scf.parallel` needs a dimension.
        lower.push(index(b, 0)?);
        upper.push(index(b, 1)?);
        steps.clone_from(&upper);
        let body = b.entry_block(op.region(b)).expect("the op is valid");
        let location = b.location(op);
        b.add_argument(body, Type::INDEX, location);
    }

    let kinds = reductions(b, op);
    let mut identities = Vec::new();
    for (&kind, ty) in kinds.iter().zip(b.types_of(&op.results(b))) {
        let identity = reduction::identity(b, kind, ty);
        let attr = identity.and_then(|datum| datum.to_attr(b.context(), ty));
        let attr = attr.ok_or_else(|| b.error(op, "a reduction has no value to start from"))?;
        identities.push(b.value(arith::ConstantOp::builder(attr))?);
    }
    let parallel = scf::ParallelOp::builder()
        .lower_bound(lower)
        .upper_bound(upper)
        .step(steps)
        .init_vals(identities);
    replace_with_regions(b, op.into(), parallel, |b, end| {
        lower_reducing_yield(b, end, &kinds)
    })
}

fn lower_reducing_yield(b: &mut Builder<'_>, end: Op, kinds: &[Kind]) -> Result<()> {
    let parts = b.operands(end);
    let reduce = scf::ReduceOp::builder().operands(parts.clone());
    let reduce = b.op(reduce.reductions(parts.len()))?;
    for (position, region) in reduce.reductions(b).into_iter().enumerate() {
        let ty = b.type_of(parts[position]);
        b.fill_with(region, &[ty, ty], |b, pair| {
            let (x, y) = (pair[0], pair[1]);
            let combined = match kinds[position] {
                Kind::Addf => b.value(arith::AddFOp::builder(x, y)),
                Kind::Mulf => b.value(arith::MulFOp::builder(x, y)),
                Kind::Maximumf => b.value(arith::MaximumFOp::builder(x, y)),
                Kind::Minimumf => b.value(arith::MinimumFOp::builder(x, y)),
                Kind::Addi => b.value(arith::AddIOp::builder(x, y)),
                Kind::Muli => b.value(arith::MulIOp::builder(x, y)),
                Kind::Andi => b.value(arith::AndIOp::builder(x, y)),
                Kind::Ori => b.value(arith::OrIOp::builder(x, y)),
                _ => unreachable!("the verifier and the first walk refuse the others"),
            };
            b.op(scf::ReduceReturnOp::builder(combined?))
        })?;
    }
    take_over(b, end, reduce.into())
}

fn lower_access(b: &mut Builder<'_>, op: Op) -> Result<()> {
    if let Some(load) = b.dyn_cast::<LoadOp>(op) {
        let indices = expand(b, &Applied::new(load.map(b), load.indices(b)))?;
        replace(
            b,
            op,
            memref::LoadOp::builder(load.memref(b)).indices(indices),
        )
    } else if let Some(store) = b.dyn_cast::<StoreOp>(op) {
        let indices = expand(b, &Applied::new(store.map(b), store.indices(b)))?;
        let new = memref::StoreOp::builder(store.value(b), store.memref(b));
        replace(b, op, new.indices(indices))
    } else if let Some(hint) = b.dyn_cast::<PrefetchOp>(op) {
        let indices = expand(b, &Applied::new(hint.map(b), hint.indices(b)))?;
        let new = memref::PrefetchOp::builder(
            hint.memref(b),
            hint.is_write(b),
            hint.locality_hint(b),
            hint.is_data_cache(b),
        );
        replace(b, op, new.indices(indices))
    } else if let Some(wait) = b.dyn_cast::<DmaWaitOp>(op) {
        let indices = expand(b, &Applied::new(wait.tag_map(b), wait.indices(b)))?;
        let new = memref::DmaWaitOp::builder(wait.memref(b), wait.num_elements(b));
        replace(b, op, new.tag_indices(indices))
    } else if let Some(transfer) = b
        .dyn_cast::<DmaStartOp>(op)
        .and_then(|op| Transfer::of(b, op))
    {
        let mut operands = Vec::new();
        for (position, (memref, indices)) in transfer.accesses.iter().enumerate() {
            // Here the number of elements comes before the tag.
            if position == 2 {
                operands.push(transfer.counts[0]);
            }
            operands.push(*memref);
            operands.extend(expand(b, indices)?);
        }
        operands.extend(&transfer.counts[1..]);
        replace(b, op, memref::DmaStartOp::builder().operands(operands))
    } else {
        Ok(())
    }
}

fn replace(b: &mut Builder<'_>, old: Op, new: impl BuildOp<Op: Into<Op>>) -> Result<()> {
    let new = b.op(new)?.into();
    take_over(b, old, new)
}

/// Also moves the regions of `old`, and has `lower_end` replace each `affine.yield` that ends one.
fn replace_with_regions(
    b: &mut Builder<'_>,
    old: Op,
    new: impl BuildOp<Op: Into<Op>>,
    lower_end: impl Fn(&mut Builder<'_>, Op) -> Result<()>,
) -> Result<()> {
    let new = b.op(new)?.into();
    for (from, to) in b.regions(old).into_iter().zip(b.regions(new)) {
        b.move_blocks(from, to)?;
        let last = b.entry_block(to).and_then(|block| b.last_op(block));
        if let Some(end) = last.filter(|&op| b.isa::<YieldOp>(op)) {
            lower_end(&mut b.builder(At::before(end)), end)?;
        }
    }
    take_over(b, old, new)
}

/// Gives `new` the discardable attributes and the uses of `old`, and erases that.
fn take_over(ir: &mut Ir, old: Op, new: Op) -> Result<()> {
    for attr in ir.discardable_attrs(old) {
        // One that `new` declares, such as `unsignedCmp`, would change what it does.
        let name = ir.context().text(attr.name);
        if op_tables(ir, new).attrs.iter().all(|own| own.name != name) {
            ir.set_attr(new, attr.name, attr.value)?;
        }
    }
    ir.replace_op_with(old, new)
}
