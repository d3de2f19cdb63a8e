//! The user's Rust in a dialect: traits, values, hooks in expressions, and `match`.

#![allow(unnameable_types, reason = "a test exports nothing")]

mod hooks;
mod traits;
mod values;
mod variants;

use opdef_ir::{Context, Ir, Op};

#[opdef_macros::dialect(file = "tests/definitions/shapes.opdef")]
mod shapes {
    use super::hooks;
    pub use super::traits::{Bits, Cost, Describe};
    pub use super::values::{Bytes, Lossy, Percent};
}

#[opdef_macros::dialect(file = "tests/definitions/more_shapes.opdef", uses(super::shapes))]
mod more_shapes {}

fn compiled() -> Context {
    let builder = Context::builder().dialect(more_shapes::DIALECT);
    builder.build().unwrap()
}

/// `shapes` as `--load` has it, without any of its Rust.
fn loaded() -> Context {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/definitions/shapes.opdef"
    );
    let model = opdef_dsl::Loader::new().load(path).unwrap();
    let builder = Context::builder().dialect(opdef_dsl::runtime_dialect(&model));
    builder.build().unwrap()
}

/// Valid IR, and the ops in its module.
fn parse(context: &Context, text: &str) -> (Ir, Vec<Op>) {
    let ir = Ir::parse(context, text).unwrap();
    ir.verify(ir.root()).unwrap();
    let ops = ir.ops(ir.body()).collect();
    (ir, ops)
}

/// Why `text` cannot be read, or is not valid.
fn refusal(context: &Context, text: &str) -> String {
    let verdict = Ir::parse(context, text).and_then(|ir| ir.verify(ir.root()));
    verdict.unwrap_err().diagnostics()[0].message.clone()
}
