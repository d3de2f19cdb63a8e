//! Words from a fixed list, as traits, effects and the options of a region are.

use super::Typer;
use crate::syntax::ast::{Expr, ExprKind, Name};
use crate::{Diagnostic, Span};

/// A word with its arguments: `graph`, `implicit(toy.yield)`.
pub(super) struct Found<'e, T> {
    pub meaning: T,
    pub name: &'e Name,
    pub arguments: &'e [Expr],
}

/// The entry of `options` that `expr` names. `what` is what they are called.
pub(super) fn find_option<'e, T: Copy>(
    typer: &mut Typer<'_, '_>,
    what: &str,
    expr: &'e Expr,
    options: &[(&str, T)],
) -> Option<Found<'e, T>> {
    let (name, arguments) = match &expr.kind {
        ExprKind::Name(name) => (name, [].as_slice()),
        ExprKind::Call(name, arguments) => (name, arguments.as_slice()),
        _ => {
            typer.expected(&format!("the name of the {what}"), expr);
            return None;
        }
    };
    if let Some(&(_, meaning)) = options.iter().find(|(word, _)| *word == name.text) {
        return Some(Found {
            meaning,
            name,
            arguments,
        });
    }
    let words = Vec::from_iter(options.iter().map(|(word, _)| *word));
    typer.report(
        Diagnostic::new(name.span, format!("unknown {what} `{}`", name.text))
            .help(format!("it may be `{}`", words.join("`, `")))
            .suggest(&name.text, words),
    );
    None
}

/// Where each of `allowed`, the only traits that may stand here, is stated.
pub(super) fn find_traits<'e, const N: usize>(
    typer: &mut Typer<'_, '_>,
    traits: impl IntoIterator<Item = &'e Expr>,
    allowed: [&str; N],
) -> [Option<Span>; N] {
    let options = Vec::from_iter(allowed.into_iter().zip(0..N));
    let mut spans = [None; N];
    for expr in traits {
        if let Some(found) = find_option(typer, "trait", expr, &options) {
            typer.check_arity(found.name, 0, found.arguments.len());
            spans[found.meaning] = Some(found.name.span);
        }
    }
    spans
}

/// Notes in `first` that `what` is stated at `span`, and reports it if that is the second time.
pub(super) fn state_once(
    typer: &mut Typer<'_, '_>,
    first: &mut Option<Span>,
    span: Span,
    what: &str,
) {
    if let Some(first) = first.replace(span) {
        let diagnostic = Diagnostic::new(span, format!("{what} is stated twice"));
        typer.report(diagnostic.related(first, "first stated here"));
    }
}
