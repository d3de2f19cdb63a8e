//! The IR parser with all shipped dialects, then the verifier, the printer and the passes.

#![no_main]

use std::cell::RefCell;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use opdef_fuzz::mutation;
use opdef_ir::{Context, Ir, PrintOptions};
use opdef_standard::{affine, memref, tensor};

thread_local! {
    /// A context, another without caches, and the number of inputs that they have served. Making a
    /// context costs more than an input does, but it frees nothing.
    static SHARED: RefCell<(Context, Context, u32)> = RefCell::new((context(false), context(true), 0));
}

fuzz_target!(
    |input: &[u8]| SHARED.with_borrow_mut(|(cached, uncached, inputs)| {
        *inputs += 1;
        if *inputs % 2000 == 0 {
            *cached = context(false);
            *uncached = context(true);
        }
        opdef_fuzz::run(input, || {
            opdef_fuzz::text::check(cached, input).unwrap();
            opdef_fuzz::text::check_caches(cached, uncached, input);
        });
    })
);

// The generic form reaches ops that no custom form can spell.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let random = &mut fastrand::Rng::with_seed(seed.into());
    mutation::apply(data, size, max_size, |text| {
        let generic = (random.u8(..8) == 0)
            .then(|| in_generic_form(text))
            .flatten();
        mutation::change_tokens(generic.as_deref().unwrap_or(text), random)
    })
});

fn in_generic_form(text: &str) -> Option<String> {
    let ir = SHARED
        .with_borrow(|(context, ..)| Ir::parse(context, text))
        .ok()?;
    ir.print(ir.root(), PrintOptions::default().generic(true))
        .ok()
}

fn context(disable_caches: bool) -> Context {
    Context::builder()
        .dialects(opdef_fir::FLANG_DIALECTS)
        .dialects([affine::DIALECT, memref::DIALECT, tensor::DIALECT])
        .allow_unregistered(true)
        .disable_caches(disable_caches)
        .build()
        .unwrap()
}
