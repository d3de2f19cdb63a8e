use opdef_ir::{At, Ir, Location, Mapping, Op, Owner, Type};

use super::{add, add_holder, branch, open_context};

#[test]
fn erasing_what_is_in_use_fails_and_changes_nothing() {
    let ir = &mut Ir::new(&open_context());
    let (holder, block) = add_holder(ir, At::End(ir.body()));
    let inner = add(ir, At::End(block), &[], 0);
    let user = add(ir, At::After(holder), &[ir.result(inner, 0)], 0);
    for op in [inner, holder] {
        let message = ir.erase(op).unwrap_err().to_string();
        assert_eq!(
            message,
            "error: `test.op`: its operand 0 is a value that is to be erased"
        );
    }
    assert_eq!(
        Vec::from_iter(ir.walk(ir.root())),
        [ir.root(), holder, inner, user]
    );
    assert!(ir.erase(ir.root()).is_err());
}

#[test]
fn blocks_that_branch_to_each_other_are_erased_together() {
    let ir = &mut Ir::new(&open_context());
    let (holder, entry) = add_holder(ir, At::End(ir.body()));
    let region = ir.region(holder, 0);
    let [first, second] = [(); 2].map(|()| ir.add_block(region, &[Type::I32]));
    branch(ir, first, &[second]);
    branch(ir, second, &[first]);
    assert_eq!(ir.predecessors(first), [second]);
    assert!(ir.erase_blocks(&[first]).is_err());
    ir.erase_blocks(&[first, second]).unwrap();
    assert_eq!(Vec::from_iter(ir.blocks(region)), [entry]);
}

#[test]
fn nothing_can_be_moved_into_itself() {
    let ir = &mut Ir::new(&open_context());
    let (outer, block) = add_holder(ir, At::End(ir.body()));
    let (inner, inner_block) = add_holder(ir, At::End(block));
    assert!(ir.insert(outer, At::End(inner_block)).is_err());
    assert!(ir.move_block(block, ir.region(inner, 0), None).is_err());
    assert!(
        ir.move_blocks(ir.region(outer, 0), ir.region(inner, 0))
            .is_err()
    );
    assert_eq!(Vec::from_iter(ir.ancestors(inner)), [outer, ir.root()]);
}

#[test]
fn a_copy_uses_its_own_values_and_blocks() {
    let ir = &mut Ir::new(&open_context());
    let [outside, other] = [(); 2]
        .map(|()| add(ir, At::End(ir.body()), &[], 0))
        .map(|op| ir.result(op, 0));
    let (holder, entry) = add_holder(ir, At::End(ir.body()));
    let later = ir.add_block(ir.region(holder, 0), &[Type::I8]);
    add(ir, At::End(entry), &[outside, ir.argument(later, 0)], 0);
    branch(ir, entry, &[later]);

    let mut mapping = Mapping::new();
    mapping.map_value(outside, other);
    let copy = ir.clone_op_with(holder, &mut mapping);
    let [_, user, jump] = Vec::from_iter(ir.walk(copy))[..] else {
        panic!("the copy has two ops")
    };
    assert_eq!(
        ir.operands(user),
        [other, ir.argument(mapping.block(later), 0)]
    );
    assert_eq!(ir.successors(jump), [mapping.block(later)]);
    assert_eq!(ir.region_op(ir.block_region(mapping.block(later))), copy);
    assert!(!ir.are_equivalent(holder, copy));
    let plain = ir.clone_op(holder);
    assert!(ir.are_equivalent(holder, plain));
}

#[test]
fn a_walk_survives_edits() {
    let ir = &mut Ir::new(&open_context());
    let ops = [(); 4].map(|()| add(ir, At::End(ir.body()), &[], 0));
    let mut visited = Vec::new();
    ir.walk_mut(ir.root(), |ir, op: Op| {
        visited.push(op);
        if op == ops[0] {
            ir.erase(ops[1]).unwrap();
            add(ir, At::After(op), &[], 0);
            ir.erase(op).unwrap();
        }
    });
    assert_eq!(visited, [ir.root(), ops[0], ops[2], ops[3]]);
}

#[test]
fn arguments_know_their_place() {
    let ir = &mut Ir::new(&open_context());
    let (_, block) = add_holder(ir, At::End(ir.body()));
    let last = ir.add_argument(block, Type::I8, Location::UNKNOWN);
    let first = ir.insert_argument(block, 0, Type::I16, Location::UNKNOWN);
    assert_eq!(ir.owner(last), Owner::Argument(block, 1));
    let user = add(ir, At::End(block), &[last], 0);
    assert!(ir.erase_argument(last).is_err());
    ir.erase_argument(first).unwrap();
    assert_eq!(ir.owner(last), Owner::Argument(block, 0));
    let rest = ir.split_block(user);
    assert_eq!((ir.first_op(block), ir.first_op(rest)), (None, Some(user)));
}
