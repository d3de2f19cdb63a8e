//! What is in scope where an expression stands.

use std::sync::Arc;

use opdef_tables::Expr;

use super::kind::Kind;
use super::shape::{Shape, Slot};
use super::{Checker, index};
use crate::ast;

#[derive(Default)]
pub(super) struct Frame {
    /// The definition whose fields and `let`s are in scope.
    pub shape: Option<Arc<Shape>>,
    /// What `self` is outside a `where`.
    pub this: Option<Kind>,
    /// As the evaluator will have them. One that is out of scope has no name.
    pub locals: Vec<(String, Kind)>,
    /// How many of the locals belong to the whole definition.
    pub outer_locals: usize,
    /// The `let`s and constraints that are being written out.
    pub open: Vec<String>,
    /// Whether the fields are out of scope, as they are in a default.
    pub constant: bool,
}

impl Frame {
    pub fn of(shape: &Arc<Shape>) -> Self {
        Self {
            this: Some(shape.kind_of_self()),
            shape: Some(shape.clone()),
            ..Self::default()
        }
    }

    pub fn with_locals(locals: Vec<(String, Kind)>) -> Self {
        Self {
            outer_locals: locals.len(),
            locals,
            ..Self::default()
        }
    }

    pub fn local(&self, name: &str) -> Option<(Expr, Kind)> {
        let position = self.locals.iter().rposition(|(local, _)| local == name)?;
        Some((
            Expr::Local(index(position)),
            self.locals[position].1.clone(),
        ))
    }

    pub fn visible_shape(&self) -> Option<&Arc<Shape>> {
        self.shape.as_ref().filter(|_| !self.constant)
    }

    pub fn field(&self, name: &str) -> Option<&Slot> {
        self.visible_shape()?.fields.get(name)
    }

    /// Whether a local, a field or a `let` has this name.
    pub fn binds(&self, name: &str) -> bool {
        self.local(name).is_some()
            || self.visible_shape().is_some_and(|shape| {
                shape.fields.contains_key(name) || shape.lets.contains_key(name)
            })
    }

    pub fn names(&self) -> Vec<String> {
        let declared = self
            .visible_shape()
            .into_iter()
            .flat_map(|shape| shape.fields.keys().chain(shape.lets.keys()));
        self.locals
            .iter()
            .map(|(name, _)| name)
            .chain(declared)
            .cloned()
            .collect()
    }
}

impl Checker<'_> {
    /// Checks one item of the dialect.
    pub(super) fn in_frame<T>(&mut self, frame: Frame, work: impl FnOnce(&mut Self) -> T) -> T {
        self.budget.start_item();
        let outer = std::mem::replace(&mut self.frame, frame);
        let result = work(self);
        self.frame = outer;
        result
    }

    pub(super) fn with_locals<T>(
        &mut self,
        locals: Vec<(String, Kind)>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let count = self.frame.locals.len();
        self.frame.locals.extend(locals);
        let result = work(self);
        self.frame.locals.truncate(count);
        result
    }

    /// Writes out the `let` or constraint `name` in place, where it does not see the locals around that place.
    pub(super) fn in_place_of<T>(&mut self, name: &str, work: impl FnOnce(&mut Self) -> T) -> T {
        let inner = self.frame.outer_locals;
        let hidden: Vec<_> = self.frame.locals[inner..]
            .iter_mut()
            .map(|(name, _)| std::mem::take(name))
            .collect();
        self.frame.open.push(name.to_owned());
        let result = work(self);
        self.frame.open.pop();
        self.frame.locals[inner..]
            .iter_mut()
            .zip(hidden)
            .for_each(|(local, name)| local.0 = name);
        result
    }

    pub(super) fn without_fields<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let constant = std::mem::replace(&mut self.frame.constant, true);
        let result = work(self);
        self.frame.constant = constant;
        result
    }

    /// Reports names that occur twice.
    pub(super) fn check_distinct<'n>(
        &mut self,
        what: &str,
        names: impl IntoIterator<Item = &'n ast::Name>,
    ) {
        let mut seen = std::collections::HashMap::new();
        for name in names {
            if let Some(first) = seen.insert(&name.text, name.span) {
                self.report(crate::Diagnostic::duplicate(what, name, first));
            }
            self.limit_entries(seen.len(), &format!("{what}s"), name.span);
        }
    }
}
