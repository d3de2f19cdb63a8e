//! What accumulates while one dialect is checked.

use std::collections::HashSet;

use indexmap::IndexMap;
use opdef_tables::{HookIndex, HookKind};

use super::typer::Instances;
use super::{Outline, WrittenDefault, table_index};
use crate::model::{self, Hook, Text};
use crate::resolve::{Names, Report};
use crate::syntax::ast;
use crate::{Diagnostic, Span, naming};

pub(crate) struct Session<'a> {
    pub names: &'a Names<'a>,
    pub report: Report,
    pub(super) hooks: Vec<Hook>,
    /// Those that the evaluator is still to test.
    pub(super) defaults: Vec<WrittenDefault>,
    pub(super) used_mixins: HashSet<Text>,
    /// The definitions whose fields or traits have a mistake, by where they are declared.
    unsound: HashSet<Span>,
    pub(super) instances: Instances,
    /// For a place in a mixin: what is wrong there, until one use of the mixin makes sense of it.
    pub(super) wrong_in_every_use: IndexMap<Span, Option<Diagnostic>>,
}

impl<'a> Session<'a> {
    pub fn new(names: &'a Names<'a>, report: Report) -> Self {
        Self {
            names,
            report,
            hooks: Vec::new(),
            defaults: Vec::new(),
            used_mixins: HashSet::new(),
            unsound: HashSet::new(),
            instances: Instances::default(),
            wrong_in_every_use: IndexMap::new(),
        }
    }

    /// Moves the hooks into the model, and gives the mistakes and the defaults to be tested.
    pub fn finish(
        mut self,
        dialect: &mut model::Dialect,
    ) -> (Vec<Diagnostic>, Vec<WrittenDefault>) {
        for diagnostic in self.wrong_in_every_use.into_values().flatten() {
            self.report.add(diagnostic);
        }
        dialect.hooks = self.hooks;
        (self.report.into_diagnostics(), self.defaults)
    }

    /// The index of a hook, which is added if it is new.
    pub fn hook(&mut self, name: &ast::Name, kind: HookKind) -> HookIndex {
        // An empty name is what is left of an earlier mistake.
        if !name.text.is_empty() && !naming::is_identifier(&name.text) {
            let message = format!("`{}` cannot be the name of a Rust function", name.text);
            self.report.error(name.span, message);
        }
        let is_same = |hook: &Hook| *hook.name == name.text && hook.kind == kind;
        if let Some(position) = self.hooks.iter().position(is_same) {
            return table_index(position);
        }
        self.hooks.push(Hook {
            name: name.text.as_str().into(),
            kind,
            span: name.span,
        });
        self.report
            .limit_entries(self.hooks.len(), "hooks", name.span);
        table_index(self.hooks.len() - 1)
    }

    /// Whether the fields and traits of a definition are as its author meant them, so that its
    /// syntax can be held against them.
    pub fn is_sound(&self, outline: &Outline) -> bool {
        !outline.members.has_errors && !self.unsound.contains(&outline.span())
    }

    pub(super) fn mark_unsound(&mut self, outline: &Outline) {
        self.unsound.insert(outline.span());
    }

    /// Drops the types that were inferred while some definitions had no outline.
    pub(super) fn forget_instances(&mut self) {
        self.instances = Instances::default();
    }
}
