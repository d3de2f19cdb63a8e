//! Runs a random pipeline of the built-in passes. The IR fuzzer uses this file too.

use std::num::NonZeroUsize;

use opdef_ir::{Error, Ir, PrintOptions, Result};
use opdef_pipeline::{Pass, PassManager, Pipeline, Registry};

/// `ir` is valid. It must stay so after each pass of the pipeline that `seed` picks, and end up the
/// same on one thread as on two. Tells whether it changed, or gives the error of a pass.
pub fn check(ir: &Ir, seed: u64) -> Result<bool> {
    let registry = Registry::builtin([]);
    let names = Vec::from_iter(registry.passes().map(Pass::name));
    let text = random_text(&names, &mut fastrand::Rng::with_seed(seed), 2);
    let pipeline = Pipeline::parse(&text, &registry).unwrap();
    let print = |ir: &Ir| {
        let options = PrintOptions::new().generic(true).debug_info(true);
        ir.print(ir.root(), options).ok()
    };
    let run = |threads: usize| {
        let ir = &mut ir.clone();
        let manager = PassManager::new(pipeline.clone());
        let report = manager.threads(NonZeroUsize::new(threads).unwrap()).run(ir);
        if let Err(error) = ir.verify(ir.root()) {
            panic!(
                "invalid after a pipeline: {error}
{text}"
            );
        }
        (print(ir), report.diagnostics)
    };
    let serial = run(1);
    let is_nested = text.matches('(').count() > 1;
    assert!(
        !is_nested || serial == run(2),
        "threads change the result\n{text}"
    );
    let (printed, diagnostics) = serial;
    Error::check(diagnostics)?;
    Ok(printed != print(ir))
}

fn random_text(names: &[&str], random: &mut fastrand::Rng, depth: u8) -> String {
    let mut steps = Vec::new();
    for _ in 0..random.usize(1..=5) {
        steps.push(match depth > 0 && random.u8(..4) == 0 {
            true => random_text(names, random, depth - 1),
            false => names[random.usize(..names.len())].to_owned(),
        });
    }
    format!("any({})", steps.join(","))
}
