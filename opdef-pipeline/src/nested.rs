//! Running a nested pipeline on each of its ops, on all cores.
//!
//! Each op is copied to an `Ir` of its own, also on one thread, so nothing that a pass sees depends on the other ops or
//! on their order. The results are put back in the order of the ops. An op for which the copy was not enough, or on
//! which something went wrong, is then done again in place: so an error is always about the real IR.

use opdef_ir::__passes::Extract;
use opdef_ir::{Diagnostic, Ir, Op};
use rayon::prelude::*;

use crate::analysis::Tracker;
use crate::execution::{Execution, Known, is_error};
use crate::report::merge_steps;
use crate::{Event, PassManager, Pipeline, StepReport};

/// What is needed to run the pipeline on any of its ops.
struct Job<'a> {
    manager: &'a PassManager,
    pipeline: &'a Pipeline,
    known: Known,
}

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
        let job = Job {
            manager: self.manager,
            pipeline,
            known: self.known(),
        };
        let ops = pipeline.anchors_in(ir, parent);
        let successes = job.run_on_copies(ir, &ops);

        // All copies go back before any run in place, whose edits of another op would otherwise be overwritten.
        let mut logs = Vec::new();
        for success in successes {
            logs.push(success.and_then(|success| success.put_back(ir)));
            tracker.catch_up(ir);
        }
        for (op, log) in ops.into_iter().zip(logs) {
            let log = match log {
                Some(log) => log,
                None if ir.contains(op) => job.run(ir, op, tracker),
                None => continue,
            };
            log.events.into_iter().for_each(&mut *self.on_event);
            self.diagnostics.extend(log.diagnostics);
            self.verifier_objected |= log.verifier_objected;
            report.runs += 1;
            merge_steps(&mut report.nested, log.steps);
        }
    }
}

impl Job<'_> {
    fn run_on_copies(&self, ir: &Ir, ops: &[Op]) -> Vec<Option<Success>> {
        let run = |&op: &Op| self.run_on_copy(ir, op);
        match (ops.len() > 1).then(|| self.manager.pool()).flatten() {
            Some(pool) => pool.install(|| ops.par_iter().map(run).collect()),
            None => ops.iter().map(run).collect(),
        }
    }

    fn run_on_copy(&self, ir: &Ir, op: Op) -> Option<Success> {
        let mut extract = Extract::new(ir, op)?;
        let mut tracker = Tracker::new(&mut extract.ir);
        let log = self.run(&mut extract.ir, extract.op, &mut tracker);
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

impl Success {
    /// `None` if the copy clashes with one that was put back earlier.
    fn put_back(self, ir: &mut Ir) -> Option<Log> {
        if let Some(extract) = self.changed {
            extract.put_back(ir).ok()?;
        }
        Some(self.log)
    }
}
