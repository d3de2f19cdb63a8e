//! Meanings and rules that are declared in definitions, on a small dialect.

mod folding;
mod rules;
mod tester;

use expect_test::Expect;
use opdef_ir::{Context, Dialect, Ir};
use opdef_rewrite::Rewriter;

/// The dialect `n`, with these rules.
#[track_caller]
fn dialect(rules: &str) -> &'static Dialect {
    let text = format!("{}\n{rules}", include_str!("n.opdef"));
    let model = opdef_dsl::Loader::new().load_text("n.opdef", &text);
    opdef_dsl::runtime_dialect(&model.unwrap_or_else(|error| panic!("{error}")))
}

#[track_caller]
fn context(rules: &str) -> Context {
    Context::builder().dialect(dialect(rules)).build().unwrap()
}

/// Shows what `--canonicalize` makes of `input`.
#[track_caller]
fn check(rules: &str, input: &str, expected: Expect) {
    let context = context(rules);
    let ir = &mut Ir::parse(&context, input).unwrap_or_else(|error| panic!("{error}"));
    let outcome = Rewriter::canonicalizer(&context).run(ir, ir.root());
    assert_eq!(outcome.unwrap().warnings, []);
    assert_eq!(ir.diagnose(ir.root()), []);
    expected.assert_eq(&ir.to_string());
}
