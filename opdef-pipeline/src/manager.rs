//! [`PassManager`]: a pipeline, and how to run it.

use std::num::NonZeroUsize;
use std::sync::OnceLock;

use opdef_ir::{Diagnostic, Ir};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::execution::{Execution, Known};
use crate::{Dumps, Pipeline, Report};

/// Runs a [`Pipeline`]. The IR, the diagnostics and the events are the same on any number of
/// threads.
#[derive(Debug)]
#[must_use]
pub struct PassManager {
    pipeline: Pipeline,
    pub(crate) verify_each: bool,
    pub(crate) strict: bool,
    pub(crate) trace: bool,
    pub(crate) dumps: Dumps,
    pub(crate) threads: NonZeroUsize,
    /// Started by the first nested pipeline that has a use for it.
    pool: OnceLock<Option<ThreadPool>>,
}

/// What a run has to show while it goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The IR before or after a pass, under a heading.
    Dump(String),
    /// What a pass is doing, such as a rule that fired.
    Trace(Diagnostic),
}

impl PassManager {
    /// One that verifies after each pass, and uses all cores.
    pub fn new(pipeline: Pipeline) -> Self {
        Self {
            pipeline,
            verify_each: true,
            strict: false,
            trace: false,
            dumps: Dumps::default(),
            threads: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            pool: OnceLock::new(),
        }
    }

    /// Whether to verify after each pass that edits the IR. Otherwise it is verified before the
    /// first and after the last.
    pub fn verify_each(self, verify_each: bool) -> Self {
        Self {
            verify_each,
            ..self
        }
    }

    /// Whether warnings count as errors.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Whether passes say what they do, as [`Event::Trace`].
    pub fn trace(self, trace: bool) -> Self {
        Self { trace, ..self }
    }

    /// Sets when the IR is printed.
    pub fn dumps(self, dumps: Dumps) -> Self {
        Self { dumps, ..self }
    }

    /// Sets the number of threads for nested pipelines and for the verifier.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self {
            threads,
            pool: OnceLock::new(),
            ..self
        }
    }

    /// Verifies `ir`, and runs the pipeline on its root until a step fails. Events go to standard
    /// error.
    pub fn run(&self, ir: &mut Ir) -> Report {
        self.run_with(ir, |event| match event {
            Event::Dump(text) => eprint!("{text}"),
            Event::Trace(note) => eprintln!("{note}"),
        })
    }

    /// The same as [`PassManager::run`], and gives each event to `on_event`, on this thread.
    pub fn run_with(&self, ir: &mut Ir, mut on_event: impl FnMut(Event)) -> Report {
        if let Err(error) = self.pipeline.check_root(ir) {
            return Report {
                diagnostics: error.diagnostics().to_vec(),
                ..Report::default()
            };
        }
        Execution::new(self, &Known::default(), &mut on_event).run_on_root(&self.pipeline, ir)
    }

    /// `None` if the work is to be done on the calling thread.
    pub(crate) fn pool(&self) -> Option<&ThreadPool> {
        let start = || {
            let threads = Some(self.threads.get()).filter(|&threads| threads > 1)?;
            // A pass may count on as much stack as the main thread has.
            let builder = ThreadPoolBuilder::new().stack_size(8 << 20);
            builder.num_threads(threads).build().ok()
        };
        self.pool.get_or_init(start).as_ref()
    }
}
