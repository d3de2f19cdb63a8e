//! What errors say of the op at fault.

use expect_test::expect;
use opdef_ir::__private::{self, BuilderFields, Definition};
use opdef_ir::{At, Ir, OpState};

use super::{add, add_holder, context_with, open_context};

const DIALECT: &str = "dialect d;
    op first { operand index: any; operand from: any; result element: type(from).element; }
    op splat { operand scalar: any; result all: vector<type(scalar)> | tensor<type(scalar)>; }";

#[test]
fn a_builder_names_the_op_its_position_and_the_operand_at_fault() {
    let context = &context_with(DIALECT);
    let ir = &mut Ir::parse(context, "\n  %0:2 = \"x.source\"() : () -> (i1, f32)").unwrap();
    let source = ir.first_op(ir.body()).unwrap();
    let first = Definition {
        dialect: context.dialects().last().unwrap(),
        index: 0,
    };
    let parts = BuilderFields {
        operands: &[&[ir.result(source, 0)], &[ir.result(source, 1)]],
        results: &[None],
        attrs: &[],
        successors: &[],
        regions: 0,
        location: None,
    };
    let state = OpState::named(context, "d.first").unwrap();
    let end = At::End(ir.body());
    let errors = [
        __private::build(ir, first, &parts, Some(At::After(source))),
        state.insert(ir, At::After(source)),
        state.insert(ir, end),
        __private::build(&mut Ir::new(&open_context()), first, &parts, None),
    ];
    expect![[r#"
        <input>:2:10: error: `d.first`: the type of `element`, `type(from).element`, cannot be inferred when `from` is `f32`
        <input>:2:10: error: `d.first`: takes 2 operands, not 0
        <input>: error: `d.first`: takes 2 operands, not 0
        error: `d.first`: dialect `d` is not registered in this context"#]].assert_eq(&errors.map(|it| it.unwrap_err().to_string()).join("\n"));
}

#[test]
fn a_computed_type_is_shown_with_its_value() {
    let text = r#"%0 = "x.source"() : () -> f32  %1 = "d.splat"(%0) : (f32) -> vector<2xi8>"#;
    let error = Ir::parse(&context_with(DIALECT), text).unwrap_err();
    expect!["<input>:1:37: error: `d.splat`: `all` must be `vector<type(scalar)> | tensor<type(scalar)>`, but is `vector<2xi8>`; the computed type is `f32`"].assert_eq(&error.to_string());
}

#[test]
fn a_value_whose_op_is_in_no_block_is_reported_as_that() {
    let ir = &mut Ir::new(&open_context());
    let at = At::End(ir.body());
    let (holder, block) = add_holder(ir, at);
    let inner = add(ir, At::End(block), &[], 0);
    let user = add(ir, at, &[ir.result(holder, 0)], 0);
    ir.detach(holder);
    let message = |ir: &Ir| ir.diagnose(ir.root())[0].message.clone();
    assert_eq!(
        message(ir),
        "`test.op`: operand 0 is the result of an op that is in no block"
    );
    ir.set_operand(user, 0, ir.result(inner, 0));
    assert_eq!(
        message(ir),
        "`test.op`: operand 0 is defined inside an op that is in no block"
    );
}
