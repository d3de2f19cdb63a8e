//! Running one pipeline on one op: each pass, the verifier after it, and the notes that say which
//! pass is at fault.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use opdef_ir::{Diagnostic, Ir, Op, Position, PrintOptions, Severity};
use rustc_hash::FxHashSet;

use crate::analysis::Tracker;
use crate::pipeline::{PassCall, Step};
use crate::{Event, PassManager, PassRun, Pipeline, Report, StepReport, Warnings, dumps};

/// An invalid op may be a whole module, so a note shows only this much of it.
const MAX_SHOWN_LINES: usize = 12;
const MAX_SHOWN_CHARACTERS_IN_LINE: usize = 400;

/// The diagnostics that have been given, without their notes. The verifier's warnings are not
/// repeated after each pass.
pub(crate) type Known = FxHashSet<(Severity, String, Option<Position>)>;

pub(crate) struct Execution<'a> {
    pub(crate) manager: &'a PassManager,
    /// What was given before this started.
    known: &'a Known,
    pub(crate) on_event: &'a mut dyn FnMut(Event),
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Whether one of `diagnostics` is what the verifier found after a pass.
    pub(crate) verifier_objected: bool,
    pub(crate) verifier_time: Duration,
}

impl<'a> Execution<'a> {
    pub(crate) fn new(
        manager: &'a PassManager,
        known: &'a Known,
        on_event: &'a mut dyn FnMut(Event),
    ) -> Self {
        Self {
            manager,
            known,
            on_event,
            diagnostics: Vec::new(),
            verifier_objected: false,
            verifier_time: Duration::ZERO,
        }
    }

    pub(crate) fn run_on_root(mut self, pipeline: &Pipeline, ir: &mut Ir) -> Report {
        // The tracker comes first, since the verifier keeps more verdicts while edits are observed.
        let mut tracker = Tracker::new(ir);
        self.diagnostics = self.verify(ir, ir.root());
        let steps = self.run(pipeline, ir, ir.root(), &mut tracker);
        if !self.manager.verify_each && !self.has_failed() && tracker.catch_up(ir).all > 0 {
            let culprit = "the last pass; `--verify-each` would name the one at fault";
            self.verify_after(culprit, ir, ir.root());
        }
        Report {
            diagnostics: self.diagnostics,
            steps,
            verifier_time: self.verifier_time,
        }
    }

    /// Runs the steps of `pipeline` until one fails.
    pub(crate) fn run(
        &mut self,
        pipeline: &Pipeline,
        ir: &mut Ir,
        op: Op,
        tracker: &mut Tracker,
    ) -> Vec<StepReport> {
        let mut reports = StepReport::for_steps(pipeline);
        let mut target = Target::new(ir, op);
        for (step, report) in pipeline.steps.iter().zip(&mut reports) {
            if self.has_failed() || !ir.contains(target.follow(ir)) {
                break;
            }
            match step {
                Step::Pass(call) => self.run_pass(call, ir, &mut target, tracker, report),
                Step::Nested(nested) => self.run_nested(nested, ir, target.op, tracker, report),
            }
        }
        reports
    }

    fn run_pass(
        &mut self,
        PassCall { pass, options }: &PassCall,
        ir: &mut Ir,
        target: &mut Target,
        tracker: &mut Tracker,
        report: &mut StepReport,
    ) {
        let dumps = &self.manager.dumps;
        self.emit(dumps.dump_before(pass, ir, target.op));
        let snapshot = dumps.snapshot(pass, ir, target.op);
        let before = tracker.catch_up(ir);

        let start = Instant::now();
        let mut run = PassRun {
            options,
            tracker,
            report,
            warnings: Warnings(Vec::new()),
            trace: match self.manager.trace {
                true => Some(&mut *self.on_event),
                false => None,
            },
        };
        let result = (pass.run)(ir, target.op, &mut run);
        let mut diagnostics = run.warnings.0;
        let after = tracker.catch_up(ir);
        report.runs += 1;
        report.time += start.elapsed();
        report.count("ops-created", after.created_ops - before.created_ops);
        report.count("ops-erased", after.erased_ops - before.erased_ops);

        if let Err(error) = result {
            diagnostics.extend_from_slice(error.diagnostics());
            // An `Error` can be made of a warning.
            if !error.diagnostics().iter().any(is_error) {
                diagnostics.push(Diagnostic::error("the pass failed"));
            }
        }
        self.promote_warnings(&mut diagnostics);
        let op = target.follow(ir);
        let culprit = format!("the pass `--{}`", pass.name());
        for diagnostic in diagnostics {
            self.diagnostics.push(match is_error(&diagnostic) {
                true => with_origin(diagnostic, format!("reported by {culprit}"), ir, op),
                false => diagnostic,
            });
        }
        if after.all > before.all && self.wants_verifying() {
            self.verify_after(&culprit, ir, op);
        }
        self.emit(dumps.dump_after(pass, ir, op, snapshot, !self.has_failed()));
    }

    fn emit(&mut self, event: Option<Event>) {
        if let Some(event) = event {
            (self.on_event)(event);
        }
    }

    fn has_failed(&self) -> bool {
        self.diagnostics.iter().any(is_error)
    }

    pub(crate) fn wants_verifying(&self) -> bool {
        self.manager.verify_each && !self.has_failed()
    }

    /// All that has been given so far.
    pub(crate) fn known(&self) -> Known {
        let mut known = self.known.clone();
        known.extend(self.diagnostics.iter().map(identity));
        known
    }

    pub(crate) fn verify(&mut self, ir: &Ir, op: Op) -> Vec<Diagnostic> {
        // Inside a nested pipeline, the other threads have their own ops.
        let threads = match op == ir.root() {
            true => self.manager.threads,
            false => NonZeroUsize::MIN,
        };
        let start = Instant::now();
        let mut diagnostics = ir.diagnose_on_threads(op, threads);
        self.verifier_time += start.elapsed();
        self.promote_warnings(&mut diagnostics);
        diagnostics
    }

    fn verify_after(&mut self, culprit: impl Display, ir: &Ir, op: Op) {
        if ir.contains(op) {
            let found = self.verify(ir, op);
            self.blame(culprit, found, ir, op);
        }
    }

    /// Adds what is new of what the verifier has `found` in `op`, with notes that name `culprit`
    /// and show the invalid op.
    pub(crate) fn blame(
        &mut self,
        culprit: impl Display,
        mut found: Vec<Diagnostic>,
        ir: &Ir,
        op: Op,
    ) {
        let own = Known::from_iter(self.diagnostics.iter().map(identity));
        found.retain(|it| !self.known.contains(&identity(it)) && !own.contains(&identity(it)));
        self.verifier_objected |= !found.is_empty();

        let invalid_ops = match found.iter().any(is_error) {
            true => ir.invalid_ops(op),
            false => Vec::new(),
        };
        for diagnostic in found {
            let mut candidates = invalid_ops.iter();
            let invalid = candidates.find(|(error, _)| identity(error) == identity(&diagnostic));
            let mut diagnostic = with_origin(diagnostic, format!("found after {culprit}"), ir, op);
            if let Some(&(_, invalid)) = invalid {
                let note = format_args!("the op is now:{}", excerpt(ir, invalid));
                diagnostic = diagnostic.with_note(note, None);
            }
            self.diagnostics.push(diagnostic);
        }
    }

    fn promote_warnings(&self, diagnostics: &mut [Diagnostic]) {
        for diagnostic in diagnostics {
            if self.manager.strict && diagnostic.severity == Severity::Warning {
                diagnostic.severity = Severity::Error;
            }
        }
    }
}

/// The op that a pipeline runs on. If that is the root, a pass may put a whole new `Ir` in its
/// place.
struct Target {
    op: Op,
    is_root: bool,
}

impl Target {
    fn new(ir: &Ir, op: Op) -> Self {
        let is_root = op == ir.root();
        Self { op, is_root }
    }

    fn follow(&mut self, ir: &Ir) -> Op {
        if self.is_root {
            self.op = ir.root();
        }
        self.op
    }
}

/// Adds `note`. If the diagnostic has no position, the note gives that of the op that the pass ran
/// on.
fn with_origin(diagnostic: Diagnostic, note: String, ir: &Ir, op: Op) -> Diagnostic {
    if diagnostic.position.is_some() || !ir.contains(op) {
        return diagnostic.with_note(note, None);
    }
    let note = format!("{note}, which ran on `{}`", ir.op_name(op));
    diagnostic.with_note(note, ir.position(op))
}

/// The first lines of `op` in generic form, each after a line break.
fn excerpt(ir: &Ir, op: Op) -> String {
    let text = dumps::print(ir, op, PrintOptions::new().generic(true).local_scope(true));
    let mut excerpt = String::new();
    for (index, line) in text.lines().enumerate() {
        if index == MAX_SHOWN_LINES {
            return excerpt + "\n  ...";
        }
        match line.char_indices().nth(MAX_SHOWN_CHARACTERS_IN_LINE) {
            Some((end, _)) => excerpt += &format!("\n  {}...", &line[..end]),
            None => excerpt += &format!("\n  {line}"),
        }
    }
    excerpt
}

fn identity(diagnostic: &Diagnostic) -> (Severity, String, Option<Position>) {
    (
        diagnostic.severity,
        diagnostic.message.clone(),
        diagnostic.position.clone(),
    )
}

pub(crate) fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.severity == Severity::Error
}
