//! Finds the types that the text leaves out.

use opdef_ir::number::Int;
use opdef_tables::{Arity, Field, Part};

use super::coverage::{has_whole_hook, tested_fields};
use super::node::{Node, all_parts};
use super::owner::Owner;
use super::resolve::Resolver;
use crate::check::{Environment, only_match};
use crate::model::{Access, DefinitionKind, Expr, ExprKind, ExprType, Inference, Pattern, Reads};
use crate::{Diagnostic, Span};

/// The `given`s, and after them what follows from constraints, each after those that it may need.
///
/// Reports the types that nothing determines.
pub(super) fn complete(
    resolver: &mut Resolver<'_, '_>,
    nodes: &[Node],
    span: Span,
) -> Vec<Inference> {
    let owner = resolver.owner;
    let spelt = all_parts(owner, nodes);
    let values = [owner.operands(), owner.results(), owner.arguments()].concat();

    let mut pending = resolver.givens.clone();
    let always_spelt = Vec::from_iter(
        nodes
            .iter()
            .filter(|node| !node.is_hook())
            .flat_map(|node| node.parts(owner)),
    );
    let from_constraints = candidates(owner, resolver.typer.env, &values, &spelt).into_iter();
    pending
        .extend(from_constraints.filter(|each| !always_spelt.contains(&Part::Types(each.target))));

    let tested = tested_fields(resolver);
    let has_no_text = |field| match field {
        Field::Result(_) => tested.contains(&field) && owner.arity(field) != Arity::One,
        _ => !spelt.contains(&Part::Itself(field)),
    };
    let hook_spells_all = has_whole_hook(nodes);
    let mut known = owner.attr_fields();
    known.extend(values.iter().filter(|&&field| {
        hook_spells_all || spelt.contains(&Part::Types(field)) || has_no_text(field)
    }));

    let mut inferences = resolver.givens.clone();
    while let Some(next) = pending
        .iter()
        .position(|each| each.reads.iter().all(|field| known.contains(field)))
    {
        let inference = pending.remove(next);
        known.push(inference.target);
        if !inference.given {
            inferences.push(inference);
        }
    }

    // The others are mostly tied to the first, so that naming them all would mislead.
    if let Some(&field) = values.iter().find(|field| !known.contains(field)) {
        resolver.report(undetermined(owner, resolver.typer.env, field, span));
    }
    inferences
}

/// The attributes and types that must be read before `expr`, or `None` if it needs the op itself.
pub(super) fn needed_fields(expr: &Expr) -> Option<Vec<Field>> {
    let reads = Reads::of(expr);
    let is_in_text = |field, access| match field {
        Field::Attr(_) => true,
        Field::Operand(_) | Field::Result(_) | Field::Argument(_) => {
            matches!(access, Access::Count | Access::Types)
        }
        _ => false,
    };
    if !reads.only(is_in_text) {
        return None;
    }
    let mut needed = Vec::new();
    for (field, access) in reads.fields {
        // Operands and arguments are counted by their names, and results only by their types.
        let is_counted_by_name =
            access == Access::Count && matches!(field, Field::Operand(_) | Field::Argument(_));
        if !is_counted_by_name && !needed.contains(&field) {
            needed.push(field);
        }
    }
    Some(needed)
}

/// Every way to get the types of one of `values` from other fields.
fn candidates(
    owner: Owner<'_>,
    env: &Environment,
    values: &[Field],
    spelt: &[Part],
) -> Vec<Inference> {
    let mut found = Vec::new();
    let mut usual = Vec::new();
    for &field in values {
        let group = owner.group(field).expect("the field stands for values");
        match (
            only_match(env, &group.pattern, group.header.span),
            &group.inferred,
            field,
        ) {
            (Some(only), ..) => found.extend(forward(owner, field, only, spelt)),
            (None, Some(types), Field::Result(_)) => {
                usual.extend(forward(owner, field, types.clone(), spelt))
            }
            _ => {}
        }
        let own_types = Expr::new(ExprKind::TypeOf(field), ExprType::ANY, group.header.span);
        backward(owner, env, field, &group.pattern, own_types, &mut found);
    }

    // A valid op meets its constraints, but need not have the type that a result usually has.
    let is_single =
        |field: &Field| !matches!(field, Field::Attr(_)) && owner.arity(*field) == Arity::One;
    for inference in &mut found {
        let has_count =
            is_single(&inference.target) || !matches!(inference.target, Field::Result(_));
        inference.certain = has_count
            && inference.reads.iter().all(is_single)
            && !Reads::of(&inference.value).hooks;
    }
    found.append(&mut usual);
    found
}

/// Gives `field` the type, or the list of types, `value`.
fn forward(owner: Owner<'_>, field: Field, value: Expr, spelt: &[Part]) -> Option<Inference> {
    let inference = inference(field, value)?;
    // Nothing but their types says how many results there are.
    let gives_count = match (field, owner.arity(field), &inference.value.kind) {
        (Field::Result(_), Arity::One, _) | (Field::Operand(_) | Field::Argument(_), ..) => true,
        (_, _, &ExprKind::TypeOf(source)) if owner.arity(source) == Arity::One => false,
        (_, _, &ExprKind::TypeOf(source)) if owner.is_list(source) => true,
        _ => !spelt.contains(&Part::Types(field)) && !inference.reads.is_empty(),
    };
    gives_count.then_some(inference)
}

/// What it says about other fields that `subject`, a part of the type of `field`, meets `pattern`.
fn backward(
    owner: Owner<'_>,
    env: &Environment,
    field: Field,
    pattern: &Pattern,
    subject: Expr,
    found: &mut Vec<Inference>,
) {
    let span = subject.span;
    let untyped = |kind| Expr::new(kind, ExprType::ANY, span);
    let is_single = !owner.is_list(field);
    match pattern {
        Pattern::AllOf(parts) => {
            for part in parts.iter().rev() {
                backward(owner, env, field, part, subject.clone(), found);
            }
        }
        Pattern::Equals(value) if let ExprKind::TypeOf(other) = value.kind => {
            let is_optional_result =
                matches!(other, Field::Result(_)) && owner.arity(other) == Arity::Optional;
            let types = match (is_single, owner.is_list(other)) {
                // One type does not say how many values the other field has.
                (true, true) => return,
                (true, false) if is_optional_result => return,
                (false, false) => untyped(ExprKind::Index(
                    subject.into(),
                    untyped(ExprKind::Int(Int::ZERO)).into(),
                )),
                _ => subject,
            };
            found.extend(inference(other, types));
        }
        Pattern::Container(_, element) if is_single => {
            backward(
                owner,
                env,
                field,
                element,
                untyped(ExprKind::Member(subject.into(), "element".into())),
                found,
            );
        }
        Pattern::Type(name, params)
            if is_single && let Some(definition) = env.parametric(DefinitionKind::Type, name) =>
        {
            for (index, param) in params.iter().rev() {
                let name = definition.params[usize::from(*index)].header.name.clone();
                backward(
                    owner,
                    env,
                    field,
                    param,
                    untyped(ExprKind::Member(subject.clone().into(), name)),
                    found,
                );
            }
        }
        _ => {}
    }
}

fn inference(target: Field, value: Expr) -> Option<Inference> {
    Some(Inference {
        target,
        reads: needed_fields(&value)?,
        value,
        given: false,
        certain: false,
    })
}

fn undetermined(owner: Owner<'_>, env: &Environment, field: Field, span: Span) -> Diagnostic {
    let name = owner.field_name(field);
    let mut pattern = owner.group(field).map(|group| &group.pattern);
    if let Some(Pattern::Named(constraint)) = pattern {
        pattern = env.constraints.get(constraint);
    }
    let mut help = format!("add `type({name})`");
    if let Some(Pattern::Type(definition, params)) = pattern
        && params.is_empty()
    {
        help += &format!(", or admit one type by its parameters: `!{definition}<...>`");
    }
    Diagnostic::new(
        span,
        format!("this syntax does not determine the type of `{name}`"),
    )
    .related(
        owner.header(field).span,
        "its constraint admits more than one answer",
    )
    .help(help)
}
