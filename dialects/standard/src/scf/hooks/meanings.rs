//! What conditionals and loops do when they run. Parallel loops run in row-major order.

use opdef_ir::number::Int;
use opdef_ir::{Datum, Flow, Ir, List, Machine, Op, Region, Result, Value};

use crate::grid::Grid;
use crate::mixed_list::numbers_at_run_time;
use crate::scf::{
    ExecuteRegionOp, ForOp, ForallOp, IfOp, InParallelOp, IndexSwitchOp, ParallelOp, WhileOp,
};

/// Hands the operands of a terminator to the op around it.
pub fn run_terminator(ir: &Ir, machine: &mut dyn Machine, terminator: Op) -> Result<Flow> {
    Ok(Flow::Leave(machine.get_all(&ir.operands(terminator))))
}

pub fn run_execute_region(ir: &Ir, machine: &mut dyn Machine, op: ExecuteRegionOp) -> Result<Flow> {
    run_once(ir, machine, op.region(ir))
}

pub fn run_if(ir: &Ir, machine: &mut dyn Machine, op: IfOp) -> Result<Flow> {
    let region = match machine.condition(op.condition(ir))? {
        true => op.then_region(ir),
        false => op.else_region(ir),
    };
    run_once(ir, machine, region)
}

pub fn run_index_switch(ir: &Ir, machine: &mut dyn Machine, op: IndexSwitchOp) -> Result<Flow> {
    let selector = machine.index(op.arg(ir), "the value to switch on")?;
    machine.charge(op.cases(ir).len(ir))?;
    let region = match op.cases(ir).iter(ir).position(|case| case == selector) {
        Some(position) => op.case_regions(ir)[position],
        None => op.default_region(ir),
    };
    run_once(ir, machine, region)
}

fn run_once(ir: &Ir, machine: &mut dyn Machine, region: Region) -> Result<Flow> {
    Ok(Flow::Next(machine.run_region(ir, region, &[])?.values))
}

/// The counter is an exact number, so a step past the largest value of its type ends the loop.
pub fn run_for(ir: &Ir, machine: &mut dyn Machine, op: ForOp) -> Result<Flow> {
    let is_unsigned = op.unsigned_cmp(ir);
    let mut read = |value: Value| -> Result<(Int, u32)> {
        match machine.get(value) {
            Datum::Integer { signed, width } if is_unsigned => {
                Ok((signed.wrap_unsigned(width), width))
            }
            Datum::Integer { signed, width } => Ok((signed, width)),
            _ => Err(machine.undefined("a bound or the step is poison")),
        }
    };
    let (lower, width) = read(op.lower_bound(ir))?;
    let (upper, _) = read(op.upper_bound(ir))?;
    let (step, _) = read(op.step(ir))?;
    if lower < upper && step <= Int::ZERO {
        return Err(machine.undefined(&format!("the step, {step}, is not positive")));
    }

    let mut carried = machine.get_all(&op.init_args(ir));
    let mut next = Some(lower);
    while let Some(counter) = next.filter(|counter| *counter < upper) {
        let mut arguments = List::from([Datum::integer(&counter, width)]);
        arguments.extend(carried);
        carried = machine.run_region(ir, op.region(ir), &arguments)?.values;
        next = counter.checked_add(&step);
    }
    Ok(Flow::Next(carried))
}

/// `scf.condition` hands over its condition, and then the values that it passes on.
pub fn run_while(ir: &Ir, machine: &mut dyn Machine, op: WhileOp) -> Result<Flow> {
    let mut carried = machine.get_all(&op.inits(ir));
    loop {
        let given = machine.run_region(ir, op.before(ir), &carried)?.values;
        let passed = &given[1..];
        if given[0] == Datum::bool(false) {
            return Ok(Flow::Next(passed.into()));
        }
        carried = machine.run_region(ir, op.after(ir), passed)?.values;
    }
}

pub fn run_condition(ir: &Ir, machine: &mut dyn Machine, terminator: Op) -> Result<Flow> {
    machine.condition(ir.operand(terminator, 0))?;
    run_terminator(ir, machine, terminator)
}

pub fn run_parallel(ir: &Ir, machine: &mut dyn Machine, op: ParallelOp) -> Result<Flow> {
    let lower = machine.indices(&op.lower_bound(ir), "a bound")?;
    let upper = machine.indices(&op.upper_bound(ir), "a bound")?;
    let steps = machine.indices(&op.step(ir), "a step")?;
    let mut totals = machine.get_all(&op.init_vals(ir));
    for point in Grid::checked(machine, &lower, &upper, &steps)? {
        let arguments = List::from_iter(point.into_iter().map(Datum::index));
        let exit = machine.run_region(ir, op.region(ir), &arguments)?;
        let reductions = exit.terminator.map(|reduce| ir.regions(reduce));
        let parts = reductions.into_iter().flatten().zip(exit.values);
        for (total, (reduction, part)) in totals.iter_mut().zip(parts) {
            let combined = machine.run_region(ir, reduction, &[total.clone(), part])?;
            *total = combined.values[0].clone();
        }
    }
    Ok(Flow::Next(totals))
}

pub fn run_forall(ir: &Ir, machine: &mut dyn Machine, op: ForallOp) -> Result<Flow> {
    let mut read = |numbers, operands: List<Value>| {
        numbers_at_run_time(ir, machine, numbers, &operands)
            .ok_or_else(|| machine.undefined("a bound or a step is poison"))
    };
    let lower = read(op.static_lower_bound(ir), op.dynamic_lower_bound(ir))?;
    let upper = read(op.static_upper_bound(ir), op.dynamic_upper_bound(ir))?;
    let steps = read(op.static_step(ir), op.dynamic_step(ir))?;
    let mut outputs = machine.get_all(&op.outputs(ir));
    for point in Grid::checked(machine, &lower, &upper, &steps)? {
        let mut arguments = List::from_iter(point.into_iter().map(Datum::index));
        arguments.extend(outputs);
        outputs = machine.run_region(ir, op.region(ir), &arguments)?.values;
    }
    Ok(Flow::Next(outputs))
}

/// Each op inside it writes by setting what a shared output holds. The next point starts from that.
pub fn run_in_parallel(ir: &Ir, machine: &mut dyn Machine, op: InParallelOp) -> Result<Flow> {
    machine.run_region(ir, op.region(ir), &[])?;
    let forall = ir.ancestor_as::<ForallOp>(op);
    let outputs = forall.map(|forall| forall.shared_outputs(ir));
    Ok(Flow::Leave(machine.get_all(&outputs.unwrap_or_default())))
}
