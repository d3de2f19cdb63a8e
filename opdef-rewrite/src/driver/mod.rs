//! The driver: running rules to a fixed point without breaking any definition.
//!
//! Effects say that an op may go, but not that nothing requires it: the definition of another op
//! may count the ops in a region, or look at what defines an operand. So the result of an
//! [`attempt`] is verified. If an op has come to break its definition, the IR is rolled back, the
//! ops at fault are pinned, and there is another attempt. The price is one copy of the IR, one
//! verification if anything changed, and a few more attempts in the rare other case.

mod attempt;
mod constants;
mod history;
mod liveness;
mod pins;
mod reachability;
mod scopes;
mod worklist;

use opdef_ir::__passes::{Checkpoint, ViolationCheck};
use opdef_ir::{Ir, Op};

use self::attempt::Attempt;
use self::history::History;
use self::pins::{Breakage, Pins};
use crate::{Firing, Outcome, RewriteError, Rewriter};

/// The last attempts pin whole functions, so only a definition that looks across those can use them
/// all up.
const MAX_ATTEMPTS: usize = 8;

pub(crate) fn run<'a>(
    rewriter: &'a Rewriter,
    ir: &mut Ir,
    root: Op,
    trace: &mut dyn FnMut(Firing<'a>),
) -> Result<Outcome, RewriteError> {
    // A walk waits for each op to come from memory before it finds the next, so one serves all that
    // needs the ops at the start.
    let ops = Vec::from_iter(ir.walk(root));
    let max_steps = rewriter
        .max_steps
        .unwrap_or_else(|| default_max_steps(ir, &ops));
    let mut check = ViolationCheck::new(ir, root);
    let mut pins = Pins::new(root);
    for attempt in 0..MAX_ATTEMPTS {
        let checkpoint = Checkpoint::new(ir);
        let mut history = History::new(max_steps);
        let changed = match Attempt::new(rewriter, ir, root, &pins, &mut history).run(&ops) {
            Ok(changed) => changed,
            Err(error) => {
                checkpoint.roll_back(ir);
                history.firings().for_each(trace);
                return Err(error);
            }
        };
        let violations = if changed { check.find(ir) } else { Vec::new() };
        if violations.is_empty() {
            history.firings().for_each(trace);
            let warnings = pins.into_warnings();
            return Ok(Outcome { changed, warnings });
        }

        let mut breakages = Breakage::record_all(ir, violations, &history);
        checkpoint.roll_back(ir);
        breakages.retain(|breakage| check.is_new(ir, breakage.violation));
        pins.protect(ir, breakages, attempt);
    }
    let mut warnings = pins.into_warnings();
    warnings.push(ir.warning(
        root,
        "it is left as it was, since rewriting it gives invalid IR",
    ));
    Ok(Outcome {
        changed: false,
        warnings,
    })
}

fn default_max_steps(ir: &Ir, ops: &[Op]) -> usize {
    let size: usize = ops.iter().map(|&op| 1 + ir.operand_count(op)).sum();
    20_000 + 20 * size
}
