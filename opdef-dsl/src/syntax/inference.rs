//! Finds the types that the text leaves out.

use opdef_tables::{Arity, Builtin, Expr, Field, Inference, Part, Pattern};

use super::coverage::{has_whole_hook, tested_fields};
use super::node::{Node, all_parts};
use super::resolve::Resolver;
use crate::leak::{leak, leak_slice};
use crate::scope::Owner;
use crate::{Diagnostic, Span};

/// The `given`s, and after them what follows from constraints, each after those that it may need.
///
/// Reports the types that nothing determines.
pub(super) fn complete(resolver: &mut Resolver<'_>, nodes: &[Node], span: Span) -> Vec<Inference> {
    let owner = resolver.owner;
    let spelt = all_parts(owner, nodes);
    let always: Vec<_> = nodes
        .iter()
        .filter(|node| !node.is_hook())
        .flat_map(|node| node.parts(owner))
        .collect();
    let values = [owner.operands(), owner.results(), owner.arguments()].concat();
    let tested = tested_fields(resolver);
    let has_no_text = |field| match field {
        Field::Result(_) => tested.contains(&field) && owner.arity(field) != Arity::One,
        _ => !spelt.contains(&Part::Itself(field)),
    };

    let mut pending = resolver.givens.clone();
    for &field in &values {
        let only = owner
            .group(field)
            .and_then(|group| resolver.scope.only_match(group.pattern));
        pending.extend(only.and_then(|only| forward(owner, field, only, &spelt)));
        backward(resolver, field, &mut pending);
    }
    let is_single =
        |field: &Field| !matches!(field, Field::Attr(_)) && owner.arity(*field) == Arity::One;
    for inference in pending.iter_mut().filter(|inference| !inference.given) {
        let has_count =
            is_single(&inference.target) || !matches!(inference.target, Field::Result(_));
        inference.certain = has_count && inference.reads.iter().all(is_single);
    }
    // The type that a result usually has.
    for field in owner.results() {
        let usual = owner
            .group(field)
            .filter(|group| resolver.scope.only_match(group.pattern).is_none());
        pending.extend(usual.and_then(|group| forward(owner, field, *group.inferred?, &spelt)));
    }
    pending.retain(|inference| inference.given || !always.contains(&Part::Types(inference.target)));

    let whole = has_whole_hook(nodes);
    let mut known = owner.attr_fields();
    known.extend(
        values
            .iter()
            .filter(|&&it| whole || spelt.contains(&Part::Types(it)) || has_no_text(it)),
    );
    let mut inferences = resolver.givens.clone();
    while let Some(next) = pending
        .iter()
        .position(|it| it.reads.iter().all(|field| known.contains(field)))
    {
        let inference = pending.remove(next);
        known.push(inference.target);
        inferences.extend((!inference.given).then_some(inference));
    }

    // The others are mostly tied to the first, so that naming them all would mislead.
    if let Some(&field) = values.iter().find(|field| !known.contains(field)) {
        let name = owner.field_name(field);
        let mut pattern = owner.group(field).map(|group| *group.pattern);
        if let Some(Pattern::Named(constraint)) = pattern {
            pattern = resolver.scope.constraint(constraint);
        }
        let other_way = match pattern {
            Some(Pattern::Type(definition, [])) => {
                format!(", or admit one type by its parameters: `!{definition}<...>`")
            }
            _ => String::new(),
        };
        resolver.report(
            Diagnostic::new(
                span,
                format!("this syntax does not determine the type of `{name}`"),
            )
            .related(
                resolver.scope.field_span(field),
                "its constraint admits more than one answer",
            )
            .help(format!("add `type({name})`{other_way}")),
        );
    }
    inferences
}

/// The attributes and types that `expr` reads, or `None` if it needs the op itself.
pub(super) fn reads(expr: &Expr) -> Option<Vec<Field>> {
    let mut fields = Vec::new();
    let mut possible = true;
    visit(expr, &mut |expr| {
        match *expr {
            Expr::Builtin(Builtin::Len, [Expr::Field(Field::Operand(_) | Field::Argument(_))]) => {
                return false;
            }
            Expr::TypeOf(field)
            | Expr::Field(field @ Field::Attr(_))
            | Expr::Builtin(Builtin::Len, &[Expr::Field(field @ Field::Result(_))]) => {
                fields.extend((!fields.contains(&field)).then_some(field));
                return false;
            }
            Expr::This | Expr::Field(_) | Expr::Builtin(Builtin::Lookup, _) => possible = false,
            _ => {}
        }
        true
    });
    possible.then_some(fields)
}

/// Calls `step` on `expr`, and on what is inside it if that gives true.
pub(super) fn visit(expr: &Expr, step: &mut dyn FnMut(&Expr) -> bool) {
    if !step(expr) {
        return;
    }
    let children: Vec<&Expr> = match *expr {
        Expr::Format(list) | Expr::List(list) | Expr::Call(_, list) | Expr::Builtin(_, list) => {
            list.iter().collect()
        }
        Expr::Slice(list) | Expr::If(list) => list.iter().collect(),
        Expr::Type(_, params) | Expr::Attribute(_, params) => {
            params.iter().map(|(_, param)| param).collect()
        }
        Expr::CaseName(_, inner) | Expr::Member(inner, _) | Expr::Not(inner) => vec![inner],
        Expr::Let {
            value: left,
            body: right,
        }
        | Expr::Index(left, right)
        | Expr::Binary(_, left, right) => {
            vec![left, right]
        }
        Expr::Comprehension {
            sources,
            filter,
            item,
        } => sources.iter().chain(filter).chain([item]).collect(),
        Expr::Is(inner, pattern) => [inner].into_iter().chain(expressions_in(pattern)).collect(),
        _ => Vec::new(),
    };
    children.into_iter().for_each(|child| visit(child, step));
}

fn expressions_in(pattern: &Pattern) -> Vec<&Expr> {
    match *pattern {
        Pattern::Equals(expr) | Pattern::Where(expr) => vec![expr],
        Pattern::Container(_, inner) | Pattern::Each(inner) | Pattern::Not(inner) => {
            expressions_in(inner)
        }
        Pattern::AnyOf(parts) | Pattern::AllOf(parts) => {
            parts.iter().flat_map(expressions_in).collect()
        }
        Pattern::Type(_, params) | Pattern::Attribute(_, params) => params
            .iter()
            .flat_map(|(_, param)| expressions_in(param))
            .collect(),
        _ => Vec::new(),
    }
}

/// Gives `field` the type, or the list of types, `value`.
fn forward(owner: Owner<'_>, field: Field, value: Expr, spelt: &[Part]) -> Option<Inference> {
    let inference = inference(field, value)?;
    let is_spelt = spelt.contains(&Part::Types(field));
    // Nothing but their types says how many results there are.
    let gives_count = match (field, owner.arity(field), inference.value) {
        (Field::Result(_), Arity::One, _) | (Field::Operand(_) | Field::Argument(_), ..) => true,
        (_, _, Expr::TypeOf(source)) if owner.arity(source) == Arity::One => false,
        (_, _, Expr::TypeOf(source)) if owner.is_list(source) => true,
        _ => !is_spelt && !inference.reads.is_empty(),
    };
    gives_count.then_some(inference)
}

/// What the type of `field` says about the types that its constraint names.
fn backward(resolver: &Resolver<'_>, field: Field, found: &mut Vec<Inference>) {
    let owner = resolver.owner;
    let mut pending = Vec::from_iter(
        owner
            .group(field)
            .map(|group| (group.pattern, Expr::TypeOf(field))),
    );
    let is_single = !owner.is_list(field);
    while let Some((pattern, subject)) = pending.pop() {
        match *pattern {
            Pattern::AllOf(parts) => pending.extend(parts.iter().map(|part| (part, subject))),
            Pattern::Equals(&Expr::TypeOf(other)) => {
                found.extend(match (is_single, owner.is_list(other)) {
                    (true, true) => None,
                    (true, false)
                        if matches!(
                            (other, owner.arity(other)),
                            (Field::Result(_), Arity::Optional)
                        ) =>
                    {
                        None
                    }
                    (false, false) => inference(other, Expr::Index(leak(subject), &Expr::Int(0))),
                    _ => inference(other, subject),
                })
            }
            Pattern::Container(_, element) if is_single => {
                pending.push((element, Expr::Member(leak(subject), "element")))
            }
            Pattern::Type(name, params) if is_single => {
                let Some(definition) = resolver.scope.type_definition(name) else {
                    continue;
                };
                let member = |index: u16| {
                    Expr::Member(leak(subject), definition.params[usize::from(index)].name)
                };
                pending.extend(params.iter().map(|(index, param)| (param, member(*index))));
            }
            _ => {}
        }
    }
}

fn inference(target: Field, value: Expr) -> Option<Inference> {
    Some(Inference {
        target,
        value,
        reads: leak_slice(reads(&value)?),
        given: false,
        certain: false,
    })
}
