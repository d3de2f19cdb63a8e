//! The entry of an op in the reference.

use opdef_dsl::model;
use opdef_tables::{Arity, BlockCount, Effect, Ending, Field, Group, Op, Region, Target, Traits};

use super::{Page, grammar, holds};
use crate::prose::{block, cell, code};

pub(super) fn write(page: &mut Page, dialect: &model::Dialect, op: &model::Op, builder: &str) {
    let tables = op.tables;
    page.heading(tables.name, &op.docs);
    page.add(
        grammar::of_op(dialect.tables, tables)
            .map_or("It has the generic form.".to_owned(), |text| block(&text)),
    );
    let rows = op.order.iter().map(|&field| {
        let (kind, holds) = describe(op, field);
        [
            code(field_name(tables, field)),
            kind,
            holds,
            cell(&op.field(field).docs),
        ]
    });
    page.table(["Field", "Kind", "Holds", "Description"], rows);
    page.add(format_args!("In Rust: {}.", code(builder)));
    page.list_in_line(
        "Traits",
        TRAITS
            .iter()
            .filter(|it| tables.traits.has(it.0))
            .map(|it| code(it.1)),
    );
    page.interfaces(dialect, Target::Op(tables.name));
    match tables.effects {
        Some([]) => page.add("Effects: none."),
        effects => page.list_in_line(
            "Effects",
            effects
                .unwrap_or_default()
                .iter()
                .map(|it| effect(tables, it)),
        ),
    }
    page.rules(tables.rules, &op.rules);
}

pub(super) fn field_name(op: &Op, field: Field) -> &'static str {
    match field {
        Field::Operand(index) => op.operands[usize::from(index)].name,
        Field::Result(index) => op.results[usize::from(index)].name,
        Field::Attr(index) => op.attrs[usize::from(index)].name,
        Field::Region(index) => op.regions[usize::from(index)].name,
        Field::Argument(index) => op.arguments[usize::from(index)].group.name,
        Field::Successor(index) => op.successors[usize::from(index)].name,
        Field::Derived(index) => op.derived[usize::from(index)].name,
    }
}

const TRAITS: [(Traits, &str); 7] = [
    (Traits::TERMINATOR, "terminator"),
    (Traits::ISOLATED, "isolated"),
    (Traits::SYMBOL, "symbol"),
    (Traits::SYMBOL_TABLE, "symbol_table"),
    (Traits::FUNCTION, "function"),
    (Traits::COMMUTATIVE, "commutative"),
    (Traits::CONSTANT, "constant"),
];

/// A field's kind, and what it holds.
fn describe(op: &model::Op, field: Field) -> (String, String) {
    let tables = op.tables;
    let model = op.field(field);
    let plural = |noun: &str, is_list: bool| format!("{noun}{}", if is_list { "s" } else { "" });
    match field {
        Field::Operand(index) => group("operand", &tables.operands[usize::from(index)]),
        Field::Result(index) => group("result", &tables.results[usize::from(index)]),
        Field::Argument(index) => {
            let argument = &tables.arguments[usize::from(index)];
            let (kind, holds) = group("argument", &argument.group);
            (
                format!(
                    "{kind} of {}",
                    code(field_name(tables, Field::Region(argument.region)))
                ),
                holds,
            )
        }
        Field::Attr(index) => {
            let attr = &tables.attrs[usize::from(index)];
            (
                if attr.in_dictionary {
                    "dictionary attribute"
                } else {
                    "attribute"
                }
                .to_owned(),
                holds(attr, model),
            )
        }
        Field::Derived(_) => (
            "derived attribute".to_owned(),
            code(model.value.as_deref().unwrap_or_default()),
        ),
        Field::Region(index) => {
            let region = &tables.regions[usize::from(index)];
            (plural("region", region.list), blocks(region))
        }
        Field::Successor(index) => {
            let successor = &tables.successors[usize::from(index)];
            let passed = successor
                .operands
                .map(|group| code(field_name(tables, Field::Operand(group))));
            (
                plural("successor", successor.list),
                passed
                    .map(|name| format!("is passed {name}"))
                    .unwrap_or_default(),
            )
        }
    }
}

fn group(noun: &str, group: &Group) -> (String, String) {
    let kind = match group.arity {
        Arity::One => noun.to_owned(),
        Arity::Optional => format!("optional {noun}"),
        Arity::List => format!("{noun}s"),
        Arity::Nested(_) => format!("lists of {noun}s"),
    };
    (kind, code(group.text))
}

fn blocks(region: &Region) -> String {
    let count = match region.blocks {
        BlockCount::Any => "any blocks",
        BlockCount::One => "one block",
        BlockCount::AtMostOne => "at most one block",
        BlockCount::AtLeastOne => "at least one block",
    };
    let ending = match region.ending {
        Ending::AnyTerminator => String::new(),
        Ending::NoTerminator => ", with no need of a terminator".to_owned(),
        Ending::With(op) => format!(", ending with {}", code(op)),
        Ending::Implicit(op) => format!(", ending with an implicit {}", code(op)),
    };
    format!(
        "{count}{ending}{}",
        if region.graph { ", as a graph" } else { "" }
    )
}

fn effect(op: &Op, effect: &Effect) -> String {
    let on = effect
        .on
        .map(|field| format!("({})", field_name(op, field)))
        .unwrap_or_default();
    let kind = format!("{:?}", effect.kind).to_lowercase();
    code(&(kind + &on))
        + if effect.condition.is_some() {
            " in some cases"
        } else {
            ""
        }
}
