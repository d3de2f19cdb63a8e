//! Patterns for the several values that one operand becomes in a conversion.
//!
//! `pair.swap([a, b]) => R` is written out as
//! `pair.swap(x) where len(x) == 2 => let a = x[0] in let b = x[1] in R`.

use opdef_tables::{Arity, BinaryOp};

use super::{OpCall, Ops};
use crate::Span;
use crate::check::Typer;
use crate::syntax::ast::{self, ExprKind as Written, Name};

/// The rule with a name in the place of each such list among the operands of its root.
pub(super) fn write_out(
    typer: &Typer<'_, '_>,
    ops: &Ops<'_>,
    written: &ast::Rewrite,
) -> ast::Rewrite {
    let mut rule = written.clone();
    let root = root_call(&mut rule.pattern);
    let Some(op) = OpCall::of(typer, ops, root).map(|call| call.op.header.name.clone()) else {
        return rule;
    };
    let Written::Call(_, arguments) = &mut root.kind else {
        return rule;
    };
    let mut groups = ops[&*op].fields.operands.iter();
    let mut split = Vec::new();
    for argument in arguments {
        let (group, operand) = match &mut argument.kind {
            Written::Labelled(label, operand) => {
                let mut all = ops[&*op].fields.operands.iter();
                (
                    all.find(|group| *group.header.name == label.text),
                    &mut **operand,
                )
            }
            _ => (groups.next(), argument),
        };
        if group.is_some_and(|group| group.arity == Arity::One)
            && let Some(parts) = names_in(operand)
        {
            // No name that a user writes has brackets.
            let whole = Name::new(operand.to_string(), operand.span);
            *operand = whole.clone().into();
            split.push((whole, parts));
        }
    }
    for (whole, parts) in split {
        bind_parts(&mut rule, &whole, &parts);
    }
    rule
}

fn root_call(pattern: &mut ast::Expr) -> &mut ast::Expr {
    if !matches!(pattern.kind, Written::Where(..) | Written::As(..)) {
        return pattern;
    }
    let (Written::Where(inner, _) | Written::As(inner, _)) = &mut pattern.kind else {
        unreachable!("this was just tested");
    };
    root_call(inner)
}

/// The entries of a list that holds only names.
fn names_in(expr: &ast::Expr) -> Option<Vec<Name>> {
    let Written::List(entries) = &expr.kind else {
        return None;
    };
    let name = |entry: &ast::Expr| match &entry.kind {
        Written::Name(name) => Some(name.clone()),
        _ => None,
    };
    entries.iter().map(name).collect()
}

fn bind_parts(rule: &mut ast::Rewrite, whole: &Name, parts: &[Name]) {
    let span = whole.span;
    let call = |function: &str, argument| {
        at(
            span,
            Written::Call(Name::new(function, span), vec![argument]),
        )
    };
    let integer = |number: usize| Box::new(at(span, Written::Integer(number.into())));
    // The checker takes the operand for one value, and this for a list of values.
    let list = call(
        "flatten",
        at(span, Written::List(vec![whole.clone().into()])),
    );

    let under_parts = |body: &mut ast::Expr| {
        for (position, part) in parts.iter().enumerate() {
            let value = at(span, Written::Index(list.clone().into(), integer(position)));
            body.kind = Written::Let(part.clone(), value.into(), body.clone().into());
        }
    };
    under_parts(&mut rule.replacement);
    if let Written::Where(_, condition) = &mut rule.pattern.kind {
        under_parts(condition);
    }
    let length = call("len", list.clone());
    let has_length = at(
        span,
        Written::Binary(BinaryOp::Equal, length.into(), integer(parts.len())),
    );
    rule.pattern.kind = Written::Where(rule.pattern.clone().into(), has_length.into());
}

fn at(span: Span, kind: Written) -> ast::Expr {
    ast::Expr { kind, span }
}
