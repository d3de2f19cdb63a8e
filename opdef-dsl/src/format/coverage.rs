//! Checks that every field is spelt, and none twice, and tells the dictionary what to leave out.

use opdef_tables::{Arity, Field, Part, Traits};

use super::node::{Grouping, Kind, Node, descendants};
use super::owner::Owner;
use super::resolve::Resolver;
use crate::model::{DefinitionKind, Element, Reads};
use crate::{Diagnostic, Span};

pub(super) fn check(
    resolver: &Resolver<'_, '_>,
    nodes: &mut [Node],
    span: Span,
) -> Vec<Diagnostic> {
    let mut mistakes = Vec::new();
    check_path(resolver.owner, nodes, &mut Vec::new(), &mut mistakes);
    if !has_whole_hook(nodes) {
        check_complete(resolver, nodes, span, &mut mistakes);
    }
    let kept = sizes_to_keep(resolver.owner, nodes);
    if !kept.is_empty() && !has_dictionary(nodes) {
        mistakes.push(
            Diagnostic::new(
                span,
                "the text does not say how one list is shared among several fields",
            )
            .help("spell each field apart, or add `attrs`, which then holds the sizes"),
        );
    }
    fill_dictionaries(resolver, nodes, &kept, &mut Vec::new());
    mistakes
}

/// The slots of `operandSegmentSizes` and `resultSegmentSizes`.
pub(super) fn segment_slots(owner: Owner<'_>) -> [Option<u16>; 2] {
    let [operands, results] =
        [Traits::OPERAND_SEGMENTS, Traits::RESULT_SEGMENTS].map(|it| owner.traits.has(it));
    let first = owner.attrs.len() as u16;
    [
        operands.then_some(first),
        results.then_some(first + u16::from(operands)),
    ]
}

/// Whether a hook without arguments may spell anything.
pub(super) fn has_whole_hook(nodes: &[Node]) -> bool {
    let is_whole = |node: &&Node| matches!(&node.kind, Kind::Leaf(Element::Hook(_, parts)) if parts.is_empty());
    descendants(nodes).iter().any(is_whole)
}

/// The fields that a `given` without a value asks about, and so may declare to be empty.
pub(super) fn tested_fields(resolver: &Resolver<'_, '_>) -> Vec<Field> {
    let mut fields = Vec::new();
    for condition in &resolver.conditions {
        fields.extend(Reads::of(condition).mentioned_fields());
    }
    fields
}

fn has_dictionary(nodes: &[Node]) -> bool {
    descendants(nodes)
        .iter()
        .any(|node| matches!(node.kind, Kind::Dictionary(_)))
}

/// `spelt` has what may have been spelt on the way to `nodes`. A hook may only be reading its
/// fields.
fn check_path(
    owner: Owner<'_>,
    nodes: &[Node],
    spelt: &mut Vec<(Part, Span)>,
    mistakes: &mut Vec<Diagnostic>,
) {
    for node in nodes {
        for part in node.parts(owner).into_iter().filter(|_| !node.is_hook()) {
            let name = owner.field_name(part.field());
            let earlier = |wanted| {
                spelt
                    .iter()
                    .find(|(part, _)| *part == wanted)
                    .map(|(_, span)| *span)
            };
            if let Some(first) = earlier(part) {
                let what = if matches!(part, Part::Types(_)) {
                    "the type of "
                } else {
                    ""
                };
                let mistake = Diagnostic::new(node.span, format!("{what}`{name}` is spelt twice"));
                mistakes.push(if first == node.span {
                    mistake
                } else {
                    mistake.related(first, "first here")
                });
            } else if let Field::Argument(index) = part.field()
                && let Some(region) = earlier(Part::Itself(Field::Region(owner.region_of(index))))
            {
                let message = format!("the argument `{name}` must be spelt before its region");
                mistakes.push(Diagnostic::new(node.span, message).related(region, "the region"));
            }
            spelt.push((part, node.span));
        }
        let before = spelt.len();
        let mut alternatives = Vec::new();
        for run in node.runs() {
            check_path(owner, run, spelt, mistakes);
            if matches!(
                node.kind,
                Kind::Branches(Grouping::Optional | Grouping::OneOf, _)
            ) {
                alternatives.extend(spelt.drain(before..));
            }
        }
        spelt.append(&mut alternatives);
    }
}

fn check_complete(
    resolver: &Resolver<'_, '_>,
    nodes: &[Node],
    span: Span,
    mistakes: &mut Vec<Diagnostic>,
) {
    let owner = resolver.owner;
    let all = descendants(nodes);
    let spelt: Vec<_> = all
        .iter()
        .flat_map(|node| resolver.spelt_or_given(node))
        .collect();
    let tested = tested_fields(resolver);
    let has_dictionary = has_dictionary(nodes);
    let is_spelt = |field| spelt.contains(&Part::Itself(field));
    let holds_sizes = |field| {
        owner.operands().into_iter().any(
            |it| matches!(owner.arity(it), Arity::Nested(sizes) if Field::Attr(sizes) == field),
        )
    };
    let is_needed = |field| match field {
        // It is printed after the attribute.
        Field::Attr(_)
            if owner.kind == DefinitionKind::Attribute && owner.field_name(field) == "type" =>
        {
            false
        }
        Field::Attr(_) if owner.is_op() => {
            !has_dictionary && !owner.can_be_missing(field, false) && !holds_sizes(field)
        }
        // The entry block's label shows the arguments, unless some of them are spelt.
        Field::Argument(index) => {
            let spelt_beside = |other| matches!(other, Field::Argument(sibling) if owner.region_of(sibling) == owner.region_of(index) && is_spelt(other));
            owner.arity(field) == Arity::One && owner.arguments().into_iter().any(spelt_beside)
        }
        _ => true,
    };
    for field in [
        owner.operands(),
        owner.attr_fields(),
        owner.arguments(),
        owner.regions(),
        owner.successors(),
    ]
    .concat()
    {
        let said_empty = tested.contains(&field) && owner.can_be_missing(field, false);
        if is_needed(field) && !is_spelt(field) && !said_empty {
            let name = owner.field_name(field);
            let help = match field {
                Field::Attr(_) if owner.is_op() => format!("add `{name}` or `attrs`"),
                _ => format!("add `{name}`"),
            };
            let mistake = Diagnostic::new(span, format!("this syntax leaves out `{name}`"));
            mistakes.push(
                mistake
                    .related(resolver.owner.header(field).span, "declared here")
                    .help(help),
            );
        }
    }
    let may_stop = all
        .iter()
        .any(|node| node.is_hook() || matches!(node.kind, Kind::Definition(_)));
    if owner.is_identified && owner.attrs.len() > 1 && !may_stop {
        mistakes.push(
            Diagnostic::new(
                span,
                "an identified type may hold itself, so its syntax must say where to stop",
            )
            .help("put the text of its body in `definition(...)`"),
        );
    }
}

/// The segment sizes that the text cannot do without, because groups share a list in it.
fn sizes_to_keep(owner: Owner<'_>, nodes: &[Node]) -> Vec<u16> {
    let [operand_sizes, result_sizes] = segment_slots(owner);
    let mut kept = Vec::new();
    for node in descendants(nodes)
        .into_iter()
        .filter(|node| !node.is_hook())
    {
        let parts = node.parts(owner);
        let operands = parts
            .iter()
            .filter(|part| matches!(part, Part::Itself(Field::Operand(_))));
        let results = parts
            .iter()
            .filter(|part| matches!(part, Part::Types(Field::Result(_))));
        kept.extend(operand_sizes.filter(|_| operands.count() > 1));
        kept.extend(result_sizes.filter(|_| results.count() > 1));
    }
    kept
}

/// Goes backwards, with the attributes that are spelt further on in `later`.
fn fill_dictionaries(
    resolver: &Resolver<'_, '_>,
    nodes: &mut [Node],
    kept: &[u16],
    later: &mut Vec<u16>,
) {
    for node in nodes.iter_mut().rev() {
        for part in resolver.spelt_or_given(node) {
            match (part, resolver.owner.arity(part.field())) {
                (Part::Itself(Field::Attr(index)), _) => later.push(index),
                (Part::Itself(_), Arity::Nested(sizes))
                    if node.parts(resolver.owner).len() == 1 =>
                {
                    later.push(sizes)
                }
                _ => {}
            }
        }
        if let Kind::Dictionary(dictionary) = &mut node.kind {
            dictionary.later.clone_from(later);
            dictionary.later.extend(&dictionary.without);
            dictionary.keep.extend(kept);
            for list in [&mut dictionary.later, &mut dictionary.keep] {
                list.sort_unstable();
                list.dedup();
            }
        }
        for run in node.runs_mut().into_iter().rev() {
            fill_dictionaries(resolver, run, kept, later);
        }
    }
}
