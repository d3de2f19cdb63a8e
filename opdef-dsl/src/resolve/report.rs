//! The diagnostics of one dialect, and the limits on what its definitions expand to.
//!
//! The two belong together: a few lines of mixins can ask for billions of items, and once a limit
//! is passed, nothing more is expanded or reported.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use indexmap::IndexMap;

use crate::diagnostic::MAX_FOUND;
use crate::syntax::ast::{self, MAX_DEPTH, too_deep};
use crate::{Diagnostic, Span};

/// The most fields, parameters, cases, interface members or hooks in one list.
const MAX_ENTRIES: usize = 4096;
const MAX_ITEM_SIZE: usize = 100_000;
const MAX_DIALECT_SIZE: usize = 1_000_000;

#[derive(Default)]
pub(crate) struct Report {
    /// By place and message, so that a mistake in a mixin is reported once.
    diagnostics: IndexMap<(Span, String), Diagnostic>,
    /// Counts repeated mistakes too, and uses of what an earlier mistake has left incomplete.
    failures: usize,
    /// Whether mistakes are only counted.
    is_silent: bool,
    /// The nodes that have been copied or checked for the current item.
    item_size: usize,
    dialect_size: usize,
    depth: usize,
    is_over_limit: bool,
}

/// A moment to compare with, to learn whether the work since then was free of mistakes.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint(usize);

impl Report {
    /// For work that only gathers facts. The same text is checked elsewhere, and reported there.
    pub fn silent() -> Self {
        Self {
            is_silent: true,
            ..Self::default()
        }
    }

    pub fn into_diagnostics(self) -> Vec<Diagnostic> {
        self.diagnostics.into_values().collect()
    }

    pub fn add(&mut self, diagnostic: Diagnostic) {
        self.failures += 1;
        if !self.is_silent && !self.is_over_limit {
            self.record(diagnostic);
        }
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.add(Diagnostic::new(span, message));
    }

    /// Notes that the current work has failed because of a mistake that is reported elsewhere.
    pub fn fail_silently(&mut self) {
        self.failures += 1;
    }

    /// `None` stands for a mistake that an earlier one explains.
    pub fn add_unless_explained(&mut self, diagnostic: Option<Diagnostic>) {
        match diagnostic {
            Some(diagnostic) => self.add(diagnostic),
            None => self.fail_silently(),
        }
    }

    pub fn has_diagnostic_at(&self, span: Span) -> bool {
        self.diagnostics.values().any(|found| found.span == span)
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.failures)
    }

    pub fn is_clean_since(&self, checkpoint: Checkpoint) -> bool {
        self.failures == checkpoint.0
    }

    /// Reports names that occur twice.
    pub fn check_distinct<'n>(
        &mut self,
        what: &str,
        names: impl IntoIterator<Item = &'n ast::Name>,
    ) {
        let mut seen = HashMap::new();
        for name in names {
            if let Some(first) = seen.insert(&name.text, name.span) {
                self.add(Diagnostic::duplicate(what, &name.text, name.span, first));
            }
            self.limit_entries(seen.len(), &format!("{what}s"), name.span);
        }
    }

    /// Whether `name` is given as many arguments as it takes.
    pub fn check_arity(
        &mut self,
        name: &ast::Name,
        takes: RangeInclusive<usize>,
        given: usize,
    ) -> bool {
        if takes.contains(&given) {
            return true;
        }
        let takes = match takes.into_inner() {
            (0, 0) => "no arguments".to_owned(),
            (1, 1) => "1 argument".to_owned(),
            (least, most) if least == most => format!("{least} arguments"),
            (least, most) => format!("{least} to {most} arguments"),
        };
        let message = format!("`{}` takes {takes}, but is given {given}", name.text);
        self.error(name.span, message);
        false
    }

    pub fn start_item(&mut self) {
        self.item_size = 0;
    }

    pub fn dialect_size(&self) -> usize {
        self.dialect_size
    }

    pub fn is_over_limit(&self) -> bool {
        self.is_over_limit
    }

    /// Counts `size` more nodes, and says whether they are within the limits.
    pub fn count_nodes(&mut self, size: usize, span: Span) -> bool {
        self.item_size += size;
        self.dialect_size += size;
        let too_large = |what, limit| {
            let message = format!("this makes {what} expand to more than {limit} parts");
            Diagnostic::new(span, message)
        };
        if self.item_size > MAX_ITEM_SIZE {
            self.give_up(too_large("an item", MAX_ITEM_SIZE));
        } else if self.dialect_size > MAX_DIALECT_SIZE {
            self.give_up(too_large("a dialect", MAX_DIALECT_SIZE));
        }
        self.is_over_limit |= self.diagnostics.len() >= MAX_FOUND;
        if self.is_over_limit {
            self.fail_silently();
        }
        !self.is_over_limit
    }

    /// Goes one level deeper, if the limits allow it. [`Self::ascend`] must then follow.
    pub fn descend(&mut self, span: Span) -> bool {
        if self.depth == MAX_DEPTH {
            self.give_up(too_deep(span));
        }
        let is_allowed = self.count_nodes(1, span);
        self.depth += usize::from(is_allowed);
        is_allowed
    }

    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    pub fn limit_entries(&mut self, count: usize, what: &str, span: Span) {
        if count > MAX_ENTRIES {
            let message = format!("there are more than {MAX_ENTRIES} {what} here");
            self.give_up(Diagnostic::new(span, message));
        }
    }

    /// Reports that a limit is passed.
    pub fn give_up(&mut self, diagnostic: Diagnostic) {
        if !self.is_over_limit {
            self.is_over_limit = true;
            self.record(diagnostic);
        }
    }

    fn record(&mut self, diagnostic: Diagnostic) {
        let key = (diagnostic.span, diagnostic.message.clone());
        self.diagnostics.entry(key).or_insert(diagnostic);
    }
}
