//! The definition parser and checker, then all that a checked dialect goes through. IR may follow a
//! `// -----` line.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use opdef_dsl::Loader;
use opdef_fuzz::mutation;
use opdef_ir::Context;

fuzz_target!(|input: &[u8]| opdef_fuzz::run(input, || check(&String::from_utf8_lossy(input))));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutation::apply(data, size, max_size, |text| {
        mutation::change_tokens(text, &mut fastrand::Rng::with_seed(seed.into()))
    })
});

fn check(input: &str) {
    let (definitions, ir) = input.split_once("// -----").unwrap_or((input, ""));
    // A file in memory can include nothing from the disk.
    let model = match Loader::new()
        .memory_file("t.opdef", definitions)
        .load_dialect("t")
    {
        Ok(model) => model,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    // This parses the Rust that it prints.
    assert!(!opdef_codegen::__private::to_rust(&model).is_empty());
    assert!(!opdef_codegen::__private::to_markdown(&model).is_empty());

    let dialect = opdef_dsl::runtime_dialect(&model);
    let context = Context::builder()
        .dialect(dialect)
        .allow_unregistered(true)
        .build()
        .unwrap();
    // A pass may rightly fail on the rules of a random dialect.
    _ = opdef_fuzz::text::check(&context, ir.as_bytes());
    // A definition is linked when it is first used.
    for op in dialect.tables().ops {
        let operands = op.operands.len();
        let results = op.results.len();
        let list = |item, count| vec![item; count].join(", ");
        let values = list("%0", operands);
        let inputs = list("i32", operands);
        let outputs = list("i32", results);
        let regions = if op.regions.is_empty() {
            String::new()
        } else {
            format!("({})", list("{}", op.regions.len()))
        };
        let name = op.name;
        for text in [
            format!("{name:?}({values}) {regions} : ({inputs}) -> ({outputs})"),
            format!("{name} {values}"),
        ] {
            _ = opdef_fuzz::text::check(
                &context,
                format!("%0 = \"test.value\"() : () -> i32\n{text}").as_bytes(),
            );
        }
    }
}
