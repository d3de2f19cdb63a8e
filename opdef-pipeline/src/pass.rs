//! A pass, and what it is given when it runs.

use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use heck::ToUpperCamelCase;
use opdef_ir::{Diagnostic, Ir, Op, Result};

use crate::analysis::Tracker;
use crate::options::{DeclaredOption, OptionValues};
use crate::{Analysis, Event, PassOption, StepReport};

/// A transformation, and the name by which a pipeline or a flag runs it.
#[derive(Clone)]
#[must_use]
pub struct Pass {
    name: String,
    help: String,
    pub(crate) title: String,
    /// What `--help` calls the flag's value, if the pass has one in place of options.
    value_name: Option<&'static str>,
    pub(crate) options: Vec<DeclaredOption>,
    /// Whether it takes no op, and so can only transform the whole module.
    pub(crate) needs_root: bool,
    pub(crate) run: Arc<PassFunction>,
}

type PassFunction = dyn Fn(&mut Ir, Op, &mut PassRun<'_>) -> Result<()> + Send + Sync;

/// The one option of a pass that is made by [`Pass::with_value`].
pub(crate) const VALUE: PassOption<String> = PassOption::new("value", "");

/// One run of a pass on one op: its options, its analyses, and what it has to say.
pub struct PassRun<'a> {
    pub(crate) options: &'a OptionValues,
    pub(crate) tracker: &'a mut Tracker,
    pub(crate) report: &'a mut StepReport,
    pub(crate) warnings: Warnings,
    /// `None` unless the manager traces.
    pub(crate) trace: Option<&'a mut dyn FnMut(Event)>,
}

/// Collects the warnings of a pass.
#[derive(Debug)]
pub struct Warnings(pub(crate) Vec<Diagnostic>);

impl Pass {
    /// A pass on the whole module, which `--<flag>` runs.
    pub fn new(
        flag: &'static str,
        help: &'static str,
        run: impl Fn(&mut Ir, &mut Warnings) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            needs_root: true,
            ..Self::on_op(flag, help, move |ir, _, state| run(ir, state.warnings()))
        }
    }

    /// A pass on the whole module, which `--<flag> <value>` runs. `--help` shows `value_name` for
    /// the value. A pipeline writes `flag{value=...}`.
    pub fn with_value(
        flag: &'static str,
        value_name: &'static str,
        help: &'static str,
        run: impl Fn(&mut Ir, &str, &mut Warnings) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let pass = Self::on_op(flag, help, move |ir, _, state| {
            let value = state.option(VALUE).unwrap_or_default();
            run(ir, &value, state.warnings())
        });
        Self {
            needs_root: true,
            value_name: Some(value_name),
            ..pass.option(VALUE)
        }
    }

    /// A pass on any op: the module, or in a nested pipeline each function, say.
    ///
    /// In a nested pipeline the pass may get a copy of the op in an `Ir` of its own, on any thread.
    /// That `Ir` has the ops around the op and the symbols that it refers to, with functions as
    /// declarations. If the pass fails, edits any of those or looks up another symbol, it is run a
    /// second time, on the original.
    pub fn on_op(
        name: impl Into<String>,
        help: impl Into<String>,
        run: impl Fn(&mut Ir, Op, &mut PassRun<'_>) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let name = name.into();
        Self {
            title: name.to_upper_camel_case(),
            name,
            help: help.into(),
            value_name: None,
            options: Vec::new(),
            needs_root: false,
            run: Arc::new(run),
        }
    }

    /// Declares an option.
    pub fn option<T: 'static>(mut self, option: PassOption<T>) -> Self {
        self.options.push(option.declare());
        self
    }

    /// Sets what the heading of a dump calls the pass. The default is its name in camel case.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ..self
        }
    }

    /// The name in a pipeline, which is also the flag.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// One line about the pass.
    pub fn help(&self) -> &str {
        &self.help
    }

    /// What [`Pass::with_value`] was told to call the value.
    #[doc(hidden)]
    pub fn value_name(&self) -> Option<&'static str> {
        self.value_name
    }

    /// The name and the help of each option.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.options.iter().map(|option| (option.name, option.help))
    }
}

impl PassRun<'_> {
    /// The value of an option, if it was given. One that the pass has not declared cannot be given.
    pub fn option<T>(&self, option: PassOption<T>) -> Option<T> {
        let (_, text) = self
            .options
            .iter()
            .rfind(|(name, _)| *name == option.name)?;
        (option.parse)(text).ok()
    }

    /// The result of an analysis. It is computed unless this pass or an earlier one has asked for
    /// it, and no edit has invalidated it since.
    pub fn analysis<A: Analysis>(&mut self, ir: &mut Ir, subject: A::Subject) -> Rc<A> {
        self.tracker.analysis(ir, subject)
    }

    /// Adds to a counter of the pass's statistics.
    pub fn count(&mut self, counter: &'static str, amount: usize) {
        self.report.count(counter, amount);
    }

    /// Where the pass's warnings go.
    pub fn warnings(&mut self) -> &mut Warnings {
        &mut self.warnings
    }

    /// Says what the pass is doing. `note` is called only if [the manager
    /// traces](crate::PassManager::trace).
    pub fn trace(&mut self, note: impl FnOnce() -> Diagnostic) {
        if let Some(trace) = &mut self.trace {
            trace(Event::Trace(note()));
        }
    }
}

impl Warnings {
    /// Adds a diagnostic. Under `--strict` a warning fails the run.
    pub fn push(&mut self, warning: Diagnostic) {
        self.0.push(warning);
    }
}

impl Extend<Diagnostic> for Warnings {
    fn extend<I: IntoIterator<Item = Diagnostic>>(&mut self, warnings: I) {
        self.0.extend(warnings);
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pass")
            .field("name", &self.name)
            .finish_non_exhaustive()
    }
}

impl fmt::Debug for PassRun<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PassRun")
            .field("options", &self.options)
            .finish_non_exhaustive()
    }
}
