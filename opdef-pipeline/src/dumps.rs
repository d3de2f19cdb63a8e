//! Printing the IR before and after passes.

use opdef_ir::{Ir, Op, PrintOptions};

use crate::{Event, Pass};

/// When the IR is printed, as an [`Event::Dump`]. The default is never.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Dumps {
    before: Selection,
    after: Selection,
    only_after_change: bool,
    only_after_failure: bool,
    options: PrintOptions,
}

/// Some of the passes of a pipeline.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// Every pass.
    All,
    /// The passes with these names.
    Named(Vec<String>),
}

impl Default for Selection {
    fn default() -> Self {
        Self::Named(Vec::new())
    }
}

impl Selection {
    fn has(&self, pass: &Pass) -> bool {
        match self {
            Self::All => true,
            Self::Named(names) => names.iter().any(|name| name == pass.name()),
        }
    }
}

/// The whole text of an op before a pass, if a change must be told.
pub(crate) struct Snapshot(Option<String>);

impl Dumps {
    /// No dumps yet, and then with these options.
    pub fn new(options: PrintOptions) -> Self {
        Self {
            options,
            ..Self::default()
        }
    }

    /// Prints the op that each of these passes is about to run on.
    pub fn before(self, before: Selection) -> Self {
        Self { before, ..self }
    }

    /// Prints the op that each of these passes has run on.
    pub fn after(self, after: Selection) -> Self {
        Self { after, ..self }
    }

    /// Whether to leave out the dump after a pass that succeeds and leaves the op as it was.
    pub fn only_after_change(self, only_after_change: bool) -> Self {
        Self {
            only_after_change,
            ..self
        }
    }

    /// Whether to leave out the dump after a pass that succeeds and leaves valid IR.
    pub fn only_after_failure(self, only_after_failure: bool) -> Self {
        Self {
            only_after_failure,
            ..self
        }
    }

    pub(crate) fn dump_before(&self, pass: &Pass, ir: &Ir, op: Op) -> Option<Event> {
        let dump = || self.dump(&format!("Before {}", pass.title), pass, ir, op);
        self.before.has(pass).then(dump)
    }

    pub(crate) fn snapshot(&self, pass: &Pass, ir: &Ir, op: Op) -> Snapshot {
        let is_needed = self.only_after_change && self.after.has(pass);
        Snapshot(is_needed.then(|| whole_text(ir, op)))
    }

    pub(crate) fn dump_after(
        &self,
        pass: &Pass,
        ir: &Ir,
        op: Op,
        Snapshot(before): Snapshot,
        succeeded: bool,
    ) -> Option<Event> {
        if !self.after.has(pass) || !ir.contains(op) {
            return None;
        }
        if !succeeded {
            return Some(self.dump(&format!("After {} Failed", pass.title), pass, ir, op));
        }
        if self.only_after_failure || before.is_some_and(|text| text == whole_text(ir, op)) {
            return None;
        }
        Some(self.dump(&format!("After {}", pass.title), pass, ir, op))
    }

    /// The heading has the shape of `mlir-opt`'s, which tests and scripts look for.
    fn dump(&self, moment: &str, pass: &Pass, ir: &Ir, op: Op) -> Event {
        let text = print(ir, op, self.options);
        Event::Dump(format!(
            "// -----// IR Dump {moment} ({}) //----- //\n{}\n\n",
            pass.name(),
            text.trim_end()
        ))
    }
}

fn whole_text(ir: &Ir, op: Op) -> String {
    print(ir, op, PrintOptions::new().generic(true).debug_info(true))
}

/// An op other than the root is printed in a scope of its own, so that its text does not depend on
/// the rest.
pub(crate) fn print(ir: &Ir, op: Op, options: PrintOptions) -> String {
    let options = match op == ir.root() {
        true => options,
        false => options.local_scope(true),
    };
    ir.print(op, options)
        .unwrap_or_else(|error| format!("// {error}"))
}
