//! Parses a section, verifies it, and runs the passes on it.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use opdef_ir::{Context, Diagnostic, Error, Ir, LocationKind, ParseOptions, Severity};

use crate::Warnings;
use crate::input::Section;
use crate::pass::PassCall;

pub(crate) struct Pipeline<'a> {
    pub context: Context,
    pub passes: Vec<PassCall<'a>>,
    /// Whether warnings count as errors.
    pub strict: bool,
    pub threads: NonZeroUsize,
}

impl Pipeline<'_> {
    /// Adds to `diagnostics`, and gives the IR unless one of them is an error.
    pub(crate) fn run(
        &self,
        section: &Section<'_>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<Ir> {
        let mut ir = match self.parse(section) {
            Ok(ir) => ir,
            Err(error) => {
                diagnostics.extend_from_slice(error.diagnostics());
                return None;
            }
        };
        diagnostics.extend(self.verify(&ir));
        for call in &self.passes {
            if has_error(diagnostics) {
                break;
            }
            diagnostics.extend(self.run_pass(call, &mut ir));
            if !has_error(diagnostics) {
                let caused = self.verify_after(call, &ir, diagnostics);
                diagnostics.extend(caused);
            }
        }
        (!has_error(diagnostics)).then_some(ir)
    }

    fn parse(&self, section: &Section<'_>) -> Result<Ir, Error> {
        let options = ParseOptions::default()
            .file_name(section.file_name)
            .first_line(section.first_line())
            .verify(false);
        let mut ir = Ir::parse_with(&self.context, section.text, &options)?;

        // The parser puts an implicit module at 0:0. In a later section, MLIR puts it at the end of the marker.
        if let Some((line, column)) = section.marker_end
            && let LocationKind::File {
                file,
                line: 0,
                column: 0,
            } = self.context.location_kind(ir.location(ir.root()))
            && self.context.text(file) == section.file_name
        {
            let location = self
                .context
                .make_location(LocationKind::File { file, line, column });
            ir.set_location(ir.root(), location);
        }
        Ok(ir)
    }

    fn verify(&self, ir: &Ir) -> Vec<Diagnostic> {
        let mut diagnostics = ir.diagnose_on_threads(ir.root(), self.threads);
        self.promote_warnings(&mut diagnostics);
        diagnostics
    }

    /// The warnings and errors that the pass itself gives.
    fn run_pass(&self, call: &PassCall<'_>, ir: &mut Ir) -> Vec<Diagnostic> {
        let mut warnings = Warnings(Vec::new());
        let result = (call.pass.run)(ir, call.value, &mut warnings);
        let mut diagnostics = warnings.0;
        if let Err(error) = result {
            diagnostics.extend_from_slice(error.diagnostics());
            // An `Error` can be made of a warning.
            if !has_error(error.diagnostics()) {
                diagnostics.push(Diagnostic::error("the pass failed"));
            }
        }
        self.promote_warnings(&mut diagnostics);
        let name_pass = |diagnostic: Diagnostic| match diagnostic.severity {
            Severity::Error => with_pass_note(diagnostic, "reported by", call, ir),
            _ => diagnostic,
        };
        diagnostics.into_iter().map(name_pass).collect()
    }

    /// What the verifier finds after a pass, but for the warnings that were given `earlier`.
    fn verify_after(
        &self,
        call: &PassCall<'_>,
        ir: &Ir,
        earlier: &[Diagnostic],
    ) -> Vec<Diagnostic> {
        let known: HashSet<_> = earlier
            .iter()
            .map(|it| (it.severity, &it.message, &it.position))
            .collect();
        let mut caused = Vec::new();
        for diagnostic in self.verify(ir) {
            if !known.contains(&(
                diagnostic.severity,
                &diagnostic.message,
                &diagnostic.position,
            )) {
                caused.push(with_pass_note(diagnostic, "found after", call, ir));
            }
        }
        caused
    }

    fn promote_warnings(&self, diagnostics: &mut [Diagnostic]) {
        for diagnostic in diagnostics {
            if self.strict && diagnostic.severity == Severity::Warning {
                diagnostic.severity = Severity::Error;
            }
        }
    }
}

/// Names the pass in a note. If the diagnostic has no position, the note gives that of the op that the pass ran on.
fn with_pass_note(
    diagnostic: Diagnostic,
    relation: &str,
    call: &PassCall<'_>,
    ir: &Ir,
) -> Diagnostic {
    let note = format!("{relation} the pass `--{}`", call.pass.flag);
    if diagnostic.position.is_some() {
        return diagnostic.with_note(note, None);
    }
    let root = ir.root();
    let note = format!("{note}, which ran on `{}`", ir.op_name(root));
    diagnostic.with_note(note, ir.position(root))
}

fn has_error(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|it| it.severity == Severity::Error)
}

#[cfg(test)]
mod tests {
    use expect_test::{Expect, expect};

    use super::*;
    use crate::Pass;

    /// Runs `pass` on a module that holds another, and compares the diagnostics of the failed run.
    fn check_failure(
        pass: impl Fn(&mut Ir) -> Result<(), Error> + Send + Sync + 'static,
        expected: Expect,
    ) {
        let pass = Pass::new("demo", "", move |ir, _| pass(ir));
        let pipeline = Pipeline {
            context: Context::builder().build().unwrap(),
            passes: vec![PassCall {
                pass: &pass,
                value: "",
            }],
            strict: false,
            threads: NonZeroUsize::MIN,
        };
        let section = Section {
            file_name: "a.mlir",
            text: b"module {\n  module {}\n}",
            marker_end: None,
        };
        let mut diagnostics = Vec::new();
        assert!(pipeline.run(&section, &mut diagnostics).is_none());
        let lines: String = diagnostics.iter().map(|it| format!("{it}\n")).collect();
        expected.assert_eq(&lines);
    }

    fn inner_module(ir: &Ir) -> opdef_ir::Op {
        ir.first_op(ir.body()).unwrap()
    }

    #[test]
    fn an_error_names_the_pass() {
        check_failure(
            |ir| Err(ir.error(inner_module(ir), "it is too small").into()),
            expect![[r#"
                a.mlir:2:3: error: `builtin.module`: it is too small
                note: reported by the pass `--demo`
            "#]],
        );
    }

    #[test]
    fn an_error_without_a_position_names_the_root() {
        check_failure(
            |_| Err(Error::new("it cannot be done")),
            expect![[r#"
            error: it cannot be done
            a.mlir:1:1: note: reported by the pass `--demo`, which ran on `builtin.module`
        "#]],
        );
    }

    #[test]
    fn a_failure_with_only_a_warning_is_an_error() {
        check_failure(
            |ir| Err(ir.warning(inner_module(ir), "take care").into()),
            expect![[r#"
                a.mlir:2:3: warning: `builtin.module`: take care
                error: the pass failed
                a.mlir:1:1: note: reported by the pass `--demo`, which ran on `builtin.module`
            "#]],
        );
    }

    #[test]
    fn invalid_ir_names_the_pass_that_left_it() {
        let add_bad_attribute = |ir: &mut Ir| {
            let name = ir.context().name("unprefixed");
            let value = ir.context().string_attr("");
            ir.set_attr(inner_module(ir), name, value)
        };
        check_failure(
            add_bad_attribute,
            expect![[r#"
            a.mlir:2:3: error: `builtin.module`: the name of the attribute `unprefixed` must start with a dialect's
            note: found after the pass `--demo`
        "#]],
        );
    }
}
