//! Decides which type errors are mistakes.
//!
//! In the text of the item itself, whatever can never hold or never be present is one. Shared text,
//! that of a mixin, a function or a named constraint, is written for many types. It may ask a
//! question whose answer is known in this use, and guard a branch with it.

use super::Typer;
use crate::resolve::Declarations;
use crate::{Diagnostic, Span};

/// Why the text is being typed.
pub(super) enum Origin {
    /// To check the item whose name is declared here.
    Item(Option<Span>),
    /// To find the types of an item's fields.
    Outline,
    /// To find what a function or a named constraint does with certain arguments. This holds the
    /// first mismatch that is sure to happen.
    Instance(Option<Mismatch>),
}

#[derive(Clone)]
pub(super) struct Mismatch {
    pub cause: Cause,
    pub diagnostic: Diagnostic,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cause {
    /// A thing of the wrong kind, such as a string in a sum.
    Kind,
    /// A type of the wrong class, such as an `i32` that is asked for its rank.
    Class,
    /// A test that makes sense, and is known to fail.
    FailingTest,
}

impl Typer<'_, '_> {
    /// Runs `work` on text that is evaluated only if an earlier test has passed, or whose failure
    /// has a fallback.
    pub(in crate::check) fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_guarded = std::mem::replace(&mut self.is_guarded, true);
        let result = work(self);
        self.is_guarded = was_guarded;
        result
    }

    /// Runs `work` on the left side of a `??`, which may ask a type for a member that it lacks.
    pub(super) fn with_fallback<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let had_fallback = std::mem::replace(&mut self.has_fallback, true);
        let result = self.guarded(work);
        self.has_fallback = had_fallback;
        result
    }

    /// The expression at `span` does not suit the types that it is used with.
    pub(super) fn mismatch(&mut self, span: Span, cause: Cause, diagnostic: Diagnostic) {
        if self.has_fallback && cause == Cause::Class {
            return;
        }
        let is_certain = !self.is_guarded && cause != Cause::FailingTest;
        match &mut self.origin {
            Origin::Outline => {}
            Origin::Instance(first) => {
                if is_certain {
                    first.get_or_insert(Mismatch { cause, diagnostic });
                }
            }
            Origin::Item(_) => self.mismatch_in_item(span, cause, is_certain, diagnostic),
        }
    }

    /// The expression at `span` suits the classes of type that it is used with.
    pub(super) fn note_match(&mut self, span: Span) {
        if matches!(self.origin, Origin::Item(_)) && !self.is_own_text(span) {
            self.session.wrong_in_every_use.insert(span, None);
        }
    }

    fn mismatch_in_item(
        &mut self,
        span: Span,
        cause: Cause,
        is_certain: bool,
        diagnostic: Diagnostic,
    ) {
        let own = self.names().own;
        let is_mistake = match cause {
            _ if self.is_own_text(span) => true,
            Cause::Kind => is_certain || is_in_plain_mixin(own, span),
            Cause::Class | Cause::FailingTest => false,
        };
        if is_mistake {
            self.report(diagnostic);
        } else if is_certain && own.files.contains(&span.file) {
            let diagnostic = self.with_owner(diagnostic);
            self.session
                .wrong_in_every_use
                .entry(span)
                .or_insert(Some(diagnostic));
        }
    }

    fn is_own_text(&self, span: Span) -> bool {
        matches!(self.origin, Origin::Item(Some(item)) if self.names().is_inside(span, item))
    }
}

/// Whether `span` is in a mixin without parameters, whose text means the same in every use.
fn is_in_plain_mixin(dialect: &Declarations, span: Span) -> bool {
    let item = dialect.item_at(span);
    let mut mixins = dialect.mixins.values();
    mixins.any(|mixin| Some(mixin.span) == item && mixin.item.parameters.is_empty())
}
