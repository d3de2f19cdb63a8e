//! Writes out the fragments and clauses in a custom syntax.

use indexmap::IndexMap;

use super::{Binding, Members, Names, Report, Substitution};
use crate::syntax::ast::{Argument, Element, ElementKind, Fragment, Member, Name};
use crate::{Diagnostic, Span};

pub(crate) struct ExpandedSyntax {
    /// `None` if the definition states no syntax.
    pub elements: Option<Vec<Element>>,
    /// The keyword `syntax`, or else the definition's name.
    pub span: Span,
    /// The fragments in reach, for suggestions.
    pub fragment_names: Vec<String>,
}

/// The last `syntax` among `members`.
pub(crate) fn expand_syntax(
    names: &Names<'_>,
    report: &mut Report,
    members: &Members,
) -> ExpandedSyntax {
    let mut expander = Expander {
        names,
        report,
        members,
        fragments: IndexMap::new(),
        open: Vec::new(),
    };
    let mut elements = None;
    let mut span = members.span;
    for member in &members.others {
        match member {
            Member::Syntax(written, keyword) => {
                elements = Some(written);
                span = *keyword;
            }
            Member::Fragment(fragment) => expander.declare(fragment),
            _ => {}
        }
    }
    let elements = elements.map(|elements| expander.expand(elements.clone()));
    let mut fragment_names = Vec::from_iter(expander.fragments.into_keys());
    fragment_names.extend(names.names_in(members.span, |dialect| &dialect.fragments));
    ExpandedSyntax {
        elements,
        span,
        fragment_names,
    }
}

struct Expander<'a> {
    names: &'a Names<'a>,
    report: &'a mut Report,
    members: &'a Members,
    /// Those of the definition and its mixins.
    fragments: IndexMap<String, Fragment>,
    /// Where the fragments that are being expanded are declared.
    open: Vec<Span>,
}

impl Expander<'_> {
    fn declare(&mut self, fragment: &Fragment) {
        let name = &fragment.name;
        self.report
            .check_distinct("parameter", &fragment.parameters);
        if let Some((_, field)) = self.members.fields.get(&name.text)
            && fragment.parameters.is_empty()
        {
            let first = field.header.name.span;
            self.report
                .add(Diagnostic::duplicate("name", &name.text, name.span, first));
        }
        if let Some(first) = self.fragments.get(&name.text) {
            let pair = (name.span, first.name.span);
            self.names.record(|index| _ = index.namesakes.insert(pair));
        }
        match self.fragments.get_mut(&name.text) {
            Some(first) if fragment.appends => first.elements.extend_from_slice(&fragment.elements),
            _ => {
                self.fragments.insert(name.text.clone(), fragment.clone());
            }
        }
    }

    fn expand(&mut self, elements: Vec<Element>) -> Vec<Element> {
        let mut expanded = Vec::new();
        for mut element in elements {
            if !self.report.descend(element.span) {
                break;
            }
            self.expand_inside(&mut element);
            let replacement = match &element.kind {
                ElementKind::Name(name) if !self.members.fields.contains_key(&name.text) => {
                    self.apply(name, &[])
                }
                ElementKind::Call(name, arguments) => self.apply(name, arguments),
                _ => None,
            };
            match replacement {
                Some(run) => {
                    expanded.extend(Substitution::new(self.report).pass_on_anchor(run, &element));
                }
                None => {
                    self.refuse_expressions(&element);
                    expanded.push(element);
                }
            }
            self.report.ascend();
        }
        expanded
    }

    fn expand_inside(&mut self, element: &mut Element) {
        match &mut element.kind {
            ElementKind::Call(_, arguments) | ElementKind::Hook(_, Some(arguments)) => {
                for argument in arguments {
                    self.expand_in_place(&mut argument.elements);
                }
            }
            ElementKind::Group {
                elements,
                otherwise,
            } => {
                for run in std::iter::once(elements).chain(otherwise) {
                    self.expand_in_place(run);
                }
            }
            ElementKind::List(elements) => self.expand_in_place(elements),
            _ => {}
        }
    }

    fn expand_in_place(&mut self, elements: &mut Vec<Element>) {
        *elements = self.expand(std::mem::take(elements));
    }

    fn refuse_expressions(&mut self, element: &Element) {
        let (ElementKind::Call(_, arguments) | ElementKind::Hook(_, Some(arguments))) =
            &element.kind
        else {
            return;
        };
        for inner in arguments.iter().flat_map(|argument| &argument.elements) {
            if inner.is_expression() {
                self.report
                    .error(inner.span, "only `given` and fragments take an expression");
            }
        }
    }

    /// What a fragment stands for, if there is one of this name.
    fn apply(&mut self, name: &Name, arguments: &[Argument]) -> Option<Vec<Element>> {
        let at_top_level = || Some(&self.names.find(name, |dialect| &dialect.fragments)?.item);
        let Some(fragment) = self
            .fragments
            .get(&name.text)
            .or_else(at_top_level)
            .cloned()
        else {
            if self.names.home(name.span).may_declare(&name.text) {
                self.report.fail_silently();
            }
            return (arguments.is_empty() && self.is_appended_to(name)).then(Vec::new);
        };
        self.names.refer(name, fragment.name.span);
        if !self.check_call(name, &fragment, arguments) {
            return Some(Vec::new());
        }

        let bindings = Binding::to_elements(&fragment.parameters, arguments);
        let mut elements = fragment.elements;
        Substitution::new(self.report).elements(&mut elements, &bindings);
        self.open.push(fragment.name.span);
        self.expand_in_place(&mut elements);
        self.open.pop();
        Some(elements)
    }

    fn check_call(&mut self, name: &Name, fragment: &Fragment, arguments: &[Argument]) -> bool {
        if self.open.contains(&fragment.name.span) {
            self.report
                .error(name.span, format!("the fragment `{name}` contains itself"));
            return false;
        }
        if let Some(label) = arguments
            .iter()
            .find_map(|argument| argument.label.as_ref())
        {
            self.report
                .error(label.span, "the arguments of a fragment have no names");
            return false;
        }
        let count = fragment.parameters.len();
        self.report
            .check_arity(name, count..=count, arguments.len())
    }

    /// A fragment that mixins append to is empty where none of them is used.
    fn is_appended_to(&self, name: &Name) -> bool {
        let mut dialects = self.names.all.iter();
        name.text == "clauses" || dialects.any(|dialect| dialect.appended.contains(&name.text))
    }
}
