//! The entry of an op in the reference.

use opdef_dsl::model::{self, DefinitionKind, Effect, Ending, Fields, Group, Meaning, Region};
use opdef_tables::{Arity, BlockCount, Field, Traits};

use super::{Page, grammar, holds, rewrites};
use crate::prose::{block, cell, code};

pub(super) fn write(page: &mut Page, dialect: &model::Dialect, op: &model::Op, builder: &str) {
    let fields = &op.fields;
    page.heading(&op.header.name, &op.header.docs);
    page.add(
        grammar::of_op(dialect, op)
            .map_or("It has the generic form.".to_owned(), |text| block(&text)),
    );
    let rows = fields.order.iter().map(|&field| {
        let (kind, holds) = describe(fields, field);
        [
            code(fields.name(field)),
            kind,
            holds,
            cell(&fields.header(field).docs),
        ]
    });
    page.table(["Field", "Kind", "Holds", "Description"], rows);
    page.add(format_args!("In Rust: {}.", code(builder)));
    page.list_in_line(
        "Traits",
        TRAITS
            .iter()
            .filter(|(traits, _)| op.traits.has(*traits))
            .map(|(_, word)| code(word)),
    );
    page.interfaces(dialect, DefinitionKind::Op, &op.header);
    match op.effects.as_deref() {
        Some([]) => page.add("Effects: none."),
        effects => page.list_in_line(
            "Effects",
            effects
                .unwrap_or_default()
                .iter()
                .map(|each| effect(fields, each)),
        ),
    }
    page.rules(dialect, &op.rules);
    meaning(page, dialect, op);
    let own = dialect.rewrites.iter();
    let own = own.filter(|rule| rule.set.is_none() && rule.root.name == op.header.name);
    rewrites::write_labelled(page, "Is rewritten by:", own);
}

/// The parts of a formula stand in the order in which they are tested.
fn meaning(page: &mut Page, dialect: &model::Dialect, op: &model::Op) {
    let formula = match &op.meaning {
        None => return,
        Some(Meaning::Hook(index)) => {
            let hook = &dialect.hooks[usize::from(*index)];
            return page.add(format_args!("Is run in Rust, by {}.", code(&hook.name)));
        }
        Some(Meaning::Formula(formula)) => formula,
    };
    let mut lines = Vec::new();
    for hazard in &formula.undefined {
        lines.push(format!("undefined if {}", hazard.text));
    }
    for (result, (_, text)) in op.fields.results.iter().zip(&formula.results) {
        lines.push(format!("{} = {text}", result.header.name));
    }
    for hazard in &formula.poison {
        lines.push(format!("poison if {}", hazard.text));
    }
    page.add("Means:");
    page.add(block(&lines.join("\n")));
}

const TRAITS: [(Traits, &str); 8] = [
    (Traits::TERMINATOR, "terminator"),
    (Traits::ISOLATED, "isolated"),
    (Traits::SYMBOL, "symbol"),
    (Traits::SYMBOL_TABLE, "symbol_table"),
    (Traits::FUNCTION, "function"),
    (Traits::COMMUTATIVE, "commutative"),
    (Traits::CONSTANT, "constant"),
    (Traits::KEEPS_CONSTANTS, "keeps_constants"),
];

/// A field's kind, and what it holds.
fn describe(fields: &Fields, field: Field) -> (String, String) {
    let plural = |noun: &str, is_list: bool| format!("{noun}{}", if is_list { "s" } else { "" });
    match field {
        Field::Operand(index) => group("operand", &fields.operands[usize::from(index)]),
        Field::Result(index) => group("result", &fields.results[usize::from(index)]),
        Field::Argument(index) => {
            let argument = &fields.arguments[usize::from(index)];
            let (kind, holds) = group("argument", &argument.group);
            (
                format!(
                    "{kind} of {}",
                    code(fields.name(Field::Region(argument.region)))
                ),
                holds,
            )
        }
        Field::Attr(index) => {
            let attr = &fields.attrs[usize::from(index)];
            (
                if attr.in_dictionary {
                    "dictionary attribute"
                } else {
                    "attribute"
                }
                .to_owned(),
                holds(attr),
            )
        }
        Field::Derived(index) => (
            "derived attribute".to_owned(),
            code(&fields.derived[usize::from(index)].text),
        ),
        Field::Region(index) => {
            let region = &fields.regions[usize::from(index)];
            (plural("region", region.list), blocks(region))
        }
        Field::Successor(index) => {
            let successor = &fields.successors[usize::from(index)];
            let passed = successor
                .operands
                .map(|group| code(fields.name(Field::Operand(group))));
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
    (kind, code(&group.text))
}

fn blocks(region: &Region) -> String {
    let count = match region.blocks {
        BlockCount::Any => "any blocks",
        BlockCount::One => "one block",
        BlockCount::AtMostOne => "at most one block",
        BlockCount::AtLeastOne => "at least one block",
    };
    let ending = match &region.ending {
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

fn effect(fields: &Fields, effect: &Effect) -> String {
    let on = effect
        .on
        .map(|field| format!("({})", fields.name(field)))
        .unwrap_or_default();
    let kind = format!("{:?}", effect.kind).to_lowercase();
    let resource = effect.resource.as_ref().map(|name| format!(" on {name}"));
    code(&(kind + &on + &resource.unwrap_or_default()))
        + if effect.condition.is_some() {
            " in some cases"
        } else {
            ""
        }
}
