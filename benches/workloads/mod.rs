//! Workloads on the ops of the LLVM dialect. `../mlir/workloads.cpp` has the same ones for MLIR.

mod fixture;
mod functions;
mod instructions;
mod traits;

use std::hint::black_box;
use std::time::Duration;

use opdef_ir::{Attr, Ir, Name, Op};

use crate::timing::timed;

/// The groups of workloads. Each builds its own module.
pub const PARTS: [fn(&mut Bench<'_>); 5] = [
    instructions::loads,
    functions::functions,
    instructions::adds,
    instructions::mixed,
    traits::traits,
];

/// What takes the measurements.
pub trait Meter {
    /// Measures `pass`, which handles `ops` ops and says how long that took.
    fn time(&mut self, workload: &str, ops: usize, pass: &mut dyn FnMut() -> Duration);

    /// Calls `build` once, and may measure the memory that it takes for each of `ops` ops.
    fn memory(&mut self, _workload: &str, _ops: usize, build: &mut dyn FnMut()) {
        build();
    }
}

pub struct Bench<'a> {
    pub meter: &'a mut dyn Meter,
    /// A multiple of 64.
    pub ops: usize,
    /// Whether to visit the ops in random order, and skip the workloads that have no order.
    pub shuffled: bool,
}

impl Bench<'_> {
    /// Times reading from each op. Comparing with an opaque value keeps the read, and costs one
    /// instruction.
    fn read<O: Copy, T: PartialEq>(
        &mut self,
        workload: &str,
        ir: &Ir,
        ops: &[O],
        read: impl Fn(&Ir, O) -> T,
    ) {
        let probe = black_box(read(ir, ops[0]));
        let pass = || {
            assert!(
                black_box(ops)
                    .iter()
                    .filter(|&&op| read(ir, op) == probe)
                    .count()
                    > 0
            )
        };
        self.meter.time(workload, ops.len(), &mut || timed(pass));
    }

    fn write<O: Copy>(
        &mut self,
        workload: &str,
        ir: &mut Ir,
        ops: &[O],
        write: impl Fn(&mut Ir, O),
    ) {
        self.meter.time(workload, ops.len(), &mut || {
            timed(|| black_box(ops).iter().for_each(|&op| write(ir, op)))
        });
    }

    fn lookups<O: Copy + Into<Op>>(&mut self, kind: &str, ir: &Ir, ops: &[O], name: Name) {
        let (name, text) = (
            black_box(name),
            black_box(ir.context().text(name).to_owned()),
        );
        let _: Attr = ir.attr(ops[0], name).expect("the attribute is set");
        self.read(&format!("{kind}.get_by_cached_name"), ir, ops, |ir, op| {
            ir.attr(op, name)
        });
        self.read(&format!("{kind}.get_by_string"), ir, ops, |ir, op| {
            ir.attr_by_text(op, &text)
        });
        self.read(&format!("{kind}.intern_then_get"), ir, ops, |ir, op| {
            ir.attr(op, ir.context().name(&text))
        });
    }

    fn visiting_order<O: Copy>(&self, ops: &[O]) -> Vec<O> {
        let mut ops = ops.to_vec();
        if self.shuffled {
            fastrand::Rng::with_seed(1).shuffle(&mut ops);
        }
        ops
    }
}
