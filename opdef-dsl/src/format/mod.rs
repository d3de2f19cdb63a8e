//! Checks custom syntax, and works out all that the engine needs to read and print it.
//!
//! Elements are resolved to a tree of nodes, which gets its spaces and then becomes an automaton
//! over tokens. The automaton gives the lookahead of every optional piece, and shows what could not
//! be read back.

mod automaton;
mod call;
mod coverage;
mod default;
mod directives;
mod emit;
mod groups;
mod inference;
mod lookahead;
mod node;
mod owner;
mod presence;
mod resolve;
mod spacing;
mod symbols;

use std::sync::Arc;

use self::automaton::Automaton;
use self::node::{Kind, Node};
use self::owner::Owner;
use self::resolve::Resolver;
use crate::check::{Environment, Session, Typer};
use crate::model::{self, DefinitionKind, Element, Form, Syntax};
use crate::resolve::expand_syntax;
use crate::syntax::ast::{self, Joined};
use crate::{Diagnostic, Span};

/// Each group is told from all those that may follow it.
const MAX_GROUPS: usize = 256;

/// The names of the directives of a custom syntax.
pub fn directives() -> impl Iterator<Item = &'static str> {
    let calls = call::ROWS.iter().map(|row| row.name);
    calls.chain(resolve::PLAIN_DIRECTIVES)
}

/// Gives each definition its syntax. Types and attributes come first, since the lookahead of a
/// syntax that holds one depends on how that starts.
pub(crate) fn compile_syntaxes(
    session: &mut Session<'_>,
    env: &mut Environment,
    dialect: &mut model::Dialect,
) {
    let parametrics = [
        (DefinitionKind::Type, &mut dialect.types),
        (DefinitionKind::Attribute, &mut dialect.attributes),
    ];
    for (kind, definitions) in parametrics {
        for definition in definitions {
            let syntax = compile(session, env, Owner::of_parametric(kind, definition));
            Arc::make_mut(definition).syntax = syntax.unwrap_or_default();
            env.parametrics
                .insert((kind, definition.header.name.clone()), definition.clone());
        }
    }
    for op in &mut dialect.ops {
        op.syntax = compile(session, env, Owner::of_op(op));
    }
}

/// `None` for an op that states no syntax, and after a mistake.
fn compile(session: &mut Session<'_>, env: &Environment, owner: Owner<'_>) -> Option<Syntax> {
    let outline = env
        .outline(owner.kind, owner.name)
        .expect("every definition has an outline");
    let checkpoint = session.report.checkpoint();
    session.report.start_item();
    let expanded = expand_syntax(session.names, &mut session.report, &outline.members);
    if !session.is_sound(outline) || !session.report.is_clean_since(checkpoint) {
        return None;
    }
    let text = expanded
        .elements
        .as_ref()
        .map(|elements| Joined(elements, " ").to_string());
    let elements = match expanded.elements {
        Some(elements) => elements,
        None if owner.is_op() => return None,
        None => default::elements(owner, expanded.span),
    };
    let typer = Typer::in_outline(session, env, outline);
    let resolver = Resolver::new(owner, outline, typer, expanded.fragment_names);
    Some(Syntax {
        text,
        ..compile_elements(resolver, &elements, expanded.span)?
    })
}

/// Stops after the first phase that finds a mistake, so that one mistake gives one message.
fn compile_elements(
    mut resolver: Resolver<'_, '_>,
    elements: &[ast::Element],
    span: Span,
) -> Option<Syntax> {
    let owner = resolver.owner;
    let mut nodes = resolver.sequence(elements);
    resolver.refuse_marks(&nodes);
    let mistakes = [
        too_many_groups(&nodes, span),
        misplaced_verbatim(owner, &nodes),
        unreadable_name(owner, span),
    ];
    resolver.finish_phase(mistakes.into_iter().flatten())?;

    presence::settle(owner, &mut nodes);
    let mistakes = coverage::check(&resolver, &mut nodes, span);
    resolver.finish_phase(mistakes)?;

    let inferences = inference::complete(&mut resolver, &nodes, span);
    resolver.finish_phase([])?;

    let mut nodes = spacing::place(nodes);
    let automaton = Automaton::new(owner, resolver.typer.env, &mut nodes, span);
    let mut mistakes = Vec::from_iter(automaton.merged_tokens());
    let elements = emit::elements(&automaton, &resolver.givens, &nodes, &mut mistakes);
    resolver.finish_phase(mistakes)?;

    Some(Syntax {
        elements,
        inferences,
        conditions: resolver.conditions,
        patterns: resolver.patterns,
        text: None,
    })
}

fn too_many_groups(nodes: &[Node], span: Span) -> Option<Diagnostic> {
    let runs = node::descendants(nodes).into_iter().flat_map(Node::runs);
    let count = runs.filter(|run| !run.is_empty()).count();
    (count > MAX_GROUPS).then(|| {
        Diagnostic::new(
            span,
            format!("this syntax has more than {MAX_GROUPS} groups"),
        )
    })
}

/// Only the brackets around a type or an attribute show where such text ends.
fn misplaced_verbatim(owner: Owner<'_>, nodes: &[Node]) -> Option<Diagnostic> {
    let all = node::descendants(nodes);
    let is_verbatim =
        |node: &&&Node| matches!(node.kind, Kind::Leaf(Element::Attr(_, Form::Verbatim)));
    let found = all.iter().find(is_verbatim)?;
    let message = "`verbatim` must be the whole syntax of a type or an attribute";
    (owner.is_op() || all.len() > 1).then(|| Diagnostic::new(found.span, message))
}

fn unreadable_name(owner: Owner<'_>, span: Span) -> Option<Diagnostic> {
    let message = "an op with `-` in its name can have only the generic form";
    (owner.is_op() && owner.name.contains('-')).then(|| Diagnostic::new(span, message))
}
