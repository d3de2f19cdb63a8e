//! Finds rules that can never fire, because an earlier one matches whatever they do.

use std::collections::{HashMap, HashSet};

use opdef_ir::number::Int;
use opdef_tables::{Field, Traits};

use super::Ops;
use crate::Diagnostic;
use crate::model::{ExprKind, Match, OpMatch, Replacement, Rewrite};
use crate::resolve::Report;

pub(super) fn refuse_hidden(report: &mut Report, ops: &Ops<'_>, rules: &[Rewrite]) {
    // Each rule is filed under the rarest of its features, so that few are compared with a new one.
    let mut filed: HashMap<_, Vec<usize>> = HashMap::new();
    for (position, rule) in rules.iter().enumerate() {
        let features = features(rule).into_iter();
        let keys = Vec::from_iter(features.map(|feature| (&rule.set, &rule.root.name, feature)));
        let earlier = keys.iter().filter_map(|key| filed.get(key)).flatten();
        if let Some(&first) = earlier.filter(|&&it| hides(ops, &rules[it], rule)).min() {
            let first = &rules[first];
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
            let count = |key: &_| filed.get(key).map_or(0, Vec::len);
            let rarest = keys.into_iter().min_by_key(count);
            let rarest = rarest.expect("the root is a feature");
            filed.entry(rarest).or_default().push(position);
        }
    }
}

/// Something that a rule asks for. A rule hides only those that have all its features.
#[derive(PartialEq, Eq, Hash)]
enum Feature<'r> {
    Op(&'r str),
    Integer(&'r Int),
}

fn features(rule: &Rewrite) -> HashSet<Feature<'_>> {
    let mut found = HashSet::from([Feature::Op(&rule.root.name)]);
    let mut exprs = Vec::from_iter(&rule.conditions);
    let mut matches = Vec::from_iter(rule.root.fields.iter().map(|(_, held)| held));
    while let Some(held) = matches.pop() {
        match held {
            Match::Literal(value) => exprs.push(value),
            Match::List(entries) => matches.extend(entries),
            Match::Op(op, _) => {
                found.insert(Feature::Op(&op.name));
                matches.extend(op.fields.iter().map(|(_, held)| held));
            }
            Match::Any | Match::Bind(_) | Match::Same(_) | Match::Constant { .. } => {}
        }
    }
    while let Some(expr) = exprs.pop() {
        if let ExprKind::Int(number) = &expr.kind {
            found.insert(Feature::Integer(number));
        }
        exprs.extend(expr.children());
    }
    found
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
