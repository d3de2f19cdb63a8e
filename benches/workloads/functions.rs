//! Workloads on `llvm.func`, which declares over fifty attributes.

use std::hint::black_box;

use super::Bench;
use super::fixture::Fixture;

pub fn functions(bench: &mut Bench<'_>) {
    let count = bench.ops;
    let mut fixture = Fixture::new(0);
    let mut built = Vec::with_capacity(count);
    bench.meter.memory("func.heap", count, &mut || {
        built.extend((0..count).map(|index| {
            let function = fixture.declare(index);
            let ir = &mut fixture.ir;
            function.set_target_cpu(ir, if index & 1 == 1 { "znver5" } else { "x86-64" });
            function.set_tune_cpu(ir, "generic");
            function.set_no_unwind(ir, true);
            function
        }));
    });
    let ir = &mut fixture.ir;
    let ops = &bench.visiting_order(&built)[..];

    bench.read("func.get_typed", ir, ops, |ir, op| op.target_cpu(ir));
    bench.read("func.get_typed_text", ir, ops, |ir, op| {
        op.target_cpu(ir)
            .map(|cpu| std::ptr::from_ref(ir.context().text(cpu)))
    });
    bench.read("func.get_typed_attr", ir, ops, |ir, op| {
        op.target_cpu_attr(ir)
    });
    bench.read("func.attr_name", ir, ops, |ir, op| {
        op.target_cpu_attr_name(ir)
    });
    bench.lookups("func", ir, ops, ops[0].target_cpu_attr_name(ir));
    let cpu = black_box(ir.context().string_attr("znver5"));
    bench.write("func.set_value", ir, ops, |ir, op| {
        op.set_target_cpu(ir, "znver5")
    });
    bench.write("func.set_ready_attr", ir, ops, |ir, op| {
        op.set_target_cpu_attr(ir, cpu).unwrap()
    });
    bench.read("func.all_attrs", ir, ops, |ir, op| {
        ir.context().dictionary_attr(&ir.attrs(op)).unwrap()
    });
}
