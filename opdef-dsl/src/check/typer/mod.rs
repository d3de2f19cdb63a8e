//! Resolves the names in the expressions, constraints and sorts of one item, and infers their
//! types.
//!
//! The two are one pass, because the type on one side of `==` decides which enum's case the other
//! side names.

mod calls;
mod expr;
mod instances;
mod literals;
mod members;
mod mismatch;
mod names;
mod operators;
mod patterns;
mod scope;
mod sorts;

pub(super) use calls::{builtin_expr, find_builtin};
pub(super) use instances::Instances;
pub(super) use members::builtin_member;
pub use names::expression_keywords;
pub(super) use names::{op_alias, scalar};
pub(super) use sorts::TypedSort;

use self::mismatch::Origin;
use self::scope::Scope;
use super::{Environment, Outline, Session};
use crate::model::{DefinitionKind, ExprType, Index, Text};
use crate::resolve::{Checkpoint, Names};
use crate::syntax::ast;
use crate::{Diagnostic, Span};

/// Lives for one item.
pub(crate) struct Typer<'t, 'a> {
    pub session: &'t mut Session<'a>,
    pub env: &'t Environment,
    scope: Scope<'t>,
    origin: Origin,
    /// Whether the current expression runs only if an earlier test has passed.
    is_guarded: bool,
    /// Whether the current expression is on the left of a `??`.
    has_fallback: bool,
}

impl<'t, 'a> Typer<'t, 'a> {
    /// For text that is in no item, such as the dialect's traits.
    pub fn global(session: &'t mut Session<'a>, env: &'t Environment) -> Self {
        session.report.start_item();
        Self {
            session,
            env,
            scope: Scope::default(),
            origin: Origin::Item(None),
            is_guarded: false,
            has_fallback: false,
        }
    }

    /// For the item whose name is declared at `span`, with no fields in scope.
    pub fn in_item(session: &'t mut Session<'a>, env: &'t Environment, span: Span) -> Self {
        Self {
            origin: Origin::Item(Some(span)),
            ..Self::global(session, env)
        }
    }

    /// For an item with its fields, its `let`s and `self` in scope.
    pub fn in_outline(
        session: &'t mut Session<'a>,
        env: &'t Environment,
        outline: &'t Outline,
    ) -> Self {
        Self {
            scope: Scope::of(outline),
            ..Self::in_item(session, env, outline.span())
        }
    }

    /// For finding the types of an item's fields, to which conditions add nothing.
    pub(super) fn outlining(
        session: &'t mut Session<'a>,
        env: &'t Environment,
        outline: &'t Outline,
    ) -> Self {
        Self {
            origin: Origin::Outline,
            ..Self::in_outline(session, env, outline)
        }
    }

    /// Takes the text at `span` for the item's own, as that of an `implement` is.
    pub(super) fn with_text_at(mut self, span: Span) -> Self {
        self.origin = Origin::Item(self.names().home(span).item_at(span));
        self
    }

    pub(super) fn with_self(mut self, ty: ExprType) -> Self {
        self.scope.this = Some(ty);
        self
    }

    /// Binds names for the whole item, in place of its fields.
    pub(super) fn with_locals(mut self, locals: Vec<(String, ExprType)>) -> Self {
        self.scope.bind_for_item(locals);
        self
    }

    pub fn names(&self) -> &'a Names<'a> {
        self.session.names
    }

    /// Adds to the index, unless this text will be checked again when more is known.
    fn record(&self, add: impl FnOnce(&mut Index)) {
        if !matches!(self.origin, Origin::Outline) {
            self.names().record(add);
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        self.session.report.checkpoint()
    }

    pub fn is_clean_since(&self, checkpoint: Checkpoint) -> bool {
        self.session.report.is_clean_since(checkpoint)
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::new(span, message));
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        let diagnostic = self.with_owner(diagnostic);
        self.session.report.add(diagnostic);
    }

    pub(super) fn expected(&mut self, what: &str, found: &ast::Expr) {
        match found.kind {
            ast::ExprKind::Error => self.session.report.fail_silently(),
            _ => self.error(found.span, format!("expected {what}, found `{found}`")),
        }
    }

    /// Reports that there is no `what` of this name, unless an earlier mistake may be the cause.
    pub(super) fn unknown(&mut self, what: &str, name: &ast::Name, candidates: &[String]) {
        match self.names().unknown(what, name, candidates) {
            Some(diagnostic) if !self.scope.may_declare(&name.text) => self.report(diagnostic),
            _ => self.session.report.fail_silently(),
        }
    }

    pub(super) fn check_arity(&mut self, name: &ast::Name, takes: usize, given: usize) -> bool {
        self.session.report.check_arity(name, takes..=takes, given)
    }

    /// The dotted name that `expr` must be.
    pub(super) fn path(&mut self, expr: &ast::Expr, what: &str) -> Option<ast::Name> {
        let path = expr.path();
        if path.is_none() {
            self.expected(what, expr);
        }
        path
    }

    /// The full name of an op, a type or an attribute.
    pub(super) fn definition(&mut self, kind: DefinitionKind, name: &ast::Name) -> Option<Text> {
        let found = self.names().find_definition(kind, name);
        if found.is_none() {
            let candidates = self.names().definition_names(kind, name.span);
            self.unknown(&kind.to_string(), name, &candidates);
        }
        found
    }

    /// Whether a field or a `let` has this name.
    pub(super) fn binds(&self, name: &str) -> bool {
        self.scope.binds(name)
    }

    /// A mistake in a mixin also points at the definition that uses it.
    fn with_owner(&self, diagnostic: Diagnostic) -> Diagnostic {
        match self.scope.outline {
            Some(outline)
                if diagnostic.related.is_empty()
                    && !self.names().is_inside(diagnostic.span, outline.span()) =>
            {
                diagnostic.related(outline.span(), "as part of this")
            }
            _ => diagnostic,
        }
    }

    /// Runs `work` one level deeper, if the limits allow it.
    fn nested<T>(&mut self, span: Span, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if !self.session.report.descend(span) {
            return None;
        }
        let result = work(self);
        self.session.report.ascend();
        Some(result)
    }
}
