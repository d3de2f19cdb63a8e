//! The names that are in scope where an expression stands.

use super::Typer;
use crate::Span;
use crate::check::Outline;
use crate::check::outline::FieldOutline;
use crate::model::{Expr, ExprKind, ExprType};
use crate::syntax::ast;

#[derive(Default)]
pub(super) struct Scope<'t> {
    /// The item whose fields and `let`s are in scope.
    pub outline: Option<&'t Outline>,
    /// What `self` is outside a `where`.
    pub this: Option<ExprType>,
    /// As the evaluator will have them. One that is out of scope has an empty name.
    locals: Vec<(String, ExprType)>,
    /// How many of the locals belong to the whole item.
    item_locals: usize,
    /// The `let`s and constraints that are being written out.
    pub open: Vec<String>,
    /// Whether the fields and `let`s are out of scope, as they are in a default.
    pub is_constant: bool,
}

impl<'t> Scope<'t> {
    pub fn of(outline: &'t Outline) -> Self {
        Self {
            outline: Some(outline),
            this: Some(outline.self_type()),
            ..Self::default()
        }
    }

    pub fn bind_for_item(&mut self, locals: Vec<(String, ExprType)>) {
        self.this = None;
        self.item_locals = locals.len();
        self.locals = locals;
    }

    pub fn local_count(&self) -> usize {
        self.locals.len()
    }

    /// The de Bruijn index and the type of a local.
    pub fn local(&self, name: &str) -> Option<(usize, &ExprType)> {
        let mut innermost_first = self.locals.iter().rev().enumerate();
        let (index, (_, ty)) = innermost_first.find(|(_, (local, _))| local == name)?;
        Some((index, ty))
    }

    /// The field that a local stands for, as those of a meaning and of an entry do.
    pub fn field_behind(&self, index: usize) -> Option<FieldOutline<'t>> {
        let position = self.locals.len() - 1 - index;
        let (name, _) = self.locals[..self.item_locals].get(position)?;
        self.outline?.field(name)
    }

    pub fn visible_outline(&self) -> Option<&'t Outline> {
        self.outline.filter(|_| !self.is_constant)
    }

    pub fn field(&self, name: &str) -> Option<FieldOutline<'t>> {
        self.visible_outline()?.field(name)
    }

    pub fn binding(&self, name: &str) -> Option<&'t (ast::Name, ast::Expr)> {
        self.visible_outline()?.members.lets.get(name)
    }

    /// Whether a local, a field or a `let` has this name.
    pub fn binds(&self, name: &str) -> bool {
        self.local(name).is_some() || self.field(name).is_some() || self.binding(name).is_some()
    }

    /// Whether a member that could not be read, or a user of this mixin, may declare this name.
    pub fn may_declare(&self, name: &str) -> bool {
        self.outline
            .is_some_and(|outline| outline.members.may_declare(name))
    }

    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::from_iter(self.locals.iter().map(|(name, _)| name.clone()));
        if let Some(outline) = self.visible_outline() {
            names.extend(outline.members.fields.keys().cloned());
            names.extend(outline.members.lets.keys().cloned());
        }
        names
    }
}

impl Typer<'_, '_> {
    pub(super) fn under_locals<T>(
        &mut self,
        locals: impl IntoIterator<Item = (String, ExprType)>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let count = self.scope.locals.len();
        self.scope.locals.extend(locals);
        let result = work(self);
        self.scope.locals.truncate(count);
        result
    }

    /// Runs `work` with locals that the item's `let`s see too.
    pub(in crate::check) fn under_item_locals<T>(
        &mut self,
        locals: Vec<(String, ExprType)>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        debug_assert_eq!(self.scope.item_locals, self.scope.locals.len());
        let count = self.scope.item_locals;
        self.scope.item_locals += locals.len();
        let result = self.under_locals(locals, work);
        self.scope.item_locals = count;
        result
    }

    /// Binds one more local for the rest of the item, and gives its position.
    pub(in crate::check) fn bind(&mut self, name: String, ty: ExprType) -> usize {
        self.scope.locals.push((name, ty));
        self.scope.locals.len() - 1
    }

    pub(in crate::check) fn local_count(&self) -> usize {
        self.scope.local_count()
    }

    /// The position of a local, counted from the outermost.
    pub(in crate::check) fn local_position(&self, name: &str) -> Option<usize> {
        let (index, _) = self.scope.local(name)?;
        Some(self.local_count() - 1 - index)
    }

    /// The local at `position`, as it is seen from here.
    pub(in crate::check) fn local_at(&self, position: usize, span: Span) -> Expr {
        let (_, ty) = &self.scope.locals[position];
        Expr::new(
            ExprKind::Local(self.local_count() - 1 - position),
            ty.clone(),
            span,
        )
    }

    /// Writes out the `let` or constraint `name`, which does not see the locals around its use.
    pub(super) fn in_place_of<T>(&mut self, name: &str, work: impl FnOnce(&mut Self) -> T) -> T {
        let first_hidden = self.scope.item_locals;
        let inner = self.scope.locals[first_hidden..].iter_mut();
        let hidden = Vec::from_iter(inner.map(|(name, _)| std::mem::take(name)));
        self.scope.open.push(name.to_owned());
        let result = work(self);
        self.scope.open.pop();
        for ((name, _), original) in self.scope.locals[first_hidden..].iter_mut().zip(hidden) {
            *name = original;
        }
        result
    }

    pub(super) fn without_fields<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_constant = std::mem::replace(&mut self.scope.is_constant, true);
        let result = work(self);
        self.scope.is_constant = was_constant;
        result
    }
}
