//! Checks the declarations of a dialect and lowers them to tables.
//!
//! Definitions refer to each other in any order, so there are two rounds. The first outlines what names stand for:
//! enums, the fields of each definition and their sorts. The second lowers everything. A mistake is reported and
//! replaced by something harmless, so that it gives one message and the rest is still checked.

mod abbreviation;
mod annotation;
mod budget;
mod call;
mod custom_syntax;
mod cycles;
mod defaults;
mod entry;
mod enums;
mod expr;
mod field;
mod frame;
mod infer;
mod interface;
mod judge;
mod kind;
mod member;
mod mixin;
mod name;
mod op;
mod op_traits;
mod parametric;
mod pattern;
mod region;
mod resolve;
mod rewrite;
mod rule;
mod rust_names;
mod shape;
mod sort;
mod substitute;
mod table;
mod value;

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use opdef_tables::{self as tables, Text};

use self::budget::Budget;
use self::frame::Frame;
use self::interface::InterfaceShape;
use self::kind::Kind;
use self::shape::Shape;
use crate::ast::DefinitionKind;
use crate::leak::{leak, leak_slice};
use crate::source::Source;
use crate::unit::Unit;
use crate::{Diagnostic, Span, model};

/// A dialect after checking. Its model is sound only if neither it nor a dependency has diagnostics.
pub(crate) struct Checked {
    pub unit: Unit,
    pub model: Arc<model::Dialect>,
    pub diagnostics: Vec<Diagnostic>,
    /// Those that it uses, directly or not.
    dependencies: Vec<Arc<Checked>>,
    known: Known,
}

pub(crate) fn check(
    unit: Unit,
    uses: Vec<Arc<Checked>>,
    sources: &[&Source],
    found: Vec<Diagnostic>,
) -> Checked {
    let mut diagnostics = found;
    let dependencies = dependencies(&unit, &uses, &mut diagnostics);
    let mut checker = Checker::new(&unit, &dependencies, diagnostics);

    let mut enums = checker.enums();
    checker.refuse_recursive_constraints();
    checker.outline_definitions();
    let interfaces = checker.interfaces();
    let (constraints, constraint_models) = checker.constraints();
    let (functions, function_models) = checker.functions();
    let [types, attributes] = checker.parametrics();
    let ops = checker.ops();
    let annotations = checker.annotations();
    let entries = checker.entries();
    checker.tables(&mut enums);
    let implementations = checker.implementations();
    let [closed_annotations, lenient_placement] = checker
        .plain_traits(&unit.traits, ["closed_annotations", "lenient_placement"])
        .map(|stated| stated.is_some());
    checker.check_defaults();
    checker.check_unused_mixins();
    checker.check_rust_names();

    let tables = leak(tables::Dialect {
        name: unit.name,
        uses: leak_slice(uses.iter().map(|used| used.unit.name)),
        ops: leak_slice(ops.iter().map(|op| *op.tables)),
        types: leak_slice(types.iter().map(|definition| *definition.tables)),
        attributes: leak_slice(attributes.iter().map(|definition| *definition.tables)),
        enums: leak_slice(enums.iter().map(|definition| *definition.tables)),
        constraints,
        functions,
        interfaces: leak_slice(interfaces.iter().map(|interface| *interface.tables)),
        implementations,
        annotations: leak_slice(annotations.iter().map(|annotation| *annotation.tables)),
        entries: leak_slice(entries.iter().map(|entry| *entry.tables)),
        closed_annotations,
        lenient_placement,
        hooks: leak_slice(checker.hooks.iter().map(|(hook, _)| *hook)),
    });
    let paths = sources
        .iter()
        .filter(|source| source.on_disk)
        .map(|source| source.path.clone());
    let files: IndexSet<_> = paths
        .chain(uses.iter().flat_map(|used| used.model.files.clone()))
        .collect();
    let model = Arc::new(model::Dialect {
        tables,
        docs: unit
            .header
            .as_ref()
            .map(|header| header.docs.clone())
            .unwrap_or_default(),
        uses: uses.iter().map(|used| used.model.clone()).collect(),
        files: files.into_iter().collect(),
        texts: sources
            .iter()
            .filter_map(|source| Some((source.path.clone(), source.text.clone()?)))
            .collect(),
        ops,
        types,
        attributes,
        enums,
        constraints: constraint_models,
        functions: function_models,
        interfaces,
        annotations,
        entries,
    });
    let Checker {
        known, diagnostics, ..
    } = checker;
    Checked {
        unit,
        model,
        diagnostics: diagnostics.into_values().collect(),
        dependencies,
        known,
    }
}

impl Checked {
    pub fn with_dependencies(&self) -> Vec<&Checked> {
        self.dependencies
            .iter()
            .map(Arc::as_ref)
            .chain([self])
            .collect()
    }
}

fn dependencies(
    unit: &Unit,
    uses: &[Arc<Checked>],
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Arc<Checked>> {
    let mut found: Vec<Arc<Checked>> = Vec::new();
    for used in uses {
        for dependency in used.dependencies.iter().chain([used]) {
            if found.iter().any(|other| Arc::ptr_eq(other, dependency)) {
                continue;
            }
            let twin = found
                .iter()
                .map(|other| &other.unit)
                .chain([unit])
                .find(|other| other.name == dependency.unit.name);
            if let (Some(first), Some(second)) = (
                twin.and_then(|twin| twin.header.as_ref()),
                &dependency.unit.header,
            ) {
                diagnostics.push(Diagnostic::duplicate(
                    "dialect",
                    &second.name,
                    first.name.span,
                ));
            }
            found.push(dependency.clone());
        }
    }
    found
}

struct Checker<'a> {
    unit: &'a Unit,
    /// The dialects that it depends on, and itself.
    units: Vec<&'a Unit>,
    known: Known,
    frame: Frame,
    budget: Budget,
    /// In the first round expressions are skipped, and nothing is reported that the second round will find.
    outlining: bool,
    hooks: Vec<(tables::Hook, Span)>,
    /// Those that are still to be held against their constraints.
    defaults: Vec<defaults::WrittenDefault>,
    /// The mixins that have been expanded.
    applied: IndexSet<Text>,
    /// By place and message, so that a mistake in a mixin is reported once.
    diagnostics: IndexMap<(Span, String), Diagnostic>,
    /// Counts repeated mistakes too, and uses of what an earlier mistake has spoilt.
    mistakes: usize,
}

/// What is known of the items of a dialect and of its dependencies, by full name.
#[derive(Default)]
struct Known {
    enums: IndexMap<Text, tables::Enum>,
    constraints: IndexMap<Text, tables::Pattern>,
    functions: IndexMap<Text, tables::Expr>,
    interfaces: IndexMap<Text, Arc<InterfaceShape>>,
    shapes: IndexMap<(DefinitionKind, Text), Arc<Shape>>,
    parametrics: IndexMap<(DefinitionKind, Text), tables::Parametric>,
    /// The name of every field and interface member, with what all of that name have in common.
    members: IndexMap<String, Kind>,
    /// By interface and target.
    implementations: IndexMap<(Text, String), Span>,
    annotations: IndexMap<Text, Span>,
    /// Constraints that expand without end.
    recursive: IndexSet<Text>,
}

impl<'a> Checker<'a> {
    fn new(unit: &'a Unit, dependencies: &'a [Arc<Checked>], found: Vec<Diagnostic>) -> Self {
        let mut known = Known::default();
        dependencies
            .iter()
            .filter(|each| unit.uses.contains_key(each.unit.name))
            .for_each(|each| known.add(&each.known));
        Self {
            unit,
            units: dependencies
                .iter()
                .map(|dependency| &dependency.unit)
                .chain([unit])
                .collect(),
            known,
            frame: Frame::default(),
            budget: Budget::default(),
            outlining: false,
            hooks: Vec::new(),
            defaults: Vec::new(),
            applied: IndexSet::new(),
            diagnostics: found
                .into_iter()
                .map(|found| ((found.span, found.message.clone()), found))
                .collect(),
            mistakes: 0,
        }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::new(span, message));
    }

    fn report(&mut self, mut diagnostic: Diagnostic) {
        self.mistakes += 1;
        if self.outlining || self.budget.is_spent() {
            return;
        }
        if let Some(shape) = &self.frame.shape
            && self.unit_of(diagnostic.span).item_at(diagnostic.span) != Some(shape.span)
            && diagnostic.related.is_empty()
        {
            diagnostic = diagnostic.related(shape.span, "as part of this");
        }
        self.record(diagnostic);
    }

    fn record(&mut self, diagnostic: Diagnostic) {
        self.diagnostics
            .entry((diagnostic.span, diagnostic.message.clone()))
            .or_insert(diagnostic);
    }

    /// Notes that what is being lowered is spoilt by a mistake that is reported elsewhere.
    fn spoil(&mut self) {
        self.mistakes += 1;
    }
}

impl Known {
    fn add(&mut self, other: &Known) {
        self.enums.extend(&other.enums);
        self.constraints.extend(&other.constraints);
        self.functions.extend(&other.functions);
        self.interfaces.extend(other.interfaces.clone());
        self.shapes.extend(other.shapes.clone());
        self.parametrics.extend(&other.parametrics);
        other
            .members
            .iter()
            .for_each(|(name, kind)| self.add_member(name, kind));
        self.implementations.extend(other.implementations.clone());
        self.annotations.extend(&other.annotations);
        self.recursive.extend(&other.recursive);
    }

    fn add_member(&mut self, name: &str, kind: &Kind) {
        let common = self
            .members
            .entry(name.to_owned())
            .or_insert_with(|| kind.clone());
        *common = common.clone().or(kind.clone());
    }
}

/// A position in a table. [`budget::MAX_ENTRIES`] keeps those of a sound dialect in range.
fn index(position: usize) -> u16 {
    u16::try_from(position).unwrap_or(u16::MAX)
}
