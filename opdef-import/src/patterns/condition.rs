//! The constraints and constants of a pattern.

use super::{
    Binding, BindingKind, Obstacle, RuleTranslator, Slot, Translated, describe, malformed, operator,
};
use crate::constraint::Constraint;
use crate::records::{Dag, Record};
use crate::{cpp, enums, sort};

/// Longer code is not translated, which also bounds the recursion.
const MAX_LENGTH: usize = 400;

/// What the placeholders in a piece of C++ stand for, such as `$0` and `$_self`.
type Arguments<'a> = Vec<(String, Binding<'a>)>;

impl<'a> RuleTranslator<'_, 'a> {
    /// One of the pattern's additional constraints.
    pub(super) fn add_constraint(&mut self, dag: Dag<'a>) -> Translated<()> {
        let constraint = operator(dag)?;
        let arguments = self.cpp_arguments(dag.name(), dag.arguments().map(|it| it.name))?;
        let test = if constraint.is("TypeConstraint") {
            let [
                (
                    _,
                    Binding {
                        text,
                        kind: BindingKind::Value,
                    },
                ),
            ] = &arguments[..]
            else {
                return Err(describe(constraint));
            };
            self.type_test(constraint, text)?
        } else {
            let predicate = constraint.record("predicate").ok_or_else(malformed)?;
            Some(
                self.predicate(predicate, &arguments)
                    .ok_or_else(|| describe(constraint))?,
            )
        };
        self.conditions.extend(test);
        Ok(())
    }

    pub(super) fn cpp_arguments(
        &mut self,
        subject: &str,
        names: impl Iterator<Item = &'a str>,
    ) -> Translated<Arguments<'a>> {
        let mut arguments = Vec::new();
        if !subject.is_empty() {
            arguments.push(("$_self".into(), self.binding(subject)?));
        }
        for (index, name) in names.enumerate() {
            arguments.push((format!("${index}"), self.binding(name)?));
        }
        for (_, binding) in &arguments {
            if let BindingKind::Attr(declaration) = binding.kind {
                self.check_default(declaration)?;
            }
        }
        Ok(arguments)
    }

    /// The condition that the type of `value` meets `constraint`. `None` if every type does.
    pub(super) fn type_test(
        &mut self,
        constraint: Record<'a>,
        value: &str,
    ) -> Translated<Option<String>> {
        let mut unknown = Vec::new();
        let predicate = self
            .importer
            .predicate(constraint.record("predicate"), &mut unknown);
        if !unknown.is_empty() || !constraint.is("TypeConstraint") {
            return Err(describe(constraint));
        }
        if predicate == Constraint::TRUE {
            return Ok(None);
        }
        let text = self.importer.constraint(constraint, &mut unknown);
        Ok(Some(is(&format!("type({value})"), &text)))
    }

    /// The condition that the attribute `name` meets `constraint`.
    pub(super) fn attr_test(&mut self, constraint: Record<'a>, name: &str) -> Translated<String> {
        let mut unknown = Vec::new();
        let spec = self.importer.attribute(constraint, &mut unknown);
        // Among constraints, the sort of an enum would be taken for one of its cases.
        let is_enum = sort::enum_of(constraint).is_some() && !spec.sort.starts_with('#');
        if !unknown.is_empty() || !constraint.is("Attr") || spec.is_optional || is_enum {
            return Err(describe(constraint));
        }
        Ok(is(name, &format!("attr<{}>", spec.sort_with_conditions())))
    }

    /// The value of a `ConstantAttr` or an enum's case, if it is of the sort of `slot`.
    pub(super) fn constant(&mut self, constant: Record<'a>, slot: &Slot<'a>) -> Option<String> {
        if constant.is("EnumCase") {
            let enumeration = slot.record.chain("baseAttr").find_map(sort::enum_of)?;
            let mut cases = enumeration.records("enumerants");
            let case = enums::case_name(cases.find(|case| case.name() == constant.name())?);
            // In a rule, a word that is no case matches any attribute.
            let name = self.importer.enumeration(enumeration);
            return (!self.importer.overlay.drops_case(&name, &case)).then_some(case);
        }
        let attr = constant
            .record("attr")
            .filter(|_| constant.is("ConstantAttr"))?;
        let [given, wanted] =
            [attr, slot.record].map(|it| self.importer.attribute(it, &mut Vec::new()).sort);
        self.importer
            .literal(attr, constant.text("value"))
            .filter(|_| given == wanted)
    }

    /// Fails if the attribute has a default that only C++ knows, since DRR would see that where a
    /// rule sees nothing.
    pub(super) fn check_default(&mut self, declaration: Record<'a>) -> Translated<()> {
        let spec = match declaration.is("Property") {
            true => self.importer.property(declaration, &mut Vec::new()),
            false => self.importer.attribute(declaration, &mut Vec::new()),
        };
        match declaration.text("defaultValue") {
            default if default.is_empty() || spec.default.is_some() || spec.sort == "unit" => {
                Ok(())
            }
            default => Err(Obstacle::Cpp(format!("the default `{default}`"))),
        }
    }

    fn predicate(&mut self, record: Record<'a>, arguments: &Arguments<'a>) -> Option<String> {
        if record.is("CPred") {
            let code = self.importer.code(record, "predExpr");
            return (code.len() <= MAX_LENGTH).then(|| self.test(&code, arguments))?;
        }
        let children = record
            .records("children")
            .map(|child| self.predicate(child, arguments));
        let children: Vec<String> = children.collect::<Option<_>>()?;
        match &children[..] {
            [child] if record.is("Neg") => Some(format!("not ({child})")),
            [_, ..] if record.is("And") => Some(children.join(" and ")),
            [_, ..] if record.is("Or") => Some(format!("({})", children.join(" or "))),
            _ => None,
        }
    }

    /// C++ that gives a `bool`.
    fn test(&mut self, code: &str, arguments: &Arguments<'a>) -> Option<String> {
        let code = cpp::strip_parentheses(code);
        if let Some((left, right)) = cpp::split_outside_brackets(code, "||") {
            return Some(format!(
                "({} or {})",
                self.test(left, arguments)?,
                self.test(right, arguments)?
            ));
        }
        if let Some((left, right)) = cpp::split_outside_brackets(code, "&&") {
            return Some(format!(
                "{} and {}",
                self.test(left, arguments)?,
                self.test(right, arguments)?
            ));
        }
        for operator in ["==", "!="] {
            if let Some((left, right)) = cpp::split_outside_brackets(code, operator) {
                let terms = [self.term(left, arguments)?, self.term(right, arguments)?];
                // C++ may not ask a type for a member that it lacks, and here that would be absent.
                let members = terms.iter().filter(|term| term.contains(")."));
                let guards = String::from_iter(members.map(|term| format!("present({term}) and ")));
                return Some(format!("{guards}{} {operator} {}", terms[0], terms[1]));
            }
        }
        if let Some(negated) = code.strip_prefix('!') {
            return Some(format!("not ({})", self.test(negated, arguments)?));
        }
        let values = arguments
            .iter()
            .filter(|(_, it)| matches!(it.kind, BindingKind::Value));
        for (placeholder, Binding { text, .. }) in values {
            match code.strip_prefix(placeholder) {
                Some(".hasOneUse()") => return Some(format!("has_one_use({text})")),
                Some(".use_empty()") => return Some(format!("is_unused({text})")),
                _ => {}
            }
        }
        let (code, ty) = about_one_type(code, arguments)?;
        Some(is(&ty, &self.importer.type_predicate(&code)?.to_string()))
    }

    /// C++ that gives a value, an attribute, a type or a number.
    pub(super) fn term(&mut self, code: &str, arguments: &Arguments<'a>) -> Option<String> {
        let code = cpp::strip_parentheses(code);
        if let Some((_, binding)) = arguments
            .iter()
            .find(|(placeholder, _)| placeholder == code)
        {
            // Two attributes may hold equal numbers of different types.
            return matches!(binding.kind, BindingKind::Value).then(|| binding.text.clone());
        }
        let expression = match about_one_type(code, arguments) {
            Some((code, ty)) => self.importer.expression(&code, Some(&ty)),
            None => self.importer.expression(code, None),
        };
        expression
            .filter(|it| it.assumptions.is_empty())
            .map(|it| it.text)
    }
}

/// If `code` reads just the type of one value: the code with `$_self` for that, and the type.
fn about_one_type(code: &str, arguments: &Arguments<'_>) -> Option<(String, String)> {
    arguments.iter().find_map(|(placeholder, binding)| {
        let getter = format!("{placeholder}.getType()");
        let others = code.replace(&getter, "");
        let reads_others = arguments
            .iter()
            .any(|(other, _)| others.contains(other.as_str()));
        let is_value = matches!(binding.kind, BindingKind::Value);
        (is_value && code.contains(&getter) && !reads_others).then(|| {
            (
                code.replace(&getter, "$_self"),
                format!("type({})", binding.text),
            )
        })
    })
}

pub(super) fn is(subject: &str, constraint: &str) -> String {
    if constraint.contains(' ') {
        format!("{subject} is ({constraint})")
    } else {
        format!("{subject} is {constraint}")
    }
}
