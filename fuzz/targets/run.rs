//! The interpreter with all shipped dialects, before and after `--canonicalize`.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use opdef_fuzz::mutation;
use opdef_ir::{Context, Datum, Ir, List};
use opdef_rewrite::Rewriter;
use opdef_run::{Cause, Interpreter, Limits, RunError};
use opdef_standard::{affine, memref, tensor};

fuzz_target!(|input: &[u8]| opdef_fuzz::run(input, || check(input)));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let random = &mut fastrand::Rng::with_seed(seed.into());
    mutation::apply(data, size, max_size, |text| {
        mutation::change_tokens(text, random)
    })
});

/// A program that runs to its end must give the same integers once it is simplified. Floats are
/// not compared, since fast-math flags let them change.
fn check(text: &[u8]) {
    let context = context();
    let Ok(mut ir) = Ir::parse(&context, text) else {
        return;
    };
    let Some(Ok(before)) = run_main(&ir) else {
        return;
    };
    let root = ir.root();
    let simplified = Rewriter::canonicalizer(&context).run(&mut ir, root);
    simplified.unwrap_or_else(|error| panic!("canonicalizing fails: {error}"));
    match run_main(&ir) {
        Some(Ok(after)) => {
            for (old, new) in before.iter().zip(&after) {
                let is_compared = matches!(old, Datum::Integer { .. });
                assert!(
                    !is_compared || old == new,
                    "canonicalizing changes a result"
                );
            }
        }
        Some(Err(stop)) => assert!(
            stop.cause != Cause::Undefined,
            "canonicalizing adds undefined behaviour: {stop}"
        ),
        None => {}
    }
}

fn run_main(ir: &Ir) -> Option<Result<List<Datum>, RunError>> {
    let mut limits = Limits::default();
    limits.steps = 20_000;
    limits.values = 100_000;
    let main = ir.lookup_symbol(ir.root(), "main")?;
    Some(Interpreter::new(ir).limits(limits).call(main, &[]))
}

fn context() -> Context {
    Context::builder()
        .dialects(opdef_fir::FLANG_DIALECTS)
        .dialects([affine::DIALECT, memref::DIALECT, tensor::DIALECT])
        .build()
        .unwrap()
}
