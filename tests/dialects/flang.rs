//! Flang's own output, read, edited and printed.

use std::path::Path;

use opdef_fir::fir;
use opdef_ir::{At, Ir, PrintOptions, Type};
use opdef_standard::{arith, func};

use super::{assert_same, context, files, generic, parse, read};

#[test]
fn flangs_output_prints_as_it_was() {
    let context = context();
    for path in files("fortran/output") {
        let text = read(&path);
        let ir = parse(&context, &path, &text);
        assert_eq!(ir.diagnose(ir.root()), [], "{}", path.display());
        assert_same(
            &path,
            &ir.print(
                ir.root(),
                PrintOptions::default().debug_info(text.contains(" loc(")),
            )
            .unwrap(),
            &text,
        );
        assert_same(
            &path,
            &parse(&context, &path, &generic(&ir)).to_string(),
            &ir.to_string(),
        );
    }
}

/// The result is a file of `tests/ir`, all of which the reference must accept.
#[test]
fn a_module_is_edited_through_generated_code_without_hashing_a_name() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fortran/output/parallel.fir.mlir");
    let context = context();
    let ir = &mut parse(&context, &path, &read(&path));
    let counter = context.name("calls");
    let one = context.integer_attr(Type::I64, 1).unwrap();

    let edit = |ir: &mut Ir, function: func::FuncOp| {
        let Some(entry) = ir.entry_block(function.body(ir)) else {
            return;
        };
        let at = At::Before(ir.first_op(entry).unwrap());
        let slot = fir::AllocaOp::builder(Type::I64)
            .bindc_name(counter)
            .insert(ir, at)
            .unwrap();
        let constant = arith::ConstantOp::builder(one).insert(ir, at).unwrap();
        fir::StoreOp::builder(ir.result(constant, 0), ir.result(slot, 0))
            .insert(ir, at)
            .unwrap();
        slot.set_pinned(ir, true);
        assert_eq!(
            (slot.bindc_name(ir), slot.in_type(ir)),
            (Some(counter), Type::I64)
        );
        assert_eq!(
            ir.attr(slot, slot.pinned_attr_name(ir)),
            slot.pinned_attr(ir)
        );
    };
    // The first use of an op kind compiles its rules, which interns the names in them.
    let [first, second, ..] = Vec::from_iter(ir.walk_as::<func::FuncOp>(ir.root()))[..] else {
        panic!("two functions")
    };
    edit(ir, first);
    let before = context.statistics().name_lookups;
    edit(ir, second);
    ir.walk_mut(ir.root(), |ir, add: arith::AddFOp| {
        add.set_fastmath(ir, add.fastmath(ir) | arith::FastMathFlags::NNAN)
    });
    assert_eq!(context.statistics().name_lookups, before);

    ir.verify(ir.root()).unwrap();
    expect_test::expect_file!["../ir/edited/parallel.mlir"].assert_eq(&ir.to_string());
}

#[test]
fn a_record_type_has_its_own_body_in_each_ir() {
    let context = context();
    let module = |fields| format!("func.func private @f(!fir.type<node{{{fields}}}>)");
    let first = Ir::parse(&context, module("a:i32")).unwrap();
    let second = Ir::parse(&context, module("b:f64")).unwrap();
    assert!(
        first.to_string().contains("node{a:i32}") && second.to_string().contains("node{b:f64}")
    );
    let both = format!(
        "{}\n{}",
        module("a:i32"),
        module("b:f64").replace("@f", "@g")
    );
    assert!(
        Ir::parse(&context, both)
            .unwrap_err()
            .to_string()
            .contains("another body")
    );
}
