//! Finds the declarations that names stand for.
//!
//! A name is looked up from the dialect in whose file it is written, so a mixin means the same
//! wherever it is used.

use std::cell::RefCell;
use std::sync::Arc;

use super::BuiltinInterface;
use super::declarations::{Declarations, Declared, Named, Table};
use crate::model::Index;
use crate::syntax::ast::{DefinitionKind, Name};
use crate::{Diagnostic, Fix, Span};

/// The ops that are known without `use`.
const BUILTIN_OPS: [&str; 2] = ["builtin.module", "builtin.unrealized_conversion_cast"];

/// The fields of [`BUILTIN_OPS`].
pub(crate) const BUILTIN_OP_FIELDS: [&str; 5] =
    ["sym_name", "sym_visibility", "body", "inputs", "outputs"];

/// The declarations of a dialect and of all that it depends on.
pub(crate) struct Names<'a> {
    /// The dialect that is being checked.
    pub own: &'a Declarations,
    /// Its dependencies, then itself.
    pub all: Vec<&'a Declarations>,
    /// Whether lists of candidates are made. Each costs a pass over all names.
    suggests: std::cell::Cell<bool>,
    /// `None` unless an editor wants it.
    pub index: Option<RefCell<Index>>,
}

impl<'a> Names<'a> {
    pub fn new(
        own: &'a Declarations,
        dependencies: impl Iterator<Item = &'a Declarations>,
    ) -> Self {
        let all = dependencies.chain([own]).collect();
        Self {
            own,
            all,
            index: None,
            suggests: true.into(),
        }
    }

    /// For work whose diagnostics are thrown away, and so do not count towards the limit on
    /// mistakes.
    pub fn without_suggestions<T>(&self, work: impl FnOnce() -> T) -> T {
        let suggested = self.suggests.replace(false);
        let result = work();
        self.suggests.set(suggested);
        result
    }

    /// Adds to the index, if there is one.
    pub fn record(&self, add: impl FnOnce(&mut Index)) {
        if let Some(index) = &self.index {
            add(&mut index.borrow_mut());
        }
    }

    /// Notes in the index that `name` stands for what is declared at `declaration`.
    pub fn refer(&self, name: &Name, declaration: Span) {
        self.record(|index| _ = index.references.insert((name.span, declaration)));
    }

    /// The dialect in whose file `span` is.
    pub fn home(&self, span: Span) -> &'a Declarations {
        let mut dialects = self.all.iter().rev();
        dialects
            .find(|dialect| dialect.files.contains(&span.file))
            .unwrap_or(&self.own)
    }

    /// The dialect at `span`, and those that it uses directly.
    pub fn visible(&self, span: Span) -> impl Iterator<Item = &'a Declarations> {
        let home = self.home(span);
        let all = self.all.iter().copied();
        let used = all.filter(|dialect| home.uses.contains_key(&*dialect.name));
        std::iter::once(home).chain(used)
    }

    /// Whether `span` is in the text of the item whose name is declared at `item`.
    pub fn is_inside(&self, span: Span, item: Span) -> bool {
        self.home(span).item_at(span) == Some(item)
    }

    pub fn find<T>(
        &self,
        name: &Name,
        table: impl Fn(&'a Declarations) -> &'a Table<T>,
    ) -> Option<&'a Declared<T>> {
        let Some((prefix, rest)) = name.text.split_once('.') else {
            return table(self.home(name.span)).get(&name.text);
        };
        let mut dialects = self.visible(name.span);
        table(dialects.find(|dialect| *dialect.name == *prefix)?).get(rest)
    }

    /// An enum, a constraint, a function or an interface.
    pub fn find_item(&self, name: &Name) -> Option<&'a Declared<Named>> {
        match BuiltinInterface::find(&name.text) {
            Some(interface) => Some(&interface.declared),
            None => self.find(name, |dialect| &dialect.items),
        }
    }

    /// The full name of an op, a type or an attribute. It is always written with its dialect.
    pub fn find_definition(&self, kind: DefinitionKind, name: &Name) -> Option<Arc<str>> {
        if kind == DefinitionKind::Op && BUILTIN_OPS.contains(&name.text.as_str()) {
            return Some(name.text.as_str().into());
        }
        if !name.text.contains('.') {
            return None;
        }
        let declared = self.find(name, |dialect| dialect.definitions(kind))?;
        Some(declared.full_name.clone())
    }

    /// The full names of the definitions that are visible at `span`, for suggestions.
    pub fn definition_names(&self, kind: DefinitionKind, span: Span) -> Vec<String> {
        let mut names = self.full_names(span, |dialect| dialect.definitions(kind));
        if kind == DefinitionKind::Op {
            names.extend(BUILTIN_OPS.map(str::to_owned));
        }
        names
    }

    /// The names in a table of each visible dialect, as they may be written at `span`.
    pub fn names_in<T: 'a>(
        &self,
        span: Span,
        table: impl Fn(&'a Declarations) -> &'a Table<T>,
    ) -> Vec<String> {
        if !self.suggests.get() {
            return Vec::new();
        }
        let short_names = table(self.home(span)).keys().cloned();
        short_names.chain(self.full_names(span, table)).collect()
    }

    /// Says that there is no `what` of this name, unless an earlier mistake may be the cause.
    pub fn unknown(&self, what: &str, name: &Name, candidates: &[String]) -> Option<Diagnostic> {
        let home = self.home(name.span);
        let text = name.text.as_str();
        let (prefix, rest) = text.split_once('.').unwrap_or((&home.name, text));
        let dialect = self.visible(name.span).find(|each| *each.name == *prefix);
        let is_explained = match dialect {
            Some(dialect) => dialect.may_declare(rest),
            None => home.uses.contains_key(prefix) || home.may_declare(prefix),
        };
        if is_explained || text.is_empty() {
            return None;
        }

        let mut diagnostic = Diagnostic::new(name.span, format!("unknown {what} `{text}`"));
        if dialect.is_none() && prefix != "builtin" {
            diagnostic = diagnostic
                .help(format!("if `{prefix}` is a dialect, add `use {prefix};`"))
                .fix(Fix::Use(prefix.to_owned()));
        }
        let with_prefix = candidates.iter().find(|candidate| {
            let parts = candidate.split_once('.');
            parts.is_some_and(|(_, short_name)| short_name == text)
        });
        Some(match with_prefix {
            Some(full_name) => diagnostic.offer(full_name),
            None => diagnostic.suggest(text, candidates),
        })
    }

    fn full_names<T: 'a>(
        &self,
        span: Span,
        table: impl Fn(&'a Declarations) -> &'a Table<T>,
    ) -> Vec<String> {
        self.visible(span)
            .filter(|_| self.suggests.get())
            .flat_map(|dialect| table(dialect).values())
            .map(|declared| declared.full_name.to_string())
            .collect()
    }
}
