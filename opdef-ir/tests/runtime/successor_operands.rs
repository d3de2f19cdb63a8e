use opdef_ir::{At, BlockUse, Edit, Ir, Op, OpState, Value};
use proptest::prelude::*;

use super::{Choices, add, context_with, seeded};

const DIALECT: &str = "dialect d;
    op jump { operand args: any*; successor dest(args); traits terminator; }
    op switch {
        operand flag: any;
        operand default_args: any*;
        operand case_args: any** by lengths;
        operand rest: any*;
        attr lengths: array<i32>;
        successor fallback(default_args);
        successor cases*(case_args);
        traits terminator;
    }
    op bare { successor dest; traits terminator; }
    op single { operand arg: any; successor dest(arg); traits terminator; }";

/// Makes an op whose successors are all one block, and some values.
fn make(ir: &mut Ir, name: &str, operands: usize, successors: usize) -> (Op, Vec<Value>) {
    let context = &ir.context().clone();
    let at = At::End(ir.body());
    let makers = [(); 4].map(|()| add(ir, at, &[], 0));
    let values = Vec::from_iter(makers.map(|op| ir.result(op, 0)));
    let mut state = OpState::named(context, name).unwrap();
    state.operands(values[..operands].to_vec());
    state.successors(vec![ir.body(); successors]);
    if name == "d.switch" {
        let sizes = ir.parse_attr("array<i32: 1, 0, 0, 1>").unwrap();
        state.attr(context.name("operandSegmentSizes"), sizes);
        state.attr(
            context.name("lengths"),
            ir.parse_attr("array<i32: 0, 0, 0>").unwrap(),
        );
    }
    (state.insert(ir, at).unwrap(), values)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn edits_reach_one_successor_alone(steps in Choices::for_up_to(30)) {
        check("d.jump", 0, 1, steps.clone());
        check("d.switch", 2, 4, steps);
    }
}

fn check(name: &str, operands: usize, successors: usize, steps: Vec<Choices>) {
    let ir = &mut Ir::new(&context_with(DIALECT));
    let (op, values) = make(ir, name, operands, successors);
    let (before, after) = values[..operands].split_at(operands / 2);
    let mut model = vec![Vec::new(); successors];
    let listener = ir.listen();
    for mut choices in steps {
        let old = model.clone();
        let index = choices.below(successors);
        let value = choices.pick(&values).unwrap();
        match choices.below(4) {
            0 if !model[index].is_empty() => {
                let position = choices.below(model[index].len());
                model[index].remove(position);
                ir.erase_successor_operand(op, index, position).unwrap();
            }
            1 => {
                model[index] = values[choices.below(5)..].to_vec();
                ir.set_successor_operands(op, index, &model[index]).unwrap();
            }
            _ => {
                model[index].push(value);
                ir.append_successor_operand(op, index, value).unwrap();
            }
        }
        let passed = (0..successors).map(|index| ir.successor_operands(op, index).unwrap());
        assert_eq!(Vec::from_iter(passed.map(Vec::from)), model);
        assert_eq!(ir.operands(op), [before, &model.concat(), after].concat());
        let is_reported = ir
            .take_edits(&listener)
            .contains(&Edit::OperandsChanged { op });
        assert_eq!(is_reported, old != model);
    }
}

#[test]
fn what_the_definition_does_not_allow_changes_nothing() {
    let ir = &mut Ir::new(&context_with(DIALECT));
    for (name, operands, message) in [
        ("d.bare", 0, "names no operands for successor 0"),
        ("x.unknown", 1, "names no operands for successor 0"),
        ("d.single", 1, "operand `arg` takes one value, not 2"),
    ] {
        let (op, values) = make(ir, name, operands, 1);
        let error = ir.append_successor_operand(op, 0, values[3]).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(ir.operands(op)[..], values[..operands]);
    }
}

#[test]
fn a_block_knows_each_branch_to_it() {
    let ir = &mut Ir::new(&context_with(DIALECT));
    let (op, _) = make(ir, "d.switch", 2, 4);
    let uses = Vec::from_iter((0..4).map(|index| BlockUse { op, index }));
    assert_eq!(ir.block_uses(ir.body()), uses);
}
