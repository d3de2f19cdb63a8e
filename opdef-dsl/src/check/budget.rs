//! Limits on what definitions expand to. A few lines of mixins can ask for billions of items.

use super::Checker;
use crate::ast::{MAX_DEPTH, too_deep};
use crate::diagnostic::MAX_FOUND;
use crate::{Diagnostic, Span};

/// The most fields, parameters, cases, interface members or hooks in one list.
pub(super) const MAX_ENTRIES: usize = 4096;
const MAX_ITEM_SIZE: usize = 100_000;
const MAX_DIALECT_SIZE: usize = 1_000_000;

/// A field counts as this many parts, for the memory that it takes.
pub(super) const FIELD_SIZE: usize = 16;

/// The parts that a name, a string or a doc comment adds.
pub(super) fn text_size(text: &str) -> usize {
    text.len() / 32
}

/// Counts the nodes that have been copied or lowered.
#[derive(Default)]
pub(super) struct Budget {
    item: usize,
    dialect: usize,
    depth: usize,
    spent: bool,
}

impl Budget {
    pub fn start_item(&mut self) {
        self.item = 0;
    }

    /// Once a limit is passed, nothing more is expanded or reported.
    pub fn is_spent(&self) -> bool {
        self.spent
    }
}

impl Checker<'_> {
    /// Whether `size` more nodes are within the limits.
    pub(super) fn spend(&mut self, size: usize, span: Span) -> bool {
        self.budget.item += size;
        self.budget.dialect += size;
        let passed = [
            (self.budget.item, MAX_ITEM_SIZE, "an item"),
            (self.budget.dialect, MAX_DIALECT_SIZE, "a dialect"),
        ];
        if let Some((_, limit, what)) = passed.into_iter().find(|(used, limit, _)| used > limit) {
            self.give_up(Diagnostic::new(
                span,
                format!("this makes {what} expand to more than {limit} parts"),
            ));
        }
        self.budget.spent |= self.diagnostics.len() >= MAX_FOUND;
        if self.budget.spent {
            self.spoil();
        }
        !self.budget.spent
    }

    /// Runs `work` one level deeper, if the limits allow it.
    pub(super) fn nested<T>(&mut self, span: Span, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.descend(span).then(|| {
            let result = work(self);
            self.ascend();
            result
        })
    }

    /// Goes one level deeper, if the limits allow it.
    pub(super) fn descend(&mut self, span: Span) -> bool {
        if self.budget.depth == MAX_DEPTH {
            self.give_up(too_deep(span));
        }
        let allowed = self.spend(1, span);
        self.budget.depth += usize::from(allowed);
        allowed
    }

    pub(super) fn ascend(&mut self) {
        self.budget.depth -= 1;
    }

    pub(super) fn give_up(&mut self, diagnostic: Diagnostic) {
        if !std::mem::replace(&mut self.budget.spent, true) {
            self.record(diagnostic);
        }
    }

    pub(super) fn limit_entries(&mut self, count: usize, what: &str, span: Span) {
        if count > MAX_ENTRIES {
            self.give_up(Diagnostic::new(
                span,
                format!("there are more than {MAX_ENTRIES} {what} here"),
            ));
        }
    }
}
