//! Conditions under which the right side of a rule is valid.
//!
//! DRR leaves that to the author, who knows which types really occur. `opdef check` tries all that
//! the ops admit, and refuses a rule that could make invalid IR. The rule is then tried again with
//! these conditions.

use std::collections::HashMap;

use super::condition::is;
use super::{RuleTranslator, Signature};
use crate::op::{Arity, unwrap_variable};

/// The values whose types are known before a rule makes anything.
pub(super) struct Guards {
    /// The results of the root.
    pub(super) replaced: Vec<String>,
    /// For the text of each such value, a matched one of the same type.
    pub(super) typed_like: HashMap<String, String>,
}

impl<'a> RuleTranslator<'_, 'a> {
    /// Requires that `value` can take the place of the root's result at `position`.
    pub(super) fn guard_replacement(&mut self, position: usize, value: &str) {
        if let Some(guards) = &self.guards
            && let Some(old) = guards.replaced.get(position)
            && let Some(new) = guards.typed_like.get(value)
        {
            self.conditions.push(format!("type({old}) == type({new})"));
        }
    }

    /// Requires that the types of a new op, whose text is `made`, meet its constraints.
    pub(super) fn guard_new_op(
        &mut self,
        op: &Signature<'a>,
        operands: &[String],
        made: &str,
        is_root: bool,
    ) {
        let Some(guards) = &mut self.guards else {
            return;
        };
        let slots = op.slots.iter().filter(|slot| slot.arity.is_some());
        let singles = slots
            .zip(operands)
            .filter(|(slot, _)| slot.arity == Some(Arity::Single));
        let known = singles
            .filter_map(|(slot, text)| Some((slot.record, guards.typed_like.get(text)?.clone())));
        let mut values = Vec::from_iter(known);
        let operand_count = values.len();
        if is_root && op.results.iter().all(|(_, is_single)| *is_single) {
            let results = op.record.dag("results").filter_map(|result| result.record);
            values.extend(results.map(unwrap_variable).zip(guards.replaced.clone()));
        }

        let has_one_type = op.has_trait("SameOperandsAndResultType");
        let alike = match op.has_trait("SameTypeOperands") {
            _ if has_one_type => &values[..],
            true => &values[..operand_count],
            false => &[],
        };
        if let [(_, first), others @ ..] = alike {
            let others = others.iter().filter(|(_, other)| other != first);
            self.conditions
                .extend(others.map(|(_, other)| format!("type({first}) == type({other})")));
            if has_one_type {
                guards.typed_like.insert(made.into(), first.clone());
            }
        }
        for (constraint, value) in values {
            let constraint = self.importer.constraint(constraint, &mut Vec::new());
            if constraint != "any" {
                self.conditions
                    .push(is(&format!("type({value})"), &constraint));
            }
        }
    }
}
