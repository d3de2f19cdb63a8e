//! Stops work that an expression starts, and that leads back to that expression, from going on
//! without end.
//!
//! Such work goes through the public API, perhaps by way of a hook, and so has an environment of
//! its own. What is under way is therefore kept for the thread.

use std::cell::RefCell;

use crate::{AttrDef, Op, TypeDef};

/// What an expression may start.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    MakeType(TypeDef),
    MakeAttr(AttrDef),
    FindEffects(Op),
}

thread_local! {
    static UNDER_WAY: RefCell<Vec<Task>> = const { RefCell::new(Vec::new()) };
}

impl Task {
    pub(super) fn any_under_way() -> bool {
        UNDER_WAY.with_borrow(|tasks| !tasks.is_empty())
    }

    /// Runs `step`, and tells it whether this task was under way already.
    pub(super) fn run<T>(self, step: impl FnOnce(bool) -> T) -> T {
        let is_repeated = UNDER_WAY.with_borrow_mut(|tasks| {
            tasks.push(self);
            tasks[..tasks.len() - 1].contains(&self)
        });
        let _until_done = Finish;
        crate::stack::recurse(|| step(is_repeated))
    }
}

/// Ends the latest task, also when a hook panics.
struct Finish;

impl Drop for Finish {
    fn drop(&mut self) {
        UNDER_WAY.with_borrow_mut(Vec::pop);
    }
}
