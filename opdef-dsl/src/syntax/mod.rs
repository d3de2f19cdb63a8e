//! Checks a custom syntax and lowers it.
//!
//! Elements are resolved to a tree of nodes, which gets its spaces and then becomes an automaton over tokens. The
//! automaton gives the lookahead of every optional piece, and shows what could not be read back.

mod automaton;
mod coverage;
mod default;
mod directives;
mod emit;
mod fields;
mod groups;
mod inference;
mod lookahead;
mod node;
mod resolve;
mod spacing;
mod symbols;

use opdef_tables::Syntax;

use self::automaton::Automaton;
use self::resolve::Resolver;
use crate::leak::leak_slice;
use crate::scope::{Owner, Scope};
use crate::{Diagnostic, Span, ast};

/// Each group is told from all those that may follow it.
const MAX_GROUPS: usize = 256;

/// `elements` have mixin parameters, fragments and clauses expanded. They are `None` for a type or an attribute
/// without `syntax`. `span` is that of the keyword `syntax`, or else of the owner's name.
pub(crate) fn lower(
    owner: Owner<'_>,
    elements: Option<&[ast::Element]>,
    span: Span,
    scope: &mut dyn Scope,
) -> Syntax {
    let mut resolver = Resolver::new(owner, scope);
    let syntax = match elements {
        Some(elements) => lower_elements(&mut resolver, elements, span),
        None => lower_elements(&mut resolver, &default::elements(owner, span), span),
    };
    syntax.unwrap_or(Syntax::EMPTY)
}

/// Stops after the first phase that finds a mistake, so that one mistake gives one message.
fn lower_elements(
    resolver: &mut Resolver<'_>,
    elements: &[ast::Element],
    span: Span,
) -> Option<Syntax> {
    let owner = resolver.owner;
    let mut nodes = resolver.sequence(elements);
    resolver.refuse_marks(&nodes);
    resolver.finish_phase(too_many_groups(&nodes, span))?;
    groups::settle_presence(owner, &mut nodes, &[]);
    let mistakes = coverage::check(resolver, &mut nodes, span);
    resolver.finish_phase(mistakes)?;
    let inferences = inference::complete(resolver, &nodes, span);
    resolver.finish_phase([])?;

    let mut nodes = spacing::place(nodes);
    let automaton = Automaton::new(owner, resolver.scope, &mut nodes, span);
    let mut mistakes: Vec<Diagnostic> = automaton.merged_tokens().into_iter().collect();
    let elements = emit::elements(&automaton, &resolver.givens, &nodes, &mut mistakes);
    resolver.finish_phase(mistakes)?;
    Some(Syntax {
        elements,
        inferences: leak_slice(inferences),
        conditions: leak_slice(resolver.conditions.drain(..)),
        patterns: leak_slice(resolver.patterns.drain(..)),
    })
}

fn too_many_groups(nodes: &[node::Node], span: Span) -> Option<Diagnostic> {
    let groups = node::descendants(nodes)
        .into_iter()
        .flat_map(node::Node::runs)
        .filter(|run| !run.is_empty());
    (groups.count() > MAX_GROUPS).then(|| {
        Diagnostic::new(
            span,
            format!("this syntax has more than {MAX_GROUPS} groups"),
        )
    })
}
