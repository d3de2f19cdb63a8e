//! What must hold for any text that is read as IR.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use opdef_ir::{Context, Ir, ParseOptions, PrintOptions, Result};

use crate::random_pipeline;

/// Reads, verifies and prints `text`. Valid IR must read back from each printed form, and stay
/// valid under a random pipeline. Gives the error of a pass, as when rules never stop firing.
pub fn check(context: &Context, text: &[u8]) -> Result<()> {
    let mut ir = match Ir::parse_with(context, text, &ParseOptions::default().verify(false)) {
        Ok(ir) => ir,
        Err(error) => {
            assert!(!error.to_string().is_empty());
            return Ok(());
        }
    };
    let custom = PrintOptions::default();
    if ir.verify(ir.root()).is_err() {
        _ = ir.print(ir.root(), custom);
        return Ok(());
    }
    for (form, options) in [
        ("generic", custom.generic(true)),
        ("custom", custom),
        ("located", custom.debug_info(true)),
    ] {
        // Past the limit on printing there is an error, and no text.
        let Ok(printed) = ir.print(ir.root(), options) else {
            return Ok(());
        };
        let reread = Ir::parse(context, &printed).unwrap_or_else(|error| {
            panic!(
                "the {form} form is refused: {}\n{error}\n{printed}",
                error.diagnostics()[0].message
            )
        });
        // Reading `[%i + %i]` merges the operands and simplifies the map, here as in MLIR.
        if form != "generic" && printed.contains("affine.") {
            continue;
        }
        let again = reread.print(reread.root(), options).unwrap();
        if let Some((line, changed)) = printed
            .lines()
            .zip(again.lines())
            .find(|(line, changed)| line != changed)
        {
            let op = line
                .split([' ', '"'])
                .find(|word| word.contains('.'))
                .unwrap_or_default();
            panic!(
                "the {form} form changes at {}\n{line}\n{changed}",
                op.split(['<', '(']).next().unwrap()
            );
        }
        assert_eq!(printed.len(), again.len());
    }
    // The text picks the pipeline, so that an input that fails does so again.
    let seed = BuildHasherDefault::<DefaultHasher>::default().hash_one(text);
    let outcome = random_pipeline::check(&ir, seed);
    ir.erase_dead_ops(ir.root());
    if let Err(error) = ir.verify(ir.root()) {
        panic!(
            "invalid after erasing dead ops: {}",
            error.diagnostics()[0].message
        );
    }
    outcome.map(drop)
}

/// `text` must give the same error or the same output in both contexts, of which the second has its
/// caches disabled.
pub fn check_caches(cached: &Context, uncached: &Context, text: &[u8]) {
    // The caches are used only for a text with enough bytes and ops.
    let padding = "\nmodule {} // padding of 32 bytes".repeat(64);
    let text = [text, padding.as_bytes()].concat();
    let outcome = |context| {
        let ir = Ir::parse(context, &text)?;
        ir.print(ir.root(), PrintOptions::new().debug_info(true))
    };
    assert_eq!(
        outcome(cached),
        outcome(uncached),
        "the caches change the result"
    );
}
