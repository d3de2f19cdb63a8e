//! A dialect with a function-like op, and a pass over FIR. `docs/recipes.md` explains them.

mod zero_locals;

pub use zero_locals::zero_locals;

/// The dialect.
pub mod task {
    opdef_ir::include_dialect!("task");
}

/// Makes the code in these pages part of the tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/editing.md")]
#[doc = include_str!("../../../docs/pipelines.md")]
#[doc = include_str!("../../../docs/recipes.md")]
struct Manual;
