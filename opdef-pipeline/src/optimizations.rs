//! The passes of `opdef-passes`, with their options and counters.

use opdef_passes::InlineOptions;

use crate::{Pass, PassOption};

const MAX_CALLEE_OPS: PassOption<usize> = PassOption::new(
    "max-callee-ops",
    "Leave the calls of a function that has more ops than this",
);

pub(crate) fn inline() -> Pass {
    let help = "Replace calls with copies of their callees";
    let pass = Pass::on_op("inline", help, |ir, op, run| {
        let mut options = InlineOptions::default();
        if let Some(limit) = run.option(MAX_CALLEE_OPS) {
            options.max_callee_ops = limit;
        }
        let statistics = opdef_passes::inline(ir, op, options)?;
        run.count("calls-inlined", statistics.calls_inlined);
        run.count("functions-erased", statistics.functions_erased);
        Ok(())
    });
    pass.option(MAX_CALLEE_OPS).title("Inliner")
}

pub(crate) fn mem2reg() -> Pass {
    let help = "Replace stack slots with the values that they hold";
    let pass = Pass::on_op("mem2reg", help, |ir, op, run| {
        let statistics = opdef_passes::mem2reg(ir, op)?;
        run.count("slots-promoted", statistics.slots_promoted);
        run.count("arguments-added", statistics.arguments_added);
        Ok(())
    });
    pass.title("Mem2Reg")
}

pub(crate) fn sccp() -> Pass {
    let help = "Propagate constants along branches, through regions and across calls";
    let pass = Pass::on_op("sccp", help, |ir, op, run| {
        let statistics = opdef_passes::sccp(ir, op)?;
        run.count("values-replaced", statistics.values_replaced);
        Ok(())
    });
    pass.title("SCCP")
}

pub(crate) fn loop_invariant_code_motion() -> Pass {
    let help = "Move ops out of the loops on which they do not depend";
    Pass::on_op("loop-invariant-code-motion", help, |ir, op, run| {
        let statistics = opdef_passes::loop_invariant_code_motion(ir, op)?;
        run.count("ops-hoisted", statistics.ops_hoisted);
        Ok(())
    })
}

pub(crate) fn strip_debuginfo() -> Pass {
    let help = "Make all locations unknown";
    let pass = Pass::on_op("strip-debuginfo", help, |ir, op, run| {
        let statistics = opdef_passes::strip_debuginfo(ir, op)?;
        run.count("locations-dropped", statistics.locations_dropped);
        Ok(())
    });
    pass.title("StripDebugInfo")
}

pub(crate) fn symbol_dce() -> Pass {
    let help = "Erase the private symbols that nothing live refers to";
    let pass = Pass::on_op("symbol-dce", help, |ir, op, run| {
        let statistics = opdef_passes::symbol_dce(ir, op)?;
        run.count("symbols-erased", statistics.symbols_erased);
        Ok(())
    });
    pass.title("SymbolDCE")
}
