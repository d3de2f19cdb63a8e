//! Valid IR in the LLVM dialect, translated to LLVM IR.

#![no_main]

use std::cell::RefCell;

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use opdef_fuzz::mutation;
use opdef_ir::{Context, Ir};

thread_local! {
    /// A context, and the number of inputs that it has served. It frees nothing.
    static SHARED: RefCell<(Context, u32)> = RefCell::new((context(), 0));
}

fuzz_target!(|input: &[u8]| SHARED.with_borrow_mut(|(shared, inputs)| {
    *inputs += 1;
    if *inputs % 2000 == 0 {
        *shared = context();
    }
    opdef_fuzz::run(input, || check(shared, input));
}));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let random = &mut fastrand::Rng::with_seed(seed.into());
    mutation::apply(data, size, max_size, |text| {
        mutation::change_tokens(text, random)
    })
});

fn check(context: &Context, input: &[u8]) {
    let Ok(ir) = Ir::parse(context, input) else {
        return;
    };
    let Ok(text) = opdef_llvm_ir::translate_verified(&ir, ir.root()) else {
        return;
    };
    for line in text.split('\n') {
        let is_printable = line.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        assert!(is_printable, "a byte is not escaped in `{line}`");
        assert!(
            line.matches('"').count().is_multiple_of(2),
            "a string is not closed in `{line}`"
        );
    }
}

fn context() -> Context {
    Context::builder()
        .dialect(opdef_llvm::llvm::DIALECT)
        .allow_unregistered(true)
        .build()
        .unwrap()
}
