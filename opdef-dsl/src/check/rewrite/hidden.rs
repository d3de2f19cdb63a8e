//! Finds rules that can never fire, because an earlier one matches whatever they do.

use std::collections::HashMap;

use opdef_tables::{Field, Traits};

use super::Ops;
use crate::Diagnostic;
use crate::model::{Match, OpMatch, Replacement, Rewrite};
use crate::resolve::Report;

pub(super) fn refuse_hidden(report: &mut Report, ops: &Ops<'_>, rules: &[Rewrite]) {
    let mut by_root: HashMap<_, Vec<&Rewrite>> = HashMap::new();
    for rule in rules {
        let earlier = by_root.entry((&rule.set, &rule.root.name)).or_default();
        if let Some(first) = earlier.iter().find(|first| hides(ops, first, rule)) {
            let diagnostic = Diagnostic::new(rule.span, "this rule never fires")
                .related(
                    first.span,
                    "this one comes first, and matches all that it does",
                )
                .help("put the more specific rule first, or remove it");
            report.add(diagnostic);
        }
        // These may decline an op that they match.
        if matches!(
            rule.replacement,
            Replacement::LastOp | Replacement::Values(_)
        ) {
            earlier.push(rule);
        }
    }
}

fn hides(ops: &Ops<'_>, first: &Rewrite, second: &Rewrite) -> bool {
    let mut comparison = Comparison {
        ops,
        first: Vec::new(),
        second: places(&second.root),
    };
    if !comparison.op_covers(&first.root, &second.root) {
        return false;
    }
    // Conditions can be compared only if both rules number their locals alike.
    let pairs = comparison.first.iter().zip(&comparison.second);
    let has_same_locals = first.matched == second.matched
        && pairs
            .into_iter()
            .all(|(own, other)| own.is_some_and(|own| own == *other));
    let is_shared = |condition| has_same_locals && second.conditions.contains(condition);
    first.conditions.iter().all(is_shared)
}

/// A part of the second pattern, by its address.
type Place = *const ();

/// Holds a first pattern against a second.
struct Comparison<'c> {
    ops: &'c Ops<'c>,
    /// For each local that the first has bound so far, what stands there in the second.
    first: Vec<Option<Place>>,
    /// Where each local of the second is bound.
    second: Vec<Place>,
}

impl Comparison<'_> {
    fn op_covers(&mut self, first: &OpMatch, second: &OpMatch) -> bool {
        if first.name != second.name {
            return false;
        }
        let bound = self.first.len();
        let is_commutative = self.ops[&*first.name].traits.has(Traits::COMMUTATIVE);
        let orders: &[bool] = if is_commutative {
            &[false, true]
        } else {
            &[false]
        };
        orders.iter().any(|&is_swapped| {
            self.first.truncate(bound);
            self.first.push(Some(place(second)));
            first.fields.iter().all(|(field, held)| {
                let field = match *field {
                    Field::Operand(index @ (0 | 1)) if is_swapped => Field::Operand(1 - index),
                    other => other,
                };
                let other = second.fields.iter().find(|(other, _)| *other == field);
                self.covers(held, other.map(|(_, held)| held))
            })
        })
    }

    fn covers(&mut self, first: &Match, second: Option<&Match>) -> bool {
        let found = second.map(|second| match second {
            Match::Same(local) => self.second[usize::from(*local)],
            _ => place(second),
        });
        match (first, second) {
            (Match::Any, _) => true,
            (Match::Bind(_), _) | (Match::Constant { .. }, Some(Match::Literal(_))) => {
                self.first.push(found);
                true
            }
            (
                Match::Constant { is_read, .. },
                Some(Match::Constant {
                    is_read: is_also_read,
                    ..
                }),
            ) => {
                self.first.push(found);
                !is_read || *is_also_read
            }
            (Match::Same(local), _) => found.is_some() && self.first[usize::from(*local)] == found,
            (Match::Literal(first), Some(Match::Literal(second))) => first == second,
            (Match::Op(first, result), Some(Match::Op(second, same))) => {
                result == same && self.op_covers(first, second)
            }
            (Match::List(first), Some(Match::List(second))) => {
                first.len() == second.len()
                    && first
                        .iter()
                        .zip(second)
                        .all(|(first, second)| self.covers(first, Some(second)))
            }
            _ => false,
        }
    }
}

fn place<T>(part: &T) -> Place {
    std::ptr::from_ref(part).cast()
}

/// Where each local of a pattern is bound.
fn places(op: &OpMatch) -> Vec<Place> {
    fn add(held: &Match, found: &mut Vec<Place>) {
        match held {
            Match::Any | Match::Same(_) | Match::Literal(_) => {}
            Match::Bind(_) | Match::Constant { .. } => found.push(place(held)),
            Match::Op(op, _) => found.extend(places(op)),
            Match::List(entries) => entries.iter().for_each(|entry| add(entry, found)),
        }
    }
    let mut found = vec![place(op)];
    for (_, held) in &op.fields {
        add(held, &mut found);
    }
    found
}
