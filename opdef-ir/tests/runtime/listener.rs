//! Random edits of every kind. A model that is updated only as the listener's edits say must stay
//! equal to the IR, and so must the indices that the IR keeps of predecessors, order and symbol
//! uses.

use std::collections::HashMap;

use opdef_ir::__private;
use opdef_ir::{At, Attr, Block, Edit, Ir, List, Location, Name, Op, OpState, Region, Type, Value};
use proptest::prelude::*;

use super::{Choices, add_holder, context_with, seeded};

const DIALECT: &str =
    "dialect d; op node { operand inputs: any*; attr callee: any?; result output: any; }";

#[derive(Debug, Default, PartialEq)]
struct Model {
    ops: HashMap<Op, OpModel>,
    blocks: HashMap<Block, BlockModel>,
    values: HashMap<Value, Type>,
    argument_locations: HashMap<Value, Location>,
}

#[derive(Debug, PartialEq)]
struct OpModel {
    block: Option<Block>,
    operands: List<Value>,
    successors: List<Block>,
    attrs: HashMap<Name, Attr>,
    location: Location,
}

#[derive(Debug, PartialEq)]
struct BlockModel {
    region: Region,
    ops: Vec<Op>,
    arguments: List<Value>,
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_edits_explain_every_change(steps in Choices::for_up_to(80)) {
        check(steps);
    }
}

fn check(steps: Vec<Choices>) {
    let text = r#"module @a {}  module @b {}  %0 = "d.node"() : () -> i32"#;
    let ir = &mut Ir::parse(&context_with(DIALECT), text).unwrap();
    let symbols = Vec::from_iter(ir.ops(ir.body()).take(2));
    let mut roots = vec![ir.root()];
    let mut model = Model::read(ir, &roots);
    let listener = ir.listen();
    for mut choices in steps {
        let before = Model::read(ir, &roots);
        roots.extend(edit(ir, &roots, &symbols, &mut choices));
        roots.retain(|&op| ir.contains(op) && ir.parent_block(op).is_none());
        let edits = ir.take_edits(&listener);
        for &edit in &edits {
            model.apply(ir, edit);
        }
        assert_eq!(model, Model::read(ir, &roots), "after {edits:?}");
        check_lost_uses(&before, &model, &edits);
        check_indices(ir, &model, &symbols);
    }
}

/// Makes one edit, which may be refused. Gives an op that it leaves in no block.
fn edit(ir: &mut Ir, roots: &[Op], symbols: &[Op], choices: &mut Choices) -> Option<Op> {
    let context = &ir.context().clone();
    let all = roots.iter().flat_map(|&root| ir.walk(root));
    let ops = Vec::from_iter(all.filter(|op| *op != ir.root() && !symbols.contains(op)));
    let regions = Vec::from_iter(ops.iter().flat_map(|&op| ir.regions(op)));
    let blocks = Vec::from_iter(regions.iter().flat_map(|&region| ir.blocks(region)));
    let arguments = blocks.iter().flat_map(|&block| ir.arguments(block));
    let values = Vec::from_iter(ops.iter().flat_map(|&op| ir.results(op)).chain(arguments));

    let kind = choices.below(32);
    let op = choices.pick(&ops);
    let placed = op.filter(|&op| ir.parent_block(op).is_some());
    let block = choices.pick(&blocks);
    let value = choices.pick(&values);
    let at = match choices
        .pick(&ops)
        .filter(|&op| ir.parent_block(op).is_some())
    {
        Some(op) if choices.below(2) == 0 => At::Before(op),
        _ => At::End(choices.pick(&blocks).unwrap_or(ir.body())),
    };
    let name = context.name(choices.pick(&["callee", "x.note"])?);
    let symbol = Attr::symbol(context.name(choices.pick(&["a", "b"])?));
    let location = context.file_location("file", choices.below(9) as u32, 1);
    let node = op.filter(|&op| ir.op_name(op) == "d.node");
    let new = |name| {
        let mut state = OpState::named(context, name).unwrap();
        state.operands(value).result_types([Type::I32]);
        state
    };
    match kind {
        0 | 1 => _ = new("d.node").attr(name, symbol).insert(ir, at),
        2 | 3 => _ = add_holder(ir, at),
        4 | 5 => _ = new("x.branch").successors(block).insert(ir, at),
        6 => return new("d.node").build(ir).ok(),
        7 => _ = ir.insert(op?, at),
        8 => {
            ir.detach(placed?);
            return placed;
        }
        9 => return Some(ir.clone_op(op?)),
        10 => _ = ir.erase(op?),
        11 => _ = ir.replace_op(op?, &[value?]),
        12 => ir.replace_all_uses(choices.pick(&values)?, value?),
        13 => ir.set_operand(op.filter(|&op| ir.operand_count(op) > 0)?, 0, value?),
        14 => _ = ir.set_operands(op?, &[value?; 2][choices.below(3)..]),
        15 => _ = __private::push_value(ir, node?, 0, value?),
        16 => _ = ir.set_successors(op?, &[block?, choices.pick(&blocks)?]),
        17 => ir.set_successor(op.filter(|&op| !ir.successors(op).is_empty())?, 0, block?),
        18 => _ = ir.set_attr(op?, name, context.array_attr(&[symbol])),
        19 => __private::set_slot(ir, node?, 0, Some(symbol)),
        20 => _ = ir.remove_attr(op?, name),
        21 => ir.set_type(value?, choices.pick(&[Type::I1, Type::F32])?),
        22 => ir.set_value_location(value?, location),
        23 => _ = ir.add_block(choices.pick(&regions)?, &[Type::I8]),
        24 => _ = ir.insert_argument(block?, 0, Type::I64, location),
        25 => _ = ir.erase_argument(value?),
        26 => {
            _ = ir.split_block_after(placed.filter(|&op| ir.parent_block(op) != Some(ir.body()))?)
        }
        27 => _ = ir.move_block(block?, choices.pick(&regions)?, None),
        28 => _ = ir.move_blocks(ir.block_region(block?), choices.pick(&regions)?),
        29 => _ = ir.inline_region(choices.pick(&regions)?, block?),
        30 => _ = ir.inline_block(block?, at, &vec![value?; ir.arguments(block?).len()]),
        _ => _ = ir.erase_blocks(&[block?]),
    }
    None
}

impl Model {
    fn read(ir: &Ir, roots: &[Op]) -> Self {
        let mut model = Self::default();
        for op in roots.iter().flat_map(|&root| ir.walk(root)) {
            model.add_op(ir, op, ir.parent_block(op));
            for region in ir.regions(op) {
                for block in ir.blocks(region) {
                    model.blocks.insert(
                        block,
                        BlockModel {
                            region,
                            ops: ir.ops(block).collect(),
                            arguments: ir.arguments(block),
                        },
                    );
                    for value in ir.arguments(block) {
                        model.add_argument(ir, value);
                    }
                }
            }
        }
        model
    }

    fn add_op(&mut self, ir: &Ir, op: Op, block: Option<Block>) {
        self.values.extend(
            ir.results(op)
                .into_iter()
                .map(|value| (value, ir.type_of(value))),
        );
        let attrs = ir
            .attrs(op)
            .iter()
            .map(|attr| (attr.name, attr.value))
            .collect();
        self.ops.insert(
            op,
            OpModel {
                block,
                operands: ir.operands(op),
                successors: ir.successors(op),
                attrs,
                location: ir.location(op),
            },
        );
    }

    fn add_argument(&mut self, ir: &Ir, value: Value) {
        self.values.insert(value, ir.type_of(value));
        self.argument_locations
            .insert(value, ir.value_location(value));
    }

    /// Reads from `ir` only the part that `edit` names.
    fn apply(&mut self, ir: &Ir, edit: Edit) {
        match edit {
            Edit::OpCreated { op } => self.add_op(ir, op, None),
            Edit::OpInserted { op, block } => self.move_op(ir, op, None, Some(block)),
            Edit::OpMoved { op, from, to } => self.move_op(ir, op, Some(from), Some(to)),
            Edit::OpDetached { op, from } => self.move_op(ir, op, Some(from), None),
            Edit::OpErased { op, from } => {
                self.move_op(ir, op, from, None);
                self.ops.remove(&op);
                self.values.retain(|value, _| {
                    ir.contains_value(*value) || self.argument_locations.contains_key(value)
                });
            }
            Edit::OperandsChanged { op } if ir.contains(op) => {
                self.op(op).operands = ir.operands(op)
            }
            Edit::SuccessorsChanged { op } => self.op(op).successors = ir.successors(op),
            Edit::AttrChanged { op, name } => {
                self.op(op).attrs.remove(&name);
                self.op(op)
                    .attrs
                    .extend(ir.attr(op, name).map(|value| (name, value)));
            }
            Edit::TypeChanged { value, old } => {
                assert_eq!(self.values.insert(value, ir.type_of(value)), Some(old))
            }
            Edit::LocationChanged { op } => self.op(op).location = ir.location(op),
            Edit::ArgumentLocationChanged { value } => self.add_argument(ir, value),
            Edit::BlockInserted { block, region } => {
                self.blocks.insert(
                    block,
                    BlockModel {
                        region,
                        ops: Vec::new(),
                        arguments: List::new(),
                    },
                );
            }
            Edit::BlockMoved { block, from, to } => {
                assert_eq!(std::mem::replace(&mut self.block(block).region, to), from)
            }
            Edit::BlockErased { block, from } => {
                let erased = self.blocks.remove(&block).unwrap();
                assert_eq!((erased.region, erased.arguments.len()), (from, 0));
                assert!(self.ops.values().all(|op| op.block != Some(block)));
            }
            Edit::ArgumentInserted { value, block } => {
                self.add_argument(ir, value);
                self.block(block).arguments = ir.arguments(block);
            }
            Edit::ArgumentErased { value, block } => {
                self.values.remove(&value);
                self.argument_locations.remove(&value);
                let arguments = &mut self.block(block).arguments;
                *arguments = arguments
                    .iter()
                    .copied()
                    .filter(|&other| other != value)
                    .collect();
            }
            Edit::ValueReplaced { old, .. } => assert!(!ir.contains_value(old) || !ir.is_used(old)),
            _ => {}
        }
    }

    fn move_op(&mut self, ir: &Ir, op: Op, from: Option<Block>, to: Option<Block>) {
        assert_eq!(std::mem::replace(&mut self.op(op).block, to), from);
        for block in from
            .into_iter()
            .chain(to)
            .filter(|&block| ir.contains_block(block))
        {
            self.block(block).ops = ir.ops(block).collect();
        }
    }

    fn op(&mut self, op: Op) -> &mut OpModel {
        self.ops.get_mut(&op).unwrap()
    }

    fn block(&mut self, block: Block) -> &mut BlockModel {
        self.blocks.get_mut(&block).unwrap()
    }
}

/// Each use that is gone must have been reported.
fn check_lost_uses(before: &Model, after: &Model, edits: &[Edit]) {
    for (&user, old) in &before.ops {
        for &value in &old.operands {
            let uses = |op: &OpModel| {
                op.operands
                    .iter()
                    .filter(|&&operand| operand == value)
                    .count()
            };
            let reported = edits
                .iter()
                .filter(|&&edit| edit == Edit::UseRemoved { value, user });
            assert!(uses(old) <= after.ops.get(&user).map_or(0, uses) + reported.count());
        }
    }
}

fn check_indices(ir: &Ir, model: &Model, symbols: &[Op]) {
    for (&block, BlockModel { region, ops, .. }) in &model.blocks {
        assert!(ops.is_sorted_by(|&a, &b| ir.is_before(a, b)));
        let mut predecessors = Vec::new();
        for source in ir.blocks(*region) {
            let targets = ir
                .last_op(source)
                .into_iter()
                .flat_map(|op| ir.successors(op));
            predecessors.extend(targets.filter(|&target| target == block).map(|_| source));
        }
        assert_eq!(ir.predecessors(block), predecessors);
    }
    for &symbol in symbols {
        let name = ir.symbol_name(symbol).unwrap();
        let references = [
            Attr::symbol(name),
            ir.context().array_attr(&[Attr::symbol(name)]),
        ];
        let uses_it = |op: &Op| {
            model.ops[op]
                .attrs
                .values()
                .any(|attr| references.contains(attr))
                && ir.lookup_symbol(*op, name) == Some(symbol)
        };
        assert_eq!(
            ir.symbol_users(symbol, ir.root()),
            Vec::from_iter(ir.walk(ir.root()).filter(uses_it))
        );
    }
}

#[test]
fn the_users_of_a_symbol_come_in_the_order_of_a_walk() {
    let mut text = String::from("module @a {}");
    text += r#""x.two"() ({ ^first: "x.0"() : () -> () ^second: "x.1"() : () -> () }, { "x.2"() : () -> () }) : () -> ()"#;
    let ir = &mut Ir::parse(&context_with(DIALECT), text).unwrap();
    let symbol = ir.first_op(ir.body()).unwrap();
    let holder = ir.last_op(ir.body()).unwrap();
    let region = ir.region(holder, 0);
    assert_eq!(ir.symbol_users(symbol, ir.root()), []);
    for op in Vec::from_iter(ir.walk(holder)) {
        ir.set_attr(
            op,
            ir.context().name("to"),
            Attr::symbol(ir.context().name("a")),
        )
        .unwrap();
    }
    ir.move_block(ir.last_block(region).unwrap(), region, None)
        .unwrap();
    assert_eq!(
        ir.symbol_users(symbol, ir.root()),
        Vec::from_iter(ir.walk(holder))
    );
}
