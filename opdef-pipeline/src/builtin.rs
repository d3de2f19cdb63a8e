//! The passes that work on any dialect.

use opdef_rewrite::Rule;

use crate::{Pass, optimizations, rewriting};

/// In the order in which `--help` lists them.
pub(crate) fn passes(rules: Vec<Rule>) -> Vec<Pass> {
    vec![
        rewriting::canonicalize(rules),
        cse(),
        optimizations::inline(),
        optimizations::loop_invariant_code_motion(),
        optimizations::mem2reg(),
        optimizations::sccp(),
        optimizations::strip_debuginfo(),
        optimizations::symbol_dce(),
        crate::conversion::reconcile(),
    ]
}

fn cse() -> Pass {
    let help = "Merge ops that compute the same, and erase those that are unused";
    let pass = Pass::on_op("cse", help, |ir, op, _| {
        ir.eliminate_common_subexpressions(op);
        Ok(())
    });
    pass.title("CSE")
}
