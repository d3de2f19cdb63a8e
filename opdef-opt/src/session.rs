//! One run of the tool: each section of the input is parsed, transformed and printed.

use std::io::{self, Write};
use std::time::Instant;

use opdef_ir::{Context, Diagnostic, Error, Ir, LocationKind, ParseOptions, Severity};
use opdef_pipeline::{Event, PassManager};

use crate::arguments::{Arguments, DiagnosticCheck};
use crate::failure::Failure;
use crate::input::{Input, Section};
use crate::output::Output;
use crate::profile::Profile;
use crate::{expectations, report, roundtrip};

pub(crate) struct Session {
    context: Context,
    manager: PassManager,
    arguments: Arguments,
}

impl Session {
    pub(crate) fn new(context: Context, manager: PassManager, arguments: Arguments) -> Self {
        Self {
            context,
            manager,
            arguments,
        }
    }

    pub(crate) fn run(&self) -> Result<(), Failure> {
        let mut profile = Profile::start();
        let result = self.run_sections(&mut profile);
        if self.arguments.mlir_pass_statistics {
            report::print_styled(&profile.statistics());
        }
        if self.arguments.mlir_timing {
            report::print_styled(&profile.timing());
        }
        result
    }

    fn run_sections(&self, profile: &mut Profile) -> Result<(), Failure> {
        let arguments = &self.arguments;
        let input = Input::read(arguments.file.as_deref())?;
        let mut output = Output::open(arguments.output.as_deref())?;

        let mut succeeded = true;
        let sections = input.sections(arguments.split_input_file.as_deref());
        for (index, section) in sections.iter().enumerate() {
            let (ir, mut diagnostics) = self.transform(section, profile);
            match arguments.verify_diagnostics {
                DiagnosticCheck::Off => succeeded &= ir.is_some(),
                check => {
                    diagnostics = expectations::mismatches(section, diagnostics, check);
                    succeeded &= diagnostics.is_empty();
                }
            }
            report::print(&diagnostics, section);

            let start = Instant::now();
            let is_last = index + 1 == sections.len();
            let written = output.write_with(|stream| self.write(ir.as_ref(), is_last, stream));
            profile.output_time += start.elapsed();
            match written {
                // A closed pipe must not turn a failed run into a success.
                Err(Failure::ClosedPipe) if !succeeded => break,
                result => result?,
            }
        }
        if succeeded {
            output.finish()
        } else {
            Err(Failure::Reported)
        }
    }

    /// The IR after the passes, unless one of the diagnostics is an error.
    fn transform(
        &self,
        section: &Section<'_>,
        profile: &mut Profile,
    ) -> (Option<Ir>, Vec<Diagnostic>) {
        let start = Instant::now();
        let parsed = self.parse(section);
        profile.parser_time += start.elapsed();
        let mut ir = match parsed {
            Ok(ir) => ir,
            Err(error) => return (None, error.diagnostics().to_vec()),
        };

        let mut report = self.manager.run_with(&mut ir, print_event);
        let mut diagnostics = std::mem::take(&mut report.diagnostics);
        profile.passes.merge(report);
        if self.arguments.verify_roundtrip
            && !has_error(&diagnostics)
            && let Err(error) = roundtrip::check(&ir)
        {
            diagnostics.extend_from_slice(error.diagnostics());
        }
        ((!has_error(&diagnostics)).then_some(ir), diagnostics)
    }

    fn parse(&self, section: &Section<'_>) -> Result<Ir, Error> {
        let options = ParseOptions::default()
            .file_name(section.file_name)
            .first_line(section.first_line())
            .implicit_module(!self.arguments.no_implicit_module)
            .verify(false);
        let mut ir = Ir::parse_with(&self.context, section.text, &options)?;

        // The parser puts an implicit module at 0:0. In a later section, MLIR puts it at the end of
        // the marker.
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

    fn write(&self, ir: Option<&Ir>, is_last: bool, stream: &mut dyn Write) -> io::Result<()> {
        if let Some(ir) = ir {
            let options = self.arguments.print_options();
            let options = options
                .assume_verified(true)
                .threads(self.arguments.threads());
            ir.write(ir.root(), options, &mut *stream)?;
            writeln!(stream)?;
        }
        if !is_last {
            writeln!(stream, "{}", self.arguments.output_split_marker)?;
        }
        Ok(())
    }
}

fn print_event(event: Event) {
    match event {
        Event::Dump(text) => report::print_styled(&text),
        Event::Trace(note) => report::print_without_source(&note),
        _ => {}
    }
}

fn has_error(diagnostics: &[Diagnostic]) -> bool {
    diagnostics.iter().any(|it| it.severity == Severity::Error)
}
