//! Printed text reads back, for every shipped op with its attributes and types changed at random.

use std::collections::HashMap;

use opdef_ir::{Attr, Ir, Name, Op, Type};

use super::{assert_same, context, generic, parse, valid_files};

const ROUNDS: u64 = 3;

/// What the ops of a file hold, to draw from.
#[derive(Default)]
struct Stock {
    attrs: HashMap<Name, Vec<Attr>>,
    any_attrs: Vec<Attr>,
    types: Vec<Type>,
}

#[test]
fn changed_ops_read_back() {
    let context = context();
    let mut changes = 0;
    let first_seed = std::env::var("OPDEF_SEED").map_or(0, |seed| seed.parse().unwrap());
    for (path, text) in valid_files() {
        let ir = &mut parse(&context, &path, &text);
        let ops = Vec::from_iter(ir.walk(ir.root()).skip(1));
        let stock = Stock::of(ir);
        for seed in first_seed..first_seed + ROUNDS {
            let random = &mut fastrand::Rng::with_seed(seed);
            changes += ops
                .iter()
                .filter(|&&op| stock.change(ir, op, random))
                .count();
            // A change that only the rules of a distant op forbid takes its function out of the
            // test.
            let options = opdef_ir::ParseOptions::default().verify(false);
            for part in Vec::from_iter(ir.ops(ir.body())) {
                if ir.verify(part).is_err() {
                    ir.detach(part);
                }
            }
            let text = ir.to_string();
            let mut reread = Ir::parse_with(&context, &text, &options).unwrap_or_else(|error| {
                let line = error.diagnostics()[0]
                    .position
                    .as_ref()
                    .and_then(|at| text.lines().nth(at.line as usize - 1));
                panic!(
                    "{}, seed {seed}: {error}\n{}",
                    path.display(),
                    line.unwrap_or_default()
                )
            });
            assert_same(&path, &reread.to_string(), &text);
            remove_what_reading_spells_out(ir, &mut reread);
            assert_same(&path, &generic(&reread), &generic(ir));
        }
    }
    assert!(changes > 1000, "{changes}");
}

/// As in MLIR, a missing `unnamed_addr` is read back as 0, and missing `byref` flags as false,
/// which mean the same.
fn remove_what_reading_spells_out(original: &Ir, reread: &mut Ir) {
    for (before, after) in Vec::from_iter(
        original
            .walk(original.root())
            .zip(reread.walk(reread.root())),
    ) {
        for attr in reread
            .attrs(after)
            .into_iter()
            .filter(|attr| original.attr(before, attr.name).is_none())
        {
            let name = original.context().text(attr.name);
            if name == "unnamed_addr" || name.ends_with("_byref") {
                reread.remove_attr(after, attr.name).unwrap();
            }
        }
    }
}

impl Stock {
    fn of(ir: &Ir) -> Self {
        let context = ir.context();
        let any_attrs = vec![
            Attr::UNIT,
            Attr::bool(false),
            context.array_attr(&[]),
            context.string_attr("a \"b\""),
        ];
        let mut stock = Self {
            any_attrs,
            types: vec![Type::I1, Type::INDEX, Type::F32],
            ..Self::default()
        };
        stock.any_attrs.extend(
            [Type::I32, Type::I64]
                .into_iter()
                .flat_map(|ty| [0, -1, 2].map(|it| context.integer_attr(ty, it).unwrap())),
        );
        for op in ir.walk(ir.root()) {
            stock.types.extend(ir.types_of(&ir.results(op)));
            ir.attrs(op)
                .into_iter()
                .for_each(|attr| stock.attrs.entry(attr.name).or_default().push(attr.value));
        }
        stock
    }

    /// Makes one change, and keeps it if the op and its neighbours stay valid.
    fn change(&self, ir: &mut Ir, op: Op, random: &mut fastrand::Rng) -> bool {
        let blocks = Vec::from_iter(
            ir.regions(op)
                .into_iter()
                .filter_map(|region| ir.entry_block(region)),
        );
        let values = Vec::from_iter(
            ir.results(op)
                .into_iter()
                .chain(blocks.into_iter().flat_map(|block| ir.arguments(block))),
        );
        if let Some(value) = random.choice(values).filter(|_| random.u8(..4) == 0) {
            let old = ir.type_of(value);
            ir.set_type(value, *random.choice(&self.types).unwrap());
            let is_valid =
                ir.verify(op).is_ok() && ir.uses(value).all(|it| is_valid_in_place(ir, it.op));
            if !is_valid {
                ir.set_type(value, old);
            }
            return is_valid;
        }
        let declared = ir
            .op_kind(op)
            .map_or(&[][..], |kind| ir.context().attr_names(kind));
        let slot = random.usize(..=declared.len());
        let name = declared
            .get(slot)
            .copied()
            .unwrap_or(ir.context().name("test.note"));
        let choices = self
            .attrs
            .get(&name)
            .filter(|_| random.bool())
            .unwrap_or(&self.any_attrs);
        let is_declared = slot < declared.len();
        let old = ir.attr(op, name);
        let new = *random.choice(choices).unwrap();
        if ["sym_name", "operandSegmentSizes", "resultSegmentSizes"]
            .contains(&ir.context().text(name))
        {
            return false;
        }
        // An attribute at its default counts as absent, so it is not set to that.
        let is_default = ir.remove_attr(op, name).is_ok()
            && is_declared
            && opdef_ir::__private::slot_or_default(ir, op, slot) == Some(new);
        if !is_default && random.u8(..4) > 0 {
            _ = ir.set_attr(op, name, new);
        }
        if !is_valid_in_place(ir, op) {
            _ = ir.remove_attr(op, name);
            old.into_iter()
                .for_each(|old| ir.set_attr(op, name, old).unwrap());
        }
        ir.attr(op, name) != old
    }
}

/// The rules of an op often bear on its terminators.
fn is_valid_in_place(ir: &Ir, op: Op) -> bool {
    ir.verify(
        ir.parent_op(op)
            .filter(|_| ir.is_terminator(op))
            .unwrap_or(op),
    )
    .is_ok()
}
