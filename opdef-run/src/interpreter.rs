//! The way in: calling a function.

use std::fmt;

use opdef_ir::{Datum, Ir, List, Machine, Op};

use crate::machine::State;
use crate::{Limits, RunError};

/// Runs the functions of one valid [`Ir`], in which an `index` has 64 bits.
///
/// Globals and allocated memory last from one call to the next.
pub struct Interpreter<'ir> {
    ir: &'ir Ir,
    state: State,
}

impl<'ir> Interpreter<'ir> {
    /// An interpreter with the default limits.
    pub fn new(ir: &'ir Ir) -> Self {
        Self {
            ir,
            state: State::new(ir.root()),
        }
    }

    /// Replaces the limits.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.state.limits = limits;
        self
    }

    /// Runs the first region of `function`, whose arguments hold `arguments`, and gives its
    /// results.
    ///
    /// # Errors
    ///
    /// If the program has undefined behaviour, passes a limit or reaches an op that cannot be run.
    pub fn call(
        &mut self,
        function: impl Into<Op>,
        arguments: &[Datum],
    ) -> Result<List<Datum>, RunError> {
        let function = function.into();
        self.state.start(function);
        let outcome = self.state.call(self.ir, function, arguments);
        outcome.map_err(|error| self.state.stop(self.ir, function, error))
    }

    /// How many steps the latest call took.
    pub fn steps(&self) -> u64 {
        self.state.steps
    }
}

impl fmt::Debug for Interpreter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Interpreter")
            .field("limits", &self.state.limits)
            .finish_non_exhaustive()
    }
}
