//! The phases that turn the declarations of one dialect into its model.

use std::cell::RefCell;
use std::sync::Arc;

use indexmap::IndexSet;

use crate::check::{self, Environment, Session};
use crate::resolve::{Declarations, Files, Names, Report};
use crate::{Diagnostic, format, lower, model};

/// A dialect, with what those that use it need to know.
pub(crate) struct Compiled {
    pub declarations: Declarations,
    /// Complete only if neither this dialect nor a dependency has diagnostics.
    pub model: Arc<model::Dialect>,
    environment: Environment,
    diagnostics: Vec<Diagnostic>,
    /// Those that it uses, directly or not.
    dependencies: Vec<Arc<Compiled>>,
}

/// `found` are the mistakes in the dialect's text and files.
pub(crate) fn compile(
    declarations: Declarations,
    uses: &[Arc<Compiled>],
    files: &Files,
    found: Vec<Diagnostic>,
    is_for_editor: bool,
) -> Compiled {
    let mut report = Report::default();
    for diagnostic in found {
        report.add(diagnostic);
    }
    let dependencies = dependencies(&declarations, uses, &mut report);
    let mut names = Names::new(
        &declarations,
        dependencies.iter().map(|each| &each.declarations),
    );
    names.index = is_for_editor.then(RefCell::default);
    let mut environment = Environment::merged(uses.iter().map(|used| &used.environment));
    let mut session = Session::new(&names, report);
    let mut dialect = empty_model(&declarations, uses, files);

    check::outline_items(&mut session, &mut environment, &mut dialect);
    check::check_items(&mut session, &mut environment, &mut dialect);
    format::compile_syntaxes(&mut session, &mut environment, &mut dialect);
    check::check_rust_names(&mut session, &dialect);
    let (mut diagnostics, defaults) = session.finish(&mut dialect);
    dialect.index = names.index.map(RefCell::into_inner).unwrap_or_default();

    let model = Arc::new(dialect);
    // The evaluator runs tables, and only a model without mistakes has any.
    let is_sound =
        diagnostics.is_empty() && dependencies.iter().all(|each| each.diagnostics.is_empty());
    if is_sound && !is_for_editor {
        diagnostics = lower::test_defaults(&model, &defaults);
    }
    Compiled {
        declarations,
        model,
        environment,
        diagnostics,
        dependencies,
    }
}

impl Compiled {
    /// The mistakes in its dependencies, then its own.
    pub fn all_diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        let inherited = self.dependencies.iter().flat_map(|each| &each.diagnostics);
        inherited.chain(&self.diagnostics)
    }
}

/// All that `uses` reach, each once and after those that it uses.
fn dependencies(
    own: &Declarations,
    uses: &[Arc<Compiled>],
    report: &mut Report,
) -> Vec<Arc<Compiled>> {
    let mut found: Vec<Arc<Compiled>> = Vec::new();
    for dependency in uses
        .iter()
        .flat_map(|used| used.dependencies.iter().chain([used]))
    {
        if found.iter().any(|other| Arc::ptr_eq(other, dependency)) {
            continue;
        }
        let known = found.iter().map(|other| &other.declarations);
        let namesake = known
            .chain([own])
            .find(|other| other.name == dependency.declarations.name);
        if let Some(namesake) = namesake
            && let Some(first) = &namesake.header
            && let Some(second) = &dependency.declarations.header
        {
            let name = &second.name;
            report.add(Diagnostic::duplicate(
                "dialect",
                &name.text,
                name.span,
                first.name.span,
            ));
        }
        found.push(dependency.clone());
    }
    found
}

/// The model with its name, files and dependencies, and no items yet.
fn empty_model(own: &Declarations, uses: &[Arc<Compiled>], files: &Files) -> model::Dialect {
    let docs = own.header.iter().map(|header| header.docs.as_str());
    let mut dialect = model::Dialect {
        name: own.name.clone(),
        docs: docs.collect(),
        uses: uses.iter().map(|used| used.model.clone()).collect(),
        ..model::Dialect::default()
    };

    let mut paths = IndexSet::new();
    for &id in &own.files {
        let source = files.source(id);
        if source.on_disk {
            paths.insert(source.path.clone());
        }
        if let Some(tree) = &source.tree {
            dialect.sources.push(model::SourceFile {
                id,
                path: source.path.clone(),
                tree: tree.clone(),
            });
        }
    }
    paths.extend(
        uses.iter()
            .flat_map(|used| used.model.files.iter().cloned()),
    );
    dialect.files = Vec::from_iter(paths);
    dialect
}
