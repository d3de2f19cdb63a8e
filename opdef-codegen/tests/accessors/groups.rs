//! The accessors of operands, results, regions, arguments and successors.

use opdef_ir::{At, Attr, Ir, Location, LocationKind, Type, TypedOp};

use crate::all::{FunctionOp, GroupsOp, PairsOp, SwitchOp};
use crate::start;

fn segments(ir: &Ir, op: GroupsOp) -> String {
    ir.display(ir.attr(op, op.operand_segment_sizes_attr_name(ir)).unwrap())
        .to_string()
}

#[test]
fn edits_keep_the_sizes_of_groups_right() {
    let (ref mut ir, [a, b, c, d], at) = start();
    let op = GroupsOp::builder(a, d, Type::F32)
        .many([b])
        .lists([vec![a, b], vec![]])
        .insert(ir, at)
        .unwrap();
    assert_eq!((op.first(ir), op.maybe(ir), op.last(ir)), (a, None, d));
    assert_eq!(segments(ir, op), "array<i32: 1, 0, 1, 2, 1>");

    op.set_maybe(ir, c);
    op.push_many(ir, c);
    op.push_lists(ir, [d]);
    op.set_first(ir, b);
    op.set_last(ir, a);
    assert_eq!(segments(ir, op), "array<i32: 1, 1, 2, 3, 1>");
    assert_eq!(ir.operands(op), [b, c, b, c, a, b, d, a]);
    assert_eq!(op.lengths(ir).to_list(ir), [2, 0, 1]);
    assert!(op.set_lengths(ir, [1]).is_err());
    op.verify(ir).unwrap();

    let copy = GroupsOp::builder(b, a, Type::F32).insert(ir, at).unwrap();
    copy.set_maybe(ir, op.maybe(ir));
    copy.set_many(ir, op.many(ir));
    copy.set_lists(ir, op.lists(ir));
    assert_eq!(
        (ir.operands(copy), copy.lists(ir)),
        (ir.operands(op), op.lists(ir))
    );
    op.remove_maybe(ir);
    op.set_many(ir, []);
    assert_eq!(segments(ir, op), "array<i32: 1, 0, 0, 3, 1>");
}

#[test]
fn lists_of_equal_length_stay_so() {
    let (ref mut ir, [a, b, c, _], _) = start();
    assert!(PairsOp::builder().keys([a]).build(ir).is_err());
    let op = PairsOp::builder().keys([a]).values([b]).build(ir).unwrap();
    assert!(op.push_keys(ir, c).is_err());
    op.set_values(ir, [c]).unwrap();
    assert_eq!(ir.operands(op), [a, c]);
}

#[test]
fn result_types_are_inferred_or_given() {
    let (ref mut ir, [a, ..], _) = start();
    let op = GroupsOp::builder(a, a, Type::F32)
        .rest([Type::I1, Type::I8])
        .build(ir)
        .unwrap();
    assert_eq!(
        ir.types_of(&[op.same(ir), op.stated(ir)]),
        [Type::I32, Type::F32]
    );
    assert_eq!(op.extra(ir), None);
    assert_eq!(ir.types_of(&op.rest(ir)), [Type::I1, Type::I8]);
    let op = GroupsOp::builder(a, a, Type::F32)
        .same(Type::I8)
        .extra(Type::I16)
        .build(ir)
        .unwrap();
    assert_eq!(
        ir.types_of(&[op.same(ir), op.extra(ir).unwrap()]),
        [Type::I8, Type::I16]
    );
}

#[test]
fn a_shared_hook_takes_the_plain_op() {
    let (ref mut ir, [a, ..], at) = start();
    let op = GroupsOp::builder(a, a, Type::F32).insert(ir, at).unwrap();
    ir.set_attr(op, ir.context().name("unlucky"), Attr::UNIT)
        .unwrap();
    assert!(op.verify(ir).unwrap_err().to_string().ends_with("unlucky"));
}

#[test]
fn regions_arguments_and_successors() {
    let (ref mut ir, _, at) = start();
    let function = FunctionOp::builder(ir.context().function_type(&[], &[]))
        .others(2)
        .insert(ir, at)
        .unwrap();
    let body = function.body(ir);
    assert_eq!(function.others(ir)[..], ir.regions(function)[1..]);
    assert_eq!(
        (function.others(ir).len(), function.position(ir)),
        (2, None)
    );

    let entry = ir.add_block(body, &[Type::INDEX, Type::I1, Type::I8]);
    assert_eq!(function.position(ir), Some(ir.argument(entry, 0)));
    assert_eq!(ir.types_of(&function.carried(ir)), [Type::I1, Type::I8]);

    let [x, y] = [(); 2].map(|()| ir.add_block(body, &[]));
    let switch = SwitchOp::builder(x)
        .cases([y])
        .insert(ir, At::End(entry))
        .unwrap();
    assert_eq!((switch.default(ir), &switch.cases(ir)[..]), (x, &[y][..]));
    switch.set_default(ir, y);
    switch.set_cases(ir, [x, x]);
    assert_eq!(ir.successors(switch), [y, x, x]);
}

#[test]
fn the_location_is_that_of_the_insertion_point() {
    let (ref mut ir, _, at) = start();
    let place = ir.context().make_location(LocationKind::File {
        file: ir.context().name("f"),
        line: 1,
        column: 2,
    });
    let first = PairsOp::builder().location(place).insert(ir, at).unwrap();
    let second = PairsOp::builder().insert(ir, At::before(first)).unwrap();
    let detached = PairsOp::builder().build(ir).unwrap();
    assert_eq!(
        [first, second, detached].map(|op| ir.location(op)),
        [place, place, Location::UNKNOWN]
    );
}
