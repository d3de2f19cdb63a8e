//! The source of a pattern, which becomes the left side of a rule.

use super::guards::Guards;
use super::{
    BindingKind, MAX_EITHERS, Obstacle, RuleTranslator, Signature, Slot, Translated, describe,
    is_directive, malformed, operator,
};
use crate::op::Arity;
use crate::records::{Argument, Dag};

/// The text that matches an operand, and the name that it binds to the value.
struct Matched {
    text: String,
    name: Option<String>,
}

impl<'a> RuleTranslator<'_, 'a> {
    pub(super) fn matched_root(
        &mut self,
        dag: Dag<'a>,
        op: &Signature<'a>,
        is_guarded: bool,
    ) -> Translated<String> {
        let matched = self.matched_op(dag, op, is_guarded && !op.results.is_empty())?;
        if is_guarded {
            let results = (0..op.results.len())
                .map(|index| self.binding(&format!("{}__{index}", dag.name())));
            let values = self
                .bindings
                .values()
                .map(|it| (it.text.clone(), it.text.clone()));
            self.guards = Some(Guards {
                replaced: results
                    .map(|result| Ok(result?.text))
                    .collect::<Translated<_>>()?,
                typed_like: values.collect(),
            });
        }
        Ok(matched.text)
    }

    fn matched_op(
        &mut self,
        dag: Dag<'a>,
        op: &Signature<'a>,
        needs_name: bool,
    ) -> Translated<Matched> {
        let (arguments, has_either) = self.ordered_arguments(dag, op)?;
        if arguments.len() != op.slots.len() {
            return Err(malformed());
        }
        // A rule matches a commutative op in both orders, and DRR in one.
        let fixes_order = op.is_commutative_pair() && !has_either;
        let mut operands = Vec::new();
        let mut attrs = Vec::new();
        for (slot, argument) in op.slots.iter().zip(arguments) {
            match &slot.arity {
                Some(arity) => {
                    let needs_name = fixes_order && operands.is_empty();
                    operands.push((
                        slot,
                        self.matched_operand(slot, arity, argument, needs_name)?,
                    ));
                }
                None => attrs.extend(
                    self.matched_attr(slot, argument)?
                        .map(|it| format!("{}: {it}", slot.name)),
                ),
            }
        }
        let fields = operands
            .iter()
            .map(|(_, matched)| matched.text.clone())
            .chain(attrs);
        let mut text = format!("{}({})", op.name, Vec::from_iter(fields).join(", "));
        if !(needs_name || fixes_order || self.is_used(dag.name())) {
            return Ok(Matched { text, name: None });
        }
        let short_name = op.name.rsplit('.').next().filter(|_| dag.name().is_empty());
        let alias = self.fresh_name(short_name.unwrap_or(dag.name()));
        text += &format!(" as {alias}");
        self.bind_results(dag.name(), &alias, op);
        if fixes_order
            && let [
                (
                    _,
                    Matched {
                        name: Some(first), ..
                    },
                ),
                _,
            ] = &operands[..]
        {
            self.conditions
                .push(format!("operands({alias})[0] == {first}"));
        }
        Ok(Matched {
            text,
            name: Some(alias),
        })
    }

    /// The arguments, with the two in each `either` put in this rule's order, and whether there is
    /// an `either`.
    fn ordered_arguments(
        &mut self,
        dag: Dag<'a>,
        op: &Signature<'a>,
    ) -> Translated<(Vec<Argument<'a>>, bool)> {
        let mut arguments = Vec::new();
        let mut has_either = false;
        for argument in dag.arguments() {
            let Some(either) = argument.dag.filter(|&it| is_directive(it, "either")) else {
                arguments.push(argument);
                continue;
            };
            has_either = true;
            let mut pair = Vec::from_iter(either.arguments());
            if !op.is_commutative_pair() {
                if self.eithers == MAX_EITHERS {
                    return Err(Obstacle::Cpp(format!(
                        "more than {MAX_EITHERS} of `either`"
                    )));
                }
                if self.swaps >> self.eithers & 1 == 1 {
                    pair.reverse();
                }
                self.eithers += 1;
            }
            arguments.extend(pair);
        }
        Ok((arguments, has_either))
    }

    fn matched_operand(
        &mut self,
        slot: &Slot<'a>,
        arity: &Arity,
        argument: Argument<'a>,
        needs_name: bool,
    ) -> Translated<Matched> {
        match (argument.dag, arity) {
            (Some(list), Arity::Variadic) if is_directive(list, "variadic") => {
                let mut entries = Vec::new();
                let mut names = Vec::new();
                let is_named = self.is_used(list.name());
                for entry in list.arguments() {
                    let matched = self.matched_operand(slot, &Arity::Single, entry, is_named)?;
                    entries.push(matched.text);
                    names.extend(matched.name);
                }
                if is_named {
                    self.bind(
                        list.name(),
                        &format!("[{}]", names.join(", ")),
                        BindingKind::Values,
                    );
                }
                let text = format!("[{}]", entries.join(", "));
                Ok(Matched { text, name: None })
            }
            (Some(nested), Arity::Single) => {
                let op = self.importer.signature(operator(nested)?)?;
                // DRR would match any result of an op that has several.
                if !matches!(op.results[..], [(_, true)]) {
                    return Err(Obstacle::Cpp(format!(
                        "a choice among the results of `{}`",
                        op.name
                    )));
                }
                self.matched_op(nested, &op, needs_name)
            }
            (Some(nested), _) => Err(describe(operator(nested)?)),
            (None, _) => {
                let constraint = argument.record.filter(|it| it.name() != slot.record.name());
                let kind = if *arity == Arity::Single {
                    BindingKind::Value
                } else {
                    BindingKind::Values
                };
                let name =
                    self.matched_name(argument.name, kind, needs_name || constraint.is_some());
                if let Some(constraint) = constraint {
                    let value = name.as_ref().filter(|_| *arity == Arity::Single);
                    let test =
                        self.type_test(constraint, value.ok_or_else(|| describe(constraint))?)?;
                    self.conditions.extend(test);
                }
                let text = name.clone().unwrap_or("_".into());
                Ok(Matched { text, name })
            }
        }
    }

    /// What follows the attribute's label. `None` if it matches anything.
    fn matched_attr(
        &mut self,
        slot: &Slot<'a>,
        argument: Argument<'a>,
    ) -> Translated<Option<String>> {
        if let Some(nested) = argument.dag {
            return Err(describe(operator(nested)?));
        }
        let kind = BindingKind::Attr(slot.record);
        let Some(constraint) = argument.record.filter(|it| it.name() != slot.record.name()) else {
            return Ok(self.matched_name(argument.name, kind, false));
        };
        self.check_default(slot.record)?;
        let constant = self.constant(constraint, slot);
        // An attribute tells -0.0 from 0.0, and a comparison does not.
        let constant = constant.filter(|text| {
            !text
                .split(['[', ']', ' ', ',', '-'])
                .any(|part| part == "0.0")
        });
        if constant.is_some() && !self.is_used(argument.name) {
            return Ok(constant);
        }
        let name = self
            .matched_name(argument.name, kind, true)
            .ok_or_else(malformed)?;
        let test = match constant {
            Some(constant) => format!("{name} == {constant}"),
            None => self.attr_test(constraint, &name)?,
        };
        self.conditions.push(test);
        Ok(Some(name))
    }

    /// The name that the rule binds for the pattern's, if it needs one.
    fn matched_name(
        &mut self,
        name: &str,
        kind: BindingKind<'a>,
        is_needed: bool,
    ) -> Option<String> {
        if self.is_used(name)
            && let Some(earlier) = self.bindings.get(name)
        {
            return Some(earlier.text.clone());
        }
        (is_needed || self.is_used(name)).then(|| {
            let text = self.fresh_name(name);
            self.bind(name, &text, kind);
            text
        })
    }
}
