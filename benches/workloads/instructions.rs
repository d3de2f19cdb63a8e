//! Workloads on `llvm.load` and `llvm.add`.

use std::hint::black_box;

use opdef_ir::{Ir, Op, Type};
use opdef_llvm::llvm::LoadOp;

use super::Bench;
use super::fixture::{Fixture, Place};
use crate::timing::timed;

pub fn loads(bench: &mut Bench<'_>) {
    let mut fixture = Fixture::new(bench.ops);
    let mut built = Vec::with_capacity(bench.ops);
    bench.meter.memory("load.heap", bench.ops, &mut || {
        fixture.fill(&mut built, |ir, place| place.load(ir))
    });
    let ir = &mut fixture.ir;
    let ops = &bench.visiting_order(&built)[..];
    assert_eq!(built[3].alignment(ir), Some(8));

    let name = ops[0].alignment_attr_name(ir);
    bench.read("load.get_typed", ir, ops, |ir, op| {
        op.alignment(ir).unwrap_or(0)
    });
    bench.read("load.get_typed_attr", ir, ops, |ir, op| {
        op.alignment_attr(ir)
    });
    bench.read("load.attr_name", ir, ops, |ir, op| {
        op.alignment_attr_name(ir)
    });
    bench.lookups("load", ir, ops, name);
    let eight = black_box(ir.context().integer_attr(Type::I64, 8).unwrap());
    bench.write("load.set_value", ir, ops, |ir, op| op.set_alignment(ir, 8));
    bench.write("load.set_ready_attr", ir, ops, |ir, op| {
        op.set_alignment_attr(ir, eight).unwrap()
    });
    bench.write("load.set_by_cached_name", ir, ops, |ir, op| {
        ir.set_attr(op, name, eight).unwrap()
    });

    if !bench.shuffled {
        let mut swap = |from: usize| {
            fixture.blocks.iter().for_each(|&block| {
                ir.replace_all_uses(ir.argument(block, from), ir.argument(block, 1 - from))
            });
        };
        bench.meter.time("rauw_per_use", 2 * ops.len(), &mut || {
            timed(|| (0..2).for_each(&mut swap))
        });
    }

    let extra = ir.context().name("note_extra");
    let notes = ["note_a", "note_b", "note_c", "note_d"].map(|it| ir.context().name(it));
    let set_and_remove = |ir: &mut Ir, op| {
        ir.set_attr(op, extra, eight).unwrap();
        ir.remove_attr(op, extra).unwrap();
    };
    bench.write("discardable.set_remove_among0", ir, ops, set_and_remove);
    notes.iter().for_each(|&note| {
        built
            .iter()
            .for_each(|&op| ir.set_attr(op, note, eight).unwrap())
    });
    let third = black_box(notes[2]);
    assert_eq!(ir.discardable_attr(ops[0], third), Some(eight));
    bench.read("discardable.get_among4", ir, ops, |ir, op| {
        ir.discardable_attr(op, third)
    });
    bench.read("discardable.get_among4_generic", ir, ops, |ir, op| {
        ir.attr(op, third)
    });
    bench.write("discardable.set_remove_among4", ir, ops, set_and_remove);

    build_and_erase(bench, "load", fixture, built, |ir, place| place.load(ir));
}

pub fn adds(bench: &mut Bench<'_>) {
    let mut fixture = Fixture::new(bench.ops);
    let mut built = Vec::with_capacity(bench.ops);
    bench.meter.memory("add.heap", bench.ops, &mut || {
        fixture.fill(&mut built, |ir, place| place.add(ir))
    });
    build_and_erase(bench, "add", fixture, built, |ir, place| place.add(ir));
}

/// Loads and adds alternate. Functions and returns are visited but not counted.
pub fn mixed(bench: &mut Bench<'_>) {
    if bench.shuffled {
        return;
    }
    let count = bench.ops;
    let mut fixture = Fixture::new(bench.ops);
    fixture.fill(&mut Vec::<Op>::new(), |ir, place| {
        if place.index & 1 == 1 {
            place.add(ir).into()
        } else {
            place.load(ir).into()
        }
    });
    let ir = &fixture.ir;
    let walk = || {
        assert_eq!(
            ir.walk(black_box(ir.root()))
                .filter(|&op| ir.dyn_cast::<LoadOp>(op).is_some())
                .count(),
            count / 2
        )
    };
    bench
        .meter
        .time("walk_dyn_cast", count, &mut || timed(walk));
    bench.meter.time("verify", count, &mut || {
        timed(|| ir.verify(ir.root()).unwrap())
    });
}

fn build_and_erase<O: Copy + Into<Op>>(
    bench: &mut Bench<'_>,
    kind: &str,
    mut fixture: Fixture,
    mut ops: Vec<O>,
    make: impl Fn(&mut Ir, Place) -> O,
) {
    for (index, workload) in ["erase", "build"]
        .into_iter()
        .enumerate()
        .filter(|_| !bench.shuffled)
    {
        bench
            .meter
            .time(&format!("{kind}.{workload}"), bench.ops, &mut || {
                let erase = timed(|| {
                    ops.iter()
                        .rev()
                        .for_each(|&op| fixture.ir.erase(op).unwrap())
                });
                [erase, timed(|| fixture.fill(&mut ops, &make))][index]
            });
    }
}
