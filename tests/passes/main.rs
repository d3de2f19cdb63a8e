//! The general passes, on the shipped dialects. Each `NAME.mlir` here holds sections for the pass
//! of that name, and `NAME.out.mlir` what becomes of them.

mod declared;
mod large;

use std::path::Path;

use opdef_ir::{Context, Ir, PrintOptions, Result};
use opdef_passes::{InlineOptions, inline, loop_invariant_code_motion, mem2reg, sccp};
use opdef_standard::{affine, memref, tensor};

fn parse(text: &str) -> Ir {
    let context = Context::builder()
        .dialects(opdef_fir::FLANG_DIALECTS)
        .dialects([affine::DIALECT, memref::DIALECT, tensor::DIALECT])
        .allow_unregistered(true);
    let ir = Ir::parse(&context.build().unwrap(), text).unwrap();
    ir.verify(ir.root()).unwrap();
    ir
}

fn run_inliner(ir: &mut Ir) -> Result<opdef_passes::InlineStatistics> {
    inline(ir, ir.root(), InlineOptions::default())
}

/// A section whose first line ends in "stays." must not change, and any other must.
fn check<T>(name: &str, options: PrintOptions, pass: fn(&mut Ir) -> Result<T>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/passes");
    let input = std::fs::read_to_string(folder.join(format!("{name}.mlir"))).unwrap();
    let mut output = Vec::new();
    for section in input.split("// -----\n") {
        let title = section.lines().next().unwrap();
        let ir = &mut parse(section);
        let before = ir.print(ir.root(), options).unwrap();
        pass(ir).unwrap();
        if let Err(error) = ir.verify(ir.root()) {
            panic!("{title}\n{error}");
        }
        let after = ir.print(ir.root(), options).unwrap();
        assert_eq!(
            after == before,
            title.ends_with("stays."),
            "{title}\n{after}"
        );
        if after != before {
            output.push(format!("{title}\n{after}"));
        }
    }
    expect_test::expect_file![folder.join(format!("{name}.out.mlir"))]
        .assert_eq(&output.join("// -----\n"));
}

#[test]
fn calls_are_inlined() {
    check("inline", PrintOptions::default(), run_inliner);
}

#[test]
fn inlining_keeps_debug_info() {
    let options = PrintOptions::default().debug_info(true);
    check("inline-locations", options, run_inliner);
}

#[test]
fn slots_are_promoted() {
    check("mem2reg", PrintOptions::default(), |ir| {
        mem2reg(ir, ir.root())
    });
}

#[test]
fn constants_are_propagated() {
    check("sccp", PrintOptions::default(), |ir| sccp(ir, ir.root()));
}

#[test]
fn invariants_are_hoisted() {
    check("licm", PrintOptions::default(), |ir| {
        loop_invariant_code_motion(ir, ir.root())
    });
}
