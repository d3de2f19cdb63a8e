//! The rules of `--convert-scf-to-cf`.

use opdef_ir::builtin::{DenseElementsAttr, VectorType};
use opdef_ir::{At, Block, Builder, Converter, DYNAMIC, Error, Ir, List, Op, Result, Type, Value};

use crate::arith::{self, CmpIPredicate};
use crate::cf::{self, Expansion};
use crate::scf;

pub fn lower_execute_region(
    ir: &mut Ir,
    _: &mut dyn Converter,
    op: scf::ExecuteRegionOp,
) -> Result<bool> {
    let mut expansion = Expansion::new(ir, op.into())?;
    let entry = expansion.inline_arm::<scf::YieldOp>(ir, op.region(ir))?;
    expansion.enter(ir).op(cf::BrOp::builder(entry))?;
    expansion.finish(ir)
}

pub fn lower_if(ir: &mut Ir, _: &mut dyn Converter, op: scf::IfOp) -> Result<bool> {
    let mut expansion = Expansion::new(ir, op.into())?;
    let then = expansion.inline_arm::<scf::YieldOp>(ir, op.then_region(ir))?;
    let otherwise = expansion.inline_arm::<scf::YieldOp>(ir, op.else_region(ir))?;
    let branch = cf::CondBrOp::builder(op.condition(ir), then, otherwise);
    expansion.enter(ir).op(branch)?;
    expansion.finish(ir)
}

/// The cases are compared at 64 bits, where none can be taken for another.
pub fn lower_index_switch(
    ir: &mut Ir,
    _: &mut dyn Converter,
    op: scf::IndexSwitchOp,
) -> Result<bool> {
    let mut expansion = Expansion::new(ir, op.into())?;
    let cases = op
        .case_regions(ir)
        .into_iter()
        .map(|region| expansion.inline_arm::<scf::YieldOp>(ir, region));
    let cases = cases.collect::<Result<List<Block>>>()?;
    let default = expansion.inline_arm::<scf::YieldOp>(ir, op.default_region(ir))?;
    let numbers = op.cases(ir).to_list(ir);
    let selector = op.arg(ir);

    let b = &mut expansion.enter(ir);
    if cases.is_empty() {
        b.op(cf::BrOp::builder(default))?;
    } else {
        let selector = b.value(arith::IndexCastOp::builder(selector, Type::I64))?;
        let ty = VectorType::new(b, &[numbers.len() as i64], Type::I64)?;
        let switch = cf::SwitchOp::builder(selector, default)
            .case_values(DenseElementsAttr::new(b, ty, &numbers)?)
            .case_operands(cases.iter().map(|_| List::new()))
            .case_destinations(cases);
        b.op(switch)?;
    }
    expansion.finish(ir)
}

pub fn lower_while(ir: &mut Ir, _: &mut dyn Converter, op: scf::WhileOp) -> Result<bool> {
    let mut expansion = Expansion::new(ir, op.into())?;
    let (before, condition) = expansion.inline_body(ir, op.before(ir))?;
    let (after, end) = expansion.inline_body(ir, op.after(ir))?;
    let enter = cf::BrOp::builder(before).dest_operands(op.inits(ir));
    expansion.enter(ir).op(enter)?;

    let operands = ir.operands(condition);
    let passed = || operands[1..].iter().copied();
    let test = cf::CondBrOp::builder(operands[0], after, expansion.exit())
        .true_dest_operands(passed())
        .false_dest_operands(passed());
    ir.replace_with_new(condition, test)?;
    let repeat = cf::BrOp::builder(before).dest_operands(ir.operands(end));
    expansion.close_loop(ir, end, repeat)?;
    expansion.finish(ir)
}

/// The loop goes on while the distance to the upper bound exceeds the step. A test of the next
/// value against the bound would never fail if that value wrapped, as it does after 126 in an `i8`
/// loop with a step of 2.
pub fn lower_for(ir: &mut Ir, _: &mut dyn Converter, op: scf::ForOp) -> Result<bool> {
    let lower = op.lower_bound(ir);
    let upper = op.upper_bound(ir);
    let step = op.step(ir);
    let inits = op.init_args(ir);
    let less = if op.unsigned_cmp(ir) {
        CmpIPredicate::Ult
    } else {
        CmpIPredicate::Slt
    };
    let mut expansion = Expansion::new(ir, op.into())?;
    let (body, end) = expansion.inline_body(ir, op.region(ir))?;
    let exit = expansion.exit();
    let branch = |condition, next: Value, carried: &[Value]| {
        cf::CondBrOp::builder(condition, body, exit)
            .true_dest_operands([next].into_iter().chain(carried.iter().copied()))
            .false_dest_operands(carried.iter().copied())
    };

    let b = &mut expansion.enter(ir);
    let runs = b.value(arith::CmpIOp::builder(lower, upper, less))?;
    b.op(branch(runs, lower, &inits))?;

    let current = b.argument(body, 0);
    let carried = b.operands(end);
    b.move_to(At::before(end));
    let distance = b.value(arith::SubIOp::builder(upper, current))?;
    let repeats = b.value(arith::CmpIOp::builder(distance, step, CmpIPredicate::Ugt))?;
    let next = b.value(arith::AddIOp::builder(current, step))?;
    expansion.close_loop(ir, end, branch(repeats, next, &carried))?;
    expansion.finish(ir)
}

/// The iterations run in order, and each reduction is applied as its value comes.
pub fn lower_parallel(ir: &mut Ir, _: &mut dyn Converter, op: scf::ParallelOp) -> Result<bool> {
    let bounds = [op.lower_bound(ir), op.upper_bound(ir), op.step(ir)];
    let body = ir
        .entry_block(op.region(ir))
        .expect("the region has a block");
    let reduce = ir.last_op(body).expect("the body has a terminator");
    let nest = Nest::new(ir, op.into(), &bounds, &op.init_vals(ir))?;
    ir.inline_block(body, At::before(nest.end), &nest.indices)?;

    let mut reduced = Vec::new();
    for ((region, value), &so_far) in ir
        .regions(reduce)
        .into_iter()
        .zip(ir.operands(reduce))
        .zip(&nest.carried)
    {
        let block = ir.entry_block(region).expect("the region has a block");
        let end = ir.last_op(block).expect("the reduction has a terminator");
        ir.inline_block(block, At::before(reduce), &[so_far, value])?;
        reduced.push(ir.operand(end, 0));
        ir.erase(end)?;
    }
    ir.erase(reduce)?;
    ir.set_operands(nest.end, &reduced)?;
    ir.replace_op(op, &nest.results)?;
    Ok(true)
}

pub fn lower_forall(ir: &mut Ir, _: &mut dyn Converter, op: scf::ForallOp) -> Result<bool> {
    let body = ir
        .entry_block(op.region(ir))
        .expect("the region has a block");
    let end = ir.last_op(body).expect("the body has a terminator");
    if !op.outputs(ir).is_empty() || ir.walk(end).nth(1).is_some() {
        return Err(Error::new(
            "it writes to shared tensors, which must become memrefs first",
        ));
    }
    let b = &mut ir.builder(At::before(op));
    let bounds = [
        (op.static_lower_bound(b), op.dynamic_lower_bound(b)),
        (op.static_upper_bound(b), op.dynamic_upper_bound(b)),
        (op.static_step(b), op.dynamic_step(b)),
    ];
    let mut values = [List::new(), List::new(), List::new()];
    for ((stated, operands), values) in bounds.into_iter().zip(&mut values) {
        *values = index_values(b, &stated.to_list(b), &operands)?;
    }
    let nest = Nest::new(ir, op.into(), &values, &[])?;
    ir.erase(end)?;
    ir.inline_block(body, At::before(nest.end), &nest.indices)?;
    ir.erase(op)?;
    Ok(true)
}

/// A value for each of `numbers`. Those that are dynamic are the `operands`, in order.
fn index_values(b: &mut Builder<'_>, numbers: &[i64], operands: &[Value]) -> Result<List<Value>> {
    let mut operands = operands.iter();
    let value = |&number: &i64| match number {
        DYNAMIC => Ok(*operands
            .next()
            .expect("the op has an operand for each dynamic number")),
        _ => arith::constant(b, Type::INDEX, number),
    };
    numbers.iter().map(value).collect()
}

/// One `scf.for` inside another for each dimension, with an empty body in the innermost.
struct Nest {
    indices: Vec<Value>,
    /// What the innermost loop carries.
    carried: List<Value>,
    /// The terminator of the innermost loop, or the old op if there are no dimensions.
    end: Op,
    results: List<Value>,
}

impl Nest {
    fn new(
        ir: &mut Ir,
        old: Op,
        [lower, upper, step]: &[List<Value>; 3],
        inits: &[Value],
    ) -> Result<Self> {
        let mut nest = Self {
            indices: Vec::new(),
            carried: inits.iter().copied().collect(),
            end: old,
            results: List::new(),
        };
        let location = ir.location(old);
        for dimension in 0..lower.len() {
            let b = &mut ir.builder(At::before(nest.end));
            b.locate(location);
            let new =
                b.op(
                    scf::ForOp::builder(lower[dimension], upper[dimension], step[dimension])
                        .init_args(nest.carried),
                )?;
            let results = b.results(new);
            match dimension {
                0 => nest.results = results,
                _ => b.set_operands(nest.end, &results)?,
            }
            let region = new.region(b);
            nest.end = b.fill(region, |b, _| b.op(scf::YieldOp::builder()))?.into();
            nest.indices.extend(new.induction_var(b));
            nest.carried = new.iter_args(b);
            if dimension + 1 == lower.len() {
                for attr in b.discardable_attrs(old) {
                    b.set_attr(new, attr.name, attr.value)?;
                }
            }
        }
        Ok(nest)
    }
}
