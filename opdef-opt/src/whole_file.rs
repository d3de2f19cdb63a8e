//! Reads a file of IR for a subcommand that runs no passes.

use std::path::Path;

use opdef_ir::{Context, Ir, ParseOptions};

use crate::failure::Failure;
use crate::input::Input;
use crate::report;

/// Parses and verifies `file`, and runs `work` on it. An error of either is printed with its line.
///
/// # Errors
///
/// If the file cannot be read or is invalid, or `work` fails.
pub fn with_valid_ir<T>(
    context: &Context,
    file: &Path,
    work: impl FnOnce(&Ir) -> opdef_ir::Result<T>,
) -> Result<T, Failure> {
    let input = Input::read(Some(file))?;
    let section = &input.sections(None)[0];
    let options = ParseOptions::default().file_name(section.file_name);
    let outcome = Ir::parse_with(context, section.text, &options).and_then(|ir| work(&ir));
    outcome.map_err(|error| {
        report::print(error.diagnostics(), section);
        Failure::Reported
    })
}
