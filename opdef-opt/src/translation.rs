//! A command that reads and verifies IR, and writes it in another language.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use opdef_ir::{Error, Ir, ParseOptions, Severity};

use crate::dialects::LoadArguments;
use crate::failure::Failure;
use crate::input::Input;
use crate::output::Output;
use crate::{Tool, report};

/// What to read, and where to write.
#[derive(Args, Debug)]
#[command(about = None)]
pub struct TranslationArguments {
    /// The IR to read; standard input if it is `-` or left out
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,

    /// Write to this file, which is replaced only on success
    #[arg(short = 'o', long, alias = "o", value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,

    /// Accept ops, types and attributes of unknown dialects
    #[arg(long)]
    allow_unregistered_dialect: bool,

    /// Use one thread
    #[arg(long)]
    mlir_disable_threading: bool,

    #[command(flatten)]
    load: LoadArguments,
}

impl Tool {
    /// Writes what `translate` makes of the input, which has been verified.
    #[doc(hidden)]
    pub fn translate(
        &self,
        arguments: &TranslationArguments,
        translate: impl Fn(&Ir) -> Result<String, Error>,
    ) -> Result<(), Failure> {
        let context = self
            .context_builder(&arguments.load)?
            .allow_unregistered(arguments.allow_unregistered_dialect)
            .build()?;
        let threads = match std::thread::available_parallelism() {
            Ok(threads) if !arguments.mlir_disable_threading => threads,
            _ => NonZeroUsize::MIN,
        };
        let input = Input::read(arguments.file.as_deref())?;
        let mut output = Output::open(arguments.output.as_deref())?;

        let whole = &input.sections(None)[0];
        let reported = |error: Error| {
            report::print(error.diagnostics(), whole);
            Failure::Reported
        };
        let options = ParseOptions::default()
            .file_name(whole.file_name)
            .verify(false);
        let ir = Ir::parse_with(&context, whole.text, &options).map_err(reported)?;
        let diagnostics = ir.diagnose_on_threads(ir.root(), threads);
        report::print(&diagnostics, whole);
        if diagnostics.iter().any(|it| it.severity == Severity::Error) {
            return Err(Failure::Reported);
        }
        let text = translate(&ir).map_err(reported)?;
        output.write_with(|stream| stream.write_all(text.as_bytes()))?;
        output.finish()
    }
}
