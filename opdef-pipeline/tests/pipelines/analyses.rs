//! The cache of analyses.

use std::cell::Cell;

use opdef_ir::{Edit, Ir, Op};
use opdef_pipeline::{Analysis, Pass, PassManager};

use crate::{context, pipeline, set_text};

thread_local! {
    static COMPUTATIONS: Cell<usize> = const { Cell::new(0) };
}

struct OpCount(usize);

impl Analysis for OpCount {
    type Subject = Op;

    fn compute(ir: &Ir, op: Op) -> Self {
        COMPUTATIONS.set(COMPUTATIONS.get() + 1);
        Self(ir.walk(op).count())
    }

    fn survives(edit: &Edit) -> bool {
        matches!(edit, Edit::AttrChanged { .. })
    }
}

/// Runs passes on a function with one dead op. Each `ask` checks what the cache gives.
#[track_caller]
fn check(text: &str, computations: usize) {
    let ask = Pass::on_op("ask", "", |ir, op, run| {
        assert_eq!(run.analysis::<OpCount>(ir, op).0, ir.walk(op).count());
        Ok(())
    });
    let mark = Pass::on_op("mark", "", |ir, op, _| set_text(ir, op, "t.seen", ""));
    let ask_twice = Pass::on_op("ask-around-an-edit", "", |ir, op, run| {
        let before = run.analysis::<OpCount>(ir, op);
        ir.erase_dead_ops(op);
        assert_eq!(run.analysis::<OpCount>(ir, op).0, before.0 - 1);
        Ok(())
    });
    let context = context();
    let input = "t.func @f() { %0 = t.input  %1 = t.neg %0  t.return }";
    let ir = &mut Ir::parse(&context, input).unwrap();
    COMPUTATIONS.set(0);
    let manager = PassManager::new(pipeline(&context, &[ask, mark, ask_twice], text));
    manager.run(ir).check().unwrap();
    assert_eq!(COMPUTATIONS.get(), computations, "{text}");
}

#[test]
fn an_analysis_is_kept_until_an_edit_invalidates_it() {
    check("any(ask, ask)", 1);
    check("any(ask, mark, ask)", 1);
    check("any(ask, cse, ask, cse, ask)", 2);
    check("any(ask-around-an-edit, ask)", 2);
    check("any(t.func(ask, mark, ask, cse, ask))", 2);
    check("any(ask, t.func(cse), ask, t.func(cse), ask)", 2);
}
