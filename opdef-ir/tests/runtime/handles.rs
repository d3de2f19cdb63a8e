use opdef_ir::{At, Ir};

use super::{add, add_holder, open_context};

#[test]
#[should_panic(expected = "this op was erased, or belongs to another `Ir`")]
fn an_erased_op_is_caught_after_its_place_is_reused() {
    let ir = &mut Ir::new(&open_context());
    let at = At::End(ir.body());
    let old = add(ir, at, &[], 0);
    ir.erase(old).unwrap();
    add(ir, at, &[], 0);
    ir.operands(old);
}

#[test]
#[should_panic(expected = "this value was erased, or belongs to another `Ir`")]
fn a_value_of_another_ir_is_caught() {
    let [mut first, mut second] = [(); 2].map(|()| Ir::new(&open_context()));
    let here = At::End(first.body());
    let there = At::End(second.body());
    let foreign = add(&mut first, here, &[], 0);
    add(&mut second, there, &[], 0);
    add(&mut second, there, &[first.result(foreign, 0)], 0);
}

#[test]
#[should_panic(expected = "this block was erased, or belongs to another `Ir`")]
fn a_block_goes_with_its_op() {
    let ir = &mut Ir::new(&open_context());
    let (holder, block) = add_holder(ir, At::End(ir.body()));
    ir.erase(holder).unwrap();
    ir.arguments(block);
}
