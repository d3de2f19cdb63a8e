//! Checks regions and their arguments.

use opdef_tables::{Arity, BlockCount, Field};

use super::fields::{field_named, group, is_last_list};
use super::options::{find_option, state_once};
use super::outline::FieldOutline;
use super::rust_names::field_header;
use super::{Outline, Typer, inference};
use crate::model::{Argument, DefinitionKind, Ending, Reads, Region, Text};
use crate::syntax::ast::{self, Name};
use crate::{Diagnostic, Span};

#[derive(Clone, Copy)]
enum RegionOption {
    Blocks(BlockCount),
    EndsWith,
    Implicit,
    AnyTerminator,
    NoTerminator,
    Graph,
}

const OPTIONS: [(&str, RegionOption); 8] = [
    ("one_block", RegionOption::Blocks(BlockCount::One)),
    (
        "at_most_one_block",
        RegionOption::Blocks(BlockCount::AtMostOne),
    ),
    ("not_empty", RegionOption::Blocks(BlockCount::AtLeastOne)),
    ("ends_with", RegionOption::EndsWith),
    ("implicit", RegionOption::Implicit),
    ("any_terminator", RegionOption::AnyTerminator),
    ("no_terminator", RegionOption::NoTerminator),
    ("graph", RegionOption::Graph),
];

/// What may follow the colon of a `region`.
pub fn region_options() -> impl Iterator<Item = &'static str> {
    OPTIONS.into_iter().map(|(word, _)| word)
}

pub(super) fn region(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    field: FieldOutline<'_>,
    options: &[ast::Expr],
) -> Region {
    let mut region = Region {
        header: field_header(&field.declaration.header),
        list: is_last_list(typer, outline, field, "region"),
        blocks: BlockCount::Any,
        ending: Ending::AnyTerminator,
        any_terminator: false,
        graph: false,
    };
    let mut blocks_span = None;
    let mut ending_span = None;
    let mut any_terminator_span = None;
    for expr in options {
        let Some(found) = find_option(typer, "region option", expr, &OPTIONS) else {
            continue;
        };
        let names_op = matches!(
            found.meaning,
            RegionOption::EndsWith | RegionOption::Implicit
        );
        if !typer.check_arity(found.name, usize::from(names_op), found.arguments.len()) {
            continue;
        }
        let span = found.name.span;
        match found.meaning {
            RegionOption::Graph => region.graph = true,
            RegionOption::AnyTerminator => any_terminator_span = Some(span),
            RegionOption::Blocks(count) => {
                state_once(
                    typer,
                    &mut blocks_span,
                    span,
                    "how many blocks the region has",
                );
                region.blocks = count;
            }
            RegionOption::EndsWith | RegionOption::Implicit | RegionOption::NoTerminator => {
                let terminator = found.arguments.first().and_then(|op| op_named(typer, op));
                state_once(typer, &mut ending_span, span, "how the region's blocks end");
                region.ending = match (found.meaning, terminator) {
                    (_, None) => Ending::NoTerminator,
                    (RegionOption::Implicit, Some(terminator)) => {
                        check_can_be_implicit(typer, &terminator, expr.span);
                        Ending::Implicit(terminator)
                    }
                    (_, Some(terminator)) => Ending::With(terminator),
                };
            }
        }
    }
    match (any_terminator_span, &region.ending) {
        (Some(_), Ending::Implicit(_)) => region.any_terminator = true,
        (Some(span), _) => typer.error(
            span,
            "`any_terminator` only makes sense beside `implicit(...)`",
        ),
        (None, _) => {}
    }
    region
}

/// `count` is what follows `per`.
pub(super) fn argument(
    typer: &mut Typer<'_, '_>,
    outline: &Outline,
    field: FieldOutline<'_>,
    region: &Name,
    count: Option<&ast::Expr>,
) -> Argument {
    let mut group = group(typer, outline, field);
    let found = field_named(typer, outline, region, "a region", |field| {
        matches!(field, Field::Region(_))
    });
    if found.is_some_and(|found| found.declaration.arity != ast::Arity::One) {
        typer.error(region.span, "a list of regions has no named arguments");
    }
    if let (Arity::One, Some(count)) = (group.arity, count) {
        typer.error(
            count.span,
            "only a list or an optional argument has a count",
        );
    }
    let count = count.map(|count| typer.any_expr(count));
    group.inferred = inference::argument_types(typer.env, &group, count.as_ref());
    let count = count.or_else(|| inference::equal_list(typer.env, &group));
    Argument {
        count: count.filter(|_| group.arity != Arity::One),
        region: found.map_or(0, |found| found.field.index()),
        group,
    }
}

/// The arguments of a region must be told apart without looking at the arguments.
pub(super) fn check_argument_counts(typer: &mut Typer<'_, '_>, arguments: &[Argument]) {
    let takes_rest =
        |argument: &Argument| argument.group.arity != Arity::One && argument.count.is_none();
    for (position, argument) in arguments.iter().enumerate() {
        let span = argument.group.header.span;
        let mut earlier = arguments[..position].iter();
        if takes_rest(argument)
            && let Some(first) =
                earlier.find(|other| other.region == argument.region && takes_rest(other))
        {
            typer.report(
                Diagnostic::new(span, "only one argument of a region can take what is left")
                    .related(first.group.header.span, "this one does")
                    .help("say how many there are with `per`"),
            );
        }
        let reads = argument.count.as_ref().map(Reads::of).unwrap_or_default();
        if reads
            .mentioned_fields()
            .any(|field| matches!(field, Field::Argument(_) | Field::Derived(_)))
        {
            typer.error(
                span,
                "the number of arguments cannot depend on arguments or derived attributes",
            );
        }
    }
}

fn op_named(typer: &mut Typer<'_, '_>, expr: &ast::Expr) -> Option<Text> {
    let name = typer.path(expr, "the name of an op")?;
    typer.definition(DefinitionKind::Op, &name)
}

/// The parser puts back an implicit terminator with nothing in it.
fn check_can_be_implicit(typer: &mut Typer<'_, '_>, terminator: &Text, span: Span) {
    let Some(outline) = typer.env.outline(DefinitionKind::Op, terminator) else {
        return;
    };
    let is_needed = |field: &FieldOutline<'_>| {
        field.is_required()
            && !matches!(
                field.field,
                Field::Region(_) | Field::Argument(_) | Field::Derived(_)
            )
    };
    if let Some(needed) = outline.fields().find(is_needed).map(FieldOutline::name) {
        let message = format!(
            "`{terminator}` cannot be implicit, because it needs `{}`",
            needed.text
        );
        typer.report(
            Diagnostic::new(span, message)
                .related(needed.span, "declared here")
                .help("use `ends_with`"),
        );
    }
}
