//! Finds the items that names stand for.
//!
//! A name is looked up from the dialect in whose file it is written, so a mixin means the same wherever it is used.

use opdef_tables::Text;

use super::Checker;
use crate::ast::{self, DefinitionKind, Name};
use crate::unit::{Declared, Named, Table, Unit};
use crate::{Diagnostic, Span};

/// The ops that are known without `use`.
const BUILTIN_OPS: [Text; 2] = ["builtin.module", "builtin.unrealized_conversion_cast"];
/// Their fields.
pub(super) const BUILTIN_OP_FIELDS: [Text; 5] =
    ["sym_name", "sym_visibility", "body", "inputs", "outputs"];

impl<'a> Checker<'a> {
    pub(super) fn unit_of(&self, span: Span) -> &'a Unit {
        self.units
            .iter()
            .rev()
            .find(|unit| unit.files.contains(&span.file))
            .unwrap_or(&self.unit)
    }

    /// The dialect at `span`, and those that it uses directly.
    pub(super) fn visible_units(&self, span: Span) -> impl Iterator<Item = &'a Unit> {
        let home = self.unit_of(span);
        [home].into_iter().chain(
            self.units
                .iter()
                .copied()
                .filter(|unit| home.uses.contains_key(unit.name)),
        )
    }

    pub(super) fn find<T>(
        &self,
        name: &Name,
        table: impl Fn(&'a Unit) -> &'a Table<T>,
    ) -> Option<&'a Declared<T>> {
        match name.text.split_once('.') {
            Some((dialect, rest)) => table(
                self.visible_units(name.span)
                    .find(|unit| unit.name == dialect)?,
            )
            .get(rest),
            None => table(self.unit_of(name.span)).get(&name.text),
        }
    }

    pub(super) fn find_item(&self, name: &Name) -> Option<&'a Declared<Named>> {
        self.find(name, |unit| &unit.items)
    }

    /// The full name of an op, a type or an attribute.
    pub(super) fn find_definition(&self, kind: DefinitionKind, name: &Name) -> Option<Text> {
        let builtin = BUILTIN_OPS
            .into_iter()
            .find(|op| kind == DefinitionKind::Op && *op == name.text);
        let declared = self
            .find(name, |unit| unit.definitions(kind))
            .filter(|_| name.text.contains('.'));
        declared.map(|declared| declared.full_name).or(builtin)
    }

    pub(super) fn definition(&mut self, kind: DefinitionKind, name: &Name) -> Option<Text> {
        let found = self.find_definition(kind, name);
        if found.is_none() {
            self.unknown(
                &kind.to_string(),
                name,
                self.definition_names(kind, name.span),
            );
        }
        found
    }

    /// The op that an argument of a trait or an option names.
    pub(super) fn op_named(&mut self, expr: &ast::Expr) -> Option<Text> {
        let name = self.path(expr, "the name of an op")?;
        self.definition(DefinitionKind::Op, &name)
    }

    pub(super) fn path(&mut self, expr: &ast::Expr, what: &str) -> Option<Name> {
        let path = expr.path();
        if path.is_none() {
            self.expected(what, expr);
        }
        path
    }

    pub(super) fn expected(&mut self, what: &str, found: &ast::Expr) {
        match found.kind {
            ast::ExprKind::Error => self.spoil(),
            _ => self.error(found.span, format!("expected {what}, found `{found}`")),
        }
    }

    pub(super) fn definition_names(&self, kind: DefinitionKind, span: Span) -> Vec<String> {
        let declared = self
            .visible_units(span)
            .flat_map(|unit| unit.definitions(kind).values());
        let builtin = BUILTIN_OPS
            .into_iter()
            .filter(|_| kind == DefinitionKind::Op);
        declared
            .map(|declared| declared.full_name)
            .chain(builtin)
            .map(str::to_owned)
            .collect()
    }

    /// The names in a table of each visible dialect, as they would be written at `span`.
    pub(super) fn names_in<T: 'a>(
        &self,
        span: Span,
        table: impl Fn(&'a Unit) -> &'a Table<T>,
    ) -> Vec<String> {
        let full = self
            .visible_units(span)
            .flat_map(|unit| table(unit).values())
            .map(|each| each.full_name.to_owned());
        table(self.unit_of(span))
            .keys()
            .cloned()
            .chain(full)
            .collect()
    }

    /// Reports that there is no `what` of this name, unless an earlier mistake may be the cause.
    pub(super) fn unknown(&mut self, what: &str, name: &Name, candidates: Vec<String>) {
        let home = self.unit_of(name.span);
        let text = name.text.as_str();
        let (dialect, rest) = text.split_once('.').unwrap_or((home.name, text));
        let unit = self
            .visible_units(name.span)
            .find(|unit| unit.name == dialect);
        let explained = match unit {
            Some(unit) => unit.may_declare(rest),
            None => home.uses.contains_key(dialect) || home.may_declare(dialect),
        };
        if explained
            || text.is_empty()
            || self
                .frame
                .shape
                .as_ref()
                .is_some_and(|shape| shape.may_declare(text))
        {
            return self.spoil();
        }
        let mut diagnostic = Diagnostic::new(name.span, format!("unknown {what} `{text}`"));
        if unit.is_none() && dialect != "builtin" {
            diagnostic =
                diagnostic.help(format!("if `{dialect}` is a dialect, add `use {dialect};`"));
        }
        let qualified = candidates.iter().find(|candidate| {
            candidate
                .split_once('.')
                .is_some_and(|parts| parts.1 == text)
        });
        self.report(match qualified {
            Some(qualified) => diagnostic.help(format!("did you mean `{qualified}`?")),
            None => diagnostic.suggest(text, &candidates),
        });
    }

    /// Whether `name` is given as many arguments as it takes.
    pub(super) fn check_arity(
        &mut self,
        name: &Name,
        takes: std::ops::RangeInclusive<usize>,
        given: usize,
    ) -> bool {
        let fits = takes.contains(&given);
        if !fits {
            let takes = match takes.into_inner() {
                (0, 0) => "no arguments".to_owned(),
                (1, 1) => "1 argument".to_owned(),
                (least, most) if least == most => format!("{least} arguments"),
                (least, most) => format!("{least} to {most} arguments"),
            };
            self.error(
                name.span,
                format!("`{}` takes {takes}, but is given {given}", name.text),
            );
        }
        fits
    }

    /// A word from a fixed list, with its arguments: `graph`, `implicit(toy.yield)`.
    pub(super) fn option<'e, T: Copy>(
        &mut self,
        what: &str,
        expr: &'e ast::Expr,
        options: &[(&str, T)],
    ) -> Option<(T, &'e Name, &'e [ast::Expr])> {
        let (name, arguments) = match &expr.kind {
            ast::ExprKind::Name(name) => (name, &[][..]),
            ast::ExprKind::Call(name, arguments) => (name, &arguments[..]),
            _ => {
                self.expected(&format!("the name of the {what}"), expr);
                return None;
            }
        };
        let found = options.iter().find(|option| option.0 == name.text);
        if found.is_none() {
            let names: Vec<_> = options.iter().map(|option| option.0).collect();
            let diagnostic = Diagnostic::new(name.span, format!("unknown {what} `{}`", name.text));
            self.report(
                diagnostic
                    .help(format!("it may be `{}`", names.join("`, `")))
                    .suggest(&name.text, names),
            );
        }
        Some((found?.1, name, arguments))
    }
}
