//! Checks the traits, effects and value names of an op.

use indexmap::IndexMap;
use opdef_tables::{Arity, EffectKind, Field, Traits};

use super::fields::field_named;
use super::options::{find_option, state_once};
use super::{Outline, Typer};
use crate::model::{Effect, Expr, ExprKind, ExprType, Fields, Group, Sort, Text};
use crate::syntax::ast::{self, Member};
use crate::{Diagnostic, Span};

#[derive(Clone, Copy, PartialEq)]
enum Trait {
    Stored(Traits),
    EqualLengths,
    EqualResultLengths,
    NamedResults,
    DefaultDialect,
}

const TRAITS: [(&str, Trait); 16] = [
    ("terminator", Trait::Stored(Traits::TERMINATOR)),
    ("isolated", Trait::Stored(Traits::ISOLATED)),
    ("symbol", Trait::Stored(Traits::SYMBOL)),
    ("symbol_table", Trait::Stored(Traits::SYMBOL_TABLE)),
    ("function", Trait::Stored(Traits::FUNCTION)),
    ("commutative", Trait::Stored(Traits::COMMUTATIVE)),
    ("constant", Trait::Stored(Traits::CONSTANT)),
    ("keeps_constants", Trait::Stored(Traits::KEEPS_CONSTANTS)),
    (
        "segmented_operands",
        Trait::Stored(Traits::OPERAND_SEGMENTS),
    ),
    ("segmented_results", Trait::Stored(Traits::RESULT_SEGMENTS)),
    ("equal_lengths", Trait::EqualLengths),
    ("equal_result_lengths", Trait::EqualResultLengths),
    ("named_results", Trait::NamedResults),
    ("default_dialect", Trait::DefaultDialect),
    ("keeps_prefixes", Trait::Stored(Traits::KEEPS_PREFIXES)),
    ("cpp_syntax", Trait::Stored(Traits::CPP_SYNTAX)),
];

const EFFECTS: [(&str, Option<EffectKind>); 7] = [
    ("none", None),
    ("read", Some(EffectKind::Read)),
    ("write", Some(EffectKind::Write)),
    ("allocate", Some(EffectKind::Allocate)),
    ("free", Some(EffectKind::Free)),
    ("recursive", Some(EffectKind::Recursive)),
    ("unknown", Some(EffectKind::Unknown)),
];

/// What may follow `traits` in an op.
pub fn traits() -> impl Iterator<Item = &'static str> {
    TRAITS.into_iter().map(|(word, _)| word)
}

/// What may follow `effects`.
pub fn effects() -> impl Iterator<Item = &'static str> {
    EFFECTS.into_iter().map(|(word, _)| word)
}

pub(super) struct OpTraits {
    /// Those that are stated, and the segment sizes that the fields need.
    pub stored: Traits,
    pub default_dialect: Option<Text>,
    pub named_results: bool,
}

pub(super) fn check_traits(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    fields: &Fields,
) -> OpTraits {
    let mut traits = OpTraits {
        stored: Traits(0),
        default_dialect: None,
        named_results: false,
    };
    let mut equal_lengths = None;
    let mut equal_result_lengths = None;
    for expr in outline.members.traits() {
        let Some(found) = find_option(typer, "trait", expr, &TRAITS) else {
            continue;
        };
        let count = usize::from(found.meaning == Trait::DefaultDialect);
        if !typer.check_arity(found.name, count, found.arguments.len()) {
            continue;
        }
        match found.meaning {
            Trait::Stored(stored) => {
                traits.stored = traits.stored.with(stored);
                check_needed_fields(typer, outline, fields, stored, found.name);
            }
            Trait::EqualLengths => equal_lengths = Some(found.name.span),
            Trait::EqualResultLengths => equal_result_lengths = Some(found.name.span),
            Trait::NamedResults => traits.named_results = true,
            Trait::DefaultDialect => {
                traits.default_dialect = dialect_named(typer, &found.arguments[0])
            }
        }
    }

    let needs_sizes = |groups: &[Group]| {
        groups
            .iter()
            .filter(|group| group.arity != Arity::One)
            .count()
            > 1
    };
    let sides = [
        (
            &fields.operands,
            Traits::OPERAND_SEGMENTS,
            equal_lengths,
            "`equal_lengths` and `segmented_operands`",
        ),
        (
            &fields.results,
            Traits::RESULT_SEGMENTS,
            equal_result_lengths,
            "`equal_result_lengths` and `segmented_results`",
        ),
    ];
    for (groups, segments, equal, both) in sides {
        match equal {
            Some(span) if traits.stored.has(segments) => {
                typer.error(span, format!("an op cannot have both {both}"));
            }
            None if needs_sizes(groups) => traits.stored = traits.stored.with(segments),
            _ => {}
        }
    }
    traits
}

/// `None` if the op states none, and so may do anything.
pub(super) fn check_effects(typer: &mut Typer<'_, '_>, outline: &Outline) -> Option<Vec<Effect>> {
    let mut all = None;
    for member in &outline.members.others {
        let Member::Effects(effects, resource, written_condition) = member else {
            continue;
        };
        let all = all.get_or_insert_with(Vec::new);
        let condition = written_condition
            .as_ref()
            .map(|condition| typer.condition(condition));
        let resource = resource
            .as_ref()
            .and_then(|name| resource_named(typer, name));
        for expr in effects {
            let Some(found) = find_option(typer, "effect", expr, &EFFECTS) else {
                continue;
            };
            if matches!(
                found.meaning,
                None | Some(EffectKind::Recursive | EffectKind::Unknown)
            ) {
                typer.check_arity(found.name, 0, found.arguments.len());
                if resource.is_some() {
                    let message = format!("`{}` cannot be on a resource", found.name);
                    typer.error(found.name.span, message);
                }
            }
            match (found.meaning, written_condition) {
                (None, None) => {}
                (None, Some(condition)) => typer.report(
                    Diagnostic::new(condition.span, "`none` cannot have a condition")
                        .help("say when there are effects, as in `effects unknown if ...`"),
                ),
                (Some(kind), _) if found.arguments.is_empty() => {
                    all.push(Effect {
                        kind,
                        on: None,
                        resource: resource.clone(),
                        condition: condition.clone(),
                    });
                }
                (Some(kind), _) => all.extend(found.arguments.iter().map(|subject| Effect {
                    kind,
                    on: effect_subject(typer, outline, subject),
                    resource: resource.clone(),
                    condition: condition.clone(),
                })),
            }
        }
    }
    all
}

/// Those that are stated. With `named_results`, each other result has the name of its field.
pub(super) fn check_value_names(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    fields: &Fields,
    named_results: bool,
) -> Vec<(Field, Expr)> {
    let mut names = IndexMap::new();
    let mut spans: IndexMap<Field, Option<Span>> = IndexMap::new();
    for member in &outline.members.others {
        let Member::Name(name, value) = member else {
            continue;
        };
        let can_be_named = |field| {
            matches!(
                field,
                Field::Result(_) | Field::Argument(_) | Field::Region(_)
            )
        };
        let found = field_named(
            typer,
            outline,
            name,
            "a result, an argument or a region",
            can_be_named,
        );
        let value = typer.hook_call(value).unwrap_or_else(|| typer.text(value));
        if let Some(found) = found {
            let first = spans.entry(found.field).or_default();
            state_once(typer, first, name.span, &format!("the name of `{name}`"));
            names.insert(found.field, value);
        }
    }
    if named_results {
        for (result, index) in fields.results.iter().zip(0..) {
            let name = ExprKind::String(result.header.name.clone());
            let name = Expr::new(name, ExprType::STRING, result.header.span);
            names.entry(Field::Result(index)).or_insert(name);
        }
    }
    names.into_iter().collect()
}

/// The runtime finds the fields of some traits by name.
fn check_needed_fields(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    fields: &Fields,
    stored: Traits,
    name: &ast::Name,
) {
    let sort_of = |name: &str| {
        let mut attrs = fields.attrs.iter();
        attrs
            .find(|attr| *attr.header.name == *name)
            .map(|attr| &attr.sort)
    };
    let is_list = |name| matches!(sort_of(name), Some(Sort::List(_)));
    let need = match stored {
        Traits::SYMBOL
            if outline.field("sym_name").is_some()
                && !sort_of("sym_name").is_some_and(Sort::is_string) =>
        {
            "its `sym_name` to be a `symbol_name` or a `string`"
        }
        Traits::SYMBOL_TABLE if !matches!(fields.regions.as_slice(), [only] if !only.list) => {
            "exactly one region"
        }
        Traits::FUNCTION if !is_list("arg_attrs") || !is_list("res_attrs") => {
            "the attributes `arg_attrs` and `res_attrs`, each a `[dictionary]?`"
        }
        _ => return,
    };
    let words = ["sym_name", "arg_attrs", "res_attrs", "region"];
    if !words
        .into_iter()
        .any(|word| outline.members.may_declare(word))
    {
        typer.error(
            name.span,
            format!("an op with the trait `{name}` needs {need}"),
        );
    }
}

/// The dialect need not be used, since it may well be one that uses this one. So only a name that
/// looks misspelt is refused.
fn dialect_named(typer: &mut Typer<'_, '_>, expr: &ast::Expr) -> Option<Text> {
    let name = typer.path(expr, "the name of a dialect")?;
    let known = Vec::from_iter(
        typer
            .names()
            .all
            .iter()
            .map(|dialect| &*dialect.name)
            .chain(["builtin"]),
    );
    let diagnostic =
        Diagnostic::new(name.span, format!("unknown dialect `{name}`")).suggest(&name.text, &known);
    if !known.contains(&name.text.as_str())
        && (diagnostic.help.is_some() || name.text.contains('.'))
    {
        typer.report(diagnostic);
    }
    Some(name.text.into())
}

fn resource_named(typer: &mut Typer<'_, '_>, name: &ast::Name) -> Option<Text> {
    let names = typer.names();
    let found = names.find(name, |dialect| &dialect.resources);
    if found.is_none() {
        let candidates = names.names_in(name.span, |dialect| &dialect.resources);
        typer.unknown("resource", name, &candidates);
    }
    Some(found?.full_name.clone())
}

fn effect_subject(typer: &mut Typer<'_, '_>, outline: &Outline, expr: &ast::Expr) -> Option<Field> {
    let name = typer.path(expr, "the name of a field")?;
    let suits = |field| {
        matches!(
            field,
            Field::Operand(_) | Field::Result(_) | Field::Argument(_) | Field::Attr(_)
        )
    };
    Some(field_named(typer, outline, &name, "a value or a symbol", suits)?.field)
}
