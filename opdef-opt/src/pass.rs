//! Transformations that a flag turns on.

use std::fmt;

use opdef_ir::{Diagnostic, Ir, Result};

/// A transformation of the whole IR, and the flag that runs it.
///
/// Passes run in the order of their flags, once for each time a flag is given. The IR is verified before the
/// first and after each.
#[must_use]
pub struct Pass {
    pub(crate) flag: &'static str,
    pub(crate) help: &'static str,
    /// What `--help` calls the flag's value, if it takes one.
    pub(crate) value_name: Option<&'static str>,
    pub(crate) run: Box<PassFunction>,
}

/// One occurrence of a pass's flag on the command line.
pub(crate) struct PassCall<'a> {
    pub pass: &'a Pass,
    /// Empty if the flag takes no value.
    pub value: &'a str,
}

/// Collects the warnings of a pass.
#[derive(Debug)]
pub struct Warnings(pub(crate) Vec<Diagnostic>);

type PassFunction = dyn Fn(&mut Ir, &str, &mut Warnings) -> Result<()> + Send + Sync;

impl Pass {
    /// A pass that `--<flag>` runs.
    pub fn new(
        flag: &'static str,
        help: &'static str,
        run: impl Fn(&mut Ir, &mut Warnings) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            flag,
            help,
            value_name: None,
            run: Box::new(move |ir, _, warnings| run(ir, warnings)),
        }
    }

    /// A pass that `--<flag> <value>` runs. `--help` shows `value_name` for the value.
    pub fn with_value(
        flag: &'static str,
        value_name: &'static str,
        help: &'static str,
        run: impl Fn(&mut Ir, &str, &mut Warnings) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self {
            flag,
            help,
            value_name: Some(value_name),
            run: Box::new(run),
        }
    }

    pub(crate) fn cse() -> Self {
        Self::new(
            "cse",
            "Merge ops that compute the same, and erase those that are unused",
            |ir, _| {
                ir.eliminate_common_subexpressions(ir.root());
                Ok(())
            },
        )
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
            .field("flag", &self.flag)
            .finish_non_exhaustive()
    }
}
