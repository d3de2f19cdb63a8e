//! Expands the fragments in a custom syntax, and hands it to [`crate::syntax`].

use indexmap::IndexMap;
use opdef_tables::{Enum, Expr, Field, HookIndex, HookKind, Parametric, Pattern, Syntax};

use super::Checker;
use super::shape::Shape;
use super::substitute::Binding;
use crate::ast::{
    self, Argument, DefinitionKind, Element, ElementKind, Fragment, Joined, Member, Name,
};
use crate::scope::{Owner, Scope};
use crate::{Diagnostic, Span};

impl Checker<'_> {
    /// The syntax of a definition and its text. Unless the fields are `sound` it is expanded but not lowered.
    pub(super) fn custom_syntax(
        &mut self,
        shape: &Shape,
        owner: Owner<'_>,
        sound: bool,
    ) -> (Option<Syntax>, Option<String>) {
        let mistakes = self.mistakes;
        let mut scope = SyntaxScope {
            checker: self,
            shape,
            fragments: IndexMap::new(),
            open: Vec::new(),
        };
        let mut written = None;
        for member in &shape.members {
            match member {
                Member::Syntax(elements, span) => written = Some((elements, *span)),
                Member::Fragment(fragment) => scope.declare(fragment),
                _ => {}
            }
        }
        let span = written.map_or(shape.span, |written| written.1);
        let elements = written.map(|written| scope.expand(written.0.clone()));
        let sound = sound && !shape.spoilt && scope.checker.mistakes == mistakes;
        let is_generic = elements.is_none() && matches!(owner, Owner::Op(_));
        let syntax = (sound && !is_generic)
            .then(|| crate::syntax::lower(owner, elements.as_deref(), span, &mut scope));
        (
            syntax,
            elements.map(|elements| Joined(&elements, " ").to_string()),
        )
    }
}

struct SyntaxScope<'s, 'a> {
    checker: &'s mut Checker<'a>,
    shape: &'s Shape,
    /// Those of the definition and its mixins.
    fragments: IndexMap<String, Fragment>,
    /// Where the fragments that are being expanded are declared.
    open: Vec<Span>,
}

impl SyntaxScope<'_, '_> {
    fn declare(&mut self, fragment: &Fragment) {
        self.checker
            .check_distinct("parameter", &fragment.parameters);
        if let Some(slot) = self
            .shape
            .fields
            .get(&fragment.name.text)
            .filter(|_| fragment.parameters.is_empty())
        {
            self.checker.report(Diagnostic::duplicate(
                "name",
                &fragment.name,
                slot.name().span,
            ));
        }
        match self.fragments.get_mut(&fragment.name.text) {
            Some(first) if fragment.appends => {
                first.elements.extend(fragment.elements.iter().cloned())
            }
            _ => {
                _ = self
                    .fragments
                    .insert(fragment.name.text.clone(), fragment.clone())
            }
        }
    }

    fn expand(&mut self, elements: Vec<Element>) -> Vec<Element> {
        let mut expanded = Vec::new();
        for mut element in elements {
            if !self.checker.descend(element.span) {
                break;
            }
            match &mut element.kind {
                ElementKind::Call(_, arguments) | ElementKind::Hook(_, Some(arguments)) => {
                    arguments
                        .iter_mut()
                        .for_each(|argument| self.expand_in_place(&mut argument.elements));
                }
                ElementKind::Group {
                    elements,
                    otherwise,
                } => {
                    [elements]
                        .into_iter()
                        .chain(otherwise)
                        .for_each(|run| self.expand_in_place(run));
                }
                ElementKind::List(elements) => self.expand_in_place(elements),
                _ => {}
            }
            let run = match &element.kind {
                ElementKind::Name(name) if !self.shape.fields.contains_key(&name.text) => {
                    self.apply(name, &[])
                }
                ElementKind::Call(name, arguments) => self.apply(name, arguments),
                _ => None,
            };
            match run {
                Some(run) => expanded.extend(self.checker.in_place_of_element(run, &element)),
                None => {
                    self.refuse_expressions(&element);
                    expanded.push(element);
                }
            }
            self.checker.ascend();
        }
        expanded
    }

    fn refuse_expressions(&mut self, element: &Element) {
        let (ElementKind::Call(_, arguments) | ElementKind::Hook(_, Some(arguments))) =
            &element.kind
        else {
            return;
        };
        for expression in arguments
            .iter()
            .flat_map(|argument| &argument.elements)
            .filter(|inner| inner.is_expression())
        {
            self.checker.error(
                expression.span,
                "only `given` and fragments take an expression",
            );
        }
    }

    /// A fragment that mixins append to is empty where none of them is used.
    fn is_appended_to(&self, name: &Name) -> bool {
        name.text == "clauses"
            || self
                .checker
                .units
                .iter()
                .any(|unit| unit.appended.contains(&name.text))
    }

    fn expand_in_place(&mut self, elements: &mut Vec<Element>) {
        *elements = self.expand(std::mem::take(elements));
    }

    /// What a fragment stands for, if there is one of this name.
    fn apply(&mut self, name: &Name, arguments: &[Argument]) -> Option<Vec<Element>> {
        let declared = || {
            self.checker
                .find(name, |unit| &unit.fragments)
                .map(|declared| &declared.item)
        };
        let Some(fragment) = self.fragments.get(&name.text).or_else(declared).cloned() else {
            if self.checker.unit_of(name.span).may_declare(&name.text) {
                self.checker.spoil();
            }
            return (arguments.is_empty() && self.is_appended_to(name)).then(Vec::new);
        };
        let count = fragment.parameters.len();
        if self.open.contains(&fragment.name.span) {
            self.checker
                .error(name.span, format!("the fragment `{name}` contains itself"));
        } else if let Some(label) = arguments
            .iter()
            .find_map(|argument| argument.label.as_ref())
        {
            self.checker
                .error(label.span, "the arguments of a fragment have no names");
        } else if self
            .checker
            .check_arity(name, count..=count, arguments.len())
        {
            let bindings = fragment.parameters.iter().zip(arguments);
            let bindings: Vec<_> = bindings
                .map(|(name, argument)| Binding::to_elements(name, argument.clone()))
                .collect();
            let mut elements = fragment.elements;
            self.checker.substitute_elements(&mut elements, &bindings);
            self.open.push(fragment.name.span);
            self.expand_in_place(&mut elements);
            self.open.pop();
            return Some(elements);
        }
        Some(Vec::new())
    }

    fn definition(&self, kind: DefinitionKind, name: &str) -> Option<Parametric> {
        let mut known = self.checker.known.parametrics.iter();
        known
            .find(|(key, _)| **key == (kind, name))
            .map(|(_, definition)| *definition)
    }
}

impl Scope for SyntaxScope<'_, '_> {
    fn field(&self, name: &str) -> Option<Field> {
        self.shape.fields.get(name).map(|slot| slot.field)
    }

    fn field_span(&self, field: Field) -> Span {
        self.shape
            .slot(field)
            .map_or(self.shape.span, |slot| slot.name().span)
    }

    fn names(&self) -> Vec<String> {
        let declared = self
            .checker
            .names_in(self.shape.span, |unit| &unit.fragments);
        self.shape
            .fields
            .keys()
            .chain(self.fragments.keys())
            .cloned()
            .chain(declared)
            .collect()
    }

    fn expression(&mut self, expr: &ast::Expr, target: Option<Field>) -> Option<Expr> {
        let mistakes = self.checker.mistakes;
        let lowered = match target.and_then(|target| self.shape.slot(target)) {
            Some(slot) if matches!(slot.field, Field::Attr(_)) => {
                self.checker.value_of_sort(expr, slot.sort)
            }
            Some(_) => self.checker.type_expr(expr),
            None => self.checker.any_expr(expr),
        };
        (self.checker.mistakes == mistakes).then_some(lowered)
    }

    fn only_match(&self, pattern: &Pattern) -> Option<Expr> {
        self.checker.only_match(pattern)
    }

    fn enumeration(&self, name: &str) -> Option<Enum> {
        self.checker.known.enums.get(name).copied()
    }

    fn type_definition(&self, name: &str) -> Option<Parametric> {
        self.definition(DefinitionKind::Type, name)
    }

    fn attribute_definition(&self, name: &str) -> Option<Parametric> {
        self.definition(DefinitionKind::Attribute, name)
    }

    fn constraint(&self, name: &str) -> Option<Pattern> {
        self.checker.known.constraints.get(name).copied()
    }

    fn hook(&mut self, name: &Name) -> HookIndex {
        let in_op = self.shape.kind == Some(DefinitionKind::Op);
        self.checker.hook(
            name,
            if in_op {
                HookKind::OpSyntax
            } else {
                HookKind::ParamSyntax
            },
        )
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.checker.report(diagnostic);
    }
}
