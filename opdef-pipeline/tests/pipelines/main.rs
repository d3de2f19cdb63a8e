//! The pass manager, on a small dialect.

mod analyses;
mod failures;
mod nested;
mod symbols;
mod text;

use std::num::NonZeroUsize;

use expect_test::Expect;
use opdef_ir::{Context, Ir, Op, Result};
use opdef_pipeline::{Event, Pass, PassManager, Pipeline, Registry};

fn context() -> Context {
    let model = opdef_dsl::Loader::new()
        .load_text("t.opdef", include_str!("t.opdef"))
        .unwrap_or_else(|error| panic!("{error}"));
    Context::builder()
        .dialect(opdef_dsl::runtime_dialect(&model))
        .allow_unregistered(true)
        .build()
        .unwrap()
}

/// A pass called `demo`.
fn demo(run: impl Fn(&mut Ir, Op) -> Result<()> + Send + Sync + 'static) -> Pass {
    Pass::on_op("demo", "", move |ir, op, _| run(ir, op))
}

fn pipeline(context: &Context, passes: &[Pass], text: &str) -> Pipeline {
    let registry = Registry::builtin([]).sets_of(context.dialects());
    let registry = passes.iter().cloned().fold(registry, Registry::pass);
    Pipeline::parse(text, &registry).unwrap()
}

/// The events, the diagnostics and, unless the run fails, the IR. They must be the same on one
/// thread and on four.
#[track_caller]
fn run(
    passes: &[Pass],
    text: &str,
    configure: impl Fn(PassManager) -> PassManager,
    input: &str,
) -> String {
    let context = context();
    let [serial, parallel] = [1, 4].map(|threads| {
        let ir = &mut Ir::parse(&context, input).unwrap();
        let manager = configure(PassManager::new(pipeline(&context, passes, text)));
        let manager = manager.threads(NonZeroUsize::new(threads).unwrap());
        let mut output = String::new();
        let report = manager.run_with(ir, |event| match event {
            Event::Dump(text) => output += &text,
            Event::Trace(note) => output += &format!("{note}\n"),
            _ => unreachable!(),
        });
        output.extend(report.diagnostics.iter().map(|it| format!("{it}\n")));
        if report.check().is_ok() {
            ir.verify(ir.root()).unwrap();
            output += &ir.to_string();
        }
        output
    });
    assert_eq!(serial, parallel);
    serial
}

#[track_caller]
fn check(passes: &[Pass], text: &str, input: &str, expected: Expect) {
    expected.assert_eq(&run(passes, text, |manager| manager, input));
}

fn name_of(ir: &Ir, op: Op) -> String {
    ir.context().text(ir.symbol_name(op).unwrap()).to_owned()
}

fn set_text(ir: &mut Ir, op: Op, name: &str, text: &str) -> Result<()> {
    let context = ir.context().clone();
    ir.set_attr(op, context.name(name), context.string_attr(text))
}
