//! Random edits, held against a naive model of order, operands, use lists and segment sizes.

use std::collections::{HashMap, HashSet};

use opdef_ir::__private::{self, tables};
use opdef_ir::{At, AttrKind, Block, Context, Dialect, Ir, Op, OpState, Type, Use, Value};
use proptest::prelude::*;

use super::{Choices, add_holder, seeded};

const fn list(name: &'static str) -> tables::Group {
    tables::Group {
        name,
        arity: tables::Arity::List,
        pattern: &tables::Pattern::Any,
        text: "any",
        inferred: None,
    }
}

static TABLES: tables::Dialect = tables::Dialect {
    name: "model",
    ops: &[tables::Op {
        name: "model.op",
        operands: &[list("a"), list("b"), list("c")],
        results: &[list("out")],
        traits: tables::Traits::OPERAND_SEGMENTS,
        ..tables::Op::EMPTY
    }],
    ..tables::Dialect::EMPTY
};
static DIALECT: Dialect = Dialect::from_tables(&TABLES, &[], &[]);

struct Model {
    choices: Choices,
    blocks: Vec<(Block, Vec<Op>)>,
    operands: HashMap<Op, [Vec<Value>; 3]>,
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn edits_agree_with_the_model(edits in Choices::for_up_to(150)) {
        let ir = &mut Ir::new(&Context::builder().dialect(&DIALECT).allow_unregistered(true).build().unwrap());
        let mut model = Model {
            choices: Choices(Vec::new()),
            blocks: Vec::from_iter((0..2).map(|_| (add_holder(ir, At::End(ir.body())).1, Vec::new()))),
            operands: HashMap::new(),
        };
        for choices in edits {
            model.choices = choices;
            model.edit(ir);
            model.check(ir);
        }
    }
}

impl Model {
    fn edit(&mut self, ir: &mut Ir) {
        let Some(op) = self.any_op().filter(|_| self.choices.below(4) > 0) else {
            let kind = ir.context().op_kind("model.op").unwrap();
            let op = OpState::new(kind)
                .result_types([Type::I32])
                .build(ir)
                .unwrap();
            self.operands.insert(op, Default::default());
            return self.place(ir, op);
        };
        let result = ir.result(op, 0);
        let other = ir.result(self.any_op().unwrap(), 0);
        match self.choices.below(9) {
            0 => self.place(ir, op),
            1 | 2 => {
                // Some lists are long enough to be stored with room to spare.
                let group = self.choices.below(3);
                let length = self.choices.pick(&[0, 1, 2, 3, 64, 70]).unwrap();
                let values =
                    Vec::from_iter((0..length).map(|_| ir.result(self.any_op().unwrap(), 0)));
                __private::set_values(ir, op, group, &values).unwrap();
                self.operands.get_mut(&op).unwrap()[group] = values;
            }
            3 => {
                ir.replace_all_uses(result, other);
                self.operands
                    .values_mut()
                    .flatten()
                    .flatten()
                    .filter(|it| **it == result)
                    .for_each(|it| *it = other);
            }
            4 if ir.operand_count(op) > 0 => {
                let index = self.choices.below(ir.operand_count(op));
                ir.set_operand(op, index, other);
                *self
                    .operands
                    .get_mut(&op)
                    .unwrap()
                    .iter_mut()
                    .flatten()
                    .nth(index)
                    .unwrap() = other;
            }
            5 => {
                let copy = ir.clone_op(op);
                let own = |value| {
                    if value == result {
                        ir.result(copy, 0)
                    } else {
                        value
                    }
                };
                self.operands.insert(
                    copy,
                    self.operands[&op]
                        .clone()
                        .map(|group| group.into_iter().map(own).collect()),
                );
                self.place(ir, copy);
            }
            6 | 7 => {
                let group = self.choices.below(3);
                __private::push_value(ir, op, group, other).unwrap();
                self.operands.get_mut(&op).unwrap()[group].push(other);
            }
            _ => {
                let is_used = self.uses(result).iter().any(|&(user, _)| user != op);
                assert_eq!(ir.erase(op).is_err(), is_used);
                if !is_used {
                    self.operands.remove(&op);
                    self.take_out(op);
                }
            }
        }
    }

    fn place(&mut self, ir: &mut Ir, op: Op) {
        self.take_out(op);
        let (block, ops) = &mut self.blocks[self.choices.below(2)];
        let index = if self.choices.below(2) == 0 {
            ops.len() / 2
        } else {
            self.choices.below(ops.len() + 1)
        };
        let at = match self.choices.below(2) == 0 {
            true => ops
                .get(index)
                .map_or(At::End(*block), |&next| At::Before(next)),
            false => ops[..index]
                .last()
                .map_or(At::Start(*block), |&previous| At::After(previous)),
        };
        ir.insert(op, at).unwrap();
        ops.insert(index, op);
    }

    fn check(&self, ir: &Ir) {
        for (block, ops) in &self.blocks {
            assert_eq!(Vec::from_iter(ir.ops(*block)), *ops);
            assert_eq!(ir.last_op(*block), ops.last().copied());
            assert!(
                ops.windows(2).all(|pair| ir.is_before(pair[0], pair[1])
                    && ir.previous_op(pair[1]) == Some(pair[0]))
            );
        }
        let mut use_count = 0;
        for (&op, groups) in &self.operands {
            assert_eq!(ir.operands(op)[..], groups.concat());
            let bytes = groups
                .each_ref()
                .map(|group| (group.len() as i32).to_le_bytes())
                .concat();
            let sizes = ir.attr_by_text(op, "operandSegmentSizes").unwrap();
            assert_eq!(
                ir.context().attr_kind(sizes),
                AttrKind::DenseArray {
                    element: Type::I32,
                    bytes: &bytes
                }
            );
            let uses = HashSet::<Use>::from_iter(ir.uses(ir.result(op, 0)));
            assert!(
                uses.iter()
                    .all(|it| ir.operand(it.op, it.index) == ir.result(op, 0))
            );
            use_count += uses.len();
        }
        assert_eq!(
            use_count,
            self.operands
                .values()
                .flatten()
                .map(Vec::len)
                .sum::<usize>()
        );
    }

    fn uses(&self, value: Value) -> Vec<(Op, usize)> {
        let uses_in = |(&op, groups): (&Op, &[Vec<Value>; 3])| {
            groups
                .concat()
                .into_iter()
                .enumerate()
                .filter(move |&(_, it)| it == value)
                .map(move |(index, _)| (op, index))
        };
        self.operands.iter().flat_map(uses_in).collect()
    }

    fn any_op(&mut self) -> Option<Op> {
        self.choices.pick(&Vec::from_iter(
            self.blocks.iter().flat_map(|(_, ops)| ops.iter().copied()),
        ))
    }

    fn take_out(&mut self, op: Op) {
        self.blocks
            .iter_mut()
            .for_each(|(_, ops)| ops.retain(|&other| other != op));
    }
}
