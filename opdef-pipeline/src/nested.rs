//! Running a nested pipeline on each of its ops, on all cores.
//!
//! Each op is copied to an `Ir` of its own, also on one thread, so nothing that a pass sees depends
//! on the other ops or on their order. The results are put back in the order of the ops. An op for
//! which the copy was not enough, or on which something went wrong, is then done again in place: so
//! an error is always about the real IR. The price is two copies of each op, and one verification
//! of their parent. If the copies break a rule of an op around them, they are all done again.

use std::time::Instant;

use opdef_ir::__passes::{Checkpoint, EnclosingCheck, Extract, Verdicts, ViolationCheck};
use opdef_ir::{Diagnostic, Ir, Op};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::analysis::Tracker;
use crate::execution::{Execution, Known, is_error};
use crate::report::merge_steps;
use crate::{Event, PassManager, Pipeline, StepReport};

/// What is needed to run the pipeline on any of its ops.
struct Job<'a> {
    manager: &'a PassManager,
    pipeline: &'a Pipeline,
    known: Known,
    /// See [`Extract::check_stand_ins`]. It is slow, and seldom needed.
    checks_stand_ins: bool,
}

/// With the copies put back, an op around them would break its definition.
struct BreaksEnclosingOp;

/// What the pipeline had to say about one op.
struct Log {
    events: Vec<Event>,
    diagnostics: Vec<Diagnostic>,
    steps: Vec<StepReport>,
    verifier_objected: bool,
}

/// A run on a copy that can stand for a run on the original.
struct Success {
    log: Log,
    /// `None` if no pass made an edit.
    changed: Option<Extract>,
}

impl Execution<'_> {
    pub(crate) fn run_nested(
        &mut self,
        pipeline: &Pipeline,
        ir: &mut Ir,
        parent: Op,
        tracker: &mut Tracker,
        report: &mut StepReport,
    ) {
        let start = Instant::now();
        let verifier_time_before = self.verifier_time;
        let mut job = Job {
            manager: self.manager,
            pipeline,
            known: self.known(),
            checks_stand_ins: false,
        };
        let ops = pipeline.anchors_in(ir, parent);
        let mut successes = job.run_on_copies(ir, &ops);

        // All copies go back before any run in place, whose edits of another op would otherwise be
        // overwritten.
        let mut outcome = self.put_back(ir, parent, &ops, &mut successes);
        if outcome.is_err() {
            job.checks_stand_ins = true;
            successes = job.run_on_copies(ir, &ops);
            outcome = self.put_back(ir, parent, &ops, &mut successes);
        }
        let mut found = outcome.unwrap_or_else(|BreaksEnclosingOp| {
            // No copy is at fault alone, and only runs in place see the others.
            for success in &mut successes {
                success.take_if(|it| it.changed.is_some());
            }
            Vec::new()
        });
        let edits_before = tracker.catch_up(ir).all;
        for (op, success) in ops.into_iter().zip(successes) {
            let log = match success {
                Some(success) => success.log,
                None if ir.contains(op) => job.run(ir, op, tracker),
                None => continue,
            };
            log.events.into_iter().for_each(&mut *self.on_event);
            self.diagnostics.extend(log.diagnostics);
            self.verifier_objected |= log.verifier_objected;
            report.runs += 1;
            merge_steps(&mut report.nested, log.steps);
        }

        // Each function is valid, but one may no longer suit its callers.
        if self.wants_verifying() && ir.contains(parent) {
            if tracker.catch_up(ir).all > edits_before {
                found = self.verify(ir, parent);
            }
            let culprit = format_args!("the pipeline on `{}`", pipeline.anchor_name());
            self.blame(culprit, found, ir, parent);
        }
        report.time += start
            .elapsed()
            .saturating_sub(self.verifier_time - verifier_time_before);
    }

    /// Puts the changed copies back, and gives what the verifier then finds in `parent`.
    ///
    /// A rule of an op that refers to a function may look inside it, which no pass on the copy
    /// could know. A copy that breaks such a rule is no success after all.
    ///
    /// After an error, `ir` is as it was.
    fn put_back(
        &mut self,
        ir: &mut Ir,
        parent: Op,
        ops: &[Op],
        successes: &mut [Option<Success>],
    ) -> Result<Vec<Diagnostic>, BreaksEnclosingOp> {
        while successes.iter().any(|it| changed_copy(it).is_some()) {
            let enclosing = EnclosingCheck::new(ir, parent);
            let checkpoint = Checkpoint::new(ir);
            for success in &mut *successes {
                // It may have defined a type that an earlier one has given another body.
                if changed_copy(success).is_some_and(|extract| extract.put_back(ir).is_err()) {
                    *success = None;
                }
            }
            if enclosing.has_new_violation(ir) {
                checkpoint.roll_back(ir);
                return Err(BreaksEnclosingOp);
            }
            let found = self.verify(ir, parent);
            if !found.iter().any(is_error) {
                return Ok(found);
            }
            let violations = ViolationCheck::new(ir, parent).find(ir);
            let invalid = FxHashSet::from_iter(violations.iter().map(|it| it.op));
            let mut is_retried = false;
            for (&op, success) in ops.iter().zip(&mut *successes) {
                let users = changed_copy(success).map(|_| ir.symbol_users(op, parent));
                if users.iter().flatten().any(|user| invalid.contains(user)) {
                    *success = None;
                    is_retried = true;
                }
            }
            if !is_retried {
                return Ok(found);
            }
            checkpoint.roll_back(ir);
        }
        Ok(Vec::new())
    }
}

fn changed_copy(success: &Option<Success>) -> Option<&Extract> {
    success.as_ref()?.changed.as_ref()
}

impl Job<'_> {
    fn run_on_copies(&self, ir: &Ir, ops: &[Op]) -> Vec<Option<Success>> {
        let run = |verdicts: &mut Verdicts, &op: &Op| self.run_on_copy(ir, op, verdicts);
        match (ops.len() > 1).then(|| self.manager.pool()).flatten() {
            Some(pool) => {
                pool.install(|| ops.par_iter().map_init(Verdicts::default, run).collect())
            }
            None => {
                let verdicts = &mut Verdicts::default();
                ops.iter().map(|op| run(verdicts, op)).collect()
            }
        }
    }

    fn run_on_copy(&self, ir: &Ir, op: Op, verdicts: &mut Verdicts) -> Option<Success> {
        let mut extract = Extract::new(ir, op)?;
        if self.checks_stand_ins {
            extract.check_stand_ins();
        }
        let copy = extract.op;
        let log = verdicts.lend(&mut extract.ir, |ir| {
            let mut tracker = Tracker::new(ir);
            self.run(ir, copy, &mut tracker)
        });
        let went_wrong = log.verifier_objected || log.diagnostics.iter().any(is_error);
        if went_wrong || !extract.was_enough(ir) {
            return None;
        }
        let changed = extract.is_changed().then_some(extract);
        Some(Success { log, changed })
    }

    fn run(&self, ir: &mut Ir, op: Op, tracker: &mut Tracker) -> Log {
        let mut events = Vec::new();
        let mut keep_event = |event| events.push(event);
        let mut execution = Execution::new(self.manager, &self.known, &mut keep_event);
        let steps = execution.run(self.pipeline, ir, op, tracker);
        let Execution {
            diagnostics,
            verifier_objected,
            ..
        } = execution;
        Log {
            events,
            diagnostics,
            steps,
            verifier_objected,
        }
    }
}
