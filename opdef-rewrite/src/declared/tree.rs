//! The decision tree that finds the rules whose shape an op has.
//!
//! Each order of a pattern's commutative operands is an arm. An arm asks for certain kinds of op at
//! certain paths from the root, and the tree is a trie of those demands. So the cost of a lookup
//! follows the shapes that the op has, and not the number of rules.

use opdef_ir::__private::{
    Side, index_of_kind, op_kind_count, op_kind_index, optional_value, tables_of_kind,
};
use opdef_ir::{Context, Datum, Ir, List, Op, Value};
use opdef_tables::{Expr, Field, Match, OpMatch};
use rustc_hash::FxHashMap;

use super::pattern::{Swaps, number_if_commutative, scalar_constant};
use super::{Rule, kind_named};
use crate::meaning::Meanings;

pub(super) struct Tree {
    /// By the index of the root's kind.
    roots: Vec<Node>,
    /// Likewise, all the rules for each kind.
    rules: Vec<Vec<usize>>,
}

/// One way in which a rule may match. Arms are tried in this type's order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arm {
    pub(super) rule: usize,
    pub(super) swaps: Swaps,
}

#[derive(Default)]
struct Node {
    /// Those that demand nothing more.
    arms: Vec<Arm>,
    switches: Vec<Switch>,
}

struct Switch {
    path: Path,
    cases: FxHashMap<Demand, Node>,
    /// Whether a case asks for the value of a constant, which takes time to read.
    has_integers: bool,
}

/// The operand field to follow at each op, from the root.
type Path = Vec<u16>;

/// What must define the value at a path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Demand {
    Kind(usize),
    Constant,
    Integer(i64),
}

impl Tree {
    pub(super) fn new(context: &Context, rules: &[Rule]) -> Self {
        let mut roots = Vec::new();
        roots.resize_with(op_kind_count(context), Node::default);
        let mut by_kind = vec![Vec::new(); roots.len()];
        for (index, rule) in rules.iter().enumerate() {
            let root = &rule.tables.root;
            let kind = index_of_kind(context, kind_named(context, root.name));
            by_kind[kind].push(index);
            let node = &mut roots[kind];
            let commutative_count = Demands::of(context, root, Swaps::NONE).commutative_count;
            for swaps in (0..1 << commutative_count).map(Swaps) {
                node.insert(
                    Demands::of(context, root, swaps).found,
                    Arm { rule: index, swaps },
                );
            }
        }
        Self {
            roots,
            rules: by_kind,
        }
    }

    pub(super) fn rules_of_kind(&self, ir: &Ir, op: Op) -> &[usize] {
        &self.rules[op_kind_index(ir, op)]
    }

    /// The arms that may match `op`, in order.
    pub(super) fn candidates(&self, ir: &Ir, meanings: &mut Meanings, op: Op) -> List<Arm> {
        let mut arms = List::new();
        self.roots[op_kind_index(ir, op)].collect(ir, meanings, op, &mut arms);
        arms.sort_unstable();
        arms
    }
}

impl Node {
    fn insert(&mut self, mut demands: Vec<(Path, Demand)>, arm: Arm) {
        // A path sorts after its prefixes, so each op is known before its operands are asked for.
        demands.sort();
        let mut node = self;
        for (path, demand) in demands {
            let known = node.switches.iter().position(|switch| switch.path == path);
            let position = known.unwrap_or_else(|| {
                node.switches.push(Switch {
                    path,
                    cases: FxHashMap::default(),
                    has_integers: false,
                });
                node.switches.len() - 1
            });
            let switch = &mut node.switches[position];
            switch.has_integers |= matches!(demand, Demand::Integer(_));
            node = switch.cases.entry(demand).or_default();
        }
        node.arms.push(arm);
    }

    fn collect(&self, ir: &Ir, meanings: &mut Meanings, root: Op, arms: &mut List<Arm>) {
        self.arms.iter().for_each(|&arm| arms.push(arm));
        for switch in &self.switches {
            let Some(value) = follow(ir, root, &switch.path) else {
                continue;
            };
            for &demand in &demands_met(ir, meanings, value, switch.has_integers) {
                if let Some(next) = switch.cases.get(&demand) {
                    next.collect(ir, meanings, root, arms);
                }
            }
        }
    }
}

fn follow(ir: &Ir, root: Op, path: &[u16]) -> Option<Value> {
    let (last, outer) = path.split_last()?;
    let operand = |op, field: u16| optional_value(ir, op, Side::Operands, field.into());
    let user = outer
        .iter()
        .try_fold(root, |op, &field| ir.defining_op(operand(op, field)?))?;
    operand(user, *last)
}

fn demands_met(
    ir: &Ir,
    meanings: &mut Meanings,
    value: Value,
    with_integers: bool,
) -> List<Demand> {
    let mut met = List::new();
    let Some(op) = ir.defining_op(value) else {
        return met;
    };
    met.push(Demand::Kind(op_kind_index(ir, op)));
    if !ir.is_constant(op) {
        return met;
    }
    met.push(Demand::Constant);
    if !with_integers {
        return met;
    }
    let readings = match scalar_constant(ir, meanings, value) {
        Some(Datum::Float(number)) => [number.to_int(), None],
        Some(Datum::Attr(attr)) => [ir.context().exact_integer(attr), None],
        Some(datum) => [
            datum.signed(),
            datum
                .unsigned()
                .filter(|number| Some(number) != datum.signed().as_ref()),
        ],
        None => [None, None],
    };
    met.extend(
        readings
            .iter()
            .flatten()
            .filter_map(|number| number.to_i64())
            .map(Demand::Integer),
    );
    met
}

/// What one arm asks for.
struct Demands<'c> {
    context: &'c Context,
    swaps: Swaps,
    commutative_count: u32,
    found: Vec<(Path, Demand)>,
}

impl<'c> Demands<'c> {
    fn of(context: &'c Context, root: &OpMatch, swaps: Swaps) -> Self {
        let mut demands = Self {
            context,
            swaps,
            commutative_count: 0,
            found: Vec::new(),
        };
        demands.add_op(root, Some(&[]));
        demands
    }

    /// What is inside a list has no `path`, and is left to the matcher.
    fn add_op(&mut self, op: &OpMatch, path: Option<&[u16]>) {
        let tables = tables_of_kind(self.context, kind_named(self.context, op.name));
        let number = number_if_commutative(tables, &mut self.commutative_count);
        for (field, held) in op.fields {
            if let Field::Operand(index) = self.swaps.field(number, *field) {
                self.add_value(held, path.map(|path| [path, &[index]].concat()));
            }
        }
    }

    fn add_value(&mut self, held: &Match, path: Option<Path>) {
        let demand = match *held {
            Match::Any | Match::Bind(_) | Match::Same(_) => return,
            Match::List(entries) => {
                return entries.iter().for_each(|entry| self.add_value(entry, None));
            }
            Match::Literal(&Expr::Int(number)) => Demand::Integer(number),
            Match::Literal(_) | Match::Constant { .. } => Demand::Constant,
            Match::Op(op, _) => {
                self.add_op(op, path.as_deref());
                Demand::Kind(index_of_kind(
                    self.context,
                    kind_named(self.context, op.name),
                ))
            }
        };
        self.found.extend(path.map(|path| (path, demand)));
    }
}
