use opdef_ir::builtin::ModuleOp;
use opdef_ir::{At, Ir, Location, Op, Type};

use super::{add, add_holder, branch, open_context};

#[test]
fn an_inlined_block_keeps_its_order_at_every_kind_of_place() {
    for place in 0..4 {
        let ir = &mut Ir::new(&open_context());
        let body = ir.body();
        let source = add(ir, At::End(body), &[], 0);
        let (holder, block) = add_holder(ir, At::End(body));
        let argument = ir.add_argument(block, Type::I32, Location::UNKNOWN);
        let [first, second] = [(); 2].map(|()| add(ir, At::End(block), &[argument], 0));
        let (at, expected) = [
            (At::Start(body), [first, second, source, holder]),
            (At::After(source), [source, first, second, holder]),
            (At::Before(holder), [source, first, second, holder]),
            (At::End(body), [source, holder, first, second]),
        ][place];
        ir.inline_block(block, at, &ir.results(source)).unwrap();
        assert_eq!(Vec::from_iter(ir.ops(body)), expected);
        assert_eq!(ir.operands(second), ir.results(source));
        assert_eq!(ir.entry_block(ir.region(holder, 0)), None);
    }
}

#[test]
fn what_cannot_be_inlined_or_replaced_stays_as_it_was() {
    let ir = &mut Ir::new(&open_context());
    let (holder, block) = add_holder(ir, At::End(ir.body()));
    let (inner, inner_block) = add_holder(ir, At::End(block));
    let region = ir.region(holder, 0);
    let outside = At::Before(holder);
    let target = ir.add_block(region, &[]);
    let jump = branch(ir, block, &[target]);
    let argument = ir.add_argument(inner_block, Type::I32, Location::UNKNOWN);
    let before = ir.to_string();

    assert!(ir.inline_block(block, At::Before(inner), &[]).is_err());
    assert!(ir.inline_block(block, At::End(inner_block), &[]).is_err());
    assert!(ir.inline_block(target, outside, &[]).is_err());
    assert!(ir.inline_block(inner_block, outside, &[]).is_err());
    assert!(ir.inline_block(inner_block, outside, &[argument]).is_err());
    assert!(ir.inline_region(region, target).is_err());
    assert!(ir.inline_region(region, inner_block).is_err());
    assert!(ir.replace_op_with(holder, inner).is_err());
    assert!(ir.replace_op_with(jump, jump).is_err());
    assert_eq!(ir.to_string(), before);
}

#[test]
fn a_region_goes_between_the_halves_of_a_block() {
    let ir = &mut Ir::new(&open_context());
    let (outer, entry) = add_holder(ir, At::End(ir.body()));
    let (holder, first) = add_holder(ir, At::End(entry));
    let second = ir.add_block(ir.region(holder, 0), &[]);
    let later = add(ir, At::End(entry), &[], 0);

    let rest = ir.split_block_after(holder);
    let empty = ir.split_block_after(later);
    ir.inline_region(ir.region(holder, 0), entry).unwrap();
    assert_eq!(
        Vec::from_iter(ir.blocks(ir.region(outer, 0))),
        [entry, first, second, rest, empty]
    );
    assert_eq!(
        [entry, rest, empty].map(|block| ir.last_op(block)),
        [Some(holder), Some(later), None]
    );
    assert_eq!(ir.terminator(entry), None);
    assert_eq!(ir.ancestor_as::<Op>(later), Some(outer));
    assert_eq!(
        ir.ancestor_as::<ModuleOp>(later).map(Op::from),
        Some(ir.root())
    );
}

#[test]
fn dead_ops_go_in_any_order_of_use() {
    let text = r#"
        %late = builtin.unrealized_conversion_cast %early : i8 to i16
        %early = builtin.unrealized_conversion_cast %kept : i32 to i8
        %kept = builtin.unrealized_conversion_cast to i32
        "test.use"(%kept) : (i32) -> ()
    "#;
    let ir = &mut Ir::parse(&open_context(), text).unwrap();
    let ops = Vec::from_iter(ir.ops(ir.body()));
    ir.erase_dead_ops(ir.root());
    assert_eq!(Vec::from_iter(ir.ops(ir.body())), ops[2..]);
}
