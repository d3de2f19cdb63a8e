//! `--verify-roundtrip`: checks that the text of the IR reads back as the same IR.

use opdef_ir::{Diagnostic, Ir, ParseOptions, PrintOptions, Result};

/// Prints `ir` in custom and in generic form, and reads each back.
pub(crate) fn check(ir: &Ir) -> Result<()> {
    let custom = PrintOptions::new().debug_info(true).assume_verified(true);
    let generic = custom.generic(true);
    // A custom form may leave out the location of a block argument or of an implicit terminator.
    let forms = [
        ("custom", custom, generic.debug_info(false)),
        ("generic", generic, generic),
    ];
    for (form, options, compared) in forms {
        let expected = ir.print(ir.root(), compared)?;
        let text = ir.print(ir.root(), options)?;
        let parse_options = ParseOptions::new()
            .file_name(format!("<{form} form>"))
            .implicit_module(false);
        let failure = |what: &str| ir.error(ir.root(), format_args!("its {form} form {what}"));
        let reread = Ir::parse_with(ir.context(), &text, &parse_options)
            .map_err(|error| with_cause(failure("cannot be read back"), &error, &text))?;
        let found = reread.print(reread.root(), compared)?;
        if found != expected {
            let mut error = failure("reads back as other IR");
            let mut pairs = expected.lines().zip(found.lines());
            if let Some((old, new)) = pairs.find(|(old, new)| old != new) {
                error = error
                    .with_note(format_args!("this was printed: {:.400}", old.trim()), None)
                    .with_note(format_args!("this was read: {:.400}", new.trim()), None);
            }
            return Err(error.into());
        }
    }
    Ok(())
}

/// Adds the parser's error, and the line of `text` that it is about, which the user has not seen.
fn with_cause(failure: Diagnostic, error: &opdef_ir::Error, text: &str) -> Diagnostic {
    let cause = &error.diagnostics()[0];
    let failure = failure.with_note(&cause.message, cause.position.clone());
    let position = cause
        .position
        .as_ref()
        .filter(|it| it.file.ends_with(" form>"));
    let index = position.and_then(|it| it.line.checked_sub(1));
    match index.and_then(|index| text.lines().nth(index as usize)) {
        Some(line) => {
            failure.with_note(format_args!("this was printed: {:.400}", line.trim()), None)
        }
        None => failure,
    }
}
