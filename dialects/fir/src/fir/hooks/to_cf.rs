//! The rules of `--cfg-conversion`.

use opdef_ir::{At, Builder, Converter, Ir, Result, Type, Value};
use opdef_standard::arith::{self, CmpIPredicate, IntegerOverflowFlags};
use opdef_standard::cf::{self, Expansion};

use crate::fir;

pub fn lower_if(ir: &mut Ir, _: &mut dyn Converter, op: fir::IfOp) -> Result<bool> {
    let mut expansion = Expansion::new(ir, op.into())?;
    let then = expansion.inline_arm::<fir::ResultOp>(ir, op.then_region(ir))?;
    let otherwise = expansion.inline_arm::<fir::ResultOp>(ir, op.else_region(ir))?;
    let branch = cf::CondBrOp::builder(op.condition(ir), then, otherwise)
        .branch_weights(op.region_weights(ir));
    expansion.enter(ir).op(branch)?;
    expansion.finish(ir)
}

/// As Fortran says, the number of iterations is worked out first. The body gets one more argument,
/// which counts down.
pub fn lower_do_loop(ir: &mut Ir, _: &mut dyn Converter, op: fir::DoLoopOp) -> Result<bool> {
    let lower = op.lower_bound(ir);
    let upper = op.upper_bound(ir);
    let step = op.step(ir);
    let inits = op.inits(ir);
    let gives_index = op.final_value(ir);
    let annotation = op.loop_annotation(ir);
    let mut expansion = Expansion::new(ir, op.into())?;
    let (body, end) = expansion.inline_body(ir, op.body(ir))?;
    let exit = expansion.exit();
    let left = ir.add_argument(body, Type::INDEX, ir.location(op));
    let branch =
        |b: &mut Builder<'_>, index: Value, carried: &[Value], count: Value| -> Result<_> {
            let zero = arith::constant(b, Type::INDEX, 0)?;
            let runs = b.value(arith::CmpIOp::builder(count, zero, CmpIPredicate::Sgt))?;
            let state = [&[index], carried].concat();
            Ok(cf::CondBrOp::builder(runs, body, exit)
                .true_dest_operands(state.iter().copied().chain([count]))
                .false_dest_operands(state[usize::from(!gives_index)..].iter().copied()))
        };

    let b = &mut expansion.enter(ir);
    let distance = b.value(arith::SubIOp::builder(upper, lower))?;
    let span = b.value(arith::AddIOp::builder(distance, step))?;
    let count = b.value(arith::DivSIOp::builder(span, step))?;
    let enter = branch(b, lower, &inits, count)?;
    b.op(enter)?;

    b.move_to(At::before(end));
    let current = b.argument(body, 0);
    let next = next_index(b, current, step)?;
    let one = arith::constant(b, Type::INDEX, 1)?;
    let count = b.value(arith::SubIOp::builder(left, one))?;
    let carried = b.operands(end);
    let repeat = branch(b, next, &carried[usize::from(gives_index)..], count)?;
    let repeat = expansion.close_loop(ir, end, repeat)?;
    if let Some(annotation) = annotation {
        ir.set_attr(repeat, ir.context().name("loop_annotation"), annotation)?;
    }
    expansion.finish(ir)
}

pub fn lower_iterate_while(
    ir: &mut Ir,
    _: &mut dyn Converter,
    op: fir::IterateWhileOp,
) -> Result<bool> {
    let lower = op.lower_bound(ir);
    let upper = op.upper_bound(ir);
    let step = op.step(ir);
    let inits = [&[op.proceed(ir)], &op.inits(ir)[..]].concat();
    let gives_index = op.final_value(ir);
    let mut expansion = Expansion::new(ir, op.into())?;
    let (body, end) = expansion.inline_body(ir, op.body(ir))?;
    let exit = expansion.exit();
    // The first of the carried values says whether to go on.
    let branch = |b: &mut Builder<'_>, index: Value, carried: &[Value]| -> Result<_> {
        let in_range = is_in_range(b, index, upper, step)?;
        let runs = b.value(arith::AndIOp::builder(carried[0], in_range))?;
        let state = [&[index], carried].concat();
        Ok(cf::CondBrOp::builder(runs, body, exit)
            .true_dest_operands(state.iter().copied())
            .false_dest_operands(state[usize::from(!gives_index)..].iter().copied()))
    };

    let b = &mut expansion.enter(ir);
    let enter = branch(b, lower, &inits)?;
    b.op(enter)?;

    b.move_to(At::before(end));
    let current = b.argument(body, 0);
    let next = next_index(b, current, step)?;
    let carried = b.operands(end);
    let repeat = branch(b, next, &carried[usize::from(gives_index)..])?;
    expansion.close_loop(ir, end, repeat)?;
    expansion.finish(ir)
}

/// A program whose loop variable overflows is not Fortran.
fn next_index(b: &mut Builder<'_>, current: Value, step: Value) -> Result<Value> {
    b.value(arith::AddIOp::builder(current, step).overflow_flags(IntegerOverflowFlags::NSW))
}

/// Whether `index` has not passed `upper` in the direction of `step`. With a step of 0 it has.
fn is_in_range(b: &mut Builder<'_>, index: Value, upper: Value, step: Value) -> Result<Value> {
    let zero = arith::constant(b, Type::INDEX, 0)?;
    let mut in_direction = |sign, order| {
        let goes_that_way = b.value(arith::CmpIOp::builder(step, zero, sign))?;
        let is_short = b.value(arith::CmpIOp::builder(index, upper, order))?;
        b.value(arith::AndIOp::builder(goes_that_way, is_short))
    };
    let upward = in_direction(CmpIPredicate::Sgt, CmpIPredicate::Sle)?;
    let downward = in_direction(CmpIPredicate::Slt, CmpIPredicate::Sge)?;
    b.value(arith::OrIOp::builder(upward, downward))
}
