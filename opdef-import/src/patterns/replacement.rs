//! The results of a pattern, which become the right side of a rule.

use super::{
    Binding, BindingKind, Obstacle, RuleTranslator, Signature, Slot, Translated, describe,
    is_directive, malformed, operator,
};
use crate::op::Arity;
use crate::records::{Argument, Dag};
use crate::{cpp, traits};

impl<'a> RuleTranslator<'_, 'a> {
    /// The last of `results` replace those of `root`. Any before them are only made.
    pub(super) fn replacement(
        &mut self,
        root: &Signature<'a>,
        results: &[Dag<'a>],
    ) -> Translated<String> {
        let Some((&last, earlier)) = results.split_last() else {
            return Ok("erase".into());
        };
        let last_op = match is_directive(last, "replaceWithValue") {
            true => None,
            false => Some(self.importer.signature(operator(last)?)?),
        };
        if let Some(op) = last_op
            .filter(|op| op.results.len() == root.results.len() && !last.name().contains("__"))
        {
            self.make_all(earlier)?;
            return self.new_op(last, &op, true);
        }
        let count = results
            .len()
            .checked_sub(root.results.len())
            .ok_or_else(malformed)?;
        let (auxiliary, replacing) = results.split_at(count);
        self.make_all(auxiliary)?;
        let mut values = Vec::new();
        for (&dag, (_, is_single)) in replacing.iter().zip(&root.results) {
            match self.made_value(dag, false)? {
                Binding {
                    text,
                    kind: BindingKind::Value,
                } => values.push(text),
                Binding {
                    text,
                    kind: BindingKind::Values,
                } if !is_single && replacing.len() == 1 => values.push(text),
                _ => return Err(malformed()),
            }
        }
        for (position, value) in values.iter().enumerate() {
            self.guard_replacement(position, value);
        }
        Ok(match &values[..] {
            [] => "erase".into(),
            [value] => value.clone(),
            _ => format!("[{}]", values.join(", ")),
        })
    }

    fn make_all(&mut self, dags: &[Dag<'a>]) -> Translated<()> {
        dags.iter()
            .try_for_each(|&dag| self.made_value(dag, true).map(drop))
    }

    /// What a new op, or a `replaceWithValue`, gives.
    fn made_value(&mut self, dag: Dag<'a>, needs_let: bool) -> Translated<Binding<'a>> {
        if is_directive(dag, "replaceWithValue") {
            return self.binding(dag.arguments().next().ok_or_else(malformed)?.name);
        }
        let op = self.importer.signature(operator(dag)?)?;
        let text = self.new_op(dag, &op, false)?;
        let name = super::without_result_number(dag.name());
        // Only a `let` fixes the order in which ops are made.
        let is_pure = traits::declared(op.record)
            .iter()
            .any(|it| it.name() == "NoMemoryEffect");
        if is_pure && !needs_let && !self.is_used(name) && matches!(op.results[..], [(_, true)]) {
            return Ok(Binding {
                text,
                kind: BindingKind::Value,
            });
        }
        // A `let` of an op with one list of results names the list, and not the op.
        let alias = self.fresh_name(name);
        self.lets.push(format!("let {alias} = {text} in"));
        if let [(_, false)] = op.results[..] {
            self.bind(name, &alias, BindingKind::Values);
        } else {
            self.bind_results(name, &alias, &op);
        }
        self.binding(dag.name())
    }

    fn new_op(&mut self, dag: Dag<'a>, op: &Signature<'a>, is_root: bool) -> Translated<String> {
        if op
            .record
            .dag("regions")
            .chain(op.record.dag("successors"))
            .next()
            .is_some()
        {
            return Err(Obstacle::Cpp(format!("a builder of `{}`", op.name)));
        }
        let mut slots = op.slots.iter();
        let mut operands = Vec::new();
        let mut others = Vec::new();
        for argument in dag.arguments() {
            match argument.dag {
                // A new op has the location of the root.
                Some(directive) if is_directive(directive, "location") => {}
                Some(types) if is_directive(types, "returnType") => {
                    for ((field, _), ty) in op.results.iter().zip(types.arguments()) {
                        others.push(format!("{field}: {}", self.result_type(ty)?));
                    }
                }
                _ => match slots.next().ok_or_else(malformed)? {
                    Slot {
                        arity: Some(arity), ..
                    } => operands.push(self.new_operand(argument, arity)?),
                    slot => {
                        others.push(format!("{}: {}", slot.name, self.new_attr(argument, slot)?))
                    }
                },
            }
        }
        // With fewer arguments, DRR calls a builder that is written by hand.
        if slots.next().is_some() {
            return Err(Obstacle::Cpp(format!("a builder of `{}`", op.name)));
        }
        let text = format!(
            "{}({})",
            op.name,
            [&operands[..], &others].concat().join(", ")
        );
        self.guard_new_op(op, &operands, &text, is_root);
        Ok(text)
    }

    fn new_operand(&mut self, argument: Argument<'a>, arity: &Arity) -> Translated<String> {
        let value = match argument.dag {
            Some(list) if is_directive(list, "variadic") => {
                let entries = list
                    .arguments()
                    .map(|entry| self.new_operand(entry, &Arity::Single));
                return Ok(format!(
                    "[{}]",
                    entries.collect::<Translated<Vec<_>>>()?.join(", ")
                ));
            }
            Some(nested) => self.made_value(nested, false)?,
            None => self.binding(argument.name)?,
        };
        match (value.kind, arity) {
            (BindingKind::Value, Arity::Variadic) => Ok(format!("[{}]", value.text)),
            (BindingKind::Value | BindingKind::Values, _) => Ok(value.text),
            (BindingKind::Attr(_), _) => Err(Obstacle::Cpp(format!(
                "a builder that takes `${}`",
                argument.name
            ))),
        }
    }

    fn new_attr(&mut self, argument: Argument<'a>, slot: &Slot<'a>) -> Translated<String> {
        if let Some(call) = argument.dag {
            let call = operator(call)?;
            let code = self.importer.code(call, "expression");
            // It is understood if it is the attribute's own builder, given a literal.
            let builder = self.importer.code(slot.record, "constBuilderCall");
            let value = builder
                .split_once("$0")
                .and_then(|(before, after)| cpp::between(&code, before, after));
            let literal = value.and_then(|value| self.importer.literal(slot.record, value));
            return literal.ok_or_else(|| describe(call));
        }
        if let Some(constant) = argument.record {
            return self
                .constant(constant, slot)
                .ok_or_else(|| describe(constant));
        }
        let Binding {
            text,
            kind: BindingKind::Attr(source),
        } = self.binding(argument.name)?
        else {
            return Err(Obstacle::Cpp(format!(
                "a builder that takes `${}`",
                argument.name
            )));
        };
        if source.name() != slot.record.name() {
            self.check_default(source)?;
        }
        Ok(text)
    }

    fn result_type(&mut self, argument: Argument<'a>) -> Translated<String> {
        let code = match argument.dag {
            Some(call) => operator(call)?.text("expression"),
            None if argument.text.is_empty() => {
                return Ok(format!("type({})", self.binding(argument.name)?.text));
            }
            None => argument.text,
        };
        let names = argument
            .dag
            .into_iter()
            .flat_map(Dag::arguments)
            .map(|it| it.name);
        let arguments = self.cpp_arguments("", names)?;
        let term = self.term(&self.importer.scope.normalize(code), &arguments);
        term.ok_or_else(|| Obstacle::Cpp(format!("`{code}`")))
    }
}
