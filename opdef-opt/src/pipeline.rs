//! From text to verified and transformed IR.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use opdef_ir::{Context, Diagnostic, Error, Ir, LocationKind, ParseOptions, Severity};

use crate::input::Section;
use crate::{Pass, Warnings};

pub(crate) struct Pipeline<'a> {
    pub context: Context,
    /// Each with the value of its flag.
    pub passes: Vec<(&'a Pass, &'a str)>,
    pub strict: bool,
    pub threads: NonZeroUsize,
}

/// The diagnostics of one section so far.
struct Findings {
    diagnostics: Vec<Diagnostic>,
    strict: bool,
}

impl Pipeline<'_> {
    /// The IR, unless there was an error, and all diagnostics.
    pub(crate) fn run(&self, section: &Section<'_>) -> (Option<Ir>, Vec<Diagnostic>) {
        let mut findings = Findings {
            diagnostics: Vec::new(),
            strict: self.strict,
        };
        (self.transform(section, &mut findings), findings.diagnostics)
    }

    fn transform(&self, section: &Section<'_>, findings: &mut Findings) -> Option<Ir> {
        let mut ir = findings.accept(self.parse(section))?;
        findings.add(ir.diagnose_on_threads(ir.root(), self.threads))?;
        for (pass, value) in &self.passes {
            let mut warnings = Warnings(Vec::new());
            let result = (pass.run)(&mut ir, value, &mut warnings);
            findings.add(warnings.0).and(findings.accept(result))?;

            // A warning that the pass did not cause has been given already.
            let known: HashSet<_> = findings.diagnostics.iter().map(headline).collect();
            let new = ir
                .diagnose_on_threads(ir.root(), self.threads)
                .into_iter()
                .filter(|diagnostic| !known.contains(&headline(diagnostic)));
            findings.add(new.map(|diagnostic| {
                diagnostic.with_note(format_args!("found after --{}", pass.flag), None)
            }))?;
        }
        Some(ir)
    }

    fn parse(&self, section: &Section<'_>) -> Result<Ir, Error> {
        let options = ParseOptions::default()
            .file_name(section.file_name)
            .first_line(section.first_line());
        let mut ir = Ir::parse_with(&self.context, section.text, &options.verify(false))?;
        // As in MLIR, a module that is only implied stands at the end of the marker before it.
        if let Some((line, column)) = section.marker_end
            && let LocationKind::File {
                file,
                line: 0,
                column: 0,
            } = self.context.location_kind(ir.location(ir.root()))
            && self.context.text(file) == section.file_name
        {
            ir.set_location(
                ir.root(),
                self.context
                    .make_location(LocationKind::File { file, line, column }),
            );
        }
        Ok(ir)
    }
}

impl Findings {
    /// Gives `None` if one of `diagnostics` is an error.
    fn add(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) -> Option<()> {
        let mut failed = false;
        for mut diagnostic in diagnostics {
            if self.strict && diagnostic.severity == Severity::Warning {
                diagnostic.severity = Severity::Error;
            }
            failed |= diagnostic.severity == Severity::Error;
            self.diagnostics.push(diagnostic);
        }
        (!failed).then_some(())
    }

    fn accept<T>(&mut self, result: Result<T, Error>) -> Option<T> {
        result
            .map_err(|error| self.add(error.diagnostics().iter().cloned()))
            .ok()
    }
}

fn headline(diagnostic: &Diagnostic) -> (String, Option<(u32, u32)>) {
    (
        diagnostic.message.clone(),
        diagnostic
            .position
            .as_ref()
            .map(|position| (position.line, position.column)),
    )
}
